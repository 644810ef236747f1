//! Compiles a graph from a Cargo build script, and generates typed bindings for it.

mod banks;
mod cargo;
mod emit;
mod folder;
mod identifier;
mod names;

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, Severity};
use crate::source::DiskFiles;
use crate::{Compilation, Options, compile};
pub use banks::stale_banks;
use folder::Folder;

/// Compiles a graph for the crate whose `build.rs` calls this. The path counts from that crate.
///
/// ```no_run
/// gambol_compiler::build("assets/hero.scm");
/// ```
///
/// The crate then says `gambol_runtime::include_graph!(hero);`. [`Build`] has the details, and
/// the options.
pub fn build(path: impl AsRef<Path>) {
    Build::new(path).run();
}

/// A kind of name that bindings can be [generated without](Build::omit).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameKind {
    /// `Params`, `Param`, and the enums of enum parameters.
    Params,
    /// `Request`
    Requests,
    /// `State`
    States,
    /// `Layer`
    Layers,
    /// `Event`
    Events,
    /// `Flag`
    Flags,
    /// `Curve`
    Curves,
    /// `Montage` and `Section`
    Montages,
    /// `Bank`, which only a graph with banks has
    Banks,
}

/// [`build`] with options.
///
/// It writes `gambol/NAME.gambol`, its banks and `gambol/NAME.rs` in `OUT_DIR`, has Cargo watch every file
/// that it read, and gives Cargo the diagnostics. An error fails the build once the script has
/// ended, so that the mistakes of all graphs show together.
///
/// ```no_run
/// use gambol_compiler::Build;
///
/// Build::new("assets/boss 2.scm").module("boss").deny_warnings().run();
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is built until `run`"]
pub struct Build {
    path: PathBuf,
    module: Option<String>,
    renames: Vec<(String, String)>,
    omitted: Vec<NameKind>,
    deny_warnings: bool,
    embed: bool,
    every_clip: bool,
}

impl Build {
    /// A build of the graph whose root file is `path`.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self {
            path: path.as_ref().to_owned(),
            module: None,
            renames: Vec::new(),
            omitted: Vec::new(),
            deny_warnings: false,
            embed: true,
            every_clip: false,
        }
    }

    /// Names the module, which is otherwise named after the file, in snake case.
    pub fn module(self, name: &str) -> Self {
        Self { module: Some(name.into()), ..self }
    }

    /// Makes the identifiers for `name` from `other`. A state outside the base layer is written
    /// `layer/state`, a section `montage/section`, and an enum's member `parameter/member`.
    pub fn rename(mut self, name: &str, other: &str) -> Self {
        self.renames.push((name.into(), other.into()));
        self
    }

    /// Generates nothing for a kind of name, so that a pack fits however those have changed.
    pub fn omit(mut self, kind: NameKind) -> Self {
        self.omitted.push(kind);
        self
    }

    /// Fails the build on a warning too.
    pub fn deny_warnings(self) -> Self {
        Self { deny_warnings: true, ..self }
    }

    /// Leaves `PACK`, `program()` and the banks' bytes out of the module, for a game that loads the pack as a file.
    pub fn without_embedding(self) -> Self {
        Self { embed: false, ..self }
    }

    /// Packs [every clip](Options::every_clip), for the mixer. The path may then be a rig.
    pub fn every_clip(self) -> Self {
        Self { every_clip: true, ..self }
    }

    /// Builds, and talks to Cargo on standard output.
    ///
    /// # Panics
    ///
    /// Outside a build script, where there is no `OUT_DIR`.
    pub fn run(self) {
        let out_dir = env::var_os("OUT_DIR").expect("OUT_DIR is not set: call this from build.rs");
        self.run_in(out_dir, &mut io::stdout()).expect("Cargo reads the build script's output");
    }

    /// [`Self::run`] for another folder, with what Cargo would be told written to `cargo`.
    /// Gives whether the graph was built.
    ///
    /// # Errors
    ///
    /// If writing to `cargo` fails.
    pub fn run_in(self, out_dir: impl AsRef<Path>, cargo: &mut dyn Write) -> io::Result<bool> {
        let folder = Folder::inside(out_dir.as_ref());
        let options = Options { every_clip: self.every_clip, ..Options::build() };
        let compiled = compile(&self.path, &DiskFiles, &options.with_cache(&folder.cache));
        cargo::watch(cargo, &compiled, out_dir.as_ref())?;

        let mut found = compiled.diagnostics.clone();
        let least = if self.deny_warnings { Severity::Warning } else { Severity::Error };
        let passes = |found: &[Diagnostic]| found.iter().all(|each| each.severity < least);
        if passes(&found) {
            found.extend(self.write(&compiled, &folder));
        }
        for each in found.iter().filter(|each| each.severity > Severity::Note) {
            let level = if each.severity >= least { "error" } else { "warning" };
            cargo::tell(cargo, level, &each.render(&compiled.sources, false))?;
        }
        Ok(passes(&found))
    }

    /// Writes the pack and its module, or says why not.
    fn write(&self, compiled: &Compilation, folder: &Folder) -> Vec<Diagnostic> {
        let Some(pack) = &compiled.pack else { return Vec::new() };
        let (names, found) = names::gather(&pack.graph, compiled, &self.renames, &self.omitted);
        if !found.is_empty() {
            return found;
        }
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let module = identifier::module(self.module.as_deref().unwrap_or(&stem));
        if let Some(other) = folder.claim(&module, &self.path) {
            let (other, own) = (other.display(), self.path.display());
            let message = format!("{other} and {own} would both be the module `{module}`");
            let help = "name one with `Build::new(path).module(\"another\")`";
            return vec![Diagnostic::unplaced("E_BINDINGS", message).with_help(help)];
        }
        let pack_file = format!("{module}.gambol");
        let code = emit::module(&pack.graph, &names, self.embed.then_some(&pack_file))
            + &banks::embedded(
                &names,
                &compiled.banks[..if self.embed { compiled.banks.len() } else { 0 }],
            );
        let written =
            folder.write_pack(&pack_file, &pack.to_bytes(), &compiled.banks).and_then(|()| {
                folder.write(&format!("{module}.rs"), emit::HEADER.as_bytes(), code.as_bytes())
            });
        written.err().map(|why| Diagnostic::unplaced("E_FILE", why)).into_iter().collect()
    }
}
