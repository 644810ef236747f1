//! The ground as a character sees it: a plane that slides and turns under it.
//!
//! A point on it is an x and a z in model space. Angles are in radians, from +Z toward +X.

use crate::Placement;
use glam::{DVec2, DVec3, Vec3Swizzles, Vec4};

/// In one update, a move of more leg lengths than this, and than that a second, is a teleport.
const LEAP: [f64; 2] = [1.0, 40.0];
/// The same for a turn.
const SPIN: [f64; 2] = [1.0, 20.0];

/// A turn about the vertical, by the sine and cosine of half its angle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Yaw(f64, f64);

impl Yaw {
    /// Within a hundredth of a degree up to a quarter turn, and far quicker than a sine.
    #[inline(always)]
    pub fn new(radians: f64) -> Self {
        let squared = radians * radians;
        let tangent = 0.25 * radians * (1.0 + squared * (1.0 / 48.0 + squared * (1.0 / 1800.0)));
        let scale = 1.0 / (1.0 + tangent * tangent);
        Self(2.0 * tangent * scale, (1.0 - tangent * tangent) * scale)
    }

    #[inline(always)]
    pub fn back(self) -> Self {
        Self(-self.0, self.1)
    }

    #[inline(always)]
    pub fn flat(self, point: DVec2) -> DVec2 {
        let (sine, cosine) = (2.0 * self.0 * self.1, 1.0 - 2.0 * self.0 * self.0);
        DVec2::new(cosine * point.x + sine * point.y, cosine * point.y - sine * point.x)
    }

    #[inline(always)]
    pub fn apply(self, point: DVec3) -> DVec3 {
        raised(self.flat(point.xz()), point.y)
    }

    #[inline(always)]
    pub fn rotation(self) -> Vec4 {
        Vec4::new(0.0, self.0 as f32, 0.0, self.1 as f32)
    }
}

#[inline(always)]
pub(super) fn raised(point: DVec2, height: f64) -> DVec3 {
    DVec3::new(point.x, height, point.y)
}

/// How the ground has moved in one update: turned about the origin, and then shifted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drift {
    pub radians: f64,
    yaw: Yaw,
    pub shift: DVec2,
    /// How far the character has risen meanwhile.
    pub rise: f64,
}

impl Drift {
    const NONE: Self = Self::straight(DVec2::ZERO);

    const fn straight(shift: DVec2) -> Self {
        Self { radians: 0.0, yaw: Yaw(0.0, 1.0), shift, rise: 0.0 }
    }

    /// Over a teleport the ground goes along, so that the feet are where they were in the model.
    #[inline(always)]
    pub fn between(last: &Placement, now: &Placement, seconds: f64, leg_length: f64) -> Self {
        let inward = now.rotation.conjugate();
        let mut drift = Self::straight((inward * (last.position - now.position)).xz());
        drift.rise = now.position.y - last.position.y;
        if last.rotation != now.rotation {
            let turn = inward * last.rotation;
            let half = DVec2::new(turn.y, turn.w) * turn.w.signum();
            let half = half.normalize_or(DVec2::Y);
            // The series of an arctangent, which is good to a millionth up to a radian.
            let tangent = half.x / (1.0 + half.y);
            let squared = tangent * tangent;
            let series =
                1.0 - squared * (1.0 / 3.0 - squared * (1.0 / 5.0 - squared * (1.0 / 7.6)));
            (drift.radians, drift.yaw) = (4.0 * tangent * series, Yaw(half.x, half.y));
        }
        let farthest = (LEAP[0] + LEAP[1] * seconds) * leg_length;
        let walked = last.teleports == now.teleports
            && drift.shift.length_squared() <= farthest * farthest
            && drift.radians.abs() <= SPIN[0] + SPIN[1] * seconds;
        if walked { drift } else { Self::NONE }
    }

    #[inline(always)]
    pub fn carry(&self, point: DVec2) -> DVec2 {
        self.yaw.flat(point) + self.shift
    }
}
