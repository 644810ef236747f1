//! Answers the game: requests by name, `goto`, `force` and montages.

use super::pool::Move;
use super::transitions::Obstacle;
use super::{Engine, Live, NEVER};
use crate::memory::{Cause, Request, Status};
use crate::{Answer, Refusal};
use gambol_format::{Id, State, Ticks, Transition, Verdict};

/// Of several refusals, the one that came nearest to being taken.
fn more_telling(a: Refusal, b: Refusal) -> Refusal {
    let rank = |refusal| match refusal {
        Refusal::NoSuchTransition => 0,
        Refusal::OutsideWindow => 1,
        _ => 2,
    };
    if rank(b) > rank(a) { b } else { a }
}

fn combine(a: Answer, b: Answer) -> Answer {
    match (a, b) {
        (Answer::Refused(a), Answer::Refused(b)) => Answer::Refused(more_telling(a, b)),
        (Answer::Taken, _) | (_, Answer::Taken) => Answer::Taken,
        _ => Answer::Buffered,
    }
}

const UNKNOWN: Answer = Answer::Refused(Refusal::NoSuchTransition);

impl<'a> Engine<'a> {
    /// Hands a request to the layers that it may concern. It keeps being tried for `within` ticks.
    pub fn ask(&mut self, request: Request, only: Option<usize>, within: Ticks) -> Answer {
        let mut answer = UNKNOWN;
        let now = self.memory.header.time;
        for layer in self.layers() {
            if !self.concerns(layer, request, only) {
                continue;
            }
            self.refresh();
            let own = self.try_request(layer, request, true, false);
            let state = &mut self.memory.layers[layer];
            match own {
                Answer::Taken => state.waiting = Request::None,
                Answer::Buffered => {
                    (state.waiting, state.deadline) = (request, now.saturating_add(within))
                }
                Answer::Refused(_) => {}
            }
            answer = combine(answer, own);
        }
        if within > 0 && !matches!(answer, Answer::Taken | Answer::Refused(Refusal::AlreadyThere)) {
            for layer in self.layers() {
                if self.concerns(layer, request, only) {
                    if self.memory.layers[layer].waiting != request {
                        self.mark(layer, |_| false, Status::BUFFERING);
                    }
                    let state = &mut self.memory.layers[layer];
                    (state.waiting, state.deadline) = (request, now.saturating_add(within));
                    answer = Answer::Buffered;
                }
            }
        }
        answer
    }

    fn concerns(&self, layer: usize, request: Request, only: Option<usize>) -> bool {
        let graph = self.graph;
        only.is_none_or(|only| only == layer)
            && match request {
                Request::Named(name) => {
                    let offered = &graph.request_lists[graph.layers[Id::new(layer)].requests];
                    offered.binary_search(&Id::new(name as usize)).is_ok()
                }
                Request::Goto(state) => graph.layer_of(Id::new(state.into())).index() == layer,
                Request::None => false,
            }
    }

    /// Gives `status` to just those of a layer's playbacks whose status passes `test`.
    fn mark(&mut self, layer: usize, test: impl Fn(Status) -> bool, status: Status) {
        for slot in self.slots(layer) {
            let playback = self.playback(self.live(layer, slot));
            playback.status.set(status, test(playback.status));
        }
    }

    /// Tries a layer's waiting request again, and returns whether it was taken.
    pub(super) fn retry_waiting(&mut self, layer: usize) -> bool {
        let state = self.memory.layers[layer];
        let now = self.memory.header.time;
        let answer = self.try_request(layer, state.waiting, now <= state.deadline, true);
        let keeps = match answer {
            Answer::Taken | Answer::Refused(Refusal::AlreadyThere) => false,
            Answer::Buffered => true,
            Answer::Refused(_) => now <= state.deadline,
        };
        if !keeps {
            self.memory.layers[layer].waiting = Request::None;
        }
        answer == Answer::Taken
    }

