//! Runs the passes in order, from a root file to a pack.

use std::path::{Path, PathBuf};

use gambol_format::{Graph, Pack};
use gambol_syntax::on_deep_stack;

use crate::assets::Catalogue;
use crate::ast::Scenario;
use crate::diagnostic::{Diagnostic, Diagnostics, Severity};
use crate::lower::{layers, montages, post, states};
use crate::origins::Origins;
use crate::pack::pack;
use crate::resolve::declare::{self, Outline};
use crate::resolve::transitions::{self, Lowerer};
use crate::resolve::{params, rules};
use crate::shared::context::Context;
use crate::shared::index::Index;
use crate::shared::media::Media;
use crate::shared::options::{Options, Progress};
use crate::source::{Files, Loader, SourceMap};
use crate::{analyse, stateless, syntax};

/// All that compiling a graph gives.
#[derive(Debug)]
#[non_exhaustive]
pub struct Compilation {
    /// The verified pack, unless there is an error or the graph was only checked.
    pub pack: Option<Pack>,
    /// Every finding, in order of file and place.
    pub diagnostics: Vec<Diagnostic>,
    /// The text that their spans point into.
    pub sources: SourceMap,
    /// Every file asked for, found or not, and every folder searched: what to watch for changes.
    pub dependencies: Vec<PathBuf>,
    /// The files of its meshes and sounds.
    pub media: Media,
    /// The scenarios in the graph's files, for `gambol-scenario` to play. Their fields are not stable.
    pub scenarios: Vec<Scenario>,
    /// Where states and transitions are written, and which rules decide them.
    #[doc(hidden)]
    pub origins: Origins,
    /// Where each name is defined and used.
    #[doc(hidden)]
    pub index: Index,
    checked: Option<Graph>,
}

impl Compilation {
    /// The pack's tables, unless there is an error. They are there after a mere check too.
    #[doc(hidden)]
    pub fn graph(&self) -> Option<&Graph> {
        self.pack.as_ref().map(|pack| &pack.graph).or(self.checked.as_ref())
    }

    /// Whether any finding is an error.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|found| found.severity == Severity::Error)
    }

    /// Every finding with its source lines, each followed by an empty line.
    pub fn render_diagnostics(&self, color: bool) -> String {
        self.diagnostics.iter().map(|found| found.render(&self.sources, color) + "\n\n").collect()
    }
}

/// Compiles the graph whose root file is `path`, in either syntax.
///
/// It reads only through `files`, and reports all mistakes in one run.
pub fn compile(path: impl AsRef<Path>, files: &dyn Files, options: &Options<'_>) -> Compilation {
    let path = path.as_ref();
    on_deep_stack(|| run(path, files, options))
}

fn run(path: &Path, files: &dyn Files, options: &Options<'_>) -> Compilation {
    let loader = Loader::new(files);
    let (mut sources, mut diagnostics) = (SourceMap::new(), Diagnostics::new());
    if let Some(tell) = options.progress {
        tell(Progress::Reading);
    }
    let load = if options.every_clip { stateless::load } else { syntax::load_graph };
    let mut ast = load(path, &loader, &mut sources, &mut diagnostics);
    let scenarios = std::mem::take(&mut ast.scenarios);

    let mut cx = Context::new(&ast, options, &loader, sources, diagnostics);
    analyse::check_allowances(&mut cx);
    params::declare(&mut cx);
    let (mut origins, pack) = match declare::declare(&mut cx) {
        Some(outline) => lower(&mut cx, &outline),
        None => (Origins::default(), None),
    };
    if origins.resolved.offers.len() == cx.model.states.len() {
        origins.model = cx.model;
    }
    Compilation {
        pack,
        checked: (options.check_only && !cx.diagnostics.has_errors()).then_some(cx.graph),
        diagnostics: cx.diagnostics.finish(&cx.sources),
        sources: cx.sources,
        dependencies: loader.dependencies(),
        media: cx.media,
        scenarios,
        origins,
        index: cx.index.finish(),
    }
}

/// Every pass runs whatever those before it found, and steps round what they could not resolve.
fn lower<'a>(cx: &mut Context<'a>, outline: &Outline<'a>) -> (Origins, Option<Pack>) {
    cx.progress(Progress::Importing);
    let mut catalogue = Catalogue::load(cx);

    cx.progress(Progress::Lowering);
    let (mut bodies, spaces) = states::lower_trees(cx, &mut catalogue, outline);
    let mut mask = |cx: &mut Context<'a>, name: &_| Some(catalogue.mask(cx, name)?.index);
    let resolved = transitions::resolve(cx, outline, &mut mask);
    states::check_exits(cx, &resolved, &bodies);

    let mut lowerer = Lowerer::new(cx, &resolved, &mut bodies);
    outline.trees.ids().for_each(|state| lowerer.offers(state));
    rules::lower_rules(&mut lowerer);
    lowerer.check_rule_windows();
    let links = montages::lower(&mut lowerer, outline);
    transitions::check_cycles(&mut lowerer, &links);
    layers::lower(&mut lowerer, &mut catalogue, outline, &spaces);
    let transitions = lowerer.spans;

    states::finish(cx, &bodies);
    post::lower(cx, &mut catalogue);
    if cx.options.every_clip {
        catalogue.play_all(cx);
    }
    if cx.options.analysis && !cx.options.every_clip && !cx.diagnostics.has_errors() {
        analyse::analyze(cx, outline, &resolved, &bodies, &catalogue);
    }
    catalogue.summarize(&mut cx.index);
    let rig = catalogue.finish(cx);
    (Origins { resolved, transitions, ..Origins::default() }, pack(cx, rig))
}
