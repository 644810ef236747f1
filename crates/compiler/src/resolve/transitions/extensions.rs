//! Finds the states to which each `extend-state` adds transitions.

use std::collections::HashMap;

use super::offers::Resolver;
use crate::ast::{StateExtension, TransitionItem};
use crate::glob;
use crate::resolve::model::{MachineId, StateId};

impl<'a> Resolver<'_, 'a> {
    /// What is added to each state, in the order written.
    pub(super) fn extensions(&mut self) -> HashMap<StateId, Vec<&'a TransitionItem>> {
        let written = self.written;
        // The top level may extend other layers although it makes none itself.
        let top = written.base.is_none().then_some((self.model.base_scope(), &written.graph.base));
        let machines = written.machines.rows().filter_map(|(id, machine)| Some((id, (*machine)?)));
        let mut added = HashMap::<_, Vec<_>>::new();
        for (scope, machine) in top.into_iter().chain(machines) {
            for extension in &machine.extensions {
                for state in self.extended(scope, extension) {
                    // They are counted again when they are resolved; this only bounds the lists.
                    if self.spend(extension.transitions.len(), extension.states.span) {
                        added.entry(state).or_default().extend(&extension.transitions);
                    }
                }
            }
        }
        added
    }

    fn extended(&mut self, scope: MachineId, extension: &StateExtension) -> Vec<StateId> {
        let (model, name) = (self.model, &extension.states);
        let scope = match &extension.layer {
            Some(layer) => model.resolve_layer(self.findings, layer),
            None => Some(scope),
        };
        let Some(scope) = scope else { return Vec::new() };
        if glob::is_exact(&name.value) {
            return Vec::from_iter(model.resolve_state(self.findings, scope, name));
        }
        model.refer_by_pattern(self.findings, scope, name);
        let states = model.sources(scope, &name.value);
        if states.is_empty() {
            model.report_unknown_state(self.findings, scope, name);
        }
        states
    }
}
