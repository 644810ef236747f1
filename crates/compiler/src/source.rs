//! Where source text comes from, and places in it.

mod files;
mod loader;
mod paths;
mod watch;

pub use files::{DiskFiles, Files, MemoryFiles};
pub use gambol_syntax::source::*;
#[doc(hidden)]
pub use loader::{Loader, MAX_SOURCE_BYTES, TextError, decode_text};
#[doc(hidden)]
pub use paths::{nearest_existing, resolve_path, written_path};
pub use watch::Watcher;
