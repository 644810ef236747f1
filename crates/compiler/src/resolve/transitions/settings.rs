//! Fills in what a transition leaves out from the rules for its pair of states.

use super::{Form, FormId, FormKind, Offer, Transitions};
use crate::ast::{Easing, Spanned, Time, TransitionOptions, TransitionType, Window};
use crate::resolve::expr::Term;
use crate::resolve::transitions::rules::Ranking;
use crate::source::Span;

/// The value of an option, and where it came from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setting<T> {
    /// The value.
    pub value: T,
    /// Its text. A default has none.
    pub span: Option<Span>,
}

/// The options that a transition can inherit, as they end up.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// `:type`; never `forbidden`.
    pub kind: Setting<TransitionType>,
    /// `:duration`; 0 if the type is `immediate`.
    pub duration: Setting<Time>,
    /// `:curve`
    pub curve: Setting<Easing>,
    /// The windows that must all be open: its own or the rule's, then those on uses of groups.
    pub windows: Vec<Spanned<Window>>,
    pub(crate) duration_by: Option<Term>,
}

impl Settings {
    /// Whether the duration is an expression, of which `duration` is only the unit.
    pub fn is_computed(&self) -> bool {
        self.duration_by.is_some()
    }

    pub(crate) fn is_cut(&self) -> bool {
        self.duration.value.amount() <= 0.0
    }
}

fn first<'a, T>(
    mut sources: impl Iterator<Item = &'a TransitionOptions>,
    option: impl FnMut(&'a TransitionOptions) -> Option<Spanned<T>>,
    default: T,
) -> Setting<T> {
    match sources.find_map(option) {
        Some(Spanned { value, span }) => Setting { value, span: Some(span) },
        None => Setting { value: default, span: None },
    }
}

impl Transitions {
    /// Those of the `goto` that `ranking` allows.
    pub fn goto_settings(&self, winner: FormId, ranking: &Ranking) -> Settings {
        self.settings(&self.forms[winner], &[], ranking)
    }

    /// Those of a transition that a state offers, given the rules for it and its target.
    pub fn offer_settings(&self, offer: &Offer, ranking: &Ranking) -> Settings {
        self.settings(&self.forms[offer.form], &offer.group_windows, ranking)
    }

    fn settings(&self, form: &Form, group_windows: &[usize], ranking: &Ranking) -> Settings {
        let rules = ranking.order.iter().filter(|clause| !clause.forbidden);
        let forms = rules.map(|clause| &self.forms[clause.form]);
        let timed =
            std::iter::once(form).chain(forms.clone()).find(|it| it.options.duration.is_some());
        let rules = forms.map(|form| &*form.options);
        let sources = std::iter::once(&*form.options).chain(rules.clone());

        let kind = first(sources.clone(), |options| options.kind, TransitionType::Smooth);
        let duration = match kind.value {
            TransitionType::Immediate => Setting { value: Time::Seconds(0.0), span: kind.span },
            _ => first(sources.clone(), |options| options.duration, Time::Seconds(0.2)),
        };
        let curve = first(sources, |options| options.curve, Easing::Linear);

        let of_groups = group_windows.iter().map(|&at| &self.group_windows[at]);
        let mut windows: Vec<_> = form.options.window.iter().chain(of_groups).cloned().collect();
        if windows.is_empty() && form.kind != FormKind::End {
            // Rules pass no windows among themselves, so the pair's is that of its best rule.
            windows.extend(rules.take(1).filter_map(|options| options.window.clone()));
        }
        let duration_by = timed
            .filter(|_| kind.value != TransitionType::Immediate)
            .and_then(|it| it.duration_by.clone());
        Settings { kind, duration, curve, windows, duration_by }
    }
}
