//! Mirroring, on a body whose joints all have unrelated axes.

use crate::random::{turn, vector};
use crate::{clip, placed, poses, sample};
use fastrand::Rng;
use gambol_pose::glam::{Mat4, Quat, Vec3};
use gambol_pose::*;

/// Each joint's parent, partner and place at rest.
const BODY: [(Option<u16>, usize, Vec3); 7] = [
    (None, 0, Vec3::ZERO),
    (Some(0), 1, Vec3::new(0.0, 1.0, 0.1)),
    (Some(1), 4, Vec3::new(0.3, 1.4, 0.0)),
    (Some(2), 5, Vec3::new(0.7, 1.3, 0.2)),
    (Some(1), 2, Vec3::new(-0.3, 1.4, 0.0)),
    (Some(4), 3, Vec3::new(-0.7, 1.3, 0.2)),
    (Some(5), 6, Vec3::new(-0.8, 1.3, 0.3)),
];
const SWORD: JointIndex = JointIndex(6);

/// Clip 0 is a pose, and clip 1 its difference from rest.
fn rig(rng: &mut Rng) -> Rig {
    let axes = BODY.map(|_| turn(rng, 3.0));
    let joints = BODY.iter().enumerate().map(|(joint, &(parent, _, place))| {
        let (undo, origin) = parent.map_or((Quat::IDENTITY, Vec3::ZERO), |parent| {
            (axes[usize::from(parent)].inverse(), BODY[usize::from(parent)].2)
        });
        Joint::new(
            joint.to_string(),
            parent.map(JointIndex),
            placed(undo * (place - origin), undo * axes[joint]),
        )
    });
    let mut parts = RigParts::new(Skeleton::new(joints.collect(), vec![]).unwrap());
    let changes = BODY.map(|_| Transform {
        translation: vector(rng, 0.1),
        rotation: turn(rng, 1.0),
        scale: Vec3::splat(0.2 * rng.f32()),
    });
    let posed = parts.skeleton.rest().iter().zip(&changes).map(|(rest, change)| Transform {
        translation: rest.translation + change.translation,
        rotation: rest.rotation * change.rotation,
        scale: rest.scale + change.scale,
    });
    let posed: Vec<_> = posed.collect();
    parts.clips = vec![
        clip(&parts.skeleton, &posed, None),
        clip(&parts.skeleton, &changes, Some(Space::Local)),
    ];
    let pairs = [(2, 4), (5, 3)].map(|(a, b)| (JointIndex(a), JointIndex(b))).into();
    parts.mirror = Some(Mirror { axis: Axis::X, pairs });
    Rig::new(parts).unwrap()
}

fn assert_same(a: &[Pose; 2], b: &[Pose; 2], joints: usize) {
    for (a, b) in a.iter().zip(b) {
        assert!(a.model().iter().zip(b.model()).take(joints).all(|(a, b)| a.abs_diff_eq(*b, 2e-5)));
    }
}

#[test]
fn the_skinned_body_is_reflected_and_a_one_sided_joint_left_alone() {
    let flip = Mat4::from_scale(Vec3::new(-1.0, 1.0, 1.0));
    for seed in 0..20 {
        let rig = rig(&mut Rng::with_seed(seed));
        let skinning = |pose: &Pose, joint: usize| {
            pose.model()[joint] * rig.skeleton().rest_model()[joint].inverse()
        };
        let [plain, _] = poses(&rig, &[sample(0, 0.0, 1.0)]);
        for mirrored in poses(&rig, &[sample(0, 0.0, 1.0), Op::Mirror { difference: None }]) {
            for (joint, &(_, partner, _)) in BODY.iter().enumerate().take(SWORD.index()) {
                assert!(
                    skinning(&mirrored, joint)
                        .abs_diff_eq(flip * skinning(&plain, partner) * flip, 2e-5)
                );
            }
            assert!(
                mirrored.local(SWORD).to_matrix().abs_diff_eq(plain.local(SWORD).to_matrix(), 1e-5)
            );
        }
    }
}

#[test]
fn mirroring_twice_changes_nothing() {
    let (rig, mirror) = (rig(&mut Rng::with_seed(1)), Op::Mirror { difference: None });
    assert_same(
        &poses(&rig, &[sample(0, 0.0, 1.0), mirror, mirror]),
        &poses(&rig, &[sample(0, 0.0, 1.0)]),
        7,
    );
}

