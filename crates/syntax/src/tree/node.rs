//! A place in a tree, and the ways to its neighbours.

use std::fmt;
use std::iter::successors;
use std::ops::Range;

use gambol_grammars::TokenKind;

use super::{Row, Tree};
use crate::Syntax;
use crate::source::Span;

/// A list or an atom of a [`Tree`]. The name of a RON struct is its first child, as a head is in Scheme.
#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree,
    index: usize,
}

impl<'t> Node<'t> {
    pub(super) fn new(tree: &'t Tree, index: usize) -> Self {
        Self { tree, index }
    }

    fn row(self) -> &'t Row {
        &self.tree.rows[self.index]
    }

    /// The tree that it is part of.
    pub fn tree(self) -> &'t Tree {
        self.tree
    }

    /// Its number, for tables beside the tree. The root is 0, and later text has greater ones.
    pub fn index(self) -> usize {
        self.index
    }

    /// An atom's kind of token, or `Open` for a list.
    pub fn kind(self) -> TokenKind {
        self.row().kind
    }

    /// Whether it is a list, with brackets of any shape, or the root.
    pub fn is_list(self) -> bool {
        self.kind() == TokenKind::Open
    }

    /// Whether it is a list that has its closing bracket.
    pub fn is_closed(self) -> bool {
        self.row().is_closed
    }

    /// Its bytes. A list that is never closed runs to the next definition.
    pub fn range(self) -> Range<usize> {
        self.row().start as usize..self.row().end as usize
    }

    /// Its place, for a diagnostic.
    pub fn span(self) -> Span {
        self.tree.span(self.range())
    }

    /// As it is written.
    pub fn text(self) -> &'t str {
        &self.tree.text[self.range()]
    }

    /// The name that a string or a symbol stands for, in normal form.
    pub fn name(self) -> Option<String> {
        self.tree.syntax.read_name(self.text())
    }

    /// The list that holds it.
    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| Self::new(self.tree, self.row().parent as usize))
    }

    /// Itself, the list that holds it, and so on out to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        successors(Some(self), |node| node.parent())
    }

    /// A list's items, keys among them.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        self.all_children().filter(|child| !child.is_inert())
    }

    /// Itself and all that is in it, in order.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        let step = move |node: &Self| {
            self.inside(if node.is_inert() { node.row().next as usize } else { node.index + 1 })
        };
        successors(Some(self), step).filter(|node| !node.is_inert())
    }

    /// The symbol that a Scheme list starts with, or the name of a RON struct.
    pub fn head(self) -> Option<Self> {
        let first = self.children().next().filter(|_| self.index > 0)?;
        let is_placed = self.tree.syntax == Syntax::Scheme || first.row().start == self.row().start;
        (is_placed && first.kind() == TokenKind::Symbol).then_some(first)
    }

    pub(crate) fn is_inert(self) -> bool {
        self.row().is_inert
    }

    /// With those that are inert.
    pub(crate) fn all_children(self) -> impl Iterator<Item = Self> + Clone {
        successors(self.inside(self.index + 1), move |node| self.inside(node.row().next as usize))
    }

    /// A list's opening bracket.
    pub(crate) fn opener(self) -> Span {
        let name = self.head().filter(|_| self.tree.syntax == Syntax::Ron);
        let start = name.map_or(self.range().start, |name| self.tree.past_trivia(name.range().end));
        self.tree.character_at(start)
    }

    /// The last character of its text.
    pub(crate) fn last_character(self) -> Span {
        self.tree.character_at(self.tree.text.floor_char_boundary(self.range().end - 1))
    }

    fn inside(self, index: usize) -> Option<Self> {
        (index < self.row().next as usize).then(|| Self::new(self.tree, index))
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tree, other.tree) && self.index == other.index
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {:?}", self.kind(), self.range())
    }
}
