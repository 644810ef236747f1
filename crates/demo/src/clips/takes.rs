//! Takes for motion matching, as a capture would give them: on the hips, and none a loop.
//!
//! An actor follows a list of marks. Its body mixes the gaits by its velocity, and each foot is
//! planted beside where the body will be in the middle of that contact.

use glam::DVec3;

use super::gait::{Gait, RUN, STRAFE_LEFT, STRAFE_RIGHT, WALK, WALK_BACK};
use super::{Clip, FPS, gestures};
use crate::keys::spline;
use crate::math::{about, ease, hermite, v};
use crate::mesh::Mesh;
use crate::scarf;
use crate::skeleton::{HIPS, L, R, SIGN};
use crate::solve::solve;
use crate::stance::{Leg, Stance};

const GAITS: [&Gait; 5] = [&WALK, &RUN, &WALK_BACK, &STRAFE_LEFT, &STRAFE_RIGHT];
/// The actor is followed for this many frames before and after a take, for the steps at its ends.
const MARGIN: usize = 60;
/// The degrees that the body leans for each metre a second squared.
const LEAN: f64 = 2.2;

/// At so many seconds: the speed ahead and to the left, and the heading in degrees.
type Mark = (f64, f64, f64, f64);

const STAND: &[Mark] = &[(0.0, 0.0, 0.0, 0.0), (4.8, 0.0, 0.0, 0.0)];
const WALK_TURNS: &[Mark] = &[
    (0.0, 1.4, 0.0, 0.0),
    (0.8, 1.4, 0.0, 0.0),
    (1.3, 1.0, 0.0, 48.0),
    (1.9, 1.4, 0.0, 90.0),
    (3.0, 1.4, 0.0, 90.0),
    (3.6, 0.1, 0.0, 170.0),
    (4.4, 1.4, 0.0, 270.0),
    (5.4, 1.4, 0.0, 270.0),
];
const RUN_TURNS: &[Mark] = &[
    (0.0, 4.0, 0.0, 0.0),
    (0.6, 4.0, 0.0, 0.0),
    (1.1, 2.8, 0.0, 52.0),
    (1.7, 4.0, 0.0, 90.0),
    (2.4, 4.0, 0.0, 90.0),
    (3.1, 0.2, 0.0, 185.0),
    (4.0, 4.0, 0.0, 270.0),
    (4.8, 4.0, 0.0, 270.0),
];
const SET_OFF: &[Mark] = &[
    (0.0, 0.0, 0.0, 0.0),
    (0.4, 0.0, 0.0, 0.0),
    (0.9, 0.4, 0.3, 75.0),
    (1.6, 1.4, 0.0, 135.0),
    (2.6, 1.4, 0.0, 135.0),
];
const WALK_TO_RUN: &[Mark] = &[
    (0.0, 1.4, 0.0, 0.0),
    (0.7, 1.4, 0.0, 0.0),
    (1.6, 4.0, 0.0, 0.0),
    (2.6, 4.0, 0.0, 0.0),
    (3.5, 1.4, 0.0, 0.0),
    (4.5, 1.4, 0.0, 0.0),
];

/// Stands, goes at a gait's velocity for two seconds, and stands again.
fn trip(gait: &Gait) -> Vec<Mark> {
    let (DVec3 { x, z, .. }, ramp) = (gait.velocity, 0.55 + 0.12 * gait.velocity.length());
    let times = [0.0, 0.4, 0.4 + ramp, 2.4 + ramp, 2.4 + 2.0 * ramp, 3.2 + 2.0 * ramp];
    let marks = times.into_iter().zip([0.0, 0.0, 1.0, 1.0, 0.0, 0.0]);
    marks.map(|(seconds, share)| (seconds, z * share, x * share, 0.0)).collect()
}

pub fn bake_all(body: &Mesh) -> Vec<Clip> {
    let right = |marks: &[Mark]| marks.iter().map(|&(at, z, x, turn)| (at, z, -x, -turn)).collect();
    let takes: [(_, Vec<Mark>); 13] = [
        ("stand", STAND.into()),
        ("walk", trip(&WALK)),
        ("run", trip(&RUN)),
        ("walk-back", trip(&WALK_BACK)),
        ("step-left", trip(&STRAFE_LEFT)),
        ("step-right", trip(&STRAFE_RIGHT)),
        ("walk-to-run", WALK_TO_RUN.into()),
        ("walk-turns-left", WALK_TURNS.into()),
        ("walk-turns-right", right(WALK_TURNS)),
        ("run-turns-left", RUN_TURNS.into()),
        ("run-turns-right", right(RUN_TURNS)),
        ("set-off-left", SET_OFF.into()),
        ("set-off-right", right(SET_OFF)),
    ];
    takes.into_iter().map(|(name, marks)| Actor::following(&marks).perform(name, body)).collect()
}

/// The actor in one frame.
#[derive(Clone, Copy, Default)]
struct Moment {
    position: DVec3,
    heading: f64,
    /// In the scene.
    velocity: DVec3,
    /// Strides so far. The left foot lands at each whole one.
    phase: f64,
    /// Of each of the [`GAITS`]. They sum to 1.
    weights: [f64; 5],
    /// From 0 for standing to 1.
    moving: f64,
}

impl Moment {
    fn mean<T: std::iter::Sum + std::ops::Mul<f64, Output = T>>(
        &self,
        of: impl Fn(&Gait) -> T,
    ) -> T {
        GAITS.iter().zip(self.weights).map(|(gait, weight)| of(gait) * weight).sum()
    }
}

/// One contact of one foot.
struct Plant {
    spot: DVec3,
    heading: f64,
    duty: f64,
}

struct Actor(Vec<Moment>);

