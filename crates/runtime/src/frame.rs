//! Where an update leaves its results.

use crate::engine::CurveSum;
use crate::memory::{Cause, Change, NONE};
use crate::motion::Rigid;
use crate::{Edge, Event, Happening, Notice, Program, RootMotion, StateId, TransitionId};
use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use gambol_format::{Id, State, Ticks, to_seconds};
use gambol_pose::Plan;

pub(crate) const MAX_EVENTS: usize = 1024;
/// For each layer, in one update.
const MAX_TRANSITIONS: u8 = 64;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fired {
    pub event: u32,
    pub state: u16,
    pub edge: Edge,
    pub weight: f32,
    pub at: Ticks,
    pub offset: Ticks,
}

#[derive(Clone, Copy, Debug)]
struct Noted {
    change: Change,
    at: Ticks,
    /// The game is not told what machines do once their state has been left.
    shown: bool,
}

/// What the engine writes during an update.
#[derive(Debug)]
pub(crate) struct Report {
    pub events: Vec<Fired>,
    changes: Vec<Noted>,
    /// The first of the changes that belong to the present instant.
    instant: usize,
    /// For each layer, the transitions taken so far.
    taken: Vec<u8>,
    pub root: Rigid,
    pub hit_limit: bool,
}

impl Report {
    pub fn note(&mut self, change: Change, at: Ticks, shown: bool) {
        self.changes.push(Noted { change, at, shown });
    }

    /// Whether the update has changed a state, or left something over for the next.
    #[inline]
    pub fn is_eventful(&self) -> bool {
        self.hit_limit || !self.changes.is_empty()
    }

    pub fn begin_instant(&mut self) {
        self.instant = self.changes.len();
    }

    pub fn left_by_when(&self, state: Id<State>) -> bool {
        let changes = self.changes[self.instant..].iter().map(|noted| noted.change);
        changes
            .filter(|change| change.cause() == Cause::When)
            .any(|change| usize::from(change.from) == state.index())
    }

    pub fn count_transition(&mut self, layer: usize) {
        self.taken[layer] += 1;
    }

    #[inline]
    pub fn is_full(&self, layer: usize) -> bool {
        self.taken[layer] >= MAX_TRANSITIONS
    }
}

/// The results of one update: events, notices, root motion and the plan.
///
/// Each update overwrites it, so one frame can serve every character that a thread updates.
#[derive(Debug)]
pub struct Frame {
    program: Program,
    pub(crate) report: Report,
    pub(crate) plan: Box<Plan>,
    pub(crate) curves: Vec<CurveSum>,
}

impl Frame {
    /// A frame with room for any update of this program. Using it with an instance of another
    /// program works too, but allocates anew.
    pub fn new(program: &Program) -> Self {
        let (graph, layout) = program.parts();
        let together: usize = layout.pools.iter().map(|pool| pool.together).sum();
        let changes = layout.backlog + 2 * together * usize::from(MAX_TRANSITIONS);
        Self {
            program: program.clone(),
            report: Report {
                events: Vec::with_capacity(if graph.events.is_empty() { 0 } else { MAX_EVENTS }),
                changes: Vec::with_capacity(changes),
                instant: 0,
                taken: vec![0; graph.layers.len()],
                root: Rigid::IDENTITY,
                hit_limit: false,
            },
            plan: Box::new(program.new_plan()),
            curves: Vec::with_capacity(graph.curves.len() * layout.stack_depth),
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self, program: &Program) {
        if !self.program.is_alike(program) {
            *self = Self::new(program);
        }
        let report = &mut self.report;
        if !report.changes.is_empty() {
            report.taken.fill(0);
        }
        report.events.clear();
        report.changes.clear();
        (report.instant, report.root, report.hit_limit) = (0, Rigid::IDENTITY, false);
    }

    /// What a [`PoseBackend`](gambol_pose::PoseBackend) must do to get the pose.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Trades the plan for another, to keep it for a batch or a later time. Give one from
    /// [`Program::new_plan`], and nothing allocates.
    pub fn swap_plan(&mut self, plan: &mut Plan) {
        core::mem::swap(&mut *self.plan, plan);
    }

    /// The events, in order of time.
    pub fn events(&self) -> impl ExactSizeIterator<Item = Event<'_>> {
        self.report.events.iter().map(|&fired| Event { program: &self.program, fired })
    }

    /// What happened to states and montages since the previous update, in order.
    pub fn notices(&self) -> impl Iterator<Item = Notice> + '_ {
        let graph = self.program.graph();
        self.report.changes.iter().filter(|noted| noted.shown).flat_map(move |noted| {
            let either = noted.change.from.min(noted.change.to);
            let layer = self.program.handle(graph.layer_of(Id::new(either.into())).index());
            let at = to_seconds(noted.at);
            happenings(&self.program, noted.change).into_iter().flatten().map(move |what| Notice {
                at,
                layer,
                what,
            })
        })
    }

    /// How far the update moved the character.
    pub fn root_motion(&self) -> RootMotion {
        self.report.root.into()
    }

    /// Whether something was left out: transitions past 64 in a layer, events past 1,024, notices
    /// of a flood of requests, or the fine detail of a step of many thousands of cycles.
    pub fn hit_limit(&self) -> bool {
        self.report.hit_limit
    }
}

fn happenings(program: &Program, change: Change) -> [Option<Happening>; 4] {
    let graph = program.graph();
    let state = |index: u16| (index != NONE).then(|| program.handle(index.into()));
    let (from, to, cause) = (state(change.from), state(change.to), change.cause());
    let transition = change.transition().map(|id| TransitionId::from_index(id.index()));
    let montage_of = |state: Option<StateId>| {
        graph.montages.iter().position(|montage| {
            let mut sections = graph.sections[montage.sections].iter();
            sections.any(|section| Some(section.state.index()) == state.map(StateId::index))
        })
    };
    let ended =
        montage_of(from).filter(|&left| cause == Cause::Montage || montage_of(to) != Some(left));
    [
        from.map(Happening::Exited),
        ended.map(|montage| Happening::MontageEnded {
            montage: program.handle(montage),
            interrupted: cause != Cause::End,
        }),
        from.zip(to).map(|(from, to)| Happening::Transition { from, to, cause, transition }),
        to.map(Happening::Entered),
    ]
}
