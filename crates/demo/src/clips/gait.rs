//! Walking, running and side-stepping in place.
//!
//! The left foot lands at phase 0 and the right at one half. A planted foot moves at exactly the
//! opposite of the gait's velocity, so it stands still once the game moves the character.

use glam::DVec3;

use super::{FPS, cycle};
use crate::keys::spline;
use crate::math::{crest, hermite, v, wave};
use crate::skeleton::{L, R, SIGN};
use crate::stance::{Leg, Stance};

pub struct Gait {
    pub frames: u16,
    pub velocity: DVec3,
    /// The share of the cycle for which a foot is down.
    pub duty: f64,
    /// The middle of the left foot's travel; the right foot's mirrors it.
    pub track: DVec3,
    /// How much of the ground's speed a foot keeps as it leaves, and has again as it lands.
    pub follow: [f64; 2],
    /// A foot's height by the share of its swing.
    lift: &'static [(f64, f64)],
    /// A foot's pitch by the phase since it landed.
    pitch: &'static [(f64, f64)],
    /// The hips' mean height, their rise above it, and the phase at which they are lowest.
    bob: [f64; 3],
    lean: f64,
    /// How far the pelvis turns with the stride.
    twist: f64,
    arm_swing: f64,
    elbow: f64,
}

pub const WALK: Gait = Gait {
    frames: 28,
    velocity: v(0.0, 0.0, 1.4),
    duty: 0.58,
    track: v(0.085, 0.0, -0.06),
    follow: [0.9, 0.7],
    lift: &[(0.0, 0.0), (0.3, 0.05), (0.7, 0.035), (1.0, 0.0)],
    pitch: &[
        (0.0, -20.0),
        (0.11, 0.0),
        (0.32, 0.0),
        (0.5, 24.0),
        (0.64, 58.0),
        (0.84, 6.0),
        (1.0, -20.0),
    ],
    bob: [0.85, 0.023, 0.02],
    lean: 4.0,
    twist: 8.0,
    arm_swing: 24.0,
    elbow: 26.0,
};

pub const RUN: Gait = Gait {
    frames: 20,
    velocity: v(0.0, 0.0, 4.0),
    duty: 0.26,
    track: v(0.07, 0.0, -0.11),
    follow: [0.75, 0.4],
    lift: &[(0.0, 0.0), (0.14, 0.14), (0.38, 0.33), (0.68, 0.21), (0.88, 0.08), (1.0, 0.0)],
    pitch: &[
        (0.0, -6.0),
        (0.05, 0.0),
        (0.11, 0.0),
        (0.26, 48.0),
        (0.48, 104.0),
        (0.72, 40.0),
        (0.92, -10.0),
        (1.0, -6.0),
    ],
    bob: [0.835, 0.036, 0.11],
    lean: 15.0,
    twist: 11.0,
    arm_swing: 46.0,
    elbow: 84.0,
};

pub const WALK_BACK: Gait = Gait {
    frames: 28,
    velocity: v(0.0, 0.0, -1.0),
    duty: 0.6,
    track: v(0.1, 0.0, -0.06),
    follow: [0.7, 0.7],
    lift: &[(0.0, 0.0), (0.55, 0.06), (1.0, 0.0)],
    pitch: &[(0.0, 32.0), (0.2, 0.0), (0.46, 0.0), (0.62, -12.0), (0.82, 18.0), (1.0, 32.0)],
    bob: [0.842, 0.015, 0.06],
    lean: 3.0,
    twist: -6.0,
    arm_swing: -14.0,
    elbow: 36.0,
};

pub const STRAFE_LEFT: Gait = Gait {
    frames: 20,
    velocity: v(1.0, 0.0, 0.0),
    duty: 0.56,
    track: v(0.245, 0.0, 0.02),
    follow: [0.4, 0.4],
    lift: &[(0.0, 0.0), (0.45, 0.07), (1.0, 0.0)],
    pitch: &[(0.0, 12.0), (0.14, 0.0), (0.38, 0.0), (0.64, 24.0), (1.0, 12.0)],
    bob: [0.8, 0.012, 0.12],
    lean: 8.0,
    twist: 0.0,
    arm_swing: 5.0,
    elbow: 52.0,
};

pub const STRAFE_RIGHT: Gait = Gait { velocity: v(-1.0, 0.0, 0.0), ..STRAFE_LEFT };

impl Gait {
    pub fn frames(&self) -> Vec<Stance> {
        cycle(self.frames, |phase| self.stance(phase))
    }

    pub fn leg(&self, side: usize, phase: f64) -> Leg {
        let half = self.duty / 2.0;
        let (along, lift) = if phase <= self.duty {
            (half - phase, 0.0)
        } else {
            let swing = (phase - self.duty) / (1.0 - self.duty);
            let [leave, land] = self.follow.map(|share| share * (self.duty - 1.0));
            (hermite(-half, leave, half, land, swing), spline(self.lift, swing))
        };
        let stride = self.velocity * f64::from(self.frames) / FPS;
        let track = self.track * v(SIGN[side], 1.0, 1.0);
        Leg {
            spot: (track + stride * along).with_y(lift),
            angles: v(
                spline(self.pitch, phase),
                SIGN[side] * (5.0 + 9.0 * self.velocity.x.abs()),
                0.0,
            ),
        }
    }

    pub fn stance(&self, phase: f64) -> Stance {
        let [height, rise, lowest] = self.bob;
        let bounce = crest(2.0 * (phase - lowest));
        let sideways = self.velocity.x;
        // Side-stepping, the hips sink while the feet are apart.
        let spread = sideways * crest(phase - 0.03);
        let over_left = crest(phase - self.duty / 2.0);
        let turn = -self.twist * crest(phase + 0.03);
        let mut stance = Stance::default()
            .hips(0.016 * over_left, height - rise * bounce - 0.022 * spread, 0.0)
            .pelvis(self.lean * 0.6, turn + 8.0 * sideways, 3.0 * wave(phase + 0.08))
            .torso(
                self.lean * 0.4 + 50.0 * rise * bounce,
                -1.9 * turn - 6.0 * sideways,
                -3.5 * wave(phase + 0.08) - 4.0 * sideways,
            )
            .head(
                -self.lean * 0.75 - 30.0 * rise * crest(2.0 * (phase - lowest - 0.05)),
                0.85 * turn + 6.0 * sideways,
                3.0 * sideways,
            );
        stance.legs = [self.leg(L, phase), self.leg(R, (phase + 0.5) % 1.0)];
        stance.velocity = self.velocity;

        // The forearms trail the shoulders, and the sword arm swings less and holds the blade clear.
        let swing = self.arm_swing * crest(phase - 0.01);
        let trail = self.arm_swing * crest(phase - 0.08);
        let out = 10.0 + 0.4 * self.lean + 7.0 * sideways.abs() + 4.0 * spread;
        let back = -0.5 * self.lean;
        stance
            .arm(L, [back - swing, out, 0.0], [10.0, self.elbow - 0.4 * trail], [8.0, 0.15 * trail])
            .arm(
                R,
                [back + 0.6 * swing, out + 5.0, 0.0],
                [-4.0, 0.7 * self.elbow + 14.0 + 0.2 * trail],
                [0.0, 36.0 + 0.25 * trail],
            )
    }
}
