//! Turns trees, transitions, layers and montages into the graph's tables and bytecode.
//!
//! It asks the catalogue for the clips and masks that it meets, which puts them in use.

mod code;
mod cycles;
mod layers;
mod leads;
mod morphs;
mod names;
mod post;
mod states;
mod transitions;
mod tree;

use gambol_format::{State, Transition};
use gambol_pose::Step;

use crate::assets::Catalogue;
use crate::resolve::Resolved;
use crate::shared::findings::Findings;
use crate::shared::ids::ById;
use crate::shared::tables::Tables;
use crate::source::Span;
pub(crate) use transitions::lower_time;
pub(crate) use tree::Facts;

/// A graph that lacks only what comes of baking its clips: their rows, and those of the curves.
pub(crate) struct Lowered {
    pub tables: Tables,
    /// What runs after blending.
    pub steps: Vec<Step>,
    pub facts: ById<State, Facts>,
    /// Where each transition is written.
    pub transition_spans: ById<Transition, Span>,
}

/// It steps round whatever an earlier stage could not resolve, so that all mistakes are reported.
pub(crate) fn lower(
    resolved: &Resolved<'_>,
    catalogue: &mut Catalogue<'_>,
    findings: &mut Findings,
) -> Lowered {
    let mut tables = names::tables(resolved);
    let (mut bodies, spaces) = states::lower_trees(resolved, catalogue, &mut tables, findings);
    let exits = transitions::lower(resolved, &mut bodies, catalogue, &mut tables, findings);
    layers::lower(resolved, &spaces, &exits.layers, catalogue, &mut tables, findings);
    let facts = states::add_rows(&resolved.model, bodies, &exits.states, &mut tables, findings);
    leads::add(catalogue, &mut tables);
    cycles::check(&tables.graph, &facts, &exits, findings);
    let steps = post::lower(resolved, catalogue, &mut tables, findings);
    morphs::lower(resolved, &mut tables, findings);
    Lowered { tables, steps, facts, transition_spans: exits.spans }
}
