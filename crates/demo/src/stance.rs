//! The controls that clips are written in, as an animator's rig would offer them.
//!
//! Lengths are metres and angles degrees. Pitch is forward, yaw to the left, roll to the right.

use glam::DVec3;

use crate::math::v;
use crate::skeleton::{L, R};

const CONTROLS: usize = 19;

#[derive(Clone, Copy, Default)]
pub struct Leg {
    /// Where the foot would stand if flat, in the scene; Y lifts it.
    pub spot: DVec3,
    /// Positive pitch raises the heel about the ball; negative raises the toes about the heel.
    pub angles: DVec3,
}

#[derive(Clone, Copy, Default)]
pub struct Arm {
    /// From hanging: raised forward, raised outward, then swung across the chest.
    pub swing: DVec3,
    /// The upper arm's inward twist, the elbow's bend, and nothing in Z.
    pub bend: DVec3,
    /// The wrist's inward roll and its tilt, which brings a blade in line with the forearm.
    pub wrist: DVec3,
}

#[derive(Clone, Copy, Default)]
pub struct Stance {
    pub root: DVec3,
    pub hips: DVec3,
    pub pelvis: DVec3,
    pub torso: DVec3,
    pub head: DVec3,
    pub legs: [Leg; 2],
    pub arms: [Arm; 2],
    /// Thigh, knee and ankle angles of legs that follow the hips instead of the ground.
    pub tuck: DVec3,
    /// How far `tuck` overrides `legs`, from 0 to 1, in X; and in Y how far the hips' height gives
    /// way to resting the body on the ground.
    pub tumble: DVec3,
    /// Smile, blink and shout.
    pub face: DVec3,
    /// The velocity at which a game would move the character. It blows the scarf.
    pub velocity: DVec3,
}

impl Stance {
    /// At ease with the sword low: where one-shot clips start and end.
    pub fn ready() -> Self {
        Self::default()
            .hips(0.0, 0.855, 0.0)
            .pelvis(2.0, -10.0, 0.0)
            .torso(1.0, 3.0, 0.0)
            .head(-2.0, 7.0, 0.0)
            .foot(L, [0.14, 0.0, 0.07], 0.0, 8.0)
            .foot(R, [-0.14, 0.0, -0.09], 0.0, -22.0)
            .arm(L, [-6.0, 13.0, 0.0], [12.0, 26.0], [10.0, 5.0])
            .arm(R, [-4.0, 15.0, 0.0], [2.0, 30.0], [0.0, 42.0])
    }

    pub fn controls(&mut self) -> [&mut DVec3; CONTROLS] {
        let Self { legs: [leg_l, leg_r], arms: [arm_l, arm_r], .. } = self;
        [
            &mut self.root,
            &mut self.hips,
            &mut self.pelvis,
            &mut self.torso,
            &mut self.head,
            &mut leg_l.spot,
            &mut leg_l.angles,
            &mut leg_r.spot,
            &mut leg_r.angles,
            &mut arm_l.swing,
            &mut arm_l.bend,
            &mut arm_l.wrist,
            &mut arm_r.swing,
            &mut arm_r.bend,
            &mut arm_r.wrist,
            &mut self.tuck,
            &mut self.tumble,
            &mut self.face,
            &mut self.velocity,
        ]
    }

    pub fn travel(self, z: f64) -> Self {
        Self { root: v(0.0, 0.0, z), ..self }
    }

    pub fn hips(self, x: f64, y: f64, z: f64) -> Self {
        Self { hips: v(x, y, z), ..self }
    }

    pub fn pelvis(self, pitch: f64, yaw: f64, roll: f64) -> Self {
        Self { pelvis: v(pitch, yaw, roll), ..self }
    }

    pub fn torso(self, pitch: f64, yaw: f64, roll: f64) -> Self {
        Self { torso: v(pitch, yaw, roll), ..self }
    }

    pub fn head(self, pitch: f64, yaw: f64, roll: f64) -> Self {
        Self { head: v(pitch, yaw, roll), ..self }
    }

    pub fn foot(mut self, side: usize, spot: [f64; 3], pitch: f64, yaw: f64) -> Self {
        self.legs[side] = Leg { spot: spot.into(), angles: v(pitch, yaw, 0.0) };
        self
    }

    /// Raises a heel and leaves the ball of the foot where it is.
    pub fn heel(mut self, side: usize, pitch: f64) -> Self {
        self.legs[side].angles.x = pitch;
        self
    }

    /// See [`Arm`] for the three groups of angles.
    pub fn arm(mut self, side: usize, swing: [f64; 3], bend: [f64; 2], wrist: [f64; 2]) -> Self {
        let pair = |[x, y]: [f64; 2]| v(x, y, 0.0);
        self.arms[side] = Arm { swing: swing.into(), bend: pair(bend), wrist: pair(wrist) };
        self
    }

    pub fn tuck(self, thigh: f64, knee: f64, ankle: f64) -> Self {
        Self { tuck: v(thigh, knee, ankle), ..self }
    }

    pub fn tumble(self, tucked: f64, resting: f64) -> Self {
        Self { tumble: v(tucked, resting, 0.0), ..self }
    }

    pub fn face(self, smile: f64, blink: f64, shout: f64) -> Self {
        Self { face: v(smile, blink, shout), ..self }
    }

    pub fn rising(self, speed: f64) -> Self {
        Self { velocity: v(0.0, speed, 0.0), ..self }
    }
}
