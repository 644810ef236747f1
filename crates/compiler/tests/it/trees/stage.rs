//! Compiles a graph on the probe rig, and plays it.

use gambol_compiler::Options;
use gambol_format::{Graph, Pack};
use gambol_pose::{History, Leaves, Op, Output, Pose, PoseBackend, ReferenceBackend};
use gambol_runtime::{
    ClipPlayback, Edge, Frame, Instance, MontageId, ParamType, ParamValue, Program,
};
use proptest::test_runner::{Config, RngSeed};

use super::probe;

pub struct Stage {
    pack: Pack,
    program: Program,
    instance: Instance,
    frame: Frame,
    travel: [f32; 3],
}

impl Stage {
    #[track_caller]
    pub fn new(source: &str) -> Self {
        let mut built =
            gambol_compiler::compile("main.scm", &probe::files(source), &Options::build());
        let Some(pack) = built.pack.take() else { panic!("{}", built.render_diagnostics(false)) };
        let program = Program::load(&pack.to_bytes()).unwrap();
        let (instance, frame) = (Instance::with_seed(&program, 1), Frame::new(&program));
        Self { pack, program, instance, frame, travel: [0.0; 3] }
    }

    /// One state with this tree, after the definitions in `head`.
    #[track_caller]
    pub fn tree(head: &str, tree: &str) -> Self {
        Self::new(&format!(r#"{head} (define-state complex :name "s" :tree {tree})"#))
    }

    pub fn graph(&self) -> &Graph {
        &self.pack.graph
    }

    pub fn set(&mut self, name: &str, value: f32) -> &mut Self {
        let param = self.program.param(name).unwrap();
        let value = match self.program.param_type(param).unwrap() {
            ParamType::Bool => ParamValue::Bool(value != 0.0),
            ParamType::Int => ParamValue::Int(value as i32),
            ParamType::Enum => ParamValue::Enum(value as u32),
            _ => ParamValue::Float(value),
        };
        self.instance.set(param, value).unwrap();
        self
    }

    pub fn request(&mut self, name: &str) -> bool {
        self.instance.request(self.program.request(name).unwrap()).is_taken()
    }

    pub fn play(&mut self, montage: &str) -> &mut Self {
        self.instance.play(self.program.find::<MontageId>(montage).unwrap()).unwrap();
        self
    }

    pub fn step(&mut self, seconds: f32) -> &mut Self {
        assert!(!self.rush(seconds).frame.hit_limit());
        self
    }

    /// An update that may hit a limit.
    pub fn rush(&mut self, seconds: f32) -> &mut Self {
        self.instance.update(seconds, &mut self.frame).unwrap();
        let moved = self.frame.root_motion().translation;
        self.travel = [0, 1, 2].map(|axis| self.travel[axis] + moved[axis]);
        self
    }

    /// All root motion so far; nothing turns.
    pub fn travel(&self) -> [f32; 3] {
        self.travel
    }

    pub fn joint(&self, name: &str) -> [f32; 3] {
        let rig = self.program.rig().unwrap();
        let (mut history, mut pose) = (History::new(rig), Pose::new(rig));
        pose.set_leaves(rig, &Leaves::at_rest(rig));
        let mut backend = ReferenceBackend::new(rig);
        backend.evaluate(rig, self.frame.plan(), &mut history, &mut pose, Output::Model).unwrap();
        pose.position(rig.skeleton().find(name).unwrap()).to_array()
    }

    /// How many clips the last plan samples.
    pub fn samples(&self) -> usize {
        self.frame.plan().ops.iter().filter(|op| matches!(op, Op::Sample { .. })).count()
    }

    pub fn low(&self) -> [f32; 3] {
        self.joint("low")
    }

    fn playbacks(&self, clip: &str) -> Vec<ClipPlayback> {
        self.instance.clips().filter(|playback| self.program.name(playback.clip) == clip).collect()
    }

    #[track_caller]
    pub fn time(&self, clip: &str) -> f32 {
        let playbacks = self.playbacks(clip);
        assert_eq!(playbacks.len(), 1, "playbacks of {clip}");
        playbacks[0].time as f32
    }

    pub fn weight(&self, clip: &str) -> f32 {
        self.playbacks(clip).iter().map(|playback| playback.weight).sum()
    }

    /// The arguments of the last update's events; `+` marks a beginning and `-` an end.
    pub fn args(&self) -> Vec<String> {
        let sign = |edge| match edge {
            Edge::Begin => "+",
            Edge::End { .. } => "-",
            _ => "",
        };
        self.frame.events().map(|event| format!("{}{}", sign(event.edge()), event.arg())).collect()
    }

    /// The clip, argument and weight of the last update's events.
    pub fn fired(&self) -> Vec<String> {
        let clip = |event: &gambol_runtime::Event| self.program.name(event.clip().unwrap());
        self.frame.events().map(|e| format!("{} {} {}", clip(&e), e.arg(), e.weight())).collect()
    }
}

/// The findings of a graph, as the designer reads them.
pub fn findings(source: &str) -> String {
    let checked = gambol_compiler::compile(
        "main.scm",
        &probe::files(source),
        &Options::check().with_analysis(false),
    );
    checked.render_diagnostics(false)
}

#[track_caller]
pub fn near(got: &[f32], expected: &[f32]) {
    let close =
        got.len() == expected.len() && got.iter().zip(expected).all(|(a, b)| (a - b).abs() < 2e-3);
    assert!(close, "got {got:?}, expected {expected:?}");
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
