//! Finds which way a character is built to face, although its file may have been saved in a pose.

use gambol_pose::Skeleton;
use glam::{DQuat, DVec3};

use super::figure::{Figure, bind_pose, heading, on_axis};
use super::humanoid::{Humanoid, Part};
use crate::raw::RawClip;
use crate::space::{lineage, parent};

/// The cosine of a degree or so, within which two directions are meant to be the same.
const SAME: f64 = 0.9998;
/// Most rigs face +Z, so that wins over the next axis until it is 63° away.
const HABIT: f64 = 0.45;

/// The turn about Y from +Z to the way that the character faces, in its scene turned by `scene`.
///
/// `clip` tells which of the joints above the hips are posed, and which merely place the rig.
pub(super) fn facing(
    skeleton: &Skeleton,
    body: &Humanoid,
    scene: DQuat,
    clip: Option<&RawClip>,
) -> DQuat {
    let rest = Figure::new(skeleton, skeleton.rest()).turned(scene);
    let saved = rest.forward(body);
    let is_posed = |joint: usize| {
        let track = clip.and_then(|clip| clip.joints.get(joint)?.rotation.as_ref());
        let rest = skeleton.rest()[joint].rotation.as_dquat();
        track.is_some_and(|track| track.values[0].as_dquat().dot(rest).abs() < SAME)
    };
    let above = body.get(Part::Hips).and_then(|hips| parent(skeleton, hips));
    let above = above.map(|joint| lineage(skeleton, joint)).unwrap_or_default();
    let stand = above.into_iter().take_while(|&joint| !is_posed(joint)).last();
    let placed = stand.map_or(scene, |joint| rest.rotations[joint]);

    let nearest = |ways: &[DVec3], habit: f64| {
        let score = |way: &DVec3| way.dot(saved) + if way.z > SAME { habit } else { 0.0 };
        ways.iter().copied().max_by(|a, b| score(a).total_cmp(&score(b)))
    };
    let level =
        DVec3::AXES.map(|axis| placed * axis).into_iter().filter(|axis| axis.y.abs() < 0.02);
    let axes: Vec<DVec3> = level.flat_map(|axis| [axis, -axis]).collect();
    let starts_so = |clip: &RawClip| {
        let start = Figure::new(skeleton, &clip.pose(skeleton, 0.0)).turned(scene);
        start.forward(body).dot(saved) > 0.7
    };
    let square = nearest(&axes, 0.0).filter(|axis| axis.dot(saved) > SAME);
    // Files differ in whether the mesh's space is the scene's, or that of the node above the rig.
    let bound = || {
        let (bind, _) = bind_pose(skeleton, body)?;
        let unplaced = stand.map_or(DQuat::IDENTITY, |joint| bind.rotations[joint].inverse());
        let frames = [placed * unplaced, placed].map(|turn| turn * bind.body_frame(body));
        let upright = frames.into_iter().filter(|frame| (*frame * DVec3::Y).y > 0.9);
        nearest(&upright.map(|frame| frame * DVec3::Z).collect::<Vec<_>>(), 0.0)
    };
    let forward = square.filter(|_| clip.is_none_or(starts_so)).or_else(bound).or(square);
    heading(on_axis(forward.or(nearest(&axes, HABIT)).unwrap_or(saved), SAME))
}

/// The level way that a rig is built to face, if its joints are named like a body's.
pub fn guess_forward(skeleton: &Skeleton) -> Option<DVec3> {
    let body = Humanoid::guess(skeleton);
    body.has_legs().then(|| facing(skeleton, &body, DQuat::IDENTITY, None) * DVec3::Z)
}

/// The turn about Y that makes the hips of the rest pose face as the character is built to.
pub(crate) fn squaring_turn(skeleton: &Skeleton) -> DQuat {
    let body = Humanoid::guess(skeleton);
    if !body.has_legs() {
        return DQuat::IDENTITY;
    }
    let saved = Figure::new(skeleton, skeleton.rest()).forward(&body);
    facing(skeleton, &body, DQuat::IDENTITY, None) * heading(on_axis(saved, SAME)).inverse()
}
