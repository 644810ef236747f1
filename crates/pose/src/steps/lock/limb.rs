//! Turns joints by rotations that are given in model space, and bends a leg to its foot's place.
//!
//! Nothing here refreshes the model pose: each turn is relative to the joint's parent, so all are
//! worked out from the pose as it was.

use crate::steps::frame::{Body, across};
use crate::{JointIndex, Leg};
use glam::{DQuat, DVec3, DVec4, Vec3};

/// Under this sine of its angle a leg is too straight to tell which way it bends.
const NEARLY_STRAIGHT: f64 = 0.2;

/// A leg's joints in model space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limb {
    pub hip: DVec3,
    pub knee: DVec3,
    pub ankle: DVec3,
    /// Of the thigh and the shin.
    pub lengths: [f64; 2],
}

impl Limb {
    #[inline(always)]
    pub fn of(body: &Body<'_>, leg: &Leg) -> Self {
        let [hip, knee, ankle] = leg.joints.map(|joint| body.position(joint));
        Self { hip, knee, ankle, lengths: [hip.distance(knee), knee.distance(ankle)] }
    }

    /// Puts the ankle at `span` from the hip, which must be within reach. The knee is first turned
    /// by `swivel`, and the foot ends up turned by `foot` alone.
    #[inline(always)]
    pub fn bend(&self, body: &mut Body<'_>, leg: &Leg, span: DVec3, swivel: DQuat, foot: DQuat) {
        let ([a, b], upper, lower) = (self.lengths, self.knee - self.hip, self.ankle - self.knee);
        let (along, shin) = (upper * (1.0 / a), lower * (1.0 / b));
        let mut side = across(shin, along);
        let mut sine = side.length();
        let known = -direction(body, leg.joints[0], leg.knee);
        if sine < NEARLY_STRAIGHT {
            side += across(known.normalize_or_zero(), along) * (NEARLY_STRAIGHT - sine);
            sine = side.length();
        }
        let squared = span.length_squared();
        let cosine = ((squared - a * a - b * b) / (2.0 * a * b)).clamp(-0.999, 1.0);
        let bent = along * cosine + side * (libm::sqrt(1.0 - cosine * cosine) / sine);
        let knee = arc(shin, bent, 1.0);
        let thigh = arc(swivel * (upper + bent * b), span, squared) * swivel;
        let ankle = (thigh * knee).conjugate() * foot;
        if ankle.is_finite() {
            turn(body, leg.joints[0], thigh);
            turn(body, leg.joints[1], knee);
            turn(body, leg.joints[2], ankle);
        }
    }
}

/// The shortest turn between two vectors that both have the length √`squared`.
#[inline(always)]
fn arc(from: DVec3, to: DVec3, squared: f64) -> DQuat {
    DQuat::from_vec4(from.cross(to).extend(squared + from.dot(to)).normalize())
}

/// A direction in a joint's space, in model space.
#[inline(always)]
pub(super) fn direction(body: &Body<'_>, joint: JointIndex, [x, y, z]: [f32; 3]) -> DVec3 {
    let [a, b, c] = axes(body, Some(joint));
    (a * x + b * y + c * z).as_dvec3()
}

#[inline(always)]
fn axes(body: &Body<'_>, joint: Option<JointIndex>) -> [Vec3; 3] {
    let matrix = &body.pose.model[joint.map_or(body.skeleton.len(), JointIndex::index)].0;
    [0, 1, 2].map(|axis| Vec3::from_slice(&matrix[axis]))
}

/// Turns a joint about itself, and with it all that is below.
#[inline(always)]
pub(super) fn turn(body: &mut Body<'_>, joint: JointIndex, by: DQuat) {
    let [x, y, z] = axes(body, body.skeleton.parents()[joint.index()]).map(|it| it.as_dvec3());
    // An axis of rotation goes by cofactors, which keep their sense under a mirror. They are as
    // long as the square of the scale, which the rest of the quaternion is given too.
    let axis =
        DVec3::new(y.cross(z).dot(by.xyz()), z.cross(x).dot(by.xyz()), x.cross(y).dot(by.xyz()));
    let scale = (x.length_squared() + y.length_squared() + z.length_squared()) * (1.0 / 3.0);
    let local = body.pose.local_rotation(joint).as_dquat();
    let turned = DQuat::from_vec4(axis.extend(by.w * scale)) * local;
    if let Some(unit) = DVec4::from(turned).try_normalize() {
        body.pose.set_local_rotation(joint, DQuat::from_vec4(unit).as_quat());
    }
}

/// Moves a joint, and with it all that is below.
pub(super) fn shift(body: &mut Body<'_>, joint: JointIndex, by: DVec3) {
    let axes = axes(body, body.skeleton.parents()[joint.index()]).map(|it| it.as_dvec3());
    let mut local = body.pose.local(joint);
    local.translation += DVec3::from(axes.map(|it| it.dot(by) / it.length_squared())).as_vec3();
    body.set(joint, local);
}
