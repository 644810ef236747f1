//! Finds cycles of unconditional transitions that take no time.

use gambol_format::{Id, Opening, Time, Transition, Trigger, Value};

use super::Lowerer;
use crate::diagnostic::Diagnostic;
use crate::model::StateId;

/// How many states of a cycle a message names.
const SHOWN: usize = 6;

/// Reports each such cycle once. `links` has, for a montage's section, the end transition that its
/// `:next` picks.
pub(crate) fn check_cycles(lowerer: &mut Lowerer<'_, '_>, links: &[(StateId, Id<Transition>)]) {
    let graph = &lowerer.cx.graph;
    let instant_exit = |(state, row): (StateId, &gambol_format::State)| {
        let mut exits = graph.transition_lists[row.automatic].iter().copied();
        exits.find(|&id| graph.transitions[id].guard.is_none() && at_once(lowerer, state, id))
    };
    let mut exits: Vec<_> = graph.states.rows().map(instant_exit).collect();
    for &(state, link) in links.iter().filter(|&&(state, id)| at_once(lowerer, state, id)) {
        exits[state.index()] = Some(link);
    }

    // Each state has one exit at most, so a walk either ends or meets a state seen before.
    let mut seen_in = vec![None; exits.len()];
    let mut errors = Vec::new();
    for (start, _) in graph.states.rows() {
        let (mut walk, mut at) = (Vec::new(), Some(start));
        while let Some(state) = at.filter(|state| seen_in[state.index()].is_none()) {
            seen_in[state.index()] = Some(start);
            walk.push(state);
            at = exits[state.index()].and_then(|id| graph.transitions[id].to);
        }
        let Some(first) = walk.iter().position(|&state| Some(state) == at) else { continue };
        let cycle = &walk[first..];
        let name = |state: &StateId| format!("\"{}\"", graph.states[*state].name);
        let mut names: Vec<_> = cycle.iter().take(SHOWN).map(name).collect();
        names.extend((cycle.len() > SHOWN).then(|| "...".to_owned()));
        names.push(name(&cycle[0]));
        let message = format!("{} would go round for ever in no time", names.join(" -> "));
        let mut spans = cycle.iter().filter_map(|s| exits[s.index()]).map(|id| lowerer.spans[id]);
        let error = Diagnostic::error("E_CYCLE", message, spans.next().unwrap_or_default())
            .with_text("taken at once")
            .with_help(
                "give one of the states a length, or one transition a condition or a window",
            );
        errors
            .push(spans.take(SHOWN).fold(error, |error, span| error.with_label(span, "and this")));
    }
    errors.into_iter().for_each(|error| lowerer.cx.report(error));
}

/// Whether, its `:if` aside, a transition is taken and done in the instant that `state` is entered.
fn at_once(lowerer: &Lowerer<'_, '_>, state: StateId, id: Id<Transition>) -> bool {
    let graph = &lowerer.cx.graph;
    let transition = &graph.transitions[id];
    let ends_at_once = |state: StateId| {
        let body = &lowerer.bodies[state];
        body.facts.instant && !body.damaged
    };
    let is_due = match transition.trigger {
        Trigger::Asked => false,
        Trigger::When(condition) => condition.value == Value::ONE,
        Trigger::End => ends_at_once(state),
        Trigger::Early => {
            let body = &lowerer.bodies[state];
            let spans_the_state = match transition.fade.duration {
                Time::Ticks(fade) => body.facts.length.is_some_and(|length| fade >= length),
                Time::Share(share) => share >= 1.0,
            };
            ends_at_once(state) || (spans_the_state && !body.facts.loops && !body.damaged)
        }
    };
    let opens_at_once =
        |opening: &Opening| matches!(opening, Opening::Time { from: Time::Ticks(0), .. });
    let mut windows = graph.windows[transition.windows].iter();
    is_due
        && windows.all(|window| graph.openings[window.openings].iter().any(opens_at_once))
        && transition.via.is_none_or(ends_at_once)
        && (transition.interruptible || transition.fade.duration == Time::Ticks(0))
}
