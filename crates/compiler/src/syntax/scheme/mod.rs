//! The Scheme-like syntax.

mod atom;
mod parse;
mod print;

pub(super) use parse::parse;
pub(super) use print::{Layout, print, unwritable};
