//! Reads a rig, or a source without states, as a graph that only stands at rest.

use std::path::Path;

use gambol_import::Format;

use crate::ast::{FilePath, Graph, Name, Node, NodeHead, NodeId, NodeKind, Rig, State};
use crate::diagnostic::Diagnostics;
use crate::source::{Loader, SourceMap, Span};
use crate::syntax::{self, Syntax};

pub(crate) fn load(
    path: &Path,
    loader: &Loader<'_>,
    sources: &mut SourceMap,
    diagnostics: &mut Diagnostics,
) -> Graph {
    let is_rig = Syntax::from_path(path).is_none()
        && loader.read_bytes(path).is_ok_and(|bytes| Format::detect(&bytes).is_some());
    let mut graph = if is_rig {
        let span = Span::new(sources.add(path, ""), 0..0);
        let written = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let file = FilePath { written, path: path.to_owned(), span };
        let rig = Rig { file, root: None, scale: None, tolerance: None, overrides: false, span };
        Graph { span, rigs: vec![rig], ..Graph::default() }
    } else {
        syntax::load_graph(path, loader, sources, diagnostics)
    };
    if graph.base.states.is_empty() && graph.layers.is_empty() {
        let span = graph.span;
        graph.base.states.push(State {
            name: Name::new("rest".into(), span),
            tree: Node {
                id: NodeId::default(),
                head: NodeHead::Rest,
                kind: Box::new(NodeKind::Rest),
                span,
            },
            flags: Vec::new(),
            blocks: Vec::new(),
            transitions: Vec::new(),
            initial: None,
            transitional: false,
            overrides: false,
            span,
        });
    }
    graph
}
