//! Lists what a file defines.

use std::collections::BTreeMap;

use gambol_compiler::SymbolKind as Kind;
use lsp_types::{DocumentSymbolParams, SymbolInformation, SymbolKind};

use crate::workspace::Workspace;

pub fn outline(
    workspace: &mut Workspace<'_>,
    params: DocumentSymbolParams,
) -> Vec<SymbolInformation> {
    let path = workspace.path(&params.text_document.uri);
    let mut found = BTreeMap::new();
    for graph in workspace.graphs_of(&path) {
        let symbols = graph.symbols();
        let defined = symbols.occurrences.iter().filter(|it| it.defines).filter_map(|it| {
            let symbol = &symbols.all[it.symbol];
            Some((&it.source, it.range.clone(), &symbol.name, icon(symbol.kind)?))
        });
        let scenarios = graph.scenarios.iter().map(|it| &it.name);
        let scenarios = scenarios
            .map(|it| (graph.source(it.span), it.span.range(), &it.value, SymbolKind::METHOD));
        for (source, range, name, kind) in defined.chain(scenarios).filter(|it| it.0.path == path) {
            let key = (range.start, name.clone(), format!("{kind:?}"));
            let Some(location) = workspace.location(source, range) else { continue };
            #[expect(deprecated, reason = "the struct has no other constructor")]
            found.insert(
                key,
                SymbolInformation {
                    name: name.clone(),
                    kind,
                    tags: None,
                    deprecated: None,
                    location,
                    container_name: None,
                },
            );
        }
    }
    found.into_values().collect()
}

fn icon(kind: Kind) -> Option<SymbolKind> {
    Some(match kind {
        Kind::State => SymbolKind::CLASS,
        Kind::Layer => SymbolKind::MODULE,
        Kind::Clip => SymbolKind::FILE,
        Kind::Param => SymbolKind::VARIABLE,
        Kind::Constant => SymbolKind::CONSTANT,
        Kind::Macro => SymbolKind::FUNCTION,
        Kind::TransitionGroup => SymbolKind::INTERFACE,
        Kind::Mask | Kind::Socket | Kind::Montage => SymbolKind::OBJECT,
        _ => return None,
    })
}
