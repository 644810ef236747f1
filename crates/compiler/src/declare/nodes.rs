//! Finds what the nodes of a tree declare: machines, slots and parameters.

use gambol_format::Mode;

use super::{Declarer, Nested};
use crate::ast::{Node, NodeKind, SeqItem};
use crate::diagnostic::Diagnostic;
use crate::index::SymbolKind;
use crate::model::StateId;
use crate::params;

impl<'a> Declarer<'_, 'a> {
    pub(super) fn nodes(&mut self, state: StateId, tree: &'a Node) {
        let model = &self.cx.model;
        let in_montage = model.layers[model.layer_of(state)].mode == Mode::Slot;
        let mut pending = vec![tree];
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
            pending.extend(inputs(node).into_iter().rev());
        }
    }
}

/// The trees directly below a node, which a nested machine's are not.
fn inputs(node: &Node) -> Vec<&Node> {
    fn seconds<T>(pairs: &[(T, Node)]) -> Vec<&Node> {
        pairs.iter().map(|(_, node)| node).collect()
    }
    match &*node.kind {
        NodeKind::Lerp { a, b, .. }
        | NodeKind::Additive { base: a, difference: b, .. }
        | NodeKind::Masked { base: a, over: b, .. } => vec![a, b],
        NodeKind::Lerp3 { inputs, .. } => inputs.iter().collect(),
        NodeKind::Lagged { inputs, .. } => inputs.iter().collect(),
        NodeKind::Average { inputs } => seconds(inputs),
        NodeKind::Blend1d { inputs, .. } | NodeKind::Random { inputs } => seconds(inputs),
        NodeKind::Blend2d { inputs, .. } => seconds(inputs),
        NodeKind::Select { cases, .. } => seconds(cases),
        NodeKind::Slot { input, .. }
        | NodeKind::Mirror { input, .. }
        | NodeKind::Sync { input, .. }
        | NodeKind::Timed { input, .. }
        | NodeKind::Show { input } => vec![input],
        NodeKind::Seq { items, .. } => {
            let trees = items.iter().filter_map(|item| match item {
                SeqItem::Node(node) => Some(node),
                _ => None,
            });
            trees.collect()
        }
        NodeKind::Stack { items, .. } => items.iter().map(|item| &item.node).collect(),
        NodeKind::Clip(_)
        | NodeKind::Machine { .. }
        | NodeKind::Rest
        | NodeKind::Empty
        | NodeKind::Hide
        | NodeKind::Sound { .. }
        | NodeKind::Custom { .. }
        | NodeKind::Error => Vec::new(),
    }
}
