//! Reads the tree of a Scheme file as forms.
//!
//! A definition whose brackets do not balance is reported and dropped, so one slip gives one error.

use std::iter::successors;

use gambol_grammars::TokenKind;

use super::atom::atom;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::form::{Document, Form};
use crate::limits::{self, MAX_MISTAKES};
use crate::source::Span;
use crate::{Node, Tree};

pub(crate) fn read(tree: &Tree, diagnostics: &mut Diagnostics) -> Document {
    let mut reader = Reader { tree, mistakes: Vec::new(), spoiled: false };
    let mut document = Document::default();
    let top: Vec<Node> = tree.root().all_children().collect();
    let starts_definition =
        |node: &Node| node.is_list() && tree.indent(node.range().start) == Some("");
    for nodes in top.chunk_by(|_, next| !starts_definition(next)) {
        reader.definition(nodes, &mut document);
    }
    let mut mistakes = reader.mistakes;
    let loose = tree.loose_marks.iter().take(MAX_MISTAKES.saturating_sub(mistakes.len()));
    mistakes.extend(loose.map(|&mark| {
        Diagnostic::error("E_SYNTAX", "`#;` has no form after it to comment out", mark)
    }));
    let flood = mistakes.get(MAX_MISTAKES - 1).and_then(Diagnostic::span);
    if let Some(refusal) = flood.map(limits::too_many_mistakes).or(tree.refusal.clone()) {
        mistakes.push(refusal);
        document = Document { forms: Vec::new(), lost_forms: true };
    }
    mistakes.into_iter().for_each(|mistake| diagnostics.push(mistake));
    document
}

struct Reader<'t> {
    tree: &'t Tree,
    mistakes: Vec<Diagnostic>,
    /// Whether the present definition has a mistake that explains any imbalance.
    spoiled: bool,
}

impl Reader<'_> {
    /// Reads what stands from one bracket in the first column to the next.
    fn definition(&mut self, nodes: &[Node], document: &mut Document) {
        let start = document.forms.len();
        for &node in nodes {
            if self.mistakes.len() >= MAX_MISTAKES {
                return;
            } else if node.kind() == TokenKind::Close {
                self.closes_nothing(node, &document.forms[start..]);
            } else if let Some(form) = self.form(node) {
                document.forms.push(form);
            } else if node.is_list() && !node.is_closed() {
                document.lost_forms = true;
                let is_echo = self.spoiled || self.tree.refusal.is_some();
                self.mistakes.extend((!is_echo).then(|| never_closed(node)));
            }
        }
        if std::mem::take(&mut self.spoiled) {
            document.forms.truncate(start);
            document.lost_forms = true;
        }
    }

    fn form(&mut self, node: Node) -> Option<Form> {
        if self.mistakes.len() >= MAX_MISTAKES {
            return None;
        }
        match node.kind() {
            TokenKind::Open => return self.list(node).filter(|_| !node.is_inert()),
            TokenKind::WideComment => {
                self.wrong_character(self.tree.character_at(node.range().start), ";")
            }
            TokenKind::UnclosedString => self.unclosed(
                node,
                "string",
                "end it with `\"`, or look for a missing quote earlier on the line",
            ),
            TokenKind::UnclosedComment => self.unclosed(node, "comment", "end it with `|#`"),
            kind => {
                let form = atom(kind, node.text(), node.span(), &mut self.mistakes);
                return form.filter(|_| !node.is_inert());
            }
        }
        None
    }

    fn list(&mut self, node: Node) -> Option<Form> {
        let opens_well = node.text().starts_with('(');
        if !opens_well {
            self.wrong_character(node.opener(), "(");
        }
        let items = node.all_children().filter_map(|item| self.form(item)).collect();
        if opens_well && node.is_closed() && !node.text().ends_with(')') {
            self.wrong_character(node.last_character(), ")");
        }
        node.is_closed().then(|| Form::list(items, node.span()))
    }

    fn closes_nothing(&mut self, bracket: Node, before: &[Form]) {
        if bracket.text() != ")" {
            self.wrong_character(bracket.span(), ")");
        }
        if std::mem::replace(&mut self.spoiled, true) {
            return;
        }
        let mut mistake =
            Diagnostic::error("E_UNBALANCED", "this bracket closes nothing", bracket.span());
        if let [first, _, ..] = before {
            let last = self.tree.text().floor_char_boundary(first.span.end as usize - 1);
            mistake = mistake
                .with_label(self.tree.character_at(last), "the definition already ends here");
        }
        self.mistakes.push(mistake.with_help("remove one `)`, or add the `(` that is missing"));
    }

    fn unclosed(&mut self, node: Node, what: &str, help: &str) {
        let message = format!("this {what} is never closed");
        self.mistakes.push(Diagnostic::error("E_UNBALANCED", message, node.span()).with_help(help));
        self.spoiled = true;
    }

    fn wrong_character(&mut self, span: Span, meant: &str) {
        let text = &self.tree.text()[span.range()];
        let what = if text.is_ascii() {
            "is not a bracket of this syntax"
        } else {
            "is a full-width character"
        };
        let mistake = Diagnostic::error("E_CHARACTER", format!("`{text}` {what}"), span);
        self.mistakes.push(mistake.with_help(format!("write `{meant}`")));
    }
}

fn never_closed(outermost: Node) -> Diagnostic {
    let mut mistake =
        Diagnostic::error("E_UNBALANCED", "this bracket is never closed", outermost.opener());
    if let Some(suspect) = suspect(outermost).filter(|&suspect| suspect != outermost) {
        mistake =
            mistake.with_label(suspect.opener(), "by the indentation, this one lacks its `)`");
    }
    let open = successors(Some(outermost), |list| {
        list.all_children().last().filter(|last| last.is_list() && !last.is_closed())
    });
    mistake.with_help(format!("add the missing `)` ({} in all)", open.count()))
}

/// The first list that a later line's indentation says should have closed.
fn suspect(definition: Node<'_>) -> Option<Node<'_>> {
    let tree = definition.tree();
    definition.descendants().skip(1).find_map(|node| {
        let indent = tree.indent(node.range().start)?.len();
        let list = node.parent().filter(|_| {
            indent > 0 && (node.text().starts_with('(') || node.kind() == TokenKind::Key)
        })?;
        let line = tree.text()[..list.range().start].rsplit(['\n', '\r']).next()?;
        (indent <= line.len()).then_some(list)
    })
}
