//! Bad rigs and bad plans get errors, and good ones run without allocating.

use crate::{backends, random, sample};
use fastrand::Rng;
use gambol_pose::glam::Vec3;
use gambol_pose::*;

#[test]
fn a_rig_survives_borsh_and_no_damage_to_its_bytes_panics() {
    let (mut refused, mut accepted) = (0, 0);
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let rig = random::rig(rng);
        let bytes = borsh::to_vec(&rig).unwrap();
        assert_eq!(borsh::from_slice::<Rig>(&bytes).unwrap(), rig);
        assert!(borsh::from_slice::<Rig>(&bytes[..rng.usize(..bytes.len())]).is_err());
        for _ in 0..150 {
            let mut bytes = bytes.clone();
            for _ in 0..3 {
                let place = rng.usize(..bytes.len());
                bytes[place] = [0, 255, bytes[place] ^ 1, rng.u8(..)][rng.usize(..4)];
            }
            let Ok(rig) = borsh::from_slice::<Rig>(&bytes) else {
                refused += 1;
                continue;
            };
            let (mut history, mut pose) = random::character(&rig);
            let ops = (0..7).map(|clip| sample(clip, rng.f32() * 1.2, 0.2)).collect();
            let plans = [Plan { ops, ..Plan::default() }, random::plan(rng, 1)];
            for mut backend in backends(&rig) {
                for plan in &plans {
                    accepted += u32::from(
                        backend
                            .evaluate(&rig, plan, &mut history, &mut pose, Output::Palette)
                            .is_ok(),
                    );
                }
            }
        }
    }
    assert!(refused > 500 && accepted > 500, "{refused} refused, {accepted} accepted");
}

#[test]
fn a_malformed_plan_is_refused_and_writes_nothing() {
    let rig = random::rig(&mut Rng::with_seed(3));
    let unknown = |what| PoseError::Unknown { op: 1, what };
    let cases = [
        (vec![sample(7, 0.0, 1.0)], unknown("clip")),
        (vec![Op::Custom { leaf: 2, seconds: 0.0, weight: 1.0 }], unknown("custom leaf")),
        (vec![Op::Fade { profile: Some(MaskIndex(2)), weight: 1.0 }], unknown("mask")),
        (vec![Op::Post { step: 0, inputs: 0, weight: 1.0 }], unknown("step")),
        (vec![sample(0, f32::NAN, 1.0)], PoseError::BadNumber { op: 1 }),
        (vec![sample(0, 0.0, -1.0)], PoseError::BadNumber { op: 1 }),
        (vec![Op::Rest { weight: f32::INFINITY }], PoseError::BadNumber { op: 1 }),
        (vec![Op::Mix { weight: 1.0 }], PoseError::Stack { op: 1 }),
        (vec![Op::Open], PoseError::Stack { op: 2 }),
        (vec![Op::Open; 9], PoseError::Stack { op: 4 }),
    ];
    for mut backend in backends(&rig) {
        for (ops, error) in &cases {
            let plan = Plan { ops: [&[Op::Cover], &ops[..]].concat(), ..Plan::default() };
            let (mut history, mut pose) = (History::new(&rig), Pose::new(&rig));
            assert_eq!(
                backend.evaluate(&rig, &plan, &mut history, &mut pose, Output::Palette),
                Err(error.clone())
            );
            assert_eq!((history, pose), (History::new(&rig), Pose::new(&rig)));
        }
    }
}

#[test]
fn vanishing_weights_and_endless_times_give_finite_poses() {
    let rig = random::rig(&mut Rng::with_seed(4));
    for weight in [0.0, 1e-44, 1e-20, 1e-11, 1e6] {
        let layer = Op::Masked { mask: None, weight, space: Space::Mesh };
        let ops = [
            sample(0, f32::INFINITY, weight),
            Op::Open,
            sample(1, f32::NEG_INFINITY, weight),
            layer,
        ];
        assert!(
            crate::poses(&rig, &ops).iter().flat_map(Pose::model).all(|matrix| matrix.is_finite())
        );
    }
}

#[test]
fn things_made_for_another_rig_are_refused() {
    let rig = random::rig(&mut Rng::with_seed(5));
    let empty = Rig::new(RigParts::new(Skeleton::new(vec![], vec![]).unwrap())).unwrap();
    let joints = (0..200).map(|nth| Joint::new(format!("j{nth}"), None, Transform::IDENTITY));
    let large = Rig::new(RigParts::new(Skeleton::new(joints.collect(), vec![]).unwrap())).unwrap();
    for (made_for, what) in [
        ([&empty, &rig, &rig], "backend"),
        ([&rig, &large, &rig], "history"),
        ([&rig, &rig, &empty], "pose"),
    ] {
        for mut backend in backends(made_for[0]) {
            let (mut history, mut pose) = (History::new(made_for[1]), Pose::new(made_for[2]));
            let result =
                backend.evaluate(&rig, &Plan::default(), &mut history, &mut pose, Output::Palette);
            assert_eq!(result, Err(PoseError::WrongRig(what)));
        }
    }
    assert!(
        crate::poses(&empty, &[Op::Rest { weight: 0.5 }])
            .iter()
            .all(|pose| pose.model().is_empty())
    );
    let mut parts = empty.into_parts();
    parts.clips.push(rig.clips()[0].clone());
    assert_eq!(Rig::new(parts), Err(RigError::WrongSkeleton("a clip")));
}

#[test]
fn a_bad_skeleton_names_its_fault() {
    let joint =
        |name, parent: Option<u16>| Joint::new(name, parent.map(JointIndex), Transform::IDENTITY);
    let fault = |joints| Skeleton::new(joints, vec![]).unwrap_err().to_string();
    assert_eq!(fault(vec![joint("a", Some(0))]), "joint \"a\" does not come after its parent");
    assert_eq!(fault(vec![joint("a", None), joint("a", Some(0))]), "the name \"a\" is used twice");
    let lost = Transform { translation: Vec3::NAN, ..Transform::IDENTITY };
    assert_eq!(fault(vec![Joint::new("a", None, lost)]), "a rest transform is not finite");
}

#[test]
fn a_frame_allocates_nothing() {
    let rng = &mut Rng::with_seed(6);
    let rig = random::rig(rng);
    let plans: Vec<_> = (0..300).map(|serial| random::plan(rng, serial)).collect();
    for mut backend in backends(&rig) {
        let (mut history, mut pose) = random::character(&rig);
        let mut snapshot = history.clone();
        let allocations = allocation_counter::measure(|| {
            for plan in &plans {
                let job = Job { plan, history: &mut history, pose: &mut pose };
                backend.evaluate_batch(&rig, &mut std::iter::once(job), Output::Palette).unwrap();
                snapshot.clone_from(&history);
            }
        });
        assert_eq!(allocations.count_total, 0);
    }
}
