//! Reads what one file adds to the layers and states of another.

use super::prefixes::BASE;
use super::{Call, Reader};
use crate::ast::{Graph, Layer, Machine, Name, StateExtension};
use crate::diagnostic::Diagnostic;

impl Reader<'_> {
    pub(super) fn state_extension(&mut self, call: &Call) -> Option<StateExtension> {
        let layer = self.option(call, "layer", Self::name);
        let within = layer.as_ref().map(|it| it.value.as_str().into());
        let within = within.or(self.prefixes.layer.clone());
        let transitions = self.in_layer(within.as_deref(), |this| {
            this.required(call, "transitions", Self::transitions)
        });
        Some(StateExtension {
            states: self.name(call.argument(0))?,
            layer,
            transitions: transitions?,
        })
    }

    pub(super) fn layer_extension(&mut self, call: &Call) -> Option<(Name, Machine)> {
        let name = self.name(call.argument(0));
        let machine = self.in_layer(name.as_ref().map(|name| &*name.value), |this| {
            this.machine(call.rest(), Machine::default())
        });
        Some((name?, machine))
    }

    /// Puts each `extend-layer`'s definitions after those that its layer has.
    pub(super) fn extend_layers(&mut self, graph: &mut Graph) {
        for (name, more) in std::mem::take(&mut self.layer_extensions) {
            let layer = graph.layers.iter_mut().find(|layer| layer.name.value == name.value);
            let machine = match layer {
                _ if name.value == BASE => &mut graph.base,
                Some(layer) => &mut layer.machine,
                None => {
                    self.report_unknown_layer(&name, graph);
                    self.lost_definitions = true;
                    continue;
                }
            };
            let Machine { states, groups, rules, contracts, extensions } = more;
            machine.states.extend(states);
            machine.groups.extend(groups);
            machine.rules.extend(rules);
            machine.contracts.extend(contracts);
            machine.extensions.extend(extensions);
            graph.extended_layers.push(name);
        }
    }

    fn report_unknown_layer(&mut self, name: &Name, graph: &Graph) {
        let known = graph.layers.iter().map(|layer| layer.name.value.as_str());
        let message = format!("there is no layer \"{}\"", name.value);
        let error = Diagnostic::error("E_UNKNOWN_LAYER", message, name.span)
            .with_help("define it with `define-layer`, or include the file that does")
            .with_suggestion(&name.value, known.chain([BASE]));
        if !self.lost_forms {
            self.report(error);
        }
    }

    /// Warns of each layer whose initial state a new file could change.
    pub(super) fn check_initial_states(&mut self, graph: &Graph) {
        for machine in graph.layers.iter().map(|layer| &layer.machine).chain([&graph.base]) {
            let mut states = machine.states.iter();
            let first = states.clone().find(|state| !state.transitional && !state.overrides);
            let Some(first) = first.filter(|_| states.all(|it| it.initial.is_none())) else {
                continue;
            };
            let Some(&pattern) = self.matched.get(&self.sources.use_site(first.span).file) else {
                continue;
            };
            // Other files cannot come between a layer and its first state.
            let site = self.sources.use_site(first.span);
            let is_inside = |layer: &Layer| self.sources.use_site(layer.span).contains(site);
            if graph.layers.iter().any(|layer| layer.name.value != BASE && is_inside(layer)) {
                continue;
            }
            let message = format!(
                "\"{}\" is the initial state only because its file sorts first",
                first.name.value
            );
            let warning = Diagnostic::warning("W_INITIAL_BY_CHANCE", message, first.name.span)
                .with_label(pattern, "among these")
                .with_help("give `:initial #t` to the state to start in");
            self.diagnostics.push(warning);
        }
    }
}
