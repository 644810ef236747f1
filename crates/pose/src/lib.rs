//! Skeletons, packed clips and pose backends for Gambol.

#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

mod plan;

pub use glam;
pub use plan::{ClipIndex, MaskIndex, Op, Plan, Space};
