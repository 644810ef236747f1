//! FBX, on a small file whose header says what it holds.

use glam::Vec3;

use crate::damaged::{message, refusals_among_mutations};
use crate::meshes::drawn;
use crate::support::*;

const ARM: &str = include_str!("../fixtures/arm.fbx");

#[test]
fn clips_come_in_metres_with_y_up_from_their_first_key() {
    let asset = open(ARM).unwrap();
    assert_eq!(asset.skeleton().names(), ["shoulder", "elbow"]);
    assert_eq!(asset.clips().len(), 1, "a take without keys is no clip");
    let clip = clip(&asset, "swing");
    assert_eq!((clip.offset, clip.duration, clip.key_rate), (0.2, 1.0, Some(25.0)));
    for seconds in [0.0, 0.37, 1.0] {
        let (sin, cos) = (seconds * 90_f64).to_radians().sin_cos();
        assert_near(position(asset.skeleton(), &clip, "elbow", seconds), [cos, 1.5, -sin], 1e-5);
    }
}

#[test]
fn blend_shapes_become_curves() {
    let asset = open(ARM).unwrap();
    let target = &asset.morph_targets()[0];
    assert_eq!((&*target.curve, &*target.node, target.default), ("bulge", "sleeve", 0.25));
    let curve = &asset.clip(0).unwrap().curves[0];
    assert_eq!((&*curve.name, curve.track.sample(0.5)), ("bulge", 0.45));
}

#[test]
fn the_mesh_follows_its_skin() {
    let asset = open(ARM).unwrap();
    let mesh = asset.meshes(no_files).unwrap().remove(0);
    assert_eq!(mesh.morphs[0].positions[1], Vec3::new(0.5, 0.0, 0.0));
    assert_near(drawn(&asset, &mesh, 0, 1.0)[1].as_dvec3(), [0.0, 1.5, -2.0], 2e-3);
}

#[test]
fn damage_is_an_error() {
    assert!(message(&ARM[..ARM.len() / 2]).contains("FBX data"));
    assert!(message("Kaydara FBX Binary  \0\x1a\0\u{1c}\x1c\0\0\x01").contains("FBX data"));
    assert!(
        message(ARM.replace("a: 0,90", "a: 0,nan"))
            .starts_with("clip \"swing\", joint \"shoulder\"")
    );
    assert!(refusals_among_mutations(ARM.as_bytes(), 1000) > 100);
}
