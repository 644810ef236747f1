//! The character at one instant, and the means to move it on.

use std::sync::Arc;

use gambol_format::Ticks;
use gambol_runtime::pose::{History, Output, Pose, PoseBackend, PoseError, VectorBackend};
use gambol_runtime::{
    Answer, Ask, Frame, Instance, LayerId, MontageId, Program, RootMotion, SectionId, StateId,
};

use crate::input::Input;

/// All that a rewind brings back.
#[derive(Clone)]
pub(crate) struct Character {
    pub instance: Instance,
    history: History,
    /// All root motion so far.
    pub root: RootMotion,
    /// What a scenario's `(restore)` goes back to.
    saved: Option<Arc<Character>>,
}

/// What came of an input that fits the graph.
#[derive(Clone, Copy)]
pub(crate) enum Effect {
    Done,
    Answered(Answer),
    /// The montage that it steers is not playing.
    NotPlaying,
}

impl Character {
    pub fn new(program: &Program, seed: u64) -> Self {
        Self {
            instance: Instance::with_seed(program, seed),
            history: program.rig().map(History::new).unwrap_or_default(),
            root: RootMotion::IDENTITY,
            saved: None,
        }
    }

    pub fn runs(&self, program: &Program) -> bool {
        self.instance.program().fingerprint() == program.fingerprint()
    }

    /// Carries it over to another build of the graph.
    pub fn move_to(&mut self, program: &Program) {
        if !self.runs(program) {
            self.instance.reload(program, &mut self.history);
        }
    }

    /// Nothing, and no change, if the graph lacks what the input names or the value does not fit.
    pub fn apply(&mut self, input: &Input) -> Option<Effect> {
        let program = &self.instance.program().clone();
        let instance = &mut self.instance;
        let steered = |playing| Some(if playing { Effect::Done } else { Effect::NotPlaying });
        match input {
            Input::Set { param, value } => {
                let param = program.param(param)?;
                instance.set(param, value.for_param(program, param)?).ok()?;
            }
            Input::Request { name, layer, within } => {
                let mut ask = Ask::default().within(within.unwrap_or(0.0));
                if let Some(layer) = layer {
                    ask = ask.layer(program.find::<LayerId>(layer)?);
                }
                return Some(Effect::Answered(instance.request_with(program.request(name)?, ask)));
            }
            Input::Goto { state: name, layer, within } => {
                let ask = Ask::default().within(within.unwrap_or(0.0));
                return Some(Effect::Answered(
                    instance.goto_with(state(program, name, layer)?, ask),
                ));
            }
            Input::Force { state: name, layer } => instance.force(state(program, name, layer)?),
            Input::Reset => instance.reset(),
            Input::SetClock { seconds } => instance.set_global_time(*seconds).ok()?,
            Input::Play { montage, section: None } => {
                instance.play(program.find::<MontageId>(montage)?)
            }
            Input::Play { montage, section: Some(name) } => {
                instance.play_from(section(program, montage, name)?)
            }
            Input::Stop { montage } => {
                return steered(instance.stop(program.find::<MontageId>(montage)?));
            }
            Input::Jump { montage, section: name } => {
                return steered(instance.jump_to(section(program, montage, name)?));
            }
            Input::Link { montage, from, to } => {
                let to = match to {
                    Some(to) => Some(section(program, montage, to)?),
                    None => None,
                };
                instance.link(section(program, montage, from)?, to);
            }
            Input::Save => self.saved = Some(Arc::new(Self { saved: None, ..self.clone() })),
            Input::Restore => {
                let saved = self.saved.clone()?;
                *self = Self { saved: Some(saved.clone()), ..Self::clone(&saved) };
                self.move_to(program);
            }
            Input::Become(other) => {
                // The history stays, so that springs swing on through a stream's small jumps.
                instance.clone_from(other);
                if other.program().fingerprint() != program.fingerprint() {
                    instance.reload(program, &mut History::default());
                }
            }
        }
        Some(Effect::Done)
    }
}

fn state(program: &Program, name: &str, layer: &Option<String>) -> Option<StateId> {
    match layer {
        Some(layer) => program.state_in(program.find(layer)?, name),
        None => program.state(name),
    }
}

fn section(program: &Program, montage: &str, name: &str) -> Option<SectionId> {
    program.section(program.find(montage)?, name)
}

/// The buffers in which characters of one program are updated and posed.
pub(crate) struct Stage {
    pub frame: Frame,
    /// Unless the graph is logic only.
    pub posing: Option<(VectorBackend, Pose)>,
    /// Why the last pose could not be made.
    pub fault: Option<PoseError>,
}

impl Stage {
    pub fn new(program: &Program) -> Self {
        let posing = program.rig().map(|rig| (VectorBackend::new(rig), Pose::new(rig)));
        Self { frame: Frame::new(program), posing, fault: None }
    }

    /// Updates the logic only. A `dt` that the runtime refuses counts as 0.
    pub fn update(&mut self, character: &mut Character, dt: Ticks) {
        if character.instance.update_ticks(dt, &mut self.frame).is_err() {
            return self.update(character, 0);
        }
        character.root = character.root.then(self.frame.root_motion());
    }

    /// Runs the plan of the last update.
    pub fn pose(&mut self, character: &mut Character) {
        let (Some(rig), Some((backend, pose))) =
            (character.instance.program().rig(), &mut self.posing)
        else {
            return;
        };
        pose.set_placement(character.root.to_matrix());
        let (plan, history) = (self.frame.plan(), &mut character.history);
        self.fault = backend.evaluate(rig, plan, history, pose, Output::Model).err();
    }
}
