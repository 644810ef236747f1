//! The demo hero and a small generated rig, for the tests of travel and reaching.

use std::fmt::Write;
use std::sync::LazyLock;

use gambol_compiler::source::MemoryFiles;
use gambol_compiler::{MemoryCache, Options, compile};
use gambol_runtime::Program;
use gambol_runtime::pose::glam::{Quat, Vec3};
use gambol_scenario::Tick;
use gambol_tests::Graph;
use serde_json::json;

use crate::walking::{hero, hero_under};

pub const HERO: &str = r#"(define-rig "hero.glb" :root "root")"#;
/// The hero in centimetres, facing −Z.
pub const TURNED: &str = r#"(define-rig "turned.glb" :root "root")"#;
/// Each clip lasts a second, and goes 2 along +Z. `dash` stands for its first and last fifth, `hop`
/// is 1 high in the middle, and `spin` only turns, by 90°.
pub const PUPPET: &str = r#"(define-rig "moves.bvh" :root "root")
    (define-clip "level" :source "moves" :range (range 0 1) :root-motion full :events ((0.25 step "a") (0.75 step "b")))
    (define-clip "dash" :source "moves" :range (range 1 2) :root-motion full :events ((0.5 step "mid") (0.9 step "still")))
    (define-clip "hop" :source "moves" :range (range 2 3) :root-motion full)
    (define-clip "spin" :source "moves" :range (range 3 4) :root-motion full)
    (define-clip "stand" :source "moves" :range (range 1 1.2) :root-motion full)"#;

/// A root and an arm at 25 frames a second. `frame` gives the root's place, and the degrees by which
/// it turns and the arm swings.
fn bvh(frames: u32, frame: impl Fn(f64) -> ([f64; 3], f64, f64)) -> String {
    let mut bvh = format!(
        "HIERARCHY\nROOT root\n{{\nOFFSET 0 0 0\nCHANNELS 6 Xposition Yposition Zposition Yrotation Xrotation Zrotation\n\
         JOINT arm\n{{\nOFFSET 0 1 0\nCHANNELS 3 Zrotation Xrotation Yrotation\n\
         JOINT hand\n{{\nOFFSET 0 -0.5 0\nCHANNELS 3 Zrotation Xrotation Yrotation\nEnd Site\n{{\nOFFSET 0 -0.1 0\n}}\n}}\n}}\n}}\n\
         MOTION\nFrames: {frames}\nFrame Time: 0.04\n",
    );
    for ([x, y, z], turn, swing) in (0..frames).map(|nth| frame(f64::from(nth) / 25.0)) {
        writeln!(bvh, "{x} {y} {z} {turn} 0 0 0 {swing} 0 0 0 0").unwrap();
    }
    bvh
}

fn moves(t: f64) -> ([f64; 3], f64, f64) {
    let part = |from: f64, length: f64| ((t - from) / length).clamp(0.0, 1.0);
    let z = 2.0 * (part(0.0, 1.0) + part(1.2, 0.6) + part(2.0, 1.0));
    ([0.0, part(2.2, 0.2) - part(2.6, 0.2), z], 90.0 * part(3.0, 1.0), 0.0)
}

/// Two seconds of standing, and then strides of 0.8 s that grow and veer, far from the origin.
fn capture(t: f64) -> ([f64; 3], f64, f64) {
    let t = (t - 2.0).max(0.0);
    let swing = (30.0 + 4.0 * t) * (t / 0.8 * std::f64::consts::TAU).sin() + 3.0 * t;
    ([5.0 + t, 0.0, 3.0], 90.0 + 3.0 * t, swing)
}

pub fn try_graph(text: &str) -> Result<Graph, String> {
    static CACHE: LazyLock<MemoryCache> = LazyLock::new(MemoryCache::default);
    let turned = || hero_under(json!({"scale": [100, 100, 100], "rotation": [0, 1, 0, 0]}));
    let files = MemoryFiles::new()
        .with("a.scm", text)
        .with("hero.glb", hero())
        .with("turned.glb", if text.contains("turned.glb") { turned() } else { Vec::new() })
        .with("moves.bvh", bvh(101, moves))
        .with("capture.bvh", bvh(126, capture));
    let compiled = compile("a.scm", &files, &Options::build().with_cache(&*CACHE));
    let pack = compiled.pack.as_ref().ok_or_else(|| compiled.render_diagnostics(false))?;
    Ok(Graph { program: Program::load(&pack.to_bytes()).unwrap() })
}

#[track_caller]
pub fn graph(text: &str) -> Graph {
    try_graph(text).unwrap_or_else(|findings| panic!("{findings}"))
}

/// A state `s` that plays `tree`.
pub fn playing(tree: &str) -> String {
    format!(r#"(define-state complex :name "s" :tree {tree})"#)
}

#[track_caller]
pub fn assert_refused(text: &str, code: &str, advice: &str) {
    let said = try_graph(text).expect_err(text);
    assert!(said.contains(code) && said.contains(advice), "{said}");
}

pub fn at(tick: &Tick, joint: &str) -> Vec3 {
    Vec3::from_slice(&tick.joints.as_ref().unwrap()[joint])
}

pub fn turn_of(tick: &Tick, joint: &str) -> Quat {
    Quat::from_slice(&tick.joints.as_ref().unwrap()[joint][3..])
}

pub fn place(tick: &Tick) -> Vec3 {
    Vec3::from_slice(&tick.placement)
}

/// Where the placement's +Z points, in degrees toward +X.
pub fn heading(tick: &Tick) -> f32 {
    let ahead = Quat::from_slice(&tick.placement[3..]) * Vec3::Z;
    ahead.x.atan2(ahead.z).to_degrees()
}

/// The farthest that a joint moves in one update.
pub fn largest_move(trace: &[Tick]) -> f32 {
    let moves = trace.windows(2).flat_map(|pair| {
        let joints = pair[0].joints.as_ref().unwrap().keys();
        joints.map(|joint| at(&pair[0], joint).distance(at(&pair[1], joint)))
    });
    moves.fold(0.0, f32::max)
}

#[track_caller]
pub fn assert_at(found: Vec3, wanted: impl Into<Vec3>, within: f32) {
    let wanted = wanted.into();
    assert!(found.distance(wanted) <= within, "{found} is not within {within} of {wanted}");
}
