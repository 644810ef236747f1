//! The tolerance holds: clips are played by the vector backend and compared with their sources, at
//! times and points that the compressor did not choose.

use crate::support::{self, shared};
use gambol_import::*;
use gambol_pose::*;
use glam::{DVec3, Quat, Vec3};

/// The greatest distance between `truth` and what `ops` gives, which must also turn within 0.3°.
fn worst_error(rig: &Rig, truth: &RawClip, samples: u32, ops: impl Fn(f32) -> Vec<Op>) -> f64 {
    let skeleton = rig.skeleton();
    let (mut backend, mut pose) = (VectorBackend::new(rig), Pose::new(rig));
    let directions = [DVec3::ZERO, DVec3::X, DVec3::Y, DVec3::Z, DVec3::ONE.normalize()];
    let mut worst = 0.0f64;
    for sample in 0..=samples {
        let seconds = (truth.duration * (f64::from(sample) * 0.618_033_988_75).fract()) as f32;
        let plan = Plan { ops: ops(seconds), ..Plan::default() };
        backend.evaluate(rig, &plan, &mut History::default(), &mut pose, Output::Model).unwrap();
        let (mut rotations, locals) = (Vec::new(), truth.pose(skeleton, seconds.into()));
        for (joint, expected) in skeleton.joints().zip(truth.scene_pose(skeleton, seconds.into())) {
            let (found, rest) =
                (pose.model()[joint.index()].as_dmat4(), skeleton.rest_model()[joint.index()]);
            let reach = f64::from(0.1 * skeleton.size() / rest.x_axis.length());
            for point in
                directions.iter().flat_map(|&direction| [direction * reach, direction * -reach])
            {
                worst = worst
                    .max(found.transform_point3(point).distance(expected.transform_point3(point)));
            }
            // Products of local rotations, which the sign of a scale does not affect.
            let above: [glam::DQuat; 2] = skeleton.parents()[joint.index()]
                .map_or([glam::DQuat::IDENTITY; 2], |parent| rotations[parent.index()]);
            let played = above[0] * pose.local(joint).rotation.as_dquat();
            let meant = above[1] * locals[joint.index()].rotation.as_dquat();
            rotations.push([played, meant]);
            let apart = played.normalize() * meant.conjugate();
            let degrees = (2.0 * apart.xyz().length()).to_degrees();
            assert!(degrees < 0.3, "{}: {joint:?} is {degrees}° off at {seconds} s", truth.name);
        }
    }
    worst
}

/// Compresses `raw`, checks it and returns it.
fn check(skeleton: &Skeleton, raw: &RawClip, tolerance: Option<f32>, samples: u32) -> Clip {
    let compressed =
        compress(skeleton, raw, &CompressOptions::default().with_tolerance(tolerance)).unwrap();
    let tolerance = tolerance.unwrap_or(DEFAULT_TOLERANCE * skeleton.size());
    let mut parts = RigParts::new(skeleton.clone());
    parts.clips.push(compressed.clip.clone());
    let play = |seconds| vec![Op::Sample { clip: ClipIndex(0), seconds, weight: 1.0 }];
    let error = worst_error(&Rig::new(parts).unwrap(), raw, samples, play);
    assert!(
        error <= tolerance.into() && compressed.error <= tolerance,
        "{}: {error} is over {tolerance}",
        raw.name
    );
    compressed.clip
}

fn arm(length: f32) -> Skeleton {
    let joints = (0..4u16).map(|joint| {
        let rest = Transform { translation: Vec3::Y * length, ..Transform::IDENTITY };
        Joint::new(joint.to_string(), joint.checked_sub(1).map(JointIndex), rest)
    });
    Skeleton::new(joints.collect(), vec![]).unwrap()
}

fn still(duration: f64) -> RawClip {
    let mut clip = RawClip::default();
    (clip.duration, clip.joints) = (duration, vec![JointTracks::default(); 4]);
    clip
}

