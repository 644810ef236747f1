//! Expressions that ask about states: `in-state`, `state-weight` and `has-flag`.

use gambol_format::Id;

use super::check::{Checker, Typed};
use super::{Term, Type};
use crate::ast::Name;
use crate::diagnostic::Diagnostic;
use crate::glob;
use crate::resolve::model::{LayerId, MachineId};
use crate::shared::ids::StateSet;
use crate::shared::index::SymbolKind;

impl Checker<'_> {
    pub(super) fn in_state(&mut self, pattern: &Name, layer: Option<&Name>) -> Typed {
        let found = self.states(pattern, layer);
        Typed::new(Type::Bool, found.map_or(Term::ZERO, |(layer, set)| Term::InState(layer, set)))
    }

    pub(super) fn state_weight(&mut self, pattern: &Name, layer: Option<&Name>) -> Typed {
        let found = self.states(pattern, layer);
        let term = found.map_or(Term::ZERO, |(layer, set)| Term::StateWeight(layer, set));
        Typed::new(Type::Float, term)
    }

    pub(super) fn has_flag(&mut self, flag: &Name, layer: Option<&Name>) -> Typed {
        let Some(machine) = self.machine(layer) else { return Typed::error() };
        let (model, findings) = (self.model, &mut *self.findings);
        let layer = model.machines[machine].layer;
        let known = model.flags.get_full(&flag.value);
        if let Some((place, _, &(definition, _))) = known
            && let Some(states) = model.layers[layer].flagged.get(&Id::new(place))
        {
            findings.index.refer(flag.span, SymbolKind::Flag, &flag.value, Some(definition));
            return Typed::new(Type::Bool, Term::InState(layer, states.clone()));
        }
        let suggest = findings.may_suggest();
        let (name, own) = (&flag.value, &model.layers[layer].name);
        let message = format!("no state of the layer \"{own}\" has the flag \"{name}\"");
        let error = Diagnostic::error("E_UNKNOWN_FLAG", message, flag.span);
        let error = match known {
            Some((.., &(_, state))) => {
                let other = &model.layers[model.layer_of(state)].name;
                error.with_help(format!("did you mean `:layer \"{other}\"`?"))
            }
            None => error
                .with_help("add it to a state's `:flags`")
                .with_suggestion(name, model.flags.keys().take_while(|_| suggest)),
        };
        findings.report_unknown(error);
        Typed::error()
    }

    /// The machine in which to start looking: the named layer's, or the expression's own.
    fn machine(&mut self, layer: Option<&Name>) -> Option<MachineId> {
        layer.map_or(Some(self.scope), |name| self.model.resolve_layer(self.findings, name))
    }

    fn states(&mut self, pattern: &Name, layer: Option<&Name>) -> Option<(LayerId, StateSet)> {
        let machine = self.machine(layer)?;
        let (model, findings) = (self.model, &mut *self.findings);
        let layer = model.machines[machine].layer;
        if glob::is_exact(&pattern.value) {
            let state = model.resolve_state(findings, machine, pattern)?;
            return Some((layer, [state].into_iter().collect()));
        }
        model.outwards(machine).for_each(|at| model.refer_by_pattern(findings, at, pattern));
        let states = model.nearest_matching(machine, &pattern.value);
        if states.is_empty() {
            model.report_unknown_state(findings, machine, pattern);
            return None;
        }
        Some((layer, states))
    }
}
