//! How much source the compiler takes, and the stack that reading it needs.

use super::form::Size;
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// The deepest tree, expression, or chain of includes, macros or constants.
pub(super) const MAX_NESTING: usize = 256;
/// The deepest brackets: two for each level of a tree, one for each of an expression in it, and the
/// definitions around them.
pub(super) const MAX_BRACKETS: usize = 3 * MAX_NESTING + 32;
/// The most lists, after macros.
pub(super) const MAX_FORMS: u32 = 1_000_000;
/// The most atoms in those lists. A file's comments count too.
pub(super) const MAX_ATOMS: u32 = 4 * MAX_FORMS;
/// A file with more mistakes than this is not a graph, and the rest of it goes unread.
pub(super) const MAX_MISTAKES: usize = 1000;

impl Size {
    pub fn is_too_large(self) -> bool {
        self.lists > MAX_FORMS || self.atoms > MAX_ATOMS
    }
}

pub(super) fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::error(
        "E_LIMIT",
        format!("this is nested too deep: the limit is {MAX_NESTING} levels"),
        span,
    )
}

pub(super) fn too_large(span: Span) -> Diagnostic {
    let message =
        "the graph is too large: the limit is a million forms, with four million values in them";
    Diagnostic::error("E_LIMIT", message, span)
        .with_help("macros and constants count each time that they are used")
}

pub(super) fn number_too_large(span: Span) -> Diagnostic {
    Diagnostic::error("E_NUMBER", "this number is too large", span)
        .with_help("numbers go up to about 3e38")
}

pub(super) fn too_many_mistakes(span: Span) -> Diagnostic {
    Diagnostic::error("E_LIMIT", format!("gave up after {MAX_MISTAKES} mistakes"), span)
}

/// Runs `work` on a stack with room for the deepest source allowed, whatever the caller's has left.
/// Where there are no threads it runs in place.
pub(super) fn on_deep_stack<T: Send>(mut work: impl FnMut() -> T + Send) -> T {
    const STACK_BYTES: usize = 32 << 20;
    let finished = std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &mut work);
        Some(thread.ok()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    finished.unwrap_or_else(work)
}
