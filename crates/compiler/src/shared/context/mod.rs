//! What all passes share: the input, the findings, the names and the graph being built.

mod intern;

use std::collections::HashMap;

use gambol_format::{Graph, Id, Mode, Run};
use indexmap::IndexMap;

use crate::ast::{self, Name};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::resolve::model::{LayerId, MachineId, Model, StateId};
use crate::resolve::params::{Enums, Params};
use crate::shared::index::{Index, SymbolKind};
use crate::shared::media::Media;
use crate::shared::options::{Options, Progress};
use crate::source::{Loader, SourceMap, Span};

/// Each search for a near name reads all names, so only so many are made.
const MAX_SUGGESTIONS: usize = 200;

/// One compilation.
pub(crate) struct Context<'a> {
    pub ast: &'a ast::Graph,
    pub options: &'a Options<'a>,
    pub loader: &'a Loader<'a>,
    pub sources: SourceMap,
    pub diagnostics: Diagnostics,
    pub graph: Graph,
    pub model: Model,
    pub index: Index,
    pub params: Params,
    pub enums: Enums,
    pub media: Media,
    /// Each `(curve "name")`.
    pub curve_reads: Vec<Name>,
    /// By the address of their definitions.
    pub nested_machines: HashMap<*const ast::Machine, MachineId>,
    /// The slots in which a montage plays.
    pub slots: IndexMap<String, Slot>,
    /// Each flag, with where it is first given and the states that have it, ascending.
    pub flags: IndexMap<String, (Span, Vec<StateId>)>,
    /// What `in-state` has found for a pattern, as seen from a machine.
    pub matched_states: HashMap<(MachineId, String), Run<StateId>>,
    /// What `has-flag` has found for a flag in a layer.
    pub flagged_states: HashMap<(LayerId, String), Run<StateId>>,
    curve_registers: HashMap<String, u16>,
    temporaries: Vec<u16>,
    interner: intern::Interner,
    suggestions: usize,
}

/// The layer that plays one slot's montages.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub layer: LayerId,
    pub machine: MachineId,
    /// The states of all its montages.
    pub sections: Run<StateId>,
}

