//! Opens the graphs and scenarios that subcommands work on, and reports what is wrong with them.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use clap::ValueEnum;
use gambol_compiler::ast::Scenario;
use gambol_compiler::diagnostic::{Diagnostic, Diagnostics};
use gambol_compiler::source::{
    DiskFiles, FileId, Files, Loader, MAX_SOURCE_BYTES, SourceMap, TextError, decode_text,
    resolve_path,
};
use gambol_compiler::syntax::{self, Syntax};
use gambol_compiler::{Compilation, Media, Options, Origins};
use gambol_format::MAGIC;
use gambol_import::{Asset, Format, OpenOptions};
use gambol_runtime::{Program, Recording, RecordingError};
use gambol_scenario::{Backend, Script};

use crate::words::unknown;
use crate::{Context, Reported, Usage, files, progress};

/// What a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Source,
    /// A pack, or a recording that may carry one.
    Pack,
    Rig,
}

impl Kind {
    /// By its first bytes. A file that cannot be read counts as a source, as the compiler says why.
    pub fn of(path: &Path) -> Self {
        let Ok(head) = DiskFiles.read_up_to(path, 1024) else {
            return if Syntax::from_path(path).is_some() { Self::Source } else { Self::Pack };
        };
        let utf16 = head.starts_with(&[0xff, 0xfe]) || head.starts_with(&[0xfe, 0xff]);
        if head.starts_with(&MAGIC[..6]) || Recording::is_recording(&head) {
            Self::Pack
        } else if Syntax::from_path(path).is_some() {
            Self::Source
        } else if Format::detect(&head).is_some() {
            Self::Rig
        } else if MAGIC.starts_with(&head) || (head.contains(&0) && !utf16) {
            Self::Pack
        } else {
            Self::Source
        }
    }
}

/// A graph that is ready to play.
pub struct Graph {
    pub path: PathBuf,
    pub program: Program,
    /// The length of its pack.
    pub pack_bytes: usize,
    /// The text of the graph and of its scripts.
    pub sources: SourceMap,
    pub scenarios: Vec<Scenario>,
    /// A pack has none.
    pub origins: Option<Origins>,
    /// Empty for a pack.
    pub media: Media,
    /// The recording that carried the pack, if it came from one.
    recording: Option<Recording>,
}

/// Compiles with the cache and a progress display, and prints nothing else.
pub fn compile(cx: &mut Context, path: &Path, options: Options<'_>) -> Compilation {
    cx.console.flush();
    progress::watch(path, |tell| {
        let options = options.with_progress(tell);
        let options = cx.cache.as_ref().map_or(options, |cache| options.with_cache(cache));
        gambol_compiler::compile(path, &DiskFiles, &options)
    })
}

/// Compiles a source to the bytes of its pack, and prints the diagnostics.
pub fn build(cx: &mut Context, path: &Path) -> Result<(Vec<u8>, Compilation)> {
    build_with(cx, path, build_options(path, false)?)
}

/// The options that build a source, or else every clip of a source or a rig.
pub fn build_options<'a>(path: &Path, every_clip: bool) -> Result<Options<'a>> {
    if !(every_clip && Kind::of(path) == Kind::Rig) {
        require_source(path)?;
    }
    Ok(if every_clip { Options::build().with_every_clip() } else { Options::build() })
}

pub fn build_with(
    cx: &mut Context,
    path: &Path,
    options: Options<'_>,
) -> Result<(Vec<u8>, Compilation)> {
    let mut compiled = compile(cx, path, options);
    cx.console.diagnostics(&compiled.diagnostics, &compiled.sources);
    Ok((compiled.pack.take().ok_or(Reported)?.to_bytes(), compiled))
}

pub fn require_source(path: &Path) -> Result<()> {
    match Kind::of(path) {
        Kind::Source => Ok(()),
        Kind::Rig => Err(not_a_graph(path)),
        Kind::Pack => {
            files::read_up_to(path, 0)?;
            bail!("{} is not a source file: give a .scm or .ron file", path.display())
        }
    }
}

fn not_a_graph(path: &Path) -> anyhow::Error {
    let path = path.display();
    anyhow::anyhow!(
        "{path} is a rig, not a graph; `gambol new DIR --rig {path}` starts a graph on it"
    )
}

