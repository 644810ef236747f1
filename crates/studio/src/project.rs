//! Compiles the graph, and gathers all that the studio shows of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambol_compiler::diagnostic::{Diagnostic, Severity};
use gambol_compiler::source::{Files, SourceMap, Span, Watcher};
use gambol_compiler::{
    Cache, CacheKey, ClipSummary, DiskCache, Index, Media, MemoryCache, Options, Origins, ast,
    compile,
};
use gambol_format::MAGIC;
use gambol_runtime::{BankId, Program, Recording};
use gambol_scenario::Script;

use crate::figure::Figure;
use crate::overlay::Overlay;
use crate::place::{Place, Places};

/// One good build of the graph, on the rig or on one of its bodies.
#[derive(Clone)]
pub(crate) struct Project {
    pub path: PathBuf,
    pub program: Program,
    pub pack: Vec<u8>,
    /// For a pack, this and the next three are empty.
    pub places: Arc<Places>,
    pub origins: Arc<Origins>,
    pub index: Arc<Index>,
    pub ast: ast::Graph,
    media: Media,
    pub figure: Option<Arc<Figure>>,
    /// The bytes of the recording that the studio was started with.
    pub recording: Option<Arc<[u8]>>,
    cache: Arc<Caches>,
}

/// A build in which one clip can be shown by itself.
pub(crate) struct Audition {
    pub program: Program,
    pub clip: ClipSummary,
    /// Its place among the program's clips.
    pub index: usize,
    /// Each foot's name, and when it is on the ground.
    pub contacts: Vec<(String, Vec<[f32; 2]>)>,
}

impl Project {
    pub fn is_pack(&self) -> bool {
        self.places.sources.files().next().is_none()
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
        self.places.place(span)
    }

    /// Compiles the same text again, with one more clip in use and with feet measured.
    pub fn audition(&self, name: &str) -> Result<Audition, String> {
        let texts = self.places.sources.files().map(|(_, file)| (file.path(), file.text()));
        let mut options = Options::build().with_cache(&*self.cache).with_measure();
        options.audition = Some(name);
        let compiled = compile(&self.path, &Overlay::new(texts), &options);
        let clip = compiled.index.clips().iter().find(|it| it.name == name);
        let found = compiled.pack.as_ref().zip(clip).and_then(|(pack, clip)| {
            Some((Program::load(&pack.to_bytes()).ok()?, clip.clone(), clip.packed?))
        });
        let (program, clip, index) = found.ok_or_else(|| {
            let error = compiled.diagnostics.iter().find(|it| it.severity == Severity::Error);
            format!("Cannot show the clip: {}.", error.map_or("it is not packed", |it| &it.message))
        })?;
        compiled.banks.iter().for_each(|bank| _ = program.load_bank(&bank.bytes));
        let feet = compiled.footfalls.iter().zip(program.rig()).flat_map(|((legs, clips), rig)| {
            let names = legs.legs.iter().map(|leg| &rig.skeleton().names()[leg.joints[2].index()]);
            names.cloned().zip(clips[index].feet.iter().map(|foot| foot.spans.clone()))
        });
        let contacts = feet.collect();
        let program = self.program.body().and_then(|it| program.with_body(it)).unwrap_or(program);
        Ok(Audition { program, clip, index, contacts })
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
    cache: Arc<Caches>,
    figure: Option<Arc<Figure>>,
    /// A recording to watch too, and its bytes as last read.
    recording: Option<PathBuf>,
    recorded: Option<Arc<[u8]>>,
}

impl Builder {
    pub fn new(path: &Path, recording: Option<&Path>, disk: Option<DiskCache>) -> Self {
        let cache = Arc::new(Caches { memory: MemoryCache::new(), disk });
        let recording = recording.map(Path::to_owned);
        Self { path: path.to_owned(), cache, figure: None, recording, recorded: None }
    }

    pub fn build(&mut self) -> Build {
        let files = Watcher::new();
        let head = files.read_up_to(&self.path, MAGIC.len()).unwrap_or_default();
        self.recorded =
            self.recording.as_ref().and_then(|path| Some(files.read(path).ok()?.into()));
        let named_as_pack =
            self.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gambol"));
        let built =
            match named_as_pack || head.starts_with(&MAGIC) || Recording::is_recording(&head) {
                true => self.load_pack(&files),
                false => self.compile(&files, true),
            };
        let (project, findings) = match built {
            Ok((project, findings)) => (Some(project), findings),
            Err(findings) => (None, findings),
        };
        if let Some(project) = &project {
            self.figure.clone_from(&project.figure);
            self.figure.iter().for_each(|figure| files.absorb(&figure.files));
        }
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
        let (places, origins, index, ast, media, figure) = Default::default();
        let (path, recording, cache) =
            (self.path.clone(), self.recorded.clone(), self.cache.clone());
        Ok(Project {
            path,
            program,
            pack,
            places,
            origins,
            index,
            ast,
            media,
            figure,
            recording,
            cache,
        })
    }

    /// Builds the graph as it would be if some of its files had these texts.
    pub fn try_texts<'a>(
        &self,
        texts: impl Iterator<Item = (&'a Path, &'a str)>,
    ) -> Result<Project, Findings> {
        Ok(self.compile(&Overlay::new(texts), false)?.0)
    }

    /// With `analysis`, it also finds all that `gambol check` warns of.
    fn compile(&self, files: &dyn Files, analysis: bool) -> Result<(Project, Findings), Findings> {
        let options = Options::build().with_cache(&*self.cache).with_analysis(analysis);
        let compiled = compile(&self.path, files, &options);
        let mut findings =
            Findings { diagnostics: compiled.diagnostics, sources: compiled.sources };
        let Some(pack) = compiled.pack else { return Err(findings) };
        let mut project = self.project(pack.to_bytes())?;
        project.ast = ast::Graph { scenarios: compiled.scenarios, ..compiled.ast };
        project.places = Arc::new(Places::new(&self.path, findings.sources.clone(), &project.ast));
        (project.origins, project.index) = (Arc::new(compiled.origins), Arc::new(compiled.index));
        project.media = compiled.media;
        compiled.banks.iter().for_each(|bank| _ = project.program.load_bank(&bank.bytes));
        project.figure =
            project.media.rig.as_ref().and_then(|it| Figure::of(it, self.figure.as_ref()));

        // A mistake in a scenario does not keep the graph from playing.
        let is_alone = |it: &&ast::Scenario| it.characters.iter().all(|it| it.graph.is_none());
        for scenario in project.ast.scenarios.iter().filter(|_| analysis).filter(is_alone) {
            let script = Script::resolve(scenario, &project.program);
            for mut found in script.map_or_else(|found| found, |it| it.warnings().to_vec()) {
                if found.severity == Severity::Error {
                    found.severity = Severity::Warning;
                }
                findings.diagnostics.push(found);
            }
        }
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
