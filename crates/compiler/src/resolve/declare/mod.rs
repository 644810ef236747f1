//! Numbers every layer, machine and state, so that later passes can look any of them up.

mod nodes;
mod slots;

use std::collections::{HashMap, VecDeque};

use gambol_format::limits::{MAX_LAYERS, MAX_ROWS};
use gambol_format::{self as format, Id, Mode, Run};
use indexmap::IndexMap;

use crate::ast::{self, Name};
use crate::diagnostic::Diagnostic;
use crate::resolve::model::{Beside, Layer, LayerId, Machine, MachineId, State, StateId};
use crate::shared::context::Context;
use crate::shared::glob::NameSet;
use crate::shared::index::SymbolKind;
use crate::source::{MAX_SOURCE_BYTES, Span};

const BASE: &str = "base";

/// The text behind each row of the model.
#[derive(Default)]
pub(crate) struct Outline<'a> {
    /// A slot has no `define-layer`, and `base` need not.
    pub layers: Beside<format::Layer, Option<&'a ast::Layer>>,
    /// A slot's machine has no definitions.
    pub machines: Beside<format::Machine, Option<&'a ast::Machine>>,
    /// A slot's initial state has no tree.
    pub trees: Beside<format::State, Option<&'a ast::Node>>,
    pub transitions: Beside<format::State, &'a [ast::TransitionItem]>,
    /// Each montage, with its sections and the first of their states.
    pub montages: Vec<(&'a ast::Montage, Vec<&'a ast::Section>, StateId)>,
}

struct Declarer<'c, 'a> {
    cx: &'c mut Context<'a>,
    outline: Outline<'a>,
    /// The names of the `slot` nodes outside montages, with the first use of each.
    slot_nodes: IndexMap<&'a str, Span>,
    /// The `machine` nodes that are yet to be declared.
    waiting: VecDeque<Nested<'a>>,
    /// What the `outer/` of all nested states' names comes to.
    prefix_bytes: usize,
}

struct Nested<'a> {
    parent: StateId,
    machine: &'a ast::Machine,
    initial: Option<&'a Name>,
    span: Span,
}

/// Fills the model. Gives nothing if the graph is past a limit, which is then reported.
pub(crate) fn declare<'a>(cx: &mut Context<'a>) -> Option<Outline<'a>> {
    let (slot_nodes, waiting) = (IndexMap::new(), VecDeque::new());
    let mut declarer =
        Declarer { cx, outline: Outline::default(), slot_nodes, waiting, prefix_bytes: 0 };
    declarer.layers();
    declarer.slots();
    let Declarer { cx, outline, prefix_bytes, .. } = declarer;

    let (layer, state) = (Id::new(MAX_LAYERS), Id::new(MAX_ROWS));
    let error = if let Some(layer) = cx.model.layers.get(layer) {
        let span = layer.span.unwrap_or(cx.ast.span);
        Diagnostic::error("E_LIMIT", "a graph may have at most 256 layers and slots", span)
    } else if let Some(state) = cx.model.states.get(state) {
        let span = state.local_name.span;
        Diagnostic::error("E_LIMIT", "a graph may have at most 65,535 states", span)
    } else {
        return (prefix_bytes <= MAX_SOURCE_BYTES).then_some(outline);
    };
    cx.report(error.with_text("one too many").with_help("split the graph"));
    None
}

/// The definitions that stand, in the order of the plain ones. `key` gives a definition's name and
/// whether it has `:override #t`.
pub(crate) fn apply_overrides<'a, T>(
    cx: &mut Context<'_>,
    (what, kind): (&str, SymbolKind),
    definitions: &'a [T],
    key: impl Fn(&T) -> (&Name, bool),
) -> Vec<&'a T> {
    let mut kept: IndexMap<&str, &T> = IndexMap::new();
    let (overriding, plain): (Vec<_>, Vec<_>) = definitions.iter().partition(|&d| key(d).1);
    for definition in plain.into_iter().chain(overriding) {
        let (name, overrides) = key(definition);
        match kept.get(name.value.as_str()).map(|&earlier| key(earlier).0) {
            Some(earlier) if !overrides => {
                let help = "rename one, or add `:override #t` to replace the first";
                cx.report_duplicate(what, name, earlier.span, help);
                continue;
            }
            Some(earlier) => cx.index.refer(earlier.span, kind, &name.value, Some(name.span)),
            None if overrides => cx.report_idle_override(what, name, kept.keys()),
            None => {}
        }
        kept.insert(&name.value, definition);
    }
    kept.into_values().collect()
}

