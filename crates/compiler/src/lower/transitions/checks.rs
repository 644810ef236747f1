//! Checks transitions against the trees of their states: windows must open, and a `stateExit` be
//! allowed.

use gambol_format::{self as format, Opening};

use super::openings;
use crate::ast::{self, Spanned};
use crate::diagnostic::{Diagnostic, Severity};
use crate::lower::states::Bodies;
use crate::resolve::Resolved;
use crate::resolve::model::{Model, StateId};
use crate::resolve::transitions::{FormId, Offer, Tier, Transitions};
use crate::shared::findings::Findings;
use crate::source::Span;

struct WindowChecker<'c> {
    model: &'c Model,
    transitions: &'c Transitions,
    bodies: &'c Bodies,
    findings: &'c mut Findings,
}

pub(super) fn check(
    Resolved { model, transitions, .. }: &Resolved<'_>,
    bodies: &Bodies,
    findings: &mut Findings,
) {
    for (state, body) in bodies.rows() {
        for exit in body.facts.exits.iter().filter(|exit| exit.value != state) {
            if let Some(error) = refusal(model, transitions, state, exit.value, exit.span) {
                findings.report_unknown(error);
            }
        }
    }
    let mut checker = WindowChecker { model, transitions, bodies, findings };
    for (state, offers) in transitions.offers.rows() {
        let leads_on =
            |offer: &&Offer| !offer.hidden && transitions.forms[offer.form].target.is_some();
        offers.iter().filter(leads_on).for_each(|offer| checker.check_windows(state, offer));
    }
    checker.check_rule_windows();
}

impl WindowChecker<'_> {
    /// A window that was written for this very state must open in it. One in a group had better.
    fn check_windows(&mut self, state: StateId, offer: &Offer) {
        let transitions = self.transitions;
        if let Some(window) = &transitions.forms[offer.form].options.window {
            match offer.tier {
                Tier::Own => self.check_window(state, window, Severity::Error),
                Tier::Group => self.check_window(state, window, Severity::Warning),
                Tier::Wildcard => {}
            }
        }
        for window in offer.group_windows.iter().map(|&at| &transitions.group_windows[at]) {
            let own = self.model.states[state].span.contains(window.span);
            self.check_window(state, window, if own { Severity::Error } else { Severity::Warning });
        }
    }

    /// Warns of each rule whose window none of its states has.
    fn check_rule_windows(&mut self) {
        let transitions = self.transitions;
        let by_clip = |form: FormId| {
            let window = transitions.forms[form].options.window.as_ref();
            window.filter(|window| !matches!(window.value, ast::Window::Range { .. }))
        };
        let mut witnesses: indexmap::IndexMap<FormId, Option<StateId>> = Default::default();
        for (state, offers) in transitions.offers.rows() {
            let given = offers.iter().filter(|offer| offer.tier == Tier::Wildcard);
            let rules = transitions.rules[self.model.layer_of(state)].special_forms(state);
            for form in given.map(|offer| offer.form).chain(rules) {
                let Some(window) = by_clip(form) else { continue };
                let witness = witnesses.entry(form).or_insert(Some(state));
                if witness.is_some()
                    && !openings(&self.bodies[state].facts, &window.value).is_empty()
                {
                    *witness = None;
                }
            }
        }
        for (form, witness) in witnesses {
            if let Some((state, window)) = witness.zip(by_clip(form)) {
                self.check_window(state, window, Severity::Warning);
            }
        }
    }

    fn check_window(&mut self, state: StateId, window: &Spanned<ast::Window>, severity: Severity) {
        let (facts, name) = (&self.bodies[state].facts, &self.model.states[state].name);
        let openings = openings(facts, &window.value);
        let code = if severity == Severity::Error { "E_WINDOW" } else { "W_WINDOW" };
        let finding = |message: String, span| Diagnostic::new(severity, code, message, span);
        let finding = match (&window.value, &openings[..]) {
            _ if facts.damaged => return,
            (_, &[Opening::Time { from, to: Some(to) }])
                if !facts.loops
                    && facts.length.is_some_and(|length| is_after(from, to, length)) =>
            {
                let message = format!("this window closes before it opens in \"{name}\"");
                finding(message, window.span)
                    .with_help("swap its ends: only in a looping state can it lie across the wrap")
            }
            (ast::Window::During(wanted), []) => {
                let message = format!("no clip of \"{name}\" has a window \"{}\"", wanted.value);
                let event = format!("((range 10% 50%) window \"{}\")", wanted.value);
                finding(message, wanted.span)
                    .with_help(format!("add an event such as `{event}` to its clip"))
                    .with_suggestion(&wanted.value, facts.window_names())
            }
            (ast::Window::Between(first, second), []) => {
                let known = facts.marker_names();
                let wanted = if known.contains(&first.value.as_str()) { second } else { first };
                let (first, second) = (&first.value, &second.value);
                let message = format!(
                    "no clip of \"{name}\" has a marker \"{first}\" with a \"{second}\" after it"
                );
                finding(message, wanted.span)
                    .with_help("add them to its clip's `:markers`")
                    .with_suggestion(&wanted.value, known.iter().filter(|&known| known != first))
            }
            _ => return,
        };
        self.findings.report_unknown(finding);
    }
}

/// Whether `a` comes after `b` in a state of some length.
fn is_after(a: format::Time, b: format::Time, length: format::Ticks) -> bool {
    let ticks = |time| match time {
        format::Time::Ticks(ticks) => ticks as f64,
        format::Time::Share(share) => share * length as f64,
        format::Time::Computed { .. } => 0.0,
    };
    ticks(a) > ticks(b) + 1.0
}

/// Why the rules would refuse the `goto` of a `stateExit`.
fn refusal(
    model: &Model,
    transitions: &Transitions,
    from: StateId,
    to: StateId,
    span: Span,
) -> Option<Diagnostic> {
    let (source, target) = (&model.states[from], &model.states[to]);
    let (from_name, to_name) = (&source.name, &target.name);
    let message = format!("no rule allows this `stateExit` from \"{from_name}\" to \"{to_name}\"");
    let error = Diagnostic::error("E_STATE_EXIT", message, span);
    let rule = format!("add a rule `(trans :from \"{from_name}\" :to \"{to_name}\")`");
    match transitions.ranking(model, from, to).order.first() {
        _ if target.transitional => Some(
            error
                .with_label(target.local_name.span, "marked `:transitional #t`")
                .with_help("exit to the state after it, by a rule with `:via`"),
        ),
        Some(winner) if winner.forbidden => Some(
            error.with_label(transitions.forms[winner.form].span, "forbidden here").with_help(rule),
        ),
        Some(_) => None,
        None => Some(error.with_help(rule)),
    }
}
