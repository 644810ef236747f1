//! Splits a form into arguments and options, and checks them against its signature.

use gambol_syntax::capitalized;
use gambol_syntax::form::{Form, Kind};

use super::Reader;
use crate::diagnostic::{Allowance, Diagnostic, nearest};
use crate::source::Span;
use crate::syntax::{Place, Signature, Slot};

/// A form of the language, with every argument that it needs and only options that it takes.
pub(super) struct Call {
    pub signature: &'static Signature,
    pub span: Span,
    pub head_span: Span,
    arguments: Vec<Form>,
    options: Vec<GivenOption>,
}

struct GivenOption {
    key: &'static str,
    key_span: Span,
    value: Form,
}

impl Call {
    pub fn head(&self) -> &'static str {
        self.signature.head
    }

    /// An argument that the form needs. If it is missing, that has been reported.
    pub fn argument(&self, index: usize) -> &Form {
        &self.arguments[index]
    }

    pub fn arguments(&self) -> &[Form] {
        &self.arguments
    }

    /// The arguments after the named ones.
    pub fn rest(&self) -> &[Form] {
        self.arguments.get(self.signature.arguments.len()..).unwrap_or_default()
    }

    pub fn value(&self, key: &str) -> Option<&Form> {
        self.find(key).map(|option| &option.value)
    }

    pub fn key_span(&self, key: &str) -> Option<Span> {
        self.find(key).map(|option| option.key_span)
    }

    /// Replaces each argument and each option's value.
    pub fn change_values(&mut self, mut change: impl FnMut(Slot, &Form) -> Form) {
        let signature = self.signature;
        let arguments = (0..).map(|index| signature.argument(index)).zip(&mut self.arguments);
        let options = self.options.iter_mut();
        let options = options.map(|it| (signature.option(it.key).copied(), &mut it.value));
        for (slot, value) in arguments.chain(options) {
            if let Some(slot) = slot {
                *value = change(slot, value);
            }
        }
    }

    fn find(&self, key: &str) -> Option<&GivenOption> {
        self.options.iter().find(|option| option.key == key)
    }
}

