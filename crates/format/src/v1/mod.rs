//! Version 1 of the formats, frozen, and its upgrade. No other code knows the past.
//!
//! What is read here, and in what order, never changes. What is made of it does: when one of today's
//! records gains a field, the Rust compiler asks here what that is in a file of version 1.

mod frozen;
mod history;
mod pack;
mod recording;
mod snapshot;

pub(crate) use pack::pack;
pub(crate) use recording::recording;
pub(crate) use snapshot::snapshot;

pub(crate) const VERSION: u32 = 1;
