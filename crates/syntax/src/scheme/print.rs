//! Lays Scheme out.
//!
//! The author's line breaks stay, and so do columns that line up with a neighbouring line.
//! Indentation, other spacing and closing brackets are made regular, and a line that is too long is
//! broken.

use std::borrow::Cow;

use gambol_grammars::{TokenKind, tokens};

use crate::form::{Form, Kind};
use crate::page::Page;
use crate::source::Span;
use crate::spelling::{number, quoted};
use crate::{Place, Signature};

/// How much of the source's look to keep.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    /// Atoms' spelling, line breaks and aligned columns.
    Columns,
    /// Atoms' spelling and line breaks.
    Lines,
    /// Nothing: the source is not Scheme.
    Fresh,
}

pub(crate) fn print(forms: &[Form], layout: Layout, page: Page) -> String {
    let mut printer =
        Printer { page, layout, width: if layout == Layout::Fresh { 100 } else { 120 } };
    for form in forms {
        printer.comments_before(form.span.start, 0);
        printer.page.new_line(0, printer.page.breaks_before(form.span.start) > 1);
        printer.form(form);
    }
    printer.page.finish(|page, comment| gap(page, comment, layout))
}

/// The first symbol or key that Scheme has no way to write.
pub(crate) fn unwritable(form: &Form) -> Option<Span> {
    let (text, kind) = match &form.kind {
        Kind::Symbol(name) => (name.to_string(), TokenKind::Symbol),
        Kind::Key(name) => (format!(":{name}"), TokenKind::Key),
        _ => return form.items()?.iter().find_map(unwritable),
    };
    let is_plain =
        !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    let reads_back = is_plain
        || tokens(&text)
            .next()
            .is_some_and(|token| token.kind == kind && token.range == (0..text.len()));
    (!reads_back).then_some(form.span)
}

struct Printer<'a> {
    page: Page<'a>,
    layout: Layout,
    width: usize,
}

