//! What a step reaches for: a place among its inputs, or one on the body.

use super::frame::{Body, Turn, vector};
use super::turns::Turns;
use crate::{JointIndex, Rig, Transform};
use borsh::{BorshDeserialize, BorshSerialize};
use glam::{DQuat, DVec3, Quat, Vec4};

/// A place on the body, which a step finds where the steps before have left it.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Anchor {
    /// What it moves with.
    pub joint: JointIndex,
    /// In the joint's space.
    pub offset: Transform,
}

/// Takes a step's target from its anchor, or else from the front of its inputs.
pub(super) fn position(body: &Body<'_>, anchor: &Option<Anchor>, inputs: &mut &[f32]) -> DVec3 {
    match anchor {
        Some(it) => body.frame(it.joint).transform_point3(it.offset.translation.as_dvec3()),
        None => point(inputs),
    }
}

/// Takes a point from the front of a step's inputs.
pub(super) fn point(inputs: &mut &[f32]) -> DVec3 {
    vector(inputs.split_off(..3).unwrap_or(&[0.0; 3]))
}

/// How a limb's end is to be turned in model space: by the inputs if it `is_given`, or else as
/// the anchor is. Four zeros are no rotation. Both are meant for the axes of the rig's own joint.
pub(super) fn rotation(
    body: &Body<'_>,
    (rig, end): (&Rig, JointIndex),
    anchor: &Option<Anchor>,
    is_given: bool,
    inputs: &[f32],
) -> Option<DQuat> {
    let joint = |it: Anchor| body.pose.rotation(body.skeleton, it.joint).as_dquat();
    let rotation = match is_given {
        true => Vec4::from_slice(inputs).as_dvec4().try_normalize().map(DQuat::from_vec4)?,
        false => anchor.map(|it| joint(it) * it.offset.rotation.as_dquat())?,
    };
    let correction = rig.fit().map(|fit| Quat::from_array(fit.corrections[end.index()]));
    Some(correction.map_or(rotation, |it| rotation * it.as_dquat()))
}

/// Makes a share of the turn that gives `end` a rotation, eased at the place `place` in `turns`.
pub(super) fn orient(
    body: &mut Body<'_>,
    end: JointIndex,
    (rotation, weight): (Option<DQuat>, f64),
    (turns, place): (&mut Turns, usize),
) {
    let turn = rotation.filter(|_| weight > 0.0).map(|rotation| {
        let axes = body.pose.parent_axes(body.skeleton, end);
        let wanted = Quat::from_array(axes.relative(rotation.as_quat().to_array())).as_dquat();
        Turn::of(wanted * body.pose.local(end).rotation.as_dquat().conjugate())
    });
    turns.watch_share(place, turn, weight);
    if let Some(turn) = turn {
        body.rotate(end, turn.scaled(weight).rotation());
        body.refresh();
    }
    turns.apply(body, place, [end].into_iter());
}
