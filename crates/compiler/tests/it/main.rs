//! Tests of the compiler through its public API.

mod clips;
mod machines;
mod syntax;
mod trees;
