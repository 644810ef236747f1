//! Pairs the brackets of both syntaxes, without recursion.
//!
//! Where they do not balance, the layout says where each definition starts, so that one slip spoils
//! one definition: in the first column in Scheme, and in RON as far in as the first one.

use std::ops::Range;
use std::sync::Arc;

use gambol_grammars::{Token, TokenKind, ron_tokens, tokens};

use super::{Row, Tree};
use crate::Syntax;
use crate::diagnostic::Diagnostic;
use crate::form::Size;
use crate::limits::{self, MAX_ATOMS, MAX_BRACKETS, MAX_FORMS, MAX_MISTAKES};
use crate::source::{FileId, Span};

pub(super) fn pair(text: Arc<str>, syntax: Syntax, file: FileId) -> Tree {
    let tree = Pairing::run(&text, syntax, file, false);
    if tree.is_balanced || tree.refusal.is_some() {
        return tree;
    }
    drop(tree);
    Tree { is_balanced: false, ..Pairing::run(&text, syntax, file, true) }
}

/// A list that is still open, or the file.
#[derive(Default)]
struct Level {
    row: usize,
    /// Each `#;` that waits for its form.
    marks: Vec<Span>,
}

struct Pairing {
    tree: Tree,
    /// The file first.
    open: Vec<Level>,
    trusts_layout: bool,
    definition_indent: Option<usize>,
    size: Size,
    unclosed_strings: usize,
}

impl Pairing {
    fn run(text: &Arc<str>, syntax: Syntax, file: FileId, trusts_layout: bool) -> Tree {
        let tree = Tree {
            syntax,
            file,
            text: text.clone(),
            rows: Vec::new(),
            comments: Vec::new(),
            loose_marks: Vec::new(),
            is_balanced: true,
            refusal: None,
        };
        let mut pairing = Pairing {
            tree,
            open: vec![Level::default()],
            trusts_layout,
            definition_indent: (syntax == Syntax::Scheme).then_some(0),
            size: Size::default(),
            unclosed_strings: 0,
        };
        pairing.add(TokenKind::Open, 0..text.len());
        match syntax {
            Syntax::Scheme => pairing.take_all(tokens(text)),
            Syntax::Ron => pairing.take_all(ron_tokens(text)),
        }
        pairing.finish()
    }

    fn is_ron(&self) -> bool {
        self.tree.syntax == Syntax::Ron
    }

    fn take_all(&mut self, tokens: impl Iterator<Item = Token>) {
        for Token { kind, range, .. } in tokens {
            let span = self.tree.span(range);
            self.take(kind, span);
            self.tree.refusal = self.refusal(span);
            if self.tree.refusal.is_some() {
                return;
            }
        }
    }

    fn take(&mut self, kind: TokenKind, span: Span) {
        match kind {
            TokenKind::Open | TokenKind::WrongOpen => return self.open(span),
            TokenKind::Close | TokenKind::WrongClose => return self.close(span),
            TokenKind::LineComment | TokenKind::BlockComment | TokenKind::Attribute => {
                self.tree.comments.push(span)
            }
            TokenKind::UnclosedComment | TokenKind::WideComment => {
                self.tree.comments.push(span);
                self.add(kind, span.range()).is_inert = true;
            }
            TokenKind::FormComment => self.level().marks.push(span),
            _ => {
                self.unclosed_strings += usize::from(kind == TokenKind::UnclosedString);
                self.add(kind, span.range());
                self.complete(self.tree.rows.len() - 1);
            }
        }
        self.size.atoms += 1;
    }

    fn refusal(&self, span: Span) -> Option<Diagnostic> {
        // RON spends brackets and names of its own on a form's further arguments, and on units.
        let (most_brackets, is_too_large) = match self.is_ron() {
            true => {
                (2 * MAX_BRACKETS, self.size.lists + self.size.atoms > 2 * (MAX_FORMS + MAX_ATOMS))
            }
            false => (MAX_BRACKETS, self.size.is_too_large()),
        };
        if self.open.len() > 1 + most_brackets {
            Some(limits::too_deep(span))
        } else if is_too_large {
            Some(limits::too_large(span))
        } else {
            // Each of these may have cost a search to the end of the text.
            (self.unclosed_strings >= MAX_MISTAKES).then(|| limits::too_many_mistakes(span))
        }
    }

    fn level(&mut self) -> &mut Level {
        let last = self.open.len() - 1;
        &mut self.open[last]
    }

