//! The graph with its names resolved, before it is lowered.
//!
//! Layers, machines and states have the indices here that they have in the pack.

use std::ops::{Index, IndexMut};

use gambol_format::{self as format, Id, Mode, Run};

use crate::ast::Name;
use crate::shared::glob::NameSet;
use crate::source::Span;

pub(crate) type LayerId = Id<format::Layer>;
pub(crate) type MachineId = Id<format::Machine>;
pub(crate) type StateId = Id<format::State>;

/// What the source says, with every name looked up.
#[derive(Debug, Default)]
pub(crate) struct Model {
    pub layers: Beside<format::Layer, Layer>,
    pub machines: Beside<format::Machine, Machine>,
    pub states: Beside<format::State, State>,
}

/// A layer, or the layer that plays a slot's montages.
#[derive(Debug)]
pub(crate) struct Layer {
    pub name: String,
    /// Where its name is written; `base` need not be.
    pub span: Option<Span>,
    pub mode: Mode,
    pub machine: MachineId,
    /// Its states at every depth, by their names from outside.
    pub names: NameSet<StateId>,
}

/// A layer's machine or a nested one.
#[derive(Debug)]
pub(crate) struct Machine {
    pub layer: LayerId,
    pub parent: Option<StateId>,
    /// What the names of its states start with from outside: nothing, or `outer/`.
    pub prefix: String,
    /// Its own states. Empty only after an error.
    pub states: Run<format::State>,
    pub initial: StateId,
}

/// A state, a montage's section, or the state of a slot in which nothing plays.
#[derive(Debug)]
pub(crate) struct State {
    /// As seen from outside.
    pub name: String,
    /// As written.
    pub local_name: Name,
    pub machine: MachineId,
    /// The form.
    pub span: Span,
    pub transitional: bool,
    pub flags: Vec<Id<format::Flag>>,
    /// The machines nested directly in its tree.
    pub nested: Vec<MachineId>,
}

impl Model {
    pub fn layer_of(&self, state: StateId) -> LayerId {
        self.machines[self.states[state].machine].layer
    }

    /// A layer's states at every depth.
    pub fn states_of(&self, layer: LayerId) -> Run<format::State> {
        let first = |layer: &Layer| self.machines[layer.machine].states.range().start;
        let start = first(&self.layers[layer]);
        let end = self.layers.get(Id::new(layer.index() + 1)).map_or(self.states.len(), first);
        Run::new(start, end - start)
    }

    /// A state, the state that it is nested in, and so on.
    pub fn lineage(&self, state: StateId) -> impl Iterator<Item = StateId> {
        std::iter::successors(Some(state), |&at| self.machines[self.states[at].machine].parent)
    }

    /// A machine, the machine that it is nested in, and so on.
    pub fn outwards(&self, machine: MachineId) -> impl Iterator<Item = MachineId> {
        std::iter::successors(Some(machine), |&at| {
            Some(self.states[self.machines[at].parent?].machine)
        })
    }

    /// The state of `machine` that is or holds `state`.
    pub fn holder_in(&self, machine: MachineId, state: StateId) -> Option<StateId> {
        self.lineage(state).find(|&at| self.states[at].machine == machine)
    }

    /// The state that `name` means inside a machine: the nearest one, looking outwards.
    pub fn find_state(&self, from: MachineId, name: &str) -> Option<StateId> {
        let names = &self.layers[self.machines[from].layer].names;
        self.outwards(from).find_map(|at| match self.machines[at].prefix.as_str() {
            "" => names.get(name),
            prefix => names.get(&format!("{prefix}{name}")),
        })
    }

    /// The states at any depth of a machine that `pattern` matches by their names from there.
    pub fn matching(&self, machine: MachineId, pattern: &str) -> Vec<StateId> {
        let Machine { layer, prefix, .. } = &self.machines[machine];
        let mut found = self.layers[*layer].names.matching(&format!("{prefix}{pattern}"));
        if !prefix.is_empty() {
            // Machines nested side by side share a prefix.
            found.retain(|&state| self.holder_in(machine, state).is_some());
        }
        found
    }

    /// The states that a rule's `:from` or a contract's `:states` means in a machine: its own, and
    /// nested ones only if the pattern has a `/`.
    pub fn sources(&self, machine: MachineId, pattern: &str) -> Vec<StateId> {
        let mut found = self.matching(machine, pattern);
        if !pattern.contains('/') {
            found.retain(|&state| self.states[state].machine == machine);
        }
        found
    }
}

/// One `V` for each row of the pack's table of `T`.
#[derive(Debug)]
pub(crate) struct Beside<T, V>(Vec<V>, std::marker::PhantomData<fn() -> T>);

impl<T, V> Beside<T, V> {
    pub fn push(&mut self, value: V) -> Id<T> {
        self.0.push(value);
        Id::new(self.0.len() - 1)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, id: Id<T>) -> Option<&V> {
        self.0.get(id.index())
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = Id<T>> + use<T, V> {
        (0..self.0.len()).map(Id::new)
    }

    pub fn rows(&self) -> impl Iterator<Item = (Id<T>, &V)> {
        self.ids().zip(&self.0)
    }
}

impl<T, V> Default for Beside<T, V> {
    fn default() -> Self {
        Self(Vec::new(), std::marker::PhantomData)
    }
}

impl<T, V> FromIterator<V> for Beside<T, V> {
    fn from_iter<I: IntoIterator<Item = V>>(values: I) -> Self {
        Self(values.into_iter().collect(), std::marker::PhantomData)
    }
}

impl<T, V> Index<Id<T>> for Beside<T, V> {
    type Output = V;

    fn index(&self, id: Id<T>) -> &V {
        &self.0[id.index()]
    }
}

impl<T, V> IndexMut<Id<T>> for Beside<T, V> {
    fn index_mut(&mut self, id: Id<T>) -> &mut V {
        &mut self.0[id.index()]
    }
}
