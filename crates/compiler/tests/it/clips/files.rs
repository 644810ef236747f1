//! Small rig files, whose joints spell out clip times.

use gambol_compiler::source::MemoryFiles;
use serde_json::{Value, json};

/// A joint, what of it is animated, and its keys.
pub type Channel = (&'static str, &'static str, Vec<(f32, Vec<f32>)>);

/// Each joint's name, parent and place.
const JOINTS: [(&str, usize, [f32; 3]); 10] = [
    ("root", usize::MAX, [0.0, 0.0, 0.0]),
    ("hips", 0, [0.0, 1.0, 0.0]),
    ("thigh.l", 1, [0.1, 0.0, 0.0]),
    ("shin.l", 2, [0.0, -0.5, 0.05]),
    ("foot.l", 3, [0.0, -0.5, -0.05]),
    ("thigh.r", 1, [-0.1, 0.0, 0.0]),
    ("shin.r", 5, [0.0, -0.5, 0.05]),
    ("foot.r", 6, [0.0, -0.5, -0.05]),
    ("tail", 1, [0.0, 0.0, -0.2]),
    ("tête", 1, [0.0, 0.7, 0.0]),
];

/// Adds `NAME.gltf` and `NAME.bin`. The head has the morph targets "smile" and "blink".
pub fn add_gltf(files: &mut MemoryFiles, name: &str, clips: &[(&str, Vec<Channel>)]) {
    let (mut data, mut views, mut accessors) = (Vec::new(), Vec::new(), Vec::new());
    let mut accessor = |numbers: Vec<f32>, width: usize| {
        let kind = ["SCALAR", "VEC2", "VEC3", "VEC4"][width - 1];
        let (view, count) = (views.len(), numbers.len() / width);
        views.push(json!({"buffer": 0, "byteOffset": data.len(), "byteLength": 4 * numbers.len()}));
        data.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        accessors
            .push(json!({"bufferView": view, "componentType": 5126, "count": count, "type": kind}));
        view
    };
    let animations = clips.iter().map(|(name, channels)| {
        let each = channels.iter().enumerate().map(|(sampler, (joint, path, keys))| {
            let node = JOINTS.iter().position(|known| known.0 == *joint);
            let width = if *path == "weights" { 1 } else { keys[0].1.len() };
            let input = accessor(keys.iter().map(|key| key.0).collect(), 1);
            let output = accessor(keys.iter().flat_map(|key| key.1.clone()).collect(), width);
            let channel = json!({"sampler": sampler, "target": {"node": node, "path": path}});
            (channel, json!({"input": input, "output": output}))
        });
        let (channels, samplers): (Vec<_>, Vec<_>) = each.unzip();
        json!({"name": name, "channels": channels, "samplers": samplers})
    });
    let animations: Vec<_> = animations.collect();
    let nodes = JOINTS.iter().enumerate().map(|(at, (name, _, place))| {
        let children: Vec<_> = (0..JOINTS.len()).filter(|&child| JOINTS[child].1 == at).collect();
        json!({"name": name, "translation": place, "children": children})
    });
    let mut nodes: Vec<Value> = nodes.collect();
    nodes[9]["mesh"] = json!(0);
    let stem = name.rsplit('/').next().unwrap();
    let gltf = json!({
        "asset": {"version": "2.0"}, "nodes": nodes, "animations": animations,
        "skins": [{"joints": (0..JOINTS.len()).collect::<Vec<_>>()}],
        "meshes": [{"primitives": [], "weights": [0.25, 0], "extras": {"targetNames": ["smile", "blink"]}}],
        "accessors": accessors, "bufferViews": views,
        "buffers": [{"uri": format!("{stem}.bin"), "byteLength": data.len()}],
    });
    files.insert(format!("{name}.gltf"), gltf.to_string());
    files.insert(format!("{name}.bin"), data);
}

/// Keys on every frame from the first to the last, at 24 a second. `value` gets the clip's time.
fn frames(first: u8, last: u8, value: impl Fn(f32) -> Vec<f32>) -> Vec<(f32, Vec<f32>)> {
    let key = |frame| (f32::from(frame) / 24.0, value(f32::from(frame - first) / 24.0));
    (first..=last).map(key).collect()
}

/// Two seconds, exported from frame 1, in which the tail is at x = `speed` × the time.
pub fn slide(speed: f32) -> Vec<Channel> {
    vec![("tail", "translation", frames(1, 49, |time| vec![speed * time, 0.0, -0.2]))]
}

/// One second in which the left foot comes down at 0.5 and the right one at 0.
fn walk() -> Vec<Channel> {
    let foot = |late: f32| {
        frames(0, 24, move |time| {
            let lift = 0.2 * (std::f32::consts::TAU * (time + late)).sin().max(0.0);
            vec![0.0, lift - 0.5, -0.05]
        })
    };
    vec![("foot.l", "translation", foot(0.0)), ("foot.r", "translation", foot(0.5))]
}

/// One second in which the root goes 2 along Z, rises 1 and turns 1 radian.
fn dash() -> Vec<Channel> {
    let turn = |time: f32| vec![0.0, (time / 2.0).sin(), 0.0, (time / 2.0).cos()];
    let path = frames(0, 24, |time| vec![0.0, time, 2.0 * time]);
    vec![("root", "translation", path), ("root", "rotation", frames(0, 24, turn))]
}

fn bvh(top: &str, below: &str) -> String {
    format!(
        "HIERARCHY\nROOT {top} {{ OFFSET 0 0 0 CHANNELS 3 Xposition Yposition Zposition\n\
         JOINT {below} {{ OFFSET 0 0 -20 CHANNELS 1 Yrotation End Site {{ OFFSET 0 0 -20 }} }} }}\n\
         MOTION\nFrames: 2\nFrame Time: 0.5\n0 100 0 0\n50 100 0 90\n"
    )
}

pub fn all() -> MemoryFiles {
    let mut files = MemoryFiles::new();
    let smile = vec![("tête", "weights", frames(0, 24, |time| vec![time, 0.0]))];
    let pose = vec![("tail", "translation", vec![(0.0, vec![3.0, 0.0, -0.2])])];
    let broken = vec![("tail", "translation", vec![(0.0, vec![f32::NAN, 0.0, 0.0])])];
    let clips = [
        ("slide", slide(1.0)),
        ("walk", walk()),
        ("dash", dash()),
        ("smile", smile),
        ("pose", pose),
        ("broken", broken),
    ];
    add_gltf(&mut files, "rig", &clips);
    add_gltf(&mut files, "moves/b", &[("shared", slide(3.0)), ("only-b", slide(3.0))]);
    add_gltf(&mut files, "moves/a", &[("shared", slide(2.0)), ("only-a", slide(2.0))]);
    add_gltf(&mut files, "still", &[]);
    files
        .with("wag.bvh", bvh("hips", "tail"))
        .with("wing.bvh", bvh("hips", "wing"))
        .with("alien.bvh", bvh("pod", "stalk"))
}
