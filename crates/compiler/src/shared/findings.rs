//! What the stages tell the designer and the editor.

use super::index::Index;
use crate::ast::Name;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::source::Span;

/// Each search for a near name reads all names, so only so many are made.
const MAX_SUGGESTIONS: usize = 200;

/// The mistakes and the names that have been found so far.
pub(crate) struct Findings {
    pub diagnostics: Diagnostics,
    pub index: Index,
    /// Each `(curve "name")`. They are looked up last, as a curve may come from any asset.
    pub curve_reads: Vec<Name>,
    /// Whether a mistake in the text may have lost definitions.
    incomplete: bool,
    suggestions: usize,
}

impl Findings {
    pub fn new(diagnostics: Diagnostics, incomplete: bool) -> Self {
        let (index, curve_reads) = Default::default();
        Self { diagnostics, index, curve_reads, incomplete, suggestions: 0 }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Reports that something is missing, unless an earlier mistake may have lost it.
    pub fn report_unknown(&mut self, diagnostic: Diagnostic) {
        if !self.incomplete {
            self.report(diagnostic);
        }
    }

    /// Reports a second definition of a name, and gives `help`.
    pub fn report_duplicate(&mut self, what: &str, name: &Name, first: Span, help: &str) {
        let message = format!("the {what} \"{}\" is defined twice", name.value);
        let error = Diagnostic::error("E_DUPLICATE", message, name.span);
        self.report(error.with_label(first, "first defined here").with_help(help));
    }

    /// Warns that `name` has `:override #t`, but is none of the `known` ones.
    pub fn report_idle_override(
        &mut self,
        what: &str,
        name: &Name,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) {
        let message = format!("there is no {what} \"{}\" to override", name.value);
        let mut warning = Diagnostic::warning("W_NOTHING_TO_OVERRIDE", message, name.span)
            .with_help("check the name, or remove `:override #t`");
        if self.may_suggest() {
            warning = warning.with_suggestion(&name.value, known);
        }
        self.report_unknown(warning);
    }

    /// Whether to search for a name to suggest.
    pub fn may_suggest(&mut self) -> bool {
        self.suggestions += 1;
        self.suggestions <= MAX_SUGGESTIONS
    }
}
