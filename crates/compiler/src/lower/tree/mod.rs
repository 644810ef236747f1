//! Flattens a state's tree into clocks, players, stops, code and pose ops.
//!
//! There are two passes. [`build`] goes up the tree: it resolves names, gives each lone clip, blend
//! space and timeline a clock, and gives each node below one a piecewise-linear [`map`] from its
//! parent's time to its own. [`emit`] goes down: it composes the maps into players, inverts them
//! into stops, and multiplies the [`weights`].

mod build;
mod emit;
mod facts;
mod features;
mod groups;
mod lowering;
mod map;
mod markers;
mod part;
mod passes;
mod reel;
mod source;
mod strides;
mod triangulate;
mod values;
mod walk;
mod weights;

use std::collections::HashMap;

use gambol_format::{Clock, Id, Machine, Mount, Player, PoseOp, Run, Value};
use gambol_pose::Space;

pub(crate) use facts::Facts;
pub(crate) use walk::difference_space;

use crate::assets::Catalogue;
use crate::ast;
use crate::lower::code::Code;
use crate::resolve::model::{Model, StateId};
use crate::shared::findings::Findings;
use crate::shared::tables::Tables;
use groups::{Groups, Membership};
use lowering::Lowering;

/// What the trees of one graph share.
#[derive(Default)]
pub(crate) struct Trees {
    groups: Groups,
    /// What the states of each nested machine take from the nodes above it.
    inherited: HashMap<Id<Machine>, Inherited>,
    /// How many segments of maps have been made.
    work: usize,
}

#[derive(Clone, Copy, Default)]
struct Inherited {
    sync: Option<Membership>,
    difference: Option<Space>,
}

/// What a state gets from its tree.
pub(crate) struct Body {
    /// Still open, as a condition may add an `on-entry` value.
    pub code: Code,
    pub pose: Run<PoseOp>,
    pub clocks: Run<Clock>,
    pub players: Run<Player>,
    pub mounts: Run<Mount>,
    pub source: Value,
    pub facts: Facts,
}

impl Trees {
    /// Lowers the tree of a state, after that of the state it is nested in.
    ///
    /// In an additive layer, `difference` is the layer's space.
    pub fn lower(
        &mut self,
        model: &Model,
        (state, tree): (StateId, &ast::Node),
        difference: Option<Space>,
        catalogue: &mut Catalogue<'_>,
        tables: &mut Tables,
        findings: &mut Findings,
    ) -> Body {
        let errors = findings.diagnostics.error_count();
        let top = Inherited { sync: None, difference };
        let inherited = self.inherited.get(&model.states[state].machine).copied().unwrap_or(top);
        let fps = walk::first_fps(findings, catalogue, tree);
        let mut lowering = Lowering::new(model, catalogue, tables, findings, self, state);
        lowering.code.set_fps(fps);
        let part = build::tree(&mut lowering, tree, inherited, fps);
        let lost_its_clips = lowering.lost_a_node && lowering.players == 0;
        let mut body = emit::state(lowering, &part, fps);
        body.facts.damaged = lost_its_clips || findings.diagnostics.error_count() > errors;
        body
    }

    /// Reports what only shows once all states are lowered.
    pub fn finish(self, findings: &mut Findings) {
        self.groups.check(findings);
    }
}
