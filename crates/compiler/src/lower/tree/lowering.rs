//! What both passes over one state's tree share, and the limits on their work.

use gambol_format::matching::Matcher;
use gambol_format::{Gait, Id, MAX_TICKS, Machine, Ticks, Value};

use super::Trees;
use super::map::{Map, TooIntricate};
use super::part::ClockPlan;
use super::weights::{Weight, Weights};
use crate::assets::Catalogue;
use crate::diagnostic::Diagnostic;
use crate::lower::code::Code;
use crate::resolve::model::{MachineId, Model, StateId};
use crate::shared::findings::Findings;
use crate::shared::tables::Tables;
use crate::source::Span;

/// The most segments and stops in all of a graph. Nested loops multiply them, so a short source
/// could otherwise ask for any number.
const MAX_WORK: usize = 8_000_000;

/// One state's tree, while it is being lowered.
pub(super) struct Lowering<'l, 'a> {
    pub model: &'l Model,
    pub catalogue: &'l mut Catalogue<'a>,
    pub tables: &'l mut Tables,
    pub findings: &'l mut Findings,
    pub trees: &'l mut Trees,
    pub state: StateId,
    pub code: Code,
    pub weights: Weights,
    pub clocks: Vec<ClockPlan>,
    pub mounts: Vec<Id<Machine>>,
    /// Each as if it were the whole tree, until its weights there are known.
    pub gaits: Vec<Gait>,
    /// Each `match`, and where it is written.
    pub matches: Vec<(Id<Matcher>, Span)>,
    /// How many players there are.
    pub players: usize,
    /// Whether a node was left out for a mistake, which may have been reported before.
    pub lost_a_node: bool,
    over_limit: bool,
}

impl<'l, 'a> Lowering<'l, 'a> {
    pub fn new(
        model: &'l Model,
        catalogue: &'l mut Catalogue<'a>,
        tables: &'l mut Tables,
        findings: &'l mut Findings,
        trees: &'l mut Trees,
        state: StateId,
    ) -> Self {
        Self {
            model,
            catalogue,
            tables,
            findings,
            trees,
            state,
            code: Code::default(),
            weights: Weights::default(),
            clocks: Vec::new(),
            mounts: Vec::new(),
            gaits: Vec::new(),
            matches: Vec::new(),
            players: 0,
            lost_a_node: false,
            over_limit: false,
        }
    }

    /// The machine in which the state's names are looked up.
    pub fn own_machine(&self) -> MachineId {
        self.model.states[self.state].machine
    }

    pub fn keep(&mut self, weight: Weight) -> Value {
        self.weights.keep(&mut self.code, weight)
    }

    /// Reports that the state is past a limit, unless it was already.
    pub fn refuse(&mut self, message: &str, help: &str, span: Span) {
        if !std::mem::replace(&mut self.over_limit, true) {
            self.findings.report(Diagnostic::error("E_LIMIT", message, span).with_help(help));
        }
    }

    /// Whether more maps and stops are worth making.
    pub fn has_room(&self) -> bool {
        !self.over_limit && self.trees.work <= MAX_WORK
    }

    /// Counts `amount` segments or stops against the graph's limit.
    pub fn spend(&mut self, amount: usize, span: Span) {
        let had_room = self.trees.work <= MAX_WORK;
        self.trees.work = self.trees.work.saturating_add(amount);
        if had_room && self.trees.work > MAX_WORK {
            let message = "the graph's timelines and blend spaces come to over 8 million pieces";
            self.refuse(
                message,
                "use fewer counted loops and eased curves inside each other",
                span,
            );
        }
    }

    /// The map that `make` gives, or after a report a stand-in of the same `length`.
    pub fn map(
        &mut self,
        length: Ticks,
        span: Span,
        make: impl FnOnce() -> Result<Map, TooIntricate>,
    ) -> Map {
        match self.has_room().then(make) {
            Some(Ok(map)) => {
                self.spend(map.segments().len(), span);
                return map;
            }
            Some(Err(TooIntricate)) => self.refuse(
                "the time of this node has over 65,535 straight pieces",
                "loops inside a timeline are spelled out, so put `:loop` on the outermost one",
                span,
            ),
            None => {}
        }
        Map::held(length, 0.0)
    }

    /// The function that applies `outer` and then `inner`.
    pub fn compose(&mut self, outer: &Map, inner: &Map, span: Span) -> Map {
        self.map(outer.length(), span, || outer.then(inner))
    }

    /// `length`, or after a report 0. There is room to double it and to add two.
    pub fn bounded(&mut self, length: Ticks, span: Span) -> Ticks {
        if length < MAX_TICKS / 2 {
            return length;
        }
        self.refuse("this lasts over 36 days", "shorten it, or let it loop", span);
        0
    }
}
