//! Flattens a state's tree into clocks, players, stops, code and pose ops.
//!
//! There are two passes. [`build`] goes up the tree: it resolves names, gives each lone clip, blend
//! space and timeline a clock, and gives each node below one a piecewise-linear [`map`] from its
//! parent's time to its own. [`emit`] goes down: it composes the maps into players, inverts them
//! into stops, and multiplies the [`weights`].

mod build;
mod emit;
mod facts;
mod groups;
mod lowering;
mod map;
mod markers;
mod part;
mod passes;
mod source;
mod triangulate;
mod walk;
mod weights;

use std::collections::HashMap;

use gambol_format::{Clock, Id, Machine, Mount, Player, PoseOp, Run, Value};
use gambol_pose::Space;

pub(crate) use facts::Facts;
pub(crate) use walk::{difference_space, inputs};

use crate::assets::Catalogue;
use crate::ast;
use crate::resolve::expr::Code;
use crate::shared::context::Context;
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

/// The fields of a state that its tree gives, other than its code.
#[derive(Clone, Debug)]
pub(crate) struct Lowered {
    pub pose: Run<PoseOp>,
    pub clocks: Run<Clock>,
    pub players: Run<Player>,
    pub mounts: Run<Mount>,
    pub source: Value,
    pub facts: Facts,
}

impl Trees {
    /// Lowers the tree of the state that `code` is for, after that of the state it is nested in.
    ///
    /// In an additive layer, `difference` is the layer's space.
    pub fn lower(
        &mut self,
        cx: &mut Context<'_>,
        catalogue: &mut Catalogue,
        code: &mut Code,
        difference: Option<Space>,
        tree: &ast::Node,
    ) -> Lowered {
        let machine = cx.model.states[code.state()].machine;
        let top = Inherited { sync: None, difference };
        let inherited = self.inherited.get(&machine).copied().unwrap_or(top);
        let fps = walk::first_fps(cx, catalogue, tree);
        code.set_fps(fps);
        let mut lowering = Lowering::new(cx, catalogue, code, self);
        let part = build::tree(&mut lowering, tree, inherited, fps);
        emit::state(lowering, &part, fps)
    }

    /// Reports what only shows once all states are lowered.
    pub fn finish(self, cx: &mut Context<'_>) {
        self.groups.check(cx);
    }
}
