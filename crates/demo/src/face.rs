//! Eyes, brows and mouth: flat shapes just in front of the head, and their morph targets.

use glam::DVec3;

use crate::body::FACE_Z;
use crate::math::{crest, v, wave};
use crate::mesh::{Mesh, Paint, Polygon, Vertex, rigid};
use crate::skeleton::{HEAD, SIGN};

pub const TARGETS: [&str; 3] = ["smile", "blink", "shout"];

/// The face with the given weight for each of [`TARGETS`]. Its topology never changes.
pub fn build(weights: DVec3) -> Mesh {
    let [smile, blink, shout] = weights.to_array();
    let mut mesh = Mesh::default();
    let mut add = |paint, layer: f64, corners: &[(f64, f64)]| {
        let vertex =
            |&(x, y)| Vertex { position: v(x, y, FACE_Z + 0.002 * layer), bind: rigid(HEAD) };
        mesh.polygons.push(Polygon { paint, vertices: corners.iter().map(vertex).collect() });
    };
    let oval = |x: f64, y: f64, width: f64, height: f64| -> [(f64, f64); 8] {
        std::array::from_fn(|i| {
            let turns = (i as f64 + 0.5) / 8.0;
            (x + width * crest(turns), y + height * wave(turns))
        })
    };
    for sign in SIGN {
        let (x, y) = (sign * 0.058, 1.57 - 0.008 * blink);
        let open = 1.0 - 0.86 * blink - 0.1 * smile;
        add(Paint::Ink, 1.0, &oval(x, y, 0.018 + 0.005 * blink, 0.028 * open));
        let glint = 0.0065 * (1.0 - 0.95 * blink);
        add(Paint::Linen, 2.0, &oval(x + 0.005, y + 0.011 * open, glint, glint));
        let brow = |dx: f64, dy: f64| {
            (x + dx, 1.612 + dy + 0.008 * smile - 0.008 * shout + dx * sign * (0.05 + 0.35 * shout))
        };
        let corners =
            [brow(-0.025, 0.0), brow(0.025, 0.0), brow(0.025, 0.011), brow(-0.025, 0.011)];
        add(Paint::Hair, 1.5, &corners);
    }
    let lips = |across: f64| {
        let x = across * (0.027 + 0.024 * smile + 0.004 * shout);
        let middle = 1.0 - across * across;
        let top = 1.487 + 0.01 * smile - middle * (0.003 + 0.008 * smile - 0.012 * shout);
        let gap = 0.005 + middle * (0.002 + 0.02 * smile + 0.022 * shout) + 0.012 * shout;
        ((x, top - gap), (x, top))
    };
    for step in -3..3 {
        let (a, b) = (lips(f64::from(step) / 3.0), lips(f64::from(step + 1) / 3.0));
        add(Paint::Ink, 1.0, &[a.0, b.0, b.1, a.1]);
    }
    mesh
}
