//! `define-clip` and its options.

use gambol_format::{Repeat, TICKS_PER_SECOND};
use gambol_pose::Space;

use super::*;

fn markers<'a>(pack: &'a Pack, name: &str) -> Vec<(f64, &'a str)> {
    let markers = &pack.graph.named_markers[clip(pack, name).1.markers];
    markers.iter().map(|marker| (to_seconds(marker.at), &*marker.name)).collect()
}

/// A curve's value at rest, and its keys in a clip.
fn curve(pack: &Pack, name: &str, curve: &str) -> (f32, Vec<(f32, f32)>) {
    let graph = &pack.graph;
    let tracks = &graph.curve_tracks[clip(pack, name).1.curves];
    let track = tracks.iter().find(|track| graph.curves[track.curve].name == curve).unwrap();
    let keys = graph.curve_keys[track.keys].iter().map(|key| (key.seconds, key.offset));
    (graph.curves[track.curve].rest, keys.collect())
}

#[test]
fn a_clip_of_the_rig_needs_no_definition_and_only_those_in_use_are_packed() {
    let pack = build(r#"(define-clip "spare" :source "walk")"#, r#""slide""#);
    assert_eq!((pack.graph.clips.len(), rig(&pack).clips().len()), (1, 1));
    assert_eq!(pack.graph.clips[Id::new(0)].length, 2 * TICKS_PER_SECOND);
    assert_eq!(pack.graph.clocks[Id::new(0)].repeat, Repeat::Times(1));
    near(tail_x(&pack, "slide", 0.5), 0.5);
}

#[test]
fn times_count_from_the_range_at_the_sources_rate_or_the_one_given() {
    let pack = build(
        r#"(define-clip "a" :source "slide" :range (range 6f 30f) :markers ((50% "R") (6f "L") (1.0 "E")))
           (define-clip "b" :source "slide" :fps 10 :range (range 5f -) :markers ((1f "L")))"#,
        r#"(average (1 "a") (1 "b"))"#,
    );
    assert_eq!((seconds(&pack, "a"), seconds(&pack, "b")), (1.0, 1.5));
    assert_eq!(markers(&pack, "a"), [(0.25, "L"), (0.5, "R"), (1.0, "E")]);
    assert_eq!(markers(&pack, "b"), [(0.1, "L")]);
    near(tail_x(&pack, "a", 0.5), 0.75);
    near(tail_x(&pack, "b", 0.5), 1.0);
}

#[test]
fn a_duration_stretches_a_clip_and_holds_a_pose() {
    let pack = build(
        r#"(define-clip "slide" :range (range 1 2) :duration 4) (define-clip "pose" :duration 3)"#,
        r#"(average (1 "slide") (1 "pose"))"#,
    );
    assert_eq!((seconds(&pack, "slide"), seconds(&pack, "pose")), (4.0, 3.0));
    near(tail_x(&pack, "slide", 1.0), 1.25);
    near(tail_x(&pack, "pose", 2.0), 3.0);
}

#[test]
fn an_override_keeps_the_options_that_it_does_not_give_wherever_it_stands() {
    let plain = r#"(define-clip "c" :source "walk" :loop #t :markers ((50% "L")))"#;
    let over = r#"(define-clip "c" :source "slide" :override #t)"#;
    for definitions in [format!("{plain}{over}"), format!("{over}{plain}")] {
        let pack = build(&definitions, r#""c""#);
        assert_eq!(markers(&pack, "c"), [(1.0, "L")]);
        assert_eq!(pack.graph.clocks[Id::new(0)].repeat, Repeat::Forever);
    }
    let pack = build(
        r#"(define-clip "slide" :additive rest :space mesh)
           (define-clip "slide" :additive #f :override #t)"#,
        r#""slide""#,
    );
    assert_eq!(rig(&pack).clips()[0].difference(), None);
}

#[test]
fn a_difference_is_taken_against_what_it_names() {
    for (definition, node, at_one_second) in [
        (":additive first-frame", r#""d""#, 1.0),
        (":additive rest", r#""d""#, 1.5),
        (r#":additive ("pose" 0)"#, r#""d""#, -1.5),
        (r#":additive ("d" 6f)"#, r#""d""#, 0.75),
        ("", r#""d""#, 1.0),
        ("", r#"(clip "d" :phase 0.3)"#, 0.25),
    ] {
        let definition =
            format!(r#"(define-clip "d" :source "slide" :range (range 0.5 -) {definition})"#);
        let pack = build(&definition, &format!("(additive (rest) {node})"));
        near(tail_x(&pack, "d", 1.0), at_one_second);
        assert_eq!(rig(&pack).clips()[0].difference(), Some(Space::Local));
    }
    let pack =
        build(r#"(define-clip "dash" :additive rest :space mesh)"#, r#"(additive "walk" "dash")"#);
    near(sample(&pack, "dash", "tail", 1.0).rotation.y, 0.5_f32.sin());
}

#[test]
fn a_clip_used_both_ways_is_packed_both_ways() {
    let pack = build("", r#"(additive "slide" "slide")"#);
    let kinds: Vec<_> = rig(&pack).clips().iter().map(|clip| clip.difference()).collect();
    assert_eq!(kinds, [None, Some(Space::Local)]);
}

#[test]
fn root_motion_moves_what_was_chosen_from_the_pose_to_the_track() {
    for (mode, travel, turn) in [
        ("#t", [0.0, 0.0, 2.0], 0.5_f32),
        ("xz", [0.0, 0.0, 2.0], 0.0),
        ("yaw", [0.0; 3], 0.5),
        ("full", [0.0, 1.0, 2.0], 0.5),
    ] {
        let pack = build(&format!(r#"(define-clip "dash" :root-motion {mode})"#), r#""dash""#);
        let last = pack.graph.root_keys[clip(&pack, "dash").1.root].last().unwrap();
        assert_eq!(last.at, TICKS_PER_SECOND);
        last.translation.into_iter().zip(travel).for_each(|(got, want)| near(got, want));
        near(last.rotation[1], turn.sin());
        let left = sample(&pack, "dash", "root", 1.0);
        near(left.translation.y, 1.0 - travel[1]);
        near(left.rotation.y.abs(), (0.5 - turn).sin());
    }
    let pack = build(r#"(define-clip "walk" :root-motion #t)"#, r#""walk""#);
    assert!(clip(&pack, "walk").1.root.is_empty());
}

#[test]
fn markers_are_found_from_the_feet() {
    let pack =
        build(r#"(define-clip "walk" :loop #t :markers (feet "foot.l" "foot.r"))"#, r#""walk""#);
    let [(left, "L"), (right, "R")] = markers(&pack, "walk")[..] else { panic!("two plants") };
    assert!((left - 0.5).abs() < 0.06 && (right - left - 0.5).abs() < 0.01, "{left} {right}");
}

#[test]
fn morph_weights_are_cut_to_the_range_and_written_curves_join_them() {
    let pack = build(
        r#"(define-clip "smile" :range (range 0.5 1) :curves (("lean" (0 1) (100% 3)) ("blink" (0 1))))"#,
        r#""smile""#,
    );
    let (rest, keys) = curve(&pack, "smile", "smile");
    assert_eq!((rest, keys[0], keys[keys.len() - 1]), (0.25, (0.0, 0.25), (0.5, 0.75)));
    assert_eq!(curve(&pack, "smile", "lean"), (0.0, vec![(0.0, 1.0), (0.5, 3.0)]));
    assert_eq!(curve(&pack, "smile", "blink"), (0.0, vec![(0.0, 1.0)]));
}

#[test]
fn a_differences_curves_are_less_the_references_even_those_that_it_lacks() {
    let pack = build(
        r#"(define-clip "smile" :curves (("lean" (0 0) (1 4))))
           (define-clip "slide" :additive ("smile" 0.75) :curves (("lean" (0 5))))"#,
        r#"(additive (rest) "slide")"#,
    );
    assert_eq!(curve(&pack, "slide", "lean").1, [(0.0, 2.0)]);
    assert_eq!(curve(&pack, "slide", "smile").1, [(0.0, -0.5)]);
}

#[test]
fn a_curve_that_is_only_read_holds_its_rest_value() {
    let pack = build("", r#"(lerp "walk" "slide" :weight (curve "smile"))"#);
    assert_eq!(pack.graph.globals[usize::from(pack.graph.curves[Id::new(0)].register)], 0.25);
}

#[test]
fn a_clips_tolerance_comes_before_the_rigs() {
    let source = r#"(define-rig "rig.gltf" :tolerance 0.05) (define-clip "fine" :source "walk" :tolerance 0.0001)"#;
    let pack = build_in(&files::all(), &(source.to_owned() + &state(r#"(lerp "walk" "fine")"#)));
    let (rough, fine) = (clip(&pack, "walk").1.worst_error, clip(&pack, "fine").1.worst_error);
    assert!(fine <= 0.0001 && 0.001 < rough && rough <= 0.05, "{fine} {rough}");
}

#[test]
fn without_a_rig_a_duration_is_enough_and_only_check_assumes_one() {
    let definitions = r#"(define-clip "a" :duration 15f :curves (("lean" (0 1))))
        (define-mask "m" ("any" 1)) (define-post (aim ("any" 1) :target (0 0 1)))"#;
    let source = definitions.to_owned() + &state(r#"(masked "a" "a" :mask "m")"#);
    let pack = build_in(&MemoryFiles::new(), &source);
    assert_eq!((seconds(&pack, "a"), pack.rig.is_none()), (0.5, true));
    assert_eq!(curve(&pack, "a", "lean").1, [(0.0, 1.0)]);

    let source = state(r#"(lerp "later" "later")"#);
    assert_eq!(codes(&run(&MemoryFiles::new(), &source, &Options::check())), ["N_ASSUMED_CLIP"]);
    assert!(run(&MemoryFiles::new(), &source, &Options::build()).has_errors());
}
