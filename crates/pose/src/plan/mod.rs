//! The plan: what one update asks of a pose backend.
//!
//! A plan is a short program for a stack of *sums*. A sum is a weighted sum of poses, and the
//! total weight that a joint has received is its *coverage*. Nothing stands for "no pose": leaving
//! an input out lowers the coverage, and what lies below shows through.
//!
//! The stack starts with one empty sum. An op that *reads* a sum first normalises it: it divides
//! by the coverage and scales rotations to unit length. When the ops run out, the one sum left is
//! laid over the rest pose by its coverage and becomes the local pose.

mod check;

pub(crate) use check::check;

use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};

/// A clip's place in its rig.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub struct ClipIndex(pub u16);

/// A mask's place in its rig.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub struct MaskIndex(pub u16);

/// Where rotations are combined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub enum Space {
    /// Relative to each joint's parent.
    #[default]
    Local,
    /// In model space, so that an aim holds its direction whatever the hips do.
    Mesh,
}

/// One step of a [`Plan`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    /// Adds a clip's pose to the top sum, each rotation in the hemisphere of the sum so far.
    Sample {
        /// The clip: a pose, or a difference if the sum feeds [`Op::Additive`].
        clip: ClipIndex,
        /// The place in the clip, clamped to its length.
        seconds: f32,
        /// Above 0.
        weight: f32,
    },
    /// Adds the rest pose to the top sum.
    Rest {
        /// Above 0.
        weight: f32,
    },
    /// Adds the difference that changes nothing to the top sum.
    NoChange {
        /// Above 0.
        weight: f32,
    },
    /// Adds the pose of a leaf written in Rust to the top sum.
    Custom {
        /// The leaf's place among the rig's custom leaves.
        leaf: u16,
        /// From 0 to the leaf's duration.
        seconds: f32,
        /// Above 0.
        weight: f32,
    },
    /// Pushes an empty sum.
    Open,
    /// Pops and reads a sum, and adds it to the one below with `weight` × its coverage.
    Mix {
        /// Above 0.
        weight: f32,
    },
    /// Pops and reads a sum, and lays it over the one below, which it also reads.
    ///
    /// With a = `weight` × mask × coverage, a joint below keeps 1 − a of its coverage and gains a.
    Masked {
        /// Without one, every joint weighs 1.
        mask: Option<MaskIndex>,
        /// From 0 to 1.
        weight: f32,
        /// Where rotations are blended.
        space: Space,
    },
    /// Pops and reads a sum of differences, and applies `weight` × mask × coverage of it to the
    /// one below, which it also reads. The coverage below does not change.
    Additive {
        /// Without one, every joint weighs 1.
        mask: Option<MaskIndex>,
        /// Not negative; above 1 exaggerates.
        weight: f32,
        /// Where the differences were taken.
        space: Space,
    },
    /// Pops a sum and fades the one below into it, joint by joint, coverage included.
    ///
    /// A joint has gone min(1, `weight` × (1 + profile)) of the way, so one that the profile
    /// weighs 1 fades twice as fast. The sums are taken as they stand, without being read.
    Fade {
        /// How much faster each joint fades. Without one, every joint has gone `weight` of the way.
        profile: Option<MaskIndex>,
        /// From 0 to 1.
        weight: f32,
    },
    /// Reads the top sum and swaps its left and right.
    Mirror {
        /// Whether the sum holds differences, and where they were taken.
        difference: Option<Space>,
    },
    /// Lays the top sum over the rest pose, so that it covers every joint.
    Cover,
    /// Covers the top sum, adds what is left of an inertial fade, and records the result.
    ///
    /// A graph with inertial fades has this op in every plan, since a fade starts from the last
    /// two results. Without those (the first plan, or after a gap in [`Plan::serial`]) it adds
    /// nothing.
    Inertial {
        /// Which of the pose's histories to use.
        slot: u8,
        /// Changes whenever a fade starts, also one that interrupts another.
        fade: u16,
        /// Seconds since the fade started.
        elapsed: f32,
        /// The fade's length in seconds. Nothing is added once `elapsed` reaches it.
        duration: f32,
    },
    /// Runs one of the rig's steps on the finished pose. These come after all other ops.
    Post {
        /// The step's place among the rig's steps.
        step: u16,
        /// Where the step's inputs start in [`Plan::inputs`].
        inputs: u32,
        /// From 0 to 1.
        weight: f32,
    },
}

impl Op {
    /// The largest weight that an op may have, which keeps every sum far from overflow.
    pub const MAX_WEIGHT: f32 = 1e6;
}

/// What one update asks of a pose backend: plain data, to run later, elsewhere or never.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// The steps, in order.
    pub ops: Vec<Op>,
    /// The values that [`Op::Post`] steps read, such as an IK target.
    pub inputs: Vec<f32>,
    /// Seconds since the character's previous plan.
    pub dt: f32,
    /// Counts the character's plans, so that a backend can tell when it has missed one.
    pub serial: u32,
}