impl Reader<'_> {
    /// Reads a form that may stand in one of `places`. `what` says what they hold, for a message.
    pub(super) fn call(&mut self, form: &Form, places: &[Place], what: &str) -> Option<Call> {
        let form = self.resolve(form);
        // RON's habit is `Empty` for `Empty()`.
        let bare = form.as_symbol().and_then(Signature::find);
        if let Some(signature) =
            bare.filter(|bare| bare.required == 0 && places.contains(&bare.place))
        {
            return Some(self.split(signature, &[], form.span, form.span));
        }
        let (Some(head), Some([first, rest @ ..])) = (form.head(), form.items()) else {
            let spoiled = form.items().and_then(<[Form]>::first).is_some_and(Form::is_error);
            return if spoiled { None } else { self.expected(what, &form) };
        };
        // Two forms that share a name in RON are told apart by where they stand.
        let twin = |own: &'static Signature| match Signature::find_ron(own.ron) {
            Some(twin) if places.contains(&twin.place) && self.is_ron(first.span) => twin,
            _ => own,
        };
        match Signature::find(head).map(twin) {
            Some(signature) if places.contains(&signature.place) => {
                return Some(self.split(signature, rest, form.span, first.span));
            }
            Some(signature) => self.misplaced(signature, places, what, first.span),
            None => self.unknown_form(head, places, what, first.span),
        }
        None
    }

    /// Reads a resolved form if it has the given head.
    pub(super) fn call_of(&mut self, form: &Form, head: &str) -> Option<Call> {
        let signature = Signature::find(form.head()?).filter(|signature| signature.head == head)?;
        let (first, rest) = form.items()?.split_first()?;
        Some(self.split(signature, rest, form.span, first.span))
    }

    fn misplaced(&mut self, signature: &Signature, places: &[Place], what: &str, span: Span) {
        let ron = self.is_ron(span);
        let spell = |form: &Signature| if ron { form.ron } else { form.head };
        let message = format!("expected {what}, found `{}`", spell(signature));
        let twin = match signature.head.strip_prefix("define-") {
            Some(short) => Signature::find(short),
            None => Signature::find(&format!("define-{}", signature.head)),
        };
        let home = match signature.place {
            Place::Definition => "at the top level of a file".into(),
            Place::MachineDefinition => "at the top level, in a layer or in a machine".into(),
            Place::Node => "in a state's tree".into(),
            Place::Transition => "among a state's transitions, or in a group".into(),
            Place::Expression => "in a weight or a condition".into(),
            Place::PostStep => format!("in `{}`", if ron { "Post" } else { "define-post" }),
            Place::ScenarioStep => "in a scenario".into(),
            Place::Inside(heads) => {
                format!("directly in `{}`", Signature::find(heads[0]).map_or("", spell))
            }
            Place::Value if matches!(signature.head, "joint" | "socket") => {
                "only as the whole `:target` of a step after blending".into()
            }
            Place::Value => "where a value does".into(),
        };
        let help = match twin
            .filter(|twin| places.contains(&twin.place) && spell(twin) != spell(signature))
        {
            Some(twin) => format!("did you mean `{}`?", spell(twin)),
            None => format!("`{}` stands {home}", spell(signature)),
        };
        self.report(Diagnostic::error("E_MISPLACED", message, span).with_help(help));
    }

    fn unknown_form(&mut self, head: &str, places: &[Place], what: &str, span: Span) {
        let ron = self.is_ron(span);
        let spell =
            |symbol: &str| capitalized(symbol).filter(|_| ron).unwrap_or_else(|| symbol.to_owned());
        let here = Signature::all()
            .iter()
            .filter(|form| places.contains(&form.place) || form.head == "concat");
        let prefix = if head.starts_with("anim-node") && !ron { "anim-node-" } else { "" };
        let known = here
            .map(|form| if ron { form.ron.to_owned() } else { format!("{prefix}{}", form.head) });
        let written = spell(head);
        let meant =
            nearest(&written, known.chain(self.macros.names(span, self.sources).map(spell)));
        if meant.is_none() && self.lost_forms {
            return;
        }
        let mistake = Diagnostic::error(
            "E_UNKNOWN_FORM",
            format!("there is no form or macro `{written}`"),
            span,
        );
        self.report(mistake.with_help(match meant {
            Some(meant) => format!("did you mean `{meant}`?"),
            None if self.constants.span_of(head, span, self.sources).is_some() => {
                "a constant is used without brackets".into()
            }
            None => format!("expected {what}"),
        }));
    }

    fn split(
        &mut self,
        signature: &'static Signature,
        items: &[Form],
        span: Span,
        head_span: Span,
    ) -> Call {
        let mut call =
            Call { signature, span, head_span, arguments: Vec::new(), options: Vec::new() };
        let mut guesses = Vec::new();
        let mut items = items.iter().peekable();
        while let Some(item) = items.next() {
            let Some(key) = item.as_key() else {
                call.arguments.push(item.clone());
                continue;
            };
            let value = items.next_if(|next| next.as_key().is_none()).cloned();
            let Some(slot) = signature.option(key) else {
                let meant = self.unknown_option(&call, key, item.span);
                guesses.extend(meant.map(|key| GivenOption {
                    key,
                    key_span: item.span,
                    value: Form::error(item.span),
                }));
                continue;
            };
            if let Some(first) = call.key_span(slot.name) {
                self.repeated_option(key, item.span, first);
                continue;
            }
            if value.is_none() {
                self.fail::<()>(
                    "E_ARITY",
                    format!("{} has no value", self.key_at(key, item.span)),
                    item.span,
                );
            }
            let value = value.unwrap_or(Form::error(item.span));
            call.options.push(GivenOption { key: slot.name, key_span: item.span, value });
        }
        // A misspelled option is not also reported as missing.
        call.options.extend(guesses);
        self.check_arity(&mut call);
        self.add_prefixes(&mut call);
        if let Some(codes) = call.value("allow").and_then(|codes| self.one_or_many(codes)) {
            self.allow(&codes, span);
        }
        call
    }

    pub(super) fn repeated_option(&mut self, key: &str, span: Span, first: Span) {
        let message = format!("{} is given twice", self.key_at(key, span));
        self.report(
            Diagnostic::error("E_REPEATED_OPTION", message, span)
                .with_label(first, "first given here"),
        );
    }

    /// Reports an option that a form does not take, and gives the one that was probably meant.
    fn unknown_option(&mut self, call: &Call, key: &str, span: Span) -> Option<&'static str> {
        let signature = call.signature;
        let fields =
            signature.arguments.iter().chain(&signature.rest).filter(|_| self.is_ron(span));
        let known: Vec<&'static str> =
            fields.map(|slot| slot.name).chain(signature.options().map(|slot| slot.name)).collect();
        let meant = nearest(key, known.iter().copied());
        let help = match meant {
            Some(meant) => format!("did you mean {}?", self.key_at(meant, span)),
            None if known.is_empty() => "it takes no options".into(),
            None => format!(
                "it takes {}",
                known.iter().map(|key| self.key_at(key, span)).collect::<Vec<_>>().join(", ")
            ),
        };
        let message = format!("{} has no option {}", self.name_of(call), self.key_at(key, span));
        self.report(Diagnostic::error("E_UNKNOWN_OPTION", message, span).with_help(help));
        meant
    }

    fn check_arity(&mut self, call: &mut Call) {
        let signature = call.signature;
        let given = call.arguments.len();
        let extra =
            call.arguments.get(signature.arguments.len()).filter(|_| signature.rest.is_none());
        let missing = signature.argument(given).filter(|_| given < signature.required);
        let explained = call.arguments.iter().any(Form::is_error)
            || missing.is_some_and(|slot| call.find(slot.name).is_some());
        let mistake = match (missing, extra) {
            _ if explained => None,
            (Some(slot), _) if given >= signature.arguments.len() => {
                let least = signature.required - signature.arguments.len();
                let what = if slot.name == "of" { "operands" } else { slot.name };
                Some((format!("{} needs {least} or more {what}", self.name_of(call)), call.span))
            }
            (Some(slot), _) => {
                Some((format!("{} lacks its `{}`", self.name_of(call), slot.name), call.span))
            }
            (None, Some(extra)) => {
                Some((format!("{} has no place for this", self.name_of(call)), extra.span))
            }
            (None, None) => None,
        };
        if let Some((message, span)) = mistake {
            let forgot_colon =
                extra.and_then(Form::as_symbol).and_then(|key| signature.option(key));
            let help = match forgot_colon {
                Some(option) => format!("did you mean {}?", self.key_at(option.name, span)),
                None => format!("write `{}`", usage(signature, self.is_ron(call.span))),
            };
            self.report(Diagnostic::error("E_ARITY", message, span).with_help(help));
        }
        if signature.rest.is_none() {
            call.arguments.truncate(signature.arguments.len());
        }
        call.arguments.resize(call.arguments.len().max(signature.required), Form::error(call.span));
    }

    /// Reads an option's value, if it is given.
    pub(super) fn option<T>(
        &mut self,
        call: &Call,
        key: &str,
        read: impl FnOnce(&mut Self, &Form) -> Option<T>,
    ) -> Option<T> {
        read(self, call.value(key)?)
    }

    /// Reads the value of an option that the form needs.
    pub(super) fn required<T>(
        &mut self,
        call: &Call,
        key: &str,
        read: impl FnOnce(&mut Self, &Form) -> Option<T>,
    ) -> Option<T> {
        match call.value(key) {
            Some(value) => read(self, value),
            None => self.fail(
                "E_MISSING_OPTION",
                format!("{} needs {}", self.name_of(call), self.key_at(key, call.span)),
                call.span,
            ),
        }
    }

    /// Whether a boolean option is given as true.
    pub(super) fn flag(&mut self, call: &Call, key: &str) -> bool {
        self.option(call, key, Self::boolean).is_some_and(|given| given.value)
    }

    /// The one of `keys` that is given. More than one is a mistake.
    pub(super) fn one_of(&mut self, call: &Call, keys: &[&str]) -> Option<&'static str> {
        let mut given = call.options.iter().filter(|option| keys.contains(&option.key));
        let first = given.next()?;
        if let Some(second) =
            given.next().filter(|second| !matches!(second.value.kind, Kind::Error))
        {
            let (a, b) =
                (self.key_at(first.key, first.key_span), self.key_at(second.key, second.key_span));
            let mistake = Diagnostic::error(
                "E_REPEATED_OPTION",
                format!("{b} cannot be given beside {a}"),
                second.key_span,
            );
            self.report(mistake.with_label(first.key_span, "").with_help("keep one of them"));
        }
        Some(first.key)
    }

    /// Allows the warnings that `codes` name within `span`.
    pub(super) fn allow(&mut self, codes: &[Form], span: Span) {
        for code in self.each(codes, Self::tag) {
            if code.value.starts_with("E_") {
                self.fail::<()>(
                    "E_VALUE",
                    format!("{} is an error, and only warnings can be allowed", code.value),
                    code.span,
                );
            } else {
                self.diagnostics.allow(Allowance { span, code });
            }
        }
    }
}

/// `(lerp a b :option value ...)`
fn usage(signature: &Signature, ron: bool) -> String {
    let named = signature.arguments.iter().map(|slot| (slot.name, false));
    let slots = named.chain(signature.rest.map(|slot| (slot.name, true)));
    let has_options = signature.options().next().is_some();
    if ron {
        let fields = slots.map(|(name, many)| {
            format!("{}: {}", name.replace('-', "_"), if many { "[..]" } else { ".." })
        });
        let fields: Vec<String> = fields.chain(has_options.then(|| "..".into())).collect();
        return format!("{}({})", signature.ron, fields.join(", "));
    }
    let arguments: String =
        slots.map(|(name, many)| format!(" {name}{}", if many { " ..." } else { "" })).collect();
    format!(
        "({}{arguments}{})",
        signature.head,
        if has_options { " :option value ..." } else { "" }
    )
}
