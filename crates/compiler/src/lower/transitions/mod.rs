//! Lowers every way out of a state: its transitions, the `goto` rules, and a montage's links.

mod ambiguity;
mod checks;
mod montages;
mod table;
mod writer;

use std::collections::{BTreeSet, HashMap};

use gambol_format::limits::MAX_SHARE;
use gambol_format::{self as format, Id, Opening, Run, Transition, to_ticks};

use super::Facts;
use super::states::Bodies;
use crate::assets::Catalogue;
use crate::ast;
use crate::resolve::Resolved;
use crate::resolve::model::StateId;
use crate::shared::findings::Findings;
use crate::shared::ids::ById;
use crate::shared::tables::Tables;
use crate::source::Span;
use writer::Writer;

/// What the rows of states and layers need to know of the transitions.
pub(super) struct Exits {
    pub states: ById<format::State, StateExits>,
    pub layers: ById<format::Layer, LayerExits>,
    /// Where each transition is written.
    pub spans: ById<Transition, Span>,
    /// For a montage's section, the end transition that its `:next` picks.
    pub links: HashMap<StateId, Id<Transition>>,
}

/// The fields of [`format::State`] that have these names.
#[derive(Clone, Copy)]
pub(super) struct StateExits {
    pub named: Run<Id<Transition>>,
    pub automatic: Run<Id<Transition>>,
    pub row: Id<format::Row>,
    pub column: u16,
}

#[derive(Default)]
pub(super) struct LayerExits {
    /// The requests that it offers.
    pub requests: BTreeSet<Id<format::Request>>,
}

pub(super) fn lower(
    resolved: &Resolved<'_>,
    bodies: &mut Bodies,
    catalogue: &mut Catalogue<'_>,
    tables: &mut Tables,
    findings: &mut Findings,
) -> Exits {
    checks::check(resolved, bodies, findings);
    let mut writer = Writer::new(resolved, bodies, catalogue, tables, findings);
    let states = &resolved.model.states;
    let offers: Vec<_> = states.ids().map(|state| writer.offers(state)).collect();
    let mut places = table::lower_rules(&mut writer).into_iter();
    let sections = montages::lower(&mut writer, &resolved.written);
    let states = states.ids().zip(offers).map(|(state, [named, automatic])| {
        // Only after an error does a state have no place in the table.
        let (row, column) = places.next().unwrap_or((Id::new(0), 0));
        let automatic = sections.get(&state).map_or(automatic, |section| section.ends);
        StateExits { named, automatic, row, column }
    });
    let links = sections.iter().filter_map(|(&state, section)| Some((state, section.followed?)));
    Exits {
        states: states.collect(),
        layers: writer.layers,
        spans: writer.spans,
        links: links.collect(),
    }
}

/// A time as the pack holds it. Frames are counted at `fps`.
pub(crate) fn lower_time(time: ast::Time, fps: f64) -> format::Time {
    match time {
        ast::Time::Seconds(seconds) => format::Time::Ticks(to_ticks(seconds).max(0)),
        ast::Time::Frames(frames) => format::Time::Ticks(to_ticks(frames / fps).max(0)),
        ast::Time::Share(share) if share <= 0.0 => format::Time::Ticks(0),
        ast::Time::Share(share) => format::Time::Share(share.min(MAX_SHARE)),
    }
}

/// When a window is open in a state.
fn openings(facts: &Facts, window: &ast::Window) -> Vec<Opening> {
    match window {
        ast::Window::Range { start, end } => {
            let [from, to] = [start, end].map(|t| Some(lower_time((*t)?.value, facts.fps)));
            vec![Opening::Time { from: from.unwrap_or(format::Time::Ticks(0)), to }]
        }
        ast::Window::During(name) => facts.during(&name.value),
        ast::Window::Between(first, second) => facts.between(&first.value, &second.value),
    }
}
