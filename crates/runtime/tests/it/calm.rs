//! Updates that skip settling give the same bits as those that settle.

use crate::generate::{poke, smooth_graph};
use crate::support::*;
use fastrand::Rng;
use gambol_runtime::*;

/// Every way in which time alone makes a transition due.
const TIMED: &str = r#"
    (define-param on :bool #f)
    (define-clip "walk" :loop #t :events ((30% footstep "l") ((range 50% 90%) hitbox "blade")))
    (define-state complex :name "a" :tree "walk"
      :transitions ((auto "b" :when on (range 60% 70%)) (transition "r0" "c" (range 80% -) :buffer 2)))
    (define-state complex :name "b" :tree (clip "run" :loop 3 :rate 0.73) :transitions ((transition-end "c")))
    (define-state complex :name "c" :tree (clip "idle" :loop #t :clock global)
      :transitions ((auto "d" :when (> (* 2 (state-time)) 1.3))))
    (define-state complex :name "d" :tree (clip "wave" :rate -1) :transitions ((transition-end "e" :early #t)))
    (define-state complex :name "e" :tree (clip "run" :loop ping-pong) :transitions ((auto "a" :when (and on (> (state-phase) 0.4)))))
    (define-transitions (trans :from "*" :to "*" :duration 0.3 :interruptible #f))"#;

fn results(instance: &mut Instance, dt: f32, frame: &mut Frame) -> String {
    instance.update(dt, frame).unwrap();
    let (events, notices): (Vec<_>, Vec<_>) = (frame.events().collect(), frame.notices().collect());
    format!("{:?}", (frame.plan(), events, notices, frame.root_motion()))
}

/// A change to any parameter, even one that nothing reads, has the next update settle.
fn assert_calm_changes_nothing(graph: &str, random: &mut Rng, updates: u32) {
    let program = program(&format!("{graph} (define-param noise :float 0)"));
    let (noise, mut frame) = (program.param("noise").unwrap(), Frame::new(&program));
    let [mut calm, mut stirred] = [(); 2].map(|()| Instance::new(&program));
    for update in 0..updates {
        if random.u8(..50) == 0 {
            poke(&mut calm, &mut random.clone());
            poke(&mut stirred, random);
        }
        stirred.set(noise, update as f32 + 2.0).unwrap();
        let dt = [0.0, 0.2 * random.f32(), 1.0 / 60.0][random.usize(..12).min(2)];
        let expected = results(&mut stirred, dt, &mut frame);
        assert_eq!(results(&mut calm, dt, &mut frame), expected, "update {update}\n{graph}");
    }
}

#[test]
fn in_random_graphs() {
    for seed in 0..30 {
        let random = &mut Rng::with_seed(seed);
        let graph = smooth_graph(random, false);
        // A smoothed parameter takes seconds to come to rest.
        let graph = if seed % 3 == 0 { graph } else { graph.replace(":smooth 0.2", "") };
        assert_calm_changes_nothing(&graph, random, 500);
    }
}

#[test]
fn where_time_makes_transitions_due() {
    assert_calm_changes_nothing(&format!("{HERO_RIG} {TIMED}"), &mut Rng::with_seed(1), 10_000);
}

#[test]
fn in_a_gait_that_eases_and_comes_to_rest() {
    let graph = r#"(define-param x :float 0 :range (-2 2)) (define-param z :float 0 :range (-2 4))
        (define-state complex :name "a" :tree (locomotion "idle" "walk" "run" :velocity (x 0 z)))"#;
    assert_calm_changes_nothing(&format!("{HERO_RIG} {graph}"), &mut Rng::with_seed(3), 3000);
}

#[test]
fn in_the_demo_character() {
    assert_calm_changes_nothing(HERO_GRAPH, &mut Rng::with_seed(2), 5000);
}
