use crate::support::*;
use gambol_runtime::pose::glam::Vec3;
use gambol_runtime::pose::{History, Output, Plan, Pose, PoseBackend, VectorBackend};
use gambol_runtime::*;

fn clips<const N: usize>(program: &Program, names: [&str; N]) -> [ClipId; N] {
    names.map(|name| program.find(name).unwrap())
}

fn posed(program: &Program, plan: &Plan) -> Pose {
    let rig = program.rig().unwrap();
    let (mut history, mut pose) = (History::new(rig), Pose::new(rig));
    VectorBackend::new(rig).evaluate(rig, plan, &mut history, &mut pose, Output::Model).unwrap();
    pose
}

#[test]
fn fades_keep_the_weights_within_each_group_even_when_interrupted() {
    let program = program(&states(&["a", "b", "c", "d"]));
    let all @ [a, b, c, d] = clips(&program, ["a", "b", "c", "d"]);
    let mut mixer = Mixer::new(&program);
    mixer
        .fade_to(&[Track::looped(a).with_weight(6.0), Track::looped(b).with_weight(2.0)], 0.0)
        .unwrap();
    mixer.fade_to(&[Track::looped(c)], 1.0).unwrap();
    mixer.update(0.25).unwrap();
    assert_eq!(all.map(|clip| mixer.weight(clip)), [0.5625, 0.1875, 0.25, 0.0]);
    mixer.fade_to(&[Track::looped(d)], 0.5).unwrap();
    assert_eq!(all.map(|clip| mixer.weight(clip)), [0.5625, 0.1875, 0.25, 0.0]);
    mixer.update(0.25).unwrap();
    assert_eq!(all.map(|clip| mixer.weight(clip)), [0.1875, 0.0625, 0.25, 0.5]);
    mixer.update(0.25).unwrap();
    assert_eq!((mixer.weight(d), mixer.plan().ops.len()), (1.0, 1));
}

#[test]
fn clocks_wrap_hold_reverse_and_reach_their_end_exactly() {
    let program = program(&states(&["a"]));
    let [a] = clips(&program, ["a"]);
    let mut mixer = Mixer::new(&program);
    let (looped, once) = (Track::looped(a), Track::once(a));
    let tracks = [
        looped.with_rate(12.0),
        looped.with_rate(-1.0),
        once.with_rate(12.0),
        once.with_rate(-1.0),
    ];
    mixer.fade_to(&tracks, 0.0).unwrap();
    (0..60).for_each(|_| _ = mixer.update(1.0 / 60.0).unwrap());
    assert_eq!(mixer.tracks().iter().map(Track::time).collect::<Vec<_>>(), [2.0, 9.0, 10.0, 0.0]);
    assert!(!mixer.is_finished());

    mixer.fade_to(&[once.with_time(9.0)], 0.1).unwrap();
    for _ in 0..60 {
        assert!(!mixer.is_finished());
        mixer.update(1.0 / 60.0).unwrap();
    }
    assert!(mixer.is_finished());
}

#[test]
fn a_mix_gives_the_pose_and_curves_of_the_same_blend_in_a_graph() {
    let mut hero = Actor::new(&format!(
        r#"{HERO_RIG} (define-clip "walk" :loop #t) (define-clip "wave" :loop #t)
           (define-state complex :name "s" :tree (lerp "walk" "wave" :weight 0.25 :sync #t))"#
    ));
    let program = hero.program.clone();
    let [walk, wave] = clips(&program, ["walk", "wave"]);
    let mut mixer = Mixer::new(&program);
    mixer.fade_to(&[Track::looped(walk).with_weight(3.0), Track::looped(wave)], 0.0).unwrap();
    mixer.match_cycles(1.0);
    let (smile, mut widest) = (program.find::<CurveId>("smile").unwrap(), 0.0f32);
    for _ in 0..100 {
        mixer.update(1.0 / 60.0).unwrap();
        let wanted = posed(&program, hero.step(1.0 / 60.0).frame.plan());
        let found = posed(&program, mixer.plan());
        assert!(found.model().iter().zip(wanted.model()).all(|(a, b)| a.abs_diff_eq(*b, 1e-4)));
        near(mixer.curve(smile).into(), hero.curve("smile"), 1e-5);
        widest = widest.max(mixer.curve(smile));
    }
    assert!(widest > 0.1);
}

#[test]
fn root_motion_follows_the_path_across_loops_and_backwards() {
    let program = program(
        r#"(define-rig "turn.bvh" :root "root") (define-clip "turn" :root-motion #t :loop #t)
           (define-state simple :name "s" :clip "turn")"#,
    );
    let [turn] = clips(&program, ["turn"]);
    let travel = |rate, steps: u32, seconds: f32| {
        let mut mixer = Mixer::new(&program);
        mixer.fade_to(&[Track::looped(turn).with_rate(rate)], 0.0).unwrap();
        let steps = (0..steps).map(|_| mixer.update(seconds / steps as f32).unwrap());
        steps.fold(RootMotion::IDENTITY, RootMotion::then).translation
    };
    for steps in [1, 7, 120] {
        assert!(travel(1.0, steps, 2.0).abs_diff_eq(Vec3::new(2.0, 0.0, 0.0), 2e-3));
        assert!(travel(-1.0, steps, 5.0).abs_diff_eq(Vec3::new(1.0, 0.0, -1.0), 2e-3));
    }
}

#[test]
fn bad_input_is_refused_or_counts_as_nothing() {
    let program = program(HERO_GRAPH);
    let [walk, roll] = clips(&program, ["walk", "roll"]);
    let mut mixer = Mixer::new(&program);
    let stray = ClipId::from_index(9999);
    assert_eq!(mixer.fade_to(&[Track::once(stray)], 0.0), Err(MixError::NoSuchClip(stray)));
    assert!(mixer.fade_to(&[Track::once(walk)], f32::NAN).is_err() && mixer.update(-1.0).is_err());
    assert!(mixer.tracks().is_empty());

    let rest = Pose::new(program.rig().unwrap());
    let wild = [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, 0.0, 1e-45];
    for (weight, rate) in wild.into_iter().flat_map(|a| wild.map(|b| (a, b))) {
        let track = Track::looped(roll).with_weight(weight).with_rate(rate).with_time(rate.into());
        mixer.fade_to(&[track, track, track], 0.0).unwrap();
        mixer.tracks_mut()[2] = Track::once(stray).with_weight(0.0);
        assert!(mixer.update(1e6).unwrap().translation.is_finite());
        mixer.match_cycles(rate);
        let pose = posed(&program, mixer.plan());
        assert!(pose.model().iter().all(|matrix| matrix.is_finite()));
        let at_rest = pose.model().iter().zip(rest.model()).all(|(a, b)| a.abs_diff_eq(*b, 1e-5));
        assert!(at_rest || (weight > 0.0 && weight.is_finite()));
    }
}

#[test]
fn fading_updating_and_rolling_back_allocate_nothing() {
    let program = program(HERO_GRAPH);
    let [walk, roll] = clips(&program, ["walk", "roll"]);
    let (mut mixer, mut saved) = (Mixer::new(&program), Mixer::new(&program));
    let allocations = allocation_counter::measure(|| {
        for step in 0..1000 {
            for _ in 0..if step % 4 == 0 { 20 } else { 0 } {
                mixer.fade_to(&[Track::looped(walk), Track::once(roll)], 0.3).unwrap();
            }
            saved.clone_from(&mixer);
            assert_eq!(saved.update(0.02), mixer.update(0.02));
            assert_eq!(saved.plan(), mixer.plan());
        }
    });
    assert_eq!(allocations.count_total, 0);
}
