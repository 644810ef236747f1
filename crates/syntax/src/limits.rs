//! How much source the compiler takes.

use crate::diagnostic::Diagnostic;
use crate::form::Size;
use crate::source::Span;

/// The deepest tree, expression, or chain of includes, macros or constants.
pub const MAX_NESTING: usize = 256;
/// The deepest brackets: two for each level of a tree, one for each of an expression in it, and the
/// definitions around them.
pub const MAX_BRACKETS: usize = 3 * MAX_NESTING + 32;
/// The most lists, after macros.
pub const MAX_FORMS: u32 = 1_000_000;
/// The most atoms in those lists. A file's comments count too.
pub const MAX_ATOMS: u32 = 4 * MAX_FORMS;
/// A file with more mistakes than this is not a graph, and the rest of it goes unread.
pub const MAX_MISTAKES: usize = 1000;

impl Size {
    /// Whether it is over [`MAX_FORMS`] or [`MAX_ATOMS`].
    pub fn is_too_large(self) -> bool {
        self.lists > MAX_FORMS || self.atoms > MAX_ATOMS
    }
}

/// The error for nesting over the limit.
pub fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::error(
        "E_LIMIT",
        format!("this is nested too deep: the limit is {MAX_NESTING} levels"),
        span,
    )
}

/// The error for too many forms.
pub fn too_large(span: Span) -> Diagnostic {
    let message =
        "the graph is too large: the limit is a million forms, with four million values in them";
    Diagnostic::error("E_LIMIT", message, span)
        .with_help("macros and constants count each time that they are used")
}

pub(crate) fn number_too_large(span: Span) -> Diagnostic {
    Diagnostic::error("E_NUMBER", "this number is too large", span)
        .with_help("numbers go up to about 3e38")
}

/// The error that ends a flood of others.
pub fn too_many_mistakes(span: Span) -> Diagnostic {
    Diagnostic::error("E_LIMIT", format!("gave up after {MAX_MISTAKES} mistakes"), span)
}