impl Actor {
    fn following(marks: &[Mark]) -> Self {
        let frames = (marks[marks.len() - 1].0 * FPS).round() as usize + 2 * MARGIN;
        let (mut moments, mut now) = (Vec::new(), Moment::default());
        for frame in 0..=frames {
            let seconds = (frame as f64 - MARGIN as f64) / FPS;
            let read = |pick: fn(&Mark) -> f64| {
                spline(&marks.iter().map(|mark| (mark.0, pick(mark))).collect::<Vec<_>>(), seconds)
            };
            let (own, heading) = (v(read(|it| it.2), 0.0, read(|it| it.1)), read(|it| it.3));
            let (ahead, runs) = (own.z.max(0.0) + 1e-6, ease(1.6, 3.2, own.z));
            let sides = [-own.z, own.x, -own.x].map(|part| part.max(0.0));
            let sum = ahead + sides.iter().sum::<f64>();
            let weights = [ahead * (1.0 - runs), ahead * runs, sides[0], sides[1], sides[2]];
            let turning = (heading - now.heading).abs() * FPS;
            let velocity = about(DVec3::Y, heading) * own;
            now = Moment {
                position: now.position + (now.velocity + velocity) * (0.5 / FPS),
                phase: now.phase
                    + now.mean(|gait| 1.0 / f64::from(gait.frames)) * (1.0 + turning / 500.0),
                weights: weights.map(|weight| weight / sum),
                moving: ease(0.0, 1.0, own.length() + turning / 400.0),
                heading,
                velocity,
            };
            moments.push(now);
        }
        Self(moments)
    }

    /// Where a foot stands after it lands at `phase`.
    fn plant(&self, side: usize, phase: f64) -> Plant {
        let around = |phase: f64| {
            let after = self.0.partition_point(|it| it.phase < phase).clamp(1, self.0.len() - 1);
            let (from, to) = (self.0[after - 1], self.0[after]);
            (from, to, (phase - from.phase) / (to.phase - from.phase))
        };
        let duty = around(phase + 0.15).0.mean(|gait| gait.duty);
        let (from, to, share) = around(phase + duty / 2.0);
        let (ready, heading) =
            (Stance::ready().legs[side], from.heading + (to.heading - from.heading) * share);
        let track =
            ready.spot.lerp(from.mean(|gait| gait.track) * v(SIGN[side], 1.0, 1.0), from.moving);
        let toes = ready.angles.y
            + (from.mean(|gait| gait.leg(side, 0.0).angles.y) - ready.angles.y) * from.moving;
        let spot = from.position.lerp(to.position, share) + about(DVec3::Y, heading) * track;
        Plant { spot, heading: heading + toes, duty }
    }

    /// In the actor's own frame.
    fn leg(&self, side: usize, now: &Moment) -> Leg {
        let within = (now.phase - if side == L { 0.0 } else { 0.5 }).rem_euclid(1.0);
        let [from, to] = [0.0, 1.0].map(|on| self.plant(side, now.phase - within + on));
        let (stance, swing) =
            ((within / from.duty).min(1.0), ((within - from.duty) / (1.0 - from.duty)).max(0.0));
        let slopes =
            [0, 1].map(|end| (1.0 - now.mean(|gait| gait.follow[end])) * (1.0 - from.duty));
        let gone = hermite(0.0, slopes[0], 1.0, slopes[1], swing);
        // Each gait is read as far through its own contact or swing.
        let own = |gait: &Gait| gait.leg(side, stance * gait.duty + swing * (1.0 - gait.duty));
        let step =
            ease(0.0, 0.2, from.spot.distance(to.spot) + (to.heading - from.heading).abs() / 200.0);
        let spot = about(DVec3::Y, -now.heading) * (from.spot.lerp(to.spot, gone) - now.position);
        let heading = from.heading + (to.heading - from.heading) * gone - now.heading;
        let pitch = now.mean(|gait| own(gait).angles.x) * now.moving;
        Leg {
            spot: spot.with_y(now.mean(|gait| own(gait).spot.y) * step),
            angles: v(pitch, heading, 0.0),
        }
    }

    fn perform(&self, name: &'static str, body: &Mesh) -> Clip {
        let (idle, start) = (gestures::idle(), self.0[MARGIN].position);
        let (mut stances, mut poses) = (Vec::new(), Vec::new());
        for frame in MARGIN..self.0.len() - MARGIN {
            let (now, mut stance) = (&self.0[frame], idle[(frame - MARGIN) % (idle.len() - 1)]);
            stance.controls().into_iter().for_each(|control| *control *= 1.0 - now.moving);
            for (gait, weight) in GAITS.iter().zip(now.weights) {
                let mut own = gait.stance(now.phase % 1.0);
                let pairs = stance.controls().into_iter().zip(own.controls());
                pairs.for_each(|(control, own)| *control += *own * (weight * now.moving));
            }
            let (turn, change) = (
                about(DVec3::Y, now.heading),
                self.0[frame + 3].velocity - self.0[frame - 3].velocity,
            );
            let push = turn.inverse() * change * (FPS / 6.0);
            stance.pelvis += v(push.z, 0.0, -push.x) * LEAN;
            stance.head -= v(push.z, 0.0, -push.x) * (0.6 * LEAN);
            stance.hips.y -= 0.01 * push.length();
            // The hips travel, so the scarf feels its wind already.
            (stance.legs, stance.velocity) = ([L, R].map(|side| self.leg(side, now)), DVec3::ZERO);
            let mut pose = solve(&stance, body);
            pose.hips = now.position - start + turn * pose.hips;
            pose.rotations[HIPS] = turn * pose.rotations[HIPS];
            stances.push(stance);
            poses.push(pose);
        }
        let mut clip = Clip { name, looping: false, poses };
        scarf::bake(&mut clip, &stances);
        clip
    }
}