/// Opens a source, a pack or a recording.
pub fn graph(cx: &mut Context, path: &Path) -> Result<Graph> {
    let (bytes, compiled) = match Kind::of(path) {
        Kind::Source => build(cx, path).map(|(bytes, compiled)| (bytes, Some(compiled)))?,
        Kind::Pack => (files::read(path)?, None),
        Kind::Rig => return Err(not_a_graph(path)),
    };
    let failure = || format!("cannot load {}", path.display());
    if bytes.is_empty() {
        bail!("{}: the file is empty", failure());
    }
    let recording = Recording::is_recording(&bytes).then(|| recording(path, &bytes, None));
    let recording = recording.transpose()?;
    let (program, pack_bytes) = match recording.as_ref().map(Recording::program) {
        Some(program) => (program.clone(), program.pack().to_bytes().len()),
        None => (Program::load(&bytes).with_context(failure)?, bytes.len()),
    };
    let (sources, scenarios, origins, media) = compiled
        .map(|it| (it.sources, it.scenarios, Some(it.origins), it.media))
        .unwrap_or_default();
    Ok(Graph {
        path: path.to_owned(),
        program,
        pack_bytes,
        sources,
        scenarios,
        origins,
        media,
        recording,
    })
}

fn recording(path: &Path, bytes: &[u8], program: Option<&Program>) -> Result<Recording> {
    Recording::load(bytes, program).map_err(|why| {
        let path = path.display();
        let help = match why {
            RecordingError::NoPack => format!("\n  help: give the graph, and `--script {path}`"),
            RecordingError::OtherProgram => {
                "\n  help: give the graph exactly as the game had it, or the recording alone".into()
            }
            _ => String::new(),
        };
        anyhow::anyhow!("cannot load {path}: {why}{help}")
    })
}

/// Opens a glTF, BVH or FBX file.
pub fn rig(path: &Path) -> Result<Asset> {
    scaled_rig(path, 1.0)
}

pub fn scaled_rig(path: &Path, scale: f32) -> Result<Asset> {
    let side_file = |name: &str| DiskFiles.read(&resolve_path(path, name));
    let options = OpenOptions::new(&path.to_string_lossy()).scale(scale);
    Asset::open(files::read(path)?, &options, side_file)
        .with_context(|| format!("cannot read {}", path.display()))
}

/// Whether a file holds scenarios and no other definition.
pub fn is_script(path: &Path) -> bool {
    let (loader, mut found) = (Loader::new(&DiskFiles), Diagnostics::new());
    Kind::of(path) == Kind::Source
        && !syntax::load_script(path, &loader, &mut SourceMap::new(), &mut found).is_empty()
        && !found.has_errors()
}

/// The scenarios of a file that holds only scenarios, or else of one that holds a whole graph.
/// They may use the macros and constants of the source `graph`.
pub fn scenarios(
    path: &Path,
    graph: Option<&Path>,
    sources: &mut SourceMap,
) -> Result<Vec<Scenario>, Vec<Diagnostic>> {
    let (loader, mut as_script) = (Loader::new(&DiskFiles), Diagnostics::new());
    let scenarios = match graph {
        Some(graph) => syntax::load_script_for(graph, path, &loader, sources, &mut as_script),
        None => syntax::load_script(path, &loader, sources, &mut as_script),
    };
    if !as_script.has_errors() {
        return Ok(scenarios);
    }
    let mut as_graph = Diagnostics::new();
    let graph = syntax::load_graph(path, &loader, sources, &mut as_graph);
    if graph.base.states.is_empty() && graph.layers.is_empty() {
        Err(as_script.finish(sources))
    } else if as_graph.has_errors() {
        Err(as_graph.finish(sources))
    } else {
        Ok(graph.scenarios)
    }
}

impl Graph {
    /// Reads the scenarios of another file, and prints its diagnostics.
    pub fn read_script(&mut self, cx: &mut Context, path: &Path) -> Result<Vec<Scenario>> {
        let source = self.origins.is_some().then_some(&*self.path);
        let scenarios = scenarios(path, source, &mut self.sources).map_err(|found| {
            cx.console.diagnostics(&found, &self.sources);
            Reported
        })?;
        if scenarios.is_empty() {
            bail!("{} has no scenario; write one like {EXAMPLE}", path.display());
        }
        Ok(scenarios)
    }

