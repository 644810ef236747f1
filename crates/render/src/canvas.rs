//! A supersampled colour and depth buffer, and the lighting of what is drawn into it.

use glam::{Vec2, Vec3};

use crate::camera::Camera;
use crate::ground::Ground;
use crate::image::Image;
use crate::surface::Surface;
use crate::{color, raster};

/// Samples along each side of a pixel.
const SAMPLES: usize = 3;
/// What is under the floor shows faintly, so that a foot which sinks is seen to.
const SUNKEN_OPACITY: f32 = 0.25;

#[derive(Clone, Copy, Default)]
struct Sample {
    color: Vec3,
    opacity: f32,
    /// The reciprocal of depth; 0 where nothing is drawn.
    nearness: f32,
}

pub struct Canvas {
    camera: Camera,
    size: [usize; 2],
    samples: Vec<Sample>,
}

impl Canvas {
    pub fn new(camera: Camera, width: usize, height: usize) -> Self {
        let size = [width * SAMPLES, height * SAMPLES];
        Self { camera, size, samples: vec![Sample::default(); size[0] * size[1]] }
    }

    /// Makes whatever is drawn next stand in front of what is there.
    pub fn forget_depth(&mut self) {
        self.samples.iter_mut().for_each(|sample| sample.nearness = 0.0);
    }

    pub fn draw(&mut self, surface: &Surface) {
        let (light, back) = (self.camera.light(), self.camera.axes.z_axis);
        for corners in surface.corners() {
            let projected = corners.map(|vertex| self.camera.project(vertex.position));
            let nearnesses = Vec3::from(projected.map(|point| point.z));
            if nearnesses.min_element() <= 0.0 {
                continue;
            }
            let [a, b, c] = corners;
            // Light the side that is seen, whichever way the triangle is wound.
            let face = (b.position - a.position).cross(c.position - a.position);
            let outward = face * face.dot(a.normal + b.normal + c.normal).signum();
            let side = outward.dot(self.camera.eye - a.position).signum();
            let places = projected.map(|point| point.truncate() * SAMPLES as f32);
            raster::cover(places, self.size, |at, weights| {
                let nearness = weights.dot(nearnesses);
                if nearness <= self.samples[at].nearness {
                    return;
                }
                let w = weights * nearnesses / nearness;
                let mut color = a.color * w.x + b.color * w.y + c.color * w.z;
                if let Some(texture) = surface.texture {
                    color *= texture.sample(a.uv * w.x + b.uv * w.y + c.uv * w.z);
                }
                let normal = (a.normal * w.x + b.normal * w.y + c.normal * w.z) * side;
                color *= lighting(normal.normalize_or(back), light, back);
                let height = a.position.y * w.x + b.position.y * w.y + c.position.y * w.z;
                let opacity = if height < -0.004 { SUNKEN_OPACITY } else { 1.0 };
                self.samples[at] = Sample { color, opacity, nearness };
            });
        }
    }

    /// Averages the samples over the ground.
    pub fn resolve(&self, ground: &Ground) -> Image {
        let (width, height) = (self.size[0] / SAMPLES, self.size[1] / SAMPLES);
        let pixel = |index: usize| {
            let (x, y) = (index % width, index / width);
            let (mut sum, mut covered) = (Vec3::ZERO, 0.0);
            for row in y * SAMPLES..(y + 1) * SAMPLES {
                for sample in &self.samples[row * self.size[0] + x * SAMPLES..][..SAMPLES] {
                    sum += sample.color.min(Vec3::ONE) * sample.opacity;
                    covered += sample.opacity;
                }
            }
            let count = (SAMPLES * SAMPLES) as f32;
            let behind = ground.color(&self.camera, Vec2::new(x as f32, y as f32) + 0.5);
            color::srgb((sum + behind * (count - covered)) / count)
        };
        Image { width, height, pixels: (0..width * height).map(pixel).collect() }
    }
}

/// A warm key light that wraps a little, a cool sky above a dim floor, and a fill from the camera.
fn lighting(normal: Vec3, light: Vec3, back: Vec3) -> Vec3 {
    let key = ((normal.dot(light) + 0.15) / 1.15).max(0.0);
    let ambient =
        Vec3::new(0.2, 0.18, 0.18).lerp(Vec3::new(0.32, 0.35, 0.41), normal.y * 0.5 + 0.5);
    Vec3::new(0.72, 0.69, 0.62) * key + ambient + 0.2 * normal.dot(back).max(0.0)
}
