//! Clips on a rig from another file, however each was exported.

use gambol_import::{Asset, ImportError, OpenOptions, RawClip, Rebinder};
use glam::{Affine3A, Mat4, Quat, Vec3};
use serde_json::{Value, json};

use crate::support::*;

fn rebound(file: &Asset, rig: &Asset) -> Result<RawClip, ImportError> {
    Rebinder::new(file, rig)?.rebind(&file.clip(0)?)
}

/// Each joint's name, parent and place in the scene, in metres.
const FIGURE: [(&str, usize, [f32; 3]); 9] = [
    ("hips", usize::MAX, [0.0, 1.0, 0.0]),
    ("spine", 0, [0.0, 1.3, 0.0]),
    ("head", 1, [0.0, 1.6, 0.05]),
    ("arm", 1, [0.2, 1.4, 0.0]),
    ("forearm", 3, [0.5, 1.4, 0.0]),
    ("hand", 4, [0.8, 1.4, 0.0]),
    ("thigh", 0, [0.1, 0.9, 0.0]),
    ("shin", 6, [0.1, 0.5, 0.0]),
    ("foot", 7, [0.1, 0.1, 0.0]),
];

fn turn(axis: Vec3, degrees: f32) -> Quat {
    Quat::from_array(about(axis.normalize(), degrees))
}

/// How each joint has moved in the scene, at some point of a bow.
fn motion(amount: f32) -> Vec<Affine3A> {
    let mut moves: Vec<Affine3A> = Vec::new();
    for (at, (_, parent, place)) in FIGURE.into_iter().enumerate() {
        let travel = Affine3A::from_translation(Vec3::new(0.0, -0.1, 0.5) * amount);
        let by = turn(Vec3::new(1.0, at as f32 - 3.0, 2.0), 40.0 * amount);
        let about_joint =
            Affine3A::from_rotation_translation(by, Vec3::from(place) - by * Vec3::from(place));
        moves.push(*moves.get(parent).unwrap_or(&travel) * about_joint);
    }
    moves
}

/// One exporter's way to write the figure.
#[derive(Clone, Copy)]
struct Export {
    /// The rotation and scale of a node above it.
    armature: Option<(Quat, f32)>,
    /// Of each bone in the scene, as bound.
    axes: fn(usize) -> Quat,
    /// From the figure's scene to the file's.
    scene: Affine3A,
    /// How far into the bow its nodes were saved.
    saved_at: f32,
    has_skin: bool,
}

const PLAIN: Export = Export {
    armature: None,
    axes: |_| Quat::IDENTITY,
    scene: Affine3A::IDENTITY,
    saved_at: 0.0,
    has_skin: true,
};

