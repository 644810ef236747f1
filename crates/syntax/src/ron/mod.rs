//! The RON syntax.
//!
//! RON maps to forms without regard to context, so that a macro's body can hold anything:
//! `Name(a, b)` and `Name(field: a)` are forms, `[a, b]` and `(a, b)` are plain lists, and a map
//! inside a list is a run of options. A form's [`Signature`](crate::Signature) says which fields are
//! its arguments.

mod check;
mod from_forms;
mod mistakes;
mod print;
mod rust;
mod to_forms;
mod value;

pub(crate) use check::check;
pub(crate) use from_forms::{from_form, from_forms, identifier};
pub(crate) use print::print;
pub(crate) use value::definitions;
use value::{Bracket, Entry, Shape, Value};

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::form::{Document, Form};
use crate::{Tree, limits};

pub(crate) fn read(tree: &Tree, diagnostics: &mut Diagnostics) -> Document {
    let (sound, slips) = match check(tree) {
        Ok(()) => (tree.definitions().collect(), Vec::new()),
        Err(first) if first.code == "E_LIMIT" => return refused(first, diagnostics),
        Err(first) => {
            let (sound, all) = check::recover(tree);
            // A mistake outside every definition is known only to the first reading.
            let start = |mistake: &Diagnostic| mistake.span().map(|span| span.start);
            let is_outside = all.first().is_none_or(|found| start(&first) < start(found));
            let is_echo = first.code == "E_UNBALANCED" && !all.is_empty();
            (sound, (is_outside && !is_echo).then_some(first).into_iter().chain(all).collect())
        }
    };
    let (lost_forms, mut mistakes) = (!slips.is_empty(), Vec::new());
    let forms: Vec<Form> =
        sound.into_iter().map(|node| to_forms::form(Value::of(node), &mut mistakes)).collect();
    if let Some(form) = forms.iter().find(|form| form.depth() > limits::MAX_BRACKETS) {
        return refused(limits::too_deep(form.span), diagnostics);
    }
    mistakes.into_iter().chain(slips).for_each(|mistake| diagnostics.push(mistake));
    Document { forms, lost_forms }
}

fn refused(why: Diagnostic, diagnostics: &mut Diagnostics) -> Document {
    diagnostics.push(why);
    Document { lost_forms: true, ..Document::default() }
}
