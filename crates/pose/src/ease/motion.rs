//! Where each joint is at an instant near a plan's own, and how it is moving.

use super::{Sides, Work};
use crate::data::block::{Block, LANES, lane};
use crate::math::{conjugate, multiply, normalize, scale3, sub3};
use crate::{Op, Rig};
use alloc::vec::Vec;
use bytemuck::{Pod, Zeroable};

/// A velocity is measured over this long.
const WINDOW_SECONDS: f32 = 1.0 / 128.0;

/// Rotation, translation and scale as three vectors: a gap between poses, or a velocity.
///
/// The rotation is in the parent's space, as modified Rodrigues parameters, tan(angle ÷ 4) × axis:
/// nearly linear in the angle, and with no trigonometry.
pub(super) type Gap<T> = [[T; 3]; 3];

/// One joint's pose. The translation and the scale are offsets from the rest pose.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Place {
    pub rotation: [f32; 4],
    pub translation: [f32; 3],
    pub scale: [f32; 3],
}

impl Place {
    fn of(blocks: &[Block], joint: usize) -> Self {
        let block = &blocks[joint / LANES];
        Self {
            rotation: normalize(lane(&block.rotation, joint)),
            translation: lane(&block.translation, joint),
            scale: lane(&block.scale, joint),
        }
    }

    /// What takes `from` to this, the shorter way.
    pub(super) fn less(&self, from: &Self) -> Gap<f32> {
        let [x, y, z, w] = multiply(self.rotation, conjugate(from.rotation));
        [
            scale3([x, y, z], 1.0 / (w + 1f32.copysign(w))),
            sub3(self.translation, from.translation),
            sub3(self.scale, from.scale),
        ]
    }
}

/// One joint's pose and velocity.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Motion {
    pub place: Place,
    pub velocity: Gap<f32>,
}

/// A plan's ops, with every clip played on by `ahead` seconds, but not past its ends: a loop
/// cannot be told from a clip that has just started, and stopping short errs by one update at most.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub ops: &'a [Op],
    pub rates: &'a [f32],
    pub ahead: f32,
}

impl<'a> Moment<'a> {
    /// The ops as they are in the plan, each with its rate.
    pub fn rated(self) -> impl Iterator<Item = (Op, f32)> + 'a {
        let mut rates = self.rates.iter().copied();
        self.ops.iter().map(move |&op| {
            let rate = matches!(op, Op::Sample { .. }).then(|| rates.next()).flatten();
            (op, rate.filter(|rate| rate.is_finite()).unwrap_or(0.0))
        })
    }

    /// Writes the ops at one `end`, −1 or 1, of the window about the instant, or with 0 at the
    /// instant itself. Near a clip's edge the window moves inside, to where the clip still moves.
    fn write(self, rig: &Rig, end: f32, out: &mut Vec<Op>) {
        out.clear();
        out.extend(self.rated().map(|(mut op, rate)| {
            if let Op::Sample { clip, seconds, .. } = &mut op {
                let length = rig.clips()[usize::from(clip.0)].duration();
                let at = *seconds + rate * self.ahead;
                let half = 0.5 * WINDOW_SECONDS * rate * end;
                *seconds = at.max(half.abs()).min(length - half.abs()) + half;
            }
            op
        }));
    }
}

impl Work<'_, '_> {
    /// Blends the ops that are in the room into one of its two poses.
    pub(super) fn blend_into(&mut self, pose: usize) -> Sides {
        let mut sides = Sides::ALL;
        (self.blend)(&self.room.ops, &mut self.room.blocks[pose], &mut sides);
        sides
    }

    /// Sets the motions of one `side` of a jump.
    pub(super) fn measure(&mut self, side: usize, moment: Moment<'_>) {
        for (pose, end) in [-1.0, 1.0].into_iter().enumerate() {
            moment.write(self.rig, end, &mut self.room.ops);
            self.blend_into(pose);
        }
        self.set_velocities(side, WINDOW_SECONDS);
        moment.write(self.rig, 0.0, &mut self.room.ops);
        self.blend_into(0);
        self.set_places(side, 0);
    }

    /// Takes velocities from the room's two poses, which are `seconds` apart.
    pub(super) fn set_velocities(&mut self, side: usize, seconds: f32) {
        let [earlier, later] = &self.room.blocks;
        for (joint, motion) in self.room.motions[side].iter_mut().enumerate() {
            let gap = Place::of(later, joint).less(&Place::of(earlier, joint));
            motion.velocity = gap.map(|part| scale3(part, 1.0 / seconds));
        }
    }

    pub(super) fn set_places(&mut self, side: usize, pose: usize) {
        for (joint, motion) in self.room.motions[side].iter_mut().enumerate() {
            motion.place = Place::of(&self.room.blocks[pose], joint);
        }
    }
}
