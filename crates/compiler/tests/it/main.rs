//! Tests of the compiler through its public API.

mod machines;
mod syntax;
mod trees;
