//! The page that both printers write on. It carries the source's comments and blank lines over.

use crate::source::Span;
use crate::{Syntax, Tree};

/// Deeper lines are indented no further, which keeps the output in step with the input.
const MAX_INDENT: usize = 120;

/// Printed text, and the source's comments that are still to be placed in it.
pub(crate) struct Page<'a> {
    pub source: &'a str,
    comments: &'a [Span],
    from: Syntax,
    to: Syntax,
    text: String,
    /// In characters.
    column: usize,
    /// Whether the line ends in a comment, so that nothing more can go on it.
    line_is_closed: bool,
}

impl<'a> Page<'a> {
    pub fn new(tree: &'a Tree, to: Syntax) -> Self {
        let (source, comments, from) = (tree.text(), tree.comments(), tree.syntax());
        Self { source, comments, from, to, text: String::new(), column: 0, line_is_closed: false }
    }

    pub fn column(&self) -> usize {
        self.column
    }

    pub fn line_is_closed(&self) -> bool {
        self.line_is_closed
    }

    /// How many bytes have been printed.
    pub fn printed(&self) -> usize {
        self.text.len()
    }

    pub fn has_broken_since(&self, printed: usize) -> bool {
        self.text[printed..].contains('\n')
    }

    pub fn write(&mut self, text: &str) {
        self.text.push_str(text);
        self.column = match text.rsplit_once('\n') {
            Some((_, last)) => last.chars().count(),
            None => self.column + text.chars().count(),
        };
    }

    /// Starts a line, after an empty one if `blank`.
    pub fn new_line(&mut self, indent: usize, blank: bool) {
        if !self.text.is_empty() {
            self.text.push_str(if blank { "\n\n" } else { "\n" });
        }
        self.column = indent.min(MAX_INDENT);
        self.text.extend(std::iter::repeat_n(' ', self.column));
        self.line_is_closed = false;
    }

    /// How many line breaks the source has in the white space just before `offset`.
    pub fn breaks_before(&self, offset: u32) -> usize {
        let space = self.source[..offset as usize].chars().rev().take_while(|c| c.is_whitespace());
        space.filter(|&c| c == '\n').count()
    }

    pub fn has_comment_before(&self, offset: u32) -> bool {
        self.comments.first().is_some_and(|comment| comment.start < offset)
    }

    pub fn has_comment_between(&self, start: u32, end: u32) -> bool {
        let first = self.comments.partition_point(|comment| comment.start < start);
        self.comments.get(first).is_some_and(|comment| comment.start < end)
    }

    /// Places the comments that stand before `offset`, each on a line of its own if it had one.
    /// `gap` gives the spaces before one that follows code.
    pub fn comments_before(
        &mut self,
        offset: u32,
        indent: usize,
        gap: impl Fn(&Self, Span) -> usize,
    ) {
        while let Some((&comment, rest)) =
            self.comments.split_first().filter(|_| self.has_comment_before(offset))
        {
            self.comments = rest;
            let breaks = self.breaks_before(comment.start);
            let own_line =
                breaks > 0 || comment.start == 0 || self.line_is_closed || self.text.is_empty();
            for (index, line) in self.translate(comment, own_line).iter().enumerate() {
                if own_line || index > 0 {
                    self.new_line(
                        indent,
                        breaks > 1 && index == 0 && !self.text.ends_with(['(', '[', '{']),
                    );
                } else {
                    self.write(&" ".repeat(gap(self, comment)));
                }
                self.write(line);
                self.line_is_closed = line.starts_with(';') || line.starts_with("//");
            }
        }
    }

    /// A comment in the printed syntax: one piece, or several line comments.
    fn translate(&self, comment: Span, own_line: bool) -> Vec<String> {
        let text = self.source[comment.range()].trim_end();
        if self.from == self.to {
            return vec![text.to_owned()];
        }
        let (lead, open, close) = match self.to {
            Syntax::Scheme => (if own_line { ";;" } else { ";" }, "#|", "|#"),
            Syntax::Ron => ("//", "/*", "*/"),
        };
        let lines = |text: &str| {
            text.split(['\n', '\r'])
                .map(|line| format!("{lead} {line}").trim_end().to_owned())
                .collect()
        };
        match text.as_bytes() {
            [b'#', b';', ..] => lines(text),
            [b'#', b'|', ..] | [b'/', b'*', ..] => {
                let inside = &text[2..text.len() - 2];
                let clashes =
                    inside.contains(open) || inside.contains(close) || inside.ends_with(&open[..1]);
                if clashes { lines(inside) } else { vec![format!("{open}{inside}{close}")] }
            }
            // `#![enable(..)]` means nothing to a graph.
            [b'#', ..] => Vec::new(),
            _ => {
                let body = text.trim_start_matches(char::from(text.as_bytes()[0]));
                let more = lead[..1].repeat((text.len() - body.len()).saturating_sub(2));
                vec![format!("{lead}{more}{}", body.replace('\r', " "))]
            }
        }
    }

    /// Places the last comments, and ends the last line.
    pub fn finish(mut self, gap: impl Fn(&Self, Span) -> usize) -> String {
        self.comments_before(u32::MAX, 0, gap);
        self.new_line(0, false);
        self.text
    }
}
