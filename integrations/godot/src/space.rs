//! Godot's vectors and Gambol's, and where a character is in the world.

use gambol_runtime::pose::Placement;
use gambol_runtime::pose::glam::{Mat4, Quat, Vec3};
use gambol_runtime::{Instance, Program, RootMotion};
use godot::prelude::*;

/// Further than the rig's size, and than this many times that a second, is a teleport.
const LEAP: f32 = 30.0;

pub fn vec3(it: Vector3) -> Vec3 {
    Vec3::new(it.x, it.y, it.z)
}

pub fn vector(it: Vec3) -> Vector3 {
    Vector3::new(it.x, it.y, it.z)
}

pub fn quat(it: Quaternion) -> Quat {
    Quat::from_xyzw(it.x, it.y, it.z, it.w)
}

pub fn quaternion(it: Quat) -> Quaternion {
    Quaternion::new(it.x, it.y, it.z, it.w)
}

pub fn matrix(it: Transform3D) -> Mat4 {
    let [x, y, z] = it.basis.to_cols().map(|axis| vec3(axis).extend(0.0));
    Mat4::from_cols(x, y, z, vec3(it.origin).extend(1.0))
}

pub fn transform(it: Mat4) -> Transform3D {
    let [x, y, z, origin] =
        [it.x_axis, it.y_axis, it.z_axis, it.w_axis].map(|axis| vector(axis.truncate()));
    Transform3D::from_cols(x, y, z, origin)
}

/// The rig's size, by which a leap is told from a step.
pub fn size_of_rig(program: &Program) -> f32 {
    program.rig().map_or(f32::INFINITY, |rig| rig.skeleton().size())
}

/// Has an instance's placement follow the matrix from its model space to the world.
#[derive(Clone, Copy, Default)]
pub struct Follower(Option<(Mat4, Placement)>);

impl Follower {
    /// Call it before an update of `seconds`. A matrix that places nothing, as of scale 0, is ignored.
    pub fn follow(&mut self, instance: &mut Instance, now: Mat4, size: f32, seconds: f32) {
        let from = instance.placement();
        let is_still = self.0 == Some((now, from));
        if is_still || instance.follow_matrix(self.0.map(|it| it.0), now).is_err() {
            return;
        }
        let step = instance.placement().position.distance(from.position) as f32;
        if step > size * (1.0 + LEAP * seconds) {
            _ = instance.follow_matrix(None, now);
        }
        self.0 = Some((now, instance.placement()));
    }
}

/// A motion in model space, as one in the space that `model` leads to.
pub fn seen_from_outside(motion: RootMotion, model: Mat4) -> Mat4 {
    let seen = model * motion.to_matrix() * model.inverse();
    if seen.is_finite() { seen } else { Mat4::IDENTITY }
}

/// `place` after a motion in its parent's space. Rounding never adds up to a change of its scale.
pub fn moved(place: Mat4, motion: Mat4) -> Mat4 {
    let (scale, rotation, _) = place.to_scale_rotation_translation();
    let (_, turn, _) = motion.to_scale_rotation_translation();
    let position = motion.transform_point3(place.w_axis.truncate());
    if turn.abs_diff_eq(Quat::IDENTITY, 1e-7) || !(turn * rotation).is_finite() {
        return Mat4 { w_axis: position.extend(1.0), ..place };
    }
    // To the nearest 2⁻¹⁸ of itself, which is coarser than what a turn disturbs.
    let scale = scale.map(|it| f32::from_bits((it.to_bits() + 16) & !31));
    Mat4::from_scale_rotation_translation(scale, (turn * rotation).normalize(), position)
}
