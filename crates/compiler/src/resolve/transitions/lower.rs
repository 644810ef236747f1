//! Turns resolved transitions into the pack's rows.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use gambol_format::limits::MAX_SHARE;
use gambol_format::{self as format, FadeKind, Id, Opening, Run, Trigger, Value, to_ticks};

use super::form::unused_option;
use super::{Form, FormId, FormKind, Offer, Resolved, Settings, Tier};
use crate::ast::{self, Spanned, TransitionType};
use crate::diagnostic::{Diagnostic, Severity};
use crate::lower::states::Body;
use crate::resolve::expr::Term;
use crate::resolve::model::{Beside, StateId};
use crate::resolve::rules::Ranking;
use crate::shared::context::Context;
use crate::source::Span;

type TransitionId = Id<format::Transition>;

/// Lowers the transitions of states whose trees have been lowered.
pub(crate) struct Lowerer<'c, 'a> {
    pub cx: &'c mut Context<'a>,
    pub resolved: &'c Resolved,
    pub bodies: &'c mut Beside<format::State, Body>,
    /// Where each transition of the pack is written.
    pub spans: Beside<format::Transition, Span>,
    /// For each layer, whether it has an inertial fade.
    pub inertial: Vec<bool>,
    /// For each layer, the requests that it offers.
    pub requests: Vec<BTreeSet<Id<format::Request>>>,
    /// What each form has become, for states to share. Two forms never share a row, so that a tool
    /// can tell which was taken.
    rows: HashMap<Vec<u8>, TransitionId>,
    /// The code of the conditions that are the same in every state, by their addresses.
    conditions: HashMap<*const Term, format::Expr>,
}

/// A time as the pack holds it. Frames are counted at `fps`.
pub(crate) fn lower_time(time: ast::Time, fps: f64) -> format::Time {
    match time {
        ast::Time::Seconds(seconds) => format::Time::Ticks(to_ticks(seconds).max(0)),
        ast::Time::Frames(frames) => format::Time::Ticks(to_ticks(frames / fps).max(0)),
        ast::Time::Share(share) if share <= 0.0 => format::Time::Ticks(0),
        ast::Time::Share(share) => format::Time::Share(share.min(MAX_SHARE)),
    }
}

impl<'c, 'a> Lowerer<'c, 'a> {
    pub fn new(
        cx: &'c mut Context<'a>,
        resolved: &'c Resolved,
        bodies: &'c mut Beside<format::State, Body>,
    ) -> Self {
        let layers = cx.model.layers.len();
        Self {
            cx,
            resolved,
            bodies,
            spans: Beside::default(),
            inertial: vec![false; layers],
            requests: vec![BTreeSet::new(); layers],
            rows: HashMap::new(),
            conditions: HashMap::new(),
        }
    }

    /// Fills in a state's `named` and `automatic`.
    pub fn offers(&mut self, state: StateId) {
        let resolved = self.resolved;
        let (mut named, mut automatic) = (Vec::new(), Vec::new());
        for offer in resolved.offers[state].iter().filter(|offer| !offer.hidden) {
            let form = &resolved.forms[offer.form];
            let Some(target) = form.target else { continue };
            self.check_windows(state, offer);
            let ranking = resolved.ranking(&self.cx.model, state, target);
            let settings = resolved.offer_settings(offer, &ranking);
            if offer.tier == Tier::Own {
                self.check_own_options(form, &settings);
            }
            let id = self.transition(offer.form, &settings, state, target);
            if let FormKind::Named(_, request) = form.kind {
                self.requests[self.cx.model.layer_of(state).index()].insert(request);
                named.push(id);
            }
            if self.cx.graph.transitions[id].trigger != Trigger::Asked {
                automatic.push((Reverse(form.priority()), offer.tier, id));
            }
        }
        automatic.sort_by_key(|&(priority, tier, _)| (priority, tier));
        let automatic: Vec<_> = automatic.into_iter().map(|(.., id)| id).collect();
        let lists = (self.cx.intern(&named), self.cx.intern(&automatic));
        let row = &mut self.cx.graph.states[state];
        (row.named, row.automatic) = lists;
    }

