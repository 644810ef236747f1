//! The names that are known only by where they stand.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use gambol_compiler::SymbolKind as Kind;
use gambol_compiler::source::Span;
use gambol_syntax::{Node, TokenKind};

use super::{Collector, Spelling};
use crate::source::Source;
use crate::want::Want;

/// A string or a symbol.
struct Atom<'a> {
    source: &'a Rc<Source>,
    node: Node<'a>,
    name: String,
}

impl<'a> Collector<'a> {
    pub(super) fn written(&mut self) {
        let mut atoms = Vec::new();
        let mut done = HashSet::new();
        for (file, _) in self.graph.map.files() {
            let start = Span::new(file, 0..0);
            if done.insert(&self.graph.source(start).path) {
                self.definitions(start, &mut atoms);
            }
        }
        for used in self.graph.map.all_expansions() {
            let source = self.graph.source(used.site);
            if source.name_at(&used.site.range()).as_deref() == Some(&used.name) {
                let symbol = self.symbol(Kind::Constant, &used.name, None);
                self.add(symbol, used.site, false);
            }
        }
        let occurrences = self.symbols.occurrences.iter();
        let whole = occurrences.filter(|it| it.spelling == Spelling::Whole);
        let taken: HashSet<_> = whole.map(|it| (Rc::as_ptr(&it.source), it.range.start)).collect();
        atoms.retain(|atom| !taken.contains(&(Rc::as_ptr(atom.source), atom.node.range().start)));
        self.uses(atoms);
    }

    /// Takes what one file defines, and its macros' parameters. Other atoms go to `rest`.
    fn definitions(&mut self, file: Span, rest: &mut Vec<Atom<'a>>) {
        let source = self.graph.source(file);
        let (mut parameters, mut macro_end) = (HashMap::new(), 0);
        for node in source.tree().root().descendants() {
            if source.is(node, "define-macro") {
                (parameters, macro_end) = (self.parameters(file, node), node.range().end);
            }
            let is_atom = matches!(node.kind(), TokenKind::Symbol | TokenKind::String);
            let (list, want) = (node.parent().unwrap_or(node), source.want(node));
            let name = match want {
                Want::Head => source.head(list).map(str::to_owned),
                _ => is_atom.then(|| node.name()).flatten(),
            };
            let Some(name) = name else { continue };
            let is_builtin = *want == Want::Head && source.signature(list).is_some();
            let may_be_parameter =
                node.range().end <= macro_end && node.kind() == TokenKind::Symbol && !is_builtin;
            let (symbol, defines) = match (parameters.get(&name), want.alone()) {
                (Some(&symbol), want) if may_be_parameter && *want != Want::New(Kind::Macro) => {
                    (symbol, false)
                }
                // The compiler has the markers, and a symbol for any of these is a constant.
                (_, Want::New(Kind::Marker | Kind::SyncGroup | Kind::Window))
                    if node.kind() == TokenKind::Symbol =>
                {
                    rest.push(Atom { source, node, name });
                    continue;
                }
                (_, Want::New(kind)) if *kind != Kind::MacroParam => {
                    (self.symbol(*kind, &name, None), true)
                }
                _ => {
                    rest.push(Atom { source, node, name });
                    continue;
                }
            };
            self.push(symbol, source, node.range(), Spelling::Whole, defines);
        }
    }

    fn parameters(&mut self, file: Span, definition: Node<'_>) -> HashMap<String, usize> {
        let source = self.graph.source(file);
        let mut parameters = HashMap::new();
        for node in definition.descendants() {
            let is_one =
                *source.want(node).alone() == Want::New(Kind::MacroParam) && !node.is_list();
            if let Some(name) = is_one.then(|| node.name()).flatten() {
                let span = Span::new(file.file, node.range());
                let symbol = self.symbol(Kind::MacroParam, &name, Some(span));
                self.push(symbol, source, node.range(), Spelling::Whole, true);
                parameters.insert(name, symbol);
            }
        }
        parameters
    }

    /// Gives each atom to the one symbol of its name that fits its place, if there is just one.
    fn uses(&mut self, atoms: Vec<Atom<'_>>) {
        let mut only = HashMap::new();
        for (at, symbol) in self.symbols.all.iter().enumerate() {
            only.entry((symbol.kind, symbol.name.clone()))
                .and_modify(|it| *it = None)
                .or_insert(Some(at));
        }
        for Atom { source, node, name } in atoms {
            let quoted = node.kind() == TokenKind::String;
            let kind = source.want(node).symbol_kind(quoted);
            let find = |kind| only.get(&(kind, name.clone())).copied().flatten();
            let symbol = match (source.want(node), kind) {
                (Want::Head, _) => find(Kind::Macro),
                (Want::Words(words), _) if words.contains(&&*name) => None,
                (_, Some(Kind::EventType)) => Some(self.symbol(Kind::EventType, &name, None)),
                (Want::FileClip, _) if quoted => None,
                _ if quoted => kind.and_then(find),
                _ => find(Kind::Constant).or_else(|| find(kind?)),
            };
            if let Some(symbol) = symbol {
                self.push(symbol, source, node.range(), Spelling::Whole, false);
            }
        }
    }
}
