//! Where source text comes from, and places in it.

mod files;
mod loader;
mod paths;
mod watch;

pub use files::{DiskFiles, Files, MemoryFiles};
pub use gambol_syntax::source::{FileId, Location, SourceFile, SourceMap, Span};
pub use watch::Watcher;
#[doc(hidden)]
pub use {
    gambol_syntax::source::{Expansion, Spanned},
    loader::{Loader, MAX_SOURCE_BYTES, TextError, decode_text},
    paths::{nearest_existing, resolve_path, written_path},
};