    /// Looks up a scenario's names, and prints the diagnostics.
    pub fn resolve(&self, cx: &mut Context, scenario: &Scenario) -> Result<Script> {
        let script = Script::resolve(scenario, &self.program);
        let found = script.as_ref().map_or_else(Vec::as_slice, Script::warnings);
        cx.console.diagnostics(found, &self.sources);
        Ok(script.map_err(|_| Reported)?)
    }

    pub fn no_scenario(&self) -> anyhow::Error {
        let path = self.path.display();
        match self.origins {
            Some(_) => anyhow::anyhow!(
                "{path} has no scenario\n  \
                 help: add one like {EXAMPLE}, or name a file of them with --script"
            ),
            None => anyhow::anyhow!(
                "{path} is a pack, and packs hold no scenarios\n  \
                 help: name a file of scenarios, or the graph's source, with --script"
            ),
        }
    }
}

const EXAMPLE: &str = "(define-scenario \"first\" (wait 2))";

/// The arguments that choose a scenario.
#[derive(clap::Args)]
pub struct ScenarioArgs {
    /// Take scenarios from this file, and not from the graph's own; or replay this recording
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// The scenario to play [default: the first]
    #[arg(long, value_name = "NAME")]
    pub scenario: Option<String>,
}

impl ScenarioArgs {
    /// The chosen scenario, or nothing if none was asked for and the graph has none.
    pub fn choose(&self, cx: &mut Context, graph: &mut Graph) -> Result<Option<Script>> {
        let recorded = match &self.script {
            Some(path) if is_recording(path) => {
                Some(recording(path, &files::read(path)?, Some(&graph.program))?)
            }
            Some(_) => None,
            None => graph.recording.clone(),
        };
        if let Some(recorded) = recorded {
            if self.scenario.is_some() {
                return Err(Usage("a recording has no scenarios to choose from".into()).into());
            }
            return Ok(Some(Script::replay(recorded)));
        } else if let Some(path) = &self.script {
            graph.scenarios = graph.read_script(cx, path)?;
        }
        let scenario = match &self.scenario {
            None => graph.scenarios.first(),
            Some(_) if graph.scenarios.is_empty() => return Err(graph.no_scenario()),
            Some(name) => Some(named(&graph.scenarios, name)?),
        };
        scenario.map(|scenario| graph.resolve(cx, scenario)).transpose()
    }
}

fn is_recording(path: &Path) -> bool {
    DiskFiles.read_up_to(path, 8).is_ok_and(|head| Recording::is_recording(&head))
}

fn named<'a>(scenarios: &'a [Scenario], name: &str) -> Result<&'a Scenario> {
    scenarios.iter().find(|scenario| scenario.name.value == name).ok_or_else(|| {
        let names: Vec<_> = scenarios.iter().map(|scenario| scenario.name.value.as_str()).collect();
        unknown("scenario", name, &names)
    })
}

/// The value of `--backend`.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum BackendArg {
    /// The fast one
    #[default]
    Vector,
    /// The plain scalar one
    Reference,
}

impl From<BackendArg> for Backend {
    fn from(argument: BackendArg) -> Self {
        match argument {
            BackendArg::Vector => Self::Vector,
            BackendArg::Reference => Self::Reference,
        }
    }
}

/// One source file, without what it includes.
pub struct Text {
    pub bytes: Vec<u8>,
    pub file: FileId,
    pub sources: SourceMap,
}

impl Text {
    pub fn read(path: &Path) -> Result<Self> {
        require_source(path)?;
        let bytes = files::read_up_to(path, MAX_SOURCE_BYTES)?;
        let text = if bytes.len() > MAX_SOURCE_BYTES {
            Err(TextError::TooLarge)
        } else {
            decode_text(&bytes)
        };
        let text = text.with_context(|| format!("cannot read {}", path.display()))?;
        let mut sources = SourceMap::new();
        Ok(Self { file: sources.add(path, &text), bytes, sources })
    }
}

/// Scheme text in the syntax that `path`'s extension names.
pub fn in_syntax_of(path: &Path, scheme: String) -> String {
    if Syntax::from_path(path) != Some(Syntax::Ron) {
        return scheme;
    }
    let (mut sources, loader) = (SourceMap::new(), Loader::new(&DiskFiles));
    let file = sources.add(path.with_extension("scm"), &scheme);
    syntax::convert(file, path, &loader, &sources, &mut Diagnostics::new()).unwrap_or(scheme)
}
