//! Writes the character as a glTF 2.0 binary.

use glam::{DQuat, DVec3};
use serde_json::{Value, json};

use crate::clips::{Clip, FPS};
use crate::face;
use crate::mesh::{Bind, Mesh, PAINTS, Paint, Polygon};
use crate::skeleton::{COUNT, HIPS, JOINTS, Pose, ROOT, offset, rest};

const BODY_NODE: usize = COUNT;
const FACE_NODE: usize = COUNT + 1;

const UNSIGNED_BYTE: u32 = 5121;
const SHORT: u32 = 5122;
const UNSIGNED_SHORT: u32 = 5123;
const FLOAT: u32 = 5126;

/// The buffer views, one for each use and stride.
#[derive(Clone, Copy)]
enum View {
    Vectors,
    Influences,
    Indices,
    Matrices,
    Keys,
}

#[derive(Default)]
struct Accessors {
    views: [Vec<u8>; 5],
    list: Vec<Value>,
}

impl Accessors {
    fn add(&mut self, view: View, bytes: Vec<u8>, mut accessor: Value) -> usize {
        let data = &mut self.views[view as usize];
        accessor["bufferView"] = json!(view as usize);
        accessor["byteOffset"] = json!(data.len());
        data.extend(bytes);
        pad(data, 0);
        self.list.push(accessor);
        self.list.len() - 1
    }

    /// Adds floats; `bounded` gives them the bounds that positions and key times must have.
    fn floats<const N: usize>(&mut self, view: View, rows: &[[f64; N]], bounded: bool) -> usize {
        let kind = match N {
            1 => "SCALAR",
            3 => "VEC3",
            _ => "MAT4",
        };
        let mut accessor = json!({"componentType": FLOAT, "type": kind, "count": rows.len()});
        if bounded {
            let bound = |pick: fn(f32, f32) -> f32| -> Value {
                (0..N).map(|i| rows.iter().map(|row| single(row[i])).reduce(pick)).collect()
            };
            accessor["min"] = bound(f32::min);
            accessor["max"] = bound(f32::max);
        }
        let bytes = rows.iter().flatten().flat_map(|&x| single(x).to_le_bytes()).collect();
        self.add(view, bytes, accessor)
    }

    /// Adds rotations as normalised shorts, each in the hemisphere of the one before.
    fn rotations(&mut self, keys: impl Iterator<Item = DQuat>) -> usize {
        let (mut bytes, mut previous) = (Vec::new(), DQuat::IDENTITY);
        for key in keys {
            previous = if key.dot(previous) < 0.0 { -key } else { key };
            let shorts = previous.to_array().map(|x| (x * 32767.0).round() as i16);
            bytes.extend(shorts.into_iter().flat_map(i16::to_le_bytes));
        }
        let count = bytes.len() / 8;
        let accessor =
            json!({"componentType": SHORT, "normalized": true, "type": "VEC4", "count": count});
        self.add(View::Keys, bytes, accessor)
    }
}

/// Rounds to single precision, without the negative zero that `min` and `max` treat loosely.
fn single(x: f64) -> f32 {
    x as f32 + 0.0
}

/// Rounds a number that goes into the JSON, to keep it short.
fn tidy(x: f64) -> f64 {
    (x * 1e4).round() / 1e4 + 0.0
}

fn pad(bytes: &mut Vec<u8>, filler: u8) {
    bytes.resize(bytes.len().next_multiple_of(4), filler);
}

fn painted(mesh: &Mesh, paint: Paint) -> impl Iterator<Item = &Polygon> {
    mesh.polygons.iter().filter(move |polygon| polygon.paint == paint)
}

fn positions(mesh: &Mesh, paint: Paint) -> impl Iterator<Item = DVec3> {
    painted(mesh, paint).flat_map(|polygon| &polygon.vertices).map(|vertex| vertex.position)
}

fn primitive(out: &mut Accessors, mesh: &Mesh, targets: &[Mesh], paint: Paint) -> Value {
    let (mut normals, mut joints, mut weights, mut indices) = (vec![], vec![], vec![], vec![]);
    for polygon in painted(mesh, paint) {
        let first = normals.len() as u16;
        for corner in 2..polygon.vertices.len() as u16 {
            indices.extend([first, first + corner - 1, first + corner]);
        }
        for vertex in &polygon.vertices {
            let Bind(a, b, share) = vertex.bind;
            let share = (share * 255.0).round() as u8;
            normals.push(polygon.normal().to_array());
            joints.extend([a as u8, if share == 0 { 0 } else { b as u8 }, 0, 0]);
            weights.extend([255 - share, share, 0, 0]);
        }
    }
    let points: Vec<_> = positions(mesh, paint).map(|point| point.to_array()).collect();
    let bytes = json!({"componentType": UNSIGNED_BYTE, "type": "VEC4", "count": points.len()});
    let mut fractions = bytes.clone();
    fractions["normalized"] = json!(true);
    let shorts = json!({"componentType": UNSIGNED_SHORT, "type": "SCALAR", "count": indices.len()});
    let indices = indices.into_iter().flat_map(u16::to_le_bytes).collect();
    let mut primitive = json!({
        "material": paint as usize,
        "indices": out.add(View::Indices, indices, shorts),
        "attributes": {
            "POSITION": out.floats(View::Vectors, &points, true),
            "NORMAL": out.floats(View::Vectors, &normals, false),
            "JOINTS_0": out.add(View::Influences, joints, bytes),
            "WEIGHTS_0": out.add(View::Influences, weights, fractions),
        },
    });
    if !targets.is_empty() {
        let target = |target: &Mesh| {
            let pairs = positions(target, paint).zip(positions(mesh, paint));
            let moves: Vec<_> = pairs.map(|(to, from)| (to - from).to_array()).collect();
            json!({"POSITION": out.floats(View::Vectors, &moves, true)})
        };
        primitive["targets"] = targets.iter().map(target).collect();
    }
    primitive
}

