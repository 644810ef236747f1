//! Gives each slot in which montages play a layer, with a state for each of their sections.

use gambol_format::{Block, Mode, Run};
use indexmap::IndexMap;

use super::Declarer;
use crate::ast::{self, Name};
use crate::diagnostic::Diagnostic;
use crate::resolve::model::{Machine, Slot};
use crate::shared::index::SymbolKind;

/// The state of a slot in which no montage plays.
const NOTHING_PLAYS: &str = "none";

/// Any section may be linked to any other, which takes a transition for each pair.
const MAX_SECTIONS: usize = 256;

type Montage<'a> = (&'a ast::Montage, Vec<&'a ast::Section>);

impl<'a> Declarer<'_, 'a> {
    pub(super) fn slots(&mut self) {
        let mut slots: IndexMap<&str, Vec<Montage<'a>>> = IndexMap::new();
        let montages = &self.written.graph.montages;
        for montage in self.distinct(("montage", SymbolKind::Montage), montages, |m| &m.name) {
            self.check_slot(&montage.slot);
            let what = ("section", SymbolKind::Section);
            let mut sections = self.distinct(what, &montage.sections, |section| &section.name);
            if let Some(extra) = sections.get(MAX_SECTIONS) {
                let message = "a montage may have at most 256 sections";
                let error = Diagnostic::error("E_LIMIT", message, extra.name.span);
                self.findings.report(error.with_help("split the montage"));
                sections.clear();
            }
            if !sections.is_empty() {
                slots.entry(&montage.slot.value).or_default().push((montage, sections));
            }
        }
        slots.into_values().for_each(|montages| self.slot(montages));
        for (state, name) in std::mem::take(&mut self.blocked) {
            self.check_slot(name);
            let slot = self.model.slots.get(&name.value);
            self.model.blocks.extend(slot.map(|slot| Block { state, slot: slot.layer }));
        }
    }

    fn distinct<T>(
        &mut self,
        (what, kind): (&str, SymbolKind),
        definitions: &'a [T],
        name_of: impl Fn(&T) -> &Name,
    ) -> Vec<&'a T> {
        let mut kept: IndexMap<&str, &T> = IndexMap::new();
        for definition in definitions {
            let name = name_of(definition);
            if let Some(&first) = kept.get(name.value.as_str()) {
                self.findings.report_duplicate(what, name, name_of(first).span, "rename one");
            } else {
                self.findings.index.define(kind, name);
                kept.insert(&name.value, definition);
            }
        }
        kept.into_values().collect()
    }

    fn check_slot(&mut self, slot: &Name) {
        let name = slot.value.as_str();
        if let Some(&node) = self.slot_nodes.get(name) {
            return self.findings.index.refer(slot.span, SymbolKind::Slot, name, Some(node));
        }
        let message = format!("no tree has a slot \"{name}\"");
        let mut error = Diagnostic::error("E_UNKNOWN_SLOT", message, slot.span)
            .with_help(format!("wrap a state's tree in `(slot \"{name}\" ...)`"));
        if self.findings.may_suggest() {
            error = error.with_suggestion(name, self.slot_nodes.keys());
        }
        self.findings.report_unknown(error);
    }

    fn slot(&mut self, montages: Vec<Montage<'a>>) {
        let name = &montages[0].0.slot;
        let idle_name = Name::new(NOTHING_PLAYS.into(), name.span);
        let idle = self.plain_state(NOTHING_PLAYS.into(), &idle_name, name.span);
        let initial = self.add_state(idle, None, &[]);
        for (montage, sections) in montages {
            let first = self.model.states.next_id();
            for section in &sections {
                let name = format!("{}/{}", montage.name.value, section.name.value);
                let state = self.plain_state(name, &section.name, section.span);
                let id = self.add_state(state, Some(&section.tree), &[]);
                self.nodes(id, &section.tree, true);
            }
            self.written.montages.push((montage, sections, first));
        }
        let states = Run::new(initial.index(), self.model.states.len() - initial.index());
        let (layer, prefix) = (self.model.layers.next_id(), String::new());
        self.written.machines.push(None);
        let machine =
            self.model.machines.push(Machine { layer, parent: None, prefix, states, initial });
        self.add_layer(&name.value, Some(name.span), Mode::Slot, machine);
        self.written.layers.push(None);
        let sections = states.ids().skip(1).collect();
        self.model.slots.insert(name.value.clone(), Slot { layer, machine, sections });
    }
}
