//! The Scheme-like syntax.

mod atom;
mod parse;

pub(super) use parse::parse;
