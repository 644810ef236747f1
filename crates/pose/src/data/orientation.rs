//! Rotations in model space, where a negative scale may have mirrored the axes on the way.

use crate::Transform;
use crate::math::{self, conjugate, multiply};
use glam::Vec3;

/// A scale of 0 may be packed as a little less. Within this share of its rest scale, a joint has
/// vanished rather than been mirrored.
const VANISHED: f32 = 0.05;

/// A set of axes without their sizes: X is reversed if `mirrored`, and then all are rotated.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Orientation {
    pub rotation: [f32; 4],
    pub mirrored: bool,
}

impl Default for Orientation {
    fn default() -> Self {
        Self::turned(math::IDENTITY)
    }
}

impl Orientation {
    pub fn turned(rotation: [f32; 4]) -> Self {
        Self { rotation, mirrored: false }
    }

    /// The axes that a joint gives its children, relative to its parent's.
    pub fn of(local: &Transform, rest: &Transform) -> Self {
        let scale = local.scale + rest.scale.abs() * VANISHED;
        Self::turned(local.rotation.to_array()).then(Self::scaled(scale))
    }

    /// What the signs of a scale do.
    pub fn scaled(scale: Vec3) -> Self {
        let [x, y, z] = scale.to_array().map(|size| size < 0.0);
        // What is left, once X is reversed or not, is at most a half turn about one axis.
        let rotation = match (y, z) {
            (false, false) => math::IDENTITY,
            (true, true) => [1.0, 0.0, 0.0, 0.0],
            (false, true) => [0.0, 1.0, 0.0, 0.0],
            (true, false) => [0.0, 0.0, 1.0, 0.0],
        };
        Self { rotation, mirrored: x ^ y ^ z }
    }

    /// The axes that `inner` gives relative to these.
    pub fn then(self, inner: Self) -> Self {
        let rotation = multiply(self.rotation, self.reflect(inner.rotation));
        Self { rotation, mirrored: self.mirrored != inner.mirrored }
    }

    /// The rotation relative to these axes that results in `rotation`.
    pub fn relative(self, rotation: [f32; 4]) -> [f32; 4] {
        self.reflect(multiply(conjugate(self.rotation), rotation))
    }

    /// A rotation as it is with X reversed, if these axes are mirrored.
    pub fn reflect(self, [x, y, z, w]: [f32; 4]) -> [f32; 4] {
        if self.mirrored { [x, -y, -z, w] } else { [x, y, z, w] }
    }
}
