//! The front end: from source files in either syntax to the [typed syntax tree](crate::ast).
//!
//! Both syntaxes parse to one tree of lists and atoms. Includes and macros are expanded in that
//! tree, and it is then read against the table of [`Signature`]s. Every mistake of shape is reported
//! here; names and types are checked later.
//!
//! ```
//! use gambol_compiler::diagnostic::Diagnostics;
//! use gambol_compiler::source::{Loader, MemoryFiles, SourceMap};
//!
//! let files = MemoryFiles::new().with("hero.scm", r#"(define-state simple :name "idle" :clip "idle")"#);
//! let (mut sources, mut diagnostics) = (SourceMap::new(), Diagnostics::new());
//! let loader = Loader::new(&files);
//! let graph = gambol_compiler::syntax::load_graph("hero.scm".as_ref(), &loader, &mut sources, &mut diagnostics);
//! assert!(!diagnostics.has_errors());
//! assert_eq!(graph.base.states[0].name.value, "idle");
//! ```

mod constants;
mod expand;
mod form;
mod limits;
mod page;
mod read;
mod rewrite;
mod ron;
mod scheme;
mod signature;
mod spelling;

use std::path::Path;

pub use rewrite::{convert, format};
#[doc(hidden)]
pub use signature::{Place, Signature, Slot, ValueKind};

use crate::ast::{Graph, Scenario};
use crate::diagnostic::Diagnostics;
use crate::source::{FileId, Loader, SourceMap, Span};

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

    /// The syntax that a file is read in: Scheme, unless it is named as RON.
    fn of(path: &Path) -> Syntax {
        Syntax::from_path(path).unwrap_or(Syntax::Scheme)
    }

    fn parse(self, text: &str, file: FileId, diagnostics: &mut Diagnostics) -> form::Document {
        match self {
            Syntax::Scheme => scheme::parse(text, file, diagnostics),
            Syntax::Ron => ron::parse(text, file, diagnostics),
        }
    }
}

/// Reads a graph and all that it includes.
///
/// Mistakes go to `diagnostics`, and the graph then holds what could be read, so that later passes
/// can report theirs in the same run. The root is always added to `sources`, even if it is missing.
#[doc(hidden)]
pub fn load_graph(
    path: &Path,
    loader: &Loader,
    sources: &mut SourceMap,
    diagnostics: &mut Diagnostics,
) -> Graph {
    load(path, loader, sources, diagnostics, read::Expect::Graph)
}

/// Reads a file of scenarios. It may have includes, constants and macros, but no other definition.
#[doc(hidden)]
pub fn load_script(
    path: &Path,
    loader: &Loader,
    sources: &mut SourceMap,
    diagnostics: &mut Diagnostics,
) -> Vec<Scenario> {
    load(path, loader, sources, diagnostics, read::Expect::Script).scenarios
}

fn load(
    path: &Path,
    loader: &Loader,
    sources: &mut SourceMap,
    diagnostics: &mut Diagnostics,
    expect: read::Expect,
) -> Graph {
    limits::on_deep_stack(|| {
        let root_index = sources.files().count();
        let expanded = expand::Expander::run(path, loader, sources, diagnostics);
        let root = sources.files().nth(root_index).map(|(file, _)| file).unwrap_or_default();
        Graph { span: Span::new(root, 0..0), ..read::graph(expanded, expect, sources, diagnostics) }
    })
}
