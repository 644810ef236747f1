//! The source text of Gambol animation graphs, in Scheme and in RON.
//!
//! It serves Gambol's other crates, and may change in any release.

pub mod diagnostic;
pub mod form;
pub mod keywords;
pub mod limits;
pub mod source;

mod page;
mod rewrite;
mod ron;
mod scheme;
mod signature;
mod spelling;
mod stack;
mod syntax;

pub use rewrite::{convert, format};
pub use signature::{NodeHead, Operator, Place, PostHead, QueryHead, Signature, Slot, ValueKind};
pub use spelling::capitalized;
pub use stack::on_deep_stack;
pub use syntax::Syntax;
