//! A tiny rig whose joint positions can be read as clip times and weights.
//!
//! `root` carries `a`, `b` and the chain `arm`, `forearm`, `hand`. The chain starts at (0 1 0) and
//! has two bones of length 1 along x; the others rest at the origin.
//!
//! | Clip | Seconds | Does |
//! |---|---|---|
//! | `slide` | 1 | `a` is at (time 0 0). |
//! | `rise` | 2 | `a` is at (0 time 0). |
//! | `at-0` to `at-3` | 0 | `a` and `b` are at (n 0 0). |
//! | `bend` | 1 | `forearm` turns a quarter about z. |
//! | `travel` | 1 | `root` moves by (0 0 3). |

use serde_json::{Value, json};

/// The definition that puts a graph on the rig.
pub const RIG: &str = r#"(define-rig "probe.gltf" :root "root")"#;

const ROOT: usize = 0;
const A: usize = 1;
const B: usize = 2;
const FOREARM: usize = 4;

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    accessors: Vec<Value>,
    animations: Vec<Value>,
}

impl Writer {
    fn accessor(&mut self, numbers: &[f32], width: usize) -> usize {
        let kind = if width == 1 { "SCALAR".to_owned() } else { format!("VEC{width}") };
        let mut accessor = json!({
            "bufferView": 0, "byteOffset": self.bytes.len(), "componentType": 5126,
            "count": numbers.len() / width, "type": kind,
        });
        if width == 1 {
            (accessor["min"], accessor["max"]) = (json!([numbers[0]]), json!([numbers.last()]));
        }
        self.accessors.push(accessor);
        self.bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        self.accessors.len() - 1
    }

    /// Keys of three numbers are translations, and keys of four rotations.
    fn clip<const N: usize>(
        &mut self,
        name: &str,
        nodes: &[usize],
        times: &[f32],
        keys: &[[f32; N]],
    ) {
        let sampler = json!({ "input": self.accessor(times, 1), "output": self.accessor(keys.as_flattened(), N) });
        let path = if N == 3 { "translation" } else { "rotation" };
        let channels = nodes
            .iter()
            .map(|node| json!({ "sampler": 0, "target": { "node": node, "path": path } }));
        self.animations.push(
            json!({ "name": name, "samplers": [sampler], "channels": channels.collect::<Value>() }),
        );
    }
}

/// The rig's two files, with their names.
pub fn files() -> [(&'static str, Vec<u8>); 2] {
    let (mut writer, half) = (Writer::default(), std::f32::consts::FRAC_1_SQRT_2);
    writer.clip("slide", &[A], &[0.0, 1.0], &[[0.0; 3], [1.0, 0.0, 0.0]]);
    writer.clip("rise", &[A], &[0.0, 2.0], &[[0.0; 3], [0.0, 2.0, 0.0]]);
    for n in 0..4u8 {
        writer.clip(&format!("at-{n}"), &[A, B], &[0.0], &[[n.into(), 0.0, 0.0]]);
    }
    writer.clip("bend", &[FOREARM], &[0.0, 1.0], &[[0.0, 0.0, 0.0, 1.0], [0.0, 0.0, half, half]]);
    writer.clip("travel", &[ROOT], &[0.0, 1.0], &[[0.0; 3], [0.0, 0.0, 3.0]]);
    let gltf = json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [ROOT] }],
        "nodes": [
            { "name": "root", "children": [A, B, 3] },
            { "name": "a" },
            { "name": "b" },
            { "name": "arm", "translation": [0, 1, 0], "children": [FOREARM] },
            { "name": "forearm", "translation": [1, 0, 0], "children": [5] },
            { "name": "hand", "translation": [1, 0, 0] },
        ],
        "skins": [{ "joints": [0, 1, 2, 3, 4, 5] }],
        "animations": writer.animations,
        "accessors": writer.accessors,
        "bufferViews": [{ "buffer": 0, "byteLength": writer.bytes.len() }],
        "buffers": [{ "uri": "probe.bin", "byteLength": writer.bytes.len() }],
    });
    [("probe.gltf", gltf.to_string().into_bytes()), ("probe.bin", writer.bytes)]
}
