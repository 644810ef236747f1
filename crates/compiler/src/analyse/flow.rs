//! Finds the states that cannot be entered, and those that cannot be left.

use std::collections::{HashMap, HashSet};

use gambol_format::{Cell, Drive, Graph, Id, Mode, Row, Time, Transition, Verdict};

use super::Subject;
use super::offers::{Live, conditions, is_automatic};
use crate::ast::Window;
use crate::diagnostic::Diagnostic;
use crate::resolve::expr::Term;
use crate::resolve::model::{LayerId, StateId};
use crate::resolve::transitions::Tier;

/// The most lookups in the table of rules, for one layer.
const BUDGET: usize = 4_000_000;

pub(super) fn check(subject: &Subject<'_, '_>, live: &Live<'_>, found: &mut Vec<Diagnostic>) {
    let model = subject.model;
    for (layer, _) in model.layers.rows().filter(|(_, layer)| layer.mode != Mode::Slot) {
        let mut flow = Flow::new(subject, live, layer);
        if flow.spread(model.machines[model.layers[layer].machine].initial).is_none() {
            continue;
        }
        for state in model.states_of(layer).ids() {
            let parent = model.machines[model.states[state].machine].parent;
            if flow.reached.contains(&state) {
                found.extend(flow.is_dead_end(state).then(|| dead_end(subject, state)));
            } else if parent.is_none_or(|parent| flow.reached.contains(&parent)) {
                found.push(unreachable(subject, state));
            }
        }
    }
}

struct Flow<'f> {
    subject: &'f Subject<'f, 'f>,
    graph: &'f Graph,
    live: &'f Live<'f>,
    /// The states of each column of the layer's rules.
    columns: Vec<Vec<StateId>>,
    reached: HashSet<StateId>,
    waiting: Vec<StateId>,
    /// The columns that no `goto` has led to so far, and maybe some that one has.
    closed: Vec<usize>,
    opened: Vec<bool>,
    /// For each row met, its cells that may yet open a column.
    cells: HashMap<Id<Row>, Vec<Cell>>,
    asked: HashSet<Id<Row>>,
    spent: usize,
}

/// A row, and those that it defers to.
fn rows(graph: &Graph, state: StateId) -> impl Iterator<Item = Id<Row>> {
    std::iter::successors(Some(graph.states[state].row), |&row| match graph.rows[row].otherwise {
        Verdict::As(next) => Some(next),
        _ => None,
    })
}

impl<'f> Flow<'f> {
    fn new(subject: &'f Subject<'f, 'f>, live: &'f Live<'f>, layer: LayerId) -> Self {
        let graph = subject.graph;
        let mut columns = Vec::new();
        for state in subject.model.states_of(layer).ids() {
            let column = usize::from(graph.states[state].column);
            columns.resize(columns.len().max(column + 1), Vec::new());
            columns[column].push(state);
        }
        let (closed, opened) = ((0..columns.len()).collect(), vec![false; columns.len()]);
        let (reached, waiting, cells, asked, spent) = Default::default();
        Self {
            subject,
            graph,
            live,
            columns,
            reached,
            waiting,
            closed,
            opened,
            cells,
            asked,
            spent,
        }
    }

    fn reach(&mut self, state: StateId) {
        self.waiting.extend(self.reached.insert(state).then_some(state));
    }

    /// Gives nothing if it runs out of budget.
    fn spread(&mut self, initial: StateId) -> Option<()> {
        let model = self.subject.model;
        self.reach(initial);
        while let Some(state) = self.waiting.pop() {
            let written = &model.states[state];
            let inner = written.nested.iter().map(|&machine| model.machines[machine].initial);
            let exits = self.live[state].iter().flat_map(|exit| [Some(exit.target), exit.form.via]);
            let next = inner.chain(model.machines[written.machine].parent).chain(exits.flatten());
            next.for_each(|next| self.reach(next));
            if self.asked.insert(self.graph.states[state].row) {
                self.follow_rules(state);
            }
            (self.spent <= BUDGET).then_some(())?;
        }
        Some(())
    }

    /// Each cell and column is dropped once it has been followed, which keeps this linear.
    fn follow_rules(&mut self, state: StateId) {
        let graph = self.graph;
        for id in rows(graph, state) {
            let row = &graph.rows[id];
            let mut cells = self.cells.remove(&id).unwrap_or_else(|| graph.cells[row.cells].into());
            cells.retain(|cell| {
                let Verdict::Take(rule) = cell.verdict else { return false };
                self.follow_via(rule);
                !self.open(state, cell.column.into())
            });
            self.cells.insert(id, cells);
            if let Verdict::Take(rule) = row.otherwise {
                self.follow_via(rule);
                let mut closed = std::mem::take(&mut self.closed);
                closed.retain(|&column| !self.open(state, column));
                self.closed = closed;
            }
        }
    }