    /// Warns of what one state's transition says in vain, given what it takes from the rules.
    fn check_own_options(&mut self, form: &Form, settings: &Settings) {
        let options = &form.options;
        if let Some(buffer) = options.buffer.filter(|_| settings.windows.is_empty()) {
            self.cx.report(unused_option(buffer.span, "there is no window to wait for"));
        }
        let rule = settings.kind.span.filter(|_| options.kind.is_none());
        let fade = options.duration.filter(|it| it.value.amount() > 0.0 && settings.is_cut());
        if let Some((fade, rule)) = fade.zip(rule) {
            let warning = unused_option(fade.span, "an `immediate` transition has no fade")
                .with_label(rule, "it takes its type from this rule");
            self.cx.report(warning.with_help("add `:type smooth`, or remove the fade"));
        }
    }

    /// What the rules in `ranking` make of a `goto`.
    pub fn verdict(&mut self, ranking: &Ranking, from: StateId, to: StateId) -> format::Verdict {
        match ranking.order.first() {
            None => format::Verdict::NoRule,
            Some(winner) if winner.forbidden => format::Verdict::Forbidden,
            Some(winner) => {
                let settings = self.resolved.goto_settings(winner.form, ranking);
                format::Verdict::Take(self.transition(winner.form, &settings, from, to))
            }
        }
    }

    /// Adds a transition that no form stands for.
    pub fn add(&mut self, transition: format::Transition, span: Span) -> TransitionId {
        self.spans.push(span);
        self.cx.graph.transitions.push(transition)
    }

    fn transition(
        &mut self,
        id: FormId,
        settings: &Settings,
        from: StateId,
        to: StateId,
    ) -> TransitionId {
        let form = &self.resolved.forms[id];
        let (options, fps) = (&form.options, self.bodies[from].facts.fps);
        let trigger = match (&form.kind, &form.when) {
            (FormKind::End, _) if options.early.is_some_and(|early| early.value) => Trigger::Early,
            (FormKind::End, _) => Trigger::End,
            (_, Some(when)) => Trigger::When(self.condition(from, when)),
            (FormKind::Auto, None) => {
                Trigger::When(format::Expr { code: Run::EMPTY, value: Value::ONE })
            }
            (FormKind::Named(..) | FormKind::Goto, None) => Trigger::Asked,
        };
        let guard = form.guard.as_ref().map(|guard| self.condition(from, guard));
        let windows = settings.windows.iter().filter_map(|window| self.window(from, &window.value));
        let windows: Vec<_> = windows.collect();
        let transition = format::Transition {
            name: if let FormKind::Named(_, request) = form.kind { Some(request) } else { None },
            to: form.target,
            via: form.via,
            trigger,
            guard: guard.filter(|guard| guard.value != Value::ONE),
            windows: self.cx.intern(&windows),
            buffer: options.buffer.map(|buffer| lower_time(buffer.value, fps)),
            priority: form.priority(),
            interruptible: options.interruptible.is_none_or(|option| option.value),
            start: options.start.map(|start| lower_time(start.value, self.bodies[to].facts.fps)),
            fade: fade(form, settings, fps),
        };
        let key = borsh::to_vec(&(id, transition)).unwrap_or_default();
        if let Some(&known) = self.rows.get(&key) {
            return known;
        }
        if transition.fade.kind == FadeKind::Inertial {
            self.inertial[self.cx.model.layer_of(from).index()] = true;
            if let Some(profile) = &options.profile {
                let warning =
                    unused_option(profile.span, "an inertial fade has one speed for all joints");
                self.cx.report(warning.with_help("remove it, or use `:type smooth`"));
            }
        }
        let added = self.add(transition, form.span);
        self.rows.insert(key, added);
        added
    }

    /// The code of one of [`resolved`](Self::resolved)'s conditions, for one state.
    pub fn condition(&mut self, state: StateId, term: &Term) -> format::Expr {
        if let Some(&known) = self.conditions.get(&std::ptr::from_ref(term)) {
            return known;
        }
        let code = self.bodies[state].code.condition(self.cx, term);
        if !term.depends_on_state() {
            self.conditions.insert(term, code);
        }
        code
    }

