//! The values of `define` and `concat`, worked out where they are used.

use std::sync::Arc;

use gambol_syntax::form::{Form, Kind, Size};
use gambol_syntax::limits::{self, MAX_BRACKETS, MAX_NESTING};
use indexmap::IndexMap;

use super::uses::Uses;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::source::{MAX_SOURCE_BYTES, SourceMap, Span};

struct Constant {
    name_span: Span,
    value: Form,
    /// Its size with the constants in it replaced, once that is known.
    full_size: Option<Size>,
}

/// A graph's constants, and how much of the limits the graph has used.
#[derive(Default)]
pub(super) struct Constants {
    by_name: IndexMap<Arc<str>, Constant>,
    size: Size,
    text_bytes: usize,
    /// Whether a limit was passed. From then on every form reads as a reported mistake.
    refused: bool,
    pub uses: Uses,
}

impl Constants {
    /// Takes in `(define name value)`.
    pub fn define(&mut self, form: &Form, diagnostics: &mut Diagnostics) {
        let items = form.items().unwrap_or_default();
        let name = items.get(1).and_then(Form::as_symbol);
        let value = match (name, items) {
            (Some(_), [_, _, value]) if value.as_key().is_none() => value.clone(),
            _ => {
                let takes_parameters = items.get(1).is_some_and(|name| name.items().is_some());
                let help = if takes_parameters {
                    "only `define-macro` takes parameters"
                } else {
                    "write `(define name value)`"
                };
                diagnostics.push(
                    Diagnostic::error("E_ARITY", "a constant is a symbol and one value", form.span)
                        .with_help(help),
                );
                Form::error(form.span)
            }
        };
        let Some(name) = name else { return };
        let name_span = items[1].span;
        match self.by_name.get(name) {
            None => drop(
                self.by_name.insert(name.into(), Constant { name_span, value, full_size: None }),
            ),
            Some(first) => diagnostics.push(
                Diagnostic::error(
                    "E_DUPLICATE",
                    format!("the constant `{name}` is defined twice"),
                    name_span,
                )
                .with_label(first.name_span, "first defined here"),
            ),
        }
    }

    /// Adds those of `lender` whose names are free.
    pub fn borrow_from(&mut self, lender: Constants) {
        for (name, constant) in lender.by_name {
            self.by_name.entry(name).or_insert(Constant { full_size: None, ..constant });
        }
    }

    /// Where a constant is defined.
    pub fn span_of(&self, name: &str) -> Option<Span> {
        self.by_name.get(name).map(|constant| constant.name_span)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(|name| &**name)
    }

    pub fn refused(&self) -> bool {
        self.refused
    }

    /// Reports a passed limit, unless one already was.
    pub fn refuse(&mut self, why: Diagnostic, diagnostics: &mut Diagnostics) {
        if !std::mem::replace(&mut self.refused, true) {
            diagnostics.push(why);
        }
    }

    /// Counts forms against the limit.
    pub fn count(&mut self, size: Size, span: Span, diagnostics: &mut Diagnostics) {
        self.size = self.size + size;
        if self.size.is_too_large() {
            self.refuse(limits::too_large(span), diagnostics);
        }
    }

    /// What a form stands for: itself, unless it is a constant's name or a `concat`.
    pub fn resolve(
        &mut self,
        form: &Form,
        sources: &mut SourceMap,
        diagnostics: &mut Diagnostics,
    ) -> Form {
        let mut form = form.clone();
        while !self.refused {
            form = match &form.kind {
                Kind::Symbol(name) if self.by_name.contains_key(&**name) => {
                    self.value(name, form.span, sources, diagnostics)
                }
                Kind::List(_) if form.head() == Some("concat") => {
                    self.concat(&form, sources, diagnostics)
                }
                Kind::Symbol(text) | Kind::String(text) => {
                    self.uses.read(form.span);
                    self.text_bytes += text.len();
                    if self.text_bytes <= MAX_SOURCE_BYTES {
                        return form;
                    }
                    let message = "the graph's names together are longer than the limit of 64 MiB";
                    self.refuse(
                        Diagnostic::error("E_LIMIT", message, sources.use_site(form.span)),
                        diagnostics,
                    );
                    break;
                }
                _ => return form,
            };
        }
        Form::error(form.span)
    }

