//! Finds the graphs that a file is part of. Nothing but their `include`s says which those are.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gambol_compiler::diagnostic::Diagnostics;
use gambol_compiler::source::{Files, Loader, SourceMap};
use gambol_compiler::syntax::{self, Signature, Syntax};
use walkdir::{DirEntry, WalkDir};

use crate::files::{Overlay, Stamps};

/// The most entries of one folder's tree that are searched for sources.
const MAX_ENTRIES: usize = 50_000;

/// What is compiled: a graph, and perhaps a file of scenarios to play on it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    pub root: Option<PathBuf>,
    pub script: Option<PathBuf>,
}

/// What a file amounts to, with all that it includes.
struct Outline {
    reads: Stamps,
    has_states: bool,
    has_rig: bool,
    overrides: bool,
    is_script: bool,
    /// RON that holds something else than a graph.
    is_foreign: bool,
}

#[derive(Default)]
pub struct Graphs {
    pub folders: Vec<PathBuf>,
    sources: BTreeSet<PathBuf>,
    outlines: BTreeMap<PathBuf, Rc<Outline>>,
}

impl Graphs {
    /// Looks for sources in the editor's folders, and around open files that are outside them.
    pub fn search<'a>(&mut self, open: impl Iterator<Item = &'a PathBuf>, files: &Overlay) {
        self.sources = open.cloned().collect();
        let outside = |path: &&PathBuf| !self.folders.iter().any(|known| path.starts_with(known));
        let around =
            self.sources.iter().filter(outside).flat_map(|path| path.ancestors().skip(1).take(2));
        let mut folders: BTreeMap<PathBuf, usize> = around.map(|at| (at.to_owned(), 1)).collect();
        folders.extend(self.folders.iter().map(|folder| (folder.clone(), usize::MAX)));
        let is_wanted = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0
                || !(name.starts_with('.') || name == "target" || name == "node_modules")
        };
        for (folder, depth) in folders {
            let entries = WalkDir::new(folder).max_depth(depth).into_iter().filter_entry(is_wanted);
            let paths = entries.take(MAX_ENTRIES).flatten().map(DirEntry::into_path);
            let sources = paths.filter(|path| Syntax::from_path(path).is_some());
            self.sources.extend(sources.map(|path| files.identity(&path)));
        }
        self.outlines.retain(|path, _| self.sources.contains(path));
    }

    /// The graphs that hold a file, by their root files. A file that nothing includes is its own.
    pub fn roots(&mut self, path: &Path, files: &Overlay) -> Vec<PathBuf> {
        let all = self.all(files);
        let holders: Vec<_> = all.iter().filter(|(_, outline)| outline.reads.has(path)).collect();
        let is_root = |(path, outline): &&&(PathBuf, Rc<Outline>)| {
            // Files that include each other are one graph, and the first of them is its root.
            let mut above = holders.iter().filter(|(other, outer)| {
                outer.reads.has(path) && (!outline.reads.has(other) || other < path)
            });
            let is_whole = outline.has_states && outline.has_rig;
            match above.clone().next() {
                None => !outline.is_foreign,
                // The hero, whom an enemy includes and changes, is a graph too.
                Some(_) => is_whole && above.any(|(_, outer)| outer.overrides),
            }
        };
        holders.iter().filter(is_root).map(|(path, _)| path.clone()).collect()
    }

    pub fn is_script(&mut self, root: &Path, files: &Overlay) -> bool {
        self.outline(root, files).is_script
    }

    /// The graphs that a file of scenarios may be for: those of the nearest folder that has any.
    pub fn near(&mut self, script: &Path, files: &Overlay) -> Vec<PathBuf> {
        let all = self.all(files);
        for folder in script.ancestors().skip(1) {
            let here =
                all.iter().filter(|(path, it)| it.has_states && path.parent() == Some(folder));
            let roots: BTreeSet<_> = here.flat_map(|(path, _)| self.roots(path, files)).collect();
            if !roots.is_empty() {
                return roots.into_iter().collect();
            }
        }
        Vec::new()
    }

    /// Every file of scenarios that no graph includes.
    pub fn scripts(&mut self, files: &Overlay) -> Vec<PathBuf> {
        let scripts = self.all(files).into_iter().filter(|(_, outline)| outline.is_script);
        let scripts = scripts.map(|(path, _)| path);
        scripts.filter(|path| self.roots(path, files).contains(path)).collect()
    }

    fn all(&mut self, files: &Overlay) -> Vec<(PathBuf, Rc<Outline>)> {
        let sources = self.sources.clone().into_iter();
        sources.map(|path| (path.clone(), self.outline(&path, files))).collect()
    }

    fn outline(&mut self, path: &Path, files: &Overlay) -> Rc<Outline> {
        let known = self.outlines.get(path).filter(|known| known.reads.are_current(files)).cloned();
        known.unwrap_or_else(|| {
            let outline = Rc::new(Outline::read(path, files));
            self.outlines.insert(path.to_owned(), outline.clone());
            outline
        })
    }
}

impl Outline {
    fn read(path: &Path, files: &Overlay) -> Self {
        let loader = Loader::new(files);
        let is_foreign = Syntax::from_path(path) == Some(Syntax::Ron)
            && loader.read_text(path).is_ok_and(|text| !looks_like_a_graph(&text));
        let graph = match is_foreign {
            true => Default::default(),
            false => {
                syntax::load_graph(path, &loader, &mut SourceMap::new(), &mut Diagnostics::new())
            }
        };
        let machines = || graph.layers.iter().map(|layer| &layer.machine).chain([&graph.base]);
        let has_states = machines().any(|machine| !machine.states.is_empty());
        Self {
            reads: files.stamps(&loader.dependencies()),
            has_states,
            has_rig: !graph.rigs.is_empty(),
            overrides: graph.rigs.iter().any(|rig| rig.overrides)
                || graph.clips.iter().any(|clip| clip.overrides)
                || graph.masks.iter().any(|mask| mask.overrides)
                || graph.params.iter().any(|param| param.overrides)
                || machines().flat_map(|machine| &machine.states).any(|state| state.overrides),
            is_script: !has_states && !graph.scenarios.is_empty(),
            is_foreign,
        }
    }
}

/// A game keeps much else in RON. A graph is a list that names some form of the language.
fn looks_like_a_graph(ron: &str) -> bool {
    use gambol_grammars::TokenKind::{BlockComment, LineComment};
    // `#![enable(..)]` is a header.
    let ron =
        ron.rfind("#![").and_then(|at| ron[at..].split_once(']')).map_or(ron, |(_, rest)| rest);
    let tokens = gambol_grammars::ron_tokens(ron);
    let tokens = tokens.filter(|token| !matches!(token.kind, LineComment | BlockComment));
    let mut texts = tokens.map(|token| &ron[token.range]);
    let is_definition = |form: &Signature| {
        matches!(form.place, syntax::Place::Definition | syntax::Place::MachineDefinition)
    };
    texts.next() == Some("[") && texts.filter_map(Signature::find_ron).any(is_definition)
}
