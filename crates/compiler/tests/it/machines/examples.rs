//! Whole graphs, and the driver's own promises.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use gambol_compiler::source::{DiskFiles, MemoryFiles};
use gambol_compiler::{Options, Progress, compile};
use gambol_runtime::{Instance, Program};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn example(name: &str) -> Option<PathBuf> {
    let path = root().join("../shared/examples").join(name);
    if !path.exists() {
        assert!(std::env::var_os("GAMBOL_REQUIRE_SHARED").is_none(), "no {}", path.display());
        println!("skipped: there is no {}", path.display());
    }
    path.exists().then_some(path)
}

#[test]
fn the_examples_compile_without_a_warning() {
    for name in ["knight.scm", "action/hero.scm", "action/enemy.scm"] {
        let Some(path) = example(name) else { return };
        let compiled = compile(path, &DiskFiles, &Options::build());
        assert!(compiled.diagnostics.is_empty(), "{}", compiled.render_diagnostics(false));
        assert!(compiled.pack.unwrap().rig.is_some() && !compiled.scenarios.is_empty());
    }
}

/// It holds the placement, the travel and the cuts as well as states and parameters.
#[test]
fn the_knights_instance_fits_1280_bytes() {
    let Some(path) = example("knight.scm") else { return };
    let pack = compile(path, &DiskFiles, &Options::build()).pack.unwrap();
    let size = Instance::new(&Program::load(&pack.to_bytes()).unwrap()).size_bytes();
    println!("{size} bytes");
    assert!(size <= 1280, "{size} bytes");
}

#[test]
fn the_demo_gives_the_same_bytes_from_both_syntaxes() {
    let bytes = |name: &str| {
        let compiled = compile(root().join("assets").join(name), &DiskFiles, &Options::build());
        assert!(compiled.diagnostics.is_empty(), "{}", compiled.render_diagnostics(false));
        compiled.pack.unwrap().to_bytes()
    };
    assert!(bytes("hero.scm") == bytes("hero.ron"));
}

#[test]
fn a_graph_without_clips_passes_a_check_but_does_not_build() {
    let Some(path) = example("turret.scm") else { return };
    let checked = compile(&path, &DiskFiles, &Options::check());
    assert!(!checked.has_errors(), "{}", checked.render_diagnostics(false));
    assert!(checked.pack.is_none());
    assert!(compile(&path, &DiskFiles, &Options::build()).has_errors());
}

#[test]
fn a_missing_include_is_the_only_error_and_is_watched() {
    let source = r#"(include "more.scm")
        (define-state complex :name "s" :tree (rest) :transitions ((transition "go" "other" :if armed)))"#;
    let compiled = compile("a.scm", &MemoryFiles::new().with("a.scm", source), &Options::build());
    assert_eq!(compiled.diagnostics.len(), 1, "{}", compiled.render_diagnostics(false));
    assert_eq!(compiled.dependencies[..2], ["a.scm", "more.scm"].map(PathBuf::from));
    assert!(compiled.pack.is_none());
}

#[test]
fn progress_is_told_in_order() {
    let told = Mutex::new(Vec::new());
    let tell = |progress: Progress<'_>| told.lock().unwrap().push(format!("{progress:?}"));
    super::run(&super::states(&["s"]), &Options::build().with_progress(&tell));
    assert_eq!(told.into_inner().unwrap()[..3], ["Reading", "Importing", "Lowering"]);
}

#[test]
fn the_deepest_expression_compiles_on_a_small_stack() {
    let weight = "(remap ".repeat(250) + "v" + &" v 1 v 2)".repeat(250);
    let source = format!(
        r#"(define-param v :float 0) (define-state complex :name "s" :tree (lerp (rest) (empty) :weight {weight}))"#
    );
    let small = std::thread::Builder::new().stack_size(256 << 10);
    let pack = small.spawn(move || super::build(&source)).unwrap().join().unwrap();
    assert!(pack.graph.code.len() < 250 * 7);
}
