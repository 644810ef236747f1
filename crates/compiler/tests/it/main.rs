//! Tests of the compiler through its public API.

mod build_script;
mod clips;
mod machines;
mod stages;
mod syntax;
mod trees;
