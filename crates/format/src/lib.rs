//! Gambol's pack: bytecode, tables, writer, verifier and disassembler.

#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

mod clip;
mod clock;
mod code;
mod disassemble;
mod graph;
mod pack;
mod state;
mod table;
mod time;
mod transition;
mod verify;

pub use clip::{
    Clip, Curve, CurveKey, CurveTrack, Datum, Event, EventKind, EventValue, NamedMarker, RootKey,
};
pub use clock::{
    Clock, Cue, Drive, Edge, Leaf, Marker, Member, Pace, Piece, Player, Repeat, Role, Stop,
};
pub use code::{Binary, Expr, Instr, PoseOp, Register, Value};
pub use disassemble::disassemble;
pub use graph::{Graph, Param, ParamKind, PostCall, Smoothing, SyncGroup, TimelinePart};
pub use pack::{LoadError, MAGIC, Pack, VERSION, Verified, seal};
pub use state::{Flag, Layer, Machine, Mode, Montage, Mount, Section, State};
pub use table::{Id, Run, Table};
pub use time::{MAX_TICKS, TICKS_PER_SECOND, Ticks, Time, to_seconds, to_ticks};
pub use transition::{
    Cell, Easing, Fade, FadeKind, Opening, Request, Row, Transition, Trigger, Verdict, Window,
};
pub use verify::{LayerSizes, Sizes, VerifyError};
