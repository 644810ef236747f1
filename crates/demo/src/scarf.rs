//! Bakes the scarf: each link hangs between gravity and the wind that the neck felt a little earlier.
//!
//! No state carries from frame to frame, so a loop closes exactly.

use glam::{DQuat, DVec3};

use crate::clips::{Clip, FPS};
use crate::math::{v, wave};
use crate::skeleton::{CHEST, SCARF, offset};
use crate::stance::Stance;

const FLUTTER_FRAMES: f64 = 10.0;
const GROUND_CLEARANCE: f64 = 0.02;

pub fn bake(clip: &mut Clip, stances: &[Stance]) {
    let (poses, looping) = (&mut clip.poses, clip.looping);
    let last = poses.len() as isize - 1;
    let index = |frame: isize| {
        (if looping { frame.rem_euclid(last) } else { frame.clamp(0, last) }) as usize
    };
    let knots: Vec<DVec3> = poses.iter().map(|pose| pose.model()[SCARF[0]].0).collect();
    let flutters = (last as f64 / FLUTTER_FRAMES).round();
    let link = offset(SCARF[1]);
    for (frame, pose) in (0..).zip(poses) {
        let model = pose.model();
        let (mut position, chest) = (model[SCARF[0]].0, model[CHEST].1);
        let mut parent = DQuat::IDENTITY;
        for (lag, joint) in (0..).zip(SCARF) {
            let then = frame - lag;
            let velocity = (knots[index(then)] - knots[index(then - 5)]) * (FPS / 5.0)
                + stances[index(then)].velocity;
            let turns = flutters * frame as f64 / last as f64 - 0.22 * lag as f64;
            let flutter = v(0.5 * wave(turns + 0.3), wave(turns), 0.4 * wave(turns))
                * (velocity.length() * (0.05 + 0.05 * lag as f64));
            let hang = (DVec3::NEG_Y - velocity * 0.6 + flutter).normalize_or(DVec3::NEG_Y);

            let mut local = chest.inverse() * hang;
            local.z = local.z.min(if lag == 0 { -0.25 } else { -0.06 });
            let direction =
                above_ground(chest * local.normalize(), position.y, link.length(), chest);
            let rotation = turn_from_rest(link.normalize(), chest.inverse() * direction);
            pose.rotations[joint] = parent.inverse() * rotation;
            parent = rotation;
            position += direction * link.length();
        }
    }
}

/// Lays a link that would pierce the ground along it instead, towards the feet.
fn above_ground(direction: DVec3, height: f64, length: f64, chest: DQuat) -> DVec3 {
    let steepest = ((GROUND_CLEARANCE - height) / length).min(0.5);
    if direction.y >= steepest {
        return direction;
    }
    let slide = direction + chest * v(0.4, -1.0, 0.0) * (steepest - direction.y);
    let level = slide.with_y(0.0).normalize_or(DVec3::NEG_Z);
    (level * (1.0 - steepest * steepest).sqrt()).with_y(steepest)
}

/// The shortest rotation between two unit vectors.
fn turn_from_rest(from: DVec3, to: DVec3) -> DQuat {
    let axis = from.cross(to);
    DQuat::from_xyzw(axis.x, axis.y, axis.z, 1.0 + from.dot(to)).normalize()
}
