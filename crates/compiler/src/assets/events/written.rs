//! Places the events of a clip's `:events` on its time.

use std::collections::HashMap;

use gambol_format::{Datum, EventValue, NamedMarker, Ticks};

use super::graph::ClipEvent;
use crate::assets::Timing;
use crate::ast::{self, EventTime};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::source::Span;

/// Events and markers multiply, and a clock cannot stop more often than this.
const MAX_AT_MARKERS: usize = u16::MAX as usize;
/// How many markers are searched for a name to suggest.
const MAX_SUGGESTED: usize = 64;

/// Lists that must each be in order: the events that have times, then those of each that stands at
/// a marker.
pub(crate) fn place_written(
    clip: &str,
    written: &[ast::Event],
    timing: &Timing,
    markers: &[NamedMarker],
    diagnostics: &mut Diagnostics,
) -> Vec<Vec<ClipEvent>> {
    let mut places: HashMap<&str, Vec<Ticks>> = HashMap::new();
    markers.iter().for_each(|marker| places.entry(&marker.name).or_default().push(marker.at));
    let (mut lists, mut count) = (vec![Vec::new()], 0);
    for event in written {
        match &event.time {
            EventTime::At(time) => {
                lists[0].push(placed(event, timing.place(time.value), None, time.span))
            }
            EventTime::Range(range) => {
                let (start, end) = timing.span_of(*range);
                lists[0].push(placed(event, start, Some(end), range.span));
            }
            EventTime::Marker(name) => {
                let Some(places) = places.get(&*name.value) else {
                    let message = format!("the clip \"{clip}\" has no marker \"{}\"", name.value);
                    let known = markers.iter().take(MAX_SUGGESTED).map(|marker| &marker.name);
                    let error = Diagnostic::error("E_MARKER", message, name.span)
                        .with_help("add it to `:markers`, or give a time, which has no quotes");
                    diagnostics.push(error.with_suggestion(&name.value, known));
                    continue;
                };
                count += places.len();
                if count > MAX_AT_MARKERS {
                    let message = format!("the clip \"{clip}\" has over 65,535 events at markers");
                    let error = Diagnostic::error("E_LIMIT", message, name.span);
                    diagnostics.push(error.with_help("cut it into several with `:range`"));
                    break;
                }
                lists.push(places.iter().map(|&at| placed(event, at, None, name.span)).collect());
            }
        }
    }
    lists
}

fn placed(event: &ast::Event, at: Ticks, end: Option<Ticks>, time_span: Span) -> ClipEvent {
    let values = event.values.iter().map(|(key, value)| EventValue {
        key: key.value.clone(),
        value: match &value.value {
            ast::EventValue::Number(number) => Datum::Number(*number),
            ast::EventValue::Text(text) => Datum::Text(text.clone()),
            ast::EventValue::Bool(flag) => Datum::Bool(*flag),
        },
    });
    ClipEvent {
        at,
        end,
        kind: event.kind.value.clone(),
        arg: event.argument.as_ref().map(|arg| arg.value.clone()).unwrap_or_default(),
        values: values.collect(),
        span: event.argument.as_ref().unwrap_or(&event.kind).span,
        kind_span: event.kind.span,
        time_span,
    }
}
