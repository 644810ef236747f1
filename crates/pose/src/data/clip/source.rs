//! The frames that are being packed: their tracks' ranges, and then their keys.

use super::projection::Rotation;
use super::quantize::Track;
use super::scalar::Field;
use super::{BLOCK_NUMBERS, Clip, Frames, GROUP_BYTES, Precision, TRANSLATIONS};
use crate::data::block::{LANES, blocks_for};
use crate::math::{IDENTITY, conjugate, dot4, multiply, normalize, scale4};
use crate::{Skeleton, Transform};
use alloc::{vec, vec::Vec};

pub struct Source<'a> {
    skeleton: &'a Skeleton,
    frames: &'a Frames<'a>,
    /// One for each lane of each block. Lanes past the last joint hold still.
    pub rotations: Vec<Rotation>,
}

impl<'a> Source<'a> {
    pub fn new(skeleton: &'a Skeleton, frames: &'a Frames<'a>) -> Self {
        let mut source = Self { skeleton, frames, rotations: Vec::new() };
        let joints = 0..blocks_for(skeleton.len()) * LANES;
        source.rotations = joints.map(|joint| source.rotation(joint)).collect();
        source
    }

    /// What a joint has where the clip stores nothing.
    fn origin(&self, joint: usize) -> &'a Transform {
        let rest = self.skeleton.rest().get(joint);
        rest.filter(|_| self.frames.difference.is_none()).unwrap_or(&Transform::NO_DIFFERENCE)
    }

    fn pose(&self, joint: usize, frame: usize) -> &'a Transform {
        let joints = self.skeleton.len();
        if joint < joints { &self.frames.poses[frame * joints + joint] } else { self.origin(joint) }
    }

    fn count(&self) -> usize {
        self.frames.poses.len() / self.skeleton.len()
    }

    fn precision(&self, joint: usize) -> Precision {
        self.frames.precision.and_then(|all| all.get(joint)).copied().unwrap_or_default()
    }

    /// The joint whose error in rotation this one makes up for.
    fn compensated(&self, joint: usize) -> Option<usize> {
        let parent = (*self.skeleton.parents().get(joint)?)?;
        (self.frames.compensates && self.frames.difference.is_none()).then_some(parent.index())
    }

    fn rotation(&self, joint: usize) -> Rotation {
        let absent = self.origin(joint).rotation.to_array();
        let mut previous = absent;
        let keys = (0..self.count()).map(|frame| {
            let key = self.pose(joint, frame).normalized().rotation.to_array();
            previous = scale4(key, if dot4(previous, key) < 0.0 { -1.0 } else { 1.0 });
            previous
        });
        let mut rotation =
            Rotation::new(keys.collect(), absent, self.precision(joint).rotation.max(0.0));
        if let Some(parent) = self.compensated(joint) {
            let moving = rotation.tracks.iter_mut().filter(|track| track.constant().is_none());
            moving.for_each(|track| track.widen(self.precision(parent).rotation.max(0.0)));
        }
        rotation
    }

    /// Component `nth` of a joint's translation and scale, less its origin's.
    fn offset(&self, joint: usize, nth: usize, frame: usize) -> f32 {
        let of = |it: &Transform| if nth < 3 { it.translation[nth] } else { it.scale[nth - 3] };
        of(self.pose(joint, frame)) - of(self.origin(joint))
    }

    pub fn offset_tracks(&self, joint: usize) -> [Track; 6] {
        let Precision { translation, scale, .. } = self.precision(joint);
        core::array::from_fn(|nth| {
            let values = (0..self.count()).map(|frame| self.offset(joint, nth, frame));
            Track::new(values, 0.0, if nth < 3 { translation } else { scale }.max(0.0))
        })
    }

    /// The keys of a clip that has been laid out for these tracks.
    pub fn keys(&self, clip: &Clip) -> Vec<u8> {
        let frame_bytes = clip.frame_bytes as usize;
        let mut keys = vec![0; self.count() * frame_bytes + GROUP_BYTES];
        for (group, track, target) in clip.offset_tracks() {
            let (field, number) =
                (clip.field(group, track / LANES, track % LANES), target % BLOCK_NUMBERS);
            let (joint, nth) =
                (target / BLOCK_NUMBERS * LANES + number % LANES, (number - TRANSLATIONS) / LANES);
            // A track that went loose has left its place in a dense group.
            let is_dense = clip.dense().as_ptr_range().contains(&core::ptr::from_ref(group));
            if !(is_dense && clip.targets.binary_search(&(target as u32)).is_ok()) {
                for frame in 0..self.count() {
                    field.write(&mut keys[frame * frame_bytes..], self.offset(joint, nth, frame));
                }
            }
        }

        let fields = |joint: usize| {
            let absent = self.origin(joint).rotation.to_array();
            core::array::from_fn(|row| clip.rotation_field(joint, row, absent[row]))
        };
        let fields: Vec<_> = (0..self.rotations.len()).map(fields).collect();
        // How far each joint is turned from where it should be, in its own space.
        let mut errors = vec![IDENTITY; fields.len()];
        for frame in 0..self.count() {
            for (joint, (rotation, fields)) in self.rotations.iter().zip(&fields).enumerate() {
                // A turn does not pass unchanged through a scale that differs by axis.
                let above = self.compensated(joint).filter(|&parent| {
                    let scale = self.pose(parent, frame).scale;
                    scale.max_element() - scale.min_element() <= 0.1 * scale.x.abs()
                });
                let key = rotation.keys[frame];
                let wanted = above.map_or(key, |parent| multiply(conjugate(errors[parent]), key));
                let written =
                    write(fields, rotation.pivot, &mut keys[frame * frame_bytes..], wanted);
                errors[joint] = normalize(multiply(conjugate(wanted), written));
            }
        }
        keys
    }
}

/// Writes what is nearest to a rotation, and gives that.
fn write(
    fields: &[Field; 4],
    pivot: Option<usize>,
    frame: &mut [u8],
    rotation: [f32; 4],
) -> [f32; 4] {
    let level = pivot.map(|nth| fields[nth].write(frame, rotation[nth]));
    let length = level.zip(pivot).map_or(1.0, |(level, nth)| level / rotation[nth]);
    core::array::from_fn(|nth| match level {
        Some(level) if Some(nth) == pivot => level,
        _ => fields[nth].write(frame, length * rotation[nth]),
    })
}
