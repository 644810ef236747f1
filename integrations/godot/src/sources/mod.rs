//! Compiles sources: for the importer, for the exporter, and again whenever one is saved.

mod project;
mod watch;

use gambol_compiler::source::DiskFiles;
use godot::classes::Os;
use godot::prelude::*;

use self::project::{Built, Project};
pub use self::watch::Watch;
use crate::graph::GambolGraph;
use crate::names::reported;

/// What the editor's scripts call. A library without `sources` lacks it.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
struct GambolCompiler;

#[godot_api]
impl GambolCompiler {
    /// Compiles a source, and prints its diagnostics. A file that is no graph by itself has none: one
    /// with no states, or one that another of the project's `sources` includes.
    #[func]
    fn compile(path: GString, sources: Callable) -> Gd<GambolGraph> {
        let project = Project::current();
        let file = project.file(&path);
        let mut built = project.build(&file, &DiskFiles);
        let is_included = || {
            let sources = sources.call(&[]).try_to::<PackedStringArray>().unwrap_or_default();
            sources.as_slice().iter().any(|it| project::includes(&project.file(it), &file))
        };
        if !built.diagnostics.is_empty() && (built.is_stateless || is_included()) {
            built.diagnostics.clear();
        }
        let mut graph = GambolGraph::new_gd();
        graph.bind_mut().source = path;
        graph.bind_mut().adopt(built, true);
        graph
    }
}

impl GambolGraph {
    /// Takes in the last edit. The first call compiles the source as it is now, since Godot does not
    /// import a file again when only what it reads has changed.
    pub(crate) fn follow_source(&mut self) {
        if self.watch.is_none() && !self.source.is_empty() {
            let project = Project::current();
            let file = project.file(&self.source);
            if Os::singleton().has_feature("editor") && file.is_file() {
                self.watch = Some(Watch::start(project, file, self.version.clone()));
            }
        }
        if let Some(built) = self.watch.as_ref().and_then(Watch::take) {
            let is_news = built.pack.is_none() || self.diagnostics != built.diagnostics.as_str();
            self.adopt(built, is_news);
        }
    }

    /// If the source has errors, the last pack stays.
    fn adopt(&mut self, built: Built, prints: bool) {
        let Built { pack, diagnostics, .. } = built;
        match &pack {
            _ if !prints || diagnostics.is_empty() => {}
            Some(_) => godot_warn!("{}:\n{diagnostics}", self.source),
            None => godot_error!("{} does not compile:\n{diagnostics}", self.source),
        }
        self.diagnostics = GString::from(&diagnostics);
        if let Some(pack) = pack {
            self.bank_folder = project::BANKS.into();
            let taken = self.take(pack.into());
            reported(&self.name(), taken);
        }
    }
}
