//! Random input thrown at random graphs.

use crate::generate::{poke, smooth_graph};
use crate::support::*;
use fastrand::Rng;
use gambol_runtime::pose::{History, Output, Pose, PoseBackend, ReferenceBackend, VectorBackend};
use gambol_runtime::*;

fn farthest(a: &Pose, b: &Pose) -> f32 {
    let distances = a.model().iter().zip(b.model()).map(|(a, b)| a.w_axis.distance(b.w_axis));
    distances.fold(0.0, |most, distance| if distance <= most { most } else { distance })
}

#[test]
fn weights_sum_to_one_and_every_range_ends_once() {
    for seed in 0..60 {
        let random = &mut Rng::with_seed(seed);
        let graph = smooth_graph(random, true);
        let mut hero = Actor::new(&graph);
        for _ in 0..300 {
            poke(&mut hero.instance, random);
            hero.step(0.1 * random.f64());
            let base = hero.instance.clips().filter(|clip| clip.layer == LayerId::BASE);
            let sum: f32 = base.map(|clip| clip.weight).sum();
            assert!((sum - 1.0).abs() < 1e-4, "seed {seed}: {sum}\n{graph}");
        }
        let begun = hero.events.iter().filter(|event| event.0.ends_with('+')).count();
        let open = hero.instance.open_ranges().count();
        assert_eq!(2 * begun - open, hero.events.len(), "seed {seed}\n{graph}");
    }
}

#[test]
fn poses_are_finite_and_continuous_on_both_backends_and_nothing_allocates() {
    for seed in 0..24 {
        let random = &mut Rng::with_seed(seed);
        let graph = smooth_graph(random, false);
        let program = program(&graph);
        let rig = program.rig().unwrap();
        let (mut instance, mut frame) = (Instance::new(&program), Frame::new(&program));
        let (mut vector, mut reference) = (VectorBackend::new(rig), ReferenceBackend::new(rig));
        let [mut before, mut fast, mut plain] = [(); 3].map(|()| Pose::new(rig));
        let mut histories = [(); 2].map(|()| History::new(rig));
        let (mut jump, mut disagreement) = (0.0f32, 0.0f32);
        let allocations = allocation_counter::measure(|| {
            for step in 0..1200 {
                if step > 2 && random.u8(..40) == 0 {
                    poke(&mut instance, random);
                }
                instance.update(1.0 / 480.0, &mut frame).unwrap();
                std::mem::swap(&mut before, &mut fast);
                vector
                    .evaluate(rig, frame.plan(), &mut histories[0], &mut fast, Output::Palette)
                    .unwrap();
                reference
                    .evaluate(rig, frame.plan(), &mut histories[1], &mut plain, Output::Model)
                    .unwrap();
                assert!(fast.model().iter().all(|matrix| matrix.is_finite()));
                disagreement = disagreement.max(farthest(&fast, &plain));
                jump = if step > 0 { jump.max(farthest(&before, &fast)) } else { 0.0 };
            }
        });
        assert_eq!(allocations.count_total, 0, "seed {seed}\n{graph}");
        assert!(disagreement < 1e-4, "seed {seed}: the backends differ by {disagreement}\n{graph}");
        assert!(jump < 0.02, "seed {seed}: a joint jumped {jump}\n{graph}");
    }
}

#[test]
fn the_demo_character_allocates_nothing_under_a_storm_of_input() {
    let program = program(HERO_GRAPH);
    let (mut instance, mut frame) = (Instance::new(&program), Frame::new(&program));
    let (mut saved, random) = (instance.clone(), &mut Rng::with_seed(1));
    let mut reported = 0;
    let allocations = allocation_counter::measure(|| {
        for step in 0..5000 {
            (0..random.u8(..4)).for_each(|_| poke(&mut instance, random));
            instance.update(if step % 100 == 0 { 300.0 } else { 0.02 }, &mut frame).unwrap();
            reported += frame.events().count() + frame.notices().count() + instance.clips().count();
            match step % 50 {
                0 => saved.clone_from(&instance),
                9 => instance.clone_from(&saved),
                30 => instance.reset(),
                _ => {}
            }
        }
    });
    assert!(reported > 10_000);
    assert_eq!(allocations.count_total, 0);
}