    /// Nothing for a window that is always open.
    pub fn window(&mut self, state: StateId, window: &ast::Window) -> Option<format::Window> {
        let openings = self.openings(state, window);
        let always = [Opening::Time { from: format::Time::Ticks(0), to: None }];
        (openings != always).then(|| format::Window { openings: self.cx.intern(&openings) })
    }

    fn openings(&self, state: StateId, window: &ast::Window) -> Vec<Opening> {
        let facts = &self.bodies[state].facts;
        match window {
            ast::Window::Range { start, end } => {
                let [from, to] = [start, end].map(|t| Some(lower_time((*t)?.value, facts.fps)));
                vec![Opening::Time { from: from.unwrap_or(format::Time::Ticks(0)), to }]
            }
            ast::Window::During(name) => facts.during(&name.value),
            ast::Window::Between(first, second) => facts.between(&first.value, &second.value),
        }
    }

    /// A window that was written for this very state must open in it. One in a group had better.
    fn check_windows(&mut self, state: StateId, offer: &Offer) {
        let resolved = self.resolved;
        if let Some(window) = &resolved.forms[offer.form].options.window {
            match offer.tier {
                Tier::Own => self.check_window(state, window, Severity::Error),
                Tier::Group => self.check_window(state, window, Severity::Warning),
                Tier::Wildcard => {}
            }
        }
        for window in offer.group_windows.iter().map(|&at| &resolved.group_windows[at]) {
            let own = self.cx.model.states[state].span.contains(window.span);
            self.check_window(state, window, if own { Severity::Error } else { Severity::Warning });
        }
    }

    /// Warns of each rule whose window none of its states has.
    pub fn check_rule_windows(&mut self) {
        let resolved = self.resolved;
        let by_clip = |form: FormId| {
            let window = resolved.forms[form].options.window.as_ref();
            window.filter(|window| !matches!(window.value, ast::Window::Range { .. }))
        };
        let mut witnesses: indexmap::IndexMap<FormId, Option<StateId>> = Default::default();
        for (state, offers) in resolved.offers.rows() {
            let given = offers.iter().filter(|offer| offer.tier == Tier::Wildcard);
            let rules = resolved.rules[self.cx.model.layer_of(state)].special_forms(state);
            for form in given.map(|offer| offer.form).chain(rules) {
                let Some(window) = by_clip(form) else { continue };
                let witness = witnesses.entry(form).or_insert(Some(state));
                if witness.is_some() && !self.openings(state, &window.value).is_empty() {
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
        let (body, openings) = (&self.bodies[state], self.openings(state, &window.value));
        let (facts, name) = (&body.facts, &self.cx.model.states[state].name);
        let code = if severity == Severity::Error { "E_WINDOW" } else { "W_WINDOW" };
        let finding = |message: String, span| Diagnostic::new(severity, code, message, span);
        let finding = match (&window.value, &openings[..]) {
            _ if body.damaged => return,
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
        self.cx.report_unknown(finding);
    }
}

/// Whether `a` comes after `b` in a state of some length.
fn is_after(a: format::Time, b: format::Time, length: format::Ticks) -> bool {
    let ticks = |time| match time {
        format::Time::Ticks(ticks) => ticks as f64,
        format::Time::Share(share) => share * length as f64,
    };
    ticks(a) > ticks(b) + 1.0
}

fn fade(form: &Form, settings: &Settings, fps: f64) -> format::Fade {
    let duration = lower_time(settings.duration.value, fps);
    let kind = match settings.kind.value {
        _ if duration == format::Time::Ticks(0) => FadeKind::Smooth,
        TransitionType::Frozen => FadeKind::Frozen,
        TransitionType::Inertial => FadeKind::Inertial,
        _ => FadeKind::Smooth,
    };
    let easing = settings.curve.value.into();
    let source = form.options.root_motion.map(|source| source.value);
    let root_from_target = source == Some(ast::RootMotionSource::Target);
    format::Fade { kind, duration, easing, profile: form.profile, root_from_target }
}
