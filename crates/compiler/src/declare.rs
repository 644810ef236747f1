//! Numbers every layer, machine and state, so that later passes can look any of them up.

use crate::ast::Name;
use crate::context::Context;
use crate::diagnostic::Diagnostic;

/// Warns of an `:override #t` that replaces nothing, which is most often a misspelled name.
pub(crate) fn report_nothing_to_override(cx: &mut Context<'_>, what: &str, name: &Name) {
    let message = format!("there is no {what} \"{}\" to override", name.value);
    let warning = Diagnostic::warning("W_NOTHING_TO_OVERRIDE", message, name.span);
    cx.report_unknown(warning.with_help("check the name, or remove `:override #t`"));
}
