//! The rules of glTF import, on files made for each.

use gambol_import::{Asset, Format, OpenOptions};
use glam::Vec3;
use serde_json::json;

use crate::support::*;

fn names(asset: &Asset) -> Vec<&str> {
    asset.skeleton().names().iter().map(String::as_str).collect()
}

#[test]
fn the_skeleton_is_skin_joints_animated_nodes_and_their_ancestors() {
    let mut file = Gltf::new(json!([
        {"name": "bone"},
        {"name": "lamp"},
        {"name": "armature", "children": [0, 1]},
        {"name": "door"},
        {"children": [3]},
    ]));
    file.push("skins", json!({"joints": [0]}));
    file.track(3, "scale", "STEP", &[0.0], &[[2.0; 3]]);
    assert_eq!(names(&file.open()), ["armature", "bone", "node-4", "door"]);
}

#[test]
fn of_namesakes_the_first_skin_joint_keeps_the_name() {
    let mut file = Gltf::new(json!([
        {"name": "a", "children": [1]},
        {"name": "a", "children": [2]},
        {"name": "a", "children": [3]},
        {"name": "a-2"},
    ]));
    file.push("skins", json!({"joints": [1, 2, 3]}));
    assert_eq!(names(&file.open()), ["a-0", "a", "a-2-2", "a-2"]);
}

#[test]
fn clips_get_unique_names() {
    let mut file = slider();
    let mut copy = file.json["animations"][0].clone();
    file.push("animations", copy.clone());
    copy["name"] = json!("");
    file.push("animations", copy);
    let asset = file.open();
    let names: Vec<&str> = asset.clips().iter().map(|clip| clip.name.as_str()).collect();
    assert_eq!(names, ["move", "move-1", "animation-2"]);
}

#[test]
fn time_starts_at_the_first_key_of_any_track() {
    let mut file = Gltf::new(json!([{"name": "a"}]));
    file.track(0, "translation", "LINEAR", &[1.0, 1.5], &[[0.0; 3], [1.0; 3]]);
    file.track(0, "scale", "LINEAR", &[0.5, 0.7], &[[1.0; 3], [2.0; 3]]);
    let asset = file.open();
    let clip = asset.clip(0).unwrap();
    assert_eq!((clip.offset, clip.duration), (0.5, 1.0));
    assert_eq!(position(asset.skeleton(), &clip, "a", 0.25).x, 0.0);
    assert_eq!(position(asset.skeleton(), &clip, "a", 0.75).x, 0.5);
}

#[test]
fn side_files_are_asked_for_by_their_unescaped_path() {
    let mut file = slider();
    file.json["buffers"] =
        json!([{"uri": "d%C3%A9p%C3%B4t/騎士%20a.bin", "byteLength": file.data.len()}]);
    let text = format!("\u{feff} {}", file.json);
    let side_files = |path: &str| match path {
        "dépôt/騎士 a.bin" => Ok(file.data.clone()),
        _ => no_files(path),
    };
    let asset = Asset::open(text, &OpenOptions::new("named.fbx"), side_files).unwrap();
    assert_eq!(asset.format(), Format::Gltf);
    assert_eq!(position(asset.skeleton(), &asset.clip(0).unwrap(), "hips", 0.5).x, 1.0);
}

#[test]
fn required_extensions_matter_only_where_they_are_read() {
    let mut file = slider();
    file.json["extensionsRequired"] = json!(["KHR_draco_mesh_compression", "ACME_keys"]);
    file.json["nodes"][0]["mesh"] = json!(0);
    let draco = json!({"KHR_draco_mesh_compression": {}});
    file.push(
        "meshes",
        json!({"primitives": [{"attributes": {"POSITION": 1}, "extensions": draco}]}),
    );
    let asset = file.open();
    assert_eq!(asset.clip(0).unwrap().duration, 1.0);
    let message = asset.meshes(no_files).unwrap_err().to_string();
    assert_eq!(message, "the required extension KHR_draco_mesh_compression is not supported");

    file.json["accessors"][1]["extensions"] = json!({"ACME_keys": {}});
    assert!(file.open().clip(0).unwrap_err().to_string().contains("ACME_keys"));
}

#[test]
fn a_pointer_to_a_node_is_a_track() {
    let mut file = slider();
    let pointer = json!({"KHR_animation_pointer": {"pointer": "/nodes/1/translation"}});
    file.json["animations"][0]["channels"][0]["target"] =
        json!({"path": "pointer", "extensions": pointer});
    assert_eq!(file.open().clip(0), slider().open().clip(0));
}

