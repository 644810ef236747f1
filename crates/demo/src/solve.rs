//! Turns a [`Stance`] into joint rotations: legs by IK, the rest forward from the hips.

use glam::{DQuat, DVec3};

use crate::math::{about, basis, ease, euler, nlerp, v};
use crate::mesh::Mesh;
use crate::skeleton::*;
use crate::stance::{Arm, Leg, Stance};

/// The back of the sole, from the ankle.
pub const HEEL: DVec3 = v(0.0, -0.1, -0.07);
/// A little short of a straight leg, where the knee would snap.
const REACH: f64 = 0.736;

pub fn solve(stance: &Stance, body: &Mesh) -> Pose {
    let mut pose = Pose {
        root: stance.root,
        hips: stance.hips,
        rotations: [DQuat::IDENTITY; COUNT],
        face: stance.face,
    };
    pose.rotations[HIPS] = euler(stance.pelvis);
    pose.rotations[SPINE] = euler(stance.torso * 0.5);
    pose.rotations[CHEST] = euler(stance.torso * 0.5);
    pose.rotations[NECK] = euler(stance.head * 0.4);
    pose.rotations[HEAD] = euler(stance.head * 0.6);
    for side in [L, R] {
        pose_arm(&mut pose, side, &stance.arms[side]);
        pose.hips.y -= overreach(&pose, side, &stance.legs[side]) * (1.0 - stance.tumble.x);
    }
    for side in [L, R] {
        plant_leg(&mut pose, side, &stance.legs[side], stance.pelvis.y);
        let tuck = [-stance.tuck.x, stance.tuck.y, stance.tuck.z, 0.0];
        for (joint, angle) in [THIGH, SHIN, FOOT, TOE].into_iter().zip(tuck) {
            let rotation = &mut pose.rotations[joint[side]];
            *rotation = nlerp(*rotation, about(DVec3::X, angle), stance.tumble.x);
        }
    }
    if stance.tumble.x > 0.0 || stance.tumble.y > 0.0 {
        let clearance = body.lowest_point(&pose, |joint| joint != HAND[R] && joint < SCARF[0]);
        pose.hips.y -= clearance.min(clearance * stance.tumble.y);
    }
    pose
}

fn pose_arm(pose: &mut Pose, side: usize, arm: &Arm) {
    let upper = about(DVec3::Y, -arm.swing.z)
        * about(DVec3::X, -arm.swing.x)
        * about(DVec3::Z, arm.swing.y - 90.0)
        * about(DVec3::X, arm.bend.x);
    let fore = about(DVec3::Y, -arm.bend.y) * about(DVec3::X, arm.wrist.x * 0.5);
    let hand = about(DVec3::X, arm.wrist.x * 0.5) * about(DVec3::Y, arm.wrist.y);
    for (joint, q) in [(UPPERARM, upper), (FOREARM, fore), (HAND, hand)] {
        pose.rotations[joint[side]] =
            DQuat::from_xyzw(q.x, q.y * SIGN[side], q.z * SIGN[side], q.w);
    }
}

/// Where a foot's controls put the ankle, in the scene.
fn ankle(leg: &Leg) -> DVec3 {
    let ball = leg.spot + rest(TOE[L]).with_x(0.0);
    let flat = about(DVec3::Y, leg.angles.y);
    let pivot = if leg.angles.x >= 0.0 { offset(TOE[L]) } else { HEEL };
    ball + flat * (pivot - offset(TOE[L])) - euler(leg.angles) * pivot
}

fn hip_to_ankle(pose: &Pose, side: usize, leg: &Leg) -> DVec3 {
    ankle(leg) - (pose.root + pose.hips + pose.rotations[HIPS] * offset(THIGH[side]))
}

/// How far the hips must sink for a foot on the ground to stay there.
fn overreach(pose: &Pose, side: usize, leg: &Leg) -> f64 {
    let span = hip_to_ankle(pose, side, leg);
    let highest = (REACH * REACH - span.with_y(0.0).length_squared()).max(0.0).sqrt();
    (-span.y - highest).max(0.0) * ease(0.05, 0.0, leg.spot.y)
}

fn plant_leg(pose: &mut Pose, side: usize, leg: &Leg, pelvis_yaw: f64) {
    let span = hip_to_ankle(pose, side, leg).clamp_length_max(REACH);
    let (upper, lower) = (offset(SHIN[side]), offset(FOOT[side]));
    let sideways = about(DVec3::Y, leg.angles.y * 0.7 + pelvis_yaw * 0.3) * DVec3::X;
    let forward = span.cross(sideways).normalize();
    let hinge = forward.cross(span);
    let along = (span.length_squared() + upper.length_squared() - lower.length_squared())
        / (2.0 * span.length());
    let knee = span.normalize() * along
        + forward * (upper.length_squared() - along * along).max(0.0).sqrt();
    let thigh = basis(knee, hinge) * basis(upper, DVec3::X).inverse();
    let shin = basis(span - knee, hinge) * basis(lower, DVec3::X).inverse();
    pose.rotations[THIGH[side]] = pose.rotations[HIPS].inverse() * thigh;
    pose.rotations[SHIN[side]] = thigh.inverse() * shin;
    pose.rotations[FOOT[side]] = shin.inverse() * euler(leg.angles);
    let toe_bend = leg.angles.x.max(0.0) * ease(0.12, 0.0, leg.spot.y);
    pose.rotations[TOE[side]] = about(DVec3::X, -toe_bend);
}
