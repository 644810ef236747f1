//! The long scenario, and its report.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;

use gambol_runtime::pose::glam::Vec3;
use gambol_runtime::pose::{
    History, InstructionSet, Output, Plan, Pose, PoseBackend, PoseError, ReferenceBackend, Rig,
    Transform, VectorBackend,
};
use gambol_runtime::{CurveId, Frame, Instance, Program, RootMotion, StateId};

use crate::digest::Digest;
use crate::input::Player;

const UPDATES: u32 = 20_000;
const UPDATES_PER_LINE: u32 = 1_000;
const SEED: u64 = 7;

/// One backend, with its own copy of the character's pose.
struct Poser {
    backend: Box<dyn PoseBackend>,
    history: History,
    pose: Pose,
}

impl Poser {
    fn new(rig: &Rig, backend: impl PoseBackend + 'static) -> Self {
        Self { backend: Box::new(backend), history: History::new(rig), pose: Pose::new(rig) }
    }

    /// Runs the plan, and gives every number of the result.
    fn run(&mut self, rig: &Rig, plan: &Plan, root: RootMotion) -> Result<Vec<f32>, PoseError> {
        let RootMotion { translation, rotation } = root;
        let pose = &mut self.pose;
        pose.set_placement(Transform { translation, rotation, scale: Vec3::ONE }.to_matrix());
        self.backend.evaluate(rig, plan, &mut self.history, pose, Output::Palette)?;

        let mut numbers = Vec::new();
        for local in pose.locals() {
            numbers.extend(local.translation.to_array());
            numbers.extend(local.rotation.to_array());
            numbers.extend(local.scale.to_array());
        }
        let palettes = (0..rig.skeleton().skins().len()).flat_map(|skin| pose.palette(skin));
        let sockets: Vec<_> = rig.sockets().iter().map(|socket| pose.socket(socket)).collect();
        for matrix in pose.model().iter().chain(palettes).chain(&sockets) {
            numbers.extend(matrix.to_cols_array());
        }
        Ok(numbers)
    }
}

/// A line of hashes for each stretch of the scenario, and a line that says how much it covered.
///
/// It is an error if two of this machine's instruction sets disagree.
pub fn report(pack: &[u8]) -> Result<String, Box<dyn Error>> {
    let program = Program::load(pack)?;
    let rig = program.rig().ok_or("the pack has no rig")?;
    let (mut instance, mut frame) = (Instance::with_seed(&program, SEED), Frame::new(&program));
    let mut best = Poser::new(rig, VectorBackend::new(rig));
    let mut reference = Poser::new(rig, ReferenceBackend::new(rig));
    let mut others: Vec<_> = InstructionSet::available()
        .filter_map(|set| VectorBackend::with_instruction_set(rig, set))
        .map(|backend| (backend.instruction_set(), Poser::new(rig, backend)))
        .collect();

    let mut player = Player::new(SEED);
    let [mut states, mut events, mut roots, mut poses, mut plain, mut saves] =
        [Digest::default(); 6];
    let (mut root, mut snapshot, mut text) = (RootMotion::IDENTITY, Vec::new(), String::new());
    let (mut visited, mut event_count) = (BTreeSet::new(), 0);
    for update in 1..=UPDATES {
        states.value(player.act(&mut instance));
        instance.update(player.step_seconds(), &mut frame)?;

        visited.extend(instance.states().map(|playback| playback.state));
        instance.states().for_each(|playback| states.value(playback));
        instance.clips().for_each(|playback| states.value(playback));
        program.all::<CurveId>().for_each(|curve| states.floats(&[instance.curve(curve)]));
        frame.notices().for_each(|notice| states.value(notice));
        frame.events().for_each(|event| events.value((event, event.weight(), event.offset())));
        event_count += frame.events().len();
        root = root.then(frame.root_motion());
        roots.value((frame.root_motion(), root));

        let numbers = best.run(rig, frame.plan(), root)?;
        poses.floats(&numbers);
        plain.floats(&reference.run(rig, frame.plan(), root)?);
        for (set, poser) in &mut others {
            let own = poser.run(rig, frame.plan(), root)?;
            if own.iter().zip(&numbers).any(|(a, b)| a.to_bits() != b.to_bits()) {
                return Err(format!("{set} gives another pose at update {update}").into());
            }
        }

        if update % 10 == 0 {
            instance.save(&best.history, &mut snapshot);
            saves.bytes(&snapshot);
            instance.restore(&snapshot, &mut best.history)?;
        }
        if update % UPDATES_PER_LINE == 0 {
            write!(text, "{update:5} states {states} events {events} root {roots} ")?;
            writeln!(text, "poses {poses} reference {plain} snapshots {saves}")?;
        }
    }
    let (seconds, all) = (instance.time(), program.all::<StateId>().len());
    writeln!(text, "{seconds:.0} s, {} of {all} states, {event_count} events", visited.len())?;
    Ok(text)
}
