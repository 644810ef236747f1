//! `match`, on the demo's takes and on real captures.

mod among;
mod steering;
mod takes;

use std::sync::LazyLock;

use gambol_compiler::source::MemoryFiles;
use gambol_compiler::{Compilation, MemoryCache, Options, compile};
use gambol_runtime::Program;
use gambol_runtime::pose::glam::{Quat, Vec3};
use gambol_scenario::{SearchRow, Tick};
use gambol_tests::{Graph, in_workspace};

use crate::walking::hero;

const HEAD: &str = r#"(define-rig "rig.glb") (import-clips "takes.glb" :prefix "take/")
    (define-param stick :vec3 (0 0 0)) (define-param look :vec3 (0 0 0)) (define-param on :bool #f)"#;
const MATCH: &str = r#"(match "take/*" :velocity stick :facing look)"#;

static CACHE: LazyLock<MemoryCache> = LazyLock::new(MemoryCache::default);

fn takes() -> Vec<u8> {
    std::fs::read(in_workspace("assets/takes.glb")).unwrap()
}

fn files(text: &str) -> MemoryFiles {
    MemoryFiles::new().with("a.scm", text).with("rig.glb", hero()).with("takes.glb", takes())
}

fn compiled(files: &MemoryFiles) -> Compilation {
    compile("a.scm", files, &Options::build().with_cache(&*CACHE))
}

#[track_caller]
fn load(files: &MemoryFiles) -> Graph {
    let compiled = compiled(files);
    let Some(pack) = &compiled.pack else { panic!("{}", compiled.render_diagnostics(false)) };
    Graph { program: Program::load(&pack.to_bytes()).unwrap() }
}

fn state(tree: &str) -> String {
    format!(r#"(define-state complex :name "move" :tree {tree})"#)
}

/// Of the demo character, its takes, and these definitions.
#[track_caller]
fn graph(text: &str) -> Graph {
    load(&files(&format!("{HEAD} {text}")))
}

fn toward(degrees: f32, speed: f32) -> Vec3 {
    Quat::from_rotation_y(degrees.to_radians()) * Vec3::Z * speed
}

fn set(param: &str, Vec3 { x, y, z }: Vec3) -> String {
    format!("(set {param} ({x:.4} {y} {z:.4}))")
}

fn at(trace: &[Tick], seconds: f64) -> &Tick {
    trace.iter().find(|tick| tick.time >= seconds - 1e-6).unwrap()
}

fn place(tick: &Tick) -> Vec3 {
    Vec3::from_slice(&tick.placement)
}

/// Where the model's +Z points.
fn heading(tick: &Tick) -> Vec3 {
    Quat::from_slice(&tick.placement[3..]) * Vec3::Z
}

/// The mean in the second until `end`.
fn velocity(trace: &[Tick], end: f64) -> Vec3 {
    place(at(trace, end)) - place(at(trace, end - 1.0))
}

#[track_caller]
fn assert_goes(trace: &[Tick], end: f64, wanted: Vec3) {
    let found = velocity(trace, end);
    assert!(found.distance(wanted) <= 0.12 * wanted.length(), "at {end} s: {found} for {wanted}");
}

fn searches(trace: &[Tick]) -> impl Iterator<Item = &SearchRow> {
    trace.iter().flat_map(|tick| &tick.searches)
}
