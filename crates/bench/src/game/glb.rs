//! Writes skeletons and clips as glTF binaries, each clip in a file of its own as exporters do.

use gambol_runtime::pose::{Skeleton, Transform};
use serde_json::{Value, json};

pub(super) const FPS: f32 = 30.0;

/// A skeleton with this rest pose, and with a clip if `frames` has any.
pub(super) fn write(
    skeleton: &Skeleton,
    rest: &[Transform],
    name: &str,
    frames: &[Vec<Transform>],
) -> Vec<u8> {
    let below = |parent: Option<usize>| -> Vec<usize> {
        let parents = skeleton.parents().iter().map(|it| it.map(|joint| joint.index()));
        parents.enumerate().filter(|(_, it)| *it == parent).map(|(joint, _)| joint).collect()
    };
    let nodes = skeleton.names().iter().zip(rest).enumerate().map(|(joint, (name, rest))| {
        let (translation, rotation) = (rest.translation.to_array(), rest.rotation.to_array());
        let mut node = json!({"name": name, "translation": translation, "rotation": rotation});
        if !below(Some(joint)).is_empty() {
            node["children"] = json!(below(Some(joint)));
        }
        node
    });
    let mut file = json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": below(None)}],
        "nodes": nodes.collect::<Vec<_>>(),
        "skins": [{"joints": (0..rest.len()).collect::<Vec<_>>()}],
    });
    let mut keys = Vec::new();
    if !frames.is_empty() {
        animate(&mut file, &mut keys, name, frames);
    }
    let mut text = file.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let chunks = [(b"JSON", text), (b"BIN\0", keys)].into_iter().filter(|it| !it.1.is_empty());
    let body = chunks
        .flat_map(|(tag, bytes)| [(bytes.len() as u32).to_le_bytes().into(), tag.into(), bytes]);
    let body = body.collect::<Vec<Vec<u8>>>().concat();
    [&b"glTF"[..], &2u32.to_le_bytes(), &(12 + body.len() as u32).to_le_bytes(), &body].concat()
}

/// Keys the translation and the rotation of every joint on every frame.
fn animate(file: &mut Value, keys: &mut Vec<u8>, name: &str, frames: &[Vec<Transform>]) {
    let (mut accessors, mut samplers, mut channels) = (Vec::new(), Vec::new(), Vec::new());
    let mut add = |kind: &str, numbers: Vec<f32>| {
        let (offset, count) = (keys.len(), frames.len());
        accessors.push(json!({"bufferView": 0, "byteOffset": offset, "componentType": 5126, "count": count, "type": kind}));
        keys.extend(numbers.into_iter().flat_map(f32::to_le_bytes));
        accessors.len() - 1
    };
    let times = add("SCALAR", (0..frames.len()).map(|frame| frame as f32 / FPS).collect());
    for joint in 0..frames[0].len() {
        let own = || frames.iter().map(|frame| frame[joint]);
        let moves = add("VEC3", own().flat_map(|it| it.translation.to_array()).collect());
        let turns = add("VEC4", own().flat_map(|it| it.rotation.to_array()).collect());
        for (path, output) in [("translation", moves), ("rotation", turns)] {
            channels
                .push(json!({"sampler": samplers.len(), "target": {"node": joint, "path": path}}));
            samplers.push(json!({"input": times, "output": output}));
        }
    }
    accessors[times]["min"] = json!([0]);
    accessors[times]["max"] = json!([(frames.len() - 1) as f32 / FPS]);
    file["accessors"] = accessors.into();
    file["buffers"] = json!([{"byteLength": keys.len()}]);
    file["bufferViews"] = json!([{"buffer": 0, "byteLength": keys.len()}]);
    file["animations"] = json!([{"name": name, "samplers": samplers, "channels": channels}]);
}