#[test]
fn matrices_may_mirror_and_flatten() {
    let mirrored = [0, 0, 2, 0, 0, 3, 0, 0, 4, 0, 0, 0, 1, 2, 3, 1];
    let flat = [0, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1];
    let mut file = Gltf::new(json!([{"matrix": mirrored}, {"matrix": flat}]));
    file.push("skins", json!({"joints": [0, 1]}));
    for (found, given) in file.open().skeleton().rest_model().iter().zip([mirrored, flat]) {
        let given = glam::Mat4::from_cols_array(&given.map(|number| number as f32));
        assert!(found.abs_diff_eq(given, 1e-5), "{found} is not {given}");
    }
}

#[test]
fn scale_multiplies_every_distance() {
    let options = OpenOptions::new("a.glb").with_scale(0.5);
    let asset = Asset::open(slider().glb(), &options, no_files).unwrap();
    assert_eq!(asset.skeleton().rest()[1].translation, Vec3::new(0.0, 0.5, 0.0));
    assert_near(
        position(asset.skeleton(), &asset.clip(0).unwrap(), "hips", 1.0),
        [1.0, 0.5, 0.0],
        0.0,
    );
    assert!(Asset::open(slider().glb(), &options.with_scale(0.0), no_files).is_err());
}

#[test]
fn morph_weights_become_curves() {
    let nodes =
        json!([{"name": "teeth", "mesh": 0}, {"name": "face", "mesh": 0, "weights": [0.5, 0]}]);
    let mut file = Gltf::new(nodes);
    let primitives = json!([{"attributes": {}, "targets": [{}, {}]}]);
    let extras = json!({"targetNames": ["smile"]});
    file.push("meshes", json!({"primitives": primitives, "weights": [0.25, 1], "extras": extras}));
    // Each key is both incoming slopes, both values, then both outgoing slopes.
    let keys = [0.0, 0.0, 0.0, 1.0, 4.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0];
    file.track::<1>(1, "weights", "CUBICSPLINE", &[0.0, 1.0], keys.as_chunks().0);
    let asset = file.open();

    let targets = asset.morph_targets().iter();
    let targets: Vec<_> = targets.map(|it| (&*it.curve, &*it.node, it.index, it.default)).collect();
    let expected = [
        ("smile", "face", 0, 0.5),
        ("1", "face", 1, 0.0),
        ("teeth/smile", "teeth", 0, 0.25),
        ("teeth/1", "teeth", 1, 1.0),
    ];
    assert_eq!(targets, expected);
    let curves = asset.clip(0).unwrap().curves;
    let halfway: Vec<_> = curves.iter().map(|it| (&*it.name, it.track.sample(0.5))).collect();
    assert_eq!(halfway, [("smile", 1.0), ("1", 0.5)]);
}

#[test]
fn both_meshopt_extensions_decode() {
    // The slider's two keys: their differences, then the first of them at the end of some padding.
    let first = [0.0_f32, 1.0, 0.0].map(f32::to_le_bytes).concat();
    let old = [&[0xa0, 0, 0, 0, 1, 0x30, 0, 0, 0, 0x80][..], &[0; 28], &first].concat();
    let new = [&[0xa1, 0xea, 0xaa, 0xaa, 0, 0x80][..], &[0; 9], &first, &[0; 3]].concat();
    for (extension, encoded) in [("EXT_meshopt_compression", old), ("KHR_meshopt_compression", new)]
    {
        let mut file = slider();
        let view = file.view(&encoded);
        let mut packed = file.json["bufferViews"][view].clone();
        (packed["mode"], packed["count"], packed["byteStride"]) =
            (json!("ATTRIBUTES"), json!(2), json!(12));
        file.json["bufferViews"][1] =
            json!({"buffer": 1, "byteLength": 24, "extensions": {extension: packed}});
        let fallback = json!({"byteLength": 24, "uri": "absent.bin", "extensions": {extension: {"fallback": true}}});
        file.json["buffers"] = json!([{"byteLength": file.data.len()}, fallback]);
        file.json["extensionsRequired"] = json!([extension]);
        assert_eq!(file.open().clip(0), slider().open().clip(0));

        file.json["bufferViews"][1]["extensions"][extension]["count"] = json!(1_u64 << 40);
        assert!(file.open().clip(0).unwrap_err().to_string().contains("cannot hold"));
    }
}

