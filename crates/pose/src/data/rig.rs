//! Everything that characters of one kind share.
//!
//! [`Rig::new`] is the only way to a rig, deserialising included, so a backend may assume that
//! every clip, mask, socket and mirror pair fits the skeleton.

use crate::data::mirror::Reflection;
use crate::data::wire;
use crate::error::{at_most, require};
use crate::steps::{self, Step};
use crate::{Clip, JointIndex, Mask, Mirror, RigError, Skeleton, Transform};
use alloc::{string::String, vec::Vec};
use borsh::io::{self, Read, Write};
use borsh::{BorshDeserialize, BorshSerialize};

/// Bounds the memory that a small, damaged pack can ask of a backend or a history.
const MAX_STORED_JOINTS: usize = 1 << 22;

/// A named place on a joint, for attaching things.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Socket {
    /// Unique among the rig's sockets.
    pub name: String,
    /// What it moves with.
    pub joint: JointIndex,
    /// In the joint's space.
    pub offset: Transform,
}

/// A leaf whose pose comes from the game, through [`Leaves`](crate::Leaves).
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct CustomLeaf {
    /// What the game registers it by. Leaves of different lengths may share one.
    pub name: String,
    /// In seconds.
    pub duration: f32,
}

/// What a [`Rig`] is made from.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub struct RigParts {
    /// The joints.
    pub skeleton: Skeleton,
    /// What [`ClipIndex`](crate::ClipIndex) indexes.
    pub clips: Vec<Clip>,
    /// What [`MaskIndex`](crate::MaskIndex) indexes.
    pub masks: Vec<Mask>,
    /// Needed by plans that mirror.
    pub mirror: Option<Mirror>,
    /// A pose that is its own mirror image, relative to parents. Empty if the rest pose is.
    pub symmetric_pose: Vec<Transform>,
    /// What [`Op::Custom`](crate::Op::Custom) indexes.
    pub leaves: Vec<CustomLeaf>,
    /// Places to attach things.
    pub sockets: Vec<Socket>,
    /// What [`Op::Post`](crate::Op::Post) indexes.
    pub steps: Vec<Step>,
    /// The most sums that a plan holds at once, the first included: at least 1.
    pub stack_depth: u16,
}

impl RigParts {
    /// A skeleton alone, with a stack depth of 4.
    pub fn new(skeleton: Skeleton) -> Self {
        Self {
            skeleton,
            clips: Vec::new(),
            masks: Vec::new(),
            mirror: None,
            symmetric_pose: Vec::new(),
            leaves: Vec::new(),
            sockets: Vec::new(),
            steps: Vec::new(),
            stack_depth: 4,
        }
    }
}

/// A skeleton with its clips, masks and sockets: checked, immutable and shared by characters.
#[derive(Clone, Debug, PartialEq)]
pub struct Rig {
    parts: RigParts,
    /// Empty without a mirror table.
    pub(crate) reflections: Vec<Reflection>,
    plan_ops: usize,
}

impl Rig {
    /// Checks that the parts fit together.
    ///
    /// # Errors
    ///
    /// If a part was made for another skeleton, or a count or value is out of range.
    pub fn new(parts: RigParts) -> Result<Self, RigError> {
        let joints = parts.skeleton.len();
        at_most("clips", parts.clips.len(), u16::MAX.into())?;
        at_most("masks", parts.masks.len(), u16::MAX.into())?;
        at_most("custom leaves", parts.leaves.len(), u16::MAX.into())?;
        let most_poses = MAX_STORED_JOINTS / joints.max(1);
        at_most("nested blends", parts.stack_depth.into(), most_poses)?;
        require(parts.stack_depth > 0, "the stack depth must be at least 1")?;
        if parts.clips.iter().any(|clip| clip.joint_count() != joints) {
            return Err(RigError::WrongSkeleton("a clip"));
        }
        if parts.masks.iter().any(|mask| mask.weights().len() != joints) {
            return Err(RigError::WrongSkeleton("a mask"));
        }
        for leaf in &parts.leaves {
            let valid = leaf.duration >= 0.0 && leaf.duration.is_finite();
            require(valid, "a custom leaf's duration is negative or not finite")?;
        }
        check_sockets(&parts.sockets, joints)?;
        steps::check_steps(&parts.steps, &parts.skeleton, parts.masks.len())?;
        let reflections = match &parts.mirror {
            Some(mirror) => mirror.reflections(&parts.skeleton, &parts.symmetric_pose)?,
            None => Vec::new(),
        };
        Ok(Self { parts, reflections, plan_ops: 32 })
    }

    /// Has backends and histories keep room for plans of this many ops, and not 32. A longer plan
    /// is run too, but allocates the first time.
    #[must_use]
    pub fn with_plan_ops(self, plan_ops: usize) -> Self {
        Self { plan_ops, ..self }
    }

    /// Takes the rig apart, to build another from it.
    pub fn into_parts(self) -> RigParts {
        self.parts
    }

    /// The joints.
    pub fn skeleton(&self) -> &Skeleton {
        &self.parts.skeleton
    }

    /// What [`ClipIndex`](crate::ClipIndex) indexes.
    pub fn clips(&self) -> &[Clip] {
        &self.parts.clips
    }

    /// What [`MaskIndex`](crate::MaskIndex) indexes.
    pub fn masks(&self) -> &[Mask] {
        &self.parts.masks
    }

    /// The mirror table, if there is one.
    pub fn mirror(&self) -> Option<&Mirror> {
        self.parts.mirror.as_ref()
    }

    /// The pose that is its own mirror image, relative to parents. Empty if the rest pose is.
    pub fn symmetric_pose(&self) -> &[Transform] {
        &self.parts.symmetric_pose
    }

    /// What [`Op::Custom`](crate::Op::Custom) indexes.
    pub fn leaves(&self) -> &[CustomLeaf] {
        &self.parts.leaves
    }

    /// Every socket.
    pub fn sockets(&self) -> &[Socket] {
        &self.parts.sockets
    }

    /// The socket with exactly this name.
    pub fn socket(&self, name: &str) -> Option<&Socket> {
        self.sockets().iter().find(|socket| socket.name == name)
    }

    /// What [`Op::Post`](crate::Op::Post) indexes.
    pub fn steps(&self) -> &[Step] {
        &self.parts.steps
    }

    /// The most sums that a plan may hold at once.
    pub fn stack_depth(&self) -> usize {
        self.parts.stack_depth.into()
    }

    /// See [`Self::with_plan_ops`].
    pub fn plan_ops(&self) -> usize {
        self.plan_ops
    }
}

fn check_sockets(sockets: &[Socket], joints: usize) -> Result<(), RigError> {
    for socket in sockets {
        if socket.joint.index() >= joints {
            return Err(RigError::UnknownJoint("a socket"));
        }
        require(socket.offset.is_valid(), "a socket's offset is not a finite transform")?;
    }
    let mut names: Vec<&String> = sockets.iter().map(|socket| &socket.name).collect();
    names.sort();
    match names.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(RigError::DuplicateName(pair[0].clone())),
        None => Ok(()),
    }
}

impl BorshSerialize for Rig {
    fn serialize<W: Write>(&self, writer: &mut W) -> io::Result<()> {
        self.parts.serialize(writer)
    }
}

impl BorshDeserialize for Rig {
    fn deserialize_reader<R: Read>(reader: &mut R) -> io::Result<Self> {
        Self::new(RigParts::deserialize_reader(reader)?).map_err(wire::invalid)
    }
}
