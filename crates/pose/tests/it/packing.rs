//! Packed clips keep their keys to the precision asked for.

use crate::random;
use fastrand::Rng;
use gambol_pose::glam::{Mat4, Quat, Vec3};
use gambol_pose::*;

#[test]
fn every_key_is_within_its_precision() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let skeleton = random::rig(rng).into_parts().skeleton;
        let mut poses = random::poses(rng, skeleton.rest(), 9);
        let far = Vec3::X * [0.0, 50.0, -700.0][rng.usize(..3)];
        poses.iter_mut().step_by(skeleton.len()).for_each(|root| root.translation += far);
        let mut step = || 0.1f32.powf(2.0 + 4.0 * rng.f32());
        let precision: Vec<_> = skeleton
            .joints()
            .map(|_| Precision { translation: step(), rotation: step(), scale: step() })
            .collect();
        let mut frames = Frames::new(1.0, &poses);
        frames.precision = Some(&precision);
        let clip = Clip::pack(&skeleton, &frames).unwrap();

        let mut found = skeleton.rest().to_vec();
        for (frame, keys) in poses.chunks(skeleton.len()).enumerate() {
            clip.sample(&skeleton, frame as f32 / 8.0, &mut found).unwrap();
            for ((found, key), precision) in found.iter().zip(keys).zip(&precision) {
                let rounding = 4e-7 * (1.0 + key.translation.length());
                assert!(
                    found
                        .translation
                        .abs_diff_eq(key.translation, precision.translation + rounding),
                    "seed {seed}"
                );
                assert!(found.scale.abs_diff_eq(key.scale, precision.scale + 4e-7), "seed {seed}");
                let chord = (found.rotation - key.rotation)
                    .length()
                    .min((found.rotation + key.rotation).length());
                assert!(chord <= 2.0 * precision.rotation + 1e-6, "seed {seed}");
            }
        }
    }
}

/// The second block's rows take all 16 bytes each, and the first block's keys end within a byte.
#[test]
fn a_group_of_the_widest_fields_may_follow_any_other() {
    let joints = (0..16).map(|nth| Joint::new(format!("{nth}"), None, Transform::IDENTITY));
    let skeleton = Skeleton::new(joints.collect(), vec![]).unwrap();
    let [from, to] = [[0.1, 0.1, 0.1, 0.98], [0.45, 0.45, 0.45, 0.63]]
        .map(|it| Transform { rotation: Quat::from_array(it).normalize(), ..Transform::IDENTITY });
    let poses = [[from; 16], [to; 16]].concat();
    for bits in 1..10 {
        let mut precision = [Precision { rotation: 4e-6, ..Precision::default() }; 16];
        precision[..8].iter_mut().for_each(|each| each.rotation = 0.01);
        precision[0].rotation = 0.5f32.powi(bits + 3);
        precision[1].rotation = 1.0;
        let mut frames = Frames::new(1.0, &poses);
        frames.precision = Some(&precision);
        let mut parts = RigParts::new(skeleton.clone());
        parts.clips.push(Clip::pack(&skeleton, &frames).unwrap());
        let rig = Rig::new(parts).unwrap();
        let plan = Plan { ops: vec![crate::sample(0, 1.0, 1.0)], ..Plan::default() };
        for set in InstructionSet::available() {
            let (mut history, mut pose) = (History::new(&rig), Pose::new(&rig));
            let mut backend = VectorBackend::with_instruction_set(&rig, set).unwrap();
            backend.evaluate(&rig, &plan, &mut history, &mut pose, Output::Local).unwrap();
            assert!(pose.locals().skip(8).all(|it| it.rotation.abs_diff_eq(to.rotation, 1e-5)));
        }
    }
}

