//! Compiles the graph, and gathers all that the studio shows of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambol_compiler::diagnostic::{Diagnostic, Severity};
use gambol_compiler::source::{Files, SourceMap, Span, Watcher};
use gambol_compiler::{Cache, CacheKey, DiskCache, Media, MemoryCache, Origins, ast, compile};
use gambol_format::MAGIC;
use gambol_runtime::{BankId, Program, Recording};
use serde::Serialize;

use crate::figure::Figure;

/// The most characters of a form that the page quotes.
const MAX_QUOTE: usize = 1200;

/// One good build of the graph, on the rig or on one of its bodies.
#[derive(Clone)]
pub(crate) struct Project {
    pub path: PathBuf,
    pub program: Program,
    pub pack: Vec<u8>,
    /// For a pack, this and the next two are empty.
    pub sources: SourceMap,
    pub origins: Arc<Origins>,
    pub ast: ast::Graph,
    media: Media,
    pub figure: Option<Arc<Figure>>,
}

/// Where something is written.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Place {
    file: String,
    line: usize,
    text: String,
    /// The file and line that use the macro, if the text is a macro's.
    used: Option<String>,
}

impl Project {
    pub fn is_pack(&self) -> bool {
        self.sources.files().next().is_none()
    }

    /// The same build on a body, or on the rig if it has none of that name. `shown` is the figure
    /// that is at hand.
    pub fn on_body(self: &Arc<Self>, body: Option<&str>, shown: Option<&Arc<Figure>>) -> Arc<Self> {
        let program = body.and_then(|name| self.program.with_body(name));
        let program = program.unwrap_or_else(|| self.program.without_body());
        if program.body() == self.program.body() {
            return self.clone();
        }
        let file = program.body().map_or(self.media.rig.as_ref(), |it| self.media.bodies.get(it));
        let figure = file.and_then(|file| Figure::of(file, shown));
        Arc::new(Self { program, figure, ..Self::clone(self) })
    }

    pub fn place(&self, span: Span) -> Place {
        let at = self.sources.locate(span);
        let indent = " ".repeat(at.column.min(80) - 1);
        let text: String = self.sources.text(span).chars().take(MAX_QUOTE).collect();
        let lines: Vec<_> =
            text.lines().map(|line| line.strip_prefix(&indent).unwrap_or(line)).collect();
        let used = self.sources.expansions(span).last().map(|expansion| {
            let at = self.sources.locate(expansion.site);
            format!("{}:{}", self.shown(at.path), at.line)
        });
        Place { file: self.shown(at.path), line: at.line, text: lines.join("\n"), used }
    }

    /// A path as seen from the graph's folder.
    fn shown(&self, path: &Path) -> String {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        path.strip_prefix(folder).unwrap_or(path).display().to_string()
    }
}

/// What compiling the graph found.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// Errors, warnings and notes.
    pub diagnostics: Vec<Diagnostic>,
    /// The text that they point into.
    pub sources: SourceMap,
}

impl Findings {
    /// Whether the graph failed to compile.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|found| found.severity == Severity::Error)
    }

    fn of_pack(path: &Path, cause: impl std::fmt::Display) -> Self {
        let message = format!("cannot load {}: {cause}", path.display());
        Self { diagnostics: vec![Diagnostic::unplaced("E_FILE", message)], ..Self::default() }
    }
}

/// One attempt to build.
pub(crate) struct Build {
    pub project: Option<Project>,
    pub findings: Findings,
    /// All that it read.
    pub files: Watcher,
}

/// Builds one graph again and again, and keeps what need not be made twice.
pub(crate) struct Builder {
    path: PathBuf,
    cache: Caches,
    figure: Option<Arc<Figure>>,
}

impl Builder {
    pub fn new(path: &Path, disk: Option<DiskCache>) -> Self {
        let cache = Caches { memory: MemoryCache::new(), disk };
        Self { path: path.to_owned(), cache, figure: None }
    }

    pub fn build(&mut self) -> Build {
        let files = Watcher::new();
        let head = files.read_up_to(&self.path, MAGIC.len()).unwrap_or_default();
        let named_as_pack =
            self.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gambol"));
        let built =
            match named_as_pack || head.starts_with(&MAGIC) || Recording::is_recording(&head) {
                true => self.load_pack(&files),
                false => self.compile(&files),
            };
        let (project, findings) = match built {
            Ok((project, findings)) => (Some(project), findings),
            Err(findings) => (None, findings),
        };
        Build { project, findings, files }
    }

    fn load_pack(&self, files: &Watcher) -> Result<(Project, Findings), Findings> {
        let mut pack = files.read(&self.path).map_err(|why| Findings::of_pack(&self.path, why))?;
        if Recording::is_recording(&pack) {
            let recording = Recording::load(&pack, None);
            let recording = recording.map_err(|why| Findings::of_pack(&self.path, why))?;
            pack = recording.program().pack().to_bytes();
        }
        let project = self.project(pack)?;
        let banks = project.program.all::<BankId>().filter_map(|it| project.program.bank_file(it));
        let coarse = banks.map(|name| self.path.with_file_name(name)).filter_map(|path| {
            let why = match files.read(&path) {
                Ok(bytes) => project.program.load_bank(&bytes).err()?.to_string(),
                Err(why) => why.to_string(),
            };
            let message =
                format!("cannot load {}, so its clips play coarsely: {why}", path.display());
            let mut found = Diagnostic::unplaced("E_FILE", message);
            found.severity = Severity::Warning;
            Some(found)
        });
        let findings = Findings { diagnostics: coarse.collect(), ..Findings::default() };
        Ok((project, findings))
    }

    fn project(&self, pack: Vec<u8>) -> Result<Project, Findings> {
        let program = Program::load(&pack).map_err(|why| Findings::of_pack(&self.path, why))?;
        let (sources, origins, ast, media, figure) = Default::default();
        Ok(Project { path: self.path.clone(), program, pack, sources, origins, ast, media, figure })
    }

    fn compile(&mut self, files: &Watcher) -> Result<(Project, Findings), Findings> {
        let options = gambol_compiler::Options::build().with_cache(&self.cache);
        let compiled = compile(&self.path, files, &options);
        let findings = Findings { diagnostics: compiled.diagnostics, sources: compiled.sources };
        let Some(pack) = compiled.pack else { return Err(findings) };
        let mut project = self.project(pack.to_bytes())?;
        project.sources = findings.sources.clone();
        project.ast = ast::Graph { scenarios: compiled.scenarios, ..compiled.ast };
        project.origins = Arc::new(compiled.origins);

        project.media = compiled.media;
        compiled.banks.iter().for_each(|bank| _ = project.program.load_bank(&bank.bytes));
        self.figure =
            project.media.rig.as_ref().and_then(|it| Figure::of(it, self.figure.as_ref()));
        self.figure.iter().for_each(|figure| files.absorb(&figure.files));
        project.figure = self.figure.clone();
        Ok((project, findings))
    }
}

struct Caches {
    memory: MemoryCache,
    disk: Option<DiskCache>,
}

impl Cache for Caches {
    fn get(&self, key: &CacheKey) -> Option<Vec<u8>> {
        self.memory
            .get(key)
            .or_else(|| self.disk.as_ref()?.get(key).inspect(|bytes| self.memory.put(key, bytes)))
    }

    fn put(&self, key: &CacheKey, bytes: &[u8]) {
        self.memory.put(key, bytes);
        self.disk.iter().for_each(|disk| disk.put(key, bytes));
    }
}
