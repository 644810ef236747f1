//! Shares the tolerance among the joints.

use super::meter::Meter;
use super::source::Source;
use gambol_pose::{JointIndex, Precision};

/// The share of the tolerance that each track starts with.
const FIRST_SHARE: f64 = 0.2;
/// Where exploring aims each chain's error: a little low, as rounding is never the same twice.
const AIM: f64 = 0.95;

pub struct Budget<'a> {
    parents: &'a [Option<JointIndex>],
    /// For each joint, the translation, rotation and scale errors that would each use the whole
    /// tolerance somewhere below it.
    pub limits: Vec<[f64; 3]>,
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
        Self { parents, limits: limits.collect(), shares: vec![FIRST_SHARE; parents.len()] }
    }

    pub fn precision(&self) -> Vec<Precision> {
        let joints = self.limits.iter().zip(&self.shares);
        joints
            .map(|(limits, share)| {
                let [translation, rotation, scale] = limits.map(|limit| (limit * share) as f32);
                // However loose the tolerance, rotations must stay about unit length.
                Precision { translation, rotation: rotation.min(0.02), scale }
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
