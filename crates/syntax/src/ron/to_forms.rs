//! Maps RON values to forms.

use super::{Bracket, Entry, Shape, Value, rust};
use crate::diagnostic::{Diagnostic, nearest};
use crate::form::{Form, Kind};
use crate::limits::MAX_MISTAKES;
use crate::source::Span;
use crate::spelling::{key_of, symbol_of};
use crate::{Signature, Slot};

type Mistakes = Vec<Diagnostic>;

/// A field of a struct, with `-` for each `_` of its name.
struct Field {
    name: String,
    name_span: Span,
    value: Form,
}

pub(super) fn form(value: Value, mistakes: &mut Mistakes) -> Form {
    let Value { text, shape, span } = rust::plain_range(value);
    let (bracket, mut entries) = match shape {
        Shape::Atom(kind) => return Form::new(kind, span),
        Shape::Identifier if text == "Open" => return Form::symbol("-", span),
        Shape::Identifier => return Form::symbol(&symbol_of(&text), span),
        Shape::Group(bracket, entries) => (bracket, entries),
    };
    if text.is_empty() {
        return Form::list(items(entries, mistakes), span);
    }
    if matches!(&*text, "Frames" | "Percent" | "Symbol" | "Key" | "Some") {
        return wrapped(&text, &items(entries, mistakes), span, mistakes);
    }
    let symbol = symbol_of(&text);
    // With nothing but a name, `Socket` refers to one.
    let own = Signature::find_ron(&text).filter(|_| text != "Socket" || entries.len() != 1);
    let signature = own.or_else(|| Signature::find(&symbol));
    let head = own.map_or(symbol.as_str(), |signature| signature.head);
    let mut list = vec![Form::symbol(
        head,
        Span { end: span.end.min(span.start + text.len() as u32), ..span },
    )];
    if let Some(signature) = signature {
        rust::drop_absent(signature, &mut entries);
    }
    match signature {
        Some(signature)
            if bracket == Bracket::Round
                && entries.first().is_some_and(|entry| entry.key.is_some()) =>
        {
            if head == "define-macro" {
                check_macro_name(&entries, mistakes);
            }
            let mut fields = fields(entries, mistakes);
            match head {
                "define-macro" => name_macro(&mut fields, span, mistakes),
                "define" => fields
                    .iter_mut()
                    .filter(|field| field.name == "name")
                    .for_each(|field| unquote(&mut field.value)),
                "define-state" => infer_kind(&mut fields, list[0].span),
                _ => {}
            }
            arrange(signature, fields, &mut list, mistakes);
        }
        _ => list.extend(items(entries, mistakes)),
    }
    Form::list(list, span)
}

fn report(mistakes: &mut Mistakes, mistake: Diagnostic) {
    if mistakes.len() < MAX_MISTAKES {
        mistakes.push(mistake);
    }
}

/// A group's items. Fields and the entries of maps become options.
fn items(entries: Vec<Entry>, mistakes: &mut Mistakes) -> Vec<Form> {
    let mut out = Vec::with_capacity(entries.len());
    for Entry { key, value } in entries {
        match (key, value) {
            (None, Value { shape: Shape::Group(Bracket::Curly, inner), .. }) => {
                out.extend(items(inner, mistakes))
            }
            (None, value) => out.push(form(value, mistakes)),
            (Some(key), value) => {
                if let Some(name) = key_name(&key, mistakes) {
                    out.extend([Form::key(&name, key.span), form(value, mistakes)]);
                }
            }
        }
    }
    out
}

fn key_name(key: &Value, mistakes: &mut Mistakes) -> Option<String> {
    match &key.shape {
        Shape::Atom(Kind::String(name)) => Some(name.to_string()),
        Shape::Identifier => Some(key_of(&key.text)),
        _ => {
            report(
                mistakes,
                Diagnostic::error("E_WRONG_TYPE", "a map's key is a name in quotes", key.span),
            );
            None
        }
    }
}

fn fields(entries: Vec<Entry>, mistakes: &mut Mistakes) -> Vec<Field> {
    let field = |Entry { key, value }| {
        let key = key?;
        Some(Field {
            name: key_name(&key, mistakes)?,
            name_span: key.span,
            value: form(value, mistakes),
        })
    };
    entries.into_iter().filter_map(field).collect()
}

/// `Frames(6)` and the like, which stand for one atom.
fn wrapped(name: &str, inside: &[Form], span: Span, mistakes: &mut Mistakes) -> Form {
    match (name, inside) {
        ("Some", [value]) => value.clone(),
        ("Frames", [Form { kind: Kind::Number(count), .. }]) => {
            Form::new(Kind::Frames(*count), span)
        }
        ("Percent", [Form { kind: Kind::Number(share), .. }]) => {
            Form::new(Kind::Percent(*share), span)
        }
        ("Symbol", [Form { kind: Kind::String(text), .. }]) => Form::symbol(text, span),
        ("Key", [Form { kind: Kind::String(text), .. }]) => Form::key(text, span),
        _ => {
            let what = match name {
                "Some" => "value",
                "Frames" | "Percent" => "plain number",
                _ => "string",
            };
            report(
                mistakes,
                Diagnostic::error("E_WRONG_TYPE", format!("`{name}` holds one {what}"), span),
            );
            Form::error(span)
        }
    }
}