/// Products of such numbers are subnormal, and slow.
#[test]
fn an_exporters_rounding_noise_becomes_zero() {
    let noisy = Transform {
        translation: Vec3::new(1e-20, 2.0, 1e-5),
        rotation: Quat::from_xyzw(-1e-22, 1e-6, 0.0, 1.0),
        ..Transform::IDENTITY
    };
    let skin = Skin {
        name: String::new(),
        joints: vec![JointIndex(0)],
        inverse_binds: vec![Mat4::from_rotation_x(1e-20)],
    };
    let skeleton = Skeleton::new(vec![Joint::new("hips", None, noisy)], vec![skin]).unwrap();
    assert_eq!(skeleton.rest()[0].translation, Vec3::new(0.0, 2.0, 1e-5));
    assert_eq!(skeleton.rest()[0].rotation, Quat::from_xyzw(0.0, 1e-6, 0.0, 1.0));
    assert_eq!(skeleton.skins()[0].inverse_binds, [Mat4::IDENTITY]);

    let mut pose = [Transform { rotation: Quat::from_xyzw(1e-22, 0.6, 0.0, 0.8), ..noisy }];
    let mut frames = Frames::new(0.0, &pose);
    frames.precision = Some(&[Precision { translation: 1e-4, rotation: 1e-4, scale: 1e-4 }]);
    Clip::pack(&skeleton, &frames).unwrap().sample(&skeleton, 0.0, &mut pose).unwrap();
    assert_eq!(pose[0].rotation.x, 0.0);
}

#[test]
fn two_frames_at_one_time_are_a_jump() {
    let skeleton =
        Skeleton::new(vec![Joint::new("door", None, Transform::IDENTITY)], vec![]).unwrap();
    let poses = [0.0, 1.0, 5.0, 5.0, 9.0]
        .map(|x| Transform { translation: Vec3::X * x, ..Transform::IDENTITY });
    let mut frames = Frames::new(2.0, &poses);
    frames.times = Some(&[0.0, 0.5, 0.5, 2.0, 2.0]);
    let (clip, mut pose) = (Clip::pack(&skeleton, &frames).unwrap(), [Transform::IDENTITY]);
    for (seconds, x) in
        [(-1.0, 0.0), (0.25, 0.5), (0.5, 5.0), (1.99, 5.0), (2.0, 9.0), (f32::INFINITY, 9.0)]
    {
        clip.sample(&skeleton, seconds, &mut pose).unwrap();
        assert_eq!(pose[0].translation.x, x);
    }
}

/// A chain whose joints all sway, each in its own way, and 200 frames of that.
fn swaying_chain() -> (Skeleton, Vec<Transform>) {
    let joint = |nth: u16| {
        Joint::new(format!("{nth}"), nth.checked_sub(1).map(JointIndex), Transform::IDENTITY)
    };
    let sway = |nth: usize| {
        let (time, joint) = ((nth / 16) as f32 * 0.03, (nth % 16) as f32);
        let turn = Vec3::from([1.0, 1.3, 1.7].map(|pace| 0.3 * (pace * time + joint).sin()));
        Transform { rotation: Quat::from_scaled_axis(turn), ..Transform::IDENTITY }
    };
    (
        Skeleton::new((0..16).map(joint).collect(), vec![]).unwrap(),
        (0..200 * 16).map(sway).collect(),
    )
}

#[test]
fn a_slow_rotation_takes_bits_for_three_components() {
    let (skeleton, poses) = swaying_chain();
    let mut frames = Frames::new(1.0, &poses);
    // Three components span 0.3 and take 9 bits each. The fourth spans 0.03, and would take 6.
    frames.precision = Some(&[Precision { rotation: 4e-4, translation: 1.0, scale: 1.0 }; 16]);
    let bits = 8 * Clip::pack(&skeleton, &frames).unwrap().byte_size() / poses.len();
    assert!((27..=29).contains(&bits), "{bits}");
}

#[test]
fn errors_do_not_add_up_along_a_chain_that_compensates() {
    let (skeleton, poses) = swaying_chain();
    let tip = |pose: &[Transform]| pose.iter().map(|it| it.rotation).product::<Quat>().normalize();
    let [plain, compensated] = [false, true].map(|compensates| {
        let mut frames = Frames::new(199.0, &poses);
        frames.precision = Some(&[Precision { rotation: 1e-3, translation: 1.0, scale: 1.0 }; 16]);
        frames.compensates = compensates;
        let (clip, mut found) = (Clip::pack(&skeleton, &frames).unwrap(), skeleton.rest().to_vec());
        let error = |(frame, keys): (usize, &[Transform])| {
            clip.sample(&skeleton, frame as f32, &mut found).unwrap();
            (tip(&found) * tip(keys).conjugate()).xyz().length()
        };
        poses.chunks(16).enumerate().map(error).fold(0.0, f32::max)
    });
    assert!(compensated < 2e-3 && plain > 4e-3, "{compensated} and {plain}");
}