impl<'a> Declarer<'_, 'a> {
    fn layers(&mut self) {
        let ast = self.cx.ast;
        let mut layers: IndexMap<&str, &ast::Layer> = IndexMap::new();
        for layer in &ast.layers {
            match layers.get(layer.name.value.as_str()) {
                Some(first) => {
                    let help = "rename one, or move its states into the first";
                    self.cx.report_duplicate("layer", &layer.name, first.name.span, help);
                }
                None => drop(layers.insert(&layer.name.value, layer)),
            }
        }
        let base = layers.shift_remove(BASE);
        let ast::Machine { states, rules, contracts, .. } = &ast.base;
        let unused = states.is_empty() && rules.is_empty() && contracts.is_empty();
        if base.is_some() || layers.is_empty() || !unused {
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
        let layer = self.open_layer(name.map_or(BASE, |name| &name.value), span, mode);
        self.outline.layers.push(written);
        if let Some(name) = name {
            self.cx.index.define(SymbolKind::Layer, name);
        }
        if machine.states.is_empty() {
            let what = name.map_or("the graph".into(), |n| format!("the layer \"{}\"", n.value));
            self.report_no_states(&what, span.unwrap_or(self.cx.ast.span));
        }
        let first = self.cx.model.states.len();
        self.machine(layer, None, machine, None);
        self.close_layer(layer, first);
    }

    fn open_layer(&mut self, name: &str, span: Option<Span>, mode: Mode) -> LayerId {
        let model = &mut self.cx.model;
        let (name, machine) = (name.to_owned(), Id::new(model.machines.len()));
        model.layers.push(Layer { name, span, mode, machine, names: NameSet::default() })
    }

    /// Declares the layer's nested machines, and indexes its states, which start at `first`.
    fn close_layer(&mut self, layer: LayerId, first: usize) {
        while let Some(Nested { parent, machine, initial, span }) = self.waiting.pop_front() {
            if machine.states.is_empty() {
                self.report_no_states("this machine", span);
                continue;
            }
            if !self.has_room_for_names(parent, machine, span) {
                continue;
            }
            let id = self.machine(layer, Some(parent), machine, initial);
            self.cx.model.states[parent].nested.push(id);
            self.cx.nested_machines.insert(std::ptr::from_ref(machine), id);
        }
        let states = &self.cx.model.states;
        let ids = (first..states.len()).map(Id::new);
        let names = NameSet::new(ids.clone().map(|id| (states[id].name.clone(), id)));
        let mut seen = HashMap::new();
        let clashes = ids.filter_map(|id| Some((id, seen.insert(&states[id].name, id)?)));
        let clashes: Vec<_> = clashes.collect();
        for (second, first) in clashes {
            let states = &self.cx.model.states;
            let name = Name::new(states[second].name.clone(), states[second].local_name.span);
            let help = "from outside, both have this name: rename one";
            self.cx.report_duplicate("state", &name, states[first].local_name.span, help);
        }
        self.cx.model.layers[layer].names = names;
    }

    /// Each state of a nested machine repeats the name of the state around it.
    fn has_room_for_names(&mut self, parent: StateId, machine: &ast::Machine, span: Span) -> bool {
        let had_room = self.prefix_bytes <= MAX_SOURCE_BYTES;
        let bytes = self.cx.model.states[parent].name.len().saturating_mul(machine.states.len());
        self.prefix_bytes = self.prefix_bytes.saturating_add(bytes);
        if had_room && self.prefix_bytes > MAX_SOURCE_BYTES {
            let message = "as `outer/inner`, the states' names are longer than the limit of 64 MiB";
            let error = Diagnostic::error("E_LIMIT", message, span);
            self.cx.report(error.with_help("give the outer states shorter names"));
        }
        self.prefix_bytes <= MAX_SOURCE_BYTES
    }

    fn report_no_states(&mut self, what: &str, span: Span) {
        let error = Diagnostic::error("E_NO_STATES", format!("{what} has no states"), span);
        let help = "add one, as in `(define-state simple :name \"idle\" :clip \"idle\")`";
        self.cx.report_unknown(error.with_help(help));
    }

    fn machine(
        &mut self,
        layer: LayerId,
        parent: Option<StateId>,
        written: &'a ast::Machine,
        initial: Option<&Name>,
    ) -> MachineId {
        let what = ("state", SymbolKind::State);
        let states = apply_overrides(self.cx, what, &written.states, |s| (&s.name, s.overrides));
        let id = self.open_machine(layer, parent, states.len(), Some(written));
        for state in &states {
            let name = format!("{}{}", self.cx.model.machines[id].prefix, state.name.value);
            let added = self.state(id, name, &state.name, state.span, Some(&state.tree));
            self.cx.index.define(SymbolKind::State, &state.name);
            self.cx.model.states[added].transitional = state.transitional;
            self.outline.transitions[added] = &state.transitions;
            state.flags.iter().for_each(|flag| self.flag(added, flag));
        }
        self.cx.model.machines[id].initial = self.initial(id, written, &states, initial);
        id
    }

    /// Adds a machine whose `count` states come next.
    fn open_machine(
        &mut self,
        layer: LayerId,
        parent: Option<StateId>,
        count: usize,
        written: Option<&'a ast::Machine>,
    ) -> MachineId {
        let model = &mut self.cx.model;
        let prefix = parent.map_or(String::new(), |state| format!("{}/", model.states[state].name));
        let states = Run::new(model.states.len(), count);
        self.outline.machines.push(written);
        model.machines.push(Machine { layer, parent, prefix, states, initial: states.id(0) })
    }

    fn state(
        &mut self,
        machine: MachineId,
        name: String,
        local_name: &Name,
        span: Span,
        tree: Option<&'a ast::Node>,
    ) -> StateId {
        let id = self.cx.model.states.push(State {
            name,
            local_name: local_name.clone(),
            machine,
            span,
            transitional: false,
            flags: Vec::new(),
            nested: Vec::new(),
        });
        self.outline.trees.push(tree);
        self.outline.transitions.push(&[]);
        if let Some(tree) = tree {
            self.nodes(id, tree);
        }
        id
    }

    fn flag(&mut self, state: StateId, flag: &Name) {
        let cx = &mut *self.cx;
        let id = cx.intern_one(format::Flag { name: flag.value.clone() });
        let (first, states) = cx.flags.entry(flag.value.clone()).or_insert((flag.span, Vec::new()));
        if states.is_empty() {
            cx.index.define(SymbolKind::Flag, flag);
        } else {
            cx.index.refer(flag.span, SymbolKind::Flag, &flag.value, Some(*first));
        }
        if states.last() != Some(&state) {
            states.push(state);
            cx.model.states[state].flags.push(id);
        }
    }

    /// The state that is marked as initial, or else the first that can be entered.
    fn initial(
        &mut self,
        machine: MachineId,
        written: &ast::Machine,
        states: &[&ast::State],
        named: Option<&Name>,
    ) -> StateId {
        let run = self.cx.model.machines[machine].states;
        let place = |name: &Name| states.iter().position(|state| state.name.value == name.value);
        let mut marks: Vec<(usize, Span)> = Vec::new();
        if let Some(name) = named {
            if let Some(nth) = place(name) {
                self.cx.refer_to_state(name.span, run.id(nth));
                marks.push((nth, name.span));
            } else {
                let message = format!("this machine has no state \"{}\"", name.value);
                let error = Diagnostic::error("E_UNKNOWN_STATE", message, name.span)
                    .with_help("name one of the states that it defines")
                    .with_suggestion(&name.value, states.iter().map(|state| &state.name.value));
                self.cx.report_unknown(error);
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
            self.cx.report(error.with_label(span, "said here").with_help("keep one `:initial`"));
        }
        if states[nth].transitional {
            let name = &states[nth].name.value;
            let message = format!("\"{name}\" is transitional, so it cannot be the initial state");
            let error = Diagnostic::error("E_INITIAL", message, span);
            self.cx.report(error.with_help("start in another state, or remove `:transitional #t`"));
        }
        run.id(nth)
    }
}
