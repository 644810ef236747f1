//! The joints and their rest positions. No joint is rotated at rest.

use glam::{DQuat, DVec3};

use crate::math::v;

pub const ROOT: usize = 0;
pub const HIPS: usize = 1;
pub const SPINE: usize = 2;
pub const CHEST: usize = 3;
pub const NECK: usize = 4;
pub const HEAD: usize = 5;
pub const UPPERARM: [usize; 2] = [6, 13];
pub const FOREARM: [usize; 2] = [7, 14];
pub const HAND: [usize; 2] = [8, 15];
pub const THIGH: [usize; 2] = [9, 16];
pub const SHIN: [usize; 2] = [10, 17];
pub const FOOT: [usize; 2] = [11, 18];
pub const TOE: [usize; 2] = [12, 19];
pub const SCARF: [usize; 4] = [20, 21, 22, 23];
pub const COUNT: usize = 24;

/// Indices into the pairs above.
pub const L: usize = 0;
pub const R: usize = 1;
/// The sign of X on each side.
pub const SIGN: [f64; 2] = [1.0, -1.0];

/// Name, parent and model-space rest position. Parents come first; the root is its own.
pub const JOINTS: [(&str, usize, DVec3); COUNT] = [
    ("root", ROOT, v(0.0, 0.0, 0.0)),
    ("hips", ROOT, v(0.0, 0.88, 0.0)),
    ("spine", HIPS, v(0.0, 0.98, 0.0)),
    ("chest", SPINE, v(0.0, 1.13, 0.0)),
    ("neck", CHEST, v(0.0, 1.35, 0.0)),
    ("head", NECK, v(0.0, 1.43, 0.0)),
    ("upperarm.l", CHEST, v(0.215, 1.28, 0.0)),
    ("forearm.l", UPPERARM[L], v(0.465, 1.28, -0.01)),
    ("hand.l", FOREARM[L], v(0.695, 1.28, 0.0)),
    ("thigh.l", HIPS, v(0.095, 0.84, 0.0)),
    ("shin.l", THIGH[L], v(0.095, 0.47, 0.015)),
    ("foot.l", SHIN[L], v(0.095, 0.1, 0.0)),
    ("toe.l", FOOT[L], v(0.095, 0.03, 0.12)),
    ("upperarm.r", CHEST, v(-0.215, 1.28, 0.0)),
    ("forearm.r", UPPERARM[R], v(-0.465, 1.28, -0.01)),
    ("hand.r", FOREARM[R], v(-0.695, 1.28, 0.0)),
    ("thigh.r", HIPS, v(-0.095, 0.84, 0.0)),
    ("shin.r", THIGH[R], v(-0.095, 0.47, 0.015)),
    ("foot.r", SHIN[R], v(-0.095, 0.1, 0.0)),
    ("toe.r", FOOT[R], v(-0.095, 0.03, 0.12)),
    ("scarf.1", CHEST, v(0.0, 1.36, -0.135)),
    ("scarf.2", SCARF[0], v(0.0, 1.22, -0.175)),
    ("scarf.3", SCARF[1], v(0.0, 1.08, -0.215)),
    ("scarf.4", SCARF[2], v(0.0, 0.94, -0.255)),
];

pub fn rest(joint: usize) -> DVec3 {
    JOINTS[joint].2
}

/// A joint's rest position in its parent's space.
pub fn offset(joint: usize) -> DVec3 {
    rest(joint) - rest(JOINTS[joint].1)
}

/// A local pose. Only the root and the hips translate.
#[derive(Clone)]
pub struct Pose {
    pub root: DVec3,
    pub hips: DVec3,
    pub rotations: [DQuat; COUNT],
    /// One weight for each of the face's morph targets.
    pub face: DVec3,
}

impl Pose {
    /// Each joint's position and rotation in the scene.
    pub fn model(&self) -> [(DVec3, DQuat); COUNT] {
        let mut model = [(self.root, DQuat::IDENTITY); COUNT];
        for joint in HIPS..COUNT {
            let (position, rotation) = model[JOINTS[joint].1];
            let local = if joint == HIPS { self.hips } else { offset(joint) };
            model[joint] = (position + rotation * local, rotation * self.rotations[joint]);
        }
        model
    }
}
