//! Looks up layers and states by name, telling the editor what was meant and the designer what is missing.

use super::model::{Layer, MachineId, Model, StateId};
use crate::ast::Name;
use crate::diagnostic::Diagnostic;
use crate::glob;
use crate::shared::findings::Findings;
use crate::shared::index::SymbolKind;
use crate::source::Span;

impl Model {
    /// The machine of the layer that has this name, or an error.
    pub fn resolve_layer(&self, findings: &mut Findings, name: &Name) -> Option<MachineId> {
        if let Some((_, layer)) = self.layers.rows().find(|(_, layer)| layer.name == name.value) {
            findings.index.refer(name.span, SymbolKind::Layer, &name.value, layer.span);
            return Some(layer.machine);
        }
        let names: Vec<_> = self.layers.rows().map(|(_, layer)| layer.name.as_str()).collect();
        let message = format!("there is no layer \"{}\"", name.value);
        let error = Diagnostic::error("E_UNKNOWN_LAYER", message, name.span)
            .with_help(format!("the layers are: {}", names.join(", ")))
            .with_suggestion(&name.value, names);
        findings.report_unknown(error);
        None
    }

    /// Records that `pattern` is held against the states of a machine.
    pub fn refer_by_pattern(&self, findings: &mut Findings, within: MachineId, pattern: &Name) {
        let machine = &self.machines[within];
        findings.index.pattern(machine.layer, &machine.prefix, pattern);
    }

    /// Records that the text at `span` names a state.
    pub fn refer_to_state(&self, findings: &mut Findings, span: Span, state: StateId) {
        let name = &self.states[state].local_name;
        findings.index.refer(span, SymbolKind::State, &name.value, Some(name.span));
    }

    /// The state that `name` means inside a machine, or an error.
    pub fn resolve_state(
        &self,
        findings: &mut Findings,
        from: MachineId,
        name: &Name,
    ) -> Option<StateId> {
        let found = self.find_state(from, &name.value);
        match found {
            Some(state) => self.refer_to_state(findings, name.span, state),
            None => self.report_unknown_state(findings, from, name),
        }
        found
    }

    /// Reports a name or a pattern that no state has.
    pub fn report_unknown_state(&self, findings: &mut Findings, from: MachineId, name: &Name) {
        let written = name.value.as_str();
        let message = if glob::is_exact(written) {
            format!("there is no state \"{written}\"")
        } else {
            format!("no state matches \"{written}\"")
        };
        let mut error = Diagnostic::error("E_UNKNOWN_STATE", message, name.span)
            .with_help("define it with `define-state`");
        if findings.may_suggest() {
            let machine = &self.machines[from];
            let names = self.layers[machine.layer].names.names();
            let near = names.map(|name| name.strip_prefix(&machine.prefix).unwrap_or(name));
            error = error.with_suggestion(written.trim_matches('*'), near);
            let has_it = |layer: &Layer| !layer.names.matching(written).is_empty();
            let elsewhere = self.layers.rows().find(|(_, layer)| has_it(layer));
            if let Some((_, other)) = elsewhere.filter(|&(id, _)| id != machine.layer) {
                let own = &self.layers[machine.layer].name;
                error = error.with_help(format!(
                    "the layer \"{}\" has such a state, but this looks in the layer \"{own}\"",
                    other.name
                ));
            }
        }
        findings.report_unknown(error);
    }
}
