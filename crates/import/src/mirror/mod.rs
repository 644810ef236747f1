//! Pairs left with right, and finds the plane and the pose in which a skeleton is symmetric.

mod joints;
mod names;
mod symmetric;

use gambol_pose::{Axis, Skeleton};
use glam::DVec3;

pub use self::joints::mirror_joints;
pub use self::names::{mirror_name, mirror_pairs};
pub use self::symmetric::symmetric_pose;
use crate::space::rest_frames;

/// The scene axis that runs from one side of the rest pose to the other.
///
/// `partners` is as [`mirror_joints`] gives it. Without any pair the answer is X.
pub fn guess_mirror_axis(skeleton: &Skeleton, partners: &[usize]) -> Axis {
    let frames = rest_frames(skeleton);
    let apart = frames.iter().zip(partners).filter_map(|(frame, &partner)| {
        // Directions rather than distances, so that feet caught in a stride do not outvote the rest.
        (frame.translation - frames.get(partner)?.translation).abs().try_normalize()
    });
    [Axis::X, Axis::Y, Axis::Z][apart.sum::<DVec3>().max_position()]
}
