//! The calls by name that a player and the members of a crowd have in common.

use gambol_runtime::{
    Answer, Ask, CurveId, FlagId, Instance, LayerId, MontageId, Program, RequestId, SectionId,
    StateId,
};
use godot::prelude::*;

use crate::names::{Result, find, unknown};

pub fn request(instance: &mut Instance, name: &GString, within: f32) -> Result<Answer> {
    let request: RequestId = find(instance.program(), "request", &name.to_string())?;
    Ok(instance.request_with(request, Ask::default().within(within)))
}

pub fn go_to(instance: &mut Instance, name: &GString, layer: &GString) -> Result<Answer> {
    Ok(instance.goto(state_in(instance.program(), name, layer)?))
}

pub fn force(instance: &mut Instance, name: &GString, layer: &GString) -> Result<()> {
    instance.force(state_in(instance.program(), name, layer)?).map_err(|why| why.to_string())
}

pub fn play(instance: &mut Instance, name: &GString, from: &GString) -> Result<Answer> {
    let answer = match from.is_empty() {
        true => instance.play(montage(instance.program(), name)?),
        false => instance.play_from(section(instance.program(), name, from)?),
    };
    answer.map_err(|why| why.to_string())
}

/// The current state of a layer, or of the base layer if that is empty.
pub fn state(instance: &Instance, layer: &GString) -> Result<GString> {
    let program = instance.program();
    let layer = layer_named(program, layer)?.unwrap_or(LayerId::BASE);
    Ok(instance.current(layer).map_or("", |current| program.name(current.state)).into())
}

pub fn has_flag(instance: &Instance, name: &GString) -> Result<bool> {
    Ok(instance.has_flag(find::<FlagId>(instance.program(), "flag", &name.to_string())?))
}

pub fn curve(instance: &Instance, name: &GString) -> Result<f32> {
    Ok(instance.curve(find::<CurveId>(instance.program(), "curve", &name.to_string())?))
}

pub fn montage(program: &Program, name: &GString) -> Result<MontageId> {
    find(program, "montage", &name.to_string())
}

pub fn section(program: &Program, of: &GString, name: &GString) -> Result<SectionId> {
    let (montage, name) = (montage(program, of)?, name.to_string());
    let names = program.sections(montage).map(|it| program.name(it));
    program.section(montage, &name).ok_or_else(|| unknown("section", &name, names))
}

/// If `layer` is empty, the lowest layer's state of that name.
pub fn state_in(program: &Program, name: &GString, layer: &GString) -> Result<StateId> {
    let anywhere = find(program, "state", &name.to_string())?;
    let Some(within) = layer_named(program, layer)? else { return Ok(anywhere) };
    let state = program.state_in(within, program.name(anywhere));
    state.ok_or_else(|| format!("the layer \"{layer}\" has no state \"{name}\"."))
}

fn layer_named(program: &Program, name: &GString) -> Result<Option<LayerId>> {
    (!name.is_empty()).then(|| find(program, "layer", &name.to_string())).transpose()
}
