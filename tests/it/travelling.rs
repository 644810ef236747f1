//! Cycles from captures, clips that are driven by distance, and `to-model`.

use gambol_runtime::pose::glam::Vec3;
use gambol_scenario::Tick;
use gambol_tests::{Graph, assert_near, shared};

use crate::stage::*;

fn captured(options: &str) -> Graph {
    let clip = format!(r#"(define-clip "c" :source "capture" :cycle #t {options})"#);
    graph(&format!(r#"(define-rig "capture.bvh" :root "root") {clip} {}"#, playing(r#""c""#)))
}

fn seconds(graph: &Graph) -> f64 {
    gambol_runtime::Instance::new(&graph.program).states().next().unwrap().length
}

#[test]
fn a_cycle_is_one_stride_that_closes_in_pose_and_speed() {
    let graph = captured(":root-motion #t");
    assert!((seconds(&graph) - 0.8).abs() < 0.041, "{}", seconds(&graph));
    let trace = graph.play(":fps 25 (wait 8)");
    let hands: Vec<_> = trace.iter().map(|tick| at(tick, "hand")).collect();
    let bends: Vec<_> = hands.windows(3).map(|it| (it[0] - 2.0 * it[1] + it[2]).length()).collect();
    // A swing of 42° on 0.5 bends by this much in a frame.
    assert!(bends.iter().all(|&bend| bend < 0.037), "{bends:?}");
    let last = &trace[trace.len() - 1];
    assert!(
        heading(last).abs() < 0.01 && (place(last).length() - 8.0).abs() < 0.05,
        "{:?}",
        last.placement
    );
}

#[test]
fn a_cycle_without_root_motion_plays_on_the_spot_and_may_be_stretched() {
    let graph = captured(":duration 2");
    assert_eq!(seconds(&graph), 2.0);
    for tick in graph.play("(wait 3)") {
        assert_at(at(&tick, "root") + place(&tick), Vec3::ZERO, 2e-3);
    }
}

#[test]
fn a_take_that_never_comes_back_has_no_cycle() {
    for range in ["(range 0 2)", "(range 2.2 2.6)"] {
        let clip = format!(r#"(define-clip "capture" :cycle #t :range {range})"#);
        let text = format!(r#"(define-rig "capture.bvh") {clip} {}"#, playing(r#""capture""#));
        assert_refused(&text, "E_NO_CYCLE", "widen the `:range`");
    }
}

#[test]
fn real_takes_and_loops_give_one_stride() {
    for (file, clip, stride) in [
        ("mocap/accad-male/Male1_B3_Walk.bvh", "Male1_B3_Walk", 1.0..1.4),
        ("mocap/accad-male/Male1_B1_StandToWalk.bvh", "Male1_B1_StandToWalk", 1.0..1.4),
        ("mocap/accad-male/Male1_C03_Run.bvh", "Male1_C03_Run", 0.6..0.9),
        ("mocap/accad-male/Male1_A1_Stand.bvh", "Male1_A1_Stand", 1.0..8.0),
        ("rigs/fox/Fox.glb", "Walk", 0.66..0.71),
    ] {
        let Some(path) = shared(file) else { return };
        let asset = gambol_import::Asset::open(
            std::fs::read(&path).unwrap(),
            &gambol_import::OpenOptions::new(file),
            |it| std::fs::read(it),
        )
        .unwrap();
        let clip =
            asset.clip(asset.clips().iter().position(|it| it.name == clip).unwrap()).unwrap();
        let split = gambol_import::Take::new(clip, asset.skeleton()).part_in_place(
            None,
            None,
            Default::default(),
            false,
        );
        let cycle = split.best_cycle(asset.skeleton()).expect(file);
        assert!(stride.contains(&(cycle.end - cycle.start)), "{file}: {cycle:?}");
    }
}

fn driven(tree: &str) -> Graph {
    graph(&format!("{PUPPET} (define-param d :float 0) {}", playing(tree)))
}

fn at_distances(graph: &Graph, distances: &[f32]) -> (Vec<f32>, Vec<String>) {
    let trace = graph
        .play(&distances.iter().map(|d| format!("(set d {d}) (step 0.1)")).collect::<String>());
    assert_eq!(place(&trace[trace.len() - 1]), Vec3::ZERO, "it is for the game to move it");
    let events =
        |tick: &Tick| tick.events.iter().map(|it| it.arg.clone()).collect::<Vec<_>>().join(" ");
    (
        trace.iter().map(|tick| tick.clips[0].time as f32).collect(),
        trace.iter().map(events).collect(),
    )
}

#[test]
fn a_distance_shows_its_place_and_fires_what_is_on_the_way() {
    let (times, events) =
        at_distances(&driven(r#"(clip "dash" :travelled d)"#), &[-1.0, 0.5, 1.5, 9.0]);
    assert_near(&times, &[0.0, 0.35, 0.65, 1.0]);
    assert_eq!(events, ["", "", "mid", "still"]);
    let (times, events) =
        at_distances(&driven(r#"(clip "dash" :remaining d)"#), &[9.0, 1.5, 0.5, 0.0]);
    assert_near(&times, &[0.0, 0.35, 0.65, 1.0]);
    assert_eq!(events, ["", "", "mid", "still"]);
}

#[test]
fn a_loop_goes_round_by_distance_in_both_directions_and_through_snapshots() {
    let graph = driven(r#"(clip "level" :travelled d :loop #t)"#);
    let (times, events) = at_distances(&graph, &[0.0, 1.8, 2.2, 7.0, 5.8, 5.0]);
    assert_near(&times, &[0.0, 0.9, 0.1, 0.5, 0.9, 0.5]);
    assert_eq!(events, ["", "a b", "", "a b a b a", "a", "b"]);
    let trace = graph.play(
        "(set d -5) (step 0.1) (save) (set d -3.2) (step 0.1) (restore) (set d -3.2) (step 0.1)",
    );
    assert!(trace[1..].iter().all(|tick| tick.events.iter().map(|it| &it.arg).eq(["b", "a"])));
}

#[test]
fn a_loop_on_the_spot_goes_by_its_feet() {
    let text = format!(
        r#"{HERO} (define-param d :float 0) {}"#,
        playing(r#"(clip "walk" :loop #t :travelled d)"#)
    );
    let (times, _) = at_distances(&graph(&text), &[0.7]);
    assert!((times[0] - 0.5).abs() < 0.01, "{times:?}");
}

#[test]
fn a_stop_ends_its_state_and_what_it_skips_is_eased() {
    let text = format!(
        r#"{HERO} (define-param d :float 0.5 :smooth 0.1) (define-clip "roll" :root-motion #t)
        (define-state complex :name "stop" :tree (clip "roll" :remaining (max 0 d)) :transitions ((transition-end "s"))) {}"#,
        playing(r#""idle""#)
    );
    let trace =
        graph(&text).play(r#":fps 960 (wait 0.05) (set d -0.2) (wait 0.5) (expect-state "s")"#);
    assert!(largest_move(&trace) < 0.05, "{}", largest_move(&trace));
}

#[test]
fn a_distance_needs_a_clip_that_travels() {
    let text = |clip| format!("{PUPPET} {}", playing(&format!(r#"(clip "{clip}" :travelled 1)"#)));
    assert_refused(&text("moves"), "E_NO_ROOT_MOTION", "`:root-motion #t`");
    assert_refused(&text("spin"), "E_NO_ROOT_MOTION", "use a clip that travels");
    assert_refused(
        &format!("{PUPPET} {}", playing(r#"(clip "dash" :travelled 1 :phase 0)"#)),
        "E_REPEATED_OPTION",
        "keep one",
    );
}

#[test]
fn to_model_follows_the_placement_without_a_lag() {
    let text = format!(
        r#"{HERO} {} (define-post (two-bone-ik "upperarm.l" "forearm.l" "hand.l" :target (to-model (10.3 1.2 4.8))))"#,
        playing("(rest)")
    );
    for fps in [10, 60] {
        let trace = graph(&text).play(&format!(
            ":fps {fps} (teleport (10 0 5) :facing 90) (move (0 0 0.4) :turn 20) (wait 0.5)"
        ));
        for tick in trace {
            let turn = gambol_runtime::pose::glam::Quat::from_slice(&tick.placement[3..]);
            assert_at(place(&tick) + turn * at(&tick, "hand.l"), [10.3, 1.2, 4.8], 1e-4);
        }
    }
}

#[test]
fn to_model_drives_trees_and_conditions_as_the_character_moves() {
    let left = "(z (to-model (0 0 2)))";
    let text = format!(
        r#"{PUPPET} (define-state complex :name "go" :tree (clip "level" :remaining {left})
          :transitions ((auto "s" :when (< {left} 0.45)))) {}"#,
        playing("(rest)")
    );
    let steps = r#":fps 10 (move (0 0 1)) (wait 1) (teleport (0 0 0)) (wait 1.5) (expect-state "go") (wait 0.2) (expect-state "s")"#;
    let trace = graph(&text).play(steps);
    assert_near(&[9, 10].map(|nth| trace[nth].clips[0].time as f32), &[0.5, 0.05]);
}
