//! Numbers every layer, machine and state, so that later passes can look any of them up.

mod nodes;
mod slots;

use std::collections::{HashMap, VecDeque};

use gambol_format::limits::{MAX_LAYERS, MAX_ROWS};
use gambol_format::{self as format, Id, Mode, Run};
use indexmap::{IndexMap, IndexSet};

use crate::ast::{self, Name};
use crate::diagnostic::Diagnostic;
use crate::glob::NameSet;
use crate::resolve::model::{Layer, Machine, MachineId, Model, State, StateId};
use crate::resolve::overrides::apply_overrides;
use crate::resolve::params;
use crate::shared::findings::Findings;
use crate::shared::ids::ById;
use crate::shared::index::SymbolKind;
use crate::source::{MAX_SOURCE_BYTES, Span};

const BASE: &str = "base";

/// The text behind each row of the model.
pub(crate) struct Written<'a> {
    pub graph: &'a ast::Graph,
    /// A slot has no `define-layer`, and `base` need not.
    pub layers: ById<format::Layer, Option<&'a ast::Layer>>,
    /// A slot's machine has no definitions.
    pub machines: ById<format::Machine, Option<&'a ast::Machine>>,
    /// The machine of the definitions at the top level, if they make one.
    pub base: Option<MachineId>,
    /// A slot's initial state has no tree.
    pub trees: ById<format::State, Option<&'a ast::Node>>,
    pub transitions: ById<format::State, &'a [ast::TransitionItem]>,
    /// Each montage, with its sections and the first of their states.
    pub montages: Vec<(&'a ast::Montage, Vec<&'a ast::Section>, StateId)>,
}

/// A layer's row comes after those of its machines, and a machine's after those of its states.
struct Declarer<'c, 'a> {
    findings: &'c mut Findings,
    model: Model,
    written: Written<'a>,
    /// The names of the `slot` nodes outside montages, with the first use of each.
    slot_nodes: IndexMap<&'a str, Span>,
    /// Each slot that a state's `:blocks` names.
    blocked: Vec<(StateId, &'a Name)>,
    /// The `machine` nodes that are yet to be declared.
    waiting: VecDeque<Nested<'a>>,
    /// What the `outer/` of all nested states' names comes to.
    prefix_bytes: usize,
}

struct Nested<'a> {
    parent: StateId,
    node: &'a ast::Node,
    machine: &'a ast::Machine,
    initial: Option<&'a Name>,
    in_montage: bool,
}

/// Gives nothing if the graph is past a limit, which is then reported.
pub(super) fn declare<'a>(
    graph: &'a ast::Graph,
    findings: &mut Findings,
) -> Option<(Model, Written<'a>)> {
    let model = Model::new(params::declare(&graph.params, findings));
    let (layers, machines, trees, transitions, montages) = Default::default();
    let written = Written { graph, layers, machines, base: None, trees, transitions, montages };
    let (slot_nodes, blocked, waiting) = Default::default();
    let mut declarer =
        Declarer { findings, model, written, slot_nodes, blocked, waiting, prefix_bytes: 0 };
    declarer.layers();
    declarer.slots();
    let Declarer { findings, model, written, prefix_bytes, .. } = declarer;

    let (layer, state) = (Id::new(MAX_LAYERS), Id::new(MAX_ROWS));
    let error = if let Some(layer) = model.layers.get(layer) {
        let span = layer.span.unwrap_or(graph.span);
        Diagnostic::error("E_LIMIT", "a graph may have at most 256 layers and slots", span)
    } else if let Some(state) = model.states.get(state) {
        let span = state.local_name.span;
        Diagnostic::error("E_LIMIT", "a graph may have at most 65,535 states", span)
    } else {
        return (prefix_bytes <= MAX_SOURCE_BYTES).then_some((model, written));
    };
    findings.report(error.with_text("one too many").with_help("split the graph"));
    None
}

