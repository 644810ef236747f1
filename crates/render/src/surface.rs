//! Posed triangles, ready to draw; and those that stand for bones and markers.

use glam::{Affine3A, Vec2, Vec3};

use crate::texture::Texture;

#[derive(Clone, Copy)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    pub color: Vec3,
}

#[derive(Default)]
pub struct Surface<'a> {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
    pub texture: Option<&'a Texture>,
}

impl Surface<'_> {
    pub fn points(&self) -> impl Iterator<Item = Vec3> {
        self.vertices.iter().map(|vertex| vertex.position)
    }

    pub fn corners(&self) -> impl Iterator<Item = [&Vertex; 3]> {
        self.triangles.iter().map(|triangle| triangle.map(|index| &self.vertices[index as usize]))
    }

    /// Adds a regular octahedron.
    pub fn add_gem(&mut self, centre: Vec3, radius: f32, color: Vec3) {
        let place = Affine3A::from_translation(centre) * Affine3A::from_scale(Vec3::splat(radius));
        self.add_octahedron(place, [-1.0, 1.0], color);
    }

    /// Adds a bone that is widest near `from` and points at `to`.
    pub fn add_bone(&mut self, from: Vec3, to: Vec3, widest: f32, color: Vec3) {
        let Some(direction) = (to - from).try_normalize() else { return };
        let radius = (from.distance(to) * 0.14).min(widest);
        let (x, y) = direction.any_orthonormal_pair();
        let axes = [x * radius, y * radius, to - from, from.lerp(to, 0.2)];
        let place = Affine3A::from_cols_array_2d(&axes.map(Vec3::into));
        self.add_octahedron(place, [-0.2, 0.8], color);
    }

    fn add_octahedron(&mut self, place: Affine3A, tips: [f32; 2], color: Vec3) {
        let waist = [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y, Vec3::X];
        for tip in tips {
            for edge in waist.windows(2) {
                let corners = [edge[0], edge[1], Vec3::Z * tip].map(|p| place.transform_point3(p));
                let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]) * tip;
                let first = self.vertices.len() as u32;
                let vertex = |position| Vertex { position, normal, uv: Vec2::ZERO, color };
                self.vertices.extend(corners.map(vertex));
                self.triangles.push([first, first + 1, first + 2]);
            }
        }
    }
}
