//! Finds cycles of unconditional transitions that take no time.

use std::collections::HashMap;

use gambol_format::{Graph, Id, Opening, Repeat, State, Ticks, Time, Transition, Trigger, Value};

use super::Facts;
use super::transitions::Exits;
use crate::diagnostic::Diagnostic;
use crate::resolve::model::StateId;
use crate::shared::findings::Findings;
use crate::shared::ids::ById;

/// How many states of a cycle a message names.
const SHOWN: usize = 6;

/// A state as it is entered: the innermost that gives its time to those around it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Arrival {
    state: StateId,
    /// Its time. Nothing if `:start` gives one that cannot be worked out here.
    at: Option<Ticks>,
    has_ended: bool,
}

struct Finder<'f> {
    graph: &'f Graph,
    facts: &'f ById<State, Facts>,
    exits: &'f Exits,
}

/// Reports each such cycle once.
pub(super) fn check(
    graph: &Graph,
    facts: &ById<State, Facts>,
    exits: &Exits,
    findings: &mut Findings,
) {
    let finder = Finder { graph, facts, exits };
    let plain = graph.states.rows().map(|(state, _)| (state, None));
    let late = graph.transitions.iter().filter_map(|it| Some((it.to?, Some(it.start?))));

    // Each arrival has one exit at most, so a walk either ends or meets one seen before.
    let mut seen = HashMap::new();
    for (round, (state, start)) in plain.chain(late).enumerate() {
        let (mut walk, mut next) = (Vec::new(), Some(finder.enter(state, start)));
        while let Some(arrival) = next {
            if let Some(&(earlier, first)) = seen.get(&arrival) {
                if earlier == round {
                    findings.report(finder.report(&walk[first..]));
                }
                break;
            }
            seen.insert(arrival, (round, walk.len()));
            let Some(exit) = finder.exit(arrival) else { break };
            walk.push((arrival.state, exit));
            let Transition { to, start, .. } = graph.transitions[exit];
            next = to.map(|to| finder.enter(to, start));
        }
    }
}

impl Finder<'_> {
    /// The initial state of the one machine that is nested in `state` and gives it its time.
    fn inner(&self, state: StateId) -> Option<StateId> {
        let [mount] = self.graph.mounts[self.graph.states[state].mounts] else { return None };
        let machine = &self.graph.machines[mount.machine];
        (machine.parent.is_some() && self.facts[state].timed_by_mount)
            .then_some(machine.initial)
            .filter(|&initial| initial > state && initial.index() < self.graph.states.len())
    }

    fn enter(&self, target: StateId, start: Option<Time>) -> Arrival {
        let inwards = std::iter::successors(Some(target), |&state| self.inner(state));
        let state = inwards.last().unwrap_or(target);
        let facts = &self.facts[state];
        let mut clocks = self.graph.clocks[self.graph.states[state].clocks].iter();
        let plays_once = clocks.all(|clock| clock.repeat == Repeat::Times(1));
        let length = facts.length.filter(|_| plays_once);
        let at = match (start, length) {
            (None | Some(Time::Ticks(0)), _) => Some(0),
            (Some(start), Some(length)) => self.ticks(state, start).map(|at| at.min(length)),
            (Some(start), None) => self.ticks(state, start).filter(|&at| Some(at) < facts.length),
        };
        let has_ended = match start {
            None => facts.instant,
            Some(_) => facts.length == Some(0) || (length.is_some() && at == length),
        };
        Arrival { state, at, has_ended: has_ended && !facts.damaged }
    }

    fn ticks(&self, state: StateId, time: Time) -> Option<Ticks> {
        let length = self.facts[state].length;
        match time {
            Time::Ticks(ticks) => Some(ticks),
            Time::Share(share) => Some((share * length? as f64).round() as Ticks),
            Time::Computed { .. } => None,
        }
    }

    /// The transition that is taken at once. Inner states come before those around them.
    fn exit(&self, arrival: Arrival) -> Option<Id<Transition>> {
        let graph = self.graph;
        let around = |&state: &StateId| graph.parent_of(state).filter(|&p| self.inner(p).is_some());
        let owners = std::iter::successors(Some(arrival.state), around);
        let exits = owners.flat_map(|owner| &graph.transition_lists[graph.states[owner].automatic]);
        let exits = exits.filter(|&&id| graph.transitions[id].guard.is_none());
        let mut exits = self.exits.links.get(&arrival.state).into_iter().chain(exits).copied();
        exits.find(|&id| self.is_instant(arrival, &graph.transitions[id]))
    }

    /// Whether, its `:if` aside, a transition is taken and done in the instant of an arrival.
    fn is_instant(&self, arrival: Arrival, transition: &Transition) -> bool {
        let (Arrival { state, at, has_ended }, graph) = (arrival, self.graph);
        let facts = &self.facts[state];
        let is_due = match transition.trigger {
            Trigger::Asked => false,
            Trigger::When(condition) => condition.value == Value::ONE,
            Trigger::End => has_ended,
            Trigger::Early => {
                let spans_the_rest = match (transition.fade.duration, at, facts.length) {
                    (Time::Share(1.0..), ..) => true,
                    (fade, Some(at), Some(length)) => self.ticks(state, fade) >= Some(length - at),
                    _ => false,
                };
                has_ended || (spans_the_rest && !facts.loops && !facts.damaged)
            }
        };
        let is_open = |opening: &Opening| match (*opening, at) {
            (Opening::Time { from: Time::Ticks(0), .. }, Some(0)) => true,
            (Opening::Time { from, to }, Some(at)) => {
                self.ticks(state, from).is_some_and(|from| from <= at)
                    && to.is_none_or(|to| self.ticks(state, to) >= Some(at))
            }
            _ => false,
        };
        let mut windows = graph.windows[transition.windows].iter();
        is_due
            && windows.all(|window| graph.openings[window.openings].iter().any(is_open))
            && transition.via.is_none_or(|via| self.enter(via, None).has_ended)
            && (transition.interruptible || transition.fade.duration == Time::Ticks(0))
    }

    fn report(&self, cycle: &[(StateId, Id<Transition>)]) -> Diagnostic {
        let name = |step: &(StateId, _)| format!("\"{}\"", self.graph.states[step.0].name);
        let mut names: Vec<_> = cycle.iter().take(SHOWN).map(name).collect();
        names.extend((cycle.len() > SHOWN).then(|| "...".to_owned()));
        names.push(name(&cycle[0]));
        let message = format!("{} would go round for ever in no time", names.join(" -> "));
        let mut spans = cycle.iter().map(|&(_, id)| self.exits.spans[id]);
        let error = Diagnostic::error("E_CYCLE", message, spans.next().unwrap_or_default())
            .with_text("taken at once")
            .with_help(
                "give one of the states a length, or one transition a condition or a window",
            );
        spans.take(SHOWN).fold(error, |error, span| error.with_label(span, "and this"))
    }
}
