//! Takes options and ranges as the `ron` crate writes Rust's own `Option` and range types.

use super::{Bracket, Entry, Shape, Value};
use crate::spelling::{key_of, symbol_of};
use crate::{Signature, ValueKind};

/// Gives `(start: 1, end: 2)`, `RangeFrom(start: 1)` and their like the one shape `Range(1, 2)`.
pub(super) fn plain_range(value: Value<'_>) -> Value<'_> {
    let Value { text, shape: Shape::Group(Bracket::Round, mut entries), span } = value else {
        return value;
    };
    let has_fields =
        |names: &[&str]| entries.iter().map(name).eq(names.iter().map(|&it| Some(it.into())));
    let open = || Entry {
        key: None,
        value: Value { text: "Open".into(), shape: Shape::Identifier, span },
    };
    match &*text {
        "" | "RangeInclusive" if has_fields(&["start", "end"]) => {}
        "" | "RangeInclusive" if has_fields(&["end", "start"]) => entries.reverse(),
        "" | "RangeFrom" if has_fields(&["start"]) => entries.push(open()),
        "" | "RangeTo" | "RangeToInclusive" if has_fields(&["end"]) => entries.insert(0, open()),
        _ => return Value { text, shape: Shape::Group(Bracket::Round, entries), span },
    }
    entries.iter_mut().for_each(|entry| entry.key = None);
    Value { text: "Range".into(), shape: Shape::Group(Bracket::Round, entries), span }
}

/// Leaves out each `None` that stands for an option or an argument that the form can do without.
pub(super) fn drop_absent(signature: &Signature, entries: &mut Vec<Entry<'_>>) {
    if !entries
        .iter()
        .any(|it| is_none(&it.value) || matches!(it.value.shape, Shape::Group(Bracket::Curly, _)))
    {
        return;
    }
    let optional = signature.arguments.iter().skip(signature.required).chain(&signature.rest);
    let means_a_member = may_have_member_none(entries);
    let is_absent = |entry: &Entry<'_>| {
        let can_lack = |name: &str| match (signature.head, name) {
            ("define-param", "default") => !means_a_member,
            ("define-macro", "params") => true,
            _ => signature.option(name).is_some() || optional.clone().any(|slot| slot.name == name),
        };
        is_none(&entry.value) && name(entry).is_some_and(|name| can_lack(&name))
    };
    entries.retain(|entry| !is_absent(entry));
    for entry in entries.iter_mut().filter(|entry| entry.key.is_none()) {
        if let Shape::Group(Bracket::Curly, options) = &mut entry.value.shape {
            options.retain(|option| !is_absent(option));
        }
    }
    // An event's argument may well be the word `none`, and without a field's name it is taken so.
    let last = signature.arguments.len().saturating_sub(1);
    let is_optional = signature.rest.is_none()
        && signature.required <= last
        && signature.argument(last).is_some_and(|slot| slot.kind != ValueKind::Text);
    if is_optional && entries.get(last).is_some_and(|it| it.key.is_none() && is_none(&it.value)) {
        entries.remove(last);
    }
}

/// Whether these are the fields of an enum that has a member `None`, or whose members are not in sight.
fn may_have_member_none(entries: &[Entry<'_>]) -> bool {
    entries.iter().any(|entry| match (name(entry).as_deref(), &entry.value.shape) {
        (None, Shape::Group(Bracket::Curly, options)) => may_have_member_none(options),
        (Some("enum"), _) => !is_none(&entry.value) && may_hold_none(&entry.value),
        _ => false,
    })
}

fn may_hold_none(members: &Value<'_>) -> bool {
    let may_be_none = |member: &Value<'_>| match &member.shape {
        Shape::Group(..) => true,
        _ => symbol_of(&member.text) == "none" || member.text == "\"none\"",
    };
    match (&*members.text, &members.shape) {
        ("Some", Shape::Group(_, inner)) => inner.iter().any(|it| may_hold_none(&it.value)),
        ("", Shape::Group(_, list)) => list.iter().any(|it| may_be_none(&it.value)),
        _ => true,
    }
}

fn is_none(value: &Value<'_>) -> bool {
    value.text == "None"
}

fn name(entry: &Entry<'_>) -> Option<String> {
    entry.key.as_ref().map(|key| key_of(key.text.trim_matches('"')))
}