/// Wild keys at odd times, different for each joint.
fn wild(interpolation: Interpolation) -> RawClip {
    fn track<T>(
        interpolation: Interpolation,
        seed: f32,
        value: impl Fn(Vec3) -> T,
        slope: impl Fn(Vec3) -> T,
    ) -> Option<Track<T>> {
        let noise = |key: usize| {
            Vec3::from_array([1.7, 2.9, 4.3].map(|rate| (rate * (key as f32 + seed)).sin()))
        };
        let times =
            (0..6).map(|key| f64::from(0.35 * key as f32 + 0.1 * (1.0 + noise(key).x))).collect();
        let slopes = if interpolation == Interpolation::CubicSpline { 0..6 } else { 0..0 };
        let tangents = slopes.map(|key| [slope(noise(key + 7)), slope(noise(key + 9))]).collect();
        Some(Track {
            interpolation,
            times,
            values: (0..6).map(|key| value(noise(key))).collect(),
            tangents,
        })
    }
    let mut raw = still(2.0);
    raw.name = format!("{interpolation:?}");
    for (joint, tracks) in raw.joints.iter_mut().enumerate() {
        let seed = joint as f32 * 0.37;
        tracks.translation = track(interpolation, seed, |noise| noise * 0.5, |noise| noise);
        let slope = |noise: Vec3| Quat::from_vec4(noise.extend(0.0));
        tracks.rotation = track(interpolation, seed + 11.0, Quat::from_scaled_axis, slope);
        tracks.scale =
            track(interpolation, seed + 23.0, |noise| (noise + 0.6).max(Vec3::ZERO), |noise| noise);
    }
    raw
}

#[test]
fn the_tolerance_holds_on_real_rigs() {
    let files = [
        support::KNIGHT,
        support::QUATERNIUS,
        support::MANNEQUINY,
        support::CMU_WALK,
        "kaykit-split/Rig_Medium_General.glb",
        "fox/Fox.glb",
        "cesium-man/CesiumMan.glb",
        "rigged-figure/RiggedFigure.glb",
        "simple-skin/SimpleSkin.gltf",
        "interpolation-test/InterpolationTest.gltf",
        "bvh-accad/Male1_C03_Run.bvh",
    ];
    for asset in files.into_iter().filter_map(shared) {
        for index in 0..asset.clips().len() {
            let raw = asset.clip(index).unwrap();
            check(asset.skeleton(), &raw, None, (raw.duration * 100.0) as u32);
        }
    }
}

#[test]
fn the_tolerance_holds_through_jumps_splines_and_zero_scales() {
    for interpolation in [Interpolation::Step, Interpolation::Linear, Interpolation::CubicSpline] {
        for length in [0.0, 0.4] {
            check(&arm(length), &wild(interpolation), None, 3000);
        }
    }
}

#[test]
fn a_tighter_tolerance_holds_and_costs_more() {
    let (skeleton, raw) = (arm(0.4), wild(Interpolation::Linear));
    let [usual, tight] =
        [None, Some(1e-5)].map(|tolerance| check(&skeleton, &raw, tolerance, 3000));
    assert!(usual.byte_size() < tight.byte_size());
}

#[test]
fn the_tolerance_holds_over_a_long_walk() {
    let mut raw = still(200.0);
    raw.key_rate = Some(30.0);
    let times: Vec<f64> = (0..=6000).map(|key| f64::from(key) / 30.0).collect();
    let path =
        times.iter().map(|&time| DVec3::new(1.4 * time, 0.03 * (12.0 * time).sin(), 0.0).as_vec3());
    let swing = times.iter().map(|&time| Quat::from_rotation_z(0.6 * (6.0 * time).sin() as f32));
    raw.joints[0].translation = Some(Track::linear(times.clone(), path.collect()));
    raw.joints[1].rotation = Some(Track::linear(times.clone(), swing.collect()));
    check(&arm(0.5), &raw, None, 10_000);
}

