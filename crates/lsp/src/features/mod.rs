//! What the server does for an editor, a module for each.

pub mod complete;
mod describe;
mod diagnostics;
pub mod fixes;
pub mod format;
pub mod hover;
pub mod navigate;
pub mod outline;
pub mod rename;
mod transitions;

pub use diagnostics::Published;

/// Why a request is not carried out, for the user to read.
pub struct Refusal(pub String);

impl From<gambol_syntax::EditError> for Refusal {
    fn from(why: gambol_syntax::EditError) -> Self {
        Self(why.to_string())
    }
}
