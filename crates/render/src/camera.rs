//! A perspective camera that frames whatever it is shown.

use glam::{Mat3, Vec2, Vec3};

use crate::View;

/// The camera's distance, in radii of what it frames: a long lens, and nothing to clip.
const DISTANCE: f32 = 4.5;
const FILL: f32 = 0.88;

#[derive(Clone, Copy)]
pub struct Camera {
    /// Columns: right, up, and back towards the eye.
    pub axes: Mat3,
    pub eye: Vec3,
    /// Pixels for each unit of slope.
    zoom: f32,
    /// The pixel that lies straight ahead.
    centre: Vec2,
}

impl Camera {
    /// Looks at a sphere from outside it. Until [`Camera::fit`], a pixel is a unit of slope.
    pub fn facing(view: View, centre: Vec3, radius: f32) -> Self {
        let (sin_round, cos_round) = libm::sincosf(view.azimuth.to_radians());
        let (sin_up, cos_up) = libm::sincosf(view.elevation.to_radians());
        let back = Vec3::new(sin_round * cos_up, sin_up, cos_round * cos_up);
        let right = Vec3::new(cos_round, 0.0, -sin_round);
        let axes = Mat3::from_cols(right, back.cross(right), back);
        Self { axes, eye: centre + back * radius * DISTANCE, zoom: 1.0, centre: Vec2::ZERO }
    }

    /// Zooms and shifts so that what lay between `low` and `high` fills a picture of `size`.
    pub fn fit(self, low: Vec2, high: Vec2, size: Vec2) -> Self {
        let zoom = (size * FILL / (high - low).max(Vec2::splat(1e-3))).min_element();
        Self { zoom, centre: size * 0.5 - (low + high) * 0.5 * zoom, ..self }
    }

    /// The pixel of a point, and in Z the reciprocal of its depth, which is negative behind the eye.
    pub fn project(&self, point: Vec3) -> Vec3 {
        let local = self.axes.transpose() * (point - self.eye);
        let nearness = -1.0 / local.z;
        (self.centre + Vec2::new(local.x, -local.y) * nearness * self.zoom).extend(nearness)
    }

    /// The direction in which a pixel looks.
    pub fn ray(&self, pixel: Vec2) -> Vec3 {
        let slope = (pixel - self.centre) / self.zoom;
        self.axes * Vec3::new(slope.x, -slope.y, -1.0)
    }

    /// The direction towards the main light: high, and over the camera's left shoulder.
    pub fn light(&self) -> Vec3 {
        let right = self.axes.x_axis;
        (Vec3::Y * 1.5 - right * 0.55 + right.cross(Vec3::Y) * 0.75).normalize()
    }
}
