//! Timelines.

use gambol_format::Datum;
use proptest::prelude::*;

use super::stage::{Stage, near, seeded};

/// Checks `low` at each of some ascending times.
#[track_caller]
fn shows(tree: &str, expected: &[(f32, [f32; 2])]) {
    let (mut stage, mut now) = (Stage::tree("", tree), 0.0);
    for &(time, pose) in expected {
        near(&stage.step(time - now).low()[..2], &pose);
        now = time;
    }
}

#[test]
fn seq_holds_goes_on_and_keeps_its_last_pose() {
    let expected = [
        (0.5, [0.5, 1.0]),
        (1.5, [1.0, 1.0]),
        (2.0, [0.0, 2.0]),
        (2.5, [1.0, 2.0]),
        (9.0, [2.0, 2.0]),
    ];
    shows(r#"(seq "one" (hold 1) (timed "two" :duration 1))"#, &expected);
    shows(r#"(seq "one" (hold-to 2) (clip "two" :rate 2))"#, &expected);
}

#[test]
fn forward_and_hide_give_no_pose() {
    let tree = r#"(stack (timed "x4" :duration 9)
        (seq (forward 1) "one" (forward-to 3) (show "two") (hold 1) (hide) (hold 1) "x1" (hold 1)))"#;
    let below = [4.0, 0.0];
    let expected = [
        (0.5, below),
        (1.5, [0.5, 1.0]),
        (2.5, below),
        (3.5, [0.0, 2.0]),
        (4.5, below),
        (5.5, [1.0, 0.0]),
    ];
    shows(tree, &expected);
    near(&[Stage::tree("", tree).step(0.5).weight("x4")], &[1.0]);
    near(&[Stage::tree("", tree).step(1.5).weight("x4")], &[0.0]);
}

#[test]
fn a_pose_at_the_very_end_is_the_last_pose() {
    shows(r#"(seq "one" "x3")"#, &[(0.5, [0.5, 1.0]), (1.0, [3.0, 0.0])]);
    shows(r#"(seq (seq "one" "x3") (hold 1) "two")"#, &[(1.5, [3.0, 0.0])]);
    shows(r#"(seq (stack "two" (at 1 "one")) (hold 1))"#, &[(2.5, [1.0, 1.0])]);
}

#[test]
fn overlap_crossfades() {
    let expected = [(0.25, [0.25, 1.0]), (0.75, [0.5, 1.5]), (1.5, [1.0, 2.0]), (9.0, [2.0, 2.0])];
    shows(r#"(seq "one" "two" :overlap 0.5)"#, &expected);
    shows(r#"(seq "one" "two" :overlap 50%)"#, &expected);
    shows(r#"(seq "x0" (hold 1) "x4" (hold 1) :overlap 0.5)"#, &[(0.75, [2.0, 0.0])]);
}

#[test]
fn three_parts_may_overlap_at_once() {
    let mut stage = Stage::tree("", r#"(seq "one" "forward" "sideways" :overlap 0.6)"#);
    stage.step(0.9);
    near(
        &["one", "forward", "sideways"].map(|clip| stage.weight(clip)),
        &[1.0 / 6.0, 4.0 / 6.0, 1.0 / 6.0],
    );
}

#[test]
fn later_in_a_stack_wins_only_inside_its_span() {
    let expected =
        [(0.25, [0.25, 2.0]), (0.75, [0.25, 1.0]), (1.75, [1.75, 2.0]), (5.0, [2.0, 2.0])];
    shows(r#"(stack "two" (at 0.5 "one"))"#, &expected);
}

#[test]
fn a_hidden_part_is_not_sampled() {
    assert_eq!(Stage::tree("", r#"(stack "two" "forward" "one")"#).step(0.5).samples(), 1);
    assert_eq!(
        Stage::tree("", r#"(stack "two" (timed "one" :mask "upper"))"#).step(0.5).samples(),
        2
    );
}

#[test]
fn lagged_parts_hold_or_give_nothing_outside_their_spans() {
    shows(
        r#"(lagged 0.25 "two" "one")"#,
        &[(0.25, [0.0, 1.0]), (1.0, [0.5, 1.0]), (1.75, [1.0, 1.0])],
    );
    let expected = [(0.25, [0.25, 2.0]), (1.0, [0.5, 1.0]), (1.75, [1.75, 2.0])];
    shows(r#"(lagged 0.25 "two" "one" :leading empty :trailing empty)"#, &expected);
}

#[test]
fn timed_eases_limits_and_switches() {
    shows(
        r#"(timed "two" :duration 200% :curve ease-in)"#,
        &[(1.0, [0.125, 2.0]), (3.0, [1.125, 2.0])],
    );
    let tree =
        r#"(stack (timed "x1" :duration 1) (timed "x3" :duration 1 :mask "upper" :enabled on))"#;
    let mut stage = Stage::tree("", tree);
    near(&[stage.step(0.1).low()[0], stage.joint("high")[0]], &[1.0, 1.0]);
    near(&[stage.set("on", 1.0).step(0.1).low()[0], stage.joint("high")[0]], &[1.0, 3.0]);
}

#[test]
fn timelines_and_their_parts_loop() {
    shows(r#"(seq "one" "two" :loop #t)"#, &[(3.5, [0.5, 1.0])]);
    shows(r#"(seq "one" "two" :loop ping-pong)"#, &[(3.5, [1.5, 2.0]), (5.75, [0.25, 1.0])]);
    shows(r#"(seq (seq "one" (hold 1) :loop 2) "two")"#, &[(2.5, [0.5, 1.0]), (4.5, [0.5, 2.0])]);
    shows(r#"(seq (clip "one" :loop ping-pong) "two")"#, &[(1.25, [0.75, 1.0]), (2.5, [0.5, 2.0])]);
    shows(r#"(timed (clip "one" :loop #t) :duration 2)"#, &[(2.5, [0.25, 1.0])]);
    shows(
        r#"(seq (clip "two" :rate -2 :start 1) "one")"#,
        &[(0.25, [0.5, 2.0]), (0.75, [0.25, 1.0])],
    );
}

#[test]
fn a_space_in_a_timeline_lasts_its_mean_length() {
    for (space, length) in [
        (r#"(lerp "one" "two" :weight 0.25)"#, 1.25),
        (r#"(lerp "one" "two" :weight u)"#, 1.5),
        (r#"(lerp "one" (clip "two" :rate 0.5))"#, 2.5),
        (r#"(additive "one" "two")"#, 1.0),
    ] {
        let mut stage = Stage::tree("", &format!(r#"(seq {space} "forward")"#));
        near(&[stage.step(length / 2.0).time("one")], &[0.5]);
        near(&[stage.step(length / 2.0 + 0.25).time("forward")], &[0.25]);
    }
}

#[test]
fn all_inputs_in_a_timeline_follow_its_time() {
    let mut stage =
        Stage::tree("", r#"(seq (forward 5) (lerp (additive "two" (clip "one" :loop #t)) "x0"))"#);
    near(&[stage.step(6.25).time("two"), stage.time("one")], &[1.25, 0.25]);
}

const SWING: &str = r#"(define-clip "swing" :source "one"
    :events ((0 cue "first") ((range 0.25 1) hitbox "blade") (1 cue "last")))"#;

#[test]
fn events_on_the_edges_of_parts_fire_in_order() {
    let mut stage = Stage::tree(SWING, r#"(seq "swing" "swing" (hold 1) (show "swing") (hold 1))"#);
    let once = ["first", "+blade", "-blade", "last"];
    assert_eq!(stage.step(9.0).args(), [once, once].concat());
}

#[test]
fn events_fire_backwards_and_once_at_a_turn() {
    let mut stage = Stage::tree(SWING, r#"(seq (clip "swing" :rate -1))"#);
    assert_eq!(stage.step(9.0).args(), ["+blade", "last", "-blade", "first"]);
    for tree in [r#"(clip "swing" :loop ping-pong)"#, r#"(seq "swing" :loop ping-pong)"#] {
        let heard = Stage::tree(SWING, tree).step(2.1).args();
        assert_eq!(heard, ["first", "+blade", "last", "-blade", "first"]);
    }
}

#[test]
fn a_range_is_cut_at_the_edges_of_its_part() {
    let mut stage = Stage::tree(
        SWING,
        r#"(seq (average (1 (timed "x0" :duration 0.25)) (1 (clip "swing" :start 0.5))) (hold 1))"#,
    );
    assert_eq!(stage.step(0.2).args(), ["+blade"]);
    assert_eq!(stage.step(0.1).args(), ["-blade"]);
}

#[test]
fn root_motion_is_exact_across_parts() {
    let head =
        r#"(define-clip "forward" :root-motion #t) (define-clip "sideways" :root-motion #t)"#;
    let tree = r#"(seq "forward" (hold 0.3) (timed "sideways" :duration 0.7 :curve ease-out) "forward" :loop 2)"#;
    near(&Stage::tree(head, tree).step(100.0).travel(), &[2.0, 0.0, 8.0]);
}

#[test]
fn a_sound_lasts_as_long_as_its_file() {
    let mut stage = Stage::tree(
        "",
        r#"(seq "one" (sound "half.wav" :gain 0.5 :fade-out 20%) (hold 1) (sound "none.wav" :duration 0) "two")"#,
    );
    assert_eq!(stage.step(1.25).args(), ["+half.wav"]);
    assert_eq!(stage.step(0.5).args(), ["-half.wav"]);
    near(&stage.low(), &[1.0, 1.0, 0.0]);
    assert_eq!(stage.step(1.0).args(), ["+none.wav", "-none.wav"]);
    near(&[stage.time("two")], &[0.25]);
    let values: Vec<_> = stage.graph().event_values.iter().map(|v| (&*v.key, &v.value)).collect();
    assert_eq!(values, [("gain", &Datum::Number(0.5)), ("fade-out", &Datum::Number(0.1))]);
}

#[test]
fn the_outline_has_each_parts_span() {
    let tree = r#"(lerp "one" (seq "one" (hold 15f)
        (timed (stack "two" (at 1 (custom "wave" :duration 0.5))) :duration 1) :loop ping-pong))"#;
    let stage = Stage::tree(r#"(define-clip "one" :fps 30)"#, tree);
    let lines = (stage.graph().timeline_parts.iter())
        .map(|part| format!("{}{} {:?}", "  ".repeat(part.depth.into()), part.label, part.span));
    insta::assert_snapshot!(lines.collect::<Vec<_>>().join("\n"), @r#"
    seq [0.0, 2.5]
      clip "one" [0.0, 1.0]
      hold [1.0, 1.5]
      timed [1.5, 2.5]
        stack [1.5, 2.5]
          clip "two" [1.5, 2.5]
          custom "wave" [2.0, 2.25]
    "#);
}

fn any_timeline() -> impl Strategy<Value = String> {
    let leaves = [
        r#""one""#,
        r#""x3""#,
        r#""swing""#,
        r#"(clip "two" :rate -3 :start 1.5)"#,
        r#"(clip "swing" :loop ping-pong :rate 1.7)"#,
        r#"(clip "swing" :loop 2 :start 0.5)"#,
        r#"(show "two")"#,
        r#"(sound "half.wav")"#,
        "(hide)",
        "(rest)",
    ];
    let forms = [
        "(seq A B)",
        "(seq A (hold 0.3) B (hold-to 3) :overlap 0.2)",
        "(seq A (forward 0.2) B :loop 2)",
        "(seq A B :loop ping-pong)",
        "(stack A (at 0.3 B))",
        "(lagged 0.3 A B :leading empty)",
        "(timed A :duration 0.9 :curve (bezier 0.3 -0.3 0.6 1.4))",
        "(timed A :duration 0)",
        r#"(stack A (timed B :mask "upper"))"#,
        "(lerp A B :weight 0.3)",
        "(average (1 A) (2 B))",
        "(additive A B :weight 0.5)",
        "(select on (#t A) (#f B))",
    ];
    let leaf = prop::sample::select(leaves.to_vec()).prop_map(String::from);
    leaf.prop_recursive(3, 8, 2, move |inner| {
        (prop::sample::select(forms.to_vec()), inner.clone(), inner)
            .prop_map(|(form, a, b)| form.replace('A', &a).replace('B', &b))
    })
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_pose_is_a_function_of_the_time(
        tree in any_timeline(),
        order in Just((1..=24).collect::<Vec<u8>>()).prop_shuffle(),
    ) {
        let time = |nth: u8| f32::from(nth) * 0.171875;
        let seeks: String = (order.iter())
            .map(|&nth| format!(r#"(transition "{nth}" "s" :start {} :fade-time 0)"#, time(nth)))
            .collect();
        let mut stage = Stage::new(&format!(
            r#"{SWING} (define-state complex :name "s" :tree (seq {tree} (hold 5)) :transitions ({seeks}))"#
        ));
        let played: Vec<_> = order.iter().map(|_| stage.step(time(1)).low()).collect();
        for nth in order {
            prop_assert!(stage.request(&nth.to_string()));
            prop_assert_eq!(stage.step(0.0).low(), played[usize::from(nth) - 1]);
        }
    }

    #[test]
    fn events_are_the_same_at_any_step_and_every_range_ends(tree in any_timeline()) {
        let heard = |steps: u16| {
            let mut stage = Stage::tree(SWING, &format!("(seq {tree})"));
            (0..steps).flat_map(|_| stage.step(128.0 / f32::from(steps)).args()).collect::<Vec<_>>()
        };
        let all = heard(1);
        prop_assert_eq!(&all, &heard(512));
        let count = |edge| all.iter().filter(|arg| arg.starts_with(edge)).count();
        prop_assert_eq!(count('+'), count('-'));
    }
}
