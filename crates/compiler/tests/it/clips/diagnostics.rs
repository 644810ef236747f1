//! What the designer reads for each mistake in rigs, clips, events and steps.

use gambol_compiler::source::Files;

use super::*;

const MANIFEST: &str = r#"{"eventTypes": ["vfx", "stateExit"], "knownVfx": ["dust"], "clips": [
  {"name": "walk", "frames": 24, "events": [
    {"frame": 6, "type": "vfx", "arg": "dust"},
    {"frame": 3, "type": "vfx", "arg": "dsut"},
    {"frame": 25, "type": "sfx"}]},
  {"name": "dash", "frames": 24, "events": [{"frame": 24, "type": "stateExit", "arg": "gone"}]},
  {"name": "slid", "frames": 48}]}"#;

/// Snapshots a source beside its findings, whose codes must be `codes`.
#[track_caller]
fn snapshot(name: &str, options: Options<'_>, expected: &str, source: &str) {
    let files = files::all();
    let whole = files.read("rig.gltf".as_ref()).unwrap();
    let files = files
        .with("cut.gltf", &whole[..whole.len() / 2])
        .with("moved/rig.gltf", whole)
        .with("dot.bvh", "HIERARCHY ROOT dot { OFFSET 0 0 0 CHANNELS 1 Xposition } MOTION Frames: 1 Frame Time: 1 0")
        .with("notes.txt", "walk, then run")
        .with("events.json", MANIFEST)
        .with("bad.json", r#"{"clips": [{"name": "walk", "frames": "24"}]}"#);
    let mut source = source.trim().to_owned();
    if !source.contains("define-state") {
        source += &state("(rest)");
    }
    let compiled = run(&files, &source, &options);
    let rendered = compiled.render_diagnostics(false);
    assert_eq!(codes(&compiled).join(" "), expected, "{rendered}");
    assert!(compiled.diagnostics.iter().all(|found| found.help.is_some()), "{rendered}");
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, format!("{source}\n\n{rendered}"));
    });
}

/// Checks definitions on the test rig.
#[track_caller]
fn on_rig(name: &str, expected: &str, definitions: &str) {
    snapshot(name, Options::check(), expected, &format!("{RIG}{}", definitions.trim()));
}

#[test]
fn a_rig_that_cannot_be_read_is_the_only_error() {
    let source = r#"
(define-rig "rigg.gltf" :root "root")
(define-clip "c" :source "walk")
(define-mask "m" ("hips" 1))
(define-state complex :name "s" :tree (masked "c" "slide" :mask "m" :weight (curve "smile")))"#;
    snapshot("lost_rig", Options::build(), "E_FILE", source);
}

