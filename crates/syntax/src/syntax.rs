//! The two syntaxes, and how each spells a name.

use std::path::Path;

use crate::diagnostic::Diagnostics;
use crate::{Tree, form, ron, spelling};

/// One of the two ways to write a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// The Scheme-like syntax of `.scm` files.
    Scheme,
    /// Rusty Object Notation, in `.ron` files.
    Ron,
}

impl Syntax {
    /// The syntax that a path's extension names, in any case.
    pub fn from_path(path: &Path) -> Option<Syntax> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "scm" => Some(Syntax::Scheme),
            "ron" => Some(Syntax::Ron),
            _ => None,
        }
    }

    /// The name that the text of one string or symbol stands for, in normal form.
    pub fn read_name(self, text: &str) -> Option<String> {
        let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let plain = |c: char| c.is_ascii_graphic() && c != '"' && c != '\\';
        if let Some(inside) = inside.filter(|inside| inside.chars().all(plain)) {
            return Some(inside.to_owned());
        }
        let lower = |c: char| c.is_ascii_lowercase();
        if !text.is_empty() && text.chars().all(lower) && !matches!(text, "true" | "false") {
            return Some(text.to_owned());
        }
        // Nothing that might nest deeply reaches the parser, which would need a deep stack for it.
        if text.matches(['(', '[', '{']).count() > 16 {
            return None;
        }
        let text = if self == Syntax::Ron { format!("[{text}]") } else { text.to_owned() };
        let mut mistakes = Diagnostics::new();
        let document = Tree::new(text, self).read(&mut mistakes);
        match &document.forms[..] {
            [form::Form { kind: form::Kind::String(name) | form::Kind::Symbol(name), .. }] => {
                (!mistakes.has_errors()).then(|| form::nfc(name).into_owned())
            }
            _ => None,
        }
    }

    /// A string in quotes.
    pub fn write_string(self, text: &str) -> String {
        spelling::quoted(text)
    }

    /// A symbol, if this syntax can spell it. With `capital`, RON has `Sword` and not `sword`.
    pub fn write_symbol(self, name: &str, capital: bool) -> Option<String> {
        let text = match self {
            Syntax::Scheme => name.to_owned(),
            Syntax::Ron => ron::identifier(name, capital || name.contains('-'))
                .unwrap_or_else(|| format!("Symbol({})", spelling::quoted(name))),
        };
        (*self.read_name(&text)? == *form::nfc(name)).then_some(text)
    }

    /// The syntax that a file is read in: Scheme, unless it is named as RON.
    pub fn of(path: &Path) -> Syntax {
        Syntax::from_path(path).unwrap_or(Syntax::Scheme)
    }
}
