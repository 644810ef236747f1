//! Why a rig cannot be built, or a plan cannot be run.

use alloc::string::String;

/// Why a rig, or a part of one, is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RigError {
    /// A count is past its limit.
    #[error("too many {what}: {count}, where the limit is {limit}")]
    TooMany {
        /// What was counted.
        what: &'static str,
        /// How many there are.
        count: usize,
        /// How many there may be.
        limit: usize,
    },
    /// A joint comes before its parent, or is its own.
    #[error("joint \"{0}\" does not come after its parent")]
    ParentOrder(String),
    /// Two joints, sockets or custom leaves share a name.
    #[error("the name \"{0}\" is used twice")]
    DuplicateName(String),
    /// A joint index is past the skeleton's end.
    #[error("{0} names a joint that the skeleton lacks")]
    UnknownJoint(&'static str),
    /// A part was made for a skeleton with another number of joints.
    #[error("{0} was made for another skeleton")]
    WrongSkeleton(&'static str),
    /// A value is out of range, or a table contradicts itself.
    #[error("{0}")]
    Invalid(&'static str),
}

/// Why a backend refused a plan. The pose and its history are then untouched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PoseError {
    /// The backend, the pose or the history does not fit the rig.
    #[error("the {0} was made for another rig")]
    WrongRig(&'static str),
    /// An op names a clip, mask, leaf, slot, step or mirror table that the rig lacks.
    #[error("op {op} of the plan uses a {what} that the rig lacks")]
    Unknown {
        /// The op's place in the plan.
        op: usize,
        /// What is missing.
        what: &'static str,
    },
    /// The plan plays a custom leaf that the pose has not been [given](crate::Pose::set_leaves).
    #[error("the custom leaf \"{0}\" is not registered")]
    UnregisteredLeaf(String),
    /// A weight or a time is negative, far too large or not a number.
    #[error("op {op} of the plan has a weight or a time that is out of range")]
    BadNumber {
        /// The op's place in the plan.
        op: usize,
    },
    /// The plan's `dt` is negative or not finite.
    #[error("the plan's time step is negative or not finite")]
    BadTimeStep,
    /// The plan opens more sums than the rig's stack depth, or does not close what it opens.
    #[error("op {op} of the plan does not fit the stack of sums")]
    Stack {
        /// The op's place in the plan, or the plan's length if a sum is left open.
        op: usize,
    },
    /// A blending op follows a step on the finished pose.
    #[error("op {op} of the plan comes after the pose is finished")]
    AfterPost {
        /// The op's place in the plan.
        op: usize,
    },
}

/// Fails with [`RigError::Invalid`] unless `holds`.
pub(crate) fn require(holds: bool, otherwise: &'static str) -> Result<(), RigError> {
    if holds { Ok(()) } else { Err(RigError::Invalid(otherwise)) }
}

/// Fails with [`RigError::TooMany`] if `count` is over `limit`.
pub(crate) fn at_most(what: &'static str, count: usize, limit: usize) -> Result<(), RigError> {
    if count <= limit { Ok(()) } else { Err(RigError::TooMany { what, count, limit }) }
}
