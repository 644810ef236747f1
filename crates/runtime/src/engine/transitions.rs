//! Decides which transition is due, and takes it.

use super::pool::{Move, toward};
use super::{Engine, Live};
use crate::Refusal;
use crate::memory::{Cause, NONE, Request, Status};
use gambol_format::{Id, State, Ticks, Transition, Trigger};

/// Why a transition cannot be taken now.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    /// Its windows open in this many ticks.
    Window(Ticks),
    Other(Refusal),
}

impl<'a> Engine<'a> {
    /// Takes the first transition that is due at this instant, if any. Otherwise has noted when
    /// one may be.
    #[inline]
    pub(super) fn take_due(&mut self) -> bool {
        for layer in self.layers() {
            if self.report.as_ref().is_some_and(|report| report.is_full(layer)) {
                self.memory.layers[layer].exit = NONE;
                self.report_limit();
            } else if self.take_due_in(layer) {
                if let Some(report) = &mut self.report {
                    report.count_transition(layer);
                }
                return true;
            }
        }
        false
    }

    #[inline]
    fn take_due_in(&mut self, layer: usize) -> bool {
        let state = &mut self.memory.layers[layer];
        let waits = state.waiting != Request::None;
        let exit = core::mem::replace(&mut state.exit, NONE);
        self.restless |= waits;
        if exit != NONE && self.exit_to(Id::new(exit.into())) {
            return true;
        }
        if waits && self.retry_waiting(layer) {
            return true;
        }
        // Inner machines first: a state that ends with its machine must not end with the first
        // inner state that leads on to another.
        for slot in self.slots(layer).rev() {
            let live = self.live(layer, slot);
            let playback = *self.playback(live);
            if playback.is(Status::FROZEN) {
                continue;
            }
            if playback.age < playback.fade {
                self.decide_in(playback.fade - playback.age);
            }
            let has_exits = !live.state.automatic.is_empty() || playback.onward != NONE;
            let acts = has_exits || playback.is(Status::RESTART);
            if acts && playback.is(Status::NEWEST) && self.take_automatic(live) {
                return true;
            }
        }
        false
    }

    fn take_automatic(&mut self, live: Live<'a>) -> bool {
        let graph = self.graph;
        let playback = *self.playback(live);
        if playback.is(Status::RESTART) {
            self.playback(live).status.remove(Status::RESTART);
            let initial = graph.machines[live.state.machine].initial;
            return self.make_move(live, Move::cut(initial, Cause::Restart));
        }
        self.restless |=
            playback.is(Status::WRAPPED) || self.layout.watches[usize::from(playback.state)];
        let transitional = playback.onward != NONE;
        for &id in &graph.transition_lists[live.state.automatic] {
            let transition = &graph.transitions[id];
            let Some(target) = transition.to else { continue };
            let (due, cause) = match transition.trigger {
                Trigger::When(condition) => (self.evaluate(live, condition) != 0.0, Cause::When),
                Trigger::End if !transitional => (self.ends_within(live, 0), Cause::End),
                Trigger::Early if !transitional => {
                    let fade = self.fixed(live, transition.fade.duration);
                    let fade = self.view().duration(live, fade);
                    (self.ends_within(live, fade), Cause::End)
                }
                _ => continue,
            };
            if !due {
                continue;
            }
            match self.obstacle(live, transition) {
                Some(Obstacle::Window(wait)) => self.decide_in(wait),
                Some(Obstacle::Other(_)) => {}
                None if cause == Cause::When
                    && self.would_cycle(transition.via.unwrap_or(target)) => {}
                None if self.take(live, id, target, cause) => return true,
                None => {}
            }
        }
        transitional && self.ends_within(live, 0) && {
            let (target, transition) = (Id::new(playback.onward.into()), playback.transition());
            let start = transition.and_then(|id| graph.transitions[id].start);
            self.go(live, Move { target, transition, cause: Cause::Via, onward: None, start })
        }
    }

    /// Whether the state's end is at most `lead` ticks off. Notes when it next will be.
    #[inline]
    fn ends_within(&mut self, live: Live<'a>, lead: Ticks) -> bool {
        let left = self.view().ticks_to_end(live);
        if left > lead {
            self.decide_in(left - lead);
        } else if let Some(line) = self.view().timeline(live) {
            // Should something hold the transition back now, a loop offers it again.
            self.decide_in(line.playhead.ticks_to_end());
        }
        left <= lead
    }

    fn would_cycle(&self, target: Id<State>) -> bool {
        self.report.as_ref().is_some_and(|report| report.left_by_when(target))
    }

    pub(super) fn obstacle(&mut self, live: Live<'a>, transition: &Transition) -> Option<Obstacle> {
        let wait = self.view().wait_for(live, transition.windows);
        if wait > 0 {
            return Some(Obstacle::Window(wait));
        }
        if transition.guard.is_some_and(|guard| self.evaluate(live, guard) == 0.0) {
            return Some(Obstacle::Other(Refusal::Condition));
        }
        let playback = *self.playback(live);
        let fading = playback.transition().filter(|_| playback.age < playback.fade);
        let fading = fading.map(|id| &self.graph.transitions[id]);
        fading
            .is_some_and(|fading| !fading.interruptible && transition.priority <= fading.priority)
            .then_some(Obstacle::Other(Refusal::Uninterruptible))
    }

    /// Takes a transition that `live` offers.
    pub(super) fn take(
        &mut self,
        live: Live<'a>,
        id: Id<Transition>,
        target: Id<State>,
        cause: Cause,
    ) -> bool {
        let Transition { via, start, .. } = self.graph.transitions[id];
        let transition = Some(id);
        self.go(
            live,
            match via {
                Some(via) => {
                    Move { target: via, transition, cause, onward: Some(target), start: None }
                }
                None => Move { target, transition, cause, onward: None, start },
            },
        )
    }

    fn go(&mut self, live: Live<'a>, step: Move) -> bool {
        let source = if live.state.machine == self.graph.states[step.target].machine {
            Some(live)
        } else if self.playback(live).is(Status::CURRENT) {
            self.source_for(step.target)
        } else {
            None
        };
        source.is_some_and(|source| self.make_move(source, step))
    }

    /// The current playback of the innermost machine that holds `target`.
    pub(super) fn source_for(&self, target: Id<State>) -> Option<Live<'a>> {
        let (graph, view) = (self.graph, self.view());
        let holders = view.currents(graph.layer_of(target).index());
        let holders = holders.filter(|live| toward(graph, live.state.machine, target).is_some());
        holders.max_by_key(|live| live.state.machine)
    }
}