impl<'a> Declarer<'_, 'a> {
    fn layers(&mut self) {
        let ast = self.written.graph;
        let mut layers: IndexMap<&str, &ast::Layer> = IndexMap::new();
        for layer in &ast.layers {
            match layers.get(layer.name.value.as_str()) {
                Some(first) => {
                    let help = "rename one, or move its states into the first";
                    self.findings.report_duplicate("layer", &layer.name, first.name.span, help);
                }
                None => drop(layers.insert(&layer.name.value, layer)),
            }
        }
        let base = layers.shift_remove(BASE);
        let ast::Machine { states, rules, contracts, .. } = &ast.base;
        let unused = states.is_empty() && rules.is_empty() && contracts.is_empty();
        if base.is_some() || layers.is_empty() || !unused {
            self.written.base = Some(self.model.machines.next_id());
            self.layer(base, &ast.base);
        }
        for layer in layers.into_values() {
            self.layer(Some(layer), &layer.machine);
        }
    }

    fn layer(&mut self, written: Option<&'a ast::Layer>, machine: &'a ast::Machine) {
        let name = written.map(|layer| &layer.name);
        let mode = match written.and_then(|layer| layer.mode).map(|mode| mode.value) {
            Some(ast::LayerMode::Additive) => Mode::Additive,
            Some(ast::LayerMode::Override) | None => Mode::Override,
        };
        let span = name.map(|name| name.span);
        if let Some(name) = name {
            self.findings.index.define(SymbolKind::Layer, name);
        }
        if machine.states.is_empty() {
            let what = name.map_or("the graph".into(), |n| format!("the layer \"{}\"", n.value));
            self.report_no_states(&what, span.unwrap_or(self.written.graph.span));
        }
        let machine = self.machine(None, machine, None, false);
        self.add_layer(name.map_or(BASE, |name| &name.value), span, mode, machine);
        self.written.layers.push(written);
    }

    /// Declares the machines that are nested in `machine`, and adds the layer of them all.
    fn add_layer(&mut self, name: &str, span: Option<Span>, mode: Mode, machine: MachineId) {
        while let Some(nested) = self.waiting.pop_front() {
            let Nested { parent, node, machine, initial, in_montage } = nested;
            if machine.states.is_empty() {
                self.report_no_states("this machine", node.span);
            } else if self.has_room_for_names(parent, machine, node.span) {
                let id = self.machine(Some(parent), machine, initial, in_montage);
                self.model.states[parent].nested.push(id);
                self.model.nested.insert(node.id, id);
            }
        }
        let states = &self.model.states;
        let ids = (self.model.machines[machine].states.range().start..states.len()).map(Id::new);
        let names = NameSet::new(ids.clone().map(|id| (states[id].name.clone(), id)));
        let (mut seen, mut flagged) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for id in ids {
            let state = &states[id];
            if let Some(first) = seen.insert(&state.name, state.local_name.span) {
                let name = Name::new(state.name.clone(), state.local_name.span);
                let help = "from outside, both have this name: rename one";
                self.findings.report_duplicate("state", &name, first, help);
            }
            state.flags.iter().for_each(|&flag| flagged.entry(flag).or_default().push(id));
        }
        let flagged = flagged.into_iter().map(|(flag, all)| (flag, all.into_iter().collect()));
        let (name, flagged) = (name.to_owned(), flagged.collect());
        self.model.layers.push(Layer { name, span, mode, machine, names, flagged });
    }

    /// Each state of a nested machine repeats the name of the state around it.
    fn has_room_for_names(&mut self, parent: StateId, machine: &ast::Machine, span: Span) -> bool {
        let had_room = self.prefix_bytes <= MAX_SOURCE_BYTES;
        let bytes = self.model.states[parent].name.len().saturating_mul(machine.states.len());
        self.prefix_bytes = self.prefix_bytes.saturating_add(bytes);
        if had_room && self.prefix_bytes > MAX_SOURCE_BYTES {
            let message = "as `outer/inner`, the states' names are longer than the limit of 64 MiB";
            let error = Diagnostic::error("E_LIMIT", message, span);
            self.findings.report(error.with_help("give the outer states shorter names"));
        }
        self.prefix_bytes <= MAX_SOURCE_BYTES
    }

    fn report_no_states(&mut self, what: &str, span: Span) {
        let error = Diagnostic::error("E_NO_STATES", format!("{what} has no states"), span);
        let help = "add one, as in `(define-state simple :name \"idle\" :clip \"idle\")`";
        self.findings.report_unknown(error.with_help(help));
    }

    /// Adds a machine and its states to the layer that comes next.
    fn machine(
        &mut self,
        parent: Option<StateId>,
        written: &'a ast::Machine,
        initial: Option<&Name>,
        in_montage: bool,
    ) -> MachineId {
        let what = ("state", SymbolKind::State);
        let kept =
            apply_overrides(self.findings, what, &written.states, |s| (&s.name, s.overrides));
        let outer = parent.map(|state| &self.model.states[state].name);
        let prefix = outer.map_or(String::new(), |outer| format!("{outer}/"));
        let states = Run::new(self.model.states.len(), kept.len());
        for (state, id) in kept.iter().zip(states.ids()) {
            self.findings.index.define(SymbolKind::State, &state.name);
            let flags: IndexSet<_> = state.flags.iter().map(|flag| self.flag(id, flag)).collect();
            let row = State {
                transitional: state.transitional,
                flags: flags.into_iter().collect(),
                ..self.plain_state(format!("{prefix}{}", state.name.value), &state.name, state.span)
            };
            self.add_state(row, Some(&state.tree), &state.transitions);
            self.blocked.extend(state.blocks.iter().map(|slot| (id, slot)));
            self.nodes(id, &state.tree, in_montage);
        }
        let initial = self.initial(states, written, &kept, initial);
        let layer = self.model.layers.next_id();
        self.written.machines.push(Some(written));
        self.model.machines.push(Machine { layer, parent, prefix, states, initial })
    }

    /// A state of the machine that comes next.
    fn plain_state(&self, name: String, local_name: &Name, span: Span) -> State {
        let (local_name, machine) = (local_name.clone(), self.model.machines.next_id());
        let (flags, nested) = Default::default();
        State { name, local_name, machine, span, transitional: false, flags, nested }
    }

    fn add_state(
        &mut self,
        state: State,
        tree: Option<&'a ast::Node>,
        transitions: &'a [ast::TransitionItem],
    ) -> StateId {
        self.written.trees.push(tree);
        self.written.transitions.push(transitions);
        self.model.states.push(state)
    }

    fn flag(&mut self, state: StateId, flag: &Name) -> Id<format::Flag> {
        let (flags, index) = (&mut self.model.flags, &mut self.findings.index);
        if let Some((place, _, &(first, _))) = flags.get_full(&flag.value) {
            index.refer(flag.span, SymbolKind::Flag, &flag.value, Some(first));
            return Id::new(place);
        }
        index.define(SymbolKind::Flag, flag);
        Id::new(flags.insert_full(flag.value.clone(), (flag.span, state)).0)
    }

    /// The state that is marked as initial, or else the first that can be entered.
    fn initial(
        &mut self,
        run: Run<format::State>,
        written: &ast::Machine,
        states: &[&ast::State],
        named: Option<&Name>,
    ) -> StateId {
        let place = |name: &Name| states.iter().position(|state| state.name.value == name.value);
        let mut marks: Vec<(usize, Span)> = Vec::new();
        if let Some(name) = named {
            if let Some(nth) = place(name) {
                self.model.refer_to_state(self.findings, name.span, run.id(nth));
                marks.push((nth, name.span));
            } else {
                let message = format!("this machine has no state \"{}\"", name.value);
                let error = Diagnostic::error("E_UNKNOWN_STATE", message, name.span)
                    .with_help("name one of the states that it defines")
                    .with_suggestion(&name.value, states.iter().map(|state| &state.name.value));
                self.findings.report_unknown(error);
            }
        }
        marks.extend(states.iter().enumerate().filter_map(|(nth, s)| Some((nth, s.initial?))));
        if marks.is_empty() {
            // A state that overrides the initial one takes its place.
            let replaced = written.states.iter().rfind(|state| state.initial.is_some());
            marks.extend(replaced.and_then(|state| Some((place(&state.name)?, state.initial?))));
        }

        let enterable = states.iter().position(|state| !state.transitional).unwrap_or(0);
        let unmarked = states.get(enterable).map(|state| (enterable, state.name.span));
        let Some((nth, span)) = marks.first().copied().or(unmarked) else { return run.id(0) };
        for &(_, second) in marks.iter().filter(|&&(other, _)| other != nth) {
            let message = format!("\"{}\" is the initial state already", states[nth].name.value);
            let error = Diagnostic::error("E_INITIAL", message, second);
            self.findings
                .report(error.with_label(span, "said here").with_help("keep one `:initial`"));
        }
        if states[nth].transitional {
            let name = &states[nth].name.value;
            let message = format!("\"{name}\" is transitional, so it cannot be the initial state");
            let error = Diagnostic::error("E_INITIAL", message, span);
            self.findings
                .report(error.with_help("start in another state, or remove `:transitional #t`"));
        }
        run.id(nth)
    }
}
