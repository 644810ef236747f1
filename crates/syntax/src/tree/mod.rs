//! The lossless tree of one file: its lists, atoms and comments, each with its place in the text.
//!
//! Any text has a tree, however unfinished it is, and the tree keeps the text. All that lies between
//! its atoms, brackets and comments is white space, and in RON commas and colons.

mod fields;
mod node;
mod pair;

use std::ops::Range;
use std::sync::Arc;

use gambol_grammars::TokenKind;

pub(crate) use fields::Item;
pub use node::Node;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::form::Document;
use crate::source::{FileId, SourceMap, Span};
use crate::{Place, Signature, Syntax, ron, scheme};

/// One file in either syntax.
///
/// ```
/// use gambol_syntax::{Syntax, Tree};
///
/// let tree = Tree::new(r#"[State(name: "idle", clip: "#, Syntax::Ron);
/// let state = tree.definitions().next().unwrap();
/// assert_eq!(state.signature().unwrap().head, "define-state");
/// assert_eq!(state.field("name").unwrap().text(), r#""idle""#);
/// assert!(!state.is_closed());
/// ```
#[derive(Debug)]
pub struct Tree {
    syntax: Syntax,
    file: FileId,
    text: Arc<str>,
    /// In the order of their starts. The first is the file.
    rows: Vec<Row>,
    comments: Vec<Span>,
    /// The first `#;` of each list that has no form left for it.
    pub(crate) loose_marks: Vec<Span>,
    /// Whether the brackets alone gave the tree its shape. If not, the layout had a say.
    pub(crate) is_balanced: bool,
    /// The limit at which reading stopped.
    pub(crate) refusal: Option<Diagnostic>,
}

#[derive(Debug)]
struct Row {
    kind: TokenKind,
    start: u32,
    end: u32,
    parent: u32,
    /// The first row that is not inside this one.
    next: u32,
    is_closed: bool,
    /// Whether it is no item of its list: a form after `#;`, or a bracket that closes nothing.
    is_inert: bool,
}

impl Tree {
    /// The tree of a text that stands alone. Its spans are in the default file.
    pub fn new(text: impl Into<Arc<str>>, syntax: Syntax) -> Self {
        pair::pair(text.into(), syntax, FileId::default())
    }

    /// The tree of a file, in the syntax that its name says.
    pub fn of(file: FileId, sources: &SourceMap) -> Self {
        let source = sources.file(file);
        pair::pair(source.shared_text(), Syntax::of(source.path()), file)
    }

    /// The syntax that it was read in.
    pub fn syntax(&self) -> Syntax {
        self.syntax
    }

    /// The text, to the byte.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// In order. `#;` with its form is one, and so is RON's `#![enable(..)]`.
    pub fn comments(&self) -> &[Span] {
        &self.comments
    }

    /// The file itself, as a list without brackets.
    pub fn root(&self) -> Node<'_> {
        Node::new(self, 0)
    }

    /// The forms at top level, which in RON are inside the file's list.
    pub fn definitions(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.top_level().into_iter().flat_map(Node::children)
    }

    /// Whether it starts as a graph does, and names some definition of the language. A game keeps
    /// much else in RON.
    pub fn looks_like_a_graph(&self) -> bool {
        let opener = if self.syntax == Syntax::Ron { '[' } else { '(' };
        let first = self.root().children().next();
        let is_definition =
            |form: &Signature| matches!(form.place, Place::Definition | Place::MachineDefinition);
        first.is_some_and(|it| it.text().starts_with(opener))
            && self.root().descendants().filter_map(Node::signature).any(is_definition)
    }

    /// The atom that a cursor is in or just after, or else the innermost list around it.
    pub fn at(&self, offset: usize) -> Node<'_> {
        let last = self.rows.partition_point(|row| row.start as usize <= offset) - 1;
        let holds = |node: &Node<'_>| {
            let Range { start, end } = node.range();
            match node.is_list() {
                true => start < offset && offset < end + usize::from(!node.is_closed()),
                false => offset <= end,
            }
        };
        let last = Node::new(self, last);
        let live =
            last.ancestors().filter(|it| it.is_inert()).last().map_or(Some(last), Node::parent);
        live.and_then(|node| node.ancestors().find(holds)).unwrap_or(self.root())
    }

    /// The node with just this text.
    pub fn find(&self, range: Range<usize>) -> Option<Node<'_>> {
        self.starting_in(range.start..range.start + 1).find(|node| node.range() == range)
    }

    /// What the file says, in the same forms for both syntaxes.
    ///
    /// Mistakes go to `diagnostics`, and the definitions that they spoil are left out. It
    /// recurses, so text of any depth wants [a deep stack](crate::on_deep_stack).
    pub fn read(&self, diagnostics: &mut Diagnostics) -> Document {
        match self.syntax {
            Syntax::Scheme => scheme::read(self, diagnostics),
            Syntax::Ron => ron::read(self, diagnostics),
        }
    }

    /// The list that holds the definitions.
    pub(crate) fn top_level(&self) -> Option<Node<'_>> {
        match self.syntax {
            Syntax::Scheme => Some(self.root()),
            Syntax::Ron => self.root().children().find(|it| it.text().starts_with('[')),
        }
    }

    /// Every node that starts in a stretch of the text, inert or not.
    pub(crate) fn starting_in(
        &self,
        range: Range<usize>,
    ) -> impl Iterator<Item = Node<'_>> + Clone {
        let first = self.rows.partition_point(|row| (row.start as usize) < range.start).max(1);
        let nodes = (first..self.rows.len()).map(|index| Node::new(self, index));
        nodes.take_while(move |node| node.range().start < range.end)
    }

    pub(crate) fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.file, range)
    }

    pub(crate) fn character_at(&self, offset: usize) -> Span {
        self.span(offset..self.text.ceil_char_boundary(offset + 1))
    }

    /// The spaces and tabs before an offset, if its line has nothing else there.
    pub(crate) fn indent(&self, offset: usize) -> Option<&str> {
        let before = self.text[..offset].trim_end_matches([' ', '\t']);
        (before.is_empty() || before.ends_with(['\n', '\r']))
            .then(|| &self.text[before.len()..offset])
    }

    /// The comment that starts at an offset.
    pub(crate) fn comment_at(&self, offset: usize) -> Option<Span> {
        let found = self.comments.binary_search_by_key(&offset, |it| it.start as usize);
        found.ok().map(|index| self.comments[index])
    }

    /// The first offset from `offset` on that is in neither white space nor a comment.
    pub(crate) fn past_trivia(&self, mut offset: usize) -> usize {
        let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}');
        loop {
            offset = self.text.len() - self.text[offset..].trim_start_matches(is_space).len();
            let Some(comment) = self.comment_at(offset) else { return offset };
            offset = comment.end as usize;
        }
    }
}
