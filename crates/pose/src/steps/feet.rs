//! Puts feet that were animated on level ground onto the ground that is there.

use super::frame::{Body, Turn, vector};
use super::two_bone;
use crate::JointIndex;
use glam::{DQuat, DVec3, Quat};

/// A steeper slope is a wall or a ledge's edge, which a sole should not follow.
const MAX_TILT: f64 = core::f64::consts::FRAC_PI_4;

/// What turns a foot to the ground of this height and normal.
pub(super) fn tilt(ground: &[f32], weight: f64) -> DQuat {
    let tilt = Turn::between(DVec3::Y, vector(&ground[1..]), DVec3::X);
    tilt.limited(MAX_TILT).scaled(weight).rotation()
}

/// `grounds` has a height and a normal for each leg. `corrections` gives what locking adds to a
/// foot's height: for itself, and for the pelvis.
pub(super) fn plant(
    body: &mut Body<'_>,
    pelvis: JointIndex,
    legs: &[[JointIndex; 3]],
    (grounds, corrections): (&[f32], impl Fn(JointIndex) -> [f64; 2]),
    max_drop: f64,
    weight: f64,
) {
    let grounds = &grounds.as_chunks::<4>().0[..legs.len()];
    let Some(inward) = body.model_to_parent(pelvis) else { return };
    let heights =
        legs.iter().zip(grounds).map(|(leg, it)| f64::from(it[0]) + corrections(leg[2])[1]);
    let lowest = heights.fold(max_drop, f64::min);
    let shift = lowest.max(-max_drop) * weight;
    if shift != 0.0 {
        let mut local = body.pose.local(pelvis);
        local.translation += inward.transform_vector3(DVec3::Y * shift).as_vec3();
        body.set(pelvis, local);
        body.refresh();
    }

    for (&leg, ground) in legs.iter().zip(grounds) {
        let foot = leg[2];
        let normal = tilt(ground, weight) * DVec3::Y;
        // The ankle keeps its distance from the sole, which on a slope puts it higher.
        let position = body.position(foot);
        let standing = f64::from(body.skeleton.rest_model()[foot.index()].w_axis.y);
        let ankle = standing.min(position.y - shift).max(0.0);
        let height = f64::from(ground[0]) + corrections(foot)[0];
        let lift = height * weight - shift + ankle * (1.0 / normal.y - 1.0);

        if lift != 0.0 {
            let animated = body.pose.rotation(body.skeleton, foot).to_array();
            two_bone::reach(body, leg, position + DVec3::Y * lift, None, 1.0);
            let local = body.pose.parent_axes(body.skeleton, foot).relative(animated);
            body.set_rotation(foot, Quat::from_array(local).as_dquat());
        }
        body.rotate(foot, body.turn_between(foot, DVec3::Y, normal).rotation());
        body.refresh();
    }
}
