//! Reads includes, expands macros and collects constants.
//!
//! Constants and `concat` are left in place: whether a symbol names a constant or is a word of the
//! language depends on where it stands, which only [`read`](super::read) knows.

mod include;
mod template;

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use gambol_syntax::form::{Form, Kind, Size};
use gambol_syntax::limits::{self, MAX_ATOMS, MAX_BRACKETS, MAX_FORMS, MAX_NESTING};
use indexmap::IndexMap;

use self::template::{Macro, Use};
use super::Signature;
use super::constants::Constants;
use super::uses::Uses;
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
    /// Stands in for the root file, until that is parsed.
    root_text: Option<String>,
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
    pub fn new(
        loader: &'a Loader<'a>,
        sources: &'a mut SourceMap,
        diagnostics: &'a mut Diagnostics,
    ) -> Self {
        Expander {
            loader,
            sources,
            diagnostics,
            macros: IndexMap::new(),
            lent_macros: IndexMap::new(),
            constants: Constants::default(),
            root_text: None,
            files: HashMap::new(),
            source_bytes: 0,
            work: Size::default(),
            parsed: Size::default(),
            depth: 0,
            lost_forms: false,
        }
    }

    /// Takes `text` for the root file's, and has the uses of strings recorded, also while reading.
    pub fn tracing(mut self, text: &str, uses: &Uses) -> Self {
        (self.root_text, self.constants.uses) = (Some(text.to_owned()), uses.clone());
        self
    }

    /// What `lender` defines can be used too, unless these files define the same name.
    pub fn run(mut self, root: &std::path::Path, lender: Option<Expanded>) -> Expanded {
        let (lent_macros, lent_constants, mut lent_params) =
            lender.map(|lent| (lent.macros, lent.constants, lent.forms)).unwrap_or_default();
        lent_params.retain(|form| form.head() == Some("define-param"));
        self.lent_macros = lent_macros;
        let mut forms = Vec::new();
        let refused = self.splice_file(root, None, &mut forms).is_err();
        if refused {
            forms.clear();
        }
        let Expander { mut constants, macros: own, lent_macros: mut macros, lost_forms, .. } = self;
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
