//! What the compiler tells the designer, and what each code means.

mod explanation;

pub use explanation::Explanation;
#[doc(hidden)]
pub use gambol_syntax::diagnostic::{Allowance, Diagnostics, did_you_mean, nearest};
pub use gambol_syntax::diagnostic::{Diagnostic, Label, Severity};
