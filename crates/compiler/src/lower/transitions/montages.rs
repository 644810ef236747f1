//! Lowers montages: a link register and end transitions for each section, and the game's fades.

use std::collections::HashMap;

use gambol_format::{
    self as format, Binary, Easing, Fade, FadeKind, Id, Run, Time, Transition, Trigger,
};

use gambol_pose::Cut;

use super::lower_time;
use super::writer::Writer;
use crate::ast::{self, Spanned};
use crate::diagnostic::Diagnostic;
use crate::resolve::Written;
use crate::resolve::expr::Term;
use crate::resolve::model::StateId;
use crate::shared::findings::Findings;
use crate::shared::index::SymbolKind;

const DEFAULT_FADE: ast::Time = ast::Time::Seconds(0.2);

/// The ways out of a section.
pub(super) struct SectionExits {
    /// One to each section of its montage, and one out of it.
    pub ends: Run<Id<Transition>>,
    /// The one that its `:next` picks.
    pub followed: Option<Id<Transition>>,
}

pub(super) fn lower(
    writer: &mut Writer<'_>,
    written: &Written<'_>,
) -> HashMap<StateId, SectionExits> {
    let mut exits = HashMap::new();
    for (montage, sections, first) in &written.montages {
        let states: Run<format::State> = Run::new(first.index(), sections.len());
        let model = writer.model;
        let idle = model.machines[model.states[*first].machine].initial;
        let fade = |writer: &Writer<'_>, time: Option<Spanned<ast::Time>>, state| {
            lower_time(time.map_or(DEFAULT_FADE, |time| time.value), writer.bodies[state].facts.fps)
        };

        let mut rows = Vec::new();
        for (section, state) in sections.iter().zip(states.ids()) {
            let next = next_section(writer.findings, sections, section);
            let link = writer.tables.globals(&[next.map_or(-1.0, |next| next as f32)]);
            rows.push(format::Section { name: section.name.value.clone(), state, link });

            // One section runs into the next at once, and what jumps there is eased.
            let mut eased = fade_of(Time::Ticks(format::to_ticks(Cut::DEFAULT_SECONDS.into())));
            eased.fade.kind = FadeKind::Inertial;
            let onwards = (0..).zip(states.ids()).map(|(n, to)| (n, to, Trigger::End, eased));
            let out = (-1, idle, Trigger::Early, fade_of(fade(writer, montage.fade_out, state)));
            let mut ends = Vec::new();
            for (place, to, trigger, fade) in onwards.chain([out]) {
                let operands = vec![Term::Global(link), Term::constant(place as f32)];
                let linked = Term::Chain(Binary::Equal, operands);
                let guard = Some(writer.bodies[state].code.condition(writer.tables, &linked));
                let end = Transition { to: Some(to), trigger, guard, ..fade };
                ends.push(writer.add(end, section.span));
            }
            let followed = next.map(|next| ends[next]);
            exits.insert(state, SectionExits { ends: writer.tables.intern(&ends), followed });
        }

        // The pack measures a share on the source, but this one is of the section that starts.
        let fade_in = match (fade(writer, montage.fade_in, *first), montage.fade_in) {
            (Time::Share(share), Some(written)) => {
                let body = &writer.bodies[*first];
                if body.facts.length.is_none() && !body.facts.damaged {
                    let message = "the first section has no fixed length to take a share of";
                    let error = Diagnostic::error("E_MONTAGE", message, written.span);
                    writer.findings.report(error.with_help("give `:fade-in` in seconds or frames"));
                }
                let seconds = share * format::to_seconds(body.facts.length.unwrap_or(0));
                Time::Ticks(format::to_ticks(seconds))
            }
            (fixed, _) => fixed,
        };
        let fade_out = fade(writer, montage.fade_out, *first);
        let play = writer.add(fade_of(fade_in), montage.span);
        let stop = writer.add(fade_of(fade_out), montage.span);
        let graph = &mut writer.tables.graph;
        let (name, sections) = (montage.name.value.clone(), graph.sections.extend(rows));
        graph.montages.push(format::Montage { name, sections, play, jump: play, stop });
    }
    exits
}

fn next_section(
    findings: &mut Findings,
    sections: &[&ast::Section],
    section: &ast::Section,
) -> Option<usize> {
    let next = section.next.as_ref()?;
    let place = sections.iter().position(|other| other.name.value == next.value);
    if let Some(place) = place {
        let definition = Some(sections[place].name.span);
        findings.index.refer(next.span, SymbolKind::Section, &next.value, definition);
    } else {
        let message = format!("this montage has no section \"{}\"", next.value);
        let error = Diagnostic::error("E_UNKNOWN_SECTION", message, next.span)
            .with_help("name one of its sections, or remove `:next` to end here")
            .with_suggestion(&next.value, sections.iter().map(|section| &section.name.value));
        findings.report_unknown(error);
    }
    place
}

/// A transition that is nothing but a smooth fade.
fn fade_of(duration: Time) -> Transition {
    let (kind, easing) = (FadeKind::Smooth, Easing::Linear);
    Transition {
        name: None,
        to: None,
        via: None,
        trigger: Trigger::Asked,
        guard: None,
        windows: Run::EMPTY,
        buffer: None,
        priority: 0,
        interruptible: true,
        start: None,
        fade: Fade { kind, duration, easing, profile: None, root_from_target: false },
    }
}
