//! A crowd under random input, reloads and restores, for a long time.

use crate::generate::{poke, smooth_graph};
use crate::support::*;
use fastrand::Rng;
use gambol_runtime::pose::Output;
use gambol_runtime::*;

/// Each character's data is where its root motion has taken it.
type Walker = Character<RootMotion>;

/// Reloads the crowd, and plays in uneven steps of up to 0.4 s. Gives the number of restores.
fn play(crowd: &mut [Walker], pack: &[u8], seconds: f32, random: &mut Rng) -> u64 {
    let program = Program::load(pack).unwrap();
    let mut animator = Animator::new(&program, Output::Palette).unwrap();
    crowd.iter_mut().for_each(|each| drop(each.reload(&program)));
    let mut snapshots = vec![Vec::new(); crowd.len()];
    let (mut left, mut restores) = (seconds, 0);
    while left > 0.0 {
        for (each, snapshot) in crowd.iter_mut().zip(&mut snapshots) {
            match random.u8(..100) {
                0 => each.instance.save(&each.history, snapshot),
                1 if !snapshot.is_empty() => {
                    each.instance.restore(snapshot, &mut each.history).unwrap();
                    snapshot.clear();
                    restores += 1;
                }
                2..20 => poke(&mut each.instance, random),
                _ => {}
            }
        }
        let dt = 0.4 * random.f32().powi(2);
        let travel = |each: &mut Walker, frame: &Frame| {
            each.data = each.data.then(frame.root_motion());
            each.pose.set_placement(each.data.to_matrix());
        };
        animator.update(crowd, dt, travel).unwrap();
        for each in &*crowd {
            assert!(each.pose.palette(0).iter().all(|matrix| matrix.is_finite()));
        }
        left -= dt;
    }
    restores
}

/// Each lap goes through three programs and ends on the first, and so must hold the same memory.
fn soak(characters: u64, laps: u32, seconds_a_lap: f32) {
    let random = &mut Rng::with_seed(1);
    let hero = format!(r#"{HERO_GRAPH} (define-post (spring "scarf.1" "scarf.2" "scarf.3"))"#);
    let edited = format!(
        "(define-param new :float 0) {}",
        hero.replace(":name \"wave\"", ":name \"greet\"")
            .replace("\"wave\" \"wave\"", "\"wave\" \"greet\"")
    );
    let packs = [edited, smooth_graph(random, false), hero].map(|source| pack_bytes(&source));
    let first = Program::load(&packs[2]).unwrap();
    let new = |seed| Walker::new(Instance::with_seed(&first, seed), RootMotion::IDENTITY).unwrap();
    let mut crowd: Vec<_> = (0..characters).map(new).collect();

    for lap in 0..laps {
        let mut restores = 0;
        let memory = allocation_counter::measure(|| {
            for pack in &packs {
                restores += play(&mut crowd, pack, seconds_a_lap / 3.0, random);
            }
        });
        println!("lap {lap}: {restores} restores, {} bytes more", memory.bytes_current);
        assert!(restores > 0 && (lap == 0 || memory.bytes_current == 0));
    }
}

#[test]
fn a_few_characters_keep_flat_memory_and_finite_poses() {
    soak(8, 3, 30.0);
}

#[test]
#[ignore = "takes minutes: cargo test --release -p gambol-runtime soak -- --ignored --nocapture"]
fn a_thousand_characters_do_so_for_an_hour() {
    soak(1000, 20, 180.0);
}