impl Export {
    /// With keys on every node, as Blender writes them.
    fn file(self) -> Gltf {
        let (rotation, unit) = self.armature.unwrap_or((Quat::IDENTITY, 1.0));
        let armature =
            Affine3A::from_scale_rotation_translation(Vec3::splat(unit), rotation, Vec3::ZERO);
        let (size, upright, _) = self.scene.to_scale_rotation_translation();
        let frames = |amount| {
            let frame = |(at, moved): (usize, Affine3A)| {
                let bound = Affine3A::from_scale_rotation_translation(
                    unit / size,
                    (self.axes)(at),
                    FIGURE[at].2.into(),
                );
                let posed = self.scene * moved * bound;
                // Bones without axes of their own, as in BVH, have the scene's.
                let is_plain = (self.axes)(3) == Quat::IDENTITY;
                if is_plain { posed * Affine3A::from_quat(upright.inverse()) } else { posed }
            };
            motion(amount).into_iter().enumerate().map(frame).collect::<Vec<_>>()
        };
        let locals = |amount| {
            let frames = frames(amount);
            let local =
                |at: usize| frames.get(FIGURE[at].1).unwrap_or(&armature).inverse() * frames[at];
            let mut locals: Vec<_> = (0..FIGURE.len()).map(local).collect();
            locals.extend(self.armature.map(|_| armature));
            locals.iter().map(Affine3A::to_scale_rotation_translation).collect::<Vec<_>>()
        };
        let node = |(at, (scale, rotation, translation)): (usize, (Vec3, Quat, Vec3))| {
            let parent = if at < FIGURE.len() { at } else { usize::MAX };
            json!({
                "name": FIGURE.get(at).map_or("Armature", |joint| joint.0),
                "children": (0..FIGURE.len()).filter(|&it| FIGURE[it].1 == parent).collect::<Vec<_>>(),
                "translation": translation.to_array(), "rotation": rotation.to_array(), "scale": scale.to_array(),
            })
        };
        let mut file = Gltf::new(locals(self.saved_at).into_iter().enumerate().map(node).collect());
        for (at, (from, to)) in locals(0.0).into_iter().zip(locals(1.0)).enumerate() {
            file.track(at, "scale", "LINEAR", &[0.0, 1.0], &[from.0.to_array(), to.0.to_array()])
                .track(at, "rotation", "LINEAR", &[0.0, 1.0], &[from.1.to_array(), to.1.to_array()])
                .track(
                    at,
                    "translation",
                    "LINEAR",
                    &[0.0, 1.0],
                    &[from.2.to_array(), to.2.to_array()],
                );
        }
        if self.has_skin {
            let binds: Vec<_> =
                frames(0.0).iter().map(|it| Mat4::from(it.inverse()).to_cols_array()).collect();
            let binds = file.floats(&binds);
            file.json["accessors"][binds]["type"] = json!("MAT4");
            file.push(
                "skins",
                json!({"joints": Vec::from_iter(0..FIGURE.len()), "inverseBindMatrices": binds}),
            );
        }
        file
    }
}

fn along_bones(joint: usize) -> Quat {
    let child = FIGURE.iter().find(|it| it.1 == joint).map(|it| Vec3::from(it.2));
    let along = child.map_or(Vec3::Z, |child| child - Vec3::from(FIGURE[joint].2));
    Quat::from_rotation_arc(Vec3::Y, along.normalize())
}

/// Every local transform must be the rig's own, or the clip would not blend with the rig's.
#[track_caller]
fn assert_plays_as_its_own(file: Export, rig: Export, what: &str) {
    let rig = rig.file().open();
    let (clip, own) = (rebound(&file.file().open(), &rig).expect(what), rig.clip(0).unwrap());
    let poses = [&clip, &own].map(|clip| clip.pose(rig.skeleton(), 1.0));
    for ((found, wanted), name) in poses[0].iter().zip(&poses[1]).zip(rig.skeleton().names()) {
        let is_same = found.translation.distance(wanted.translation)
            <= 1e-4 * wanted.translation.length().max(1.0)
            && degrees_between(found.rotation.as_dquat(), wanted.rotation.as_dquat()) < 0.05
            && found.scale.distance(wanted.scale) < 1e-4 * wanted.scale.x;
        assert!(is_same, "{what}, {name}: {found:?} is not {wanted:?}");
    }
}

#[test]
fn any_export_plays_on_any_other() {
    let bones = Export { axes: along_bones, ..PLAIN };
    let exports = [
        PLAIN,
        bones,
        Export { armature: Some((turn(Vec3::X, 90.0), 0.01)), ..bones },
        Export { armature: Some((turn(Vec3::X, -90.0), 100.0)), ..bones },
        Export { armature: Some((Quat::IDENTITY, 1.0)), ..bones },
        Export { axes: |at| along_bones(at) * turn(Vec3::Z, 90.0), ..PLAIN },
        Export {
            axes: |at| along_bones(at) * turn(Vec3::Y, if at == 4 { 70.0 } else { 0.0 }),
            ..PLAIN
        },
        Export { scene: Affine3A::from_scale(Vec3::splat(100.0)), ..bones },
        Export { scene: Affine3A::from_quat(turn(Vec3::X, 90.0)), ..PLAIN },
    ];
    for (from, file) in exports.into_iter().enumerate() {
        for (to, rig) in exports.into_iter().enumerate() {
            assert_plays_as_its_own(file, rig, &format!("{from} on {to}"));
            let unskinned = Export { has_skin: false, ..file };
            assert_plays_as_its_own(unskinned, rig, &format!("{from} without a skin on {to}"));
            if from < 8 && to < 8 {
                let posed = Export { saved_at: 0.7, ..file };
                assert_plays_as_its_own(posed, rig, &format!("{from} in a pose on {to}"));
            }
        }
    }
}

