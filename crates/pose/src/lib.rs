//! Skeletons, packed clips and pose backends for Gambol.
//!
//! A [`Rig`] holds what characters share. A [`PoseBackend`] runs a [`Plan`] on it and writes one
//! character's [`Pose`].
//!
//! ```
//! use gambol_pose::glam::Vec3;
//! use gambol_pose::*;
//!
//! let skeleton = Skeleton::new(vec![Joint::new("hips", None, Transform::IDENTITY)], vec![])?;
//! let raised = Transform { translation: Vec3::Y, ..Transform::IDENTITY };
//! let jump = Clip::pack(&skeleton, &Frames::new(1.0, &[Transform::IDENTITY, raised]))?;
//! let mut parts = RigParts::new(skeleton);
//! parts.clips.push(jump);
//! let rig = Rig::new(parts)?;
//!
//! let ops = vec![Op::Sample { clip: ClipIndex(0), seconds: 0.5, weight: 1.0 }];
//! let plan = Plan { ops, ..Plan::default() };
//! let (mut history, mut pose) = (History::new(&rig), Pose::new(&rig));
//! VectorBackend::new(&rig).evaluate(&rig, &plan, &mut history, &mut pose, Output::Model)?;
//! assert_eq!(pose.position(JointIndex(0)).y, 0.5);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

mod backend;
mod block;
mod carry;
mod clip;
mod error;
mod history;
mod inertial;
mod joint_set;
mod leaves;
mod mask;
mod math;
mod mirror;
mod plan;
mod pose;
mod post;
mod reference;
mod rig;
mod schedule;
mod skeleton;
mod transform;
mod vector;
mod wire;

pub use backend::{Job, Output, PoseBackend};
pub use clip::{Clip, Frames, Precision};
pub use error::{PoseError, RigError};
pub use glam;
pub use history::History;
pub use joint_set::JointSet;
pub use leaves::{Leaves, Simulation};
pub use mask::Mask;
pub use mirror::{Axis, Mirror};
pub use plan::{ClipIndex, MaskIndex, Op, Plan, Space};
pub use pose::Pose;
pub use post::{ExternalPose, Step};
pub use reference::ReferenceBackend;
pub use rig::{CustomLeaf, Rig, RigParts, Socket};
pub use skeleton::{Joint, JointIndex, Skeleton, Skin};
pub use transform::Transform;
pub use vector::{InstructionSet, VectorBackend};
