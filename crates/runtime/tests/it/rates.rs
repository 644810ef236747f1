//! The same inputs at the same instants give the same results, however time is cut into steps.

use crate::support::*;
use fastrand::Rng;
use gambol_runtime::TICKS_PER_SECOND;
use std::fmt::Write;

const STATES: usize = 5;

/// A graph of only what is promised to be exact: ends, windows, buffers, events, sync with steady
/// weights, comparisons of time, and one clip's root motion.
fn exact_graph(random: &mut Rng) -> String {
    let mut graph = String::from(
        r#"(define-rig "turn.bvh" :root "root") (define-param r :float 1)
           (define-transitions (trans :from "*" :to "*" :type immediate))"#,
    );
    let between = |random: &mut Rng, low: u32, high: u32| {
        f64::from(random.u32(low..high)) / 1000.0 + 0.000_37
    };
    for n in 0..STATES {
        let loops = ["#f", "#t", "#t", "2", "ping-pong"][random.usize(..5)];
        let (length, mark) = (between(random, 400, 990), between(random, 150, 350));
        let exit = if random.u8(..6) == 0 {
            format!(r#"(99% stateExit "s{}")"#, (n + 1) % STATES)
        } else {
            String::new()
        };
        write!(
            graph,
            r#"(define-clip "c{n}" :source "turn" :range (range 0 {length}) :loop {loops} :root-motion #t
                 :markers ((0.05 "L") ({mark} "R"))
                 :events ((0 sfx "a{n}") ((range 0.1 {mark}) hitbox "h{n}") (90% footstep "f{n}") {exit}))
               (define-clip "still{n}" :source "turn" :range (range 0 {length}) :loop #t :markers ((0.05 "L") ({mark} "R"))
                 :events ((50% footstep "g{n}")))"#
        )
        .unwrap();
    }
    for n in 0..STATES {
        let other = (n + 1) % STATES;
        let tree = match random.u8(..6) {
            0 => format!(r#"(clip "c{n}" :rate -0.7)"#),
            1 => format!(r#"(lerp "still{n}" "still{other}" :weight 0.3)"#),
            2 => format!(r#"(sync "g" (average (2 "still{n}") (1 "still{other}")))"#),
            3 => format!(
                r#"(seq (clip "c{n}" :loop #f) (hold 0.1) (timed (clip "c{other}" :loop #f) :duration 0.5))"#
            ),
            _ => format!(r#"(clip "c{n}" :rate r)"#),
        };
        let mut exits = String::new();
        for _ in 0..3 {
            let fade = ["immediate", "smooth", "frozen", "inertial"][random.usize(..4)];
            let duration = if fade == "immediate" { "" } else { ":duration 0.17" };
            let target = (n + random.usize(1..STATES)) % STATES;
            let tail = format!(r#""s{target}""#);
            let options = format!(":type {fade} {duration} :root-motion target");
            let at = between(random, 100, 390);
            // What can be due on entry leads only onwards: a cycle of such does depend on the rate.
            exits += &match random.u8(..6) {
                0 => format!("(transition-end {tail} {options})"),
                1 if target > n => format!("(transition-end {tail} :early #t {options})"),
                2 => format!("(auto {tail} :when (> (state-time) {}) {options})", at * 4.0),
                3 if target > n => {
                    format!("(auto {tail} :when (>= (state-phase) {}) {options})", at * 2.0)
                }
                4 if target > n => {
                    format!("(auto {tail} (range {at} -) :when (> r 1.2) {options})")
                }
                _ => format!(r#"(transition "go" {tail} (range {at} 0.4) :buffer 0.3 {options})"#),
            };
        }
        write!(graph, r#"(define-state complex :name "s{n}" :tree {tree} :transitions ({exits}))"#)
            .unwrap();
    }
    graph
}

fn assert_same(what: &str, got: &[(String, f64)], want: &[(String, f64)], graph: &str) {
    let differs = got.iter().zip(want).position(|(a, b)| a.0 != b.0 || (a.1 - b.1).abs() > 1e-6);
    let at = differs.unwrap_or(got.len().min(want.len()));
    let around = |list: &[(String, f64)]| {
        list.iter().skip(at.saturating_sub(3)).take(5).cloned().collect::<Vec<_>>()
    };
    assert!(
        differs.is_none() && got.len() == want.len(),
        "{what}: {:?}, not {:?}\n{graph}",
        around(got),
        around(want)
    );
}

#[test]
fn transitions_events_and_root_motion_do_not_depend_on_the_rate() {
    let mut transitions = 0;
    for seed in 0..200 {
        let graph = exact_graph(&mut Rng::with_seed(seed));
        let program = program(&graph);
        let play = |step: &mut dyn FnMut() -> i64| {
            let (mut hero, mut inputs) = (Actor::of(&program), Rng::with_seed(seed));
            for _ in 0..6 {
                let mut left = TICKS_PER_SECOND * inputs.i64(3..40) / 30;
                while left > 0 {
                    let ticks = step().min(left);
                    hero.step_ticks(ticks);
                    left -= ticks;
                }
                hero.set("r", [0.5, 1.0, 1.3, -1.0][inputs.usize(..4)]);
                program.request("go").map(|go| hero.instance.request(go));
            }
            hero
        };
        let mut jitter = Rng::with_seed(seed);
        let want = play(&mut || i64::MAX);
        transitions += want.transitions.len();
        for got in [
            play(&mut || TICKS_PER_SECOND / 30),
            play(&mut || TICKS_PER_SECOND / 240),
            play(&mut || jitter.i64(1..TICKS_PER_SECOND / 10)),
        ] {
            assert_same(
                &format!("seed {seed}, transitions"),
                &got.transitions,
                &want.transitions,
                &graph,
            );
            assert_same(&format!("seed {seed}, events"), &got.events, &want.events, &graph);
            assert!(
                got.root.translation.distance(want.root.translation) < 1e-3,
                "seed {seed}\n{graph}"
            );
        }
    }
    assert!(transitions > 1000, "the graphs took only {transitions} transitions");
}
