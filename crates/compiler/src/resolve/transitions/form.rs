//! Resolves and checks one transition or rule.

use std::sync::Arc;

use gambol_format::Id;

use super::offers::Resolver;
use super::{Form, FormId, FormKind};
use crate::ast::{self, Name, Spanned, Time, TransitionOptions, TransitionType, Window};
use crate::diagnostic::Diagnostic;
use crate::glob;
use crate::resolve::expr::Checker;
use crate::resolve::model::{MachineId, StateId};
use crate::shared::index::SymbolKind;
use crate::source::Span;

impl Resolver<'_, '_> {
    pub(super) fn transition(&mut self, scope: MachineId, written: &ast::Transition) -> FormId {
        let kind = match &written.trigger {
            ast::Trigger::Named(name) => self.named(name),
            ast::Trigger::End => FormKind::End,
            ast::Trigger::Auto => FormKind::Auto,
        };
        let target = self.target(scope, &written.target);
        self.form(scope, kind, target, &written.options, written.span)
    }

    pub(super) fn rule(&mut self, scope: MachineId, rule: &ast::Rule) -> FormId {
        let kind = match (&rule.name, &rule.options.when) {
            (Some(name), _) => self.named(name),
            (None, Some(_)) => FormKind::Auto,
            (None, None) => FormKind::Goto,
        };
        self.exact_names(scope, &rule.from);
        let forbidden = rule.options.kind.filter(|kind| kind.value == TransitionType::Forbidden);
        let mut target = None;
        if kind == FormKind::Goto {
            self.exact_names(scope, &rule.to);
            if let Some(to_self) = rule.to_self {
                self.report_unused(to_self.span, "`:self` is for a rule with `:name` or `:when`");
            }
            if let Some(span) = forbidden.and(other_option(&rule.options)) {
                self.report_unused(span, "a forbidden transition is never taken");
            }
        } else if let Some(forbidden) = forbidden {
            let message = "a rule with `:name` or `:when` cannot be forbidden";
            let help = "forbid the pair in a rule of its own, with neither";
            self.findings
                .report(Diagnostic::error("E_RULE", message, forbidden.span).with_help(help));
        } else if let [to] = &rule.to[..]
            && glob::is_exact(&to.value)
        {
            target = self.target(scope, to);
        } else {
            let message = "a rule with `:name` or `:when` needs one exact `:to`";
            let span = rule.to.last().map_or(rule.span, |to| to.span);
            let help = "name the state that it leads to, or write a rule for each";
            self.findings.report(Diagnostic::error("E_RULE", message, span).with_help(help));
        }
        self.form(scope, kind, target, &rule.options, rule.span)
    }

    /// Records `patterns`, and reports those that have no `*` and name no state.
    pub(super) fn exact_names(&mut self, scope: MachineId, patterns: &[Name]) {
        for name in patterns {
            if !glob::is_exact(&name.value) {
                self.model.refer_by_pattern(self.findings, scope, name);
            } else if let Some(&state) = self.model.matching(scope, &name.value).first() {
                self.model.refer_to_state(self.findings, name.span, state);
            } else if self.model.find_state(scope, &name.value).is_some() {
                let message = format!("this machine has no state \"{}\"", name.value);
                let help = "write this in the outer machine, where these states are `outer/inner`";
                let error = Diagnostic::error("E_UNKNOWN_STATE", message, name.span);
                self.findings.report(error.with_help(help));
            } else {
                self.model.report_unknown_state(self.findings, scope, name);
            }
        }
    }

    fn named(&mut self, name: &Name) -> FormKind {
        let request = self.resolved.requests.entry(name.value.clone());
        let id = Id::new(request.index());
        let first = *request.or_insert(name.span);
        if first == name.span {
            self.findings.index.define(SymbolKind::Request, name);
        } else {
            self.findings.index.refer(name.span, SymbolKind::Request, &name.value, Some(first));
        }
        FormKind::Named(name.clone(), id)
    }

