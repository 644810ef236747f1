//! The six workloads: the graph of each, and a crowd in which no two characters are alike.

use crate::Subject;
use fastrand::Rng;
use gambol_runtime::pose::Output;
use gambol_runtime::pose::glam::Vec3;
use gambol_runtime::{Animator, Character, Frame, Instance, LayerId, ParamId, Program};
use std::f32::consts::TAU;
use std::fmt::Write;

/// The length of a frame.
pub const FRAME: f32 = 1.0 / 60.0;

/// How many times W5 holds each of its seven clips.
const COPIES: usize = 64;
/// So long that no measurement outlasts it.
const FADE_SECONDS: f32 = 1e6;

/// What one character does in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// One clip, to the model pose.
    W1,
    /// Three clips blended, to the model pose.
    W2,
    /// Three clips fading into two, a masked clip and an additive one, to the palette.
    W3,
    /// One clip at random times, to the model pose.
    W4,
    /// W3, with the crowd spread over 448 clips.
    W5,
    /// `locomotion` with locked feet, at any velocity and turning, to the model pose.
    W6,
}

impl Workload {
    /// All six.
    pub const ALL: [Self; 6] = [Self::W1, Self::W2, Self::W3, Self::W4, Self::W5, Self::W6];

    /// How much of the pose it computes.
    pub fn output(self) -> Output {
        if self.copies() > 0 { Output::Palette } else { Output::Model }
    }

    /// How many sets of states a character chooses from, in the workloads that have layers.
    fn copies(self) -> usize {
        match self {
            Self::W1 | Self::W2 | Self::W4 | Self::W6 => 0,
            Self::W3 => 1,
            Self::W5 => COPIES,
        }
    }

    /// Its program. Clip `k-n` is copy n of [`Subject::clips`] k.
    pub fn compile(self, subject: &Subject) -> Program {
        subject.program(&self.source(subject))
    }

    pub(crate) fn source(self, subject: &Subject) -> String {
        let mut graph = String::from(
            r#"(define-rig "rig.glb") (define-param a :float 0) (define-param b :float 0) (define-param c :float 0)"#,
        );
        for n in 0..self.copies().max(1) {
            for (k, source) in subject.clips.iter().enumerate() {
                let additive = if k == 6 { ":additive first-frame" } else { "" };
                let _ = write!(
                    graph,
                    r#"(define-clip "{k}-{n}" :source "{source}" :loop #t {additive})"#
                );
            }
        }
        let states = |name: &str, tree: &str| -> String {
            let state = |n: usize| {
                let tree = tree.replace('#', &n.to_string());
                format!(r#"(define-state complex :name "{name}-{n}" :tree {tree})"#)
            };
            (0..self.copies().max(1)).map(state).collect()
        };
        let three = r#"(lerp3 "0-#" "1-#" "2-#" :weights (a b c))"#;
        graph += &match self {
            Self::W1 => states("one", r#""0-#""#),
            Self::W2 => states("three", three),
            Self::W4 => states("one", r#"(clip "0-#" :phase a)"#),
            Self::W6 => states("move", r#"(locomotion "2-#" "0-#" "1-#" "3-#" "4-#")"#),
            Self::W3 | Self::W5 => format!(
                r#"{} {} (define-transitions (trans :from "*" :to "*" :duration {FADE_SECONDS}))
                (define-mask "upper" ("spine" 1))
                (define-layer "upper" :mask "upper" {})
                (define-layer "react" :mode additive :weight 0.7 {})"#,
                states("three", three),
                states("two", r#"(lerp "3-#" "4-#" :weight a)"#),
                states("attack", r#""5-#""#),
                states("flinch", r#""6-#""#),
            ),
        };
        graph
    }

    /// Characters that differ in phase, weights and, where there is a choice, states.
    pub fn crowd(self, program: &Program, count: usize) -> Vec<Character<Rng>> {
        let mut frame = Frame::new(program);
        let character = |seed: usize| {
            let (mut instance, mut random) = (Instance::new(program), Rng::with_seed(seed as u64));
            for param in program.all::<ParamId>() {
                instance.set(param, 0.1 + 0.8 * random.f32()).expect("the parameters are floats");
            }
            if self == Self::W6 {
                let (sine, cosine) = (TAU * random.f32()).sin_cos();
                let velocity = Vec3::new(sine, 0.0, cosine) * (0.5 + 3.5 * random.f32());
                instance.carry(velocity, 60.0 * random.f32() - 30.0).expect("it is finite");
            }
            let mut wait = |instance: &mut Instance, seconds| {
                instance.update(seconds, &mut frame).expect("a fair time")
            };
            if self.copies() > 0 {
                for name in ["three", "attack", "flinch", "two"] {
                    let state = program.state(&format!("{name}-{}", random.usize(..self.copies())));
                    let state = state.expect("the graph has the state");
                    if name == "two" {
                        _ = instance.goto(state)
                    } else {
                        instance.force(state).expect("the state is the program's")
                    }
                    wait(&mut instance, 10.0 * random.f32());
                }
                wait(&mut instance, FADE_SECONDS * (0.1 + 0.7 * random.f32()));
                debug_assert!(
                    instance.states().filter(|each| each.layer == LayerId::BASE).count() == 2
                );
            }
            wait(&mut instance, 10.0 * random.f32());
            (instance, random)
        };
        let animator = Animator::new(program, self.output()).expect("the program has a rig");
        animator.crowd((0..count).map(character))
    }

    /// What the game does with each character after its update.
    #[inline]
    pub fn steer(self, character: &mut Character<Rng>) {
        if self == Self::W4 {
            let _ = character.instance.set(ParamId::from_index(0), character.data.f32());
        }
    }
}

/// Instances of [`playable`](crate::playable) in all its states and fades, as in a game.
pub fn scatter(program: &Program, count: usize) -> Vec<Instance> {
    let mut frame = Frame::new(program);
    let requests =
        ["jump", "attack"].map(|name| program.request(name).expect("the graph offers it"));
    let speed = program.param("speed").expect("the graph has it");
    let instance = |seed: usize| {
        let (mut instance, mut random) = (Instance::new(program), Rng::with_seed(seed as u64));
        for _ in 0..3 {
            let _ = instance.set(speed, 5.0 * random.f32());
            requests.get(random.usize(..5)).map(|&request| instance.request(request));
            let _ = instance.update(random.f32(), &mut frame);
        }
        instance
    };
    (0..count).map(instance).collect()
}
