//! Starts a graph with the rows that resolving has settled already.

use gambol_format::{Flag, Machine, Param, ParamKind, Request, Smoothing};

use crate::resolve::Resolved;
use crate::resolve::expr::Type;
use crate::resolve::params::Params;
use crate::shared::tables::Tables;

/// Tables with the parameters, machines, flags, requests and slots.
pub(super) fn tables(Resolved { model, transitions, .. }: &Resolved<'_>) -> Tables {
    let mut tables = Tables::default();
    add_params(&model.params, &mut tables);
    let graph = &mut tables.graph;
    for (_, machine) in model.machines.rows() {
        let (layer, parent, initial) = (machine.layer, machine.parent, machine.initial);
        graph.machines.push(Machine { layer, parent, initial });
    }
    graph.flags.extend(model.flags.keys().map(|name| Flag { name: name.clone() }));
    graph.requests.extend(transitions.requests.keys().map(|name| Request { name: name.clone() }));
    for slot in model.slots.values() {
        tables.state_list(&slot.sections);
    }
    tables
}

fn add_params(params: &Params, tables: &mut Tables) {
    tables.globals(&params.first_values);
    for (name, param) in &params.by_name {
        let kind = match param.kind {
            Type::Bool => ParamKind::Bool,
            Type::Int => ParamKind::Int,
            Type::Float | Type::Error => ParamKind::Float,
            Type::Enum(of) => ParamKind::Enum(tables.intern(params.members(of))),
            Type::Vec3 => ParamKind::Vec3,
            Type::Quat => ParamKind::Quat,
        };
        let smoothing = |half_life_seconds| Smoothing { raw: param.raw, half_life_seconds };
        tables.graph.params.push(Param {
            name: name.clone(),
            kind,
            register: param.register,
            range: param.range,
            smoothing: param.half_life_seconds.map(smoothing),
        });
    }
}
