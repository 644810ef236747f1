//! Compiles Gambol animation graphs from Scheme or RON to a pack.

pub mod ast;
pub mod diagnostic;
pub mod source;
