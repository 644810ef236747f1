//! Transitions by name, by target and by themselves, compiled and then played.

use super::{Play, near, states};

/// States `x`, `y` and `z`, which loop, after a state `s` of one second with these transitions.
fn from_s(transitions: &str, more: &str) -> Play {
    Play::new(&format!(
        r#"(define-param p :bool #f) (define-param q :bool #f) (define-param v :float 0)
           (define-clip "s" :duration 1 :fps 10 :markers ((0.2 "L") (0.6 "R"))
             :events (((range 0.3 0.5) window "combo")))
           (define-state simple :name "s" :clip "s" :transitions ({transitions}))
           {} {more}"#,
        states(&["x", "y", "z"])
    ))
}

#[test]
fn what_nothing_says_is_a_smooth_linear_fade_of_a_fifth_of_a_second() {
    let mut play = from_s(r#"(transition "go" "x")"#, "");
    assert_eq!(play.request("go"), "Taken");
    play.step(0.05);
    near([play.weight("x"), play.time("s")], [0.25, 0.05]);
}

#[test]
fn types_and_curves_shape_the_fade() {
    for (options, weight, source_time) in [
        (":type frozen", 0.25, 0.0),
        (":curve ease-in", 0.0625, 0.25),
        (":curve ease-out", 0.4375, 0.25),
        (":curve ease-in-out", 0.15625, 0.25),
        (":curve (bezier 0.3 0.3 0.6 0.6)", 0.25, 0.25),
    ] {
        let mut play = from_s(&format!(r#"(transition "go" "x" :duration 1 {options})"#), "");
        play.request("go");
        play.step(0.25);
        near([play.weight("x"), play.time("s")], [weight, source_time]);
    }
    for kind in ["immediate", "inertial"] {
        let mut play = from_s(&format!(r#"(transition "go" "x" :type {kind})"#), "");
        play.request("go");
        play.step(0.01);
        near([play.weight("x"), play.weight("s")], [1.0, 0.0]);
    }
}

#[test]
fn a_duration_is_seconds_frames_or_a_share_of_the_source() {
    for duration in ["0.4", "4f", "40%"] {
        let mut play = from_s(&format!(r#"(transition "go" "x" :fade-time {duration})"#), "");
        play.request("go");
        play.step(0.1);
        near([play.weight("x")], [0.25]);
    }
}

#[test]
fn every_kind_of_window_opens_and_closes() {
    for (window, opens, closes) in [
        ("(range 0.25 0.75)", 0.25, 0.75),
        (":window-start 3f :window-end 80%", 0.3, 0.8),
        (r#":during "combo""#, 0.3, 0.5),
        (r#":between ("L" "R")"#, 0.2, 0.6),
    ] {
        let answers = [opens - 0.01, opens, closes, closes + 0.01].map(|time| {
            let mut play = from_s(&format!(r#"(transition "go" "x" {window})"#), "");
            play.step(time);
            play.request("go")
        });
        assert_eq!(answers, ["OutsideWindow", "Taken", "Taken", "OutsideWindow"], "{window}");
    }
}

#[test]
fn transitions_of_one_name_are_tried_in_order() {
    let list =
        r#"(transition "go" "x" :if p) (transition "go" "y" (range 0.5 -)) (transition "go" "z")"#;
    for (p, time, target) in [(1.0, 0.6, "x"), (0.0, 0.6, "y"), (0.0, 0.1, "z")] {
        let mut play = from_s(list, "");
        play.set("p", p);
        play.step(time);
        play.request("go");
        assert_eq!(play.state(), target);
    }
}

#[test]
fn if_restricts_a_request_and_when_does_not() {
    assert_eq!(from_s(r#"(transition "go" "x" :if p)"#, "").request("go"), "Condition");
    assert_eq!(from_s(r#"(transition "go" "x" :when p)"#, "").request("go"), "Taken");
    let mut play = from_s(r#"(auto "x" :when p :if q) (transition-end "y" :if q)"#, "");
    play.set("p", 1.0);
    play.step(0.5);
    assert_eq!(play.state(), "s");
    play.set("q", 1.0);
    play.step(0.1);
    assert_eq!(play.state(), "x");
}

#[test]
fn a_buffered_request_waits_for_its_window() {
    let mut play = from_s(r#"(transition "go" "x" (range 0.5 -) :buffer 2f)"#, "");
    play.step(0.25);
    assert_eq!(play.request("go"), "OutsideWindow");
    play.step(0.1);
    assert_eq!(play.request("go"), "Buffered");
    play.step(0.5);
    near([play.time("x")], [0.35]);
}

#[test]
fn own_hides_group_hides_wildcard() {
    let more = r#"(define-transition-group "g" (transition "go" "y" :when p))
                  (define-transitions (trans :from "*" :to "z" :name "go"))"#;
    let group = r#"(transition-group "g")"#;
    for (list, target) in
        [("", "z"), (group, "y"), (&format!(r#"{group} (transition "go" "x")"#), "x")]
    {
        let mut play = from_s(list, more);
        play.request("go");
        assert_eq!(play.state(), target);
    }
    let mut play = from_s(&format!(r#"{group} (transition "go" "x" :if q)"#), more);
    play.set("p", 1.0);
    play.step(0.1);
    assert_eq!((play.request("go").as_str(), play.state().as_str()), ("Condition", "s"));
}

#[test]
fn priority_then_tier_then_source_order_picks_the_automatic_transition() {
    let group = r#"(define-transition-group "g" (auto "y" :when p))"#;
    for (list, priority, target) in [
        (r#"(transition-group "g") (auto "x" :when p) (auto "y" :when p)"#, 0, "x"),
        (r#"(transition-group "g")"#, 0, "y"),
        (r#"(transition-group "g") (auto "x" :when p :priority -1)"#, -1, "y"),
        (r#"(transition-group "g") (auto "x" :when p)"#, 1, "z"),
    ] {
        let rule = format!(r#"(trans :from "s" :to "z" :when p :priority {priority})"#);
        let mut play = from_s(list, &format!("{group} (define-transitions {rule})"));
        play.set("p", 1.0);
        play.step(0.1);
        assert_eq!(play.state(), target, "{list}");
    }
}

#[test]
fn a_window_on_a_group_applies_beside_each_members_own() {
    let groups = r#"(define-transition-group "inner" (transition "go" "x" (range - 0.6)))
                    (define-transition-group "g" (transition-group "inner") (transition-end "y"))"#;
    let answers = [0.2, 0.5, 0.7, 1.1].map(|time| {
        let mut play = from_s(r#"(transition-group "g" (range 0.4 0.8))"#, groups);
        play.step(time);
        play.request("go")
    });
    assert_eq!(answers, ["OutsideWindow", "Taken", "OutsideWindow", "NoSuchTransition"]);
}

#[test]
fn named_and_end_transitions_inherit_from_the_rules_that_do_not_forbid() {
    let rules = r#"(define-transitions (trans :from "*" :to "*" :duration 0.8 :window-start 0.5 :window-end 0.6)
                                       (trans :from "s" :to "*" :type forbidden))"#;
    let list = r#"(transition "go" "x") (transition "now" "x" (range - -)) (transition-end "y")"#;
    let mut play = from_s(list, rules);
    assert_eq!([play.goto("x"), play.request("go")], ["Forbidden", "OutsideWindow"]);
    play.step(1.2);
    near([play.weight("y")], [0.25]);
    assert_eq!(from_s(list, rules).request("now"), "Taken");
}

#[test]
fn a_named_rule_skips_its_target_and_forbidden_pairs_and_is_no_goto() {
    let rules = |more: &str| {
        format!(
            r#"(define-transitions (trans :from "*" :to "z" :name "die" {more})
                 (trans :from "s" :to "x") (trans :from "x" :to "z" :type forbidden))"#
        )
    };
    let mut play = from_s("", &rules(""));
    assert_eq!([play.goto("z"), play.request("die")], ["NoRule", "Taken"]);
    assert_eq!([play.request("die"), play.goto("z")], ["NoSuchTransition", "AlreadyThere"]);
    let mut play = from_s("", &rules(":self #t"));
    assert_eq!([play.request("die"), play.request("die")], ["Taken", "Taken"]);
    let mut play = from_s("", &rules(""));
    assert_eq!([play.goto("x"), play.request("die")], ["Taken", "NoSuchTransition"]);
}

#[test]
fn a_transitional_state_is_entered_only_on_the_way() {
    let more = r#"(define-clip "rise" :duration 0.5)
        (define-state simple :name "rise" :clip "rise" :transitional #t)
        (define-transitions (trans :from "*" :to "*") (trans :from "s" :to "x" :via "rise" :duration 0.4))"#;
    let mut play = from_s("", more);
    assert_eq!([play.goto("rise"), play.goto("x"), play.state()], ["Forbidden", "Taken", "rise"]);
    play.step(0.6);
    near([play.weight("x"), play.time("x")], [0.25, 0.1]);
}

#[test]
fn ends_are_tried_in_order_and_may_come_early() {
    let list = r#"(transition-end "x" :if p) (transition-end "y")"#;
    let mut play = from_s(list, "");
    play.step(1.25);
    near([play.time("y")], [0.25]);
    let mut play = from_s(r#"(transition-end "x" :early #t :fade-time 0.4 :start 1)"#, "");
    play.step(0.7);
    near([play.weight("x"), play.time("x")], [0.25, 1.1]);
}

#[test]
fn an_uninterruptible_fade_yields_only_to_a_higher_priority() {
    let rules =
        r#"(define-transitions (trans :from "*" :to "y") (trans :from "*" :to "z" :priority 1))"#;
    let mut play = from_s(r#"(transition "go" "x" :interruptible #f)"#, rules);
    play.request("go");
    play.step(0.1);
    assert_eq!([play.goto("y"), play.goto("z")], ["Uninterruptible", "Taken"]);
}

#[test]
fn comparisons_with_the_states_time_are_exact_in_one_long_step() {
    for when in [
        "(> (state-time) 0.4)",
        "(<= (* 2 v) (state-time))",
        "(>= (state-time) 4f)",
        "(> (state-time) 40%)",
        "(not (< (state-phase) 0.4))",
        "(and (= (state-time) 0.4) (not p))",
    ] {
        let mut play = from_s(&format!(r#"(auto "x" :when {when})"#), "");
        play.set("v", 0.2);
        play.step(0.9);
        assert_eq!(play.state(), "x", "{when}");
        near([play.time("x")], [0.5]);
    }
}

#[test]
fn on_entry_in_a_group_or_a_rule_is_each_states_own() {
    let mut play = Play::new(
        r#"(define-param v :float 1) (define-clip "c" :duration 9)
           (define-transition-group "g" (transition "go" "end" :if (> v (on-entry v))))
           (define-state complex :name "a" :tree (lerp "c" "c" :weight (/ v 9)) :transitions ((transition-group "g")))
           (define-state simple :name "b" :clip "c" :transitions ((transition-group "g")))
           (define-state simple :name "end" :clip "c")
           (define-transitions (trans :from "*" :to "*" :if (> v (on-entry v))))"#,
    );
    play.step(0.1);
    assert_eq!([play.request("go"), play.goto("b")], ["Condition", "Condition"]);
    play.set("v", 2.0);
    assert_eq!(
        [play.goto("b"), play.request("go"), play.goto("a")],
        ["Taken", "Condition", "Condition"]
    );
    play.set("v", 3.0);
    assert_eq!(play.request("go"), "Taken");
}

#[test]
fn a_state_exit_is_a_goto() {
    let mut play = Play::new(&format!(
        r#"(define-clip "s" :duration 1 :events ((0.5 stateExit "x")))
           (define-state simple :name "s" :clip "s") {} (define-transitions (trans :from "*" :to "*"))"#,
        states(&["x"])
    ));
    play.step(0.75);
    near([play.time("x")], [0.25]);
}

#[test]
fn a_cycle_with_a_condition_or_a_window_is_no_error() {
    let more = r#"(define-transitions (trans :from "x" :to "s" :when #t))"#;
    let mut play = from_s(r#"(auto "x" :when #t (range 0.5 -)) (auto "x" :when p)"#, more);
    play.step(0.75);
    assert_eq!(play.state(), "s");
}
