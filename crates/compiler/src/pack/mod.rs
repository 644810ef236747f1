//! Bakes the clips that are in use, verifies the graph, and joins the two.

mod bodies;

use gambol_format::{Graph, Id, Pack};
use gambol_pose::{Rig, RigParts, Step};

use crate::assets::{BankFile, Catalogue};
use crate::diagnostic::Diagnostic;
use crate::resolve::Resolved;
use crate::resolve::model::Model;
use crate::shared::findings::Findings;
use crate::shared::tables::Tables;
use crate::source::Span;

/// Gives nothing after any error. When only checking, the rig's clips are all at rest.
pub(crate) fn pack(
    resolved: &Resolved<'_>,
    catalogue: Catalogue<'_>,
    mut tables: Tables,
    steps: Vec<Step>,
    findings: &mut Findings,
) -> Option<(Pack, Vec<BankFile>)> {
    let mut banks = Vec::new();
    let mut rig = catalogue.finish(findings, &mut tables, &mut banks);
    let (graph, span) = (tables.graph, resolved.written.graph.span);
    if graph.globals.len() > usize::from(u16::MAX) {
        let message = "parameters, curves and montage sections hold over 65,535 numbers";
        findings.report(Diagnostic::error("E_LIMIT", message, span).with_help("split the graph"));
    }
    if findings.diagnostics.has_errors() {
        return None;
    }
    if let Some(parts) = &mut rig {
        parts.steps = steps;
        bodies::give_legs(parts);
    }
    let pack =
        join(graph, rig, &resolved.model, span).map_err(|error| findings.report(error)).ok()?;
    if let Some(rig) = &pack.rig {
        bodies::check_steps(rig, &resolved.written.graph.bodies, findings);
    }
    Some((pack, banks))
}

fn join(
    graph: Graph,
    rig: Option<RigParts>,
    model: &Model,
    span: Span,
) -> Result<Pack, Diagnostic> {
    let sizes = graph.verify().map_err(|fault| {
        let written = match fault.table {
            "state" => model.states.get(Id::new(fault.row)).map(|state| state.span),
            "layer" => model.layers.get(Id::new(fault.row)).and_then(|layer| layer.span),
            _ => None,
        };
        too_much(&fault, written.unwrap_or(span))
    })?;
    let rig = rig.map(|mut parts| {
        parts.stack_depth = sizes.stack_depth as u16;
        Rig::new(parts).map(|rig| rig.with_plan_ops(sizes.plan_ops))
    });
    let pack = Pack { graph, rig: rig.transpose().map_err(|fault| too_much(&fault, span))? };
    // The graph alone is verified; what is left is whether the rig fits it.
    let misfit = pack.rig.as_ref().and_then(|_| pack.verify().err());
    misfit.map_or(Ok(pack), |fault| Err(too_much(&fault, span)))
}

/// The runtime's own limits are the last word, for whatever no pass has refused by name.
fn too_much(fault: &dyn std::error::Error, span: Span) -> Diagnostic {
    Diagnostic::error("E_LIMIT", format!("the runtime could not play this: {fault}"), span)
        .with_help("make it smaller, or split it")
}