impl<'a> Context<'a> {
    pub fn new(
        ast: &'a ast::Graph,
        options: &'a Options<'a>,
        loader: &'a Loader<'a>,
        sources: SourceMap,
        diagnostics: Diagnostics,
    ) -> Self {
        Self {
            ast,
            options,
            loader,
            sources,
            diagnostics,
            graph: Graph::default(),
            model: Model::default(),
            index: Index::default(),
            params: Params::default(),
            enums: Enums::default(),
            media: Media::default(),
            curve_reads: Vec::new(),
            nested_machines: HashMap::new(),
            slots: IndexMap::new(),
            flags: IndexMap::new(),
            matched_states: HashMap::new(),
            flagged_states: HashMap::new(),
            curve_registers: HashMap::new(),
            temporaries: Vec::new(),
            interner: intern::Interner::default(),
            suggestions: 0,
        }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Reports that something is missing, unless an earlier mistake may have lost it.
    pub fn report_unknown(&mut self, diagnostic: Diagnostic) {
        if !self.ast.incomplete {
            self.report(diagnostic);
        }
    }

    /// Reports a second definition of a name, and gives `help`.
    pub fn report_duplicate(&mut self, what: &str, name: &Name, first: Span, help: &str) {
        let message = format!("the {what} \"{}\" is defined twice", name.value);
        let error = Diagnostic::error("E_DUPLICATE", message, name.span);
        self.report(error.with_label(first, "first defined here").with_help(help));
    }

    /// Warns that `name` has `:override #t`, but is none of the `known` ones.
    pub fn report_idle_override(
        &mut self,
        what: &str,
        name: &Name,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) {
        let message = format!("there is no {what} \"{}\" to override", name.value);
        let mut warning = Diagnostic::warning("W_NOTHING_TO_OVERRIDE", message, name.span)
            .with_help("check the name, or remove `:override #t`");
        if self.may_suggest() {
            warning = warning.with_suggestion(&name.value, known);
        }
        self.report_unknown(warning);
    }

    /// Whether to search for a name to suggest.
    pub fn may_suggest(&mut self) -> bool {
        self.suggestions += 1;
        self.suggestions <= MAX_SUGGESTIONS
    }

    pub fn progress(&self, progress: Progress<'_>) {
        if let Some(tell) = self.options.progress {
            tell(progress);
        }
    }

    /// The first of some new global registers. The driver reports it when there are too many.
    pub fn globals(&mut self, first_values: &[f32]) -> u16 {
        let first = self.graph.globals.len();
        self.graph.globals.extend(first_values);
        u16::try_from(first).unwrap_or(0)
    }

    /// The `nth` of the global registers that all code shares as scratch.
    pub fn temporary(&mut self, nth: usize) -> u16 {
        while self.temporaries.len() <= nth {
            let register = self.globals(&[0.0]);
            self.temporaries.push(register);
        }
        self.temporaries[nth]
    }

    /// The global register of a curve, which now starts at `rest`.
    pub fn curve_register(&mut self, name: &str, rest: f32) -> u16 {
        let register = self.curve_registers.get(name).copied();
        let register = register.unwrap_or_else(|| self.globals(&[rest]));
        self.curve_registers.insert(name.to_owned(), register);
        self.graph.globals[usize::from(register)] = rest;
        register
    }

    /// The machine of a `machine` node, unless a mistake in it was reported.
    pub fn nested_machine(&self, machine: &ast::Machine) -> Option<MachineId> {
        self.nested_machines.get(&std::ptr::from_ref(machine)).copied()
    }

    /// The slot that a state's `slot` node mounts, if any montage plays in it.
    pub fn slot(&self, name: &str, state: StateId) -> Option<Slot> {
        let in_montage = self.model.layers[self.model.layer_of(state)].mode == Mode::Slot;
        self.slots.get(name).copied().filter(|_| !in_montage)
    }

    /// Where names are looked up for code that belongs to no layer.
    pub fn base_scope(&self) -> MachineId {
        Id::new(0)
    }

    /// Records that the text at `span` names a state.
    pub fn refer_to_state(&mut self, span: Span, state: StateId) {
        let name = &self.model.states[state].local_name;
        self.index.refer(span, SymbolKind::State, &name.value, Some(name.span));
    }

    /// The state that `name` means inside a machine, or an error.
    pub fn resolve_state(&mut self, from: MachineId, name: &Name) -> Option<StateId> {
        let found = self.model.find_state(from, &name.value);
        match found {
            Some(state) => self.refer_to_state(name.span, state),
            None => self.report_unknown_state(from, name),
        }
        found
    }

    /// Reports a name or a pattern that no state has.
    pub fn report_unknown_state(&mut self, from: MachineId, name: &Name) {
        let written = name.value.as_str();
        let message = if crate::shared::glob::is_exact(written) {
            format!("there is no state \"{written}\"")
        } else {
            format!("no state matches \"{written}\"")
        };
        let mut error = Diagnostic::error("E_UNKNOWN_STATE", message, name.span)
            .with_help("define it with `define-state`");
        if self.may_suggest() {
            let machine = &self.model.machines[from];
            let names = self.model.layers[machine.layer].names.names();
            let near = names.map(|name| name.strip_prefix(&machine.prefix).unwrap_or(name));
            error = error.with_suggestion(written.trim_matches('*'), near);
            let has_it =
                |layer: &crate::resolve::model::Layer| !layer.names.matching(written).is_empty();
            let elsewhere = self.model.layers.rows().find(|(_, layer)| has_it(layer));
            if let Some((_, other)) = elsewhere.filter(|&(id, _)| id != machine.layer) {
                let own = &self.model.layers[machine.layer].name;
                error = error.with_help(format!(
                    "the layer \"{}\" has such a state, but this looks in the layer \"{own}\"",
                    other.name
                ));
            }
        }
        self.report_unknown(error);
    }
}
