//! Looks for what is probably a mistake in a graph that has no errors.
//!
//! A warning needs proof: where a search runs out of its budget, or the answer depends on what the
//! game does, nothing is said.

mod allowances;
mod conditions;
mod endings;
mod flow;
mod interval;
mod offers;
mod omissions;
mod ping_pong;
mod poses;
mod rules;
mod takes;
mod unused;

use gambol_format::{self as format, Leaf, Ticks, to_seconds};

use crate::assets::Catalogue;
use crate::ast::{Spanned, Window};
use crate::diagnostic::Diagnostic;
use crate::lower::{Facts, Lowered, lower_time};
use crate::resolve::model::{Model, StateId};
use crate::resolve::transitions::{Offer, Settings, Transitions};
use crate::resolve::{Resolved, Written};
use crate::shared::ids::ById;
use crate::shared::index::Index;
use crate::source::SourceMap;
use conditions::Solver;

pub(crate) use allowances::check_allowances;
pub use endings::is_named_as_ending;

/// A lowered graph, as the analyses read it.
struct Subject<'s, 'a> {
    model: &'s Model,
    written: &'s Written<'a>,
    transitions: &'s Transitions,
    catalogue: &'s Catalogue<'a>,
    graph: &'s format::Graph,
    facts: &'s ById<format::State, Facts>,
}

/// Gives every finding.
pub(crate) fn analyse<'a>(
    Resolved { model, written, transitions }: &Resolved<'a>,
    catalogue: &Catalogue<'a>,
    Lowered { tables, facts, .. }: &Lowered,
    index: &Index,
    sources: &SourceMap,
) -> Vec<Diagnostic> {
    let subject = Subject { model, written, transitions, catalogue, graph: &tables.graph, facts };
    let (solver, mut found) = (Solver::new(subject.graph), Vec::new());

    let live = offers::check(&subject, &solver, &mut found);
    flow::check(&subject, &live, &mut found);
    ping_pong::check(&subject, &solver, &live, &mut found);
    let cuts = rules::check(&subject, &mut found);
    takes::check(&subject, &mut found);
    unused::check(written.graph, index, sources, &mut found);
    if let Some(mut comparer) = poses::Comparer::new(&subject, catalogue) {
        poses::check(&mut comparer, &live, &cuts, &mut found);
        omissions::check(&subject, catalogue, &live, &mut comparer, &mut found);
    }
    found
}

impl Subject<'_, '_> {
    fn name(&self, state: StateId) -> &str {
        &self.model.states[state].name
    }

    fn is_ending(&self, state: StateId) -> bool {
        endings::is_ending(self.graph, state, |clip| Some(&self.catalogue.played(clip)?.name))
    }

    /// Whether a state plays a clip that does not exist yet, so that its timing is a guess.
    fn is_assumed(&self, state: StateId) -> bool {
        let graph = self.graph;
        let is_undeclared = |clip| self.catalogue.played(clip).is_some_and(|it| it.span.is_none());
        self.written.graph.rigs.is_empty()
            && (graph.players[graph.states[state].players].iter())
                .any(|player| matches!(player.leaf, Leaf::Clip(clip) if is_undeclared(clip)))
    }

    /// The length of one cycle, if it is known and fixed.
    fn length(&self, state: StateId) -> Option<Ticks> {
        self.facts[state].length.filter(|_| !self.is_assumed(state))
    }

    fn settings(&self, state: StateId, offer: &Offer, target: StateId) -> Settings {
        self.transitions.offer_settings(offer, &self.transitions.ranking(self.model, state, target))
    }

    /// The ends of a window that is a range, as they are in one state.
    fn range(&self, state: StateId, window: &Window) -> Option<[Option<format::Time>; 2]> {
        let Window::Range { start, end } = *window else { return None };
        let (fps, length) = (self.facts[state].fps, self.length(state));
        Some([start, end].map(|time| match (lower_time(time?.value, fps), length) {
            (format::Time::Share(share), Some(length)) if length > 0 => {
                Some(format::Time::Ticks((share * length as f64).round() as Ticks))
            }
            (time, _) => Some(time),
        }))
    }

    /// Whether a window opens only after the state's end.
    fn opens_too_late(&self, state: StateId, window: &Spanned<Window>) -> bool {
        match self.range(state, &window.value) {
            Some([Some(from), Some(to)]) if is_before(to, from) => false,
            Some([Some(format::Time::Share(share)), _]) => share > 1.0,
            Some([Some(format::Time::Ticks(from)), _]) => {
                self.length(state).is_some_and(|length| from > length)
            }
            _ => false,
        }
    }

    fn late_window(&self, state: StateId, window: &Spanned<Window>) -> Diagnostic {
        let lasts = self.length(state).map(|length| format!(", which lasts {} s", seconds(length)));
        let (name, lasts) = (self.name(state), lasts.unwrap_or_default());
        let message = format!("this window opens after the end of \"{name}\"{lasts}");
        Diagnostic::warning("W_WINDOW_OUTSIDE", message, window.span)
            .with_help("open it earlier, or use a share such as `80%`; a loop's time starts afresh")
    }
}

/// Whether `a` is certainly before `b`.
fn is_before(a: format::Time, b: format::Time) -> bool {
    match (a, b) {
        (format::Time::Ticks(a), format::Time::Ticks(b)) => a < b,
        (format::Time::Share(a), format::Time::Share(b)) => a < b,
        _ => false,
    }
}

fn seconds(ticks: Ticks) -> f64 {
    (to_seconds(ticks) * 1e3).round() / 1e3
}
