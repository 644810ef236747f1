//! Runs W1 and W2 on Gambol, bevy_animation and fyrox-animation, in turns on one thread.
//!
//! `cargo run --release --manifest-path crates/bench/peers/Cargo.toml`

mod bevy;
mod fyrox;
mod scene;

use gambol_bench::{FRAME, Subject, Workload};
use gambol_runtime::{Animator, Character};
use scene::Scene;
use std::time::Instant;

const CHARACTERS: usize = 1000;
const ROUNDS: usize = 11;
const FRAMES_IN_A_ROUND: usize = 4;

/// One library's crowd.
trait Crowd {
    /// Advances every character by one frame, as far as the model pose.
    fn frame(&mut self);
    /// Where a character's joint is, in model space.
    fn position(&self, character: usize, joint: usize) -> [f32; 3];
}

struct Gambol {
    animator: Animator,
    characters: Vec<Character<fastrand::Rng>>,
}

impl Crowd for Gambol {
    fn frame(&mut self) {
        self.animator.update(&mut self.characters, FRAME, |_, _| {}).expect("the crowd fits");
    }

    fn position(&self, character: usize, joint: usize) -> [f32; 3] {
        self.characters[character].pose.model()[joint].w_axis.truncate().to_array()
    }
}

fn main() {
    let subject = Subject::knight_or_demo();
    println!("work  library          ns per character  against Gambol  mean distance");
    for workload in [Workload::W1, Workload::W2] {
        let program = workload.compile(&subject);
        let characters = workload.crowd(&program, CHARACTERS);
        let scene = Scene::new(&subject, characters.iter().map(|each| &each.instance));
        let animator = Animator::new(&program, workload.output()).expect("the program has a rig");
        let mut crowds: [(_, Box<dyn Crowd>); 3] = [
            ("gambol", Box::new(Gambol { animator, characters })),
            ("bevy_animation", Box::new(bevy::Bevy::new(&scene))),
            ("fyrox-animation", Box::new(fyrox::Fyrox::new(&scene))),
        ];
        let rounds: Vec<[f64; 3]> =
            (0..ROUNDS).map(|_| crowds.each_mut().map(|(_, crowd)| time(&mut **crowd))).collect();
        for (nth, (name, crowd)) in crowds.iter().enumerate() {
            let nanoseconds = median(rounds.iter().map(|round| round[nth]));
            let ratio = median(rounds.iter().map(|round| round[nth] / round[0]));
            let apart = 1000.0 * mean_distance(&**crowd, &*crowds[0].1, scene.skeleton().len());
            println!(
                "{workload:?}    {name:16} {nanoseconds:16.0}  {ratio:13.1}×  {apart:10.2} mm"
            );
        }
    }
}

/// Nanoseconds for each character and frame, after one frame to warm the caches.
fn time(crowd: &mut dyn Crowd) -> f64 {
    crowd.frame();
    let start = Instant::now();
    (0..FRAMES_IN_A_ROUND).for_each(|_| crowd.frame());
    start.elapsed().as_secs_f64() * 1e9 / (FRAMES_IN_A_ROUND * CHARACTERS) as f64
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Shows that two libraries did the same work.
fn mean_distance(a: &dyn Crowd, b: &dyn Crowd, joints: usize) -> f32 {
    let distance = |nth: usize| {
        let [a, b] = [a, b].map(|crowd| crowd.position(nth / joints, nth % joints));
        bevy_math::Vec3::from(a).distance(b.into())
    };
    (0..CHARACTERS * joints).map(distance).sum::<f32>() / (CHARACTERS * joints) as f32
}