    fn target(&mut self, scope: MachineId, name: &Name) -> Option<StateId> {
        let target = self.model.resolve_state(self.findings, scope, name)?;
        let state = &self.model.states[target];
        if !state.transitional {
            return Some(target);
        }
        let message = format!("\"{}\" is transitional, so only `:via` enters it", name.value);
        let error = Diagnostic::error("E_TRANSITIONAL", message, name.span)
            .with_label(state.local_name.span, "marked `:transitional #t`")
            .with_help(format!("lead to the state after it, and add `:via \"{}\"`", name.value));
        self.findings.report(error);
        None
    }

    fn form(
        &mut self,
        scope: MachineId,
        kind: FormKind,
        target: Option<StateId>,
        options: &Arc<TransitionOptions>,
        span: Span,
    ) -> FormId {
        options.window.iter().for_each(|window| self.check_window(window));
        options.start.iter().for_each(|start| self.check_time(start));
        if options.kind.is_some_and(|kind| kind.value == TransitionType::Immediate) {
            for span in fade_options(options, kind == FormKind::Goto) {
                self.report_unused(span, "an `immediate` transition has no fade");
            }
        }
        if let Some(buffer) = options.buffer.filter(|_| kind == FormKind::Auto) {
            self.report_unused(buffer.span, "only a request waits, and this has no `:name`");
        }
        let group = self.open_group();
        let (model, findings) = (self.model, &mut *self.findings);
        let [duration_by, start_by] = [&options.duration_by, &options.start_by]
            .map(|by| Some(Checker::outside_states(model, scope, findings).number(by.as_ref()?)));
        self.resolved.forms.push(Form {
            duration_by,
            start_by,
            span,
            group,
            kind,
            target,
            via: options.via.as_ref().and_then(|name| model.resolve_state(findings, scope, name)),
            when: options.when.as_ref().map(|it| Checker::new(model, scope, findings).boolean(it)),
            guard: options
                .guard
                .as_ref()
                .map(|it| Checker::new(model, scope, findings).boolean(it)),
            options: options.clone(),
        })
    }

    pub(super) fn check_window(&mut self, window: &Spanned<Window>) {
        if let Window::Range { start, end } = &window.value {
            start.iter().chain(end).for_each(|time| self.check_time(time));
        }
    }

    fn check_time(&mut self, time: &Spanned<Time>) {
        if time.value.amount() < 0.0 {
            let error = Diagnostic::error("E_WINDOW", "a state has no time before 0", time.span);
            self.findings
                .report(error.with_help("count from the state's start, or use a share: `80%`"));
        }
    }

    fn report_unused(&mut self, span: Span, why: &str) {
        self.findings.report(unused_option(span, why));
    }
}

pub(crate) fn unused_option(span: Span, why: &str) -> Diagnostic {
    let warning = Diagnostic::warning("W_OPTION_UNUSED", "this option has no effect", span);
    warning.with_text(why).with_help("remove it")
}

/// The options that only matter to a fade. A rule that `lends` may give its curve to others.
fn fade_options(options: &TransitionOptions, lends: bool) -> impl Iterator<Item = Span> + use<> {
    let spans = [
        options.duration.filter(|it| it.value.amount() > 0.0).map(|it| it.span),
        options.curve.filter(|_| !lends).map(|it| it.span),
        options.profile.as_ref().map(|it| it.span),
        options.root_motion.map(|it| it.span),
        options.interruptible.map(|it| it.span),
        options.early.map(|it| it.span),
    ];
    spans.into_iter().flatten()
}

/// The first option other than `:type`.
fn other_option(options: &TransitionOptions) -> Option<Span> {
    let times = [options.duration, options.buffer, options.start].map(|time| Some(time?.span));
    let names = [&options.via, &options.profile].map(|name| Some(name.as_ref()?.span));
    let others = [
        options.curve.map(|curve| curve.span),
        options.window.as_ref().map(|window| window.span),
        options.guard.as_ref().map(|guard| guard.span),
        options.priority.map(|priority| priority.span),
        options.root_motion.map(|source| source.span),
        options.interruptible.map(|interruptible| interruptible.span),
    ];
    times.into_iter().chain(names).chain(others).flatten().min()
}
