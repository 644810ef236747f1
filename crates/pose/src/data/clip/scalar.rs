//! Sampling a clip one number at a time: the plain statement of what its bytes mean.

use super::{BLOCK_NUMBERS, Clip, Cursor, Group, PAIR_NUMBERS, Placement, SCALES, TRANSLATIONS};
use crate::data::block::LANES;
use crate::{RigError, Skeleton, Transform, math};
use glam::Quat;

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
            } else if placement.pair != Placement::ABSENT {
                Quat::from_array(core::array::from_fn(|row| {
                    self.pairs[placement.pair as usize + row / 2].0[row % 2 * LANES + lane]
                }))
            } else if self.difference.is_some() {
                Quat::IDENTITY
            } else {
                rest.rotation
            };
            *joint = Transform { rotation, ..Transform::NO_DIFFERENCE };
        }
        let dense = self.dense().iter().flat_map(|group| {
            let first = usize::from(group.target) * PAIR_NUMBERS;
            (0..PAIR_NUMBERS).map(move |track| (group, track, first + track))
        });
        let groups = &self.offsets[self.dense().len()..];
        let loose = self.targets.iter().enumerate().map(|(track, &target)| {
            (&groups[track / PAIR_NUMBERS], track % PAIR_NUMBERS, target as usize)
        });
        for (group, track, target) in dense.chain(loose) {
            let (block, number) = (target / BLOCK_NUMBERS, target % BLOCK_NUMBERS);
            let Some(joint) = pose.get_mut(block * LANES + number % LANES) else { continue };
            let [from, to] = [cursor.from, cursor.to]
                .map(|frame| self.key(group, track / LANES, track % LANES, frame));
            let value = from + (to - from) * cursor.along;
            match number.checked_sub(SCALES) {
                Some(number) => joint.scale[number / LANES] += value,
                None => joint.translation[(number - TRANSLATIONS) / LANES] += value,
            }
        }
    }

    fn rotation(&self, group: &Group, lane: usize, cursor: Cursor) -> Quat {
        let key = |frame| core::array::from_fn(|row| self.key(group, row, lane, frame));
        let (from, to) = (key(cursor.from), key(cursor.to));
        Quat::from_array(if group.arcs == 1 {
            math::along_arc(from, to, cursor.along)
        } else {
            let kept = math::scale4(from, 1.0 - cursor.along);
            math::normalize(math::add4(kept, math::scale4(to, cursor.along)))
        })
    }

    /// One track's value in the frame that starts at byte `frame`.
    #[inline]
    fn key(&self, group: &Group, row: usize, lane: usize, frame: usize) -> f32 {
        let number = |pair: usize| self.pairs[group.pair as usize + pair].0[row % 2 * LANES + lane];
        let (start, row_start) = (frame + group.start as usize, usize::from(group.row_starts[row]));
        match group.encoding {
            Group::CONSTANT => number(row / 2),
            Group::PACKED => {
                let (step, base) = (number(row / 2 * 2), number(row / 2 * 2 + 1));
                let bytes = &self.keys[start + row_start..];
                let [low, high, ..] = step.to_le_bytes().map(usize::from);
                let field = u16::from_le_bytes([bytes[low], bytes[high]]) & base.to_bits() as u16;
                f32::from(field) * step + base
            }
            _ => {
                let place = start + (row_start * LANES + lane) * size_of::<f32>();
                bytemuck::pod_read_unaligned(&self.keys[place..][..size_of::<f32>()])
            }
        }
    }
}