#[test]
fn a_mirrored_difference_gives_the_mirrored_result() {
    let rig = rig(&mut Rng::with_seed(2));
    let (base, difference, mirror) =
        (sample(0, 0.0, 1.0), sample(1, 0.0, 1.0), Op::Mirror { difference: None });
    for (space, joints) in [(Space::Local, 7), (Space::Mesh, 6)] {
        let add = Op::Additive { mask: None, weight: 0.7, space };
        let parts =
            [base, mirror, Op::Open, difference, Op::Mirror { difference: Some(space) }, add];
        assert_same(
            &poses(&rig, &parts),
            &poses(&rig, &[base, Op::Open, difference, add, mirror]),
            joints,
        );
    }
}

/// The same rig and clips, as a file that was saved in another pose would give them.
fn saved_in_a_pose(symmetric: &Rig, rng: &mut Rng) -> Rig {
    let skeleton = symmetric.skeleton();
    let joints = skeleton.rest().iter().enumerate().map(|(joint, rest)| {
        let rest = placed(rest.translation + vector(rng, 0.2), turn(rng, 3.0));
        Joint::new(joint.to_string(), skeleton.parents()[joint], rest)
    });
    let mut parts = RigParts::new(Skeleton::new(joints.collect(), vec![]).unwrap());
    let posed: Vec<_> = poses(symmetric, &[sample(0, 0.0, 1.0)])[0].locals().collect();
    parts.clips = vec![clip(&parts.skeleton, &posed, None)];
    (parts.mirror, parts.symmetric_pose) = (symmetric.mirror().cloned(), skeleton.rest().to_vec());
    Rig::new(parts).unwrap()
}

#[test]
fn a_symmetric_pose_stands_in_for_a_lopsided_rest_pose() {
    let mirrored = [sample(0, 0.0, 1.0), Op::Mirror { difference: None }];
    for seed in 0..10 {
        let rng = &mut Rng::with_seed(seed);
        let symmetric = rig(rng);
        assert_same(
            &poses(&saved_in_a_pose(&symmetric, rng), &mirrored),
            &poses(&symmetric, &mirrored),
            7,
        );
    }
}

#[test]
fn an_arm_that_is_a_copy_with_a_negative_scale_is_reflected() {
    let rng = &mut Rng::with_seed(3);
    let half_turn = Quat::from_xyzw(1.0, 0.0, 0.0, 0.0);
    for (scale, rotation) in
        [(Vec3::new(-1.0, 1.0, 1.0), Quat::IDENTITY), (Vec3::NEG_ONE, half_turn)]
    {
        let mut joints = vec![Joint::new("chest", None, Transform::IDENTITY)];
        let bone = placed(Vec3::new(0.3, 0.1, 0.2), turn(rng, 2.0));
        let copy = Transform { translation: Vec3::NEG_X, rotation, scale };
        for shoulder in [placed(Vec3::X, Quat::IDENTITY), copy] {
            for (parent, rest) in [(0, shoulder), (joints.len(), bone), (joints.len() + 1, bone)] {
                joints.push(Joint::new(
                    joints.len().to_string(),
                    Some(JointIndex(parent as u16)),
                    rest,
                ));
            }
        }
        let mut parts = RigParts::new(Skeleton::new(joints, vec![]).unwrap());
        let posed = parts
            .skeleton
            .rest()
            .iter()
            .map(|&rest| Transform { rotation: turn(rng, 3.0), ..rest });
        parts.clips = vec![clip(&parts.skeleton, &posed.collect::<Vec<_>>(), None)];
        let pairs = (1..4).map(|left| (JointIndex(left), JointIndex(left + 3))).collect();
        parts.mirror = Some(Mirror { axis: Axis::X, pairs });
        let rig = Rig::new(parts).unwrap();
        let [plain, _] = poses(&rig, &[sample(0, 0.0, 1.0)]);
        for mirrored in poses(&rig, &[sample(0, 0.0, 1.0), Op::Mirror { difference: None }]) {
            for joint in 1..7 {
                let wanted = Mat4::from_scale(Vec3::new(-1.0, 1.0, 1.0))
                    * plain.model()[(joint + 2) % 6 + 1];
                assert!(mirrored.model()[joint].abs_diff_eq(wanted, 1e-4), "{scale} at {joint}");
            }
        }
    }
}
