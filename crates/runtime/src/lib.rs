//! Plays compiled Gambol animation graphs in a game.

#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

mod answer;
mod blend;
mod crowd;
mod engine;
mod event;
mod frame;
mod handle;
mod instance;
mod layout;
#[cfg(feature = "studio")]
mod link;
mod memory;
mod motion;
mod param;
mod piecewise;
mod program;
mod recorder;

pub use answer::{Answer, Refusal};
#[cfg(feature = "rayon")]
pub use crowd::ParallelAnimator;
pub use crowd::{Animator, Character, CrowdError};
pub use event::{Edge, Event, EventValue, Happening, Notice};
pub use frame::Frame;
pub use gambol_format::{LoadError, TICKS_PER_SECOND};
pub use gambol_pose as pose;
pub use handle::{
    ClipId, CurveId, EventKindId, FlagId, Handle, LayerId, MontageId, ParamId, RequestId,
    SectionId, StateId, TransitionId,
};
pub use instance::{Ask, BadTime, ClipPlayback, Instance, Reloaded, RestoreError, StatePlayback};
#[cfg(feature = "studio")]
pub use link::StudioLink;
pub use memory::Cause;
pub use motion::RootMotion;
pub use param::{ParamType, ParamValue, SetError};
pub use program::Program;
pub use recorder::{
    Entry, Input, Logged, NotRecorded, Outcome, Recorder, Recording, RecordingError,
};
