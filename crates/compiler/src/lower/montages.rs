//! Lowers montages: a link register and end transitions for each section, and the game's fades.

use gambol_format::{
    self as format, Binary, Easing, Fade, FadeKind, Id, Run, Time, Transition, Trigger,
};

use crate::ast::{self, Spanned};
use crate::diagnostic::Diagnostic;
use crate::resolve::declare::Outline;
use crate::resolve::expr::Term;
use crate::resolve::model::StateId;
use crate::resolve::transitions::{Lowerer, lower_time};
use crate::shared::context::Context;
use crate::shared::index::SymbolKind;

const DEFAULT_FADE: ast::Time = ast::Time::Seconds(0.2);

/// Gives each section that has a `:next`, with the transition that follows it.
pub(crate) fn lower(
    lowerer: &mut Lowerer<'_, '_>,
    outline: &Outline<'_>,
) -> Vec<(StateId, Id<Transition>)> {
    let mut followed = Vec::new();
    for (montage, sections, first) in &outline.montages {
        let states: Run<format::State> = Run::new(first.index(), sections.len());
        let model = &lowerer.cx.model;
        let idle = model.machines[model.states[*first].machine].initial;
        let fade = |lowerer: &Lowerer<'_, '_>, time: Option<Spanned<ast::Time>>, state| {
            lower_time(
                time.map_or(DEFAULT_FADE, |time| time.value),
                lowerer.bodies[state].facts.fps,
            )
        };

        let mut rows = Vec::new();
        for (section, state) in sections.iter().zip(states.ids()) {
            let next = next_section(lowerer.cx, sections, section);
            let link = lowerer.cx.globals(&[next.map_or(-1.0, |next| next as f32)]);
            rows.push(format::Section { name: section.name.value.clone(), state, link });

            let onwards =
                (0..).zip(states.ids()).map(|(n, to)| (n, to, Trigger::End, Time::Ticks(0)));
            let out = (-1, idle, Trigger::Early, fade(lowerer, montage.fade_out, state));
            let mut ends = Vec::new();
            for (place, to, trigger, duration) in onwards.chain([out]) {
                let operands = vec![Term::Global(link), Term::constant(place as f32)];
                let linked = Term::Chain(Binary::Equal, operands);
                let guard = Some(lowerer.bodies[state].code.condition(lowerer.cx, &linked));
                let end = Transition { to: Some(to), trigger, guard, ..fade_of(duration) };
                ends.push(lowerer.add(end, section.span));
            }
            followed.extend(next.map(|next| (state, ends[next])));
            lowerer.cx.graph.states[state].automatic = lowerer.cx.intern(&ends);
        }

        // The pack measures a share on the source, but this one is of the section that starts.
        let fade_in = match (fade(lowerer, montage.fade_in, *first), montage.fade_in) {
            (Time::Share(share), Some(written)) => {
                let body = &lowerer.bodies[*first];
                if body.facts.length.is_none() && !body.damaged {
                    let message = "the first section has no fixed length to take a share of";
                    let error = Diagnostic::error("E_MONTAGE", message, written.span);
                    lowerer.cx.report(error.with_help("give `:fade-in` in seconds or frames"));
                }
                let seconds = share * format::to_seconds(body.facts.length.unwrap_or(0));
                Time::Ticks(format::to_ticks(seconds))
            }
            (fixed, _) => fixed,
        };
        let fade_out = fade(lowerer, montage.fade_out, *first);
        let play = lowerer.add(fade_of(fade_in), montage.span);
        let stop = lowerer.add(fade_of(fade_out), montage.span);
        let graph = &mut lowerer.cx.graph;
        let (name, sections) = (montage.name.value.clone(), graph.sections.extend(rows));
        graph.montages.push(format::Montage { name, sections, play, jump: play, stop });
    }
    followed
}

fn next_section(
    cx: &mut Context<'_>,
    sections: &[&ast::Section],
    section: &ast::Section,
) -> Option<usize> {
    let next = section.next.as_ref()?;
    let place = sections.iter().position(|other| other.name.value == next.value);
    if let Some(place) = place {
        let definition = Some(sections[place].name.span);
        cx.index.refer(next.span, SymbolKind::Section, &next.value, definition);
    } else {
        let message = format!("this montage has no section \"{}\"", next.value);
        let error = Diagnostic::error("E_UNKNOWN_SECTION", message, next.span)
            .with_help("name one of its sections, or remove `:next` to end here")
            .with_suggestion(&next.value, sections.iter().map(|section| &section.name.value));
        cx.report_unknown(error);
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
