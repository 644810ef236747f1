//! Reads includes, expands macros and collects constants.
//!
//! Constants and `concat` are left in place: whether a symbol names a constant or is a word of the
//! language depends on where it stands, which only [`read`](super::read) knows.

mod include;

use std::cell::Cell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use gambol_syntax::form::{Form, Kind, Size};
use gambol_syntax::limits::{self, MAX_ATOMS, MAX_BRACKETS, MAX_FORMS, MAX_NESTING};
use indexmap::IndexMap;

use super::Signature;
use super::constants::Constants;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::source::{Loader, SourceMap, Span};

/// A graph's forms, with no include or macro left.
pub(super) struct Expanded {
    pub forms: Vec<Form>,
    pub constants: Constants,
    pub macros: IndexMap<Arc<str>, Rc<Macro>>,
    /// The `define-param`s of the graph that a script is for.
    pub lent_params: Vec<Form>,
    pub lost_forms: bool,
}

pub(super) struct Macro {
    name: Arc<str>,
    name_span: Span,
    /// Each parameter's index.
    parameters: IndexMap<Rc<str>, ()>,
    body: Vec<Form>,
    /// Whether its body is being expanded.
    in_use: Cell<bool>,
}

/// The use of a macro that is being expanded.
struct Use<'a> {
    of: &'a Macro,
    /// An argument that is itself a macro's use may be any number of forms.
    arguments: Vec<Vec<Form>>,
    expansion: u32,
    /// 1 for a use outside any macro.
    depth: usize,
}

/// A limit was passed, and that has been reported.
struct Refused;

pub(super) struct Expander<'a> {
    loader: &'a Loader<'a>,
    sources: &'a mut SourceMap,
    diagnostics: &'a mut Diagnostics,
    macros: IndexMap<Arc<str>, Rc<Macro>>,
    /// The macros of the graph that a script is for.
    lent_macros: IndexMap<Arc<str>, Rc<Macro>>,
    constants: Constants,
    /// The forms of each file that has been parsed; empty once they are spliced in.
    files: HashMap<PathBuf, Vec<Form>>,
    source_bytes: usize,
    /// The lists that macros' uses have made, and the forms that they have copied.
    work: Size,
    /// The size of the files' forms as parsed.
    parsed: Size,
    depth: usize,
    lost_forms: bool,
}

impl<'a> Expander<'a> {
    /// What `lender` defines can be used too, unless these files define the same name.
    pub fn run(
        root: &std::path::Path,
        lender: Option<Expanded>,
        loader: &'a Loader<'a>,
        sources: &'a mut SourceMap,
        diagnostics: &'a mut Diagnostics,
    ) -> Expanded {
        let (lent_macros, lent_constants, mut lent_params) =
            lender.map(|lent| (lent.macros, lent.constants, lent.forms)).unwrap_or_default();
        lent_params.retain(|form| form.head() == Some("define-param"));
        let mut expander = Expander {
            loader,
            sources,
            diagnostics,
            macros: IndexMap::new(),
            lent_macros,
            constants: Constants::default(),
            files: HashMap::new(),
            source_bytes: 0,
            work: Size::default(),
            parsed: Size::default(),
            depth: 0,
            lost_forms: false,
        };
        let mut forms = Vec::new();
        let refused = expander.splice_file(root, None, &mut forms).is_err();
        if refused {
            forms.clear();
        }
        let Expander { mut constants, macros: own, lent_macros: mut macros, lost_forms, .. } =
            expander;
        constants.borrow_from(lent_constants);
        macros.extend(own);
        Expanded { forms, constants, macros, lent_params, lost_forms: lost_forms || refused }
    }

    fn find_macro(&self, name: &str) -> Option<&Rc<Macro>> {
        self.macros.get(name).or_else(|| self.lent_macros.get(name))
    }

    fn refuse(&mut self, why: Diagnostic) -> Refused {
        self.diagnostics.push(why);
        Refused
    }