    fn value(
        &mut self,
        name: &str,
        site: Span,
        sources: &mut SourceMap,
        diagnostics: &mut Diagnostics,
    ) -> Form {
        let Some((index, name, constant)) = self.by_name.get_full(name) else {
            return Form::error(site);
        };
        let (name, value) = (name.clone(), constant.value.clone());
        if sources.expansions(site).any(|used| Arc::ptr_eq(&used.name, &name)) {
            diagnostics.push(Diagnostic::error(
                "E_RECURSION",
                format!("the constant `{name}` is defined by itself"),
                site,
            ));
            return Form::error(site);
        }
        if sources.expansions(site).count() >= 2 * MAX_NESTING {
            self.refuse(limits::too_deep(site), diagnostics);
        } else if self.full_size(index, 0).is_too_large() {
            self.refuse(limits::too_large(site), diagnostics);
        }
        self.count(value.size(), sources.use_site(site), diagnostics);
        if self.refused {
            Form::error(site)
        } else {
            marked(&value, sources.add_expansion(name, site))
        }
    }

    /// Measures before copying, so that constants that double each other cost nothing to refuse.
    fn full_size(&mut self, index: usize, depth: usize) -> Size {
        if let Some(known) = self.by_name[index].full_size {
            return known;
        }
        // A constant that mentions itself meets this, and is reported if the mention is a use.
        self.by_name[index].full_size = Some(Size::default());
        let size = self.measure(&self.by_name[index].value.clone(), depth + 1);
        self.by_name[index].full_size = Some(size);
        size
    }

    fn measure(&mut self, form: &Form, depth: usize) -> Size {
        if depth > MAX_BRACKETS {
            return form.size();
        }
        match (form.items(), form.as_symbol().and_then(|name| self.by_name.get_index_of(name))) {
            (Some(items), _) => items
                .iter()
                .fold(Size { lists: 1, atoms: 0 }, |sum, item| sum + self.measure(item, depth + 1)),
            (None, Some(index)) => self.full_size(index, depth),
            (None, None) => form.size(),
        }
    }

    fn concat(
        &mut self,
        form: &Form,
        sources: &mut SourceMap,
        diagnostics: &mut Diagnostics,
    ) -> Form {
        let mut text = String::new();
        // The parts still to add, last first. Nested uses are flattened here and not by recursion.
        let mut parts = vec![form.clone()];
        while let Some(part) = parts.pop() {
            if let (Some("concat"), Some([_, inner @ ..])) = (part.head(), part.items()) {
                if part.span != form.span {
                    self.uses.read(part.span);
                }
                parts.extend(inner.iter().rev().cloned());
                continue;
            }
            if let Some(name) = part.as_symbol().filter(|&name| self.by_name.contains_key(name)) {
                parts.push(self.value(name, part.span, sources, diagnostics));
                continue;
            }
            match self.resolve(&part, sources, diagnostics).kind {
                Kind::String(piece) | Kind::Symbol(piece) => text.push_str(&piece),
                Kind::Number(value) => text.push_str(&value.to_string()),
                Kind::Error => return Form::error(form.span),
                _ => {
                    diagnostics.push(Diagnostic::error(
                        "E_WRONG_TYPE",
                        "`concat` joins only strings, symbols and numbers",
                        part.span,
                    ));
                    return Form::error(form.span);
                }
            }
        }
        Form::new(Kind::String(text.into()), form.span)
    }
}

/// A copy of a form whose spans all remember one use.
fn marked(form: &Form, expansion: u32) -> Form {
    let span = Span { expansion, ..form.span };
    match form.items() {
        Some(items) => Form::list(items.iter().map(|item| marked(item, expansion)).collect(), span),
        None => Form::new(form.kind.clone(), span),
    }
}
