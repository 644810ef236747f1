//! Finds the samples that a triangle covers.

use glam::{Vec2, Vec3};

/// Calls `visit` with the index and barycentric weights of each sample inside the triangle, of
/// either winding, in a `size[0]` × `size[1]` grid whose sample centres are at the halves.
///
/// Triangles that share an edge leave no gap: both compute the same products for it.
pub fn cover(corners: [Vec2; 3], size: [usize; 2], mut visit: impl FnMut(usize, Vec3)) {
    let [a, b, c] = corners;
    let area = (b - a).perp_dot(c - a);
    if !area.is_normal() {
        return;
    }
    let (low, high) = (a.min(b).min(c), a.max(b).max(c) + 0.5);
    let span = |axis: usize| low[axis] as usize..(high[axis] as usize).min(size[axis]);
    for y in span(1) {
        for x in span(0) {
            let point = Vec2::new(x as f32, y as f32) + 0.5;
            let (a, b, c) = (a - point, b - point, c - point);
            let sides = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)) * area.signum();
            if sides.min_element() >= 0.0 && sides.element_sum() > 0.0 {
                visit(y * size[0] + x, sides / sides.element_sum());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn a_fan_that_overhangs_the_grid_covers_every_sample() {
        let rim = [vec2(-3.3, -2.1), vec2(19.7, -4.0), vec2(21.1, 18.2), vec2(-5.0, 17.9)];
        let mut covered = [false; 256];
        for i in 0..4 {
            cover([vec2(7.5, 8.5), rim[i], rim[(i + 1) % 4]], [16, 16], |at, _| covered[at] = true);
        }
        assert_eq!(covered, [true; 256]);
    }
}
