//! Turns a chain of joints toward a target, each taking its share.

use super::frame::{Body, PARALLEL, Turn, across};
use crate::JointIndex;
use core::f32::consts::FRAC_PI_2;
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
    let is_short = limit_radians <= FRAC_PI_2;
    let sideways = Sideways::of(animated, target - body.position(last)).filter(|_| is_short);
    for &(joint, share) in joints {
        // Each turn moves the last joint, and with it the line to the target.
        let line = target - body.position(last);
        let line = sideways.as_ref().map_or(line, |sideways| sideways.bring_round(line));
        let whole = Turn::between(animated, line, DVec3::Y);
        let wanted = whole.limited(limit_radians.into()).scaled(weight).rotation() * animated;
        let facing = body.frame(last).transform_vector3(axis);
        let part = Turn::level(facing, wanted, DVec3::Y).scaled(share.into()).rotation() * facing;
        body.rotate(joint, body.level_turn(joint, facing, part).rotation());
        body.refresh();
    }
}

/// The nearest way to a target behind the back may lie over the head. A chain that cannot get
/// there looks over its shoulder instead.
struct Sideways {
    ahead: DVec3,
    up: DVec3,
    /// Toward the target's side.
    side: DVec3,
}

impl Sideways {
    fn of(ahead: DVec3, line: DVec3) -> Option<Self> {
        let ahead = ahead.try_normalize()?;
        let up = Some(across(DVec3::Y, ahead)).filter(|up| up.length() > PARALLEL)?.normalize();
        let left = up.cross(ahead);
        Some(Self { ahead, up, side: if line.dot(left) < 0.0 { -left } else { left } })
    }

    /// Turns a line that points behind until it points to the side, at the same elevation.
    fn bring_round(&self, line: DVec3) -> DVec3 {
        if line.dot(self.ahead) >= 0.0 {
            return line;
        }
        self.up * line.dot(self.up) + self.side * across(line, self.up).length()
    }
}
