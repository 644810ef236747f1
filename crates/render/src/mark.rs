//! Ribbons that lie on the ground: footprints, paths, and ground that is not level.

use glam::{Affine3A, Vec2, Vec3};

use crate::color;
use crate::surface::{Surface, Vertex};

/// What is further from the stage's origin than this has faded into the distance.
const REACH: f32 = 2.2;

/// A ribbon along a path in the world. A narrow one lies on top of a wide one.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    points: Vec<Vec3>,
    width: f32,
    color: [u8; 3],
}

impl Mark {
    /// The width is in the rig's units, and the colour is sRGB.
    pub fn new(points: impl Into<Vec<Vec3>>, width: f32, color: [u8; 3]) -> Self {
        Self { points: points.into(), width, color }
    }

    /// `place` leads from the world to the stage, and scales evenly.
    pub(crate) fn add_to(&self, surface: &mut Surface, place: Affine3A) {
        let half = 0.5 * self.width * place.matrix3.x_axis.length();
        let (color, lift) = (color::linear(self.color), Vec3::Y * 0.004 / (1.0 + 40.0 * half));
        let mut side = None;
        for pair in self.points.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|it| place.transform_point3(it) + lift);
            // A riser has no direction of its own.
            let across = Vec3::Y.cross(to - from);
            side = Some(across).filter(|it| it.length() > 1e-5).map(Vec3::normalize).or(side);
            let Some(side) = side.filter(|_| from.length() < REACH && to.length() < 2.0 * REACH)
            else {
                continue;
            };
            let (normal, first) = ((to - from).cross(side), surface.vertices.len() as u32);
            let corners =
                [from - side * half, from + side * half, to + side * half, to - side * half];
            surface.vertices.extend(corners.map(|position| Vertex {
                position,
                normal,
                uv: Vec2::ZERO,
                color,
            }));
            surface
                .triangles
                .extend([[first, first + 1, first + 2], [first, first + 2, first + 3]]);
        }
    }
}
