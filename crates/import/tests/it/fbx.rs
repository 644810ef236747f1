//! FBX, on a small file whose header says what it holds.

use gambol_import::Rebinder;
use glam::Vec3;

use crate::damaged::{message, refusals_among_mutations};
use crate::fbx_writer::Fbx;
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

/// `hips` slides along X through these keys of seconds and metres.
fn slide(mut file: Fbx, keys: &[(f64, f64)]) -> Fbx {
    file.node("LimbNode", "hips", "", [0.0; 3], false);
    let keys: Vec<_> = keys.iter().map(|&(time, x)| (time, [100.0 * x, 0.0, 0.0])).collect();
    file.keys("hips", "Translation", &keys);
    file
}

#[track_caller]
fn assert_slides(file: &Fbx, duration: f64, places: &[(f64, f64)]) {
    let asset = file.open();
    let clip = asset.clip(0).unwrap();
    assert_eq!(clip.duration, duration);
    for &(seconds, x) in places {
        assert_near(position(asset.skeleton(), &clip, "hips", seconds), [x, 0.0, 0.0], 1e-5);
    }
}

#[test]
fn a_take_lasts_its_own_span_wherever_its_keys_are() {
    let mut file = slide(Fbx::default(), &[(2.0, 2.0), (5.0, 5.0)]);
    for (span, duration, halfway) in [
        (None, 3.0, 3.5),
        (Some([3.0, 4.0]), 1.0, 3.5),
        (Some([3.0, 3.0]), 0.0, 3.0),
        (Some([0.0, 1.0]), 1.0, 2.0),
        (Some([0.0, 5.0]), 5.0, 2.5),
        (Some([2.0, 7.0]), 5.0, 4.5),
        (Some([-1.0, 0.0]), 1.0, 2.0),
        (Some([4.0, 3.0]), 3.0, 3.5),
    ] {
        file.span = span;
        assert_slides(&file, duration, &[(duration / 2.0, halfway)]);
    }
}

#[test]
fn a_curve_goes_on_beyond_its_keys_as_it_says() {
    let times = [0.25, 0.999, 1.5, 2.001, 2.75, 3.25, 4.0];
    for (kind, xs) in [
        ('C', [0.0, 0.0, 0.5, 1.0, 1.0, 1.0, 1.0]),
        ('R', [0.25, 0.999, 0.5, 0.001, 0.75, 0.25, 1.0]),
        ('M', [0.75, 0.001, 0.5, 0.999, 0.25, 0.25, 1.0]),
        ('A', [-0.75, -0.001, 0.5, 1.001, 1.75, 2.25, 3.0]),
        ('K', [-0.75, -0.001, 0.5, 1.001, 1.75, 2.25, 3.0]),
    ] {
        let mut file = Fbx::default();
        (file.beyond, file.span) = (Some(kind), Some([0.0, 4.0]));
        let places: Vec<_> = times.into_iter().zip(xs).collect();
        assert_slides(&slide(file, &[(1.0, 0.0), (2.0, 1.0)]), 4.0, &places);
    }
}

#[test]
fn a_stepped_curve_jumps_at_its_keys() {
    let mut file = Fbx::default();
    file.stepped = true;
    let file = slide(file, &[(0.0, 1.0), (0.5, 2.0), (1.0, 3.0)]);
    assert_slides(&file, 1.0, &[(0.0, 1.0), (0.499, 1.0), (0.5, 2.0), (0.999, 2.0), (1.0, 3.0)]);
}

#[test]
fn keys_that_run_backwards_or_cycle_without_end_are_refused() {
    for keys in [&[(1.0, 0.0), (0.0, 1.0)][..], &[(0.0, 0.0), (1.0, 1.0), (0.0, 1.0), (2.0, 0.0)]] {
        let said = message(slide(Fbx::default(), keys).text());
        assert!(
            said.ends_with("\"hips\": key times go backwards, from 1.000 s to 0.000 s"),
            "{said}"
        );
    }
    let mut file = Fbx::default();
    (file.beyond, file.span) = (Some('R'), Some([0.0, 1e6]));
    assert!(message(slide(file, &[(0.0, 0.0), (1e-3, 1.0)]).text()).contains("too many keys"));
}

#[test]
fn a_take_with_a_stock_name_also_goes_by_its_files() {
    let mut file = slide(Fbx::default(), &[(0.0, 0.0), (1.0, 1.0)]);
    for (take, is_stock) in [
        ("mixamo.com", true),
        ("Take 001", true),
        ("Unreal Take", true),
        ("Armature|mixamo.com|Layer0", true),
        ("Armature|ArmatureAction.001", true),
        ("", true),
        ("Take cover", false),
        ("Scene|Walk", false),
    ] {
        file.take = take;
        assert_eq!(file.open().find_clip("take.1"), is_stock.then_some(0), "{take}");
    }
}

