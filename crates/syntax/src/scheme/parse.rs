//! Pairs the brackets of Scheme text, without recursion.
//!
//! A definition whose brackets do not balance is reported and dropped, and reading goes on at the
//! next bracket in the first column, so one slip gives one error.

use gambol_grammars::{Token, TokenKind, tokens};

use super::atom::atom;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::form::{Document, Form, Size};
use crate::limits::{self, MAX_BRACKETS, MAX_MISTAKES};
use crate::source::{FileId, Span};

pub(crate) fn parse(text: &str, file: FileId, diagnostics: &mut Diagnostics) -> Document {
    let mut parser = Parser::run(text, file, false);
    if parser.unbalanced {
        drop(parser);
        parser = Parser::run(text, file, true);
    }
    parser.mistakes.into_iter().for_each(|mistake| diagnostics.push(mistake));
    Document { forms: parser.top.items, comments: parser.comments, lost_forms: parser.lost_forms }
}

/// A list that is still open, or the file.
#[derive(Default)]
struct Level {
    bracket: Span,
    column: usize,
    items: Vec<Form>,
    /// Each `#;` that waits for its form.
    form_comments: Vec<Span>,
}

#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    /// Whether a bracket in the first column always starts a definition.
    trust_columns: bool,
    top: Level,
    open: Vec<Level>,
    comments: Vec<Span>,
    mistakes: Vec<Diagnostic>,
    size: Size,
    /// Where in `top` the last form in the first column is.
    definition_start: usize,
    /// The first open bracket that a later line's indentation says should have closed.
    suspect: Option<Span>,
    /// Whether the present definition has a mistake that explains any imbalance.
    spoiled: bool,
    unbalanced: bool,
    lost_forms: bool,
}

impl<'a> Parser<'a> {
    fn run(text: &'a str, file: FileId, trust_columns: bool) -> Self {
        let mut parser = Parser { text, trust_columns, ..Parser::default() };
        let (mut line_start, mut previous_end) = (0, 0);
        for token in tokens(text) {
            let line_break = text[previous_end..token.range.start].rfind(['\n', '\r']);
            line_start = line_break.map_or(line_start, |at| previous_end + at + 1);
            previous_end = token.range.end;
            let span = Span::new(file, token.range.clone());
            parser.token(&token, span, token.range.start - line_start, line_break.is_some());
            if let Some(refusal) = parser.refusal(span) {
                parser.mistakes.push(refusal);
                return Parser { mistakes: parser.mistakes, lost_forms: true, ..Parser::default() };
            }
        }
        parser.end_definition();
        let waiting = std::mem::take(&mut parser.top.form_comments);
        parser.report_form_comments(&waiting);
        parser
    }

    fn refusal(&self, span: Span) -> Option<Diagnostic> {
        if self.open.len() > MAX_BRACKETS {
            Some(limits::too_deep(span))
        } else if self.size.is_too_large() {
            Some(limits::too_large(span))
        } else {
            (self.mistakes.len() >= MAX_MISTAKES).then(|| limits::too_many_mistakes(span))
        }
    }

    fn token(&mut self, token: &Token, span: Span, column: usize, starts_line: bool) {
        let text = &self.text[span.range()];
        if starts_line
            && column > 0
            && self.suspect.is_none()
            && matches!(token.kind, TokenKind::Open | TokenKind::Key)
        {
            self.suspect =
                self.open.last().filter(|outer| column <= outer.column).map(|outer| outer.bracket);
        }
        match token.kind {
            TokenKind::Open => self.open(span, column),
            TokenKind::Close => self.close(span),
            TokenKind::WrongOpen => {
                self.wrong_character(span, "(");
                self.open(span, column);
            }
            TokenKind::WrongClose => {
                let reported =
                    self.open.last().is_some_and(|level| &self.text[level.bracket.range()] != "(");
                if !reported {
                    self.wrong_character(span, ")");
                }
                self.close(span);
            }
            TokenKind::LineComment | TokenKind::BlockComment => {
                self.size.atoms += 1;
                self.comments.push(span);
            }
            TokenKind::FormComment => {
                self.size.atoms += 1;
                self.level().form_comments.push(span);
            }
            TokenKind::WideComment => {
                self.wrong_character(Span { end: span.start + '；'.len_utf8() as u32, ..span }, ";")
            }
            TokenKind::UnclosedString => self.unclosed(
                span,
                "string",
                "end it with `\"`, or look for a missing quote earlier on the line",
            ),
            TokenKind::UnclosedComment => self.unclosed(span, "comment", "end it with `|#`"),
            kind => {
                if let Some(form) = atom(kind, text, span, &mut self.mistakes) {
                    self.size.atoms += 1;
                    self.push(form);
                }
            }
        }
    }

