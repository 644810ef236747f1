//! Masks, sockets, the mirror table and `define-post`.

use gambol_format::Value;
use gambol_pose::{Axis, JointIndex, MaskIndex, Step};

use super::*;

fn joint(pack: &Pack, name: &str) -> JointIndex {
    rig(pack).skeleton().find(name).unwrap()
}

fn mirror_pairs(pack: &Pack) -> Vec<[&str; 2]> {
    let name = |joint: JointIndex| &*rig(pack).skeleton().names()[joint.index()];
    rig(pack).mirror().unwrap().pairs.iter().map(|&(a, b)| [name(a), name(b)]).collect()
}

#[test]
fn a_mask_weighs_all_below_an_entry_and_is_packed_only_if_used() {
    let pack = build(
        r#"(define-mask "spare" ("tail" 1)) (define-mask "m" ("root" 1))
           (define-mask "m" ("shin.l" 1) ("hips" 0.5) :override #t)"#,
        r#"(masked "walk" "slide" :mask "m")"#,
    );
    let [mask] = rig(&pack).masks() else { panic!("one mask") };
    let weights =
        ["root", "thigh.l", "foot.l"].map(|name| mask.weights()[joint(&pack, name).index()]);
    assert_eq!(weights, [0.0, 0.5, 1.0]);
}

#[test]
fn a_socket_has_its_joint_and_offset() {
    let pack = build(r#"(define-socket "hat" :joint "tête" :offset (0 0.25 0))"#, "(rest)");
    let hat = rig(&pack).socket("hat").unwrap();
    assert_eq!((hat.joint, hat.offset.translation.y), (joint(&pack, "tête"), 0.25));
}

#[test]
fn the_mirror_table_is_guessed_corrected_and_only_there_if_used() {
    assert!(rig(&build(r#"(define-mirror ("tail" "tête"))"#, r#""walk""#)).mirror().is_none());

    let pack = build("", r#"(mirror "walk")"#);
    assert_eq!(
        mirror_pairs(&pack),
        [["thigh.l", "thigh.r"], ["shin.l", "shin.r"], ["foot.l", "foot.r"]]
    );
    assert_eq!(rig(&pack).mirror().unwrap().axis, Axis::X);

    let table = r#"(define-mirror ("foot.l" "tail") ("shin.l" "shin.l") :axis z)"#;
    let pack = build(table, r#"(mirror "walk")"#);
    assert_eq!(mirror_pairs(&pack), [["thigh.l", "thigh.r"], ["foot.l", "tail"]]);
    assert_eq!((rig(&pack).mirror().unwrap().axis, pack.graph.mirror_axis), (Axis::Z, 2));
}

#[test]
fn steps_keep_their_order_and_get_their_inputs() {
    let pack = build(
        r#"(define-param goal :vec3 (0 0 1)) (define-param lift :float 0) (define-mask "m" ("tail" 1))
           (define-post
             (two-bone-ik "thigh.l" "shin.l" "foot.l" :target goal :pole (0 1 2) :weight (* 2 lift))
             (aim ("tête" 1) ("hips" 0.5) :axis (0 2 0) :target goal :limit 90)
             (plant-feet :pelvis "hips" (leg "thigh.r" "shin.r" "foot.r" :height lift)))
           (define-post (spring "tail" "shin.l" :frequency 2) (external "doll" :mask "m") (hook "mine"))"#,
        "(rest)",
    );
    let at = |name| joint(&pack, name);
    let Step::PlantFeet { max_drop, .. } = rig(&pack).steps()[2] else { panic!("the third") };
    near(max_drop, 0.5025);
    let expected = [
        Step::TwoBoneIk {
            joints: ["thigh.l", "shin.l", "foot.l"].map(at),
            has_pole: true,
            anchor: None,
            has_rotation: false,
        },
        Step::Aim {
            joints: vec![(at("hips"), 0.5), (at("tête"), 1.0)],
            anchor: None,
            axis: [0.0, 1.0, 0.0],
            limit_radians: std::f32::consts::FRAC_PI_2,
        },
        Step::PlantFeet {
            pelvis: at("hips"),
            legs: vec![["thigh.r", "shin.r", "foot.r"].map(at)],
            max_drop,
        },
        Step::Spring {
            bones: vec![(at("shin.l"), [0.0, -0.5, -0.05]), (at("tail"), [0.0, 0.0, -0.2])],
            frequency: 2.0,
            damping: 0.4,
            gravity: [0.0; 3],
            limit_radians: std::f32::consts::PI,
            radius: 0.0,
            colliders: Vec::new(),
        },
        Step::External { name: "doll".into(), mask: Some(MaskIndex(0)) },
        Step::Hook { name: "mine".into() },
    ];
    assert_eq!(rig(&pack).steps(), expected);

    let (graph, calls) = (&pack.graph, &*pack.graph.post);
    let [goal, lift] = [0, 1].map(|param| graph.params[Id::new(param)].register);
    assert_eq!(graph.values[calls[0].inputs][2..4], [Value::Global(goal + 2), Value::ZERO]);
    assert_eq!(
        graph.values[calls[2].inputs],
        [Value::Global(lift), Value::ZERO, Value::ONE, Value::ZERO]
    );
    assert_eq!((calls[0].code.len(), calls[5].weight), (1, Value::ONE));
}

#[test]
fn masks_that_would_fill_the_memory_are_refused() {
    let rig = serde_json::json!({
        "asset": {"version": "2.0"},
        "nodes": vec![serde_json::json!({}); 8192],
        "skins": [{"joints": (0..8192).collect::<Vec<_>>()}],
    });
    let files = gambol_compiler::source::MemoryFiles::new().with("rig.gltf", rig.to_string());
    let state = |n| {
        format!(
            r#"(define-mask "m{n}" "node-0")
               (define-state complex :name "s{n}" :tree (masked (rest) (rest) :mask "m{n}"))"#
        )
    };
    let source = super::RIG.to_owned() + &(0..2050).map(state).collect::<String>();
    let compiled = super::run(&files, &source, &gambol_compiler::Options::build());
    assert_eq!(super::codes(&compiled), ["E_LIMIT"]);
    assert!(compiled.diagnostics[0].message.contains("at most 2048 masks"));
}

#[test]
fn a_lopsided_rest_pose_gets_a_symmetric_one_for_its_mirror() {
    let arm = |side: &str, x: f32| {
        format!(
            "JOINT arm.{side} {{ OFFSET {x} 0 0 CHANNELS 1 Zrotation JOINT hand.{side} {{ OFFSET 1 0 0 }} }}"
        )
    };
    let rig_file = format!(
        "HIERARCHY ROOT chest {{ OFFSET 0 1 0 {} {} }} MOTION Frames: 1 Frame Time: 1\n90 180",
        arm("l", 0.2),
        arm("r", -0.2)
    );
    let source = format!(r#"(define-rig "raise.bvh") {}"#, state(r#"(mirror "raise")"#));
    let pack = build_in(&MemoryFiles::new().with("raise.bvh", rig_file), &source);
    let loaded = Pack::from_bytes(&pack.to_bytes()).unwrap();
    let pose = gambol_import::scene_pose(rig(&loaded).skeleton(), rig(&loaded).symmetric_pose());
    near((pose[2].translation.x + pose[4].translation.x) as f32, 0.0);
    assert!(rig(&build("", r#"(mirror "walk")"#)).symmetric_pose().is_empty());
}
