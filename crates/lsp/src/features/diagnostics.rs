//! Tells the editor what `gambol check` would say of the graphs that its open files are part of.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use gambol_compiler::diagnostic::{Diagnostic, Severity};
use indexmap::IndexMap;
use lsp_types::{
    DiagnosticRelatedInformation, DiagnosticSeverity, NumberOrString, PublishDiagnosticsParams,
};

use crate::analysis::Analysis;
use crate::workspace::Workspace;

/// The most findings that are shown of one graph.
const MAX_SHOWN: usize = 2000;

/// What the editor was last told of each file.
#[derive(Default)]
pub struct Published(BTreeMap<PathBuf, PublishDiagnosticsParams>);

impl Published {
    /// What the editor has yet to be told.
    pub fn update(&mut self, workspace: &mut Workspace<'_>) -> Vec<PublishDiagnosticsParams> {
        let open: Vec<_> = workspace.open.keys().cloned().collect();
        let mut graphs: Vec<_> = open.iter().flat_map(|path| workspace.graphs_of(path)).collect();
        graphs.sort_by(|a, b| a.target.cmp(&b.target));
        graphs.dedup_by(|a, b| a.target == b.target);
        workspace.keep_only(&graphs);

        let mut found = by_file(workspace, &graphs);
        for path in open {
            found.entry(path).or_default();
        }
        let now = found.into_iter().filter_map(|(path, diagnostics)| {
            let version = workspace.open.get(&path).and_then(|(_, version)| *version);
            let uri = workspace.uri(&path)?;
            Some((path, PublishDiagnosticsParams { uri, diagnostics, version }))
        });
        let before = std::mem::replace(&mut self.0, now.collect());
        let gone = before.iter().filter(|(path, _)| !self.0.contains_key(*path));
        let gone =
            gone.map(|(_, old)| PublishDiagnosticsParams::new(old.uri.clone(), Vec::new(), None));
        let changed = self.0.iter().filter(|(path, new)| before.get(*path) != Some(new));
        gone.chain(changed.map(|(_, new)| new.clone())).collect()
    }
}

/// A finding that only some of a file's graphs have names them.
fn by_file(
    workspace: &Workspace<'_>,
    graphs: &[Rc<Analysis>],
) -> BTreeMap<PathBuf, Vec<lsp_types::Diagnostic>> {
    let mut merged = IndexMap::new();
    for graph in graphs {
        for found in graph.findings().take(MAX_SHOWN) {
            let span = found.span().unwrap_or_default();
            let key = (&graph.source(span).path, span.start, found.code, &found.message);
            let (_, names) =
                merged.entry(key).or_insert_with(|| (convert(workspace, graph, found), Vec::new()));
            names.push(graph.name());
        }
    }
    let mut by_file: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for ((path, ..), (mut found, names)) in merged {
        let reads_it =
            |it: &&Rc<Analysis>| it.target.script.is_none() && it.sources.contains_key(path);
        if names.len() < graphs.iter().filter(reads_it).count() {
            found.message += &format!("\nas part of {}", names.join(", "));
        }
        by_file.entry(path.clone()).or_default().push(found);
    }
    by_file
}

fn convert(
    workspace: &Workspace<'_>,
    graph: &Analysis,
    found: &Diagnostic,
) -> lsp_types::Diagnostic {
    let span = found.span().unwrap_or_default();
    let labels = found.labels.iter().skip(1).map(|label| (label.span, label.message.clone()));
    let related = labels.chain(graph.map.trail(span)).filter_map(|(span, message)| {
        let location = workspace.location(graph.source(span), span.range())?;
        let message = if message.is_empty() { "see also".to_owned() } else { message };
        Some(DiagnosticRelatedInformation { location, message })
    });
    let mut message = found.message.clone();
    if let Some(label) = found.labels.first().filter(|label| !label.message.is_empty()) {
        message += &format!(" ({})", label.message);
    }
    message.extend(found.help.iter().map(|help| format!("\nhelp: {help}")));
    lsp_types::Diagnostic {
        range: graph.source(span).text.range(span.range()),
        severity: Some(match found.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Note => DiagnosticSeverity::INFORMATION,
        }),
        code: Some(NumberOrString::String(found.code.to_owned())),
        source: Some("gambol".to_owned()),
        message,
        related_information: Some(related.collect()),
        ..Default::default()
    }
}