    fn level(&mut self) -> &mut Level {
        self.open.last_mut().unwrap_or(&mut self.top)
    }

    fn open(&mut self, bracket: Span, column: usize) {
        if column == 0 && (self.trust_columns || self.open.is_empty()) {
            self.end_definition();
        }
        self.size.lists += 1;
        self.open.push(Level { bracket, column, ..Level::default() });
    }

    fn close(&mut self, bracket: Span) {
        if let Some(level) = self.open.pop() {
            self.report_form_comments(&level.form_comments);
            return self.push(Form::list(level.items, level.bracket.to(bracket)));
        }
        if !self.spoiled {
            let mut mistake =
                Diagnostic::error("E_UNBALANCED", "this bracket closes nothing", bracket);
            if let [first, _, ..] = &self.top.items[self.definition_start..] {
                let last = self.text.floor_char_boundary(first.span.end as usize - 1);
                let end = Span { start: last as u32, ..first.span };
                mistake = mistake.with_label(end, "the definition already ends here");
            }
            self.mistakes.push(mistake.with_help("remove one `)`, or add the `(` that is missing"));
        }
        self.spoiled = true;
    }

    fn push(&mut self, form: Form) {
        let Some(mark) = self.level().form_comments.pop() else {
            return self.level().items.push(form);
        };
        self.comments.truncate(self.comments.partition_point(|inner| inner.start < mark.start));
        self.comments.push(mark.to(form.span));
    }

    fn end_definition(&mut self) {
        if let Some(outermost) = self.open.first() {
            self.unbalanced = true;
            if !self.spoiled {
                let mut mistake = Diagnostic::error(
                    "E_UNBALANCED",
                    "this bracket is never closed",
                    outermost.bracket,
                );
                if let Some(suspect) = self.suspect.filter(|&suspect| suspect != outermost.bracket)
                {
                    mistake =
                        mistake.with_label(suspect, "by the indentation, this one lacks its `)`");
                }
                self.mistakes.push(
                    mistake.with_help(format!("add the missing `)` ({} in all)", self.open.len())),
                );
            }
            self.open.clear();
            self.lost_forms = true;
        }
        if std::mem::take(&mut self.spoiled) {
            self.top.items.truncate(self.definition_start);
            self.lost_forms = true;
        }
        self.definition_start = self.top.items.len();
        self.suspect = None;
    }

    fn unclosed(&mut self, span: Span, what: &str, help: &str) {
        let mistake =
            Diagnostic::error("E_UNBALANCED", format!("this {what} is never closed"), span);
        self.mistakes.push(mistake.with_help(help));
        self.spoiled = true;
    }

    fn wrong_character(&mut self, span: Span, meant: &str) {
        let text = &self.text[span.range()];
        let what = if text.is_ascii() {
            "is not a bracket of this syntax"
        } else {
            "is a full-width character"
        };
        let mistake = Diagnostic::error("E_CHARACTER", format!("`{text}` {what}"), span);
        self.mistakes.push(mistake.with_help(format!("write `{meant}`")));
    }

    fn report_form_comments(&mut self, waiting: &[Span]) {
        if let Some(&mark) = waiting.first() {
            self.mistakes.push(Diagnostic::error(
                "E_SYNTAX",
                "`#;` has no form after it to comment out",
                mark,
            ));
        }
    }
}
