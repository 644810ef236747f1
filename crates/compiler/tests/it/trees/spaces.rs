//! Blend spaces and sync groups: one phase, markers, and who fires.

use proptest::prelude::*;

use super::stage::{Stage, findings, near, seeded};

const GAITS: &str = r#"
    (define-clip "walk" :source "two" :loop #t :markers ((0.2 "L") (1.4 "R"))
      :events ((0.2 step "L") (0.6 step "scuff") (1.4 step "R")))
    (define-clip "run" :source "one" :loop #t :markers ((0.3 "R") (0.9 "L"))
      :events ((0.0333333 step "scuff") (0.3 step "R") (0.9 step "L")))
    (define-clip "double" :source "two" :loop #t :markers ((0 "L") (0.5 "R") (1 "L") (1.5 "R")))
    (define-clip "single" :source "one" :loop #t :markers ((0 "L") (0.25 "R")))"#;

#[test]
fn a_change_of_weights_changes_the_rate_and_never_the_phase() {
    let mut stage = Stage::tree("", r#"(lerp (clip "one" :loop #t) "two" :weight u)"#);
    near(&[stage.set("u", 0.5).step(0.75).time("one"), stage.time("two")], &[0.5, 1.0]);
    near(&[stage.set("u", 0.9).step(0.0).time("one"), stage.time("two")], &[0.5, 1.0]);
    near(&[stage.step(1.9 * 0.75).time("one"), stage.time("two")], &[0.25, 0.5]);
}

#[test]
fn poses_have_no_say_in_the_speed() {
    let mut stage = Stage::tree("", r#"(blend-1d u (0 "x0") (1 "one") (2 "two"))"#);
    near(&[stage.set("u", 0.1).step(0.5).time("one")], &[0.5]);
}

#[test]
fn rates_and_starts_count_inside_a_space() {
    for (input, time) in [
        (r#"(clip "two" :rate 2)"#, 0.5),
        (r#"(clip "two" :rate (+ u 2))"#, 0.5),
        (r#"(clip "two" :rate -2)"#, 1.5),
        (r#"(clip "two" :start 1)"#, 1.25),
        (r#"(clip "two" :start 1.75 :rate 2 :loop #t)"#, 0.25),
        (r#"(clip "two" :loop ping-pong :rate 4)"#, 1.0),
        (r#"(clip "two" :rate 0 :start 0.7)"#, 0.7),
        (r#"(clip "two" :phase 0.1)"#, 0.2),
        (r#"(timed "two" :duration 1)"#, 0.5),
    ] {
        let mut stage = Stage::tree("", &format!(r#"(lerp "one" {input})"#));
        near(&[stage.step(0.25).time("one"), stage.time("two")], &[0.25, time]);
    }
}

#[test]
fn a_rate_on_a_space_speeds_up_all_that_plays_in_it() {
    for (tree, times) in [
        (r#"(lerp "one" "two" :rate 1.5)"#, [0.25, 0.5]),
        (r#"(lerp "one" "two" :rate (* 3 u))"#, [0.25, 0.5]),
        (r#"(lerp "one" "two" :rate -1.5)"#, [0.75, 1.5]),
        (r#"(lerp "one" "two" :rate 0)"#, [0.0, 0.0]),
        (r#"(lerp "one" (clip "two" :rate 2) :rate (* 4 u))"#, [0.5, 1.0]),
        (r#"(lerp "one" "two" :rate 2 :sync #f)"#, [0.5, 0.5]),
        (r#"(lerp3 "one" "two" "x0" :weights (1 1 0) :rate 1.5)"#, [0.25, 0.5]),
        (r#"(blend-1d u (0 "one") (1 "two") :rate 1.5)"#, [0.25, 0.5]),
        (r#"(blend-2d u 0 ((0 0) "one") ((1 0) "two") ((0 1) "x0") :rate 1.5)"#, [0.25, 0.5]),
        (r#"(lerp "one" (lerp "two" "x0" :weight 0 :rate (* 4 u)))"#, [0.25, 0.5]),
        (r#"(lerp (additive "one" "two") "x0" :weight 0 :rate 2)"#, [0.5, 0.5]),
        (r#"(seq (lerp "one" "two" :rate 1.5))"#, [0.25, 0.5]),
        (r#"(seq (lerp "one" "two" :rate 2 :sync #f))"#, [0.5, 0.5]),
        (r#"(seq (lerp "one" (lerp "two" "x0" :weight 0 :rate 2)))"#, [0.25, 0.5]),
    ] {
        let mut stage = Stage::tree("", tree);
        stage.set("u", 0.5).step(0.25);
        let found = [stage.time("one"), stage.time("two")];
        assert!(
            (found[0] - times[0]).abs() + (found[1] - times[1]).abs() < 2e-3,
            "{tree}: {found:?}"
        );
    }
}

#[test]
fn a_change_of_a_spaces_rate_keeps_its_phase() {
    let mut stage = Stage::tree("", r#"(lerp "one" "two" :rate u)"#);
    near(&[stage.set("u", 1.0).step(0.75).time("one")], &[0.5]);
    near(&[stage.set("u", -0.5).step(0.0).time("one"), stage.step(0.75).time("one")], &[0.5, 0.25]);
}

#[test]
fn a_space_in_a_timeline_has_a_fixed_rate() {
    for rate in ["u", "0", "-1"] {
        let tree = format!(r#"(seq (lerp "one" "two" :rate {rate}))"#);
        let found = findings(&format!(r#"(define-state complex :name "s" :tree {tree})"#));
        assert!(found.starts_with("error[E_TIMELINE_RATE]"), "{found}");
    }
}

#[test]
fn inputs_run_freely_where_they_share_no_phase() {
    for tree in [r#"(lerp "one" "two" :sync #f)"#, r#"(average (1 "one") (1 "two"))"#] {
        let mut stage = Stage::tree("", tree);
        near(&[stage.step(0.5).time("one"), stage.time("two")], &[0.5, 0.5]);
    }
}

#[test]
fn only_the_base_of_an_additive_follows_a_space() {
    let head = r#"(define-clip "extra" :source "two")"#;
    let mut stage = Stage::tree(head, r#"(lerp "one" (additive "two" "extra"))"#);
    stage.step(0.75);
    near(&["one", "two", "extra"].map(|clip| stage.time(clip)), &[0.5, 1.0, 0.75]);
}

#[test]
fn markers_line_up_segment_by_segment() {
    let mut stage = Stage::tree(GAITS, r#"(lerp "walk" "run")"#);
    // Three quarters of the way from R to L, which lasts 0.8 s in one and 0.6 s in the other.
    near(&[stage.step(0.0).time("walk"), stage.time("run")], &[0.0, 0.75]);
    near(&[stage.step(0.175).time("walk"), stage.time("run")], &[0.2, 0.9]);
    near(&[stage.step(0.8).time("walk"), stage.time("run")], &[1.4, 0.3]);
    near(&[stage.step(0.7).time("walk"), stage.time("run")], &[0.2, 0.9]);
}

#[test]
fn one_stride_goes_twice_into_two() {
    for tree in [r#"(lerp "single" "double")"#, r#"(lerp "double" "single")"#] {
        let mut stage = Stage::tree(GAITS, tree);
        for (seconds, single, double) in [(0.375, 0.25, 0.5), (1.0, 0.25, 1.5), (1.0, 0.25, 0.5)] {
            near(&[stage.step(seconds).time("single"), stage.time("double")], &[single, double]);
        }
    }
}

#[test]
fn a_mirrored_input_goes_by_its_mirrored_markers() {
    let head = format!(
        r#"{GAITS} (define-mirror ("low" "high"))
        (define-clip "other" :source "one" :loop #t :markers ((0 "L") (0.25 "R")))"#
    );
    let mut stage = Stage::tree(&head, r#"(lerp "single" (mirror "other"))"#);
    near(&[stage.step(0.0).time("single"), stage.time("other")], &[0.0, 0.25]);
}

#[test]
fn one_shots_start_meet_and_end_together() {
    let head = r#"(define-clip "a" :source "one" :markers ((0.5 "hit")))
                  (define-clip "b" :source "two" :markers ((0.3 "hit")))"#;
    let mut stage = Stage::tree(head, r#"(lerp "a" "b")"#);
    near(&[stage.step(0.4).time("a"), stage.time("b")], &[0.5, 0.3]);
    near(&[stage.step(1.1).time("a"), stage.time("b")], &[1.0, 2.0]);
}

#[test]
fn only_the_heaviest_input_fires() {
    let mut stage = Stage::tree(GAITS, r#"(lerp "walk" "run" :weight u)"#);
    assert_eq!(stage.set("u", 0.75).step(0.2).fired(), ["run L 0.75"]);
    assert_eq!(stage.set("u", 0.25).step(0.5).fired(), ["walk scuff 0.75"]);
}

#[test]
fn a_space_is_one_member_of_a_group_if_its_inputs_agree() {
    let clocks = |tree| {
        let stage = Stage::tree(GAITS, tree);
        let clocks = &stage.graph().clocks[stage.graph().states[gambol_format::Id::new(0)].clocks];
        clocks.iter().map(|clock| clock.sync.map(|member| member.group.index())).collect::<Vec<_>>()
    };
    assert_eq!(clocks(r#"(lerp (sync "g" "walk") (sync "g" "run"))"#), [Some(0)]);
    assert_eq!(clocks(r#"(sync "g" (lerp (sync "h" "walk") "run"))"#), [Some(0), Some(1)]);
    assert_eq!(clocks(r#"(sync "g" (additive "walk" (clip "run" :phase u)))"#), [Some(0), None]);
    assert_eq!(clocks(r#"(seq (sync "g" "walk") "run")"#), [Some(0)]);
}

#[test]
fn inputs_with_different_roles_lead_and_follow() {
    let tree = r#"(lerp (sync "g" "single") (sync "g" "double" :role always-leader))"#;
    let mut stage = Stage::tree(GAITS, tree);
    near(&[stage.step(1.5).time("double"), stage.time("single")], &[1.5, 0.25]);
}

#[test]
fn sync_reaches_into_a_nested_machine() {
    let tree = r#"(average (1 (sync "g" "double" :role always-leader))
        (1 (sync "g" (machine (define-state simple :name "a" :clip "single")))))"#;
    near(&[Stage::tree(GAITS, tree).step(1.5).time("single")], &[0.25]);
}

#[test]
fn a_window_between_markers_opens_in_every_stride() {
    let mut stage = Stage::new(&format!(
        r#"{GAITS} (define-state complex :name "s" :tree (lerp "single" "double")
             :transitions ((transition "stop" "t" :between ("R" "L"))))
           (define-state simple :name "t" :clip "x0")"#
    ));
    assert!(!stage.step(1.2).request("stop"));
    assert!(stage.step(0.3).request("stop"));
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_change_of_the_heaviest_neither_drops_nor_doubles_an_event(
        steps in prop::collection::vec((0u8..=4, 1u8..=20), 200),
    ) {
        let mut stage = Stage::tree(GAITS, r#"(lerp "walk" "run" :weight u)"#);
        let mut heard = Vec::new();
        for (quarters, frames) in steps {
            stage.set("u", f32::from(quarters) / 4.0).step(f32::from(frames) / 60.0);
            heard.extend(stage.args());
        }
        prop_assert!(heard.len() > 20);
        for (arg, expected) in heard.iter().zip(["L", "scuff", "R"].iter().cycle()) {
            prop_assert_eq!(arg, expected);
        }
    }
}

#[test]
fn a_switched_mirror_lines_up_the_markers_that_show() {
    let head =
        format!(r#"{GAITS} (define-mirror) (define-montage "m" :slot "s" (section "a" "x1"))"#);
    let machine =
        r#"(masked "single" (machine (define-state simple :name "i" :clip "x1")) :mask "upper")"#;
    for input in [
        r#""single""#,
        r#"(select n (0 "single") (1 "x1"))"#,
        r#"(random (1 "single") (0 "x1"))"#,
        r#"(slot "s" "single")"#,
        r#"(mirror "single" :when (> u 1))"#,
        r#"(mirror (mirror "single" :when (< u 1)))"#,
        r#"(seq (select n (0 "single")) :loop #t)"#,
        machine,
    ] {
        let tree = format!(r#"(lerp "double" (mirror {input} :when on) :weight 0.001)"#);
        let in_timeline = (input != machine).then(|| format!("(seq {tree})"));
        for tree in in_timeline.into_iter().chain([tree]) {
            let mut stage = Stage::tree(&head, &format!(r#"(slot "s" {tree})"#));
            // Half-way from L to R, which is from R to L of the clip that is mirrored.
            near(&[stage.step(0.25).time("single")], &[0.125]);
            near(&[stage.set("on", 1.0).step(0.0).time("single")], &[0.625]);
        }
    }
}

#[test]
fn a_switched_mirror_keeps_what_a_timeline_has_drawn() {
    let timeline =
        r#"(stack "single" (timed (random (1 "x1") (1 "x2") (1 "x3")) :duration 1) :loop #t)"#;
    let tree = format!(r#"(lerp "double" (mirror {timeline} :when on))"#);
    let mut stage = Stage::tree(&format!("{GAITS} (define-mirror)"), &tree);
    let mut seen = std::collections::HashSet::new();
    for _ in 0..12 {
        let drawn = |stage: &mut Stage| ["x1", "x2", "x3"].map(|clip| stage.weight(clip) > 0.0);
        let plain = drawn(stage.set("on", 0.0).step(0.77));
        assert_eq!(drawn(stage.set("on", 1.0).step(0.0)), plain);
        seen.insert(plain);
    }
    assert!(seen.len() > 1);
    let players = stage.graph().players.iter().map(|player| player.written);
    assert_eq!(players.collect::<Vec<_>>(), [0, 1, 2, 3, 4, 1, 2, 3, 4]);
    let labels: Vec<_> = stage.graph().timeline_parts.iter().map(|part| &*part.label).collect();
    assert_eq!(labels.iter().filter(|&&label| label == "stack").count(), 1);
}

#[test]
fn timelines_that_mirrors_double_without_end_are_refused() {
    let level = r#"(seq (lerp "x1" (mirror "#;
    let tree = format!(r#"{}"single"{}"#, level.repeat(60), " :when on)))".repeat(60));
    let found = findings(&format!(r#"{GAITS} (define-state complex :name "s" :tree {tree})"#));
    assert!(found.contains("E_LIMIT"), "{found}");
}

#[test]
fn a_fixed_point_of_a_plane_has_its_weighted_length_in_a_timeline() {
    for mode in ["triangles", "directional"] {
        let plane =
            format!(r#"(blend-2d 0 1 ((0 0) "one") ((1 0) "one") ((0 1) "two") :mode {mode})"#);
        let mut stage = Stage::tree("", &format!(r#"(seq {plane} "x4")"#));
        near(&stage.step(1.5).low(), &[1.5, 2.0, 0.0]);
    }
}
