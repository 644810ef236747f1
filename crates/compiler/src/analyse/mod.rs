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
mod unused;

use std::collections::HashSet;

use gambol_format::{self as format, Leaf, Ticks, to_seconds};

use crate::assets::Catalogue;
use crate::ast::{Spanned, Window};
use crate::diagnostic::Diagnostic;
use crate::lower::states::Bodies;
use crate::resolve::declare::Outline;
use crate::resolve::model::StateId;
use crate::resolve::transitions::{Offer, Resolved, Settings, lower_time};
use crate::shared::context::Context;
use conditions::Solver;

pub(crate) use allowances::check_allowances;
pub use endings::is_named_as_ending;

/// A lowered graph, as the analyses read it.
struct Subject<'s, 'a> {
    cx: &'s Context<'a>,
    outline: &'s Outline<'a>,
    resolved: &'s Resolved,
    bodies: &'s Bodies,
    /// In a graph without a rig, the clips whose lengths are written.
    declared_clips: Option<HashSet<&'a str>>,
}

/// Reports every finding.
pub(crate) fn analyze<'a>(
    cx: &mut Context<'a>,
    outline: &Outline<'a>,
    resolved: &Resolved,
    bodies: &Bodies,
    catalogue: &Catalogue,
) {
    let names = cx.ast.clips.iter().map(|clip| clip.name.value.as_str());
    let declared_clips = cx.ast.rigs.is_empty().then(|| names.collect());
    let subject = Subject { cx, outline, resolved, bodies, declared_clips };
    let (solver, mut found) = (Solver::new(cx), Vec::<Diagnostic>::new());

    let live = offers::check(&subject, &solver, &mut found);
    flow::check(&subject, &live, &mut found);
    ping_pong::check(&subject, &solver, &live, &mut found);
    let cuts = rules::check(&subject, &mut found);
    unused::check(cx, &mut found);
    if let Some(mut comparer) = poses::Comparer::new(&subject, catalogue) {
        poses::check(&mut comparer, &live, &cuts, &mut found);
        omissions::check(&subject, catalogue, &live, &mut comparer, &mut found);
    }
    found.into_iter().for_each(|finding| cx.report(finding));
}

impl Subject<'_, '_> {
    fn name(&self, state: StateId) -> &str {
        &self.cx.model.states[state].name
    }

    /// Whether a state plays a clip that does not exist yet, so that its timing is a guess.
    fn is_assumed(&self, state: StateId) -> bool {
        let (graph, Some(declared)) = (&self.cx.graph, &self.declared_clips) else { return false };
        graph.players[graph.states[state].players].iter().any(|player| {
            matches!(player.leaf, Leaf::Clip(clip) if !declared.contains(&*graph.clips[clip].name))
        })
    }

    /// The length of one cycle, if it is known and fixed.
    fn length(&self, state: StateId) -> Option<Ticks> {
        self.bodies[state].facts.length.filter(|_| !self.is_assumed(state))
    }

    fn settings(&self, state: StateId, offer: &Offer, target: StateId) -> Settings {
        self.resolved.offer_settings(offer, &self.resolved.ranking(&self.cx.model, state, target))
    }

    /// The ends of a window that is a range, as they are in one state.
    fn range(&self, state: StateId, window: &Window) -> Option<[Option<format::Time>; 2]> {
        let Window::Range { start, end } = *window else { return None };
        let (fps, length) = (self.bodies[state].facts.fps, self.length(state));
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
