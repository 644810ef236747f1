//! Looks up what a graph's own text defines: parameters, layers, states, transitions and rules.
//!
//! It reads no file and writes no table. Trees stay as they are written, since what they come to
//! depends on the clips; lowering has their expressions checked by [`expr::Checker`].

mod declare;
pub(crate) mod expr;
mod lookup;
pub(crate) mod model;
pub(crate) mod overrides;
pub(crate) mod params;
pub(crate) mod transitions;

use crate::ast;
use crate::shared::findings::Findings;
pub(crate) use declare::Written;
use model::Model;
use transitions::Transitions;

/// A graph whose names have been looked up. What could not be has been reported, and is left out.
pub(crate) struct Resolved<'a> {
    pub model: Model,
    pub written: Written<'a>,
    pub transitions: Transitions,
}

/// Gives nothing if the graph is past a limit, which is then reported.
pub(crate) fn resolve<'a>(graph: &'a ast::Graph, findings: &mut Findings) -> Option<Resolved<'a>> {
    let (model, written) = declare::declare(graph, findings)?;
    graph.extended_layers.iter().for_each(|name| _ = model.resolve_layer(findings, name));
    let transitions = transitions::resolve(&model, &written, findings);
    Some(Resolved { model, written, transitions })
}
