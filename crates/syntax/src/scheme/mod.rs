//! The Scheme-like syntax.

mod atom;
mod parse;
mod print;

pub(crate) use parse::parse;
pub(crate) use print::{Layout, print, unwritable};