fn unquote(form: &mut Form) {
    if let Kind::String(text) = &form.kind {
        *form = Form::symbol(text, form.span);
    }
}

/// `Group(..)` always means `transition-group`, so a macro of that name could never be used.
fn check_macro_name(entries: &[Entry], mistakes: &mut Mistakes) {
    let name =
        entries.iter().find(|entry| entry.key.as_ref().is_some_and(|key| key.text == "name"));
    let Some(Entry { value: name, .. }) = name else { return };
    if Signature::find_ron(&name.text)
        .is_some_and(|form| !form.gives_way() && form.head != symbol_of(&name.text))
    {
        let mistake = Diagnostic::error(
            "E_MACRO",
            format!("a macro cannot be called `{}`", name.text),
            name.span,
        );
        report(mistakes, mistake.with_help("that is a form of the language"));
    }
}

/// Joins a macro's `name` and `params` into the one list that Scheme has.
fn name_macro(fields: &mut Vec<Field>, span: Span, mistakes: &mut Mistakes) {
    let mut take = |name| Some(fields.remove(fields.iter().position(|field| field.name == name)?));
    let Some(name) = take("name") else { return };
    let params = take("params").map(|field| field.value);
    let mut signature = vec![name.value];
    signature.extend(
        params
            .iter()
            .flat_map(|params| params.items().unwrap_or(std::slice::from_ref(params)))
            .cloned(),
    );
    signature.iter_mut().take_while(|it| it.as_key().is_none()).for_each(unquote);
    let list_span = params.map_or(signature[0].span, |params| signature[0].span.to(params.span));
    fields.retain(|field| {
        if field.name != "body" {
            let mistake = Diagnostic::error(
                "E_UNKNOWN_OPTION",
                format!("`Macro` has no field `{}`", field.name),
                field.name_span,
            );
            report(mistakes, mistake.with_help("it takes `name`, `params` and `body`, once each"));
        }
        field.name == "body"
    });
    fields.push(Field {
        name: "signature".into(),
        name_span: span,
        value: Form::list(signature, list_span),
    });
}

/// A state with a tree is complex, and one with a clip simple.
fn infer_kind(fields: &mut Vec<Field>, span: Span) {
    let has = |name| fields.iter().any(|field| field.name == name);
    if !has("kind") && has("clip") != has("tree") {
        let kind = Form::symbol(if has("tree") { "complex" } else { "simple" }, span);
        fields.push(Field { name: "kind".into(), name_span: span, value: kind });
    }
}

/// Appends a struct's fields to `list`: the arguments in their order, then the rest as written.
fn arrange(
    signature: &Signature,
    fields: Vec<Field>,
    list: &mut Vec<Form>,
    mistakes: &mut Mistakes,
) {
    let slots: Vec<Slot> = signature.arguments.iter().copied().chain(signature.rest).collect();
    let mut given: Vec<Option<Span>> = vec![None; slots.len()];
    let mut arguments: Vec<Option<Form>> = vec![None; signature.arguments.len()];
    let mut others = Vec::new();
    for Field { name, name_span, value } in fields {
        let Some(index) = argument_index(signature, &slots, &name, name_span, mistakes) else {
            others.extend([Form::key(&name, name_span), value]);
            continue;
        };
        if let Some(first) = given[index].replace(name_span) {
            let mistake = Diagnostic::error(
                "E_REPEATED_OPTION",
                format!("`{}` is given twice", name.replace('-', "_")),
                name_span,
            );
            report(mistakes, mistake.with_label(first, "first given here"));
        } else if let Some(argument) = arguments.get_mut(index) {
            *argument = Some(value);
        } else {
            others.extend_from_slice(value.items().unwrap_or(std::slice::from_ref(&value)));
        }
    }
    // Arguments that are missing at the end are for the reader to miss: a macro may yet give them.
    let needed = given.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let head_span = list[0].span;
    for (slot, argument) in slots.iter().zip(arguments).take(needed) {
        list.push(argument.unwrap_or_else(|| {
            let message =
                format!("`{}` lacks its `{}`", signature.ron, slot.name.replace('-', "_"));
            report(mistakes, Diagnostic::error("E_ARITY", message, head_span));
            Form::error(head_span)
        }));
    }
    list.extend(others);
}

/// Which argument a field is, or was meant to be. `None` for an option, known or not.
fn argument_index(
    signature: &Signature,
    slots: &[Slot],
    name: &str,
    span: Span,
    mistakes: &mut Mistakes,
) -> Option<usize> {
    let index_of = |name| slots.iter().position(|slot| slot.name == name);
    if signature.option(name).is_some() {
        return None;
    }
    index_of(name).or_else(|| {
        let meant = nearest(
            name,
            slots.iter().copied().chain(signature.options().copied()).map(|slot| slot.name),
        )?;
        let index = index_of(meant)?;
        let message = format!("`{}` has no field `{}`", signature.ron, name.replace('-', "_"));
        let help = format!("did you mean `{}`?", meant.replace('-', "_"));
        report(mistakes, Diagnostic::error("E_UNKNOWN_OPTION", message, span).with_help(help));
        Some(index)
    })
}
