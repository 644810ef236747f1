//! Flat-shaded, skinned polygons, and the lofting that makes them.

use glam::{DVec2, DVec3, dvec2};

use crate::skeleton::{Pose, rest};

#[derive(Clone, Copy, PartialEq)]
pub enum Paint {
    Skin,
    Hair,
    Tunic,
    Linen,
    Trousers,
    Leather,
    Scarf,
    Steel,
    Brass,
    Ink,
}

/// Each material with its name and sRGB colour, in the order of [`Paint`].
pub const PAINTS: [(Paint, &str, [u8; 3]); 10] = [
    (Paint::Skin, "skin", [240, 190, 152]),
    (Paint::Hair, "hair", [92, 52, 36]),
    (Paint::Tunic, "tunic", [38, 128, 150]),
    (Paint::Linen, "linen", [236, 226, 202]),
    (Paint::Trousers, "trousers", [62, 68, 96]),
    (Paint::Leather, "leather", [128, 80, 48]),
    (Paint::Scarf, "scarf", [222, 66, 52]),
    (Paint::Steel, "steel", [168, 181, 198]),
    (Paint::Brass, "brass", [236, 182, 66]),
    (Paint::Ink, "ink", [44, 30, 34]),
];

/// Two joints, and the second one's share.
#[derive(Clone, Copy)]
pub struct Bind(pub usize, pub usize, pub f64);

pub fn rigid(joint: usize) -> Bind {
    Bind(joint, joint, 0.0)
}

#[derive(Clone, Copy)]
pub struct Vertex {
    pub position: DVec3,
    pub bind: Bind,
}

/// A convex polygon, anticlockwise from outside.
pub struct Polygon {
    pub paint: Paint,
    pub vertices: Vec<Vertex>,
}

impl Polygon {
    pub fn normal(&self) -> DVec3 {
        let corners = self.vertices.iter().map(|vertex| vertex.position);
        let edges = corners.clone().zip(corners.cycle().skip(1));
        edges.map(|(a, b)| a.cross(b)).sum::<DVec3>().normalize_or(DVec3::Z)
    }
}

/// A cross-section of a loft: its centre, its two radii, and the paint from here to the next.
pub type Ring = (DVec3, [f64; 2], Bind, Paint);

/// The first quadrant of a cross-section's outline.
pub type Profile = &'static [DVec2];
pub const ROUND: Profile = &[dvec2(1.0, 0.42), dvec2(0.42, 1.0)];
pub const SOFT_BOX: Profile = &[dvec2(1.0, 0.4), dvec2(0.86, 0.8), dvec2(0.55, 1.0)];
pub const CHAMFERED: Profile = &[dvec2(1.0, 0.6), dvec2(0.7, 1.0)];
pub const BOX: Profile = &[dvec2(1.0, 1.0)];
pub const DIAMOND: Profile = &[dvec2(1.0, 0.0), dvec2(0.0, 1.0)];

#[derive(Default)]
pub struct Mesh {
    pub polygons: Vec<Polygon>,
}

impl Mesh {
    /// Adds a closed tube through `rings`, whose radii lie along `axes`.
    pub fn loft(&mut self, profile: Profile, axes: [DVec3; 2], rings: &[Ring]) {
        let mut outline = profile.to_vec();
        outline.extend(profile.iter().rev().map(|point| dvec2(-point.x, point.y)));
        outline.extend(outline.clone().into_iter().map(|point| -point));
        outline.dedup();
        if outline.first() == outline.last() {
            outline.pop();
        }
        let (first, last) = (&rings[0], &rings[rings.len() - 1]);
        if axes[0].cross(axes[1]).dot(last.0 - first.0) < 0.0 {
            outline.reverse();
        }
        let corners = |&(centre, [a, b], bind, _): &Ring| -> Vec<Vertex> {
            let place = |point: &DVec2| centre + axes[0] * point.x * a + axes[1] * point.y * b;
            outline.iter().map(|point| Vertex { position: place(point), bind }).collect()
        };
        self.add(first.3, corners(first).into_iter().rev().collect());
        for pair in rings.windows(2) {
            let (near, far) = (corners(&pair[0]), corners(&pair[1]));
            for i in 0..outline.len() {
                let j = (i + 1) % outline.len();
                self.add(pair[0].3, vec![near[i], near[j], far[j], far[i]]);
            }
        }
        self.add(last.3, corners(last));
    }

    /// Adds a polygon, less the corners that a ring of no radius has merged.
    fn add(&mut self, paint: Paint, mut vertices: Vec<Vertex>) {
        vertices.dedup_by_key(|vertex| vertex.position);
        if vertices[0].position == vertices[vertices.len() - 1].position {
            vertices.pop();
        }
        if vertices.len() >= 3 {
            self.polygons.push(Polygon { paint, vertices });
        }
    }

    /// The height of the lowest posed vertex among those whose first joint `counts`.
    pub fn lowest_point(&self, pose: &Pose, counts: impl Fn(usize) -> bool) -> f64 {
        let model = pose.model();
        let height = |&Vertex { position, bind: Bind(a, b, share) }: &Vertex| {
            let by = |joint: usize| (model[joint].0 + model[joint].1 * (position - rest(joint))).y;
            by(a) * (1.0 - share) + by(b) * share
        };
        let vertices = self.polygons.iter().flat_map(|polygon| &polygon.vertices);
        vertices.filter(|vertex| counts(vertex.bind.0)).map(height).fold(f64::INFINITY, f64::min)
    }
}
