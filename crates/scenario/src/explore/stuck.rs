//! Decides whether a state has a way out, by trying everything that a game could do in it.

use gambol_compiler::is_named_as_ending;
use gambol_format::{Graph, Id, State, Verdict};
use gambol_runtime::{Ask, Frame, Input, Instance, LayerId, Program, StateId};

use super::random::Dice;
use super::trail::Trail;
use super::{FPS, FRAME};

const TRIALS: u32 = 48;
/// Each trial outlasts the state's own length by this long.
const MARGIN_FRAMES: u32 = 10 * FPS;
/// A time-out may be long, so some trials end with steps of a minute.
const LONG_STEPS: u32 = 60;
const MAX_GOTOS: usize = 16;

/// A state and those that it is nested in.
pub(super) fn lineage(program: &Program, state: StateId) -> impl Iterator<Item = StateId> + '_ {
    let graph = &program.pack().graph;
    let ids = std::iter::successors(Some(Id::new(state.index())), |&id| graph.parent_of(id));
    ids.map(|id| StateId::from_index(id.index()))
}

pub(super) fn is_outer(program: &Program, state: StateId) -> bool {
    !program.pack().graph.states[Id::new(state.index())].mounts.is_empty()
}

fn initial_state(graph: &Graph, state: Id<State>) -> Id<State> {
    graph.machines[graph.layers[graph.layer_of(state)].machine].initial
}

/// Whether the designer has said that a character may stay here: by a name or a flag, or by
/// forbidding the way back and giving it no transition.
pub(super) fn is_ending(program: &Program, state: StateId) -> bool {
    let graph = &program.pack().graph;
    lineage(program, state).any(|state| {
        let (id, row) = (Id::new(state.index()), &graph.states[Id::new(state.index())]);
        is_named_as_ending(graph, id)
            || (row.named.is_empty()
                && row.automatic.is_empty()
                && graph.verdict(id, initial_state(graph, id)) == Verdict::Forbidden)
    })
}

/// Whether nothing leaves `state`, which `trail` ends in, once it has been left alone until every
/// window that closes for good has closed. For a state that has played out and stands still, a
/// request that leads to an ending is no way out.
pub(super) fn is_stuck(
    program: &Program,
    state: StateId,
    trail: &Trail,
    dice: &mut Dice<'_>,
) -> bool {
    let (graph, id) = (&program.pack().graph, Id::new(state.index()));
    let layer = LayerId::from_index(graph.layer_of(id).index());
    let own = || {
        graph.states.rows().map(|(id, _)| id).filter(|&to| graph.layer_of(to) == graph.layer_of(id))
    };
    let is_other = |to: &Id<State>| lineage(program, state).all(|each| each.index() != to.index());
    if layer.index() >= program.layers().len()
        || is_ending(program, state)
        || !own().any(|to| is_other(&to))
    {
        return false;
    }
    let ends_here = |moment: &super::Moment<'_>| {
        (moment.frames == trail.frames()).then(|| moment.instance.clone())
    };
    let Some(start) = trail.play(program, ends_here) else { return false };
    let allowed = |to: &Id<State>| {
        lineage(program, state)
            .any(|from| matches!(graph.verdict(Id::new(from.index()), *to), Verdict::Take(_)))
    };
    let gotos = own().filter(is_other).filter(allowed).take(MAX_GOTOS);
    let gotos = gotos.map(|to| Input::goto(StateId::from_index(to.index())));
    let requests =
        program.all().map(|request| Input::Request(request, Ask::default().layer(layer)));
    let mut search = Search {
        state,
        layer,
        asks: gotos.chain(requests).collect(),
        frame: Frame::new(program),
        copy: start.clone(),
        stands_still: false,
    };
    let length = start.current(layer).map_or(0.0, |live| live.length.min(600.0));
    let frames = (length * f64::from(FPS)) as u32 + MARGIN_FRAMES;

    // Left alone, it either goes by itself, or shows whether it plays out.
    let mut alone = start;
    for step in 0..frames + LONG_STEPS {
        search.advance(&mut alone, step >= frames);
        if !alone.is_in(state) {
            return false;
        }
    }
    let played_out =
        alone.current(layer).is_some_and(|live| live.length > 0.0 && live.time >= live.length);
    search.stands_still = played_out && initial_state(graph, id) != id;
    !(0..TRIALS).any(|trial| search.escapes(alone.clone(), frames, trial, dice))
}

struct Search {
    state: StateId,
    layer: LayerId,
    /// Every request, and the `goto`s that the rules allow.
    asks: Vec<Input>,
    frame: Frame,
    copy: Instance,
    stands_still: bool,
}

impl Search {
    fn advance(&mut self, instance: &mut Instance, by_a_minute: bool) {
        let dt = if by_a_minute { FRAME * 60 * i64::from(FPS) } else { FRAME };
        instance.update_ticks(dt, &mut self.frame).expect("a minute is a valid time");
    }

    fn is_out(&self, instance: &Instance) -> bool {
        let now = instance.current(self.layer).map_or(self.state, |live| live.state);
        now != self.state && !(self.stands_still && is_ending(instance.program(), now))
    }

    fn escapes(
        &mut self,
        mut instance: Instance,
        frames: u32,
        trial: u32,
        dice: &mut Dice<'_>,
    ) -> bool {
        // Some trials hold their values, for smoothing; others run through many combinations.
        let hold = [1, 1, 8, 120][trial as usize % 4];
        for step in 0..frames + LONG_STEPS {
            if step % hold == 0 {
                for param in instance.program().all() {
                    dice.set(param).apply(&mut instance, &mut self.frame);
                }
            }
            for nth in 0..self.asks.len() {
                self.copy.clone_from(&instance);
                self.asks[nth].apply(&mut self.copy, &mut self.frame);
                if self.is_out(&self.copy) {
                    return true;
                }
            }
            // A condition may wait for another layer.
            if trial % 2 == 1 && dice.below(12) == 0 {
                dice.input().map(|input| input.apply(&mut instance, &mut self.frame));
            }
            self.advance(&mut instance, step >= frames);
            if !instance.is_in(self.state) {
                return self.is_out(&instance);
            }
        }
        false
    }
}
