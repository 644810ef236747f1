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

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let text = ARM.replace("elbow", "coud\u{e9}");
    let clean = open(&*text).unwrap();
    let marked = format!("\u{feff}{text}");
    for saved in [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
        [text.as_bytes(), b"\n; A Latin-1 comment: caf\xe9\n"].concat(),
        text.replace("\r\n", "\n").replace('\n', "\r").into_bytes(),
        ARM.replace("elbow", "coude\u{301}").into_bytes(),
    ] {
        let asset = open(saved).unwrap();
        assert_eq!(asset.skeleton().names(), ["shoulder", "coud\u{e9}"]);
        assert_eq!(asset.clip(0), clean.clip(0));
    }
    let latin: Vec<u8> = text.chars().map(|latin| latin as u8).collect();
    assert_eq!(message(latin), "the name \"coud\u{fffd}\" is not UTF-8 text");
}

#[test]
fn a_decimal_comma_is_not_taken_for_another_number() {
    assert_eq!(
        message(ARM.replace("\"A\",100,0,0", "\"A\",100,5,0,0")),
        "line 27: a transform has over three numbers, as if written with a decimal comma"
    );
}

#[test]
fn an_array_cannot_claim_gigabytes() {
    let array =
        [&b"d"[..], &u32::MAX.to_le_bytes(), &[0; 4], &8_u32.to_le_bytes(), &[0; 8]].concat();
    let mut file = b"Kaydara FBX Binary  \0\x1a\0\xe8\x1c\0\0".to_vec();
    // Each node lies within the one before, and all end at one place.
    let nodes = [("Objects", &[][..]), ("Geometry", &[]), ("Vertices", &array)];
    let end = file.len() + nodes.iter().map(|(name, it)| 13 + name.len() + it.len()).sum::<usize>();
    for (name, values) in nodes {
        let words = [end, values.len().min(1), values.len()];
        file.extend(words.into_iter().flat_map(|word| (word as u32).to_le_bytes()));
        file.extend([&[name.len() as u8], name.as_bytes(), values].concat());
    }
    file.resize(end + 200, 0);
    assert_eq!(message(file), "the FBX data claims a size that does not fit in memory");
}
