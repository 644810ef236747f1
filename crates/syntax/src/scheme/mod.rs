//! The Scheme-like syntax.

mod atom;
mod print;
mod read;

pub(crate) use print::{Layout, print, unwritable};
pub(crate) use read::read;
