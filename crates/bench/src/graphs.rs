//! Graphs for measuring logic and compiling.

use crate::Subject;
use std::fmt::Write;

/// A small playable character: a blend space, a jump, a two-hit combo and a death.
pub fn playable(subject: &Subject) -> String {
    let [walk, run, idle, .., attack, _] = subject.clips;
    let [jump, fall, land, second, death] = subject.more_clips;
    format!(
        r#"(define-rig "rig.glb")
        (define-param speed :float 0 :range (0 5))
        (define-param grounded :bool #t)
        (define-state complex :name "move"
          :tree (blend-1d speed (0 (clip "{idle}" :loop #t)) (1.2 (clip "{walk}" :loop #t)) (4 (clip "{run}" :loop #t)))
          :transitions ((transition "jump" "jump") (transition "attack" "attack")))
        (define-state simple :name "jump" :clip "{jump}" :transitions ((transition-end "fall")))
        (define-state complex :name "fall" :tree (clip "{fall}" :loop #t) :transitions ((auto "land" :when grounded)))
        (define-state simple :name "land" :clip "{land}" :transitions ((transition-end "move")))
        (define-state simple :name "attack" :clip "{attack}"
          :transitions ((transition "attack" "second" (range 50% -) :buffer 0.3) (transition-end "move")))
        (define-state simple :name "second" :clip "{second}" :transitions ((transition-end "move")))
        (define-state simple :name "dead" :clip "{death}")
        (define-transitions (trans :from "*" :to "*" :duration 0.2 :curve ease-in-out) (trans :from "*" :to "dead" :name "die"))"#
    )
}

/// [`playable`] with `count` more states in a ring, each with a transition and a rule of its own.
pub fn many_states(subject: &Subject, count: usize) -> String {
    let mut graph = playable(subject);
    let clip = subject.clips[0];
    for n in 0..count {
        let next = (n + 1) % count;
        let _ = write!(
            graph,
            r#"(define-state simple :name "s{n}" :clip "{clip}" :transitions ((transition-end "s{next}")))
            (define-transitions (trans :from "s{n}" :to "s{next}" :duration 0.1))
            "#
        );
    }
    graph
}
