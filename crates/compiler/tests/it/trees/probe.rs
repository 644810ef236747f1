//! A tiny rig whose joints spell out clip times and weights, and a silent sound.

use gambol_compiler::source::MemoryFiles;
use serde_json::{Value, json};

/// Definitions that every test may use.
const PRELUDE: &str = r#"(define-rig "probe.gltf" :root "root") (define-mask "upper" ("high" 1))
    (define-param u :float 0) (define-param v :float 0) (define-param n :int 0)
    (define-param on :bool #f) (define-param weapon :enum (none sword bow))"#;

const ROOT: u8 = 0;
const LOW: u8 = 1;
const HIGH: u8 = 2;

/// The files for `source`, whose root is `main.scm`.
pub fn files(source: &str) -> MemoryFiles {
    let mut rig = Gltf::default();
    // In these, `low` is at x = the clip's time and y = its length.
    rig.clip("one", &[LOW], &[(0.0, [0.0, 1.0, 0.0]), (1.0, [1.0, 1.0, 0.0])]);
    rig.clip("two", &[LOW], &[(0.0, [0.0, 2.0, 0.0]), (2.0, [2.0, 2.0, 0.0])]);
    rig.clip("forward", &[ROOT], &[(0.0, [0.0; 3]), (1.0, [0.0, 0.0, 2.0])]);
    rig.clip("sideways", &[ROOT], &[(0.0, [0.0; 3]), (1.0, [1.0, 0.0, 0.0])]);
    for x in 0..5u8 {
        rig.clip(&format!("x{x}"), &[LOW, HIGH], &[(0.0, [f32::from(x), 0.0, 0.0])]);
    }
    MemoryFiles::new()
        .with("main.scm", format!(r#"{PRELUDE} (include "hero.scm")"#))
        .with("hero.scm", source)
        .with("probe.gltf", rig.json().to_string())
        .with("probe.bin", rig.bytes)
        .with("half.wav", half_a_second())
}

#[derive(Default)]
struct Gltf {
    bytes: Vec<u8>,
    accessors: Vec<Value>,
    animations: Vec<Value>,
}

impl Gltf {
    fn accessor(&mut self, kind: &str, count: usize, numbers: impl Iterator<Item = f32>) -> usize {
        self.accessors.push(json!({
            "bufferView": 0, "byteOffset": self.bytes.len(), "componentType": 5126,
            "count": count, "type": kind,
        }));
        self.bytes.extend(numbers.flat_map(f32::to_le_bytes));
        self.accessors.len() - 1
    }

    fn clip(&mut self, name: &str, joints: &[u8], keys: &[(f32, [f32; 3])]) {
        let input = self.accessor("SCALAR", keys.len(), keys.iter().map(|key| key.0));
        let output = self.accessor("VEC3", keys.len(), keys.iter().flat_map(|key| key.1));
        let channel = |node| json!({"sampler": 0, "target": {"node": node, "path": "translation"}});
        self.animations.push(json!({
            "name": name,
            "channels": joints.iter().map(channel).collect::<Value>(),
            "samplers": [{"input": input, "output": output}],
        }));
    }

    fn json(&self) -> Value {
        json!({
            "asset": {"version": "2.0"},
            "nodes": [{"name": "root", "children": [LOW, HIGH]}, {"name": "low"}, {"name": "high"}],
            "animations": self.animations,
            "accessors": self.accessors,
            "bufferViews": [{"buffer": 0, "byteLength": self.bytes.len()}],
            "buffers": [{"uri": "probe.bin", "byteLength": self.bytes.len()}],
        })
    }
}

fn half_a_second() -> Vec<u8> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 2, sample_rate: 100, bits_per_sample: 16, sample_format };
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    (0..100).for_each(|_| writer.write_sample(0i16).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
}
