//! Tests of the public API.

mod pictures;
mod sound;
