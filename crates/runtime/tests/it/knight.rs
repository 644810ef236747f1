//! Figures that are promised for the KayKit Knight.

use crate::support::Actor;
use gambol_compiler::source::{DiskFiles, MemoryFiles};
use gambol_compiler::{Options, compile};
use gambol_runtime::Program;
use gambol_runtime::pose::{History, Output, Pose, PoseBackend, VectorBackend};
use std::path::{Path, PathBuf};

pub fn shared(path: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(path);
    if !path.exists() {
        assert!(
            std::env::var_os("GAMBOL_REQUIRE_SHARED").is_none(),
            "{} is missing",
            path.display()
        );
        eprintln!("skipped: {} is missing", path.display());
    }
    path.exists().then_some(path)
}

/// It holds the placement, the travel and the cuts as well as states and parameters.
#[test]
fn the_example_instance_takes_at_most_1280_bytes() {
    let Some(path) = shared("examples/knight.scm") else { return };
    let pack = compile(path, &DiskFiles, &Options::build()).pack.unwrap();
    let size = Actor::of(&Program::load(&pack.to_bytes()).unwrap()).instance.size_bytes();
    println!("an instance takes {size} bytes");
    assert!(size <= 1280);
}

/// The shortest and longest stride over 20 seconds: how far the left foot swings in one cycle.
fn strides(knight: &[u8], tree: &str, cycle_seconds: f64) -> (f32, f32) {
    let source = format!(
        r#"(define-rig "Knight.glb")
           (define-clip "walk" :source "Walking_A" :loop #t :markers (feet "foot.l" "foot.r"))
           (define-clip "run" :source "Running_A" :loop #t :markers (feet "foot.l" "foot.r"))
           (define-state complex :name "s" :tree {tree})"#
    );
    let files = MemoryFiles::new().with("graph.scm", source).with("Knight.glb", knight);
    let program =
        Program::load(&compile("graph.scm", &files, &Options::build()).pack.unwrap().to_bytes())
            .unwrap();
    let (rig, mut hero) = (program.rig().unwrap(), Actor::of(&program));
    let (mut backend, mut pose, foot) =
        (VectorBackend::new(rig), Pose::new(rig), rig.skeleton().find("foot.l").unwrap());
    let range = |(low, high): (f32, f32), value: f32| (low.min(value), high.max(value));
    let cycles = (0..(20.0 / cycle_seconds) as u32).map(|_| {
        let places = (0..120).map(|_| {
            let plan = hero.step(cycle_seconds / 120.0).frame.plan();
            backend.evaluate(rig, plan, &mut History::default(), &mut pose, Output::Model).unwrap();
            pose.position(foot).z
        });
        let (back, front) = places.fold((f32::MAX, f32::MIN), range);
        front - back
    });
    cycles.fold((f32::MAX, f32::MIN), range)
}

#[test]
fn an_even_blend_of_walk_and_run_keeps_its_stride() {
    let Some(path) = shared("rigs/kaykit-knight/Knight.glb") else { return };
    let knight = std::fs::read(path).unwrap();
    let (walk, run) = (32.0 / 30.0, 24.0 / 30.0);
    let mean = (strides(&knight, r#""walk""#, walk).0 + strides(&knight, r#""run""#, run).0) / 2.0;
    let kept = |options: &str| {
        strides(&knight, &format!(r#"(lerp "walk" "run" {options})"#), (walk + run) / 2.0).0 / mean
    };
    let (synced, free) = (kept(""), kept(":sync #f"));
    println!(
        "the shortest stride keeps {:.1}% when synced, {:.1}% when not",
        100.0 * synced,
        100.0 * free
    );
    assert!(synced >= 0.9 && free < synced);
}
