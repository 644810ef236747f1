//! The RON syntax.
//!
//! RON maps to forms without regard to context, so that a macro's body can hold anything:
//! `Name(a, b)` and `Name(field: a)` are forms, `[a, b]` and `(a, b)` are plain lists, and a map
//! inside a list is a run of options. A form's [`Signature`](crate::Signature) says which fields are
//! its arguments.

mod from_forms;
mod parse;
mod print;
mod recover;
mod to_forms;

use std::borrow::Cow;

pub(crate) use from_forms::{from_forms, identifier};
pub(crate) use parse::parse_values;
pub(crate) use print::print;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::form::{Document, Kind};
use crate::limits;
use crate::source::{FileId, Span};

/// A RON value as it is written.
pub(crate) struct Value<'a> {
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

pub(crate) fn parse(text: &str, file: FileId, diagnostics: &mut Diagnostics) -> Document {
    let mut forms = Vec::new();
    let mut mistakes = Vec::new();
    let parsed =
        parse_values(text, file, &mut |value| forms.push(to_forms::form(value, &mut mistakes)));
    let (comments, lost_forms) = match parsed {
        Ok(outline) => (outline.comments, false),
        Err(first) if first.code == "E_LIMIT" => return refused(first, diagnostics),
        Err(first) => {
            (forms, mistakes) = (Vec::new(), Vec::new());
            let take = &mut |value| forms.push(to_forms::form(value, &mut mistakes));
            let all = recover::recover(text, file, take);
            // A mistake outside every definition is known only to the first reading.
            let start = |mistake: &Diagnostic| mistake.span().map(|span| span.start);
            let is_outside = all.first().is_none_or(|found| start(&first) < start(found));
            let is_echo = first.code == "E_UNBALANCED" && !all.is_empty();
            mistakes.extend((is_outside && !is_echo).then_some(first).into_iter().chain(all));
            (Vec::new(), true)
        }
    };
    if let Some(form) = forms.iter().find(|form| form.depth() > limits::MAX_BRACKETS) {
        return refused(limits::too_deep(form.span), diagnostics);
    }
    mistakes.into_iter().for_each(|mistake| diagnostics.push(mistake));
    Document { forms, comments, lost_forms }
}

fn refused(why: Diagnostic, diagnostics: &mut Diagnostics) -> Document {
    diagnostics.push(why);
    Document { lost_forms: true, ..Document::default() }
}
