use crate::generate::{poke, smooth_graph};
use crate::support::*;
use fastrand::Rng;
use gambol_runtime::pose::{History, Output, Pose, PoseBackend, VectorBackend};
use gambol_runtime::*;

#[test]
fn a_restored_instance_replays_the_same_bits() {
    for seed in 0..20 {
        let program = program(&smooth_graph(&mut Rng::with_seed(seed), false));
        let rig = program.rig().unwrap();
        let run = |hero: &mut Actor, history: &mut History, seed| {
            let (random, mut pose, mut backend) =
                (&mut Rng::with_seed(seed), Pose::new(rig), VectorBackend::new(rig));
            let frames = (0..30).map(|_| {
                let plan = hero.step(0.03).frame.plan();
                backend.evaluate(rig, plan, history, &mut pose, Output::Model).unwrap();
                poke(&mut hero.instance, random);
                (
                    pose.model().to_vec(),
                    hero.frame.events().map(|event| label(&event)).collect::<Vec<_>>(),
                )
            });
            frames.collect::<Vec<_>>()
        };
        let (mut hero, mut history, mut bytes) = (Actor::of(&program), History::new(rig), vec![]);
        run(&mut hero, &mut history, 1);
        hero.instance.save(&history, &mut bytes);
        let first = run(&mut hero, &mut history, 2);
        let (mut twin, mut history) = (Actor::of(&program), History::new(rig));
        twin.instance.restore(&bytes, &mut history).unwrap();
        assert!(first == run(&mut twin, &mut history, 2), "seed {seed}");
    }
}

#[test]
fn a_programs_snapshots_have_one_length_and_hold_nothing_of_the_past() {
    let (program, random) = (program(HERO_GRAPH), &mut Rng::with_seed(1));
    let (mut hero, mut history) = (Actor::of(&program), History::default());
    let (mut first, mut bytes, mut again) = (vec![], vec![], vec![]);
    hero.instance.save(&history, &mut first);
    for _ in 0..200 {
        poke(&mut hero.step(0.05).instance, random);
        hero.instance.save(&history, &mut bytes);
        let mut twin = Instance::new(&program);
        twin.restore(&bytes, &mut history).unwrap();
        twin.save(&history, &mut again);
        assert!(bytes.len() == first.len() && bytes == again);
    }
}

#[test]
fn restoring_refuses_what_is_not_this_programs_snapshot_and_loses_nothing() {
    let (mut hero, mut history) = (Actor::new(&states(&["a"])), History::default());
    let (mut own, mut other) = (vec![], vec![]);
    hero.instance.save(&history, &mut own);
    Actor::new(&states(&["b"])).instance.save(&history, &mut other);
    hero.step(0.5);
    let mut restore = |bytes: &[u8]| hero.instance.restore(bytes, &mut history).unwrap_err();
    assert_eq!(restore(&other), RestoreError::OtherProgram);
    assert_eq!(restore(b"hello"), RestoreError::NotASnapshot);
    for at in 12..own.len() {
        assert_eq!(restore(&own[..at]), RestoreError::Damaged);
    }
    own[8] = 9;
    assert_eq!(restore(&own), RestoreError::Version(9));
    near(hero.time("a"), 0.5, 1e-9);
}

#[test]
fn an_ease_that_overflows_does_not_cost_the_snapshot() {
    let source = r#"(define-rig "hero.glb")
        (define-state complex :name "wild" :tree (custom "wild" :duration 1))
        (define-state simple :name "idle" :clip "idle")
        (define-transitions (trans :from "*" :to "*" :type inertial :duration 0.2))"#;
    let program = Program::load(&pack_bytes(source)).unwrap();
    let mut crowd = [Character::new(Instance::new(&program), ()).unwrap()];
    let mut leaves = pose::Leaves::new();
    leaves
        .pure("wild", |progress, _, pose| pose[0].translation.x = 3e38 * (100.0 * progress).cos());
    crowd[0].pose.set_leaves(program.rig().unwrap(), &leaves);
    let mut animator = Animator::new(&program, Output::Model).unwrap();
    (0..3).for_each(|_| animator.update(&mut crowd, 0.03, |_, _| {}).unwrap());
    crowd[0].instance.goto(program.state("idle").unwrap());
    animator.update(&mut crowd, 0.03, |_, _| {}).unwrap();

    let [Character { instance, history, .. }] = &mut crowd;
    let (mut bytes, saved) = (Vec::new(), history.clone());
    instance.save(history, &mut bytes);
    assert_eq!(instance.restore(&bytes, history), Ok(()));
    assert_eq!(*history, saved);
}
