//! A small humanoid, made on the spot, and ways to move whole clips about.

use gambol_import::{Asset, RawClip, Track};
use gambol_pose::{Joint, Skeleton};
use glam::{Mat4, Quat, Vec3};
use serde_json::{Value, json};

use crate::support::*;

/// VRM's name, the parent and the offset of each joint. It is 1.6 high, in a T-pose that faces +Z.
pub fn bones() -> Vec<(String, Option<usize>, Vec3)> {
    let mut bones = vec![("hips".to_owned(), None, Vec3::Y)];
    let mut chain = |side: &str, names: &[&str], mut parent: usize, offsets: &[[f32; 2]]| {
        for (name, &[x, y]) in names.iter().zip(offsets) {
            let x = if side == "right" { -x } else { x };
            bones.push((format!("{side}{name}"), Some(parent), Vec3::new(x, y, 0.0)));
            parent = bones.len() - 1;
        }
    };
    chain("", &["spine", "chest", "head"], 0, &[[0.0, 0.1], [0.0, 0.2], [0.0, 0.3]]);
    for side in ["left", "right"] {
        chain(side, &["UpperArm", "LowerArm", "Hand"], 2, &[[0.2, 0.1], [0.3, 0.0], [0.3, 0.0]]);
        chain(
            side,
            &["UpperLeg", "LowerLeg", "Foot"],
            0,
            &[[0.1, -0.05], [0.0, -0.45], [0.0, -0.45]],
        );
    }
    bones
}

pub fn node(name: &str) -> usize {
    bones().iter().position(|bone| bone.0 == name).unwrap()
}

/// With a skin, which has inverse bind matrices if it is `bound`.
pub fn person(bound: bool) -> Gltf {
    let (bones, mut places) = (bones(), Vec::<Vec3>::new());
    let nodes = bones.iter().enumerate().map(|(at, (name, parent, offset))| {
        places.push(parent.map_or(Vec3::ZERO, |parent| places[parent]) + offset);
        let children: Vec<_> =
            (0..bones.len()).filter(|&child| bones[child].1 == Some(at)).collect();
        json!({"name": name, "translation": offset.to_array(), "children": children})
    });
    let mut file = Gltf::new(nodes.collect());
    let mut skin = json!({"joints": (0..bones.len()).collect::<Value>()});
    if bound {
        let binds = places.iter().map(|&place| Mat4::from_translation(-place).to_cols_array());
        let accessor = file.floats(&binds.collect::<Vec<_>>());
        file.json["accessors"][accessor]["type"] = json!("MAT4");
        skin["inverseBindMatrices"] = json!(accessor);
    }
    file.push("skins", skin);
    file
}

/// The clip with its top joint, and so all of it, turned about the origin and then moved.
pub fn placed(skeleton: &Skeleton, clip: &RawClip, turn: Quat, shift: Vec3) -> RawClip {
    let (mut clip, rest) = (clip.clone(), skeleton.rest()[0]);
    let top = &mut clip.joints[0];
    let positions = &mut top.translation.get_or_insert(Track::constant(rest.translation)).values;
    positions.iter_mut().for_each(|position| *position = turn * *position + shift);
    let rotations = &mut top.rotation.get_or_insert(Track::constant(rest.rotation)).values;
    rotations.iter_mut().for_each(|rotation| *rotation = turn * *rotation);
    clip
}

/// The skeleton with its top joint turned about the origin at rest.
pub fn turned_skeleton(skeleton: &Skeleton, turn: Quat) -> Skeleton {
    let joint =
        |at: usize| Joint::new(&skeleton.names()[at], skeleton.parents()[at], skeleton.rest()[at]);
    let mut joints: Vec<Joint> = (0..skeleton.len()).map(joint).collect();
    let top = &mut joints[0].rest;
    (top.translation, top.rotation) = (turn * top.translation, turn * top.rotation);
    Skeleton::new(joints, Vec::new()).unwrap()
}

/// The farthest that a joint of one clip is from its place in the other.
pub fn apart(skeleton: &Skeleton, a: &RawClip, b: &RawClip) -> f64 {
    let at = |seconds: f64| {
        let joints =
            a.scene_pose(skeleton, seconds).into_iter().zip(b.scene_pose(skeleton, seconds));
        joints.map(|(a, b)| a.translation.distance(b.translation)).fold(0.0, f64::max)
    };
    times(a, 37).map(at).fold(0.0, f64::max)
}

/// The shared captures whose names contain `word`.
pub fn captures(word: &str) -> Vec<Asset> {
    let Some(rigs) = shared_rigs() else { return Vec::new() };
    let entries = std::fs::read_dir(rigs.join("../mocap/accad-male")).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.file_name().unwrap().to_str().unwrap().contains(word));
    paths.sort();
    paths.iter().map(|path| open_path(path)).collect()
}