#[test]
fn a_file_saved_in_a_pose_without_a_skin_is_right_or_refused() {
    let bones = Export { axes: along_bones, ..PLAIN };
    let posed = Export { saved_at: 0.7, has_skin: false, ..bones };
    let blender = Export { armature: Some((turn(Vec3::X, 90.0), 0.01)), ..bones };
    assert_plays_as_its_own(posed, blender, "the same axes");
    let swapped = Export { axes: |at| along_bones(at) * turn(Vec3::Z, 90.0), ..PLAIN };
    assert_plays_as_its_own(posed, swapped, "all bones along X");
    let refusal = rebound(&posed.file().open(), &PLAIN.file().open());
    assert_eq!(refusal, Err(ImportError::OtherAxes { joint: "hips".into() }));
}

#[test]
fn files_that_agree_have_their_tracks_copied_exactly() {
    let export = Export { armature: Some((turn(Vec3::X, 90.0), 0.01)), axes: along_bones, ..PLAIN };
    let file = Export { saved_at: 0.4, has_skin: false, ..export }.file().open();
    assert_eq!(rebound(&file, &export.file().open()), file.clip(0));
}

#[test]
fn an_armature_that_was_resized_or_moved_takes_the_clip_along() {
    let blender = Export { armature: Some((turn(Vec3::X, 90.0), 0.01)), ..PLAIN };
    let mut rig = blender.file();
    rig.json["nodes"][9]["scale"] = json!([0.012, 0.012, 0.012]);
    rig.json["nodes"][9]["translation"] = json!([5, 0, 0]);
    let rig = rig.open();
    let clip = rebound(&PLAIN.file().open(), &rig).unwrap();
    let hand = motion(1.0)[5].transform_point3(FIGURE[5].2.into()) * 1.2 + Vec3::X * 5.0;
    assert_near(position(rig.skeleton(), &clip, "hand", 1.0), hand.as_dvec3(), 1e-4);
}

#[test]
fn a_scale_that_is_asked_for_is_kept() {
    let options = OpenOptions::new("large.glb").with_scale(3.0);
    let file = Asset::open(PLAIN.file().glb(), &options, no_files).unwrap();
    assert_eq!(rebound(&file, &PLAIN.file().open()), file.clip(0));
}

#[test]
fn a_wrapper_may_turn_the_whole_character() {
    let mut source = slider();
    source.track(1, "rotation", "LINEAR", &[0.0], &[about(Vec3::Y, 90.0)]);
    let nose = |hips_rest: f32| {
        let mut rig = Gltf::new(json!([
            {"name": "Armature", "rotation": about(Vec3::X, -90.0), "children": [1]},
            {"name": "hips", "rotation": about(Vec3::X, hips_rest), "children": [2]},
            {"name": "nose", "translation": [0, 0, 1]},
        ]));
        rig.push("skins", json!({"joints": [1, 2]}));
        let rig = rig.open();
        position(rig.skeleton(), &rebound(&source.open(), &rig).unwrap(), "nose", 1.0)
    };
    assert_near(nose(90.0), [3.0, 1.0, 0.0], 1e-5);
    assert_near(nose(0.0), [3.0, 0.0, -1.0], 1e-5);
}

#[test]
fn a_clip_needs_a_joint_in_common() {
    let (file, rig) = (slider().open(), forest(&["a/b/c"]).open());
    let rebinder = Rebinder::new(&file, &rig).unwrap();
    assert_eq!(rebinder.unmatched_joints(&file.clip(0).unwrap()), ["hips"]);
    assert_eq!(
        rebound(&file, &rig).unwrap_err().to_string(),
        "clip \"move\" has no joint in common with the rig: \
         it moves joints such as \"hips\", and the rig has joints such as \"b\""
    );
}

