//! Expressions that ask about states: `in-state`, `state-weight` and `has-flag`.

use gambol_format::Run;

use super::check::{Checker, Typed};
use super::{Term, Type};
use crate::ast::Name;
use crate::diagnostic::Diagnostic;
use crate::resolve::model::{LayerId, MachineId, StateId};
use crate::shared::glob;
use crate::shared::index::SymbolKind;

impl Checker<'_, '_> {
    pub(super) fn in_state(&mut self, pattern: &Name, layer: Option<&Name>) -> Typed {
        let found = self.states(pattern, layer);
        Typed::new(Type::Bool, found.map_or(Term::ZERO, |(layer, run)| Term::InState(layer, run)))
    }

    pub(super) fn state_weight(&mut self, pattern: &Name, layer: Option<&Name>) -> Typed {
        let found = self.states(pattern, layer);
        let term = found.map_or(Term::ZERO, |(layer, run)| Term::StateWeight(layer, run));
        Typed::new(Type::Float, term)
    }

    pub(super) fn has_flag(&mut self, flag: &Name, layer: Option<&Name>) -> Typed {
        let Some(machine) = self.machine(layer) else { return Typed::error() };
        let cx = &mut *self.cx;
        let layer = cx.model.machines[machine].layer;
        let key = (layer, flag.value.clone());
        let states = cx.flagged_states.get(&key).copied().unwrap_or_else(|| {
            let all = cx.flags.get(&flag.value).into_iter().flat_map(|(_, states)| states);
            let states: Vec<_> = all.copied().filter(|&s| cx.model.layer_of(s) == layer).collect();
            cx.intern(&states)
        });
        cx.flagged_states.insert(key, states);
        let suggest = states.is_empty() && cx.may_suggest();
        let known = cx.flags.get(&flag.value);
        if !states.is_empty() {
            cx.index.refer(flag.span, SymbolKind::Flag, &flag.value, known.map(|known| known.0));
            return Typed::new(Type::Bool, Term::InState(layer, states));
        }
        let (name, own) = (&flag.value, &cx.model.layers[layer].name);
        let message = format!("no state of the layer \"{own}\" has the flag \"{name}\"");
        let error = Diagnostic::error("E_UNKNOWN_FLAG", message, flag.span);
        let error = match known.and_then(|(_, states)| states.first()) {
            Some(&state) => {
                let other = &cx.model.layers[cx.model.layer_of(state)].name;
                error.with_help(format!("did you mean `:layer \"{other}\"`?"))
            }
            None => error
                .with_help("add it to a state's `:flags`")
                .with_suggestion(name, cx.flags.keys().take_while(|_| suggest)),
        };
        cx.report_unknown(error);
        Typed::error()
    }

    /// The machine in which to start looking: the named layer's, or the expression's own.
    fn machine(&mut self, layer: Option<&Name>) -> Option<MachineId> {
        let Some(name) = layer else { return Some(self.scope) };
        let layers = &self.cx.model.layers;
        if let Some((_, layer)) = layers.rows().find(|(_, layer)| layer.name == name.value) {
            self.cx.index.refer(name.span, SymbolKind::Layer, &name.value, layer.span);
            return Some(layer.machine);
        }
        let names: Vec<_> = layers.rows().map(|(_, layer)| layer.name.as_str()).collect();
        let message = format!("there is no layer \"{}\"", name.value);
        let error = Diagnostic::error("E_UNKNOWN_LAYER", message, name.span)
            .with_help(format!("the layers are: {}", names.join(", ")))
            .with_suggestion(&name.value, names);
        self.cx.report_unknown(error);
        None
    }

    /// The states that a pattern matches in the nearest machine where it matches any. One that is
    /// nested in another is left out, as its time and weight are part of that one's.
    fn states(&mut self, pattern: &Name, layer: Option<&Name>) -> Option<(LayerId, Run<StateId>)> {
        let machine = self.machine(layer)?;
        let cx = &mut *self.cx;
        let layer = cx.model.machines[machine].layer;
        if glob::is_exact(&pattern.value) {
            let state = cx.resolve_state(machine, pattern)?;
            return Some((layer, cx.intern(&[state])));
        }
        cx.model.outwards(machine).for_each(|at| cx.index.pattern(&cx.model.machines[at], pattern));
        let key = (machine, pattern.value.clone());
        if let Some(&states) = cx.matched_states.get(&key) {
            return Some((layer, states));
        }
        let model = &cx.model;
        let mut nearest_first =
            model.outwards(machine).map(|at| model.matching(at, &pattern.value));
        let found = nearest_first.find(|states| !states.is_empty());
        drop(nearest_first);
        let Some(all) = found else {
            cx.report_unknown_state(machine, pattern);
            return None;
        };
        let inside_another = |s| model.lineage(s).skip(1).any(|up| all.binary_search(&up).is_ok());
        let outermost: Vec<_> = all.iter().copied().filter(|&s| !inside_another(s)).collect();
        let states = cx.intern(&outermost);
        cx.matched_states.insert(key, states);
        Some((layer, states))
    }
}
