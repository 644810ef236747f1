//! How long a clip is: from its source and `:range`, from its `:duration`, or by assumption.

use gambol_format::{TICKS_PER_SECOND, Ticks};

use super::timing::{DEFAULT_FPS, Timing, time_to_ticks};
use crate::ast::{self, Markers, Name, Time};
use crate::diagnostic::Diagnostic;
use crate::shared::findings::Findings;
use crate::shared::options::Options;

/// Applies `:fps`, `:range` and `:duration` to a whole source.
pub(super) fn cut(findings: &mut Findings, clip: &ast::Clip, whole: Timing) -> Option<Timing> {
    let whole = Timing { fps: clip.fps.map_or(whole.fps, |fps| fps.value), ..whole };
    let mut timing = whole;
    if let Some(range) = clip.range {
        let source = &clip.source_name().value;
        let errors = findings.diagnostics.error_count();
        for time in [range.start, range.end].into_iter().flatten() {
            whole.place_inside(time, format_args!("this time"), source, &mut findings.diagnostics);
        }
        (timing.start, timing.end) = whole.span_of(range);
        if findings.diagnostics.error_count() > errors {
            return None;
        } else if timing.end < timing.start {
            let error =
                Diagnostic::error("E_CLIP_TIME", "this range ends before it starts", range.span);
            findings.report(
                error.with_help("to play a clip backwards, give its node a negative `:rate`"),
            );
            return None;
        }
        timing.length = timing.end - timing.start;
    }
    if let Some(duration) = clip.duration {
        timing.length = time_to_ticks(duration.value, timing.fps, timing.length);
        if timing.length == 0 {
            timing.end = timing.start;
        }
    }
    Some(timing)
}

/// The timing of a clip in a graph without a rig.
pub(super) fn logic_timing(
    findings: &mut Findings,
    graph: &ast::Graph,
    options: &Options<'_>,
    clip: &ast::Clip,
    declared: bool,
) -> Option<Timing> {
    let (name, fps) = (&clip.name, clip.fps.map_or(DEFAULT_FPS, |fps| fps.value));
    let fixed = |time: ast::Spanned<Time>| time_to_ticks(time.value, fps, 0);
    let range_end = clip.range.and_then(|range| range.end).map(fixed);
    if let Some(duration) = clip.duration {
        if let Time::Share(_) = duration.value {
            let message = "without a rig there is no source for this to be a share of";
            let error = Diagnostic::error("E_NO_RIG", message, duration.span);
            findings.report(error.with_help("give the duration in seconds or in frames"));
            return None;
        }
        // As with a rig, the range is stretched to the duration.
        let source_length = fixed(duration).max(range_end.unwrap_or(0));
        return cut(findings, clip, Timing::whole(source_length, fps));
    }
    if !options.check_only {
        let (code, message) = match declared {
            true => ("E_NO_RIG", format!("the clip \"{}\" has no length", name.value)),
            false => ("E_UNKNOWN_CLIP", format!("there is no clip \"{}\"", name.value)),
        };
        let help =
            format!("add a `define-rig`, or `(define-clip \"{}\" :duration ...)`", name.value);
        let error = Diagnostic::error(code, message, name.span).with_help(help);
        findings.report_unknown(suggest_defined(graph, error, name));
        return None;
    }
    // What is written on an assumed clip says how long it must at least be.
    let start = clip.range.and_then(|range| range.start).map_or(0, fixed).max(0);
    let least = times_on(clip).map(fixed).fold(TICKS_PER_SECOND, Ticks::max);
    let source_length = range_end.filter(|&end| end > 0).unwrap_or(start + least);
    let timing = cut(findings, clip, Timing::whole(source_length, fps))?;
    let seconds = (gambol_format::to_seconds(timing.length) * 1000.0).round() / 1000.0;
    let message =
        format!("there is no rig, so the clip \"{}\" is taken as {seconds} s long", name.value);
    let note = Diagnostic::note("N_ASSUMED_CLIP", message, name.span)
        .with_help("building needs a `define-rig`, or a `define-clip` with a `:duration`");
    findings.report_unknown(suggest_defined(graph, note, name));
    Some(timing)
}

fn suggest_defined(source: &ast::Graph, finding: Diagnostic, name: &Name) -> Diagnostic {
    /// Keeps a graph with thousands of assumed clips quick to check.
    const SEARCHED: usize = 256;
    let defined = source.clips.iter().take(SEARCHED).filter(|clip| clip.duration.is_some());
    finding.with_suggestion(&name.value, defined.map(|clip| &clip.name.value))
}

/// The times of a clip's markers, events and curve keys.
fn times_on(clip: &ast::Clip) -> impl Iterator<Item = ast::Spanned<Time>> {
    let markers = clip.markers.iter().flat_map(|markers| match &markers.value {
        Markers::List(list) => &list[..],
        Markers::Feet(..) => &[],
    });
    let events =
        clip.events.iter().flat_map(|list| &list.value).flat_map(|event| match event.time {
            ast::EventTime::At(time) => [Some(time), None],
            ast::EventTime::Range(range) => [range.start, range.end],
            ast::EventTime::Marker(_) => [None, None],
        });
    let keys = clip.curves.iter().flat_map(|list| &list.value).flat_map(|curve| &curve.keys);
    markers.map(|marker| marker.time).chain(events.flatten()).chain(keys.map(|key| key.0))
}
