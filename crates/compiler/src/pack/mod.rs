//! Verifies the graph, and joins it with its rig.

use gambol_format::Pack;
use gambol_pose::{Rig, RigParts};

use crate::diagnostic::Diagnostic;
use crate::shared::context::Context;

pub(crate) fn pack(cx: &mut Context<'_>, rig: Option<RigParts>) -> Option<Pack> {
    if cx.graph.globals.len() > usize::from(u16::MAX) {
        let message = "parameters, curves and montage sections hold over 65,535 numbers";
        let error = Diagnostic::error("E_LIMIT", message, cx.ast.span);
        cx.report(error.with_help("split the graph"));
    }
    if cx.diagnostics.has_errors() {
        return None;
    }
    let sizes = match cx.graph.verify() {
        Ok(sizes) => sizes,
        Err(fault) => {
            let span = match fault.table {
                "state" => cx.model.states.get(gambol_format::Id::new(fault.row)).map(|s| s.span),
                "layer" => cx.model.layers.get(gambol_format::Id::new(fault.row))?.span,
                _ => None,
            };
            cx.report(too_much(&fault, span.unwrap_or(cx.ast.span)));
            return None;
        }
    };
    if cx.options.check_only {
        return None;
    }
    let graph = std::mem::take(&mut cx.graph);
    let inertial_slots = graph.layers.iter().filter(|layer| layer.inertial).count() as u16;
    let stack_depth = sizes.stack_depth as u16;
    let rig = rig.map(|mut parts| {
        (parts.stack_depth, parts.inertial_slots) = (stack_depth, inertial_slots);
        Rig::new(parts)
    });
    let span = cx.ast.span;
    let pack = rig.transpose().map_err(|fault| too_much(&fault, span)).and_then(|rig| {
        let pack = Pack { graph, rig };
        // The graph alone is verified; what is left is whether the rig fits it.
        let misfit = pack.rig.as_ref().and_then(|_| pack.verify().err());
        misfit.map_or(Ok(pack), |fault| Err(too_much(&fault, span)))
    });
    pack.map_err(|error| cx.report(error)).ok()
}

/// The runtime's own limits are the last word, for whatever no pass has refused by name.
fn too_much(fault: &dyn std::error::Error, span: crate::source::Span) -> Diagnostic {
    Diagnostic::error("E_LIMIT", format!("the runtime could not play this: {fault}"), span)
        .with_help("make it smaller, or split it")
}
