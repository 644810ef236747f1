//! Finds what the nodes of a tree declare: machines, slots and parameters.

use gambol_format::Mode;

use super::{Declarer, Nested};
use crate::ast::{Node, NodeKind};
use crate::diagnostic::Diagnostic;
use crate::lower::tree;
use crate::resolve::model::StateId;
use crate::resolve::params;
use crate::shared::index::SymbolKind;

impl<'a> Declarer<'_, 'a> {
    pub(super) fn nodes(&mut self, state: StateId, root: &'a Node) {
        let model = &self.cx.model;
        let in_montage = model.layers[model.layer_of(state)].mode == Mode::Slot;
        let mut pending = vec![root];
        while let Some(node) = pending.pop() {
            match &*node.kind {
                NodeKind::Lerp { weight, .. } => params::declare_node(self.cx, weight, 0.5),
                NodeKind::Additive { weight, .. } | NodeKind::Masked { weight, .. } => {
                    params::declare_node(self.cx, weight, 1.0);
                }
                NodeKind::Machine { initial, machine } => {
                    let (initial, span) = (initial.as_ref(), node.span);
                    self.waiting.push_back(Nested { parent: state, machine, initial, span });
                }
                NodeKind::Slot { name, .. } if in_montage => {
                    let error = Diagnostic::error("E_MONTAGE", "a montage has no slots", name.span);
                    self.cx.report(error.with_help("put the `slot` in a state's tree"));
                }
                NodeKind::Slot { name, .. } => {
                    self.cx.index.define(SymbolKind::Slot, name);
                    self.slot_nodes.entry(&name.value).or_insert(name.span);
                }
                _ => {}
            }
            pending.extend(tree::inputs(node).into_iter().rev());
        }
    }
}
