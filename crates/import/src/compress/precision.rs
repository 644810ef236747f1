//! Shares the tolerance among the joints.

use super::meter::{Extent, Meter};
use super::source::Source;
use gambol_pose::{JointIndex, Precision};

/// The share of the tolerance that each track starts with.
const FIRST_SHARE: f64 = 0.2;
/// The most of it that a rotation gets. This bounds what shows where a mask parts a joint from those
/// below that make up for it.
const MOST_SHARE: f64 = 1.5;
/// Few translations and scales move, so they are given less of it than rotations.
const OFFSET_SHARE: f64 = 0.7;
/// Where exploring aims each chain's error: a little low, as rounding is never the same twice.
const AIM: f64 = 0.95;

pub struct Budget<'a> {
    parents: &'a [Option<JointIndex>],
    /// For each joint, the translation, rotation and scale errors that would each use the whole
    /// tolerance somewhere below it.
    pub limits: Vec<[f64; 3]>,
    /// How many times more error each joint's rotation can have, since those below make up for it.
    reliefs: Vec<f64>,
    shares: Vec<f64>,
}

impl<'a> Budget<'a> {
    pub fn new(source: &Source<'a>, meter: &Meter<'_>) -> Self {
        let (parents, extents) = (source.skeleton.parents(), &meter.extents);
        // How far away, in a joint's own space, the points that it moves can be.
        let mut reaches: Vec<f64> = extents.iter().map(|extent| extent.shell).collect();
        for (joint, parent) in parents.iter().enumerate().rev() {
            if let Some(parent) = parent {
                let reach = extents[joint].offset + extents[joint].scale * reaches[joint];
                reaches[parent.index()] = reaches[parent.index()].max(reach);
            }
        }
        let limits = (0..parents.len()).map(|joint| {
            let above = parents[joint].map_or(1.0, |parent| extents[parent.index()].model_scale);
            let angle = meter.distance / (extents[joint].model_scale * reaches[joint]);
            [
                meter.distance / above,
                0.5 * angle.min(meter.angle),
                meter.distance / (above * reaches[joint]),
            ]
        });
        let limits: Vec<[f64; 3]> = limits.collect();
        let levers = levers(source, extents, &limits);
        let reliefs = reaches.iter().zip(levers).map(|(reach, lever)| reach / lever).collect();
        Self { parents, limits, reliefs, shares: vec![FIRST_SHARE; parents.len()] }
    }

    pub fn precision(&self) -> Vec<Precision> {
        let joints = self.limits.iter().zip(&self.shares).zip(&self.reliefs);
        joints
            .map(|((&[translation, rotation, scale], share), relief)| Precision {
                translation: (translation * share * OFFSET_SHARE) as f32,
                // However loose the tolerance, rotations must stay about unit length.
                rotation: (rotation * (share * relief).min(MOST_SHARE)).min(0.02) as f32,
                scale: (scale * share * OFFSET_SHARE) as f32,
            })
            .collect()
    }

    /// Moves each joint's share by the worst error at or below it.
    ///
    /// At `urgency` 0 shares may grow. Above it only failing chains change, and ever more.
    pub fn adjust(&mut self, errors: &[f64], urgency: usize) {
        let mut below = errors.to_vec();
        for (joint, parent) in self.parents.iter().enumerate().rev() {
            if let Some(parent) = parent {
                below[parent.index()] = below[parent.index()].max(below[joint]);
            }
        }
        for (share, error) in self.shares.iter_mut().zip(below) {
            if urgency == 0 {
                *share = (*share * (AIM / error).clamp(0.25, 1.6)).min(1.0);
            } else if error > 1.0 {
                *share *= (1.0 / error).max(0.25) / (1.0 + 0.08 * urgency as f64);
            }
        }
    }
}

/// How far each joint's error in rotation carries. A child that turns freely makes up for it, so
/// that it moves only the bone between them.
fn levers(source: &Source<'_>, extents: &[Extent], limits: &[[f64; 3]]) -> Vec<f64> {
    let mut levers: Vec<f64> = extents.iter().map(|extent| extent.shell).collect();
    for (joint, parent) in source.skeleton.parents().iter().enumerate().rev() {
        let (Some(parent), extent) = (parent, &extents[joint]) else { continue };
        let moving = extent.turn.to_array().into_iter().filter(|&turn| turn > limits[joint][1]);
        let makes_up = source.difference.is_none() && moving.count() >= 3;
        let lever = extent.offset + if makes_up { 0.0 } else { extent.scale * levers[joint] };
        levers[parent.index()] = levers[parent.index()].max(lever);
    }
    levers
}
