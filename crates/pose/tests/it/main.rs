//! Tests of the pose crate, through its public API.

mod agreement;
mod blending;
mod damaged;
mod easing;
mod leaves;
mod mirror;
mod nearest;
mod packing;
mod palette_only;
mod post;
mod random;

use gambol_pose::glam::{Quat, Vec3};
use gambol_pose::*;

fn backends(rig: &Rig) -> [Box<dyn PoseBackend>; 2] {
    [Box::new(VectorBackend::new(rig)), Box::new(ReferenceBackend::new(rig))]
}

fn sample(clip: u16, seconds: f32, weight: f32) -> Op {
    Op::Sample { clip: ClipIndex(clip), seconds, weight }
}

/// What each backend makes of `ops`.
fn poses(rig: &Rig, ops: &[Op]) -> [Pose; 2] {
    let plan = Plan { ops: ops.to_vec(), ..Plan::default() };
    backends(rig).map(|mut backend| {
        let mut pose = Pose::new(rig);
        backend.evaluate(rig, &plan, &mut History::new(rig), &mut pose, Output::Palette).unwrap();
        pose
    })
}

/// A one-second clip through `poses`.
fn clip(skeleton: &Skeleton, poses: &[Transform], difference: Option<Space>) -> Clip {
    let mut frames = Frames::new(1.0, poses);
    frames.difference = difference;
    Clip::pack(skeleton, &frames).unwrap()
}

fn placed(translation: Vec3, rotation: Quat) -> Transform {
    Transform { translation, rotation, scale: Vec3::ONE }
}

#[track_caller]
fn assert_same_rotation(found: Quat, expected: Quat) {
    let close = found.abs_diff_eq(expected, 2e-5) || found.abs_diff_eq(-expected, 2e-5);
    assert!(close, "{found} is not {expected}");
}
