//! A macro, and one use of it.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use gambol_syntax::Signature;
use gambol_syntax::form::{Form, Kind};
use indexmap::IndexMap;

use crate::diagnostic::{Diagnostic, nearest};
use crate::source::Span;

pub(in crate::syntax) struct Macro {
    pub(super) name: Arc<str>,
    pub(super) name_span: Span,
    /// Its parameters, and then its options with their defaults.
    pub(super) parameters: IndexMap<Rc<str>, Option<Form>>,
    pub(super) body: Vec<Form>,
    /// Whether its body is being expanded.
    pub(super) in_use: Cell<bool>,
}

/// The use of a macro that is being expanded.
pub(super) struct Use<'a> {
    pub(super) of: &'a Macro,
    /// An argument that is itself a macro's use may be any number of forms.
    pub(super) arguments: Vec<Vec<Form>>,
    pub(super) expansion: u32,
    /// 1 for a use outside any macro.
    pub(super) depth: usize,
}

impl Macro {
    pub(super) fn read(form: &Form) -> Result<Macro, Diagnostic> {
        let mistake = |message: String, span| Diagnostic::error("E_MACRO", message, span);
        let malformed = |span| {
            mistake("a macro starts with its name and parameters, all symbols".into(), span)
                .with_help(
                    "write `(define-macro (name parameter ... :option default ...) form ...)`",
                )
        };
        let [_, signature, body @ ..] = form.items().unwrap_or_default() else {
            return Err(malformed(form.span));
        };
        let (Some(name), Some([head, written @ ..])) = (signature.head(), signature.items()) else {
            return Err(malformed(signature.span));
        };
        if name == "include"
            || name == "concat"
            || (name.starts_with("define")
                && Signature::find(name).is_some_and(|it| !it.gives_way()))
        {
            return Err(mistake(format!("a macro cannot be called `{name}`"), head.span));
        }
        let mut parameters = IndexMap::new();
        let mut written = written.iter().peekable();
        while let Some(parameter) = written.next() {
            let has_options = matches!(parameters.last(), Some((_, Some(_))));
            let (name, default) = match &parameter.kind {
                Kind::Symbol(name) if !has_options => (name, None),
                Kind::Symbol(_) => {
                    let message = "a macro's parameters come before its options";
                    return Err(mistake(message.into(), parameter.span));
                }
                Kind::Key(name) => match written.next_if(|next| next.as_key().is_none()) {
                    Some(default) => (name, Some(default.clone())),
                    None => {
                        let message = format!("the option `{name}` has no default");
                        return Err(mistake(message, parameter.span));
                    }
                },
                _ => return Err(malformed(parameter.span)),
            };
            if parameters.insert(name.clone(), default).is_some() {
                return Err(mistake(
                    format!("the macro has two parameters called `{name}`"),
                    parameter.span,
                ));
            }
        }
        Ok(Macro {
            name: name.into(),
            name_span: head.span,
            parameters,
            body: body.to_vec(),
            in_use: Cell::new(false),
        })
    }

    /// What a use gives each parameter and option. Each of `written` is what one item expanded to.
    pub(super) fn bind(
        &self,
        mut written: Vec<Vec<Form>>,
        span: Span,
    ) -> Result<Vec<Option<Vec<Form>>>, Diagnostic> {
        let one_by_one = |forms: Vec<Form>| forms.into_iter().map(|form| vec![form]);
        let wanted = self.parameters.values().filter(|default| default.is_none()).count();
        // To a macro without options, a key is an argument like any other.
        if wanted == self.parameters.len() {
            if written.len() != wanted {
                written = written.into_iter().flat_map(one_by_one).collect();
            }
            let is_named =
                written.iter().flatten().filter_map(Form::as_key).any(|it| self.find(it).is_some());
            if written.len() == wanted {
                return Ok(written.into_iter().map(Some).collect());
            } else if !is_named {
                return Err(self.wrong_arity(wanted, written.len(), span));
            }
        }
        let has_key = |forms: &Vec<Form>| forms.iter().any(|form| form.as_key().is_some());
        let items = written.into_iter().flat_map(|forms| match has_key(&forms) {
            true => one_by_one(forms).collect(),
            false => vec![forms],
        });
        let (mut items, mut unnamed) = (items.peekable(), Vec::new());
        let mut given = vec![None; self.parameters.len()];
        while let Some(item) = items.next() {
            let Some((key, at)) = item.first().and_then(|it| Some((it.as_key()?, it.span))) else {
                unnamed.push(item);
                continue;
            };
            let mistake = |code, what| Diagnostic::error(code, format!("`{key}` {what}"), at);
            let index = self.find(key).ok_or_else(|| self.unknown_option(key, at))?;
            let value = items.next_if(|next| !has_key(next));
            if given[index]
                .replace(value.ok_or_else(|| mistake("E_ARITY", "has no value"))?)
                .is_some()
            {
                return Err(mistake("E_REPEATED_OPTION", "is given twice"));
            }
        }
        let named = given[..wanted].iter().flatten().count();
        if named + unnamed.len() != wanted {
            unnamed = unnamed.into_iter().flat_map(one_by_one).collect();
        }
        if named + unnamed.len() != wanted {
            return Err(self.wrong_arity(wanted, named + unnamed.len(), span));
        }
        let open = given.iter_mut().filter(|it| it.is_none());
        open.zip(unnamed).for_each(|(slot, forms)| *slot = Some(forms));
        Ok(given)
    }

    /// RON has `_` for the `-` in the name of a field, so a key matches either.
    fn find(&self, key: &str) -> Option<usize> {
        let alike = || self.parameters.keys().position(|name| name.replace('_', "-") == key);
        self.parameters.get_index_of(key).or_else(alike)
    }

    fn unknown_option(&self, key: &str, span: Span) -> Diagnostic {
        let known = || self.parameters.keys().map(|name| &**name);
        let help = match nearest(key, known()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("it takes `{}`", known().collect::<Vec<_>>().join("`, `")),
        };
        let message = format!("the macro `{}` has no option `{key}`", self.name);
        Diagnostic::error("E_UNKNOWN_OPTION", message, span)
            .with_label(self.name_span, "defined here")
            .with_help(help)
    }

    fn wrong_arity(&self, wanted: usize, given: usize, span: Span) -> Diagnostic {
        let plural = if wanted == 1 { "" } else { "s" };
        let message =
            format!("the macro `{}` takes {wanted} argument{plural}, not {given}", self.name);
        Diagnostic::error("E_ARITY", message, span).with_label(self.name_span, "defined here")
    }
}

impl Use<'_> {
    pub(super) fn argument(&self, form: &Form) -> Option<&[Form]> {
        Some(self.arguments.get(self.of.parameters.get_index_of(form.as_symbol()?)?)?)
    }

    /// Whether a list's head is a form of the language although a parameter has its name, as in
    /// `(clip clip :rate 2)`, and not a value, as in the event `(at footstep)`.
    pub(super) fn means_the_builtin(&self, items: &[Form]) -> bool {
        let (Some(name), Some(argument)) = (items[0].as_symbol(), self.argument(&items[0])) else {
            return false;
        };
        let could_lead_a_list = argument.first().is_some_and(|first| {
            first.is_numeric() || first.as_symbol().is_some() || first.head() == Some("range")
        });
        let named_again = items[1..].iter().any(|item| item.as_symbol() == Some(name));
        Signature::find(name).is_some_and(|form| !form.gives_way())
            && (named_again || !(could_lead_a_list || items.get(1).is_some_and(Form::is_numeric)))
    }
}