/// Chains of nodes, each named by its path. The clip moves the end of each by the chain's number.
fn forest(paths: &[&str]) -> Gltf {
    let mut file = Gltf::new(json!([]));
    for (number, path) in paths.iter().enumerate() {
        let mut above = None;
        for name in path.split('/') {
            let node = file.push("nodes", json!({"name": name}));
            above
                .into_iter()
                .for_each(|it: usize| file.json["nodes"][it]["children"] = json!([node]));
            above = Some(node);
        }
        file.track(above.unwrap(), "translation", "LINEAR", &[0.0], &[[number as f32 + 1.0; 3]]);
    }
    file
}

/// For each joint of the rig that gets a track, the number of the file's chain that it came from.
fn chains(file: &Gltf, rig: &Gltf) -> Result<Vec<f32>, ImportError> {
    let tracks = rebound(&file.open(), &rig.open())?.joints.into_iter();
    Ok(tracks.filter_map(|tracks| Some(tracks.translation?.values[0].x)).collect())
}

#[test]
fn namesakes_are_told_apart_by_what_is_above_them() {
    let rig = forest(&["first/bone/tip", "second/bone/tip"]);
    let from = |paths: &[&str]| chains(&forest(paths), &rig);
    assert_eq!(from(&["lamp", "first/bone/tip", "second/bone/tip"]), Ok(vec![2.0, 3.0]));
    assert_eq!(from(&["second/bone/tip", "first/bone/tip"]), Ok(vec![2.0, 1.0]));
    let only_second = rebound(&forest(&["second/bone/tip"]).open(), &rig.open()).unwrap();
    assert_eq!(only_second.joints.iter().position(|tracks| !tracks.is_empty()), Some(5));
    assert_eq!(chains(&rig, &forest(&["second/bone/tip"])), Ok(vec![2.0]));
    let twins = forest(&["lamp", "it/bone", "it/bone"]);
    assert_eq!(chains(&twins, &forest(&["it/bone", "it/bone"])), Ok(vec![2.0, 3.0]));
    let unsure = from(&["first/bone/tip", "third/bone/tip"]).unwrap_err().to_string();
    assert!(unsure.contains("joint \"tip-5\": the rig has joints of the same name"), "{unsure}");
}

#[test]
fn joints_without_names_are_found_by_their_places() {
    assert_eq!(chains(&forest(&["lamp", "//", "/"]), &forest(&["/", "//"])), Ok(vec![3.0, 2.0]));
}

#[test]
fn a_curve_goes_to_its_own_mesh() {
    let face = |meshes: &[&str], animated: &[usize], names: Value| {
        let nodes = meshes.iter().map(|name| json!({"name": name, "mesh": 0}));
        let mut file = Gltf::new(nodes.chain([json!({"name": "head"})]).collect());
        file.json["meshes"] =
            json!([{"primitives": [], "weights": [0], "extras": {"targetNames": names}}]);
        file.push("skins", json!({"joints": [meshes.len()]}));
        for &node in animated {
            file.track(node, "weights", "LINEAR", &[0.0], &[[1.0]]);
        }
        file.open()
    };
    for (names, name) in [(json!(["smile"]), "smile"), (json!([]), "0")] {
        let curves = |meshes: &[&str], animated: &[usize]| {
            let rig = face(&["skin", "teeth"], &[], names.clone());
            let clip = rebound(&face(meshes, animated, names.clone()), &rig).unwrap();
            clip.curves.into_iter().map(|it| it.name.replace(name, "*")).collect::<Vec<_>>()
        };
        assert_eq!(curves(&["skin", "teeth"], &[1]), ["teeth/*"]);
        assert_eq!(curves(&["teeth", "skin"], &[0, 1]), ["teeth/*", "*"]);
        assert_eq!(curves(&["eyes", "skin"], &[0, 1]), ["eyes/*", "*"]);
        assert_eq!(curves(&["capture"], &[0]), ["*"]);
    }
}