fn primitives(out: &mut Accessors, mesh: &Mesh, targets: &[Mesh]) -> Value {
    let used = PAINTS.iter().filter(|(paint, ..)| painted(mesh, *paint).next().is_some());
    used.map(|&(paint, ..)| primitive(out, mesh, targets, paint)).collect()
}

/// Every clip has every track, so that players which keep a joint's last value agree with those
/// that put it at rest.
fn animation(out: &mut Accessors, clip: &Clip) -> Value {
    let times: Vec<_> = (0..clip.poses.len()).map(|frame| [frame as f64 / FPS]).collect();
    let input = out.floats(View::Keys, &times, true);
    let track = |pick: fn(&Pose) -> DVec3| -> Vec<_> {
        clip.poses.iter().map(|pose| pick(pose).to_array()).collect()
    };
    let weights: Vec<_> = track(|pose| pose.face).into_iter().flatten().map(|x| [x]).collect();
    let mut tracks = vec![
        (ROOT, "translation", out.floats(View::Keys, &track(|pose| pose.root), false)),
        (HIPS, "translation", out.floats(View::Keys, &track(|pose| pose.hips), false)),
        (FACE_NODE, "weights", out.floats(View::Keys, &weights, false)),
    ];
    for joint in HIPS..COUNT {
        let keys = clip.poses.iter().map(|pose| pose.rotations[joint].normalize());
        tracks.push((joint, "rotation", out.rotations(keys)));
    }
    let (mut channels, mut samplers) = (Vec::new(), Vec::new());
    for (node, path, output) in tracks {
        channels.push(json!({"sampler": samplers.len(), "target": {"node": node, "path": path}}));
        samplers.push(json!({"input": input, "output": output}));
    }
    json!({"name": clip.name, "channels": channels, "samplers": samplers})
}

fn nodes() -> Vec<Value> {
    let joint = |joint: usize| {
        let translation = offset(joint).to_array().map(tidy);
        let mut node = json!({"name": JOINTS[joint].0, "translation": translation});
        let children: Vec<_> = (HIPS..COUNT).filter(|&child| JOINTS[child].1 == joint).collect();
        if !children.is_empty() {
            node["children"] = json!(children);
        }
        node
    };
    let meshes = [
        json!({"name": "body", "mesh": 0, "skin": 0}),
        json!({"name": "face", "mesh": 1, "skin": 0}),
    ];
    (0..COUNT).map(joint).chain(meshes).collect()
}

fn material(&(paint, name, srgb): &(Paint, &str, [u8; 3])) -> Value {
    let [r, g, b] = srgb.map(|x| tidy(libm::pow((f64::from(x) / 255.0 + 0.055) / 1.055, 2.4)));
    let metal = matches!(paint, Paint::Steel | Paint::Brass);
    json!({"name": name, "pbrMetallicRoughness": {
        "baseColorFactor": [r, g, b, 1.0],
        "metallicFactor": if metal { 0.3 } else { 0.0 },
        "roughnessFactor": if metal { 0.4 } else { 0.9 },
    }})
}

pub fn write(body: &Mesh, clips: &[Clip]) -> Vec<u8> {
    let mut out = Accessors::default();
    let meshes = json!([
        {"name": "body", "primitives": primitives(&mut out, body, &[])},
        {
            "name": "face",
            "primitives": primitives(&mut out, &face::build(DVec3::ZERO), &DVec3::AXES.map(face::build)),
            "weights": [0.0, 0.0, 0.0],
            "extras": {"targetNames": face::TARGETS},
        },
    ]);
    let unbind = |joint| glam::DMat4::from_translation(-rest(joint)).to_cols_array();
    let unbinds = out.floats(View::Matrices, &(0..COUNT).map(unbind).collect::<Vec<_>>(), false);
    let animations: Value = clips.iter().map(|clip| animation(&mut out, clip)).collect();

    let mut views = [
        json!({"target": 34962, "byteStride": 12}),
        json!({"target": 34962, "byteStride": 4}),
        json!({"target": 34963}),
        json!({}),
        json!({}),
    ];
    let mut buffer = Vec::new();
    for (view, data) in views.iter_mut().zip(out.views) {
        view["buffer"] = json!(0);
        view["byteOffset"] = json!(buffer.len());
        view["byteLength"] = json!(data.len());
        buffer.extend(data);
    }
    let mut document = json!({
        "asset": {"version": "2.0", "generator": "gambol-demo", "copyright": "The Gambol developers"},
        "scene": 0,
        "scenes": [{"name": "hero", "nodes": [ROOT, BODY_NODE, FACE_NODE]}],
        "nodes": nodes(),
        "skins": [{"name": "hero", "joints": Vec::from_iter(0..COUNT), "inverseBindMatrices": unbinds}],
        "meshes": meshes,
        "materials": PAINTS.iter().map(material).collect::<Value>(),
        "animations": animations,
        "accessors": out.list,
        "bufferViews": views,
        "buffers": [{"byteLength": buffer.len()}],
    });
    // Another crate in the build may have told serde_json to keep keys in the order written.
    document.sort_all_objects();
    let mut text = document.to_string().into_bytes();
    pad(&mut text, b' ');

    let word = |n: usize| (n as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(28 + text.len() + buffer.len())];
    let chunk = |kind: &[u8], data: &[u8]| [&word(data.len()), kind, data].concat();
    [header.concat(), chunk(b"JSON", &text), chunk(b"BIN\0", &buffer)].concat()
}
