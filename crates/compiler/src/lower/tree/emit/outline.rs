//! Lists the parts of each timeline with their spans, for tools.

use gambol_format::{Ticks, TimelinePart, to_seconds};

use crate::lower::tree::lowering::Lowering;
use crate::lower::tree::map::Map;
use crate::lower::tree::part::{Kind, Part, Timekeeper};

/// Adds the lines of every timeline in `tree` to the graph.
pub(super) fn write(lowering: &mut Lowering<'_, '_>, tree: &Part) {
    if tree.label.is_none() {
        return written_inputs(tree).for_each(|input| write(lowering, input));
    }
    // Spans count in the timeline's own time, whatever drives that.
    lines(lowering, tree, &Map::identity(tree.own_length), 0, (0, 0));
}

/// `time` is the part's time by the timeline's. One that never plays has its parent's span.
fn lines(
    lowering: &mut Lowering<'_, '_>,
    part: &Part,
    time: &Map,
    depth: u16,
    parent: (Ticks, Ticks),
) {
    let mut playing = time.segments().iter().filter(|segment| segment.playing);
    let mut span = playing.next().map_or(parent, |first| (first.start, first.end));
    for segment in playing {
        if segment.start != span.1 {
            break;
        }
        span.1 = segment.end;
    }
    lowering.tables.graph.timeline_parts.push(TimelinePart {
        state: lowering.state,
        depth,
        label: part.label.clone().unwrap_or_default(),
        span: [span.0, span.1].map(|ticks| to_seconds(ticks) as f32),
    });
    for input in written_inputs(part) {
        match input.map.as_ref().filter(|_| input.clock.is_none()) {
            Some(map) => {
                let time = lowering.compose(time, map, input.span);
                lines(lowering, input, &time, depth + 1, span);
            }
            None => lines(lowering, input, time, depth + 1, span),
        }
    }
}

/// A part's inputs, with one side of each that a mirror has doubled.
fn written_inputs(part: &Part) -> impl Iterator<Item = &Part> {
    part.inputs.iter().map(|input| match input.kind {
        Kind::Blend(_, Timekeeper::Either) => &input.inputs[0],
        _ => input,
    })
}
