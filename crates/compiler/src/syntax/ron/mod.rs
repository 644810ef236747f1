//! The RON syntax.
//!
//! RON maps to forms without regard to context, so that a macro's body can hold anything:
//! `Name(a, b)` and `Name(field: a)` are forms, `[a, b]` and `(a, b)` are plain lists, and a map
//! inside a list is a run of options. A form's [`Signature`](super::Signature) says which fields are
//! its arguments.

mod from_forms;
mod parse;
mod print;
mod to_forms;

use std::borrow::Cow;

pub(super) use from_forms::from_forms;
pub(super) use parse::parse_values;
pub(super) use print::print;

use super::form::{Document, Kind};
use super::limits;
use crate::diagnostic::Diagnostics;
use crate::source::{FileId, Span};

/// A RON value as it is written.
pub(super) struct Value<'a> {
    /// An atom's or an identifier's text, or a group's name, which may be empty.
    text: Cow<'a, str>,
    shape: Shape<'a>,
    span: Span,
}

enum Shape<'a> {
    /// A string, a number or a boolean.
    Atom(Kind),
    Identifier,
    Group(Bracket, Vec<Entry<'a>>),
}

#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    Round,
    Square,
    Curly,
}

struct Entry<'a> {
    /// A field's name, or a map's key.
    key: Option<Box<Value<'a>>>,
    value: Value<'a>,
}

pub(super) fn parse(text: &str, file: FileId, diagnostics: &mut Diagnostics) -> Document {
    let mut forms = Vec::new();
    let mut mistakes = Vec::new();
    let parsed =
        parse_values(text, file, &mut |value| forms.push(to_forms::form(value, &mut mistakes)));
    let too_deep = forms.iter().find(|form| form.depth() > limits::MAX_BRACKETS);
    match too_deep.map_or(parsed, |form| Err(limits::too_deep(form.span))) {
        Ok(outline) => {
            mistakes.into_iter().for_each(|mistake| diagnostics.push(mistake));
            Document { forms, comments: outline.comments, lost_forms: false }
        }
        Err(mistake) => {
            diagnostics.push(mistake);
            Document { lost_forms: true, ..Document::default() }
        }
    }
}
