//! A `match` keeps the runtime's rules: it allocates nothing, and no input or damage makes it panic.

use crate::damage::{damaged, exercise};
use fastrand::Rng;
use gambol_compiler::source::MemoryFiles;
use gambol_compiler::{Options, compile};
use gambol_format::Pack;
use gambol_runtime::pose::glam::Vec3;
use gambol_runtime::pose::{History, Output};
use gambol_runtime::*;
use std::sync::LazyLock;

static PACK: LazyLock<Pack> = LazyLock::new(|| {
    let text = r#"(define-rig "hero.glb") (define-param stick :vec3 (0 0 0)) (define-param on :bool #f)
        (define-clip "walk" :loop #t :events (((range 0 -) match-tag "slow") (0.2 step "left")))
        (define-clip "run" :loop #t) (define-clip "idle" :range (range 0 1))
        (define-state complex :name "move" :transitions ((transition "go" "hit"))
          :tree (match "walk" "run" "idle" :velocity stick :mirror #t :if (("slow" on))))
        (define-state simple :name "hit" :clip "hit" :transitions ((transition-end "move")))"#;
    let rig = &include_bytes!("../../../../assets/hero.glb")[..];
    let files = MemoryFiles::new().with("a.scm", text).with("hero.glb", rig);
    compile("a.scm", &files, &Options::build()).pack.unwrap()
});

fn program() -> Program {
    Program::load(&PACK.to_bytes()).unwrap()
}

#[test]
fn a_crowd_allocates_nothing_and_spreads_its_searches() {
    let program = program();
    let (stick, go) = (program.param("stick").unwrap(), program.request("go").unwrap());
    let mut animator = Animator::new(&program, Output::Model).unwrap();
    let character = |seed| Character::new(Instance::with_seed(&program, seed), ()).unwrap();
    let (mut crowd, mut counts): (Vec<_>, _) = ((0..120).map(character).collect(), [0; 48]);
    let made = allocation_counter::measure(|| {
        for (frame, count) in counts.iter_mut().enumerate() {
            if frame == 20 {
                crowd.iter_mut().for_each(|each| each.instance.set(stick, Vec3::X * 3.0).unwrap());
                assert!(crowd[0].instance.request(go).is_taken());
            }
            animator.update(&mut crowd, 1.0 / 60.0, |_, _| {}).unwrap();
            *count = crowd
                .iter()
                .flat_map(|each| each.instance.searches())
                .filter(|it| it.age() < 0.02)
                .count();
        }
    });
    assert_eq!(made.count_total, 0);
    assert!(counts[1..].iter().all(|&count| count <= 120 / 4), "{counts:?}");
}

#[test]
fn any_stick_gives_finite_motion_and_it_recovers() {
    let program = program();
    let (mut instance, mut frame) = (Instance::new(&program), Frame::new(&program));
    for speed in [f32::MAX, -1e20, f32::MIN_POSITIVE, 4.0] {
        instance.set(program.param("stick").unwrap(), Vec3::new(speed, speed, 0.0)).unwrap();
        instance.update(12.0, &mut frame).unwrap();
        assert!(instance.placement().position.length() < 1e4);
    }
    instance.update(1.0, &mut frame).unwrap();
    assert!(frame.root_motion().translation.distance(Vec3::Z * 4.0) < 0.4);
}

#[test]
fn damaged_packs_and_snapshots_are_refused_or_play() {
    let (random, file) = (&mut Rng::with_seed(3), Pack { rig: None, ..PACK.clone() }.to_bytes());
    let (mut instance, mut bytes, mut played) = (Instance::new(&program()), vec![], [0; 2]);
    let play = |instance: &mut Instance, random: &mut Rng| {
        exercise(instance, random);
        for search in instance.searches() {
            assert!(
                search.runners_up(2).len() <= 2
                    && search.wanted_path().len() == search.chosen_path().len()
            );
        }
    };
    for _ in 0..300 {
        if let Ok(program) = Program::load(&damaged(&file, random)) {
            play(&mut Instance::new(&program), random);
            played[0] += 1;
        }
        instance.save(&History::default(), &mut bytes);
        if instance.restore(&damaged(&bytes, random), &mut History::default()).is_ok() {
            play(&mut instance, random);
            played[1] += 1;
        }
    }
    assert!(played.iter().all(|&count| count > 50), "{played:?}");
}
