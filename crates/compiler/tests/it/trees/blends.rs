//! Weights and clocks of blends, and the nodes that wrap a tree.

use super::stage::{Stage, near};

#[test]
fn a_simple_state_is_one_clock_one_player_and_no_code() {
    let stage = Stage::tree("", r#""one""#);
    let state = &stage.graph().states[gambol_format::Id::new(0)];
    assert_eq!((state.clocks.len(), state.players.len(), state.pose.len()), (1, 1, 1));
    assert_eq!((state.locals, state.enter.len(), state.weigh.len()), (0, 0, 0));
}

#[test]
fn blend_1d_is_one_instruction() {
    let stage = Stage::tree("", r#"(blend-1d u (0 "x0") (1 "one") (2 "two"))"#);
    let state = &stage.graph().states[gambol_format::Id::new(0)];
    assert_eq!((state.clocks.len(), state.locals, state.weigh.len()), (1, 3, 1));
}

#[test]
fn lerp_is_clamped_and_can_be_named() {
    let mut stage = Stage::tree("", r#"(lerp "x0" "x4" :name "aim")"#);
    near(&[stage.step(0.1).low()[0]], &[2.0]);
    for (weight, x) in [(0.25, 1.0), (7.0, 4.0), (-1.0, 0.0)] {
        near(&[stage.set("aim", weight).step(0.1).low()[0]], &[x]);
    }
}

#[test]
fn averages_are_normalised_and_fall_back_on_the_first() {
    for tree in
        [r#"(average (u "x1") (v "x3") (0 "x4"))"#, r#"(lerp3 "x1" "x3" "x4" :weights (u v 0))"#]
    {
        let mut stage = Stage::tree("", tree);
        near(&[stage.step(0.1).low()[0]], &[1.0]);
        near(&[stage.set("u", 1.0).set("v", 3.0).step(0.1).low()[0]], &[2.5]);
    }
    near(&[Stage::tree("", r#"(average (0 "x1") (-1 "x3"))"#).step(0.1).low()[0]], &[1.0]);
    near(&[Stage::tree("", r#"(lerp3 "x1" "x2" "x3")"#).step(0.1).low()[0]], &[2.0]);
}

#[test]
fn blend_1d_takes_its_points_in_any_order() {
    let points = r#"(4 "x4") (0 "x0") (1 "x3")"#;
    for (value, x) in [(-1.0, 0.0), (0.5, 1.5), (2.5, 3.5), (9.0, 4.0)] {
        let mut varying = Stage::tree("", &format!("(blend-1d u {points})"));
        let mut constant = Stage::tree("", &format!("(blend-1d {value} {points})"));
        near(&[varying.set("u", value).step(0.1).low()[0], constant.step(0.1).low()[0]], &[x, x]);
    }
}

#[test]
fn blend_2d_works_inside_and_outside_its_hull() {
    let mut stage = Stage::tree("", r#"(blend-2d u v ((0 0) "x0") ((1 0) "x4") ((0 1) "x2"))"#);
    near(&[stage.set("u", 0.5).set("v", 0.25).step(0.1).low()[0]], &[2.5]);
    near(&[stage.set("u", 0.25).set("v", -3.0).step(0.1).low()[0]], &[1.0]);
}

#[test]
fn a_directional_blend_may_lie_on_a_line() {
    let tree = r#"(blend-2d u v ((0 0) "x0") ((1 0) "x4") ((-1 0) "x2") :mode directional)"#;
    near(&[Stage::tree("", tree).set("u", -1.0).step(0.1).low()[0]], &[2.0]);
}

#[test]
fn nested_weights_multiply() {
    let mut stage = Stage::tree("", r#"(lerp (lerp "x0" "x1" :weight u) "x2" :weight v)"#);
    stage.set("u", 0.25).set("v", 0.5).step(0.1);
    near(&["x0", "x1", "x2"].map(|clip| stage.weight(clip)), &[0.375, 0.125, 0.5]);
}

#[test]
fn clips_start_loop_and_run_backwards() {
    for (options, seconds, time) in [
        (":rate 0.5", 1.0, 0.5),
        (":rate -1", 0.5, 1.5),
        (":start 25%", 0.5, 1.0),
        (":start 2.5 :loop #t", 0.25, 0.75),
        (":loop 2", 3.0, 1.0),
        (":loop 2", 9.0, 2.0),
        (":loop ping-pong", 2.5, 1.5),
        (":loop ping-pong :rate -1", 0.5, 1.5),
        (":phase 0.25", 1.0, 0.5),
        (":clock global :loop #t", 2.5, 0.5),
    ] {
        let mut stage = Stage::tree("", &format!(r#"(clip "two" {options})"#));
        near(&[stage.step(seconds).time("two")], &[time]);
    }
}

#[test]
fn a_plain_clip_is_added_against_its_first_frame_or_its_middle() {
    let mut stage = Stage::tree("", r#"(additive "x1" "two" :weight u)"#);
    near(&stage.set("u", 0.5).step(1.0).low(), &[1.5, 0.0, 0.0]);
    near(&[stage.weight("x1"), stage.weight("two")], &[1.0, 0.5]);
    let mut stage = Stage::tree("", r#"(additive "x3" (clip "two" :phase u))"#);
    near(&stage.set("u", 0.25).step(1.0).low(), &[2.5, 0.0, 0.0]);
}

#[test]
fn rest_and_empty_add_nothing() {
    for nothing in ["(rest)", "(empty)"] {
        let tree = format!(r#"(additive "x1" (lerp {nothing} "two" :weight 0.25))"#);
        near(&Stage::tree("", &tree).step(1.0).low(), &[1.25, 0.0, 0.0]);
    }
}

#[test]
fn masked_changes_only_its_joints() {
    let mut stage = Stage::tree("", r#"(lerp (masked "x0" "x4" :mask "upper" :weight u) "x2")"#);
    stage.set("u", 0.5).step(0.1);
    near(&[stage.low()[0], stage.joint("high")[0]], &[1.0, 2.0]);
    near(&["x0", "x4", "x2"].map(|clip| stage.weight(clip)), &[0.5, 0.25, 0.5]);
}

#[test]
fn root_motion_follows_the_mask_at_the_root() {
    let head = r#"(define-clip "forward" :root-motion #t) (define-mask "all" ("root" 0.5))"#;
    for (tree, travel) in [
        (r#"(masked "forward" "x0" :mask "upper")"#, 2.0),
        (r#"(masked "one" "forward" :mask "upper")"#, 0.0),
        (r#"(masked "forward" "x0" :mask "all")"#, 1.0),
        (r#"(masked "one" "forward" :mask "all")"#, 1.0),
        (r#"(masked "forward" (empty) :mask "all")"#, 2.0),
        (r#"(lerp "forward" "x0")"#, 1.0),
    ] {
        near(&Stage::tree(head, tree).step(1.0).travel(), &[0.0, 0.0, travel]);
    }
}

#[test]
fn mirror_flips_the_pose_and_the_root_motion() {
    let head = r#"(define-clip "sideways" :root-motion #t) (define-mirror ("low" "high") :axis x)"#;
    let mut stage = Stage::tree(head, r#"(mirror (mirror (mirror "sideways") :when on))"#);
    near(&stage.step(0.25).travel(), &[0.25, 0.0, 0.0]);
    // The ease from 1 to -1 a second takes 0.2 s, and so makes up 0.2.
    near(&stage.set("on", 1.0).step(0.75).travel(), &[-0.4, 0.0, 0.0]);
    near(&Stage::tree(head, r#"(mirror "one")"#).step(0.5).joint("high"), &[-0.5, 1.0, 0.0]);
}

#[test]
fn a_montage_takes_its_slot_over() {
    let head = r#"(define-montage "m" :slot "body" :fade-in 1 (section "a" "two"))"#;
    let mut stage = Stage::tree(head, r#"(slot "body" "x4")"#);
    near(&stage.step(0.1).low(), &[4.0, 0.0, 0.0]);
    near(&stage.play("m").step(0.25).low(), &[3.0625, 0.5, 0.0]);
    near(&[stage.weight("x4"), stage.weight("two")], &[0.75, 0.25]);
}

#[test]
fn a_nested_machine_inherits_what_is_expected_of_it() {
    let tree = r#"(additive "x1" (machine (define-state simple :name "a" :clip "two")))"#;
    near(&Stage::tree("", tree).step(1.0).low(), &[2.0, 0.0, 0.0]);
}

#[test]
fn the_deepest_tree_compiles() {
    let tree = r#"(lerp "one" "#.repeat(250) + r#""two""# + &" :weight u)".repeat(250);
    near(&Stage::tree("", &tree).set("u", 1.0).step(0.5).low(), &[0.5, 2.0, 0.0]);
}

#[test]
fn among_differences_rest_changes_nothing() {
    let head = r#"(define-clip "d1" :source "x1" :additive rest)
        (define-clip "d2" :source "x2" :additive rest)"#;
    for (difference, low_and_high) in [
        ("(rest)", [4.0, 4.0]),
        (r#"(lerp (rest) "d2")"#, [5.0, 5.0]),
        (r#"(additive (rest) "d2")"#, [6.0, 6.0]),
        (r#"(additive (rest) "d2" :weight 1.5 :mask "upper")"#, [4.0, 7.0]),
        (r#"(additive (lerp (rest) "d2") "d1")"#, [6.0, 6.0]),
        (r#"(masked "d1" (rest) :mask "upper")"#, [5.0, 4.0]),
        (r#"(masked "d1" (empty) :mask "upper")"#, [5.0, 5.0]),
    ] {
        let mut stage = Stage::tree(head, &format!(r#"(additive "x4" {difference})"#));
        near(&[stage.step(0.1).low()[0], stage.joint("high")[0]], &low_and_high);
    }
}