impl<'a> Printer<'a> {
    fn atom(&self, form: &Form) -> Cow<'a, str> {
        let written = &self.page.source[form.span.range()];
        let inside = || written.trim_end_matches(')').rsplit('(').next().unwrap_or_default();
        Cow::Owned(match &form.kind {
            _ if self.layout != Layout::Fresh => return written.into(),
            Kind::Symbol(name) => name.to_string(),
            Kind::Key(name) => format!(":{name}"),
            Kind::String(text) => quoted(text),
            Kind::Bool(value) => if *value { "#t" } else { "#f" }.into(),
            Kind::Number(value) => number(*value, written),
            Kind::Frames(count) => number(*count, inside()) + "f",
            Kind::Percent(share) => number(*share, inside()) + "%",
            Kind::List(_) | Kind::Error => return written.into(),
        })
    }

    /// What is left of `room` after some forms on one line, if they fit.
    fn room_after(&self, forms: &[Form], room: usize) -> Option<usize> {
        forms.iter().enumerate().try_fold(room, |room, (index, form)| {
            let room = room.checked_sub(usize::from(index > 0))?;
            match form.items() {
                Some(items) => self.room_after(items, room.checked_sub(2)?),
                None => room.checked_sub(self.atom(form).chars().take(room + 1).count()),
            }
        })
    }

    fn fits(&self, forms: &[Form], after_spaces: usize) -> bool {
        self.room_after(forms, self.width.saturating_sub(self.page.column() + after_spaces))
            .is_some()
    }

    /// Whether the author broke these forms over lines.
    fn was_broken(&self, span: Span) -> bool {
        self.layout != Layout::Fresh && self.page.source[span.range()].contains('\n')
    }

    fn comments_before(&mut self, offset: u32, indent: usize) {
        let layout = self.layout;
        self.page.comments_before(offset, indent, |page, comment| gap(page, comment, layout));
    }

    /// Writes the space or the line break before a form.
    fn separate(&mut self, form: &Form, breaks: bool, indent: usize) {
        if breaks || self.page.line_is_closed() {
            self.page.new_line(indent, self.page.breaks_before(form.span.start) > 1);
        } else {
            self.page.write(&" ".repeat(gap(&self.page, form.span, self.layout)));
        }
    }

    fn form(&mut self, form: &Form) {
        let Some(items) = form.items() else { return self.page.write(&self.atom(form)) };
        let keeps_lines = self.was_broken(form.span);
        let too_long = !keeps_lines && !self.fits(std::slice::from_ref(form), 0);
        let operator = form.head().filter(|head| {
            Signature::find(head).is_some_and(|form| form.place == Place::Expression)
        });
        let mut indent = self.page.column() + if form.head().is_some() { 2 } else { 1 };
        self.page.write("(");

        let (mut rest, mut index, mut after_block) = (items, 0, false);
        while let Some(first) = rest.first() {
            // An option stays with its value.
            let is_option = first.as_key().is_some()
                && rest.get(1).is_some_and(|value| value.as_key().is_none());
            let (unit, after) = rest.split_at(1 + usize::from(is_option));
            let commented = self.page.has_comment_before(first.span.start);
            self.comments_before(first.span.start, indent);
            let is_first_operand = index == 1 && operator.is_some();
            let is_signature = index == 1 && form.head() == Some("define-macro");
            let overflows = !self.was_broken(unit[unit.len() - 1].span)
                && !self.fits(unit, 1)
                && self.page.column() >= indent;
            let breaks = (keeps_lines && self.page.breaks_before(first.span.start) > 0)
                || (!is_first_operand
                    && !is_signature
                    && (overflows || (too_long && (after_block || is_block(unit)))));
            if index > 0 || commented {
                self.separate(first, breaks, indent);
            }
            if is_first_operand {
                indent = self.page.column();
            }
            let printed = self.page.printed();
            self.form(first);
            if let [_, value] = unit {
                self.comments_before(value.span.start, indent);
                self.separate(value, false, indent);
                self.form(value);
            }
            after_block = too_long && (is_block(unit) || self.page.has_broken_since(printed));
            (rest, index) = (after, index + 1);
        }
        self.comments_before(form.span.end, indent);
        if self.page.line_is_closed() {
            self.page.new_line(indent, false);
        }
        self.page.write(")");
    }
}

/// Whether an argument or an option wants a line of its own in a list that is too long for one.
fn is_block(unit: &[Form]) -> bool {
    match unit {
        [key, value] => {
            value.depth() > 1
                || (value.depth() > 0 && matches!(key.as_key(), Some("tree" | "transitions")))
        }
        _ => unit[0].depth() > 0 && unit[0].head() != Some("range"),
    }
}

/// The spaces before some text: one, unless it has more to line up with one of the two lines above or below.
fn gap(page: &Page, span: Span, layout: Layout) -> usize {
    const LONGEST_LINE: usize = 400;
    let (before, after) = page.source.split_at(span.start as usize);
    let spaces = before.len() - before.trim_end_matches(' ').len();
    if layout != Layout::Columns || spaces < 2 || page.breaks_before(span.start) > 0 {
        return 1;
    }
    let mut lines_above =
        before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_LINE))..].rsplit('\n');
    let lines_below = after[..after.floor_char_boundary(LONGEST_LINE)].split('\n');
    let start = lines_above.next().unwrap_or_default().chars().count();
    let end = start + page.source[span.range()].chars().take(LONGEST_LINE).count();
    let lines_up = |line: &str| {
        let line: Vec<char> = line.chars().collect();
        let is_space = |column: usize| line.get(column).is_none_or(|c| c.is_whitespace());
        (is_space(start - 1) && !is_space(start)) || (!is_space(end - 1) && is_space(end))
    };
    if lines_above.take(2).chain(lines_below.skip(1).take(2)).any(lines_up) { spaces } else { 1 }
}
