//! Finds what the nodes of a tree declare: machines, slots and parameters.

use super::{Declarer, Nested};
use crate::ast::{Node, NodeKind};
use crate::diagnostic::Diagnostic;
use crate::resolve::model::StateId;
use crate::resolve::params;
use crate::shared::index::SymbolKind;

impl<'a> Declarer<'_, 'a> {
    pub(super) fn nodes(&mut self, state: StateId, root: &'a Node, in_montage: bool) {
        let mut pending = vec![root];
        while let Some(node) = pending.pop() {
            match &*node.kind {
                NodeKind::Lerp { weight, .. } => {
                    params::declare_node(&mut self.model.params, weight, 0.5, self.findings)
                }
                NodeKind::Additive { weight, .. } | NodeKind::Masked { weight, .. } => {
                    params::declare_node(&mut self.model.params, weight, 1.0, self.findings);
                }
                NodeKind::Machine { initial, machine } => {
                    let (parent, initial) = (state, initial.as_ref());
                    self.waiting.push_back(Nested { parent, node, machine, initial, in_montage });
                }
                NodeKind::Slot { name, .. } if in_montage => {
                    let error = Diagnostic::error("E_MONTAGE", "a montage has no slots", name.span);
                    self.findings.report(error.with_help("put the `slot` in a state's tree"));
                }
                NodeKind::Slot { name, .. } => {
                    self.findings.index.define(SymbolKind::Slot, name);
                    self.slot_nodes.entry(&name.value).or_insert(name.span);
                }
                NodeKind::Clip(_)
                | NodeKind::Lerp3 { .. }
                | NodeKind::Average { .. }
                | NodeKind::Blend1d { .. }
                | NodeKind::Blend2d { .. }
                | NodeKind::Locomotion(_)
                | NodeKind::Match(_)
                | NodeKind::Select { .. }
                | NodeKind::Random { .. }
                | NodeKind::Mirror { .. }
                | NodeKind::Sync { .. }
                | NodeKind::Warp(_)
                | NodeKind::Rest
                | NodeKind::Empty
                | NodeKind::Seq { .. }
                | NodeKind::Stack { .. }
                | NodeKind::Lagged { .. }
                | NodeKind::Timed { .. }
                | NodeKind::Show { .. }
                | NodeKind::Hide
                | NodeKind::Sound { .. }
                | NodeKind::Custom { .. }
                | NodeKind::Error => {}
            }
            pending.extend(node.inputs().into_iter().rev());
        }
    }
}