    fn add(&mut self, kind: TokenKind, range: Range<usize>) -> &mut Row {
        let (parent, index) = (self.level().row as u32, self.tree.rows.len());
        let (start, end, next) = (range.start as u32, range.end as u32, index as u32 + 1);
        self.tree.rows.push(Row {
            kind,
            start,
            end,
            parent,
            next,
            is_closed: false,
            is_inert: false,
        });
        &mut self.tree.rows[index]
    }

    fn open(&mut self, bracket: Span) {
        let name = self.take_name(bracket);
        let start = name.as_ref().map_or(bracket.start, |name| name.start) as usize;
        if self.trusts_layout && (name.is_some() || !self.is_ron()) {
            // The file, and in RON its list.
            let outer = 1 + usize::from(self.is_ron());
            let indent = self.tree.indent(start).map(str::len);
            if self.open.len() == outer {
                self.definition_indent = self.definition_indent.or(indent);
            } else if indent.is_some() && indent == self.definition_indent {
                self.abandon(outer, start.saturating_sub(1));
            }
        }
        self.size.lists += 1;
        self.add(TokenKind::Open, start..start);
        self.open.push(Level { row: self.tree.rows.len() - 1, marks: Vec::new() });
        if let Some(name) = name {
            self.add(TokenKind::Symbol, name.start as usize..name.end as usize);
        }
    }

    /// Takes back the last atom, if it is the name of the RON struct that `bracket` opens.
    fn take_name(&mut self, bracket: Span) -> Option<Row> {
        let last = self.tree.rows.last().filter(|_| self.is_ron())?;
        let is_name = last.kind == TokenKind::Symbol
            && last.parent as usize == self.open.last()?.row
            && &self.tree.text[bracket.range()] == "("
            && self.tree.past_trivia(last.end as usize) == bracket.start as usize;
        self.tree.rows.pop_if(|_| is_name)
    }

    fn close(&mut self, bracket: Span) {
        if self.open.len() == 1 || self.awaits_last_bracket() {
            // In Scheme the definitions after it are none the worse.
            self.tree.is_balanced &= !self.is_ron();
            self.size.atoms += 1;
            self.add(TokenKind::Close, bracket.range()).is_inert = true;
        } else {
            self.end_list(bracket.end);
        }
    }

    /// Whether the open list is that of a RON file in which any bracket but the last may be a slip.
    fn awaits_last_bracket(&self) -> bool {
        let [_, list] = &self.open[..] else { return false };
        let start = self.tree.rows[list.row].start as usize;
        self.trusts_layout && self.is_ron() && self.tree.text[start..].starts_with('[')
    }

    fn end_list(&mut self, end: u32) {
        let Some(Level { row, marks }) = self.open.pop() else { return };
        let next = self.tree.rows.len() as u32;
        self.tree.rows[row] = Row { end, next, is_closed: true, ..self.tree.rows[row] };
        self.tree.loose_marks.extend(marks.first());
        self.complete(row);
    }

    /// Makes a comment of a finished form, if a `#;` waits for it.
    fn complete(&mut self, row: usize) {
        let Some(mark) = self.level().marks.pop() else { return };
        let (row, comments) = (&mut self.tree.rows[row], &mut self.tree.comments);
        row.is_inert = true;
        comments.truncate(comments.partition_point(|inner| inner.start < mark.start));
        comments.push(Span { end: row.end, ..mark });
    }

    /// Ends all open lists but the `kept` outermost, without their brackets.
    fn abandon(&mut self, kept: usize, end: usize) {
        let next = self.tree.rows.len() as u32;
        for Level { row, .. } in self.open.drain(kept.min(self.open.len())..) {
            self.tree.rows[row] = Row { end: end as u32, next, ..self.tree.rows[row] };
        }
    }

    fn finish(mut self) -> Tree {
        let (list, text) = (self.level().row, self.tree.text.clone());
        let awaits = self.awaits_last_bracket();
        let is_its_end = |last: &mut Row| {
            let is_loose = last.kind == TokenKind::Close && last.parent as usize == list;
            awaits && is_loose && text[last.start as usize..].starts_with(']')
        };
        if let Some(last) = self.tree.rows.pop_if(is_its_end) {
            self.end_list(last.end);
        }
        self.tree.is_balanced &= self.open.len() == 1;
        self.tree.loose_marks.extend(self.open[0].marks.first());
        self.abandon(0, text.len());
        self.tree
    }
}
