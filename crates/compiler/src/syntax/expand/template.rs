//! A macro, and one use of it.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use gambol_syntax::Signature;
use gambol_syntax::form::{Form, Kind};
use indexmap::IndexMap;

use crate::diagnostic::Diagnostic;
use crate::source::Span;

pub(in crate::syntax) struct Macro {
    pub(super) name: Arc<str>,
    pub(super) name_span: Span,
    /// Each parameter's index.
    pub(super) parameters: IndexMap<Rc<str>, ()>,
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
                .with_help("write `(define-macro (name parameter ...) form ...)`")
        };
        let [_, signature, body @ ..] = form.items().unwrap_or_default() else {
            return Err(malformed(form.span));
        };
        let (Some(name), Some([head, written @ ..])) = (signature.head(), signature.items()) else {
            return Err(malformed(signature.span));
        };
        if name == "include"
            || name == "concat"
            || (name.starts_with("define") && Signature::find(name).is_some())
        {
            return Err(mistake(format!("a macro cannot be called `{name}`"), head.span));
        }
        let mut parameters = IndexMap::new();
        for parameter in written {
            let Kind::Symbol(name) = &parameter.kind else { return Err(malformed(parameter.span)) };
            if parameters.insert(name.clone(), ()).is_some() {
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

    pub(super) fn wrong_arity(&self, given: usize, span: Span) -> Diagnostic {
        let wanted = self.parameters.len();
        let plural = if wanted == 1 { "" } else { "s" };
        let message =
            format!("the macro `{}` takes {wanted} argument{plural}, not {given}", self.name);
        Diagnostic::error("E_ARITY", message, span).with_label(self.name_span, "defined here")
    }
}

impl Use<'_> {
    pub(super) fn argument(&self, form: &Form) -> Option<&[Form]> {
        Some(&self.arguments[self.of.parameters.get_index_of(form.as_symbol()?)?])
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
