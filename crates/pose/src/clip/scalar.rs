//! Sampling a clip one number at a time: the plain statement of what its bytes mean.

use super::{BLOCK_NUMBERS, Clip, Cursor, Group, Placement, SCALES, TRANSLATIONS};
use crate::block::LANES;
use crate::{RigError, Skeleton, Transform, math};
use glam::{Quat, Vec3};

impl Clip {
    /// Writes each joint's transform at `seconds`, which is clamped to the clip.
    ///
    /// A difference clip gives differences. This is for tools; a backend is many times faster.
    ///
    /// # Errors
    ///
    /// If `skeleton` or `pose` does not have the clip's number of joints.
    pub fn sample(
        &self,
        skeleton: &Skeleton,
        seconds: f32,
        pose: &mut [Transform],
    ) -> Result<(), RigError> {
        if skeleton.len() != self.joint_count() || pose.len() != self.joint_count() {
            return Err(RigError::WrongSkeleton("the clip"));
        }
        self.sample_offsets(skeleton, seconds, pose);
        if self.difference.is_none() {
            for (joint, rest) in pose.iter_mut().zip(skeleton.rest()) {
                joint.translation += rest.translation;
                joint.scale += rest.scale;
            }
        }
        Ok(())
    }

    /// As [`Clip::sample`], but translations and scales stay offsets from the rest pose.
    pub(crate) fn sample_offsets(&self, skeleton: &Skeleton, seconds: f32, pose: &mut [Transform]) {
        let cursor = self.seek(seconds);
        for (index, (joint, rest)) in pose.iter_mut().zip(skeleton.rest()).enumerate() {
            let (placement, lane) = (self.placements[index / LANES], index % LANES);
            let rotation = if placement.lanes >> lane & 1 == 1 {
                self.rotation(&self.rotations[usize::from(placement.group)], lane, cursor)
            } else if placement.row != Placement::ABSENT {
                Quat::from_array(core::array::from_fn(|i| {
                    self.rows[placement.row as usize + i].0[lane]
                }))
            } else if self.difference.is_some() {
                Quat::IDENTITY
            } else {
                rest.rotation
            };
            *joint = Transform { rotation, ..Transform::NO_DIFFERENCE };
        }
        for (groups, is_scale) in [(&self.translations, false), (&self.scales, true)] {
            for group in groups {
                let joints = pose[usize::from(group.block) * LANES..].iter_mut().take(LANES);
                for (lane, joint) in joints.enumerate() {
                    let offset = if is_scale { &mut joint.scale } else { &mut joint.translation };
                    *offset += Vec3::from_array(self.lerp(group, lane, cursor));
                }
            }
        }
        for (track, &target) in self.targets.iter().enumerate() {
            let [value] = self.lerp(&self.loose[track / LANES], track % LANES, cursor);
            let (block, number) =
                (target as usize / BLOCK_NUMBERS, target as usize % BLOCK_NUMBERS);
            match pose.get_mut(block * LANES + number % LANES) {
                Some(joint) if number >= SCALES => joint.scale[(number - SCALES) / LANES] += value,
                Some(joint) => joint.translation[(number - TRANSLATIONS) / LANES] += value,
                None => {}
            }
        }
    }

    fn rotation(&self, group: &Group, lane: usize, cursor: Cursor) -> Quat {
        let from: [f32; 4] = self.key(group, lane, cursor.from);
        let to: [f32; 4] = self.key(group, lane, cursor.to);
        Quat::from_array(if group.arcs == 1 {
            math::along_arc(from, to, cursor.along)
        } else {
            let kept = math::scale4(from, 1.0 - cursor.along);
            math::normalize(math::add4(kept, math::scale4(to, cursor.along)))
        })
    }

    fn lerp<const N: usize>(&self, group: &Group, lane: usize, cursor: Cursor) -> [f32; N] {
        let from: [f32; N] = self.key(group, lane, cursor.from);
        let to: [f32; N] = self.key(group, lane, cursor.to);
        core::array::from_fn(|i| from[i] + (to[i] - from[i]) * cursor.along)
    }

    /// One joint's components in the frame that starts at byte `frame`.
    fn key<const N: usize>(&self, group: &Group, lane: usize, frame: usize) -> [f32; N] {
        let (row, start) = (group.row as usize, frame + group.start as usize);
        core::array::from_fn(|component| match group.encoding {
            Group::CONSTANT => self.rows[row + component].0[lane],
            Group::PACKED => {
                let step = self.rows[row + 2 * component].0[lane];
                let base = self.rows[row + 2 * component + 1].0[lane];
                let bytes = &self.keys[start + usize::from(group.row_starts[component])..];
                let [low, high, ..] = step.to_le_bytes().map(usize::from);
                let field = u16::from_le_bytes([bytes[low], bytes[high]]) & base.to_bits() as u16;
                f32::from(field) * step + base
            }
            _ => {
                let place = start + (component * LANES + lane) * size_of::<f32>();
                bytemuck::pod_read_unaligned(&self.keys[place..][..size_of::<f32>()])
            }
        })
    }
}
