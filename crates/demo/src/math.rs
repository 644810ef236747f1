//! Trigonometry through libm, because glam's would differ by platform. Angles are degrees.

use std::f64::consts::TAU;

pub use glam::dvec3 as v;
use glam::{DMat3, DQuat, DVec3};

/// The sine of a number of whole turns.
pub fn wave(turns: f64) -> f64 {
    libm::sin(turns * TAU)
}

/// The cosine of a number of whole turns: 1 at `turns` = 0.
pub fn crest(turns: f64) -> f64 {
    libm::cos(turns * TAU)
}

/// Eases from 0 at `from` to 1 at `to`.
pub fn ease(from: f64, to: f64, x: f64) -> f64 {
    let u = ((x - from) / (to - from)).clamp(0.0, 1.0);
    u * u * (3.0 - 2.0 * u)
}

/// The cubic from `a` to `b` with the given slopes, at `u` in 0 to 1.
pub fn hermite(a: f64, slope_a: f64, b: f64, slope_b: f64, u: f64) -> f64 {
    a + (b - a) * ease(0.0, 1.0, u) + u * (1.0 - u) * (slope_a * (1.0 - u) - slope_b * u)
}

pub fn about(axis: DVec3, degrees: f64) -> DQuat {
    let part = axis * wave(degrees / 720.0);
    DQuat::from_xyzw(part.x, part.y, part.z, crest(degrees / 720.0))
}

/// From (pitch forward, yaw to the left, roll to the right).
pub fn euler(angles: DVec3) -> DQuat {
    about(DVec3::Y, angles.y) * about(DVec3::X, angles.x) * about(DVec3::Z, angles.z)
}

/// The rotation that takes X to `along`, and Y as near to `hinge` as it can.
pub fn basis(along: DVec3, hinge: DVec3) -> DQuat {
    let x = along.normalize();
    let z = x.cross(hinge).normalize();
    DQuat::from_mat3(&DMat3::from_cols(x, z.cross(x), z))
}

/// Normalised interpolation along the shorter arc.
pub fn nlerp(a: DQuat, b: DQuat, u: f64) -> DQuat {
    let b = if a.dot(b) < 0.0 { -b } else { b };
    (a * (1.0 - u) + b * u).normalize()
}
