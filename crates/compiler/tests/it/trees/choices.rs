//! `select` and `random`.

use super::stage::{Stage, near};

#[test]
fn a_newly_chosen_input_starts_afresh_and_fades_in() {
    let mut stage = Stage::tree("", r#"(select on (#t "two") (#f "one") :fade-time 1)"#);
    near(&[stage.step(0.5).weight("one")], &[1.0]);
    stage.set("on", 1.0).step(0.25);
    near(&[stage.time("two"), stage.weight("two"), stage.time("one")], &[0.25, 0.25, 0.75]);
}

#[test]
fn keys_need_not_count_from_zero() {
    let mut stage = Stage::tree("", r#"(select n (10 "x3") (-2 "x1") (3 "x2"))"#);
    for (key, x) in [(-9.0, 1.0), (-2.0, 1.0), (3.0, 2.0), (9.0, 2.0), (10.0, 3.0), (11.0, 3.0)] {
        near(&[stage.set("n", key).step(0.1).low()[0]], &[x]);
    }
}

#[test]
fn a_member_without_an_input_gives_the_first() {
    let mut stage = Stage::tree("", r#"(select weapon (bow "x2") (none "x1"))"#);
    for (member, x) in [(0.0, 1.0), (1.0, 2.0), (2.0, 2.0)] {
        near(&[stage.set("weapon", member).step(0.1).low()[0]], &[x]);
    }
}

#[test]
fn a_state_ends_with_the_chosen_input() {
    for (key, end) in [(0.0, 1.0), (1.0, 2.0), (2.0, 1.5), (3.0, 0.5)] {
        let mut stage = Stage::new(&format!(
            r#"(define-state complex :name "s" :transitions ((transition-end "t" :fade-time 0))
                 :tree (select (+ n {key}) (0 (additive "one" "two")) (1 "two") (2 (lerp "one" "two"))
                         (3 (machine (define-state simple :name "a" :clip "one" :rate 2)))))
               (define-state simple :name "t" :clip "forward" :rate 0.1)"#
        ));
        near(&[stage.step(3.0).time("forward")], &[(3.0 - end) * 0.1]);
    }
}

#[test]
fn a_chosen_machine_starts_in_its_initial_state() {
    let tree = r#"(select on (#t "x4") (#f (machine
        (define-state simple :name "a" :clip "one" :transitions ((transition-end "b" :fade-time 0)))
        (define-state simple :name "b" :clip "two"))))"#;
    let mut stage = Stage::tree("", tree);
    near(&stage.step(1.5).low(), &[0.5, 2.0, 0.0]);
    near(&stage.set("on", 1.0).step(0.1).set("on", 0.0).step(0.25).low(), &[0.25, 1.0, 0.0]);
}

#[test]
fn a_choice_in_a_space_or_timeline_keeps_its_place() {
    let mut stage = Stage::tree("", r#"(lerp "x0" (select on (#f "one") (#t "two")))"#);
    near(&[stage.step(0.5).set("on", 1.0).step(0.5).time("two")], &[1.5]);
    let mut stage = Stage::tree("", r#"(seq (select on (#f "one") (#t "two")) "forward")"#);
    near(&[stage.step(0.5).set("on", 1.0).step(1.0).time("two")], &[1.5]);
    near(&[stage.step(0.75).time("forward")], &[0.25]);
}

const IDLES: &str = r#"(define-clip "a" :source "one" :loop #t :events ((0 cue "a") (1 cue "a-end")))
                       (define-clip "b" :source "two" :loop #t :events ((0 cue "b") (2 cue "b-end")))"#;

#[test]
fn random_draws_in_each_cycle_by_its_odds_at_any_step() {
    let heard = |steps: u16| {
        let mut stage = Stage::tree(IDLES, r#"(random (3 "a") (1 "b") (0 "x0"))"#);
        (0..steps).flat_map(|_| stage.step(250.0 / f32::from(steps)).args()).collect::<Vec<_>>()
    };
    let all = heard(1000);
    assert_eq!(all, heard(10));
    for pair in all.chunks_exact(2) {
        assert_eq!(format!("{}-end", pair[0]), pair[1]);
    }
    let share = all.iter().filter(|arg| *arg == "a").count() as f32 / (all.len() / 2) as f32;
    assert!((0.65..0.85).contains(&share), "{share}");
}

#[test]
fn random_keeps_an_input_that_plays_once() {
    let mut stage =
        Stage::tree("", r#"(random (1 (clip "one" :loop 3)) (1 (clip "two" :loop 3)))"#);
    let drawn = stage.step(0.0).weight("one");
    (0..40).for_each(|_| assert_eq!(stage.step(0.25).weight("one"), drawn));
}

#[test]
fn random_in_a_looping_timeline_draws_in_each_cycle() {
    let mut stage = Stage::tree("", r#"(seq (random (1 "x0") (1 "x1")) (hold 1) :loop #t)"#);
    let ones: f32 = (0..100).map(|_| stage.step(1.0).weight("x1")).sum();
    assert!((30.0..70.0).contains(&ones), "{ones}");
}
