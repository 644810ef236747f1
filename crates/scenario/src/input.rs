//! The game's inputs, in words.

use gambol_runtime::{Input, ParamId, ParamValue, Program, SectionId};

use crate::words::{number, vector};

/// An input's verb, and what it acts on.
pub(crate) fn describe(input: Input, program: &Program) -> (&'static str, String) {
    let in_montage = |section: SectionId| {
        let mut montages = program.all();
        let owner = montages.find(|&montage| program.sections(montage).any(|own| own == section));
        format!("{}/{}", owner.map_or("", |owner| program.name(owner)), program.name(section))
    };
    match input {
        Input::Set(param, value) => {
            ("set", format!("{} = {}", program.name(param), spell(program, param, value)))
        }
        Input::Request(name, _) => ("request", program.name(name).to_owned()),
        Input::Goto(state, _) => ("goto", program.name(state).to_owned()),
        Input::Force(state) => ("force", program.name(state).to_owned()),
        Input::Reset => ("reset", String::new()),
        Input::SetGlobalTime(seconds) => ("clock", format!("{} s", number(seconds))),
        Input::Play(montage) => ("play", program.name(montage).to_owned()),
        Input::PlayFrom(section) => ("play", in_montage(section)),
        Input::Stop(montage) => ("stop", program.name(montage).to_owned()),
        Input::JumpTo(section) => ("jump", in_montage(section)),
        Input::Link(from, to) => {
            let to = to.map_or("the end", |to| program.name(to));
            ("link", format!("{} → {to}", in_montage(from)))
        }
        Input::SetPlacement(position, _) => ("place", vector(&position.to_array())),
        Input::Teleport(position, _) => ("teleport", vector(&position.to_array())),
        Input::Carry(velocity, 0.0) => ("move", vector(&velocity.to_array())),
        Input::Carry(velocity, turn) => (
            "move",
            format!("{}, turning {}° a second", vector(&velocity.to_array()), number(turn)),
        ),
        Input::Update(seconds) => ("step", format!("{seconds} s")),
        other => ("input", format!("{other:?}")),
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
