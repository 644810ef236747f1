use crate::support::*;
use gambol_runtime::pose::Output;
use gambol_runtime::*;

const FRAME: f32 = 1.0 / 60.0;
const RUNNER: &str = r#"(define-rig "hero.glb" :root "root") (define-param speed :float 0)
    (define-clip "roll" :root-motion xz)
    (define-state simple :name "idle" :clip "idle" :transitions ((transition "roll" "roll" :type inertial)))
    (define-state simple :name "roll" :clip "roll" :transitions ((transition-end "idle")))
    (define-post (spring "scarf.1" "scarf.2" "scarf.3"))"#;

#[test]
fn a_character_in_a_crowd_is_recorded_with_every_call_and_without_allocating() {
    let (program, other) =
        (program(RUNNER), program(&RUNNER.replace("\"roll\" \"roll\"", "\"dive\" \"roll\"")));
    let (speed, roll) = (program.param("speed").unwrap(), program.request("roll").unwrap());
    let dive = other.request("dive").unwrap();
    let mut animator = Animator::new(&program, Output::Model).unwrap();
    let mut crowd = [animator.character(0), animator.character(0)];
    crowd[1].place(RootMotion::IDENTITY);
    crowd[1].record(100);
    let counted = allocation_counter::measure(|| {
        for tick in 0..300 {
            crowd[1].instance.set(speed, tick / 50).unwrap();
            crowd[1].instance.request(dive);
            let updated = animator.update(&mut crowd, FRAME, |each, _| {
                each.data += 1;
                if each.data % 40 == 0 && tick < 299 {
                    each.instance.request(roll);
                }
            });
            updated.unwrap();
        }
    });
    assert_eq!(counted.count_total, 0);
    let recorder = crowd[1].recorder.as_ref().unwrap();
    assert_eq!(recorder.restarts(), 0);
    let recording = Recording::load(&recorder.recording().to_bytes(), None).unwrap();

    let (instance, history) = recording.start();
    let mut replayed = Character::new(instance, ()).unwrap();
    replayed.history = history;
    for &input in recording.inputs() {
        animator.apply(&mut replayed, input).unwrap();
    }
    assert!(recording.ends_as(&replayed.instance) && recording.ends_as(&crowd[1].instance));
    assert!(replayed.pose == crowd[1].pose);
}

#[test]
fn a_placed_character_goes_where_its_root_motion_takes_it_with_or_without_poses() {
    let program = program(RUNNER);
    for mut animator in
        [Animator::new(&program, Output::Model).unwrap(), Animator::without_poses(&program)]
    {
        let (mut hero, mut sum) = (animator.character(()), RootMotion::IDENTITY);
        hero.place(sum);
        hero.instance.request(program.request("roll").unwrap());
        for _ in 0..30 {
            assert_eq!(animator.apply(&mut hero, Input::Update(FRAME)), Ok(Outcome::Updated));
            sum = sum.then(animator.frame().root_motion());
            assert_eq!(animator.frame().plan().dt, FRAME);
        }
        assert!(sum.translation.z > 0.5);
        // The instance adds up in `f64`.
        let placed = hero.placement();
        assert!(placed.translation.distance(sum.translation) < 1e-5, "{placed:?} {sum:?}");
        assert!(placed.rotation.abs_diff_eq(sum.rotation, 1e-5), "{placed:?} {sum:?}");
        assert_eq!(placed.translation, hero.instance.placement().position.as_vec3());
    }
}

#[test]
fn each_character_may_have_its_own_time_and_a_bad_one_holds_up_no_other() {
    let mut animator =
        Animator::without_poses(&program(r#"(define-state complex :name "s" :tree (rest))"#));
    let mut crowd = [1, -1, 2].map(|seconds| animator.character(seconds));
    let result = animator.update_each(&mut crowd, |each| each.data * TICKS_PER_SECOND, |_, _| {});
    assert!(matches!(result, Err(CrowdError::Time(_))));
    assert_eq!(crowd.map(|each| each.instance.time()), [1.0, 0.0, 2.0]);
}

#[test]
fn a_custom_leaf_that_nobody_registered_is_an_error() {
    let program =
        program(r#"(define-rig "hero.glb") (define-state complex :name "s" :tree (custom "bob"))"#);
    let mut animator = Animator::new(&program, Output::Model).unwrap();
    let mut crowd = [animator.character(())];
    let error = animator.update(&mut crowd, FRAME, |_, _| {}).unwrap_err();
    assert_eq!(error.to_string(), "the custom leaf \"bob\" is not registered");
}
