//! Compiles Gambol animation graphs from Scheme or RON to a pack.

pub mod ast;
pub mod diagnostic;
pub mod events;
pub mod source;
pub mod syntax;

mod clips;
mod context;
mod declare;
mod expr;
mod glob;
mod index;
mod model;
mod options;
mod params;
mod post;

pub use clips::{Cache, CacheKey, DiskCache, MemoryCache};
pub use index::{Definition, Index, Reference, SymbolKind};
pub use options::{Options, Progress};
