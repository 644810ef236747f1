//! Reads the files of a graph, each once.

use std::io;
use std::path::{Path, PathBuf};

use gambol_syntax::form::{Form, Kind};
use gambol_syntax::{Tree, limits};

use super::{Expander, Refused};
use crate::diagnostic::Diagnostic;
use crate::source::{MAX_SOURCE_BYTES, Span, TextError, resolve_path};

impl Expander<'_> {
    /// Appends the expanded forms of the file that `(include path)` names.
    pub(super) fn include(&mut self, form: &Form, out: &mut Vec<Form>) -> Result<(), Refused> {
        if let Some([_, written]) = form.items() {
            let value = self.constants.resolve(written, self.sources, self.diagnostics);
            if let (Some(path), Kind::String(written)) = (self.path_in(&value), &value.kind) {
                self.constants.uses.path(value.span, written);
                return self.splice_file(&path, Some(value.span), out);
            }
        }
        let mistake =
            Diagnostic::error("E_WRONG_TYPE", "`include` takes one path, in quotes", form.span);
        self.diagnostics.push(mistake);
        self.lost_forms = true;
        Ok(())
    }

    fn path_in(&self, form: &Form) -> Option<PathBuf> {
        let Kind::String(written) = &form.kind else { return None };
        Some(resolve_path(self.sources.file(form.span.file).path(), written))
    }

    pub(super) fn splice_file(
        &mut self,
        path: &Path,
        named_at: Option<Span>,
        out: &mut Vec<Form>,
    ) -> Result<(), Refused> {
        let identity = self.gather(path, named_at)?;
        let forms = self.files.get_mut(&identity).map(std::mem::take).unwrap_or_default();
        self.nested(named_at.unwrap_or_default(), |this| {
            forms.into_iter().try_for_each(|form| this.expand(&form, None, out))
        })
    }

    /// Parses a file and those that it plainly includes, and takes their macros, so that a use may
    /// come before its definition. Gives the file's identity.
    fn gather(&mut self, path: &Path, named_at: Option<Span>) -> Result<PathBuf, Refused> {
        let identity = self.loader.identity(path);
        if self.files.contains_key(&identity) {
            return Ok(identity);
        }
        self.files.insert(identity.clone(), Vec::new());
        let mut kept = Vec::new();
        for form in self.parse(path, named_at)? {
            match (form.head(), form.items()) {
                (Some("define-macro"), _) => {
                    self.define_macro(&form);
                    continue;
                }
                (Some("include"), Some([_, written])) => {
                    if let Some(inner) = self.path_in(written) {
                        self.nested(written.span, |this| {
                            this.gather(&inner, Some(written.span)).map(drop)
                        })?;
                    }
                }
                _ => {}
            }
            kept.push(form);
        }
        // Constants first, as the path of an include may use one.
        kept.sort_by_key(|form| form.head() != Some("define"));
        self.files.insert(identity.clone(), kept);
        Ok(identity)
    }

    fn parse(&mut self, path: &Path, named_at: Option<Span>) -> Result<Vec<Form>, Refused> {
        let text = match self.root_text.take().map_or_else(|| self.loader.read_text(path), Ok) {
            Ok(text) => text,
            Err(error) => {
                self.report_unreadable(path, named_at, &error);
                return Ok(Vec::new());
            }
        };
        self.source_bytes += text.len();
        if self.source_bytes > MAX_SOURCE_BYTES {
            let message = "the graph's files together are larger than the limit of 64 MiB";
            return Err(self.refuse(Diagnostic::error(
                "E_LIMIT",
                message,
                named_at.unwrap_or_default(),
            )));
        }
        let file = self.sources.add(path, &text);
        let document = Tree::of(file, self.sources).read(self.diagnostics);
        self.lost_forms |= document.lost_forms;
        self.parsed = document.forms.iter().fold(self.parsed, |sum, form| sum + form.size());
        if self.parsed.is_too_large() {
            return Err(self.refuse(limits::too_large(Span::new(file, 0..0))));
        }
        Ok(document.forms)
    }

    fn report_unreadable(&mut self, path: &Path, named_at: Option<Span>, error: &TextError) {
        self.lost_forms = true;
        let span = named_at.unwrap_or_else(|| Span::new(self.sources.add(path, ""), 0..0));
        let mistake = |code| {
            Diagnostic::error(code, format!("cannot read {}: {error}", path.display()), span)
        };
        self.diagnostics.push(match error {
            TextError::TooLarge => mistake("E_LIMIT"),
            TextError::Encoding { .. } => mistake("E_ENCODING")
                .with_help("a graph is a .scm or .ron text file, saved as UTF-8"),
            TextError::Io(cause) if cause.kind() == io::ErrorKind::NotFound => {
                let beside = self.loader.list(path.parent().unwrap_or(Path::new("")));
                mistake("E_FILE").with_suggestion(
                    &path.file_name().unwrap_or_default().to_string_lossy(),
                    beside,
                )
            }
            TextError::Io(_) => mistake("E_FILE"),
        });
    }
}
