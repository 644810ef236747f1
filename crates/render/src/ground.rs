//! The backdrop: a ruled floor that fades into the distance, with a soft shadow on it.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::camera::Camera;
use crate::surface::Surface;
use crate::{color, raster};

const SKY: [u8; 3] = [238, 241, 245];
const FLOOR: [u8; 3] = [219, 224, 231];
const SHADOW_SIDE: usize = 160;
const BLUR: usize = 2;

/// The floor of one frame, in stage space, where it lies at height 0 and the character is 1 across.
pub struct Ground {
    /// The grid's spacing, and one of its crossings.
    cell: f32,
    crossing: Vec2,
    shadow: Vec<f32>,
    shadow_corner: Vec2,
    shadow_texel: f32,
}

impl Ground {
    pub fn new(cell: f32, crossing: Vec2, casters: &[Surface], light: Vec3) -> Self {
        let cast = |point: Vec3| (point - light * (point.y.max(0.0) / light.y)).xz();
        let (low, high) = (casters.iter().flat_map(Surface::points).map(cast))
            .fold((Vec2::MAX, Vec2::MIN), |(low, high), p| (low.min(p), high.max(p)));
        // Texels keep their size and place while they can, so that the shadow's edge does not crawl.
        let shadow_texel = ((high - low).max_element() / (SHADOW_SIDE - 8 * BLUR) as f32).max(0.01);
        let shadow_corner = ((low / shadow_texel).floor() - (3 * BLUR) as f32) * shadow_texel;
        let mut shadow = vec![0.0; SHADOW_SIDE * SHADOW_SIDE];
        for corners in casters.iter().flat_map(Surface::corners) {
            let texels = corners.map(|v| (cast(v.position) - shadow_corner) / shadow_texel);
            let height = corners[0].position.y.max(0.0);
            let darkness = 1.0 / (1.0 + height);
            raster::cover(texels, [SHADOW_SIDE; 2], |at, _| shadow[at] = darkness.max(shadow[at]));
        }
        for stride in [1, SHADOW_SIDE, 1, SHADOW_SIDE] {
            shadow = blur(&shadow, stride);
        }
        Self { cell, crossing, shadow, shadow_corner, shadow_texel }
    }

    /// The colour that a pixel sees where nothing stands in front.
    pub fn color(&self, camera: &Camera, pixel: Vec2) -> Vec3 {
        let hit = |pixel| {
            let ray = camera.ray(pixel);
            (ray.y < -1e-4).then(|| (camera.eye - ray * (camera.eye.y / ray.y)).xz())
        };
        let (Some(point), Some(right), Some(below)) =
            (hit(pixel), hit(pixel + Vec2::X), hit(pixel + Vec2::Y))
        else {
            return color::linear(SKY);
        };
        let footprint = (right - point).abs() + (below - point).abs();
        let cells = (point - self.crossing) / self.cell;
        let pixels_away = (cells - cells.round()).abs() * self.cell / footprint;
        let line = (1.0 - pixels_away.min_element()).max(0.0);
        let floor = color::linear(FLOOR) * (1.0 - 0.3 * line) * (1.0 - 0.5 * self.shade(point));
        let far = ((point.length() - 0.7) / 1.8).clamp(0.0, 1.0);
        floor.lerp(color::linear(SKY), far * far * (3.0 - 2.0 * far))
    }

    fn shade(&self, point: Vec2) -> f32 {
        let place = (point - self.shadow_corner) / self.shadow_texel - 0.5;
        if !(place.cmpge(Vec2::ZERO) & place.cmplt(Vec2::splat(SHADOW_SIDE as f32 - 1.0))).all() {
            return 0.0;
        }
        let (at, share) = (place.y as usize * SHADOW_SIDE + place.x as usize, place.fract());
        let row = |at: usize| self.shadow[at] * (1.0 - share.x) + self.shadow[at + 1] * share.x;
        row(at) * (1.0 - share.y) + row(at + SHADOW_SIDE) * share.y
    }
}

/// A box blur along one axis. The map's clear margin makes wrapping between rows harmless.
fn blur(map: &[f32], stride: usize) -> Vec<f32> {
    let mean = |at: usize| {
        let taps = (0..=2 * BLUR).map(|tap| (at + tap * stride).wrapping_sub(BLUR * stride));
        taps.filter_map(|tap| map.get(tap)).sum::<f32>() / (2 * BLUR + 1) as f32
    };
    (0..map.len()).map(mean).collect()
}
