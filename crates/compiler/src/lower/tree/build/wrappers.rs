//! Nodes that have the time of their first input, and nested machines.

use gambol_format::{Binary, Id, Instr, Machine, Role, Value};
use gambol_pose::Space;

use super::{Builder, Scope};
use crate::ast::{self, Name, Node, SyncRole};
use crate::diagnostic::Diagnostic;
use crate::lower::tree::groups::Membership;
use crate::lower::tree::part::{Kind, Overlay, Part};
use crate::lower::tree::weights::Weight;
use crate::lower::tree::{Inherited, walk};
use crate::source::{Span, Spanned};

type WrittenSpace = Option<Spanned<ast::Space>>;

impl Builder<'_, '_, '_> {
    pub(super) fn additive(
        &mut self,
        [base, difference]: [&Node; 2],
        weight: &ast::Weight,
        (mask, space): (Option<&Name>, WrittenSpace),
        span: Span,
        scope: Scope,
    ) -> Part {
        let mask = mask.and_then(|mask| self.mask(mask));
        let weight = self.weight(weight, 1.0);
        let lowering = &mut *self.lowering;
        let weight = lowering.weights.binary(Binary::Max, weight, Weight::ZERO);
        let space = match scope.difference {
            Some(outer) => {
                if let Some(written) = space.filter(|written| walk::space(written.value) != outer) {
                    let message = "this adds to differences that are taken in the other space";
                    let error = Diagnostic::error("E_MIXED_SPACES", message, written.span);
                    lowering.findings.report(error.with_help("remove `:space`"));
                }
                outer
            }
            None => {
                walk::difference_space(lowering.findings, lowering.catalogue, [difference], space)
            }
        };
        let base = self.node(base, scope);
        let difference = self.node(difference, Scope { difference: Some(space), ..scope.aside() });
        let space = scope.combining_in(space);
        let kind = Kind::Overlay(Overlay { additive: true, weight, mask, space });
        self.around(kind, (vec![base, difference], 0), span, scope)
    }

    pub(super) fn masked(
        &mut self,
        [base, over]: [&Node; 2],
        weight: &ast::Weight,
        (mask, space): (&Name, WrittenSpace),
        span: Span,
        scope: Scope,
    ) -> Part {
        let mask = self.mask(mask);
        let weight = self.unit_weight(weight, 1.0);
        let space = scope.combining_in(space.map_or(Space::Local, |it| walk::space(it.value)));
        let inputs = vec![self.node(base, scope), self.node(over, scope.aside())];
        let kind = Kind::Overlay(Overlay { additive: false, weight, mask, space });
        self.around(kind, (inputs, 0), span, scope)
    }

    pub(super) fn sync(
        &mut self,
        group: &Name,
        input: &Node,
        role: Option<Spanned<SyncRole>>,
        scope: Scope,
    ) -> Part {
        let role = match role.map_or(SyncRole::CanLead, |role| role.value) {
            SyncRole::CanLead => Role::CanLead,
            SyncRole::AlwaysLeader => Role::AlwaysLeader,
            SyncRole::AlwaysFollower => Role::AlwaysFollower,
            SyncRole::TransitionLeader => Role::TransitionLeader,
            SyncRole::TransitionFollower => Role::TransitionFollower,
        };
        let group = self.lowering.trees.groups.id(self.lowering.tables, &group.value);
        self.node(input, Scope { sync: Some(Membership { group, role }), ..scope })
    }

    pub(super) fn machine(&mut self, node: &Node, scope: Scope) -> Part {
        let span = node.span;
        if scope.in_timeline {
            let message = "a timeline cannot hold a machine, as its pose depends only on its time";
            let help = "put the timeline in a state of the machine instead";
            self.findings
                .report(Diagnostic::error("E_TIMELINE_MACHINE", message, span).with_help(help));
        }
        let Some(&machine) = self.model.nested.get(&node.id) else { return self.lost(span) };
        let inherited = Inherited { sync: scope.sync, difference: scope.difference };
        self.trees.inherited.insert(machine, inherited);
        Part::new(Kind::Mount(self.mount(machine, span)), Vec::new(), span)
    }

    pub(super) fn slot(&mut self, name: &Name, input: &Node, span: Span, scope: Scope) -> Part {
        let input = self.node(input, scope);
        let Some(slot) = self.model.slot(&name.value, self.state) else { return input };
        self.agree_on_slot(name, slot.machine, scope);
        let (to, states) = (self.code.local(), self.tables.state_list(&slot.sections));
        self.code.weigh(Instr::StateWeight { to, layer: slot.layer, states });
        let mount = self.mount(slot.machine, span);
        let kind = Kind::Slot { mount, playing: Value::from(to).into() };
        self.around(kind, (vec![input], 0), span, scope)
    }

    /// A slot's montages are poses or differences, as its first `slot` node expects.
    fn agree_on_slot(&mut self, name: &Name, machine: Id<Machine>, scope: Scope) {
        let here = Inherited { sync: None, difference: scope.difference };
        if self.trees.inherited.entry(machine).or_insert(here).difference != here.difference {
            let message = format!(
                "the slot \"{}\" stands both where poses and where differences are expected",
                name.value
            );
            let error = Diagnostic::error("E_SLOT_KIND", message, name.span);
            self.findings.report(error.with_help("give additive montages a slot of their own"));
        }
    }

    fn mount(&mut self, machine: Id<Machine>, span: Span) -> u16 {
        if self.mounts.len() >= usize::from(u16::MAX) {
            self.refuse("this state has over 65,535 slots", "split it into several", span);
            return 0;
        }
        self.mounts.push(machine);
        (self.mounts.len() - 1) as u16
    }
}
