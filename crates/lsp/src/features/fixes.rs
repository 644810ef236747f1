//! Offers the name that a diagnostic suggests as a quick fix.

use gambol_syntax::Syntax;
use lsp_types::{
    CodeAction, CodeActionKind, Diagnostic, TextDocumentIdentifier, TextEdit, WorkspaceEdit,
};
use serde::Deserialize;
use serde_json::Value;

use crate::source::Source;
use crate::workspace::Workspace;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    /// It has the diagnostics of other servers too, in any shape.
    context: Value,
}

pub fn fixes(workspace: &mut Workspace<'_>, params: Params) -> Option<Vec<CodeAction>> {
    let uri = params.text_document.uri;
    let source = workspace.source(&uri)?;
    let ours =
        params.context["diagnostics"].as_array()?.iter().filter(|it| it["source"] == "gambol");
    let actions = ours.filter_map(|found| {
        let found = Diagnostic::deserialize(found).ok()?;
        let new = replacement(&source, &found)?;
        Some(CodeAction {
            title: format!("Change to {new}"),
            kind: Some(CodeActionKind::QUICKFIX),
            edit: Some(WorkspaceEdit::new(
                [(uri.clone(), vec![TextEdit::new(found.range, new)])].into(),
            )),
            diagnostics: Some(vec![found]),
            is_preferred: Some(true),
            ..Default::default()
        })
    });
    Some(actions.collect())
}

fn replacement(source: &Source, found: &Diagnostic) -> Option<String> {
    let meant = found.message.lines().find_map(|line| line.strip_prefix("help: did you mean "))?;
    let (meant, bytes) = (meant.strip_suffix('?')?, source.text.bytes(found.range));
    let (old, node) = (source.slice(&bytes), source.tree().find(bytes)?);
    // A pattern and a path are given only the part that they were held against.
    if node.is_list() || (old.contains(['*', '/', '\\']) && !meant.contains('/')) {
        return None;
    }
    match meant.strip_prefix('`') {
        Some(code) => Some(code.strip_suffix('`')?.to_owned()).filter(|code| {
            source.syntax() == Syntax::Ron || code.starts_with(':') == old.starts_with(':')
        }),
        None => Some(node.rename(meant.strip_prefix('"')?.strip_suffix('"')?).ok()?.text),
    }
}
