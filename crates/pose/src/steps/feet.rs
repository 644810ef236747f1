//! Puts feet that were animated on level ground onto the ground that is there.

use super::frame::{Body, Turn, vector};
use super::two_bone;
use crate::JointIndex;
use glam::{DQuat, DVec3, Quat};

/// A steeper slope is a wall or a ledge's edge, which a sole should not follow.
const MAX_TILT: f64 = core::f64::consts::FRAC_PI_4;

/// A body leans once its legs hang, in the mean, this many leg lengths from its pelvis, and wholly at that.
const LONG: [f64; 2] = [0.2, 0.4];

/// What turns a foot to the ground of this height and normal.
pub(super) fn tilt(ground: &[f32], weight: f64) -> DQuat {
    let tilt = Turn::between(DVec3::Y, vector(&ground[1..]), DVec3::X);
    tilt.limited(MAX_TILT).scaled(weight).rotation()
}

/// The direction from the pelvis to the legs, and that laid along the mean slope. Nothing for a body
/// that stands upright.
fn lean(
    body: &Body<'_>,
    pelvis: JointIndex,
    legs: &[[JointIndex; 3]],
    grounds: &[[f32; 4]],
    weight: f64,
) -> Option<[DVec3; 2]> {
    let (mut way, mut length, mut normal) = (DVec3::ZERO, 0.0, DVec3::ZERO);
    for (leg, ground) in legs.iter().zip(grounds).filter(|_| weight > 0.0) {
        let [hip, knee, ankle] = leg.map(|joint| body.position(joint));
        way += (hip - body.position(pelvis)).with_y(0.0);
        length += hip.distance(knee) + knee.distance(ankle);
        normal += tilt(ground, 1.0) * DVec3::Y;
    }
    let share = ((way.length() / length - LONG[0]) / (LONG[1] - LONG[0])).min(1.0) * weight;
    let way = way.try_normalize().filter(|_| share > 0.0)?;
    Some([way, way.with_y(-share * normal.dot(way) / normal.y)])
}

/// `grounds` has a height and a normal for each leg. As far as the feet are `locked`, a long body
/// leans with the ground. `corrections` gives what locking adds to a foot's height: for itself, and
/// for the pelvis.
pub(super) fn plant(
    body: &mut Body<'_>,
    pelvis: JointIndex,
    legs: &[[JointIndex; 3]],
    (grounds, locked, corrections): (&[f32], f64, impl Fn(JointIndex) -> [f64; 2]),
    max_drop: f64,
    weight: f64,
) {
    let grounds = &grounds.as_chunks::<4>().0[..legs.len()];
    let Some(inward) = body.model_to_parent(pelvis) else { return };
    let leaning = lean(body, pelvis, legs, grounds, locked * weight);
    let pitch = leaning.map(|[from, to]| Turn::between(from, to, DVec3::X).rotation());
    let top = body.position(pelvis);
    let heights = legs.iter().zip(grounds).map(|(leg, ground)| {
        let hip = body.position(leg[0]) - top;
        let risen = pitch.map_or(0.0, |pitch| (pitch * hip - hip).y / weight);
        f64::from(ground[0]) + corrections(leg[2])[1] - risen
    });
    let lowest = heights.fold(max_drop, f64::min);
    let shift = lowest.max(-max_drop) * weight;
    if shift != 0.0 {
        let mut local = body.pose.local(pelvis);
        local.translation += inward.transform_vector3(DVec3::Y * shift).as_vec3();
        body.set(pelvis, local);
    }
    if let Some([from, to]) = leaning {
        body.rotate(pelvis, body.turn_between(pelvis, from, to).rotation());
    }
    body.refresh();
    let top = body.position(pelvis);

    for (&leg, ground) in legs.iter().zip(grounds) {
        let foot = leg[2];
        let normal = tilt(ground, weight) * DVec3::Y;
        // The ankle keeps its distance from the sole, which on a slope puts it higher.
        let position = body.position(foot);
        let position = pitch.map_or(position, |pitch| top + pitch.conjugate() * (position - top));
        let standing = f64::from(body.skeleton.rest_model()[foot.index()].w_axis.y);
        let ankle = standing.min(position.y - shift).max(0.0);
        let height = f64::from(ground[0]) + corrections(foot)[0];
        let lift = height * weight - shift + ankle * (1.0 / normal.y - 1.0);

        if lift != 0.0 || pitch.is_some() {
            let animated = body.pose.rotation(body.skeleton, foot);
            let animated = pitch
                .map_or(animated, |it| (it.conjugate() * animated.as_dquat()).as_quat())
                .to_array();
            two_bone::reach(body, leg, position + DVec3::Y * lift, None, 1.0);
            let local = body.pose.parent_axes(body.skeleton, foot).relative(animated);
            body.set_rotation(foot, Quat::from_array(local).as_dquat());
        }
        body.rotate(foot, body.turn_between(foot, DVec3::Y, normal).rotation());
        body.refresh();
    }
}