/// The elbow and the hand are moved by their parent's scale but do not take it on, as in Maya.
fn maya_arm() -> Fbx {
    let mut file = Fbx::default();
    file.node("LimbNode", "shoulder", "", [0.0, 100.0, 0.0], true);
    file.node("LimbNode", "pad", "shoulder", [0.0, 10.0, 0.0], false);
    file.node("LimbNode", "elbow", "shoulder", [30.0, 0.0, 0.0], true);
    file.node("LimbNode", "strap", "elbow", [0.0, 10.0, 0.0], false);
    file.node("LimbNode", "hand", "elbow", [30.0, 0.0, 0.0], true);
    file.node("Null", "grip", "hand", [5.0, 5.0, 0.0], false);
    file
}

#[test]
fn bones_and_locators_need_neither_weights_nor_keys() {
    let mut file = maya_arm();
    file.node("Null", "light-rig", "", [0.0; 3], false);
    file.weigh("shoulder");
    assert_eq!(
        file.open().skeleton().names(),
        ["shoulder", "pad", "elbow", "strap", "hand", "grip"]
    );
}

#[test]
fn compensated_scale_puts_joints_in_the_same_places_on_any_rig() {
    let swollen = |joint: &str, scale: [f64; 3]| {
        let mut file = maya_arm();
        file.keys("elbow", "Rotation", &[(0.0, [0.0; 3]), (1.0, [0.0, 0.0, 60.0])]);
        file.keys(joint, "Scaling", &[(0.0, [1.0; 3]), (1.0, scale)]).open()
    };
    let files = [
        swollen("shoulder", [2.0; 3]),
        swollen("elbow", [2.0; 3]),
        swollen("shoulder", [1.5, 1.0, 1.0]),
        swollen("elbow", [0.5, 2.0, 1.0]),
    ];
    let own = files[0].clip(0).unwrap();
    assert_near(position(files[0].skeleton(), &own, "hand", 1.0), [0.75, 1.2598, 0.0], 1e-4);
    let plain = maya_arm().open();
    for (at, file) in files.iter().enumerate() {
        let own = file.clip(0).unwrap();
        for rig in files.iter().chain([&plain]) {
            let clip = Rebinder::new(file, rig).unwrap().rebind(&own).unwrap();
            for (seconds, joint) in times(&own, 7)
                .flat_map(|it| plain.skeleton().names().iter().map(move |name| (it, name)))
            {
                let expected = position(file.skeleton(), &own, joint, seconds);
                assert_near(position(rig.skeleton(), &clip, joint, seconds), expected, 1e-4);
            }
        }
        let lost = Rebinder::new(file, &plain).unwrap().unmatched_joints(&own);
        assert_eq!(lost, [&[][..], &[], &["shoulder/scale"], &["elbow/scale"]][at]);
    }
}

#[test]
fn bones_that_a_take_only_turns_keep_the_rigs_lengths() {
    let arm = |length: f64| {
        let mut file = Fbx::default();
        file.node("LimbNode", "shoulder", "", [0.0; 3], false);
        file.node("LimbNode", "elbow", "shoulder", [length, 0.0, 0.0], false);
        file.keys("elbow", "Rotation", &[(0.0, [0.0; 3]), (1.0, [0.0, 0.0, 60.0])]).open()
    };
    let (file, rig) = (arm(30.0), arm(40.0));
    let clip = Rebinder::new(&file, &rig).unwrap().rebind(&file.clip(0).unwrap()).unwrap();
    assert_near(position(rig.skeleton(), &clip, "elbow", 1.0), [0.4, 0.0, 0.0], 1e-6);
}

#[test]
fn a_weight_may_be_keyed_on_the_mesh_as_in_older_files() {
    let property =
        |name| format!("Properties70: {{\nP: \"{name}\", \"Number\", \"\", \"A\",25\n}}\n");
    let wired = ARM
        .replace(
            "C: \"OP\",14,8, \"DeformPercent\"",
            "C: \"OP\",14,4, \"bulge\"\nC: \"PP\",4, \"bulge\",8, \"DeformPercent\"",
        )
        .replace("DeformPercent: 25", &property("DeformPercent"))
        .replacen("Vertices: ", &(property("bulge") + "Vertices: "), 1);
    let curve = &open(wired).unwrap().clip(0).unwrap().curves[0];
    assert_eq!((&*curve.name, curve.track.sample(0.0)), ("bulge", 0.0));
    assert!((curve.track.sample(0.5) - 0.45).abs() < 1e-6);
}