    fn follow_via(&mut self, rule: Id<Transition>) {
        self.graph.transitions[rule].via.into_iter().for_each(|via| self.reach(via));
    }

    fn allows(&mut self, from: StateId, to: StateId) -> bool {
        self.spent += 1;
        matches!(self.graph.verdict(from, to), Verdict::Take(_))
    }

    /// Whether a column's states are reached, now that `from` is.
    fn open(&mut self, from: StateId, column: usize) -> bool {
        if !self.opened[column] && self.allows(from, self.columns[column][0]) {
            self.opened[column] = true;
            self.columns[column].clone().into_iter().for_each(|state| self.reach(state));
        }
        self.opened[column]
    }

    fn is_dead_end(&mut self, state: StateId) -> bool {
        let model = self.subject.model;
        self.plays_once(state)
            && model.machines[model.states[state].machine].states.len() > 1
            && !model.states[state].transitional
            && !model.lineage(state).any(|at| self.has_way_out(at) || self.is_meant_to_last(at))
    }

    fn plays_once(&self, state: StateId) -> bool {
        let row = &self.graph.states[state];
        let mut clocks = self.graph.clocks[row.clocks].iter();
        !self.subject.facts[state].loops
            && !self.subject.is_assumed(state)
            && row.mounts.is_empty()
            && clocks.clone().all(|clock| matches!(clock.drive, Drive::Play { .. }))
            && clocks.any(|clock| clock.length > 0)
    }

    fn has_way_out(&mut self, state: StateId) -> bool {
        // That any state can be killed does not give this one a way back into play.
        let leads_on = self.live[state].iter().any(|exit| {
            // One that is taken without a condition cannot be missed.
            let is_certain = is_automatic(exit.form)
                && conditions(exit.form, true).iter().all(|term| **term == Term::ONE);
            exit.target != state
                && (is_certain
                    || !exit.windows.iter().any(|it| self.closes_early(state, &it.value)))
                && (exit.offer.tier != Tier::Wildcard || !self.is_meant_to_last(exit.target))
        });
        let graph = self.graph;
        leads_on
            || rows(graph, state).map(|row| &graph.rows[row]).any(|row| {
                let listed = graph.cells[row.cells].iter().map(|cell| usize::from(cell.column));
                let all = matches!(row.otherwise, Verdict::Take(_));
                listed.chain(0..if all { self.columns.len() } else { 0 }).any(|column| {
                    let other = self.columns[column].iter().copied().find(|&to| to != state);
                    self.spent > BUDGET || other.is_some_and(|to| self.allows(state, to))
                })
            })
    }

    /// Whether a window is shut for good by the time that a state has played once.
    fn closes_early(&self, state: StateId, window: &Window) -> bool {
        match (self.subject.range(state, window), self.subject.length(state)) {
            (Some([Some(from), Some(to)]), _) if super::is_before(to, from) => false,
            (Some([_, Some(Time::Ticks(to))]), Some(length)) => to < length,
            _ => false,
        }
    }

    /// Whether a rule forbids leaving a state, or it is named as an ending.
    fn is_meant_to_last(&self, state: StateId) -> bool {
        let model = self.subject.model;
        let machine = &model.machines[model.states[state].machine];
        let other = [machine.initial].into_iter().chain(machine.states.ids()).find(|&s| s != state);
        let forbidden =
            |other| self.subject.transitions.ranking(model, state, other).is_forbidden();
        other.is_some_and(forbidden) || self.subject.is_ending(state)
    }
}

fn unreachable(subject: &Subject<'_, '_>, state: StateId) -> Diagnostic {
    let written = &subject.model.states[state];
    let help = match written.transitional {
        true => format!("add `:via \"{}\"` to a transition", written.local_name.value),
        false => "add a transition or a `trans` rule to it from a state that is reached".to_owned(),
    };
    let message = format!("nothing reaches the state \"{}\"", written.name);
    about_state(subject, state, "W_STATE_UNREACHABLE", message).with_help(help)
}

fn dead_end(subject: &Subject<'_, '_>, state: StateId) -> Diagnostic {
    let name = subject.name(state);
    let message = format!("\"{name}\" plays once, and then has no way out");
    about_state(subject, state, "W_DEAD_END", message).with_help(
        "add a `transition-end`; if it is meant to be the last, give it the flag `final`",
    )
}

fn about_state(subject: &Subject, state: StateId, code: &'static str, text: String) -> Diagnostic {
    Diagnostic::warning(code, text, subject.model.states[state].local_name.span)
}
