//! Tests of the compiler through its public API.

mod build_script;
mod clips;
mod machines;
mod syntax;
mod trees;
