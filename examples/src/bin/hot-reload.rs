//! A game that compiles its graph again whenever one of its files changes. It also plays the
//! designer, who edits a copy of the hero while the hero runs.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use gambol_compiler::source::{Files, Watcher};
use gambol_compiler::{MemoryCache, Options, compile};
use gambol_runtime::{Animator, Program, pose::Output};

gambol_runtime::include_graph!(hero);

struct Watched {
    root: PathBuf,
    /// Every file that the last compilation read.
    files: Watcher,
    cache: MemoryCache,
}

impl Watched {
    /// If a file has changed, the new program or why there is none. A real game would do this on
    /// another thread.
    fn poll(&mut self) -> Option<Result<Program, String>> {
        if !self.files.has_changed() {
            return None;
        }
        self.files = Watcher::new();
        let compiled = compile(&self.root, &self.files, &Options::build().with_cache(&self.cache));
        Some(match &compiled.pack {
            Some(pack) => hero::load(&pack.to_bytes()).map_err(|why| why.to_string()),
            None => Err(compiled.render_diagnostics(false)),
        })
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (folder, source) = (tempfile::tempdir()?, include_str!("../../../assets/hero.scm"));
    let root = folder.path().join("hero.scm");
    fs::write(folder.path().join("hero.glb"), include_bytes!("../../../assets/hero.glb"))?;
    fs::write(&root, source)?;
    let files = Watcher::new();
    files.read(&root)?;
    let mut watched = Watched { root: root.clone(), files, cache: MemoryCache::new() };

    let program = hero::program();
    let mut animator = Animator::new(&program, Output::Palette).ok_or("no rig")?;
    let mut crowd = [animator.character(())];
    crowd[0].instance.set(hero::Param::Speed, 4.0)?;

    for (edit, from, to) in [
        ("none", "", ""),
        ("a typo", r#""walk" "run""#, r#""walk" "rnu""#),
        ("a renamed request", r#"(transition "wave""#, r#"(transition "greet""#),
        ("it has no run", r#""walk" "run""#, r#""walk""#),
    ] {
        if !from.is_empty() {
            fs::write(&root, source.replace(from, to))?;
        }
        println!("edit: {edit}");
        for _ in 0..120 {
            match watched.poll() {
                Some(Ok(program)) => {
                    for event in crowd[0].reload(&program).events() {
                        println!("  closed: {event:?}");
                    }
                    animator = Animator::new(&program, Output::Palette).ok_or("no rig")?;
                    println!("  reloaded");
                }
                Some(Err(why)) => println!("  kept: {}", why.lines().next().unwrap_or_default()),
                None => {}
            }
            animator.update(&mut crowd, 1.0 / 60.0, |_, _| {})?;
        }
        let hero = &crowd[0].instance;
        for clip in hero.clips().filter(|clip| clip.weight > 0.01) {
            println!("  {} {:.0}%", hero.program().name(clip.clip), 100.0 * clip.weight);
        }
    }
    Ok(())
}
