//! Fills in the pack's layers, and sizes their pools of playbacks.

use gambol_format::limits::MAX_POOL;
use gambol_format::{self as format, Mode, Value};
use gambol_pose::Space;

use crate::assets::Catalogue;
use crate::ast;
use crate::diagnostic::Diagnostic;
use crate::resolve::declare::Outline;
use crate::resolve::expr::Stateless;
use crate::resolve::model::{Beside, LayerId, Model};
use crate::resolve::transitions::Lowerer;
use crate::shared::context::Context;

const DEFAULT_POOL: usize = 8;

/// Adds every layer, once its states have their transitions.
pub(crate) fn lower(
    lowerer: &mut Lowerer<'_, '_>,
    catalogue: &mut Catalogue,
    outline: &Outline<'_>,
    spaces: &Beside<format::Layer, Space>,
) {
    let cx = &mut *lowerer.cx;
    let together = current_together(&cx.model);
    for (id, &written) in outline.layers.rows() {
        let layer = &cx.model.layers[id];
        let (name, mode, machine) = (layer.name.clone(), layer.mode, layer.machine);
        let mut code = Stateless::new(machine);
        let weight = written.and_then(|layer| layer.weight.as_ref());
        let value = weight.map_or(Value::ONE, |weight| code.number(cx, weight));
        let mask = written.and_then(|layer| catalogue.mask(cx, layer.mask.as_ref()?));
        let root_motion = written.and_then(|layer| layer.root_motion).map(|option| option.value);
        let requests: Vec<_> = lowerer.requests[id.index()].iter().copied().collect();
        let row = format::Layer {
            machine,
            mode,
            mask: mask.map(|mask| mask.index),
            space: spaces[id],
            weight: format::Expr { code: code.finish(cx), value },
            root_motion: root_motion.unwrap_or(name == "base" && mode != Mode::Slot),
            inertial: lowerer.inertial[id.index()],
            pool: pool(cx, id, written, together[machine.index()]),
            requests: cx.intern(&requests),
            name,
        };
        cx.graph.layers.push(row);
    }
}

/// For each machine, the most states in it, at any depth, that can be current together.
fn current_together(model: &Model) -> Vec<usize> {
    let mut most = vec![0; model.machines.len()];
    for machine in model.machines.ids().rev() {
        let with_nested = |state| {
            1 + model.states[state].nested.iter().map(|inner| most[inner.index()]).sum::<usize>()
        };
        let states = model.machines[machine].states.ids();
        most[machine.index()] = states.map(with_nested).max().unwrap_or(0);
    }
    most
}

fn pool(cx: &mut Context<'_>, id: LayerId, written: Option<&ast::Layer>, together: usize) -> u16 {
    let given = written.and_then(|layer| layer.max_fades);
    let room = given.map_or(DEFAULT_POOL.max(together + 1), |given| given.value as usize);
    let layer = &cx.model.layers[id];
    let span = given.map(|given| given.span).or(layer.span).unwrap_or(cx.ast.span);
    let name = &layer.name;
    if room < together {
        let message = format!(
            "the layer \"{name}\" has room for {room}, but {together} of its nested states can be \
             current together"
        );
        let help = format!("give `:max-fades` at least {}, to leave room for a fade", together + 1);
        cx.report(Diagnostic::error("E_POOL", message, span).with_help(help));
    } else if room > MAX_POOL {
        let message = format!("the layer \"{name}\" needs room for over 1,024 live states");
        let help = "lower `:max-fades`, or put fewer `machine` nodes in one tree";
        cx.report(Diagnostic::error("E_LIMIT", message, span).with_help(help));
    }
    room.min(MAX_POOL) as u16
}
