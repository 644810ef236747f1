//! Writes the graphs that `docs/limits.md` measures into a folder: each kind at two sizes, tenfold
//! apart, and one at and one past each limit.

use std::io;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

const CLIP: &str = "(define-clip \"c\" :duration 1 :loop #t)\n";
const ANY_TO_ANY: &str = "(define-transitions (trans :from \"*\" :to \"*\"))\n";

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|n| line(n) + "\n").collect()
}

/// A ring of states.
fn states(count: usize) -> String {
    let state = |n| {
        let onwards = format!("(transition \"next\" \"s{}\")", (n + 1) % count);
        format!("(define-state simple :name \"s{n}\" :clip \"c\" :transitions ({onwards}))")
    };
    CLIP.to_owned() + &lines(count, state)
}

/// That ring, with some rules for each state.
fn rules(count: usize, rule: impl Fn(usize) -> String) -> String {
    format!("{}(define-transitions {})", states(count), lines(count, rule))
}

/// So many clips without a rig, all in use.
fn clips(count: usize) -> String {
    let state = |n: usize| {
        let items = lines(256.min(count - 256 * n), |nth| format!("\"c{}\"", 256 * n + nth));
        format!("(define-state complex :name \"s{n}\" :tree (seq {items}))")
    };
    lines(count, |n| format!("(define-clip \"c{n}\" :duration 1)"))
        + &lines(count.div_ceil(256), state)
}

fn nested(head: &str, levels: usize) -> String {
    let tree = format!("{}\"c\"{}", head.repeat(levels), ")".repeat(levels));
    format!("{CLIP}(define-state complex :name \"s\" :tree {tree})")
}

/// Writes a rig in which every joint swings in every clip, and a graph that plays those.
fn rig(folder: &Path, name: &str, [joints, clips, keys]: [usize; 3]) -> io::Result<()> {
    let mut numbers: Vec<f32> = (0..keys).map(|key| key as f32 / 30.0).collect();
    let accessor = |start: usize, kind| json!({"bufferView": 0, "byteOffset": 4 * start, "componentType": 5126, "count": keys, "type": kind});
    let (mut accessors, mut animations) = (vec![accessor(0, "SCALAR")], Vec::new());
    for clip in 0..clips {
        accessors.push(accessor(numbers.len(), "VEC4"));
        let angles = (0..keys).map(|key| 0.2 * (0.2 * key as f32 + clip as f32).sin());
        numbers.extend(angles.flat_map(|angle| [0.0, 0.0, angle.sin(), angle.cos()]));
        let channel = |node| json!({"sampler": 0, "target": {"node": node, "path": "rotation"}});
        animations.push(json!({
            "name": format!("c{clip}"),
            "samplers": [{"input": 0, "output": clip + 1}],
            "channels": (0..joints).map(channel).collect::<Value>(),
        }));
    }
    let node = |n: usize| {
        let children: Vec<_> = (4 * n + 1..joints.min(4 * n + 5)).collect();
        json!({"translation": [0.1, 0.1, 0], "children": children})
    };
    let gltf = json!({
        "asset": {"version": "2.0"},
        "nodes": (0..joints).map(node).collect::<Value>(),
        "animations": animations,
        "accessors": accessors,
        "bufferViews": [{"buffer": 0, "byteLength": 4 * numbers.len()}],
        "buffers": [{"uri": format!("{name}.bin"), "byteLength": 4 * numbers.len()}],
    });
    let bytes: Vec<_> = numbers.into_iter().flat_map(f32::to_le_bytes).collect();
    let state = |n| format!("(define-state simple :name \"s{n}\" :clip \"c{n}\")");
    let graph = format!("(define-rig \"{name}.gltf\")\n{}{ANY_TO_ANY}", lines(clips, state));
    std::fs::write(folder.join(format!("{name}.bin")), bytes)?;
    std::fs::write(folder.join(format!("{name}.gltf")), gltf.to_string())?;
    std::fs::write(folder.join(format!("{name}.scm")), graph)
}

fn main() -> io::Result<()> {
    let folder = std::env::args_os().nth(1).map(PathBuf::from);
    let folder = folder.ok_or_else(|| io::Error::other("name a folder to write to"))?;
    std::fs::create_dir_all(&folder)?;
    let write = |name: &str, text: String| std::fs::write(folder.join(format!("{name}.scm")), text);

    for size in [1_000, 10_000] {
        let own = |n| format!("(trans :from \"s{n}\" :to \"s0\" :duration {n}f)");
        write(&format!("states-{size}"), states(size) + ANY_TO_ANY)?;
        write(&format!("rules-{size}"), rules(size, own))?;
        let same = |n| format!("(trans :from \"*\" :to \"*\" :duration {n}f)");
        write(&format!("same-rules-{size}"), rules(size, same))?;
        let scenario =
            |n| format!("(define-scenario \"t{n}\" (goto \"s{n}\") (expect-state \"s{n}\"))");
        write(&format!("scenarios-{size}"), states(size) + ANY_TO_ANY + &lines(size, scenario))?;
        rig(&folder, &format!("clips-{}", size / 10), [20, size / 10, 30])?;
        rig(&folder, &format!("joints-{}", size / 10), [size / 10, 1, 30])?;
        rig(&folder, &format!("keys-{size}"), [20, 1, size])?;
    }

    for (edge, more) in [("at", 0), ("past", 1)] {
        let write = |name, text| write(&format!("{edge}-{name}"), text);
        write("states", states(65_535 + more))?;
        write("clips", clips(65_535 + more))?;
        rig(&folder, &format!("{edge}-joints"), [65_535 + more, 1, 2])?;
        let layer =
            |n| format!("(define-layer \"l{n}\" (define-state simple :name \"s\" :clip \"c\"))");
        write("layers", states(1) + &lines(255 + more, layer))?;
        write("depth", nested("(show ", 256 + more))?;
        write("text", states(1) + ";" + &"-".repeat((64 << 20) + more - states(1).len() - 1))?;
        // Each state is 16 forms.
        let exits = lines(14, |n| format!("(transition \"r{n}\" \"s{n}\" )"));
        let state =
            |n| format!("(define-state simple :name \"s{n}\" :clip \"c\" :transitions ({exits}))");
        write("forms", CLIP.to_owned() + &lines(62_499 + more, state))?;
    }
    write("past-macros", "(define-macro (two x) (lerp x x))".to_owned() + &nested("(two ", 60))?;
    let crossing = |n| {
        format!(
            "(trans :from \"s{n}\" :to \"*\" :duration {n}f) (trans :from \"*\" :to \"s{n}\" :type frozen)"
        )
    };
    write("at-crossing-rules", rules(500, crossing))?;
    write("past-crossing-rules", rules(10_000, crossing))
}