    /// Runs `work` one level deeper.
    fn nested(
        &mut self,
        span: Span,
        work: impl FnOnce(&mut Self) -> Result<(), Refused>,
    ) -> Result<(), Refused> {
        if self.depth > MAX_BRACKETS + 2 * MAX_NESTING {
            return Err(self.refuse(limits::too_deep(span)));
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    /// Appends what `form` becomes to `out`.
    fn expand(
        &mut self,
        form: &Form,
        within: Option<&Use>,
        out: &mut Vec<Form>,
    ) -> Result<(), Refused> {
        let span = within.map_or(form.span, |used| Span { expansion: used.expansion, ..form.span });
        if let Some(items) = form.items() {
            if within.is_none() && !self.needs_expansion(form) {
                out.push(form.clone());
                return Ok(());
            }
            return self.nested(span, |this| this.expand_list(items, span, within, out));
        }
        let before = out.len();
        match within.and_then(|used| used.argument(form)) {
            Some(argument) if argument.len() > MAX_FORMS as usize => {
                return Err(self.refuse(limits::too_large(self.sources.use_site(span))));
            }
            Some(argument) => out.extend_from_slice(argument),
            None => out.push(Form::new(form.kind.clone(), span)),
        }
        self.work.atoms += (out.len() - before).max(1) as u32;
        if self.work.atoms > 2 * MAX_ATOMS {
            Err(self.refuse(limits::too_large(self.sources.use_site(span))))
        } else {
            Ok(())
        }
    }

    /// Whether a form may hold anything to expand. It looks only a few levels down, to stay linear.
    fn needs_expansion(&self, form: &Form) -> bool {
        let special = |head| {
            matches!(head, "include" | "define" | "define-macro") || self.find_macro(head).is_some()
        };
        form.depth() > 6
            || form.head().is_some_and(special)
            || form.items().is_some_and(|items| items.iter().any(|item| self.needs_expansion(item)))
    }

    fn expand_list(
        &mut self,
        items: &[Form],
        span: Span,
        within: Option<&Use>,
        out: &mut Vec<Form>,
    ) -> Result<(), Refused> {
        self.work.lists += 1;
        if self.work.lists > 2 * MAX_FORMS {
            return Err(self.refuse(limits::too_large(self.sources.use_site(span))));
        }
        let mut done = Vec::with_capacity(items.len());
        if let Some(head) = items.first() {
            match within.filter(|used| used.means_the_builtin(items)) {
                Some(used) => done.push(Form::new(
                    head.kind.clone(),
                    Span { expansion: used.expansion, ..head.span },
                )),
                None => self.expand(head, within, &mut done)?,
            }
        }
        let rest = items.get(1..).unwrap_or_default();
        match done.first().and_then(Form::as_symbol) {
            Some("define-macro") => {
                let mistake = Diagnostic::error(
                    "E_MACRO",
                    "a macro can be defined only at the top level of a file",
                    span,
                );
                self.diagnostics.push(mistake);
                self.lost_forms = true;
                return Ok(());
            }
            Some(name) if done.len() == 1 => {
                if let Some(used) = self.macro_to_use(name) {
                    return self.use_macro(&used, rest, span, within, out);
                }
            }
            _ => {}
        }
        for item in rest {
            self.expand_item(item, within, &mut done)?;
        }
        let list = self.checked_list(done, span)?;
        match list.head() {
            Some("define") => self.define_constant(&list),
            Some("include") => self.include(&list, out)?,
            _ => out.push(list),
        }
        Ok(())
    }

    /// Expands an item of a list whose earlier items are `done`.
    fn expand_item(
        &mut self,
        item: &Form,
        within: Option<&Use>,
        done: &mut Vec<Form>,
    ) -> Result<(), Refused> {
        let Some(key) = done.last().and_then(Form::as_key) else {
            return self.expand(item, within, done);
        };
        let start = done.len();
        let span = within.map_or(item.span, |used| Span { expansion: used.expansion, ..item.span });
        // `:types (footstep sfx)` lists names, even if a macro is called `footstep`.
        if let (true, Some(names)) =
            (matches!(key, "enum" | "types" | "simultaneous"), item.items())
            && names.len() > 1
        {
            names.iter().try_for_each(|name| self.expand(name, within, done))?;
        } else {
            self.expand(item, within, done)?;
            // `:transitions (exits)` takes all that the macro gives, as a list.
            if done.len() == start + 1 || done[start..].iter().any(|form| form.as_key().is_some()) {
                return Ok(());
            }
        }
        let value = self.checked_list(done.split_off(start), span)?;
        done.push(value);
        Ok(())
    }

    fn checked_list(&mut self, items: Vec<Form>, span: Span) -> Result<Form, Refused> {
        let list = Form::list(items, span);
        if list.depth() > MAX_BRACKETS {
            Err(self.refuse(limits::too_deep(span)))
        } else if list.size().is_too_large() {
            Err(self.refuse(limits::too_large(self.sources.use_site(span))))
        } else {
            Ok(list)
        }
    }

    /// A macro hides a form of the same name, except within its own body.
    fn macro_to_use(&self, name: &str) -> Option<Rc<Macro>> {
        let found = self.find_macro(name)?;
        (!found.in_use.get() || Signature::find(name).is_none()).then(|| found.clone())
    }

    fn use_macro(
        &mut self,
        of: &Macro,
        written: &[Form],
        span: Span,
        within: Option<&Use>,
        out: &mut Vec<Form>,
    ) -> Result<(), Refused> {
        if of.in_use.get() {
            let mistake = Diagnostic::error(
                "E_RECURSION",
                format!("the macro `{}` uses itself", of.name),
                span,
            );
            return Err(self.refuse(mistake.with_help("macros are templates, and cannot repeat")));
        }
        let depth = within.map_or(1, |outer| outer.depth + 1);
        if depth > MAX_NESTING {
            return Err(self.refuse(limits::too_deep(span)));
        }
        let mut arguments = vec![Vec::new(); written.len()];
        for (argument, forms) in written.iter().zip(&mut arguments) {
            self.expand(argument, within, forms)?;
        }
        if arguments.len() != of.parameters.len() {
            arguments = arguments.into_iter().flatten().map(|form| vec![form]).collect();
        }
        if arguments.len() != of.parameters.len() {
            self.diagnostics.push(of.wrong_arity(arguments.len(), span));
            self.lost_forms = true;
            out.push(Form::error(span));
            return Ok(());
        }
        let used = Use {
            of,
            arguments,
            expansion: self.sources.add_expansion(of.name.clone(), span),
            depth,
        };
        of.in_use.set(true);
        let result = of.body.iter().try_for_each(|form| self.expand(form, Some(&used), out));
        of.in_use.set(false);
        result
    }

    fn define_constant(&mut self, form: &Form) {
        self.constants.define(form, self.diagnostics);
        if let Some([_, Form { kind: Kind::Symbol(name), span, .. }, ..]) = form.items() {
            self.sources.add_template(name, *span);
        }
    }

    fn define_macro(&mut self, form: &Form) {
        match Macro::read(form) {
            Ok(new) => match self.macros.get(&new.name) {
                None => {
                    self.sources.add_template(&new.name, new.name_span);
                    self.macros.insert(new.name.clone(), Rc::new(new));
                }
                Some(first) => self.diagnostics.push(
                    Diagnostic::error(
                        "E_DUPLICATE",
                        format!("the macro `{}` is defined twice", new.name),
                        new.name_span,
                    )
                    .with_label(first.name_span, "first defined here"),
                ),
            },
            Err(mistake) => {
                self.diagnostics.push(mistake);
                self.lost_forms = true;
            }
        }
    }
}

impl Macro {
    fn read(form: &Form) -> Result<Macro, Diagnostic> {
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

    fn wrong_arity(&self, given: usize, span: Span) -> Diagnostic {
        let wanted = self.parameters.len();
        let plural = if wanted == 1 { "" } else { "s" };
        let message =
            format!("the macro `{}` takes {wanted} argument{plural}, not {given}", self.name);
        Diagnostic::error("E_ARITY", message, span).with_label(self.name_span, "defined here")
    }
}

impl Use<'_> {
    fn argument(&self, form: &Form) -> Option<&[Form]> {
        Some(&self.arguments[self.of.parameters.get_index_of(form.as_symbol()?)?])
    }

    /// Whether a list's head is a form of the language although a parameter has its name, as in
    /// `(clip clip :rate 2)`, and not a value, as in the event `(at footstep)`.
    fn means_the_builtin(&self, items: &[Form]) -> bool {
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
