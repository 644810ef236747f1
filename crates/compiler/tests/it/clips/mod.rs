//! Rigs, clips, events, the cache and the steps after blending.

mod cache;
mod definitions;
mod diagnostics;
mod events;
mod files;
mod imports;
mod joints;
mod manifests;

use gambol_compiler::source::MemoryFiles;
use gambol_compiler::{Compilation, Options};
use gambol_format::{Clip, Id, Pack, to_seconds};
use gambol_pose::{Rig, Transform};

const RIG: &str = "(define-rig \"rig.gltf\")\n";

fn run(files: &MemoryFiles, source: &str, options: &Options<'_>) -> Compilation {
    gambol_compiler::compile("hero.scm", &files.clone().with("hero.scm", source), options)
}

fn codes(compiled: &Compilation) -> Vec<&'static str> {
    compiled.diagnostics.iter().map(|found| found.code).collect()
}

/// The pack of a graph that has no findings.
#[track_caller]
fn build_in(files: &MemoryFiles, source: &str) -> Pack {
    let compiled = run(files, source, &Options::build());
    assert!(compiled.diagnostics.is_empty(), "{}", compiled.render_diagnostics(false));
    compiled.pack.unwrap()
}

/// Builds `definitions` on the test rig, with one state that plays `tree`.
#[track_caller]
fn build(definitions: &str, tree: &str) -> Pack {
    build_in(&files::all(), &format!("{RIG}{definitions}{}", state(tree)))
}

fn state(tree: &str) -> String {
    format!("\n(define-state complex :name \"s\" :tree {tree})")
}

fn rig(pack: &Pack) -> &Rig {
    pack.rig.as_ref().unwrap()
}

/// The last row of that name.
fn clip<'a>(pack: &'a Pack, name: &str) -> (usize, &'a Clip) {
    pack.graph.clips.iter().enumerate().rfind(|(_, clip)| clip.name == name).unwrap()
}

fn seconds(pack: &Pack, name: &str) -> f64 {
    to_seconds(clip(pack, name).1.length)
}

/// What the packed clip holds for a joint.
fn sample(pack: &Pack, name: &str, joint: &str, seconds: f32) -> Transform {
    let skeleton = rig(pack).skeleton();
    let mut pose = skeleton.rest().to_vec();
    rig(pack).clips()[clip(pack, name).0].sample(skeleton, seconds, &mut pose).unwrap();
    pose[skeleton.find(joint).unwrap().index()]
}

/// The tests' clips move the tail along X.
fn tail_x(pack: &Pack, name: &str, seconds: f32) -> f32 {
    sample(pack, name, "tail", seconds).translation.x
}

#[track_caller]
fn near(got: f32, want: f32) {
    assert!((got - want).abs() < 2e-3, "{got} is not {want}");
}
