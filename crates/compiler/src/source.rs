//! Where source text comes from, and places in it.

mod files;
mod loader;

pub use files::{DiskFiles, Files, MemoryFiles};
pub use gambol_syntax::source::*;
#[doc(hidden)]
pub use loader::{Loader, MAX_SOURCE_BYTES, TextError, decode_text, resolve_path};
