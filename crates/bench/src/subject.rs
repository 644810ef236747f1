//! The character that workloads play, and the clips that they take from it.

use gambol_compiler::source::MemoryFiles;
use gambol_compiler::{Compilation, MemoryCache, Options, compile};
use gambol_runtime::Program;
use std::path::{Path, PathBuf};

/// A rig file, with the names of its clips for each part in the workloads.
#[derive(Debug)]
pub struct Subject {
    /// The file.
    pub rig: Vec<u8>,
    /// A walk, a run, an idle, two strafes, an attack and a flinch.
    pub clips: [&'static str; 7],
    /// A jump's start, flight and landing, a second attack, and a death.
    pub(crate) more_clips: [&'static str; 5],
}

impl Subject {
    /// The demo character.
    pub fn demo() -> Self {
        Self {
            rig: include_bytes!("../../../assets/hero.glb").to_vec(),
            clips: ["walk", "run", "idle", "strafe-left", "strafe-right", "attack-1", "hit"],
            more_clips: ["jump", "fall", "land", "attack-2", "death"],
        }
    }

    /// The KayKit Knight, if `Knight.glb` is where the variable `GAMBOL_KNIGHT` says, or in
    /// `../shared/rigs/kaykit-knight` beside the workspace.
    pub fn knight() -> Option<Self> {
        let beside = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../../shared/rigs/kaykit-knight/Knight.glb");
        Some(Self {
            rig: std::fs::read(std::env::var_os("GAMBOL_KNIGHT").map_or(beside, PathBuf::from))
                .ok()?,
            clips: [
                "Walking_A",
                "Running_A",
                "Idle",
                "Running_Strafe_Left",
                "Running_Strafe_Right",
                "1H_Melee_Attack_Chop",
                "Hit_A",
            ],
            more_clips: ["Jump_Start", "Jump_Idle", "Jump_Land", "1H_Melee_Attack_Stab", "Death_A"],
        })
    }

    /// The Knight, or else the demo character, with a word on standard error.
    pub fn knight_or_demo() -> Self {
        Self::knight().unwrap_or_else(|| {
            eprintln!("Knight.glb was not found (set GAMBOL_KNIGHT): measuring the demo character");
            Self::demo()
        })
    }

    /// A graph, whose rig is `rig.glb`, beside that rig.
    pub fn files(&self, source: &str) -> MemoryFiles {
        MemoryFiles::new().with("graph.scm", source).with("rig.glb", &self.rig[..])
    }

    /// Compiles and loads a graph whose rig is `rig.glb`.
    ///
    /// # Panics
    ///
    /// If it has errors.
    pub fn program(&self, source: &str) -> Program {
        program_of(&self.files(source))
    }
}

pub(crate) fn program_of(files: &MemoryFiles) -> Program {
    let cache = MemoryCache::default();
    let compiled = compile("graph.scm", files, &Options::build().with_cache(&cache));
    let Compilation { pack: Some(pack), .. } = &compiled else {
        panic!("{}", compiled.render_diagnostics(false));
    };
    Program::load(&pack.to_bytes()).expect("the compiler verifies what it gives")
}
