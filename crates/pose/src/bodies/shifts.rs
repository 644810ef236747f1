//! Moves a body's root and hips, which takes a few joints of both skeletons in model space.
//!
//! The body's bones are constants in the frames of their leaders, so only the rig's rotations are
//! composed. Below the thighs only heights count, and for those it is enough to know which way is up.

use super::axes::{Axes, Pairing, Signs, signed};
use super::{Stance, Stances};
use crate::JointIndex;
use crate::data::block::{Block, LANES, lane, set_lane};
use crate::math::{self, add3, conjugate, dot3, multiply, rotate, scale3, sub3};
use alloc::{vec, vec::Vec};

/// A joint's place in a [`Room`], whose first is model space.
fn slot(joint: Option<JointIndex>) -> usize {
    joint.map_or(0, |joint| joint.index() + 1)
}

#[inline(always)]
fn times(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [a[0] * b[0], a[1] * b[1], a[2] * b[2]]
}

/// A joint of the rig in model space.
#[derive(Clone, Copy, Debug)]
struct Frame {
    rotation: [f32; 4],
    position: [f32; 3],
    /// Model space's Y among its own axes.
    up: [f32; 3],
}

#[derive(Clone, Debug, Default)]
pub(super) struct Room {
    frames: Vec<Frame>,
    /// The body's joints.
    points: Vec<[f32; 3]>,
}

impl Room {
    pub fn new(rig: usize, body: usize) -> Self {
        let model = Frame { rotation: math::IDENTITY, position: [0.0; 3], up: [0.0, 1.0, 0.0] };
        Self { frames: vec![model; rig + 1], points: vec![[0.0; 3]; body + 1] }
    }

    pub fn fits(&self, rig: usize, body: usize) -> bool {
        self.frames.len() > rig && self.points.len() > body
    }
}

/// How much is needed of a joint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Nothing,
    Height,
    /// And which way is up.
    Up,
    Position,
    Frame,
}

/// A joint of the rig.
#[derive(Debug, PartialEq)]
struct Link {
    joint: usize,
    parent: usize,
    need: Need,
    sense: Signs,
    rest: [f32; 3],
    units: [f32; 3],
}

/// A joint of the body.
#[derive(Debug, PartialEq)]
struct Bone {
    joint: usize,
    parent: usize,
    /// The slot of its parent's leader, and the way from its parent in that one's frame.
    leader: usize,
    span: [f32; 3],
    only_height: bool,
    /// If it moves: its driver's slot, and where it is when that is at the origin.
    follows: Option<(usize, [f32; 3])>,
    /// From the leader's frame to its parent's space, by columns.
    inward: [[f32; 3]; 3],
}

impl Bone {
    /// Adds a move in model space to its translation.
    #[inline(always)]
    fn shift(&self, by: [f32; 3], frames: &[Frame], out: &mut [Block]) {
        let by = math::apply3(self.inward, rotate(conjugate(frames[self.leader].rotation), by));
        let rows = &mut out[self.joint / LANES].translation;
        if dot3(by, by).is_finite() {
            set_lane(rows, self.joint, add3(lane(rows, self.joint), by));
        }
    }
}

#[derive(Debug, PartialEq)]
pub(super) struct Shifts {
    scale: f32,
    links: Vec<Link>,
    bones: Vec<Bone>,
    /// With the place of the hips among the bones.
    stances: Option<(Stances, usize)>,
}

/// What is needed of each joint of a skeleton.
struct Needs<'a>(&'a Axes<'a>, Vec<Need>);

impl Needs<'_> {
    fn add(&mut self, joint: Option<JointIndex>, need: Need) {
        let above = if need >= Need::Position { Need::Frame } else { Need::Up };
        for (joint, need) in
            self.0.lineage(joint).zip([need].into_iter().chain([above].into_iter().cycle()))
        {
            let own = &mut self.1[joint.index()];
            // A position alone does not say which way is up.
            let both = need.min(*own) == Need::Up && need.max(*own) == Need::Position;
            *own = if both { Need::Frame } else { need.max(*own) };
        }
    }

    fn add_stance(&mut self, stance: &Stance) {
        stance.thighs.iter().for_each(|&thigh| self.add(Some(thigh), Need::Position));
        stance.soles.iter().for_each(|sole| self.add(Some(sole.0), Need::Height));
    }

    fn needed(&self) -> impl Iterator<Item = (JointIndex, Need)> {
        let all = self.0.skeleton.joints().zip(self.1.iter().copied());
        all.filter(|&(_, need)| need > Need::Nothing)
    }
}