#[test]
fn the_deepest_hierarchy_opens_and_one_more_is_refused() {
    let chain = |length: usize| {
        let node =
            |at: usize| if at + 1 < length { json!({"children": [at + 1]}) } else { json!({}) };
        let mut file = Gltf::new((0..length).map(node).collect());
        file.track(length - 1, "translation", "LINEAR", &[0.0], &[[1.0; 3]]);
        open(file.glb())
    };
    let asset = chain(65_535).unwrap();
    assert_near(
        position(asset.skeleton(), &asset.clip(0).unwrap(), "node-65534", 0.0),
        [1.0; 3],
        0.0,
    );
    assert_eq!(
        chain(65_536).unwrap_err().to_string(),
        "too many joints: 65536, and the limit is 65535"
    );
}

#[test]
fn an_integer_may_be_written_with_a_point() {
    let mut file = slider();
    file.json["accessors"][0]["count"] = json!(2.0);
    file.json["nodes"][0]["children"] = json!([1.0]);
    assert_eq!(file.open().clip(0), slider().open().clip(0));
    file.json["accessors"][0]["count"] = json!(2.5);
    assert!(open(file.glb()).unwrap_err().to_string().contains("floating point `2.5`"));
}

#[test]
fn names_are_composed_before_they_are_made_unique() {
    let mut file = slider();
    file.json["nodes"][0]["name"] = json!("\u{e9}");
    file.json["nodes"][1]["name"] = json!("e\u{301}");
    file.json["animations"][0]["name"] = json!("de\u{301}part");
    let asset = file.open();
    assert_eq!(names(&asset), ["\u{e9}", "\u{e9}-1"]);
    assert_eq!(asset.find_clip("d\u{e9}part"), Some(0));
}

#[test]
fn a_pointer_may_name_one_weight_of_a_node_or_of_its_mesh() {
    let halfway = |pointer: &str| {
        let mut file = Gltf::new(json!([{"name": "face", "mesh": 0}]));
        file.json["meshes"] = json!([{"primitives": [], "weights": [0, 0]}]);
        file.track(0, "weights", "LINEAR", &[0.0, 1.0], &[[0.0], [1.0]]);
        file.json["animations"][0]["channels"][0]["target"] = json!({"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": pointer}}});
        let curves = file.open().clip(0).map_err(|error| error.to_string())?.curves;
        Ok(curves.into_iter().map(|it| (it.name, it.track.sample(0.5))).collect::<Vec<_>>())
    };
    assert_eq!(halfway("/nodes/0/weights/1"), Ok(vec![("1".into(), 0.5)]));
    assert_eq!(halfway("/meshes/0/weights/0"), Ok(vec![("0".into(), 0.5)]));
    let beyond = "clip \"move\", joint \"face\": it animates weight 2 of 2";
    assert_eq!(halfway("/nodes/0/weights/2"), Err(beyond.to_owned()));
}

#[test]
fn embedded_data_may_be_spelled_as_any_uri() {
    use base64::Engine;
    let mut file = slider();
    let data = base64::engine::general_purpose::STANDARD.encode(&file.data);
    for uri in [
        format!("data:application/octet-stream;BASE64,{data}"),
        format!("DATA:;base64,{}", data.replace('=', "%3D")),
        format!("data:application/gltf-buffer; Base64,{}\r\n{}", &data[..8], &data[8..]),
    ] {
        file.json["buffers"] = json!([{"byteLength": file.data.len(), "uri": uri}]);
        assert_eq!(open(file.json.to_string()).unwrap().clip(0), slider().open().clip(0));
    }
}

#[test]
fn a_git_lfs_pointer_in_place_of_a_buffer_is_named() {
    let mut file = slider();
    file.json["buffers"] = json!([{"byteLength": file.data.len(), "uri": "keys.bin"}]);
    let pointer =
        |_: &str| Ok(b"version https://git-lfs.github.com/spec/v1\noid sha256:0".to_vec());
    let options = gambol_import::OpenOptions::new("rig.gltf");
    let error = gambol_import::Asset::open(file.json.to_string(), &options, pointer).unwrap_err();
    assert!(error.to_string().contains("Git LFS pointer"), "{error}");
}
