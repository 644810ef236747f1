//! The six things that always hold in a sync group: one test each, then all six at random.

use crate::support::*;
use fastrand::Rng;

#[derive(Clone, Debug)]
struct Gait {
    length: f64,
    loops: bool,
    rate: f64,
    markers: Vec<(f64, char)>,
}

fn gait(length: f64, loops: bool, times: &[f64], names: &str) -> Gait {
    Gait { length, loops, rate: 1.0, markers: times.iter().copied().zip(names.chars()).collect() }
}

/// `lead` has weight w and `follow` the rest, so w decides who leads unless `role` does.
fn source(lead: &Gait, follow: &Gait, role: &str) -> String {
    let clip = |name, gait: &Gait| {
        let markers: String =
            gait.markers.iter().map(|(at, name)| format!(r#"({at} "{name}")"#)).collect();
        let loops = if gait.loops { "#t" } else { "#f" };
        format!(
            r#"(define-clip "{name}" :duration {} :loop {loops} :markers ({markers}))"#,
            gait.length
        )
    };
    format!(
        r#"{} {} (define-param w :float 0.7)
           (define-state complex :name "s" :tree (average
             (w (sync "g" (clip "lead" :rate {}) :role {role})) ((- 1 w) (sync "g" (clip "follow" :rate {})))))"#,
        clip("lead", lead),
        clip("follow", follow),
        lead.rate,
        follow.rate
    )
}

fn pair(lead: &Gait, follow: &Gait) -> Actor {
    Actor::new(&source(lead, follow, "always-leader"))
}

fn warns(lead: &Gait, follow: &Gait, code: &str) -> bool {
    compiled(&source(lead, follow, "always-leader")).render_diagnostics(false).contains(code)
}

/// How far a clip went forwards, given that it was less than one cycle.
fn progress(gait: &Gait, from: f64, to: f64) -> f64 {
    if gait.loops { (to - from + 1e-7).rem_euclid(gait.length) - 1e-7 } else { to - from }
}

fn apart(gait: &Gait, a: f64, b: f64) -> f64 {
    if gait.loops { (a - b).abs().min(gait.length - (a - b).abs()) } else { (a - b).abs() }
}

#[test]
fn markers_in_another_order_warn_and_sync_by_phase() {
    let (lead, follow) =
        (gait(1.0, true, &[0.1, 0.2, 0.6], "ABC"), gait(2.0, true, &[0.1, 0.2, 0.6], "ACB"));
    assert!(warns(&lead, &follow, "W_SYNC_MARKERS"));
    near(pair(&lead, &follow).wait(1.4).time("follow"), 0.8, 1e-6);
}

#[test]
fn identical_markers_give_identical_times_and_a_nudge_stays_a_nudge() {
    let lead = gait(1.0, true, &[0.0, 0.5], "LR");
    for (follow, within) in [(lead.clone(), 1e-8), (gait(1.0, true, &[0.5, 0.999], "RL"), 1.1e-3)] {
        let mut hero = pair(&lead, &follow);
        for _ in 0..150 {
            hero.step(1.0 / 60.0);
            near(apart(&lead, hero.time("lead"), hero.time("follow")), 0.0, within);
        }
    }
}

#[test]
fn a_one_shot_follower_does_not_stall_at_its_first_marker() {
    let mut lead = gait(1.0, true, &[0.0, 0.9], "LR");
    lead.rate = 2.0;
    let mut hero = pair(&lead, &gait(2.0, false, &[0.5, 0.8], "RL"));
    near(hero.step(0.25).time("follow"), 0.5, 1e-6);
    assert!(hero.step(0.01).time("follow") > 0.501);
}

#[test]
fn a_one_shot_follower_plays_once_under_a_looping_leader() {
    let (lead, follow) = (gait(0.5, true, &[0.1, 0.3], "LR"), gait(1.0, false, &[0.2, 0.6], "LR"));
    assert!(warns(&lead, &follow, "W_SYNC_ONE_SHOT_FOLLOWER"));
    let mut hero = pair(&lead, &follow);
    assert_eq!(hero.step(0.0).time("follow"), 0.0);
    near(hero.wait(3.0).time("follow"), 1.0, 1e-9);
}

#[test]
fn a_member_out_of_step_catches_up_at_twice_or_half_its_speed() {
    for (start, speed) in [(0.2, 2.0), (0.8, 0.5)] {
        let mut hero = Actor::new(&format!(
            r#"(define-param r :float 0) (define-clip "a" :duration 1 :loop #t) (define-clip "b" :duration 1 :loop #t)
               (define-state complex :name "s" :tree (sync "g" (average (2 "a") (1 (clip "b" :rate r :start {start})))))"#
        ));
        near(hero.step(0.5).set("r", 1.0).step(0.05).time("b"), start + 0.05 * speed, 1e-6);
        near(hero.step(1.0).time("b"), hero.time("a"), 1e-6);
    }
}

#[test]
fn markers_of_one_name_match_segment_for_segment() {
    let mut hero =
        pair(&gait(1.0, true, &[0.0], "X"), &gait(5.0, true, &[0.0, 1.0, 2.0, 3.0, 4.0], "XXXXX"));
    near(hero.wait(2.5).time("follow"), 2.5, 1e-6);
}

fn random_gait(random: &mut Rng, pattern: &str) -> Gait {
    let names = pattern.repeat(random.usize(1..=3));
    let turn = random.usize(..names.len());
    let names = format!("{}{}", &names[turn..], &names[..turn]);
    let mut end = random.u32(0..200);
    let mut times = vec![];
    for _ in names.chars() {
        times.push(f64::from(end) / 1000.0);
        end += random.u32(200..600);
    }
    let rate = [0.5, 1.0, 1.0, 1.5][random.usize(..4)];
    Gait { rate, ..gait(f64::from(end) / 1000.0, random.u8(..4) > 0, &times, &names) }
}

/// Which segment a looping clip is in, by the name that starts it, and how far through.
fn place(gait: &Gait, time: f64) -> (char, f64) {
    let count = gait.markers.len();
    let at = (gait.markers.partition_point(|marker| marker.0 <= time) + count - 1) % count;
    let (start, name) = gait.markers[at];
    let length = if count == 1 {
        gait.length
    } else {
        progress(gait, start, gait.markers[(at + 1) % count].0)
    };
    (name, progress(gait, start, time) / length)
}

#[test]
fn all_six_hold_for_random_layouts_rates_weights_and_steps() {
    for seed in 0..300 {
        let random = &mut Rng::with_seed(seed);
        let pattern = ["LR", "X", "ABC"][random.usize(..3)];
        let lead = random_gait(random, pattern);
        let (twin, reversed) = (seed % 5 == 0, pattern == "ABC" && seed % 2 == 1);
        let follow = match twin {
            true => Gait { rate: 1.5, ..lead.clone() },
            false => random_gait(random, if reversed { "ACB" } else { pattern }),
        };
        let both_loop = lead.loops && follow.loops;
        let graph = source(&lead, &follow, "can-lead");
        let mut hero = Actor::new(&graph);
        let mut before = [hero.step(0.0).time("lead"), hero.time("follow")];
        for _ in 0..200 {
            let (weight, dt) = (0.1 + 0.8 * random.f32(), 0.001 + 0.008 * random.f64());
            let dt = if both_loop { dt } else { dt * 2.0 };
            hero.set("w", weight).step(dt);
            let now = [hero.time("lead"), hero.time("follow")];
            for (at, gait) in [&lead, &follow].into_iter().enumerate() {
                // In step, a clip runs at most 1.5 times a ratio of lengths, and at least half of it.
                let ratio = if twin || both_loop && !reversed { 4.0 } else { 30.0 };
                let moved = progress(gait, before[at], now[at]);
                let ended = !gait.loops && now[at] > gait.length - 1e-9;
                assert!(moved <= 2.0 * 1.5 * ratio * dt, "seed {seed}: a jump of {moved}\n{graph}");
                assert!(
                    moved >= 0.25 / ratio * dt || ended && moved >= 0.0,
                    "seed {seed}: moved {moved}\n{graph}"
                );
            }
            if twin {
                assert!(apart(&lead, now[0], now[1]) < 1e-6, "seed {seed}: {now:?}\n{graph}");
            } else if both_loop && reversed {
                let unit = gait(1.0, true, &[], "");
                assert!(
                    apart(&unit, now[0] / lead.length, now[1] / follow.length) < 1e-6,
                    "seed {seed}\n{graph}"
                );
            } else if both_loop {
                let (ours, theirs) = (place(&lead, now[0]), place(&follow, now[1]));
                let on_a_marker = [ours.1, theirs.1].iter().any(|part| (part - 0.5).abs() > 0.4999);
                assert!(
                    on_a_marker || ours.0 == theirs.0 && (ours.1 - theirs.1).abs() < 1e-5,
                    "seed {seed}\n{graph}"
                );
            }
            before = now;
        }
    }
}
