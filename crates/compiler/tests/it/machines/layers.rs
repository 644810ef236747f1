//! Layers, nested machines and montages, compiled and then played.

use gambol_format::Mode;

use super::{Play, build, check, near, states};

fn nested() -> String {
    format!(
        r#"(define-transition-group "shared" (transition "swap" "b" :fade-time 0))
           (define-clip "c" :duration 9) (define-clip "in-a" :duration 9) (define-clip "in-b" :duration 9)
           (define-state simple :name "b" :clip "c"
             :transitions ((transition "enter" "outer" :fade-time 1) (transition "deep" "outer/b")))
           (define-state complex :name "outer" :flags (anim-state-flag busy) :tree (machine :initial "a"
             (define-state simple :name "b" :clip "in-b" :transitions ((transition "out" "last")))
             (define-state simple :name "a" :clip "in-a" :transitions ((transition-group "shared")))
             (define-transitions (trans :from "*" :to "*" :duration 0.4))))
           {}
           (define-transitions (trans :from "*" :to "*" :duration 0.8)
                               (trans :from "outer/a" :to "last" :name "skip"))"#,
        states(&["last"])
    )
}

#[test]
fn names_in_a_nested_machine_are_local_and_reach_outwards() {
    let mut play = Play::new(&nested());
    play.request("enter");
    assert_eq!(play.state(), "outer/a");
    assert_eq!([play.request("swap"), play.state()], ["Taken", "outer/b"]);
    assert_eq!([play.request("skip"), play.request("out")], ["NoSuchTransition", "Taken"]);
    play.step(0.2);
    near([play.weight("last")], [0.25]);
}

#[test]
fn outer_slash_inner_works_from_outside() {
    let mut play = Play::new(&nested());
    assert_eq!([play.request("deep"), play.state()], ["Taken", "outer/b"]);
    play.step(1.0);
    assert_eq!(play.goto("outer/a"), "Taken");
    play.step(0.1);
    near([play.weight("in-a")], [0.25]);
    assert_eq!([play.request("skip"), play.state()], ["Taken", "last"]);
    assert_eq!([play.goto("outer/b"), play.state()], ["Taken", "outer/b"]);
}

#[test]
fn a_rule_can_single_out_a_nested_state() {
    let rules = r#"(define-transitions (trans :from "b" :to "outer/b" :type forbidden)
                                       (trans :from "outer/a" :to "last" :type forbidden))"#;
    let mut play = Play::new(&(nested() + rules));
    assert_eq!([play.goto("outer/b"), play.goto("outer/a")], ["Forbidden", "Taken"]);
    assert_eq!([play.goto("last"), play.goto("outer/b")], ["Forbidden", "Taken"]);
    assert_eq!(play.goto("last"), "Taken");
}

#[test]
fn a_layer_asks_about_the_states_of_another() {
    let layer = r#"(define-clip "lo" :duration 9) (define-clip "hi" :duration 9)
        (define-layer "arms"
          (define-state complex :name "s" :tree (lerp "lo" "hi" :weight (state-weight "out*" :layer "base"))
            :transitions ((transition "probe" "s" :if (and (in-state "s") (has-flag busy :layer "base")
                                                           (in-state "outer/a" :layer "base"))))))"#;
    let mut play = Play::new(&(nested() + layer));
    assert_eq!([play.request("probe"), play.request("enter")], ["Condition", "Taken"]);
    play.step(0.25);
    near([play.weight("hi")], [0.25]);
    assert_eq!(play.request("probe"), "Taken");
}

#[test]
fn rules_stay_in_their_layer_and_top_level_groups_do_not() {
    let mut play = Play::new(&format!(
        r#"{} (define-transitions (trans :from "*" :to "*"))
           (define-transition-group "g" (transition "wave" "on"))
           (define-layer "arms"
             (define-state complex :name "off" :tree (empty) :transitions ((transition-group "g")))
             (define-state simple :name "on" :clip "idle"))"#,
        states(&["idle"])
    ));
    assert_eq!([play.goto("on"), play.request("wave")], ["NoRule", "Taken"]);
}

#[test]
fn layers_carry_their_options() {
    let graph = build(&format!(
        r#"{} (define-layer "hit" :mode additive :max-fades 3
                (define-state simple :name "s" :clip "idle" :transitions ((transition "hit" "s" :type inertial))))
              (define-layer "legs" :root-motion #t (define-state simple :name "s" :clip "idle"))"#,
        states(&["idle"])
    ))
    .graph;
    let seen = graph.layers.iter().map(|l| (l.mode, l.root_motion, l.pool, l.requests.len()));
    let wanted =
        [(Mode::Override, true, 8, 0), (Mode::Additive, false, 3, 1), (Mode::Override, true, 8, 0)];
    assert_eq!(seen.collect::<Vec<_>>(), wanted);
}

#[test]
fn the_default_pool_grows_to_leave_room_for_a_fade() {
    let mut state = r#"(define-state complex :name "s" :tree (rest))"#.to_owned();
    for _ in 0..11 {
        state = format!(r#"(define-state complex :name "s" :tree (machine {state}))"#);
    }
    assert_eq!(build(&state).graph.layers.first().unwrap().pool, 13);
}

#[test]
fn too_many_layers_states_or_transitions_are_refused() {
    let state = |n: usize| format!(r#"(define-state complex :name "s{n}" :tree (rest))"#);
    let layers: String =
        (0..257).map(|n| format!("(define-layer \"l{n}\" {})", state(0))).collect();
    let doubling = |n: usize| {
        let inner = format!(r#"(transition-group "g{}" (range 0 -))"#, n + 1);
        format!(r#"(define-transition-group "g{n}" {inner} {inner})"#)
    };
    let groups = (0..40).map(doubling).collect::<String>()
        + r#"(define-transition-group "g40" (transition "go" "s0"))"#;
    for source in [layers, (0..65_536).map(state).collect(), groups + &state(0)] {
        let codes: Vec<_> = check(&source).diagnostics.iter().map(|found| found.code).collect();
        assert_eq!(codes, ["E_LIMIT"]);
    }
}

const COMBO: &str = r#"(define-clip "idle" :duration 9) (define-clip "one" :duration 1) (define-clip "two" :duration 1)
    (define-state complex :name "s" :tree (slot "body" "idle"))
    (define-montage "combo" :slot "body" :fade-in 40% :fade-out 0.2
      (section "one" "one" :next "two") (section "two" "two"))"#;

#[test]
fn a_montage_follows_its_links_and_fades_out_before_its_end() {
    let mut play = Play::new(COMBO);
    play.montage("combo");
    play.step(0.1);
    near([play.weight("one"), play.weight("idle")], [0.25, 0.75]);
    play.step(1.4);
    near([play.weight("two"), play.time("two"), play.weight("one")], [1.0, 0.5, 0.0]);
    play.step(0.45);
    near([play.weight("two"), play.time("two")], [0.25, 0.95]);
    play.step(0.1);
    near([play.weight("idle")], [1.0]);
}

#[test]
fn a_long_name_around_many_nested_states_is_refused() {
    let inner = (0..1000).map(|n| format!(r#"(define-state complex :name "{n}" :tree (rest))"#));
    let (name, inner) = ("a".repeat(100_000), inner.collect::<String>());
    let source = format!(r#"(define-state complex :name "{name}" :tree (machine {inner}))"#);
    let codes: Vec<_> = super::check(&source).diagnostics.iter().map(|it| it.code).collect();
    assert_eq!(codes, ["E_LIMIT"]);
}
