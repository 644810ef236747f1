//! Lays RON out: a value on one line if it fits, else an entry to a line.

use std::fmt;

use super::{Bracket, Entry, Shape, Value};
use crate::page::Page;
use crate::source::Span;

const WIDTH: usize = 110;
const INDENT: usize = 4;

/// Prints a file's definitions. `list` is where the source has the brackets around them.
pub(crate) fn print(definitions: Vec<Value>, list: Span, mut page: Page) -> String {
    let entries: Vec<Entry> =
        definitions.into_iter().map(|value| Entry { key: None, value }).collect();
    page.comments_before(list.start, 0, one_space);
    page.new_line(0, page.breaks_before(list.start) > 1);
    page.write("[");
    if !entries.is_empty() || page.has_comment_before(list.end) {
        one_to_a_line(&mut page, &entries, list, 0);
    }
    page.write("]");
    page.finish(one_space)
}

fn one_space(_: &Page, _: Span) -> usize {
    1
}

impl Bracket {
    fn pair(self) -> (&'static str, &'static str) {
        match self {
            Bracket::Round => ("(", ")"),
            Bracket::Square => ("[", "]"),
            Bracket::Curly => ("{", "}"),
        }
    }
}

/// On one line, however long.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        let Shape::Group(bracket, entries) = &self.shape else { return Ok(()) };
        let entries = entries.iter().map(|Entry { key, value }| match key {
            Some(key) => format!("{key}: {value}"),
            None => value.to_string(),
        });
        let (open, close) = bracket.pair();
        write!(f, "{open}{}{close}", entries.collect::<Vec<_>>().join(", "))
    }
}

impl Entry<'_> {
    fn start(&self) -> u32 {
        self.key.as_deref().unwrap_or(&self.value).span.start
    }
}

/// What is left of `room` after a value on one line, if it fits.
fn room_after(value: &Value, room: usize) -> Option<usize> {
    let room = room.checked_sub(value.text.chars().take(WIDTH + 1).count())?;
    match &value.shape {
        Shape::Group(_, entries) => room_after_entries(entries, room.checked_sub(2)?),
        _ => Some(room),
    }
}

fn room_after_entries(entries: &[Entry], room: usize) -> Option<usize> {
    entries.iter().enumerate().try_fold(room, |room, (index, entry)| {
        let room = room.checked_sub(if index > 0 { 2 } else { 0 })?;
        let room =
            entry.key.as_ref().map_or(Some(room), |key| room_after(key, room)?.checked_sub(2))?;
        room_after(&entry.value, room)
    })
}

fn value(page: &mut Page, value: &Value, indent: usize) {
    // One column is kept for the comma.
    let room = WIDTH.saturating_sub(page.column() + 1);
    page.write(&value.text);
    let Shape::Group(bracket, entries) = &value.shape else { return };
    let (open, close) = bracket.pair();
    page.write(open);
    let fits = entries.is_empty() || room_after(value, room).is_some();
    if (fits && !page.has_comment_before(value.span.end)) || can_hug(page, value, entries) {
        for (index, each) in entries.iter().enumerate() {
            page.write(if index > 0 { ", " } else { "" });
            entry(page, each, indent);
        }
    } else {
        one_to_a_line(page, entries, value.span, indent);
    }
    page.write(close);
}

/// Whether all but the inside of a last list fits on the line: `State(name: "a", transitions: [`.
fn can_hug(page: &Page, value: &Value, entries: &[Entry]) -> bool {
    let Some((last, leading)) = entries.split_last() else { return false };
    let key_width = last.key.as_ref().map_or(0, |key| key.text.len() + 2);
    let room = WIDTH.saturating_sub(page.column() + key_width + ", [])".len());
    matches!(&last.value.shape, Shape::Group(Bracket::Square, inner) if !inner.is_empty())
        && room_after_entries(leading, room).is_some()
        && !page.has_comment_between(0, last.start())
        && !page.has_comment_between(last.value.span.end, value.span.end)
}

fn entry(page: &mut Page, entry: &Entry, indent: usize) {
    if let Some(key) = &entry.key {
        value(page, key, indent);
        page.write(": ");
    }
    value(page, &entry.value, indent);
}

fn one_to_a_line(page: &mut Page, entries: &[Entry], span: Span, indent: usize) {
    for (index, each) in entries.iter().enumerate() {
        let follows_something = index > 0 || page.has_comment_before(each.start());
        page.comments_before(each.start(), indent + INDENT, one_space);
        page.new_line(indent + INDENT, follows_something && page.breaks_before(each.start()) > 1);
        entry(page, each, indent + INDENT);
        page.write(",");
    }
    page.comments_before(span.end, indent + INDENT, one_space);
    page.new_line(indent, false);
}
