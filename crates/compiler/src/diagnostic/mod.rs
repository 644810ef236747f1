//! What the compiler tells the designer, and what each code means.

mod explanation;

pub use explanation::Explanation;
pub use gambol_syntax::diagnostic::*;
