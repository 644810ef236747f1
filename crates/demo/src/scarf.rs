//! Bakes the scarf: each link hangs between gravity and the wind that the neck felt a little earlier.
//!
//! Nothing is simulated from frame to frame, so a loop closes exactly.

use glam::{DQuat, DVec2, DVec3, dvec2};

use crate::clips::{Clip, FPS};
use crate::math::{about, ease, nlerp, wave};
use crate::skeleton::{CHEST, Pose, SCARF, offset};
use crate::stance::Stance;

const FLUTTER_FRAMES: f64 = 10.0;
const GROUND_CLEARANCE: f64 = 0.035;
/// In degrees: against the link before, and from one frame to the next.
const MAX_BEND: f64 = 32.0;
const MAX_STEP: f64 = 20.0;

/// A direction in the chest's space, in degrees: lifted off the back, and swung to the left.
fn angles(direction: DVec3) -> DVec2 {
    let lift = libm::atan2(-direction.z, -direction.y);
    dvec2(lift.to_degrees(), libm::asin(direction.normalize().x).to_degrees())
}

/// A link's rotation in the chest's space.
fn rotation(link: DVec2) -> DQuat {
    about(DVec3::X, link.x) * about(DVec3::Z, link.y) * about(DVec3::X, -angles(offset(SCARF[1])).x)
}

pub fn bake(clip: &mut Clip, stances: &[Stance]) {
    let last = clip.poses.len() as isize - 1;
    let looping = clip.looping;
    let index = |frame: isize| {
        (if looping { frame.rem_euclid(last) } else { frame.clamp(0, last) }) as usize
    };
    let models: Vec<_> = clip.poses.iter().map(Pose::model).collect();
    let flutters = (last as f64 / FLUTTER_FRAMES).round();
    let blown = |frame: isize, lag: isize| {
        let knot = |ago: isize| models[index(frame - lag - ago)][SCARF[0]].0;
        let wind = (knot(5) - knot(0)) * (FPS / 5.0) - stances[index(frame - lag)].velocity;
        let hang = models[index(frame)][CHEST].1.inverse() * (DVec3::NEG_Y + wind * 0.55);
        let off_back = if lag == 0 { 0.25 } else { 0.06 } + 0.2 * wind.length();
        let turns = flutters * frame as f64 / last as f64 - 0.22 * lag as f64;
        let flutter = dvec2(wave(turns), 0.5 * wave(turns + 0.3)) * (2.0 + 1.5 * lag as f64);
        // Curled up, the character wraps the scarf round its back.
        let free = 1.0 - 0.85 * stances[index(frame)].tumble.x;
        (angles(hang.with_z(hang.z.min(-off_back))) + flutter * wind.length().min(4.0)) * free
    };

    let mut parents = vec![DVec2::ZERO; models.len()];
    for (lag, joint) in (0..).zip(SCARF) {
        let link = |frame: isize| {
            let taps = (-2..).zip([1.0, 4.0, 6.0, 4.0, 1.0]);
            let mut link: DVec2 = taps.map(|(tap, w)| blown(frame + tap, lag) * w / 16.0).sum();
            if lag > 0 {
                link =
                    link.clamp(parents[index(frame)] - MAX_BEND, parents[index(frame)] + MAX_BEND);
            }
            // A link that would pierce the ground folds towards the body instead.
            let model = clip.poses[index(frame)].model();
            let tip = |link| model[joint].0 + model[CHEST].1 * rotation(link) * offset(SCARF[1]);
            while tip(link).y < GROUND_CLEARANCE && link.x > -70.0 {
                link.x -= 1.0;
            }
            link
        };
        let links: Vec<_> = (0..=last).map(link).collect();
        for (frame, (pose, parent)) in (0..).zip(clip.poses.iter_mut().zip(&mut parents)) {
            let allowed = |away: isize| links[index(frame + away)].x + MAX_STEP * away.abs() as f64;
            let link = links[index(frame)].with_x((-8..=8).map(allowed).fold(f64::MAX, f64::min));
            let above = if lag == 0 { DQuat::IDENTITY } else { rotation(*parent) };
            pose.rotations[joint] = above.inverse() * rotation(link);
            *parent = link;
        }
    }
}

/// Eases a clip's scarf out of where another clip left it.
pub fn start_from(clip: &mut Clip, before: &Pose) {
    for (frame, pose) in (0..6).zip(&mut clip.poses) {
        for joint in SCARF {
            let share = ease(0.0, 6.0, f64::from(frame));
            pose.rotations[joint] = nlerp(before.rotations[joint], pose.rotations[joint], share);
        }
    }
}
