//! Makes a rough copy of a packed clip, to play while the clip itself is not loaded.
//!
//! Much of a small clip is tables that compression cannot shrink. So joints that move too little of
//! the skeleton to matter are first held still, or left at rest, which takes no table at all.

use gambol_pose::{Clip, Skeleton, Transform};
use glam::{DVec3, Quat};

use crate::compress::{CompressError, CompressOptions, Compressed, compress};
use crate::raw::{JointTracks, RawClip, Track};
use crate::space::{lineage, mean_pose, parent, rest_frames, scene_pose};

const FRAMES_A_SECOND: f64 = 30.0;
/// The shares of the tolerance that one joint may use by staying at rest, and by being held still.
const AT_REST: f64 = 0.7;
const STILL: f64 = 0.3;

/// A copy of `clip` that is off by about `tolerance`. Its error is the furthest that a joint is from
/// where `clip` has it; a difference is measured on the rest pose.
///
/// # Errors
///
/// As [`compress`].
pub fn coarsen(
    skeleton: &Skeleton,
    clip: &Clip,
    tolerance: f32,
) -> Result<Compressed, CompressError> {
    let duration = f64::from(clip.duration());
    let steps = (duration * FRAMES_A_SECOND).round().clamp(duration.ceil().min(1.0), 1e5);
    let times: Vec<f64> =
        (0..=steps as u32).map(|at| duration * f64::from(at) / steps.max(1.0)).collect();
    let poses_of = |clip: &Clip| -> Result<Vec<_>, CompressError> {
        let sample = |&seconds: &f64| {
            let mut pose = skeleton.rest().to_vec();
            clip.sample(skeleton, seconds as f32, &mut pose).map(|()| pose)
        };
        Ok(times.iter().map(sample).collect::<Result<_, _>>()?)
    };
    let poses = poses_of(clip)?;
    let untracked = match clip.difference() {
        Some(_) => vec![Transform::NO_DIFFERENCE; skeleton.len()],
        None => skeleton.rest().to_vec(),
    };
    let (mean, frames, reaches) =
        (mean_pose(&untracked, &poses), rest_frames(skeleton), reaches(skeleton));
    let tracks = |joint: usize| {
        let (keys, rest) = (poses.iter().map(|pose| pose[joint]), untracked[joint]);
        let is_within = |share: f64, off: &dyn Fn(Transform) -> f64| {
            keys.clone().all(|key| off(key) <= share * f64::from(tolerance))
        };
        let swing = |from: Quat, to: Quat| {
            2.0 * (from.as_dquat().inverse() * to.as_dquat()).xyz().length() * reaches[joint]
        };
        let unit = parent(skeleton, joint).map_or(1.0, |at| frames[at].x_axis.length());
        let slide =
            |key: Transform| (key.translation - rest.translation).as_dvec3().length() * unit;
        let rotation = match mean[joint].rotation {
            _ if is_within(AT_REST, &|key| swing(key.rotation, rest.rotation)) => None,
            still if is_within(STILL, &|key| swing(key.rotation, still)) => {
                Some(Track::constant(still))
            }
            _ => Some(Track::linear(times.clone(), keys.clone().map(|it| it.rotation).collect())),
        };
        let translations = keys.clone().map(|it| it.translation).collect();
        JointTracks {
            translation: (!is_within(0.5 * STILL, &slide))
                .then(|| Track::linear(times.clone(), translations)),
            rotation,
            scale: (keys.clone().any(|key| !key.scale.abs_diff_eq(rest.scale, 0.0)))
                .then(|| Track::linear(times.clone(), keys.clone().map(|it| it.scale).collect())),
        }
    };
    let joints = (0..skeleton.len()).map(tracks).collect();
    let key_rate = (duration > 0.0).then(|| steps / duration);
    let raw = RawClip { duration, key_rate, joints, ..RawClip::default() };
    let mut options = CompressOptions::default().with_tolerance(tolerance);
    if let Some(space) = clip.difference() {
        options = options.with_difference(space, skeleton.rest());
    }
    let mut copy = compress(skeleton, &raw, &options)?;
    let places = |pose: &Vec<Transform>| positions(skeleton, pose, clip.difference().is_some());
    let copied = poses_of(&copy.clip)?;
    let pairs = poses.iter().flat_map(places).zip(copied.iter().flat_map(places));
    copy.error = pairs.map(|(a, b)| a.distance(b)).fold(0.0, f64::max) as f32;
    Ok(copy)
}

/// How far from each joint are those that it carries. One at an end carries as much as its own bone.
fn reaches(skeleton: &Skeleton) -> Vec<f64> {
    let places: Vec<DVec3> = rest_frames(skeleton).iter().map(|frame| frame.translation).collect();
    let bone =
        |joint: usize| parent(skeleton, joint).map_or(0.0, |at| places[at].distance(places[joint]));
    let (mut reaches, least) = (vec![0.0f64; skeleton.len()], 0.01 * f64::from(skeleton.size()));
    for joint in (0..skeleton.len()).rev() {
        if reaches[joint] == 0.0 {
            let own = bone(joint).max(least);
            for above in lineage(skeleton, joint) {
                reaches[above] = reaches[above].max(places[above].distance(places[joint]) + own);
            }
        }
    }
    reaches
}

fn positions(skeleton: &Skeleton, pose: &[Transform], is_difference: bool) -> Vec<DVec3> {
    let laid = |(own, rest): (&Transform, &Transform)| match is_difference {
        true => Transform {
            translation: rest.translation + own.translation,
            rotation: (rest.rotation.as_dquat() * own.rotation.as_dquat()).as_quat(),
            scale: rest.scale + own.scale,
        },
        false => *own,
    };
    let locals: Vec<_> = pose.iter().zip(skeleton.rest()).map(laid).collect();
    scene_pose(skeleton, &locals).iter().map(|frame| frame.translation).collect()
}
