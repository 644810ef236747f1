//! What has no say does nothing: a layer without weight, a lighter input, a blocked slot.

use crate::support::*;
use fastrand::Rng;
use gambol_runtime::pose::History;
use gambol_runtime::*;

/// The events after `play`, which must be the same at any frame rate and through snapshots. It is
/// given a way to let time pass.
fn log_of(source: &str, play: impl Fn(&mut Actor, &dyn Fn(&mut Actor, f64))) -> String {
    let program = program(source);
    let run = |pass: &dyn Fn(&mut Actor, f64)| {
        let mut hero = Actor::of(&program);
        play(&mut hero, pass);
        hero.log()
    };
    let at_once = run(&|hero, seconds| _ = hero.step(seconds));
    let restoring = run(&|hero, seconds| {
        for _ in 0..(seconds * 100.0).round() as u32 {
            let (mut bytes, mut history) = (vec![], History::default());
            hero.instance.save(&history, &mut bytes);
            hero.instance = Instance::new(&program);
            hero.instance.restore(&bytes, &mut history).unwrap();
            hero.step(0.01);
        }
    });
    assert_eq!(at_once, restoring);
    at_once
}

const SWING: &str = r#"(define-param alive :float 1) (define-clip "idle" :duration 1 :loop #t)
    (define-clip "swing" :duration 1 :loop #t :events (((range 0.2 0.8) hitbox "blade") (0.6 sfx "whoosh")))
    (define-state simple :name "idle" :clip "idle") (define-state simple :name "dead" :clip "idle")
    (define-transitions (trans :from "*" :to "*" :duration 0.25))"#;

fn layered(weight: &str, tree: &str) -> String {
    format!(
        r#"{SWING} (define-layer "l" :weight {weight} (define-state complex :name "s" :tree {tree}))"#
    )
}

#[test]
fn a_layer_without_weight_is_silent_until_it_has_some_again() {
    let log = log_of(&layered("alive", r#""swing""#), |hero, pass| {
        pass(hero, 0.5);
        pass(hero.set("alive", 0.0), 2.0);
        pass(hero.set("alive", 0.1), 0.5);
    });
    assert_eq!(log, "blade+@0.2 blade!@0.5 blade+@2.5 whoosh@2.6 blade-@2.8");
    assert_eq!(Actor::new(&layered("0", r#""swing""#)).wait(2.0).log(), "");
}

#[test]
fn a_weight_that_follows_a_fade_silences_at_its_end() {
    let log =
        log_of(&layered(r#"(state-weight "idle" :layer "base")"#, r#""swing""#), |hero, pass| {
            pass(hero, 0.25);
            pass(hero.goto("dead"), 1.25);
            pass(hero.goto("idle"), 0.5);
        });
    assert_eq!(log, "blade+@0.2 blade!@0.5 blade+@1.5 whoosh@1.6 blade-@1.8");
}

#[test]
fn a_smoothed_weight_counts_as_it_is_at_each_event() {
    let source = layered("alive", r#""swing""#).replace(":float 1", ":float 0 :smooth 0.1");
    let log = log_of(&source, |hero, pass| {
        pass(hero, 0.1);
        pass(hero.set("alive", 1.0), 0.8);
    });
    assert_eq!(log, "blade+@0.2 whoosh@0.6 blade-@0.8");
}

#[test]
fn a_silent_layer_still_takes_its_exits() {
    let mut hero = Actor::new(&format!(
        r#"{SWING} (define-clip "once" :duration 1 :events ((0.5 stateExit "b")))
           (define-layer "l" :weight 0 (define-transitions (trans :from "a" :to "b"))
             (define-state simple :name "a" :clip "once") (define-state simple :name "b" :clip "idle"))"#
    ));
    assert_eq!(hero.wait(1.0).log(), "");
    assert_eq!(hero.transitions[0].0, "b");
}

const MONTAGE: &str =
    r#"(define-montage "m" :slot "arms" (section "one" (clip "swing" :loop #f)))"#;

fn play(hero: &mut Actor) -> Outcome {
    Input::Play(hero.program.find("m").unwrap()).apply(&mut hero.instance, &mut hero.frame)
}

#[test]
fn a_montage_that_only_a_silent_layer_shows_is_silent() {
    let source = layered("alive", r#"(slot "arms" (empty))"#) + MONTAGE;
    let dying = |hero: &mut Actor, pass: &dyn Fn(&mut Actor, f64)| {
        play(hero);
        pass(hero, 0.5);
        pass(hero.set("alive", 0.0), 1.0);
    };
    assert_eq!(log_of(&source, dying), "blade+@0.2 blade!@0.5");
    let also = source
        + r#"(define-layer "m" (define-state complex :name "t" :tree (slot "arms" (empty))))"#;
    assert_eq!(log_of(&also, dying), "blade+@0.2 whoosh@0.6 blade-@0.8");
}

#[test]
fn a_state_stops_and_refuses_the_montages_of_the_slots_that_it_blocks() {
    let source = layered("1", r#"(slot "arms" (empty))"#) + MONTAGE;
    let dead = r#"simple :name "dead" :clip "idle""#;
    for blocking in [
        r#"simple :name "dead" :clip "idle" :blocks ("arms")"#,
        r#"complex :name "dead" :tree (machine (define-state simple :name "in" :clip "idle" :blocks "arms"))"#,
    ] {
        let log = log_of(&source.replace(dead, blocking), |hero, pass| {
            play(hero);
            pass(hero, 0.3);
            pass(hero.goto("dead"), 0.1);
            assert!(hero.weight("swing") > 0.0, "it fades out");
            assert_eq!(play(hero), Outcome::Answered(Answer::Refused(Refusal::Blocked)));
            pass(hero, 0.6);
            assert_eq!(play(hero.goto("idle")), Outcome::Done);
            pass(hero, 0.3);
        });
        assert_eq!(log, "blade+@0.2 blade!@0.3 blade+@1.2");
    }
}

#[test]
fn a_reload_that_blocks_a_slot_stops_its_montage() {
    let source = layered("1", r#"(slot "arms" (empty))"#) + MONTAGE;
    let mut hero = Actor::new(&source);
    play(&mut hero);
    let edited = program(&source.replace(r#":name "idle""#, r#":name "idle" :blocks ("arms")"#));
    hero.wait(0.1).instance.reload(&edited, &mut History::default());
    assert_eq!(hero.instance.section(edited.find::<MontageId>("m").unwrap()), None);
}

#[test]
fn blocking_an_unknown_slot_is_an_error() {
    let source = SWING.replace(r#":name "dead""#, r#":name "dead" :blocks ("arms")"#);
    assert!(compiled(&source).render_diagnostics(false).contains("E_UNKNOWN_SLOT"));
}

fn space(walk: &str, run: &str, options: &str) -> String {
    format!(
        r#"(define-param w :float 0) (define-param pace :float 1)
           (define-clip "walk" :duration 1 :loop #t {options} :events ({walk}))
           (define-clip "run" :duration 1 :loop #t {options} :events ({run}))
           (define-state complex :name "s" :tree (lerp (clip "walk" :rate pace) (clip "run" :rate pace) :weight w))"#
    )
}

const MARKERS: &str = r#":markers ((0.25 "L") (0.75 "R"))"#;

#[test]
fn a_shared_event_keeps_its_inputs_time_and_is_neither_repeated_nor_lost() {
    let log = log_of(&space(r#"(0.3 step "l")"#, r#"(0.4 step "l")"#, MARKERS), |hero, pass| {
        pass(hero, 0.35);
        pass(hero.set("w", 1.0), 2.0);
        pass(hero.set("w", 0.0), 1.0);
    });
    assert_eq!(log, "l@0.3 l@1.4 l@2.4 l@3.3");
}

#[test]
fn events_between_other_markers_or_of_another_name_are_not_shared() {
    for (run, wanted) in
        [(r#"(0.8 step "l")"#, "l@0.3 l@0.8"), (r#"(0.4 step "r")"#, "l@0.3 r@0.4")]
    {
        let mut hero = Actor::new(&space(r#"(0.3 step "l")"#, run, MARKERS));
        assert_eq!(hero.step(0.35).set("w", 1.0).step(0.65).log(), wanted);
    }
}

#[test]
fn a_clock_that_turns_between_twins_fires_only_what_it_passes() {
    let source = space(r#"(0.3 step "l")"#, r#"(0.4 step "l")"#, MARKERS);
    let turned =
        |w: f32| Actor::new(&source).set("w", w).step(0.35).set("pace", -1.0).step(0.2).log();
    assert_eq!([turned(0.0), turned(1.0)], ["l@0.3 l@0.4", ""]);
}

#[test]
fn each_step_fires_once_however_the_weight_changes() {
    let points = [r#"(0.3 step "l") (0.95 step "r")"#, r#"(0.05 step "r") (0.45 step "l")"#];
    let ranges = [
        r#"((range 0.3 0.4) step "l") ((range 0.8 0.9) step "r")"#,
        r#"((range 0.35 0.5) step "l") ((range 0.85 0.88) step "r")"#,
    ];
    let twice = [r#"(0.2 step "l") (0.7 step "l")"#, r#"(0.3 step "l") (0.8 step "l")"#];
    for ([walk, run], options) in [(points, MARKERS), (points, ""), (ranges, MARKERS), (twice, "")]
    {
        let program = program(&space(walk, run, options));
        for (seed, pace) in [(0, 1.0), (1, 1.0), (2, -1.0)] {
            let (mut hero, random) = (Actor::of(&program), &mut Rng::with_seed(seed));
            // Measured from and to a place that is in no step.
            hero.set("pace", pace).step(if pace > 0.0 { 0.6 } else { 0.4 }).events.clear();
            (0..1000).for_each(|_| _ = hero.set("w", random.f32()).step(0.02));
            let fired = hero.events.iter().filter(|event| !event.0.ends_with('-')).count();
            assert_eq!(fired, 40, "{walk} {options} at {pace}: {}", hero.log());
        }
    }
}
