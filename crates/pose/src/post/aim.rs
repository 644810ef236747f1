//! Turns a chain of joints toward a target, each taking its share.

use super::frame::{Body, Turn};
use crate::JointIndex;
use glam::DVec3;

pub(super) fn aim(
    body: &mut Body<'_>,
    joints: &[(JointIndex, f32)],
    axis: DVec3,
    target: DVec3,
    limit_radians: f32,
    weight: f64,
) {
    let Some(&(last, _)) = joints.last() else { return };
    let animated = body.frame(last).transform_vector3(axis);
    for &(joint, share) in joints {
        // Each turn moves the last joint, and with it the line to the target.
        let whole = Turn::between(animated, target - body.position(last), DVec3::Y);
        let wanted = whole.limited(limit_radians.into()).scaled(weight).rotation() * animated;
        let turn = body.turn_between(joint, body.frame(last).transform_vector3(axis), wanted);
        body.rotate(joint, turn.scaled(share.into()).rotation());
        body.refresh();
    }
}