impl Shifts {
    pub fn new(pairing: &Pairing<'_>) -> Self {
        let Pairing { body, from, to, .. } = pairing;
        let [mut theirs, mut ours] =
            [from, to].map(|axes| Needs(axes, vec![Need::Nothing; axes.skeleton.len()]));
        let mover = |joint: JointIndex| body.drivers[joint.index()].filter(|it| it.moves);
        for (joint, driver) in to.skeleton.joints().filter_map(|it| Some((it, mover(it)?))) {
            ours.add(Some(joint), Need::Position);
            theirs.add(Some(driver.joint), Need::Position);
        }
        if let Some(stances) = &body.stances {
            ours.add(Some(stances.hips), Need::Position);
            ours.add_stance(&stances.body);
            theirs.add_stance(&stances.rig);
        }
        let bone = |(joint, need): (JointIndex, Need)| {
            let (parent, only_height) = (to.parent(joint), need < Need::Position);
            let leader = pairing.leader(parent);
            theirs.add(leader.joint, if only_height { Need::Up } else { Need::Frame });
            let span = to.units(parent) * to.skeleton.rest()[joint.index()].translation;
            let origin = |driver| to.position(joint) - from.position(driver) * body.scale;
            let inward = math::rotation_matrix(conjugate(leader.turn), 1.0);
            Bone {
                joint: joint.index(),
                parent: slot(parent),
                leader: slot(leader.joint),
                span: math::without_noise(rotate(leader.turn, span.into())),
                only_height,
                follows: mover(joint).map(|it| (slot(Some(it.joint)), origin(it.joint).into())),
                inward: inward.map(|it| math::without_noise(times(it, to.per_unit(parent).into()))),
            }
        };
        let bones: Vec<_> = ours.needed().map(bone).collect();
        let link = |(joint, need): (JointIndex, Need)| Link {
            joint: joint.index(),
            parent: slot(from.parent(joint)),
            need,
            sense: from.sense(from.parent(joint)),
            rest: from.skeleton.rest()[joint.index()].translation.into(),
            units: from.units(from.parent(joint)).into(),
        };
        let stances = body.stances.clone().and_then(|stances| {
            let hips = bones.iter().position(|bone| bone.joint == stances.hips.index())?;
            Some((stances, hips))
        });
        Self { scale: body.scale, links: theirs.needed().map(link).collect(), bones, stances }
    }

    #[inline(always)]
    pub fn apply(&self, pose: &[Block], Room { frames, points }: &mut Room, out: &mut [Block]) {
        for link in &self.links {
            let (block, above) = (&pose[link.joint / LANES], frames[link.parent]);
            let span = times(add3(lane(&block.translation, link.joint), link.rest), link.units);
            let turn = signed(lane(&block.rotation, link.joint), link.sense);
            let frame = &mut frames[link.joint + 1];
            if link.need >= Need::Position {
                frame.position = add3(above.position, rotate(above.rotation, span));
            } else {
                frame.position[1] = above.position[1] + dot3(above.up, span);
            }
            if link.need == Need::Frame {
                frame.rotation = multiply(above.rotation, turn);
            }
            if matches!(link.need, Need::Up | Need::Frame) {
                frame.up = rotate(conjugate(turn), above.up);
            }
        }
        for bone in &self.bones {
            let (from, leader) = (points[bone.parent], &frames[bone.leader]);
            let mut point = match bone.only_height {
                true => [0.0, from[1] + dot3(leader.up, bone.span), 0.0],
                false => add3(from, rotate(leader.rotation, bone.span)),
            };
            if let Some((driver, origin)) = bone.follows {
                let wanted = add3(origin, scale3(frames[driver].position, self.scale));
                bone.shift(sub3(wanted, core::mem::replace(&mut point, wanted)), frames, out);
            }
            points[bone.joint + 1] = point;
        }
        if let Some((Stances { rig, body, .. }, hips)) = &self.stances {
            let theirs = footing(rig, |joint| frames[joint.index() + 1].position);
            let ours = footing(body, |joint| points[joint.index() + 1]);
            self.bones[*hips].shift(sub3(scale3(theirs, self.scale), ours), frames, out);
        }
    }
}

/// The x and z of the point between the thighs, and how far the lowest sole is off the ground.
#[inline(always)]
fn footing(stance: &Stance, position: impl Fn(JointIndex) -> [f32; 3]) -> [f32; 3] {
    let [x, _, z] = scale3(add3(position(stance.thighs[0]), position(stance.thighs[1])), 0.5);
    let lifts = stance.soles.iter().map(|&(joint, height)| position(joint)[1] - height);
    [x, lifts.fold(f32::MAX, |least, lift| if lift < least { lift } else { least }), z]
}