    /// Offers a request to a layer's current states, innermost first: to all, or only to those that
    /// buffer it. A buffer that holds it from an earlier try (`again`) keeps it.
    fn try_request(&mut self, layer: usize, request: Request, to_all: bool, again: bool) -> Answer {
        let asked = if to_all { Status::CURRENT } else { Status::CURRENT | Status::BUFFERING };
        self.mark(layer, |status| status.contains(asked), Status::ASKED);
        let mut answer = UNKNOWN;
        loop {
            let view = self.view();
            let next = view.currents(layer).rfind(|&live| view.playback(live).is(Status::ASKED));
            let Some(live) = next else { return answer };
            self.playback(live).status.remove(Status::ASKED);
            let holds = again && self.playback(live).is(Status::BUFFERING);
            let own = match request {
                Request::Named(name) => self.try_named(live, name as usize, holds),
                Request::Goto(target) => {
                    let target = Id::new(target.into());
                    if self.source_for(target).is_none_or(|source| source.slot != live.slot) {
                        continue;
                    }
                    match self.rule_for(live, target) {
                        Ok((owner, rule)) => {
                            self.try_offers(owner, [(rule, target)].into_iter(), Cause::Goto, holds)
                        }
                        Err(refusal) => Answer::Refused(refusal),
                    }
                }
                Request::None => UNKNOWN,
            };
            if own == Answer::Buffered && !again && answer != Answer::Buffered {
                self.mark(layer, |_| false, Status::BUFFERING);
            }
            if own == Answer::Buffered || again && own != Answer::Taken {
                self.playback(live).status.set(Status::BUFFERING, own == Answer::Buffered);
            }
            answer = combine(answer, own);
        }
    }

    fn try_named(&mut self, live: Live<'a>, name: usize, holds: bool) -> Answer {
        let graph = self.graph;
        let offers = graph.transition_lists[live.state.named].iter().filter_map(|&id| {
            let transition = &graph.transitions[id];
            transition.to.filter(|_| transition.name == Some(Id::new(name))).map(|to| (id, to))
        });
        self.try_offers(live, offers, Cause::Request, holds)
    }

    fn try_offers(
        &mut self,
        live: Live<'a>,
        offers: impl Iterator<Item = (Id<Transition>, Id<State>)>,
        cause: Cause,
        holds: bool,
    ) -> Answer {
        let mut answer = UNKNOWN;
        // Whether a window that it may have waited for has opened, and something else refused it.
        let mut had_its_turn = false;
        for (id, target) in offers {
            let transition = &self.graph.transitions[id];
            let own = match self.obstacle(live, transition) {
                None if self.take(live, id, target, cause) => return Answer::Taken,
                None => UNKNOWN,
                Some(Obstacle::Other(refusal)) => {
                    had_its_turn = true;
                    Answer::Refused(refusal)
                }
                Some(Obstacle::Window(wait)) => {
                    self.decide_in(wait);
                    let buffer = transition.buffer.map(|time| self.view().duration(live, time));
                    // A request that was in time stays so if the state then slows down.
                    let kept = holds && !had_its_turn && wait != NEVER;
                    match buffer {
                        Some(buffer) if wait <= buffer || kept => Answer::Buffered,
                        _ => Answer::Refused(Refusal::OutsideWindow),
                    }
                }
            };
            answer = combine(answer, own);
        }
        answer
    }

    /// The rule for a `goto` that leaves `source`, and the state that it is written for: that, or
    /// one nested in it, whose rules come first.
    fn rule_for(
        &self,
        source: Live<'a>,
        target: Id<State>,
    ) -> Result<(Live<'a>, Id<Transition>), Refusal> {
        let view = self.view();
        if view.playback(source).state() == target {
            return Err(Refusal::AlreadyThere);
        }
        for live in
            view.currents(source.layer).rev().filter(|&live| view.is_within(live, source.slot))
        {
            match self.graph.verdict(view.playback(live).state(), target) {
                Verdict::Take(rule) => return Ok((live, rule)),
                Verdict::Forbidden => return Err(Refusal::Forbidden),
                Verdict::NoRule | Verdict::As(_) => {}
            }
        }
        Err(Refusal::NoRule)
    }

    /// The `goto` of a `stateExit`, which neither waits nor disturbs the layer's waiting request.
    pub(super) fn exit_to(&mut self, target: Id<State>) -> bool {
        let rule = self.source_for(target).and_then(|source| self.rule_for(source, target).ok());
        rule.is_some_and(|(live, rule)| {
            self.obstacle(live, &self.graph.transitions[rule]).is_none()
                && self.take(live, rule, target, Cause::Event)
        })
    }

    pub fn force(&mut self, target: Id<State>) {
        self.refresh();
        let layer = self.graph.layer_of(target).index();
        self.memory.layers[layer].waiting = Request::None;
        self.make_move(self.view().top(layer), Move::cut(target, Cause::Force));
    }

    /// Fades a slot to one of its states.
    pub fn steer_slot(&mut self, fade: Id<Transition>, target: Id<State>, cause: Cause) {
        self.refresh();
        let source = self.view().top(self.graph.layer_of(target).index());
        self.take(source, fade, target, cause);
    }
}
