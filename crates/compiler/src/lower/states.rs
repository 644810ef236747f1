//! Lowers each state's tree, and fills in the pack's states and machines.

use gambol_format::{self as format, Id, Mode, Run};
use gambol_pose::Space;

use crate::assets::Catalogue;
use crate::ast::{Node, NodeKind};
use crate::diagnostic::Diagnostic;
use crate::lower::tree::{self, Facts, Lowered, Trees};
use crate::resolve::declare::Outline;
use crate::resolve::expr::Code;
use crate::resolve::model::{Beside, StateId};
use crate::resolve::transitions::Resolved;
use crate::shared::context::Context;
use crate::source::Span;

/// What a state's transitions need of its tree.
pub(crate) struct Body {
    /// Still open, as a condition may add an `on-entry` value.
    pub code: Code,
    pub facts: Facts,
    /// Whether a mistake may have made the facts wrong.
    pub damaged: bool,
}

pub(crate) type Bodies = Beside<format::State, Body>;

/// Adds every machine and state to the pack, as yet without code, transitions or rules.
///
/// Also gives the space in which each layer combines rotations.
pub(crate) fn lower_trees(
    cx: &mut Context<'_>,
    catalogue: &mut Catalogue,
    outline: &Outline<'_>,
) -> (Bodies, Beside<format::Layer, Space>) {
    for (_, machine) in cx.model.machines.rows() {
        let (layer, parent, initial) = (machine.layer, machine.parent, machine.initial);
        cx.graph.machines.push(format::Machine { layer, parent, initial });
    }
    let (mut trees, mut bodies, mut spaces) =
        (Trees::default(), Bodies::default(), Beside::default());
    let nothing = Node { kind: NodeKind::Empty.into(), span: cx.ast.span };
    for (layer, written) in outline.layers.rows() {
        let states = cx.model.states_of(layer);
        let additive = cx.model.layers[layer].mode == Mode::Additive;
        let deciding = states.ids().filter(|_| additive).filter_map(|state| outline.trees[state]);
        let written = written.and_then(|layer| layer.space);
        let space = tree::difference_space(cx, catalogue, deciding, written);
        spaces.push(space);
        for state in states.ids() {
            let tree = outline.trees[state].unwrap_or(&nothing);
            let errors = cx.diagnostics.error_count();
            let mut code = Code::new(state, cx.model.states[state].machine);
            let lowered = trees.lower(cx, catalogue, &mut code, additive.then_some(space), tree);
            // A clip or node that was reported earlier is left out without another word.
            let lost_its_clips = errors > 0
                && lowered.players.is_empty()
                && !matches!(*tree.kind, NodeKind::Empty | NodeKind::Rest);
            let damaged = lost_its_clips || cx.diagnostics.error_count() > errors;
            add_state(cx, state, &lowered);
            bodies.push(Body { code, facts: lowered.facts, damaged });
        }
    }
    trees.finish(cx);
    (bodies, spaces)
}

fn add_state(cx: &mut Context<'_>, id: StateId, tree: &Lowered) {
    let flags = cx.intern(&cx.model.states[id].flags.clone());
    let state = &cx.model.states[id];
    cx.graph.states.push(format::State {
        name: state.name.clone(),
        machine: state.machine,
        flags,
        locals: 0,
        enter: Run::EMPTY,
        weigh: Run::EMPTY,
        pose: tree.pose,
        clocks: tree.clocks,
        players: tree.players,
        mounts: tree.mounts,
        source: tree.source,
        named: Run::EMPTY,
        automatic: Run::EMPTY,
        row: Id::new(0),
        column: 0,
    });
}

/// Writes each state's code into the pack, once no more is added to it.
pub(crate) fn finish(cx: &mut Context<'_>, bodies: &Bodies) {
    for (state, body) in bodies.rows() {
        let code = body.code.finish(cx);
        let row = &mut cx.graph.states[state];
        (row.locals, row.enter, row.weigh) = code;
    }
}

/// Reports each `stateExit` whose `goto` the rules would refuse.
pub(crate) fn check_exits(cx: &mut Context<'_>, resolved: &Resolved, bodies: &Bodies) {
    for (state, body) in bodies.rows() {
        for exit in body.facts.exits.iter().filter(|exit| exit.value != state) {
            if let Some(error) = refusal(cx, resolved, state, exit.value, exit.span) {
                cx.report_unknown(error);
            }
        }
    }
}

fn refusal(
    cx: &Context<'_>,
    resolved: &Resolved,
    from: StateId,
    to: StateId,
    span: Span,
) -> Option<Diagnostic> {
    let (source, target) = (&cx.model.states[from], &cx.model.states[to]);
    let (from_name, to_name) = (&source.name, &target.name);
    let message = format!("no rule allows this `stateExit` from \"{from_name}\" to \"{to_name}\"");
    let error = Diagnostic::error("E_STATE_EXIT", message, span);
    let rule = format!("add a rule `(trans :from \"{from_name}\" :to \"{to_name}\")`");
    match resolved.ranking(&cx.model, from, to).order.first() {
        _ if target.transitional => Some(
            error
                .with_label(target.local_name.span, "marked `:transitional #t`")
                .with_help("exit to the state after it, by a rule with `:via`"),
        ),
        Some(winner) if winner.forbidden => Some(
            error.with_label(resolved.forms[winner.form].span, "forbidden here").with_help(rule),
        ),
        Some(_) => None,
        None => Some(error.with_help(rule)),
    }
}
