//! Which library each piece of source belongs to.
//!
//! An `include` with `:prefix` or `:with` reads its files anew, as a library. So one path may be
//! several files of a [`SourceMap`], and a span tells which of them it is in.

use std::iter::successors;

use crate::source::{FileId, SourceMap, Span};

/// A library of a [`SourceMap`]. The default is the graph itself, which holds all others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LibraryId(u32);

impl LibraryId {
    /// The graph itself.
    pub const GRAPH: Self = Self(0);

    /// Its number. One that includes another has the lower.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
struct Library {
    site: Span,
    outer: LibraryId,
    prefix: String,
}

/// The libraries of one compilation.
#[derive(Clone, Debug, Default)]
pub struct Libraries {
    all: Vec<Library>,
    /// By the index of each file. It ends with the last that is in a library.
    of_file: Vec<LibraryId>,
}

impl Libraries {
    /// Whether the graph has none.
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Records the library that the `include` at `site`, which stands in `outer`, makes.
    pub fn add(&mut self, site: Span, outer: LibraryId, prefix: &str) -> LibraryId {
        self.all.push(Library { site, outer, prefix: format!("{}{prefix}", self.prefix(outer)) });
        LibraryId(self.all.len() as u32)
    }

    /// Says that the newest file belongs to a library.
    pub fn add_file(&mut self, file: FileId, library: LibraryId) {
        self.of_file.resize(file.index(), LibraryId::GRAPH);
        self.of_file.push(library);
    }

    fn get(&self, library: LibraryId) -> Option<&Library> {
        self.all.get(library.index().checked_sub(1)?)
    }

    /// What the graph puts before a library's names: the prefixes of all that lead to it.
    pub fn prefix(&self, library: LibraryId) -> &str {
        self.get(library).map_or("", |it| &it.prefix)
    }

    /// The `include` that makes a library.
    pub fn site(&self, library: LibraryId) -> Option<Span> {
        self.get(library).map(|it| it.site)
    }

    /// A library, the one that includes it, and so on out to the graph.
    pub fn outwards(&self, library: LibraryId) -> impl Iterator<Item = LibraryId> + Clone {
        successors(Some(library), |&inner| self.get(inner).map(|it| it.outer))
    }

    /// The library that a file was read for.
    pub fn of(&self, file: FileId) -> LibraryId {
        self.of_file.get(file.index()).copied().unwrap_or_default()
    }

    /// The library in which some text ends up, once macros and constants have put it in its place.
    pub fn at(&self, span: Span, sources: &SourceMap) -> LibraryId {
        if self.is_empty() { LibraryId::GRAPH } else { self.of(sources.use_site(span).file) }
    }
}
