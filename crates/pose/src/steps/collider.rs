//! Keeps swinging bones out of the body.

use super::frame::{Body, PARALLEL, Turn};
use crate::JointIndex;
use borsh::{BorshDeserialize, BorshSerialize};
use core::f64::consts::FRAC_PI_2;
use glam::DVec3;

/// How often a bone is pushed out of each collider in turn, as one push may end in another.
const ROUNDS: usize = 6;

/// A capsule on the body, or a sphere if its two ends are one.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Collider {
    /// Each a joint, and a point in its space.
    pub ends: [(JointIndex, [f32; 3]); 2],
    /// In model space.
    pub radius: f32,
}

/// `bone`, which has a `radius` and starts at `start`, turned about there until it is clear of
/// the colliders. `None` if it is already. All is in model space.
pub(super) fn clear(
    body: &Body<'_>,
    colliders: &[Collider],
    (start, mut bone, radius): (DVec3, DVec3, f64),
) -> Option<DVec3> {
    let mut has_moved = false;
    for _ in 0..ROUNDS {
        let before = bone;
        for collider in colliders {
            let [from, to] = collider.ends.map(|(joint, point)| {
                body.frame(joint).transform_point3(point.map(f64::from).into()) - start
            });
            let centre = nearest(from, to - from, bone);
            let least =
                least_angle(centre.length(), bone.length(), radius + f64::from(collider.radius));
            let mut apart = Turn::between(centre, bone, to - from);
            if apart.radians < PARALLEL {
                let (ahead, sideways) = (bone.normalize_or(DVec3::X), to - from);
                let axis = ahead.cross(sideways).cross(ahead).try_normalize();
                apart.axis = axis.unwrap_or_else(|| ahead.any_orthonormal_vector());
            }
            if apart.radians < least {
                bone = Turn { radians: least - apart.radians, ..apart }.rotation() * bone;
            }
        }
        if bone == before {
            break;
        }
        has_moved = true;
    }
    (has_moved && bone.is_finite()).then_some(bone)
}

/// The point of the line from `from` by `along` that is nearest to the one from the origin by `bone`.
fn nearest(from: DVec3, along: DVec3, bone: DVec3) -> DVec3 {
    let share =
        |part: f64, whole: f64| if whole > 0.0 { (part / whole).clamp(0.0, 1.0) } else { 0.0 };
    let normal = along.cross(bone);
    let on_line = share(bone.cross(from).dot(normal), normal.length_squared());
    let on_bone = share((from + along * on_line).dot(bone), bone.length_squared());
    from + along * share((bone * on_bone - from).dot(along), along.length_squared())
}

/// The least angle between a bone of `length` and the way to a sphere's centre, `distance` from its
/// start, at which it stays out of the sphere. One that starts inside goes no deeper, and ends outside.
fn least_angle(distance: f64, length: f64, radius: f64) -> f64 {
    if distance <= PARALLEL * length || distance >= length + radius {
        return 0.0;
    }
    let tangent_squared = distance * distance - radius * radius;
    let cosine = (length * length + tangent_squared) / (2.0 * length * distance);
    let at_tip = libm::acos(cosine.clamp(-1.0, 1.0));
    if tangent_squared <= 0.0 {
        at_tip.max(FRAC_PI_2)
    } else if tangent_squared < length * length {
        libm::asin(radius / distance)
    } else {
        at_tip
    }
}