#[test]
fn a_reference_and_its_difference_give_the_source() {
    let (skeleton, raw) = (arm(0.4), wild(Interpolation::Linear));
    let reference = raw.pose(&skeleton, 0.5);
    for space in [Space::Local, Space::Mesh] {
        let options = CompressOptions::default().with_difference(space, &reference);
        let difference =
            compress(&skeleton, &raw.difference(&skeleton, &reference, space), &options).unwrap();
        assert_eq!(difference.clip.difference(), Some(space));
        let mut parts = RigParts::new(skeleton.clone());
        parts.clips =
            vec![Clip::pack(&skeleton, &Frames::new(0.0, &reference)).unwrap(), difference.clip];
        let error = worst_error(&Rig::new(parts).unwrap(), &raw, 2000, |seconds| {
            let sample = |clip| Op::Sample { clip: ClipIndex(clip), seconds, weight: 1.0 };
            vec![sample(0), Op::Open, sample(1), Op::Additive { mask: None, weight: 1.0, space }]
        });
        assert!(error <= f64::from(DEFAULT_TOLERANCE * skeleton.size()), "{space:?}: {error}");
    }
}

#[test]
fn a_pose_and_a_clip_at_rest_keep_one_frame() {
    for duration in [0.0, 3.0] {
        let clip = check(&arm(0.4), &still(duration), None, 2);
        assert_eq!((clip.frame_count(), clip.duration()), (1, duration as f32));
    }
}

#[test]
fn bad_requests_get_errors() {
    let (skeleton, mut raw) = (arm(0.4), wild(Interpolation::Linear));
    let fault = |raw: &RawClip, tolerance| {
        compress(&skeleton, raw, &CompressOptions::default().with_tolerance(tolerance)).unwrap_err()
    };
    assert_eq!(fault(&raw, Some(0.0)), CompressError::BadTolerance(0.0));
    let CompressError::Unreachable { achievable, .. } = fault(&raw, Some(1e-9)) else { panic!() };
    check(&skeleton, &raw, Some(achievable), 500);
    raw.joints[1].scale = Some(Track::constant(Vec3::NAN));
    assert_eq!(fault(&raw, None).to_string(), "the clip has a key that is not finite");
    raw.joints.pop();
    assert_eq!(fault(&raw, None).to_string(), "the clip was made for another skeleton");
}

#[test]
fn the_tolerance_holds_where_every_track_has_its_own_key_times() {
    let joints = (0..48u16).map(|at| {
        let rest = Transform { translation: Vec3::Y, ..Transform::IDENTITY };
        Joint::new(
            at.to_string(),
            at.checked_sub(1).filter(|_| !at.is_multiple_of(4)).map(JointIndex),
            rest,
        )
    });
    let skeleton = Skeleton::new(joints.collect(), vec![]).unwrap();
    let mut clip = still(0.5);
    clip.joints.clear();
    for joint in 0..48 {
        let time = |key| (f64::from(key) + (f64::from(joint) * 0.618_034).fract()) / 30.0;
        let times: Vec<f64> = (0..15).map(time).collect();
        let sway = |time: &f64| 0.3 * (*time * 4.0 + f64::from(joint)).sin() as f32;
        let mut rotation = Track::linear(
            times.clone(),
            times.iter().map(|it| Quat::from_rotation_z(sway(it))).collect(),
        );
        // One twitch and one that jumps, among keys that hardly bend.
        match joint {
            4 => rotation.values[7] = Quat::from_rotation_x(0.5),
            9 => rotation.interpolation = Interpolation::Step,
            _ => {}
        }
        let bob = times.iter().map(|time| Vec3::new(0.1 * sway(time), 1.0, 0.0)).collect();
        let translation = Some(Track::linear(times, bob));
        clip.joints.push(JointTracks { translation, rotation: Some(rotation), scale: None });
    }
    check(&skeleton, &clip, None, 3000);
}
