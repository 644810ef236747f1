//! What a script does to an instance, as a game would.

use gambol_runtime::{
    Answer, Ask, Instance, MontageId, ParamId, ParamValue, Program, RequestId, SectionId, StateId,
};

use crate::words::{number, vector};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Set(ParamId, ParamValue),
    Request(RequestId, Ask),
    Goto(StateId),
    Force(StateId),
    Reset,
    SetClock(f64),
    Play(MontageId, Option<SectionId>),
    Stop(MontageId),
    Jump(MontageId, SectionId),
    Link(MontageId, SectionId, Option<SectionId>),
}

pub(crate) enum Effect {
    Done,
    Answered(Answer),
    /// The montage that it steers is not playing.
    NotPlaying,
}

impl Input {
    pub fn apply(self, instance: &mut Instance) -> Effect {
        const TRIED: &str = "the value was tried when the script was resolved";
        match self {
            Self::Set(param, value) => instance.set(param, value).expect(TRIED),
            Self::Request(name, ask) => return Effect::Answered(instance.request_with(name, ask)),
            Self::Goto(state) => return Effect::Answered(instance.goto(state)),
            Self::Force(state) => instance.force(state),
            Self::Reset => instance.reset(),
            Self::SetClock(seconds) => instance.set_global_time(seconds).expect(TRIED),
            Self::Play(montage, None) => instance.play(montage),
            Self::Play(_, Some(section)) => instance.play_from(section),
            Self::Stop(montage) => return Effect::steered(instance.stop(montage)),
            Self::Jump(_, section) => return Effect::steered(instance.jump_to(section)),
            Self::Link(_, from, to) => _ = instance.link(from, to),
        }
        Effect::Done
    }

    /// Its verb, and what it acts on.
    pub fn describe(self, program: &Program) -> (&'static str, String) {
        let section =
            |montage, section| format!("{}/{}", program.name(montage), program.name(section));
        match self {
            Self::Set(param, value) => {
                ("set", format!("{} = {}", program.name(param), spell(program, param, value)))
            }
            Self::Request(name, _) => ("request", program.name(name).to_owned()),
            Self::Goto(state) => ("goto", program.name(state).to_owned()),
            Self::Force(state) => ("force", program.name(state).to_owned()),
            Self::Reset => ("reset", String::new()),
            Self::SetClock(seconds) => ("clock", format!("{} s", number(seconds))),
            Self::Play(montage, None) => ("play", program.name(montage).to_owned()),
            Self::Play(montage, Some(from)) => ("play", section(montage, from)),
            Self::Stop(montage) => ("stop", program.name(montage).to_owned()),
            Self::Jump(montage, to) => ("jump", section(montage, to)),
            Self::Link(montage, from, to) => {
                let to = to.map_or("the end", |to| program.name(to));
                ("link", format!("{} → {to}", section(montage, from)))
            }
        }
    }
}

impl Effect {
    fn steered(playing: bool) -> Self {
        if playing { Self::Done } else { Self::NotPlaying }
    }
}

/// A parameter's value as a scenario writes it.
pub(crate) fn spell(program: &Program, param: ParamId, value: ParamValue) -> String {
    match value {
        ParamValue::Float(value) => value.to_string(),
        ParamValue::Bool(truth) => if truth { "#t" } else { "#f" }.to_owned(),
        ParamValue::Int(value) => value.to_string(),
        ParamValue::Enum(at) => program.members(param).nth(at as usize).unwrap_or("").to_owned(),
        ParamValue::Vec3(point) => vector(&point.to_array()),
        ParamValue::Quat(rotation) => vector(&rotation.to_array()),
        other => format!("{other:?}"),
    }
}