#[test]
fn bad_rigs() {
    let source = "(define-rig \"rig.gltf\" :root \"Root\")\n(define-rig \"still.gltf\")";
    snapshot("bad_rigs", Options::check(), "E_UNKNOWN_JOINT E_DUPLICATE", source);
    snapshot("no_rig", Options::check(), "E_NO_RIG", r#"(import-clips "wag.bvh")"#);
}

#[test]
fn bad_files() {
    let codes = "E_IMPORT E_IMPORT E_IMPORT E_IMPORT W_NO_ANIMATION E_IMPORT E_FILE E_UNKNOWN_JOINT E_UNKNOWN_JOINT E_IMPORT";
    on_rig(
        "bad_files",
        codes,
        r#"
(import-clips "cut.gltf")
(import-clips "moved/*.gltf")
(import-clips "notes.txt")
(import-clips "still.gltf")
(import-clips "st*.gltf" :prefix "x")
(import-clips "alien.bvh")
(import-clips "*.fbx")
(import-clips "alien.bvh" :retarget (("stlak" "tial")))
(import-clips "alien.bvh" :retarget #t)
(define-state simple :name "s" :clip "perhaps-in-one-of-them")"#,
    );
}

#[test]
fn bad_sources() {
    let codes = "E_IMPORT W_UNMATCHED_JOINTS E_UNKNOWN_CLIP E_UNKNOWN_CLIP E_AMBIGUOUS_CLIP E_DUPLICATE W_NOTHING_TO_OVERRIDE E_UNKNOWN_CLIP E_UNKNOWN_CLIP";
    on_rig(
        "bad_sources",
        codes,
        r#"
(import-clips "moves/*.gltf")
(import-clips "wing.bvh")
(define-clip "stroll" :source "wakl")
(define-clip "jump")
(define-clip "which" :source "shared")
(define-clip "nan" :source "broken")
(define-clip "wing")
(define-clip "wing" :loop #t)
(define-clip "wign" :source "walk" :override #t)
(define-clip "d" :source "walk" :additive ("psoe" 0))
(define-state complex :name "s" :tree (lerp3 "stroll" "strol" "nan"))"#,
    );
}

#[test]
fn bad_options() {
    let codes = "E_CLIP_TIME E_CLIP_TIME E_CLIP_TIME E_MARKER E_MARKER E_NO_FOOT_PLANT E_CLIP_TIME E_CLIP_OPTION E_CURVE_ORDER E_DUPLICATE E_TOLERANCE E_DIFFERENCE_AS_POSE E_UNKNOWN_CURVE";
    on_rig(
        "bad_options",
        codes,
        r#"
(define-clip "a" :source "walk" :range (range 4f 28f))
(define-clip "b" :source "walk" :range (range 1 0.5))
(define-clip "c" :source "walk" :range (range 12f -) :markers ((20f "L") (0.25 "R") (50% "L")))
(define-clip "d" :source "walk" :markers (feet "foot.l" "foot.l"))
(define-clip "e" :source "walk" :markers (feet "foot.l" "tail"))
(define-clip "f" :source "walk" :additive ("pose" 1f))
(define-clip "g" :source "walk" :space mesh)
(define-clip "h" :source "walk" :curves (("lean" (1 0) (0 1)) ("lean" (0 0))))
(define-clip "i" :source "dash" :tolerance 1e-12)
(define-state complex :name "s" :tree (lerp "f" "h" :weight (curve "smlie")))"#,
    );
}

#[test]
fn without_a_rig() {
    let source = r#"
(define-clip "walk" :duration 1 :markers (feet "l" "r"))
(define-clip "half" :duration 50%)
(define-clip "reload" :source "Reload" :events ((45f ammo)))
(define-state complex :name "s" :tree (lerp "reload" "wakl"))"#;
    snapshot(
        "rigless_check",
        Options::check(),
        "E_NO_RIG E_NO_RIG N_ASSUMED_CLIP N_ASSUMED_CLIP",
        source,
    );
    snapshot(
        "rigless_build",
        Options::build(),
        "E_NO_RIG E_NO_RIG E_NO_RIG E_UNKNOWN_CLIP",
        source,
    );
}

#[test]
fn bad_joints() {
    let codes = "E_UNKNOWN_JOINT E_JOINT_WEIGHT E_DUPLICATE E_UNKNOWN_JOINT E_DUPLICATE E_UNKNOWN_JOINT E_MIRROR E_MIRROR E_UNKNOWN_MASK";
    on_rig(
        "bad_joints",
        codes,
        r#"
(define-mask "legs" ("thihg.l" 1) ("tail" 50) ("tail" 1))
(define-socket "hat" :joint "head")
(define-socket "hat" :joint "tête")
(define-mirror ("foot.l" "foot.r") ("tail" "tale") :axis x)
(define-mirror ("foot.l" "shin.r") :axis z)
(define-state complex :name "s" :tree (masked "walk" "walk" :mask "leg"))"#,
    );
    let source =
        r#"(define-rig "alien.bvh") (define-state complex :name "s" :tree (mirror "alien"))"#;
    snapshot("no_mirror_pairs", Options::check(), "W_MIRROR_NO_PAIRS", source);
}

#[test]
fn bad_events() {
    let codes = "E_EVENT_TYPE E_EVENT_TYPE E_EVENT_ORDER E_EVENT_DUP E_EVENT_VFX_REF E_EVENT_STATE_REF E_EVENT_FRAME E_EVENT_FRAME E_EVENT_RANGE E_EVENT_RANGE E_EVENT_RANGE";
    on_rig(
        "bad_events",
        codes,
        r#"
(define-events :types (step vfx stateExit) :vfx ("dust") :simultaneous (hitbox))
(define-clip "walk" :events (
  (6f setp)
  (3f step "left")
  (0.125 step "right")
  (7f vfx "dusty")
  (8f stateExit "idel")
  ((range 9f 25f) window "combo")
  (2 step)))
(define-clip "slide" :events (((range 1 1) step) (1 window "w") ((range 1 2) stateExit "idle")))
(define-state simple :name "idle" :clip "walk" :transitions ((transition "go" "idle" :during "combo")))"#,
    );
}

#[test]
fn bad_manifests() {
    let codes = "E_FILE E_EVENT_DUP E_EVENT_ORDER E_EVENT_VFX_REF E_EVENT_FRAME E_EVENT_TYPE E_EVENT_STATE_REF W_EVENT_CLIP E_MANIFEST";
    on_rig(
        "bad_manifests",
        codes,
        r#"
(import-events "events.json")
(import-events "bad.json")
(import-events "event.json")
(define-clip "walk" :events ((6f vfx "dust")))"#,
    );
}

#[test]
fn bad_steps() {
    let codes = "E_POST E_POST E_TYPE E_POST E_POST E_DUPLICATE E_POST E_UNKNOWN_MASK";
    on_rig(
        "bad_steps",
        codes,
        r#"
(define-param goal :vec3 (0 0 1))
(define-post
  (two-bone-ik "foot.l" "shin.l" "thigh.l" :target goal)
  (two-bone-ik "thigh.l" "shin.r" "foot.r" :target 1)
  (aim ("tail" 1) ("tête" 1) :target goal)
  (plant-feet :pelvis "tail" (leg "thigh.l" "shin.l" "foot.l"))
  (spring "tail" "tail" :frequency 5000)
  (external "doll" :mask "m"))"#,
    );
}

#[test]
fn a_spring_needs_a_bone() {
    let source = r#"(define-rig "dot.bvh") (define-post (spring "dot"))"#;
    snapshot("boneless_spring", Options::check(), "E_POST", source);
}

#[test]
fn too_many_steps_are_refused() {
    let graph =
        |count| format!("{RIG}(define-post {}){}", "(hook \"h\")".repeat(count), state("(rest)"));
    assert_eq!(rig(&build_in(&files::all(), &graph(1024))).steps().len(), 1024);
    assert_eq!(codes(&run(&files::all(), &graph(1025), &Options::check())), ["E_LIMIT"]);
}
