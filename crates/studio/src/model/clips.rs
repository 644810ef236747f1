//! Lists the clips, with their markers and events.

use std::collections::{BTreeMap, HashSet};

use gambol_format::{Edge, Graph, Leaf, Piece, Ticks, to_seconds};
use serde::Serialize;

use crate::project::Project;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Clip {
    name: String,
    length: f64,
    /// If not, it is in the rig's file, and the graph has no clip of this name.
    packed: bool,
    markers: Vec<Mark>,
    events: Vec<Mark>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Mark {
    label: String,
    at: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    end: Option<f64>,
}

/// The graph's clips, and then those of the rig's file that go by other names.
pub(super) fn describe(project: &Project) -> Vec<Clip> {
    let graph = &project.program.pack().graph;
    let mut events = vec![Vec::new(); graph.clips.len()];
    for (index, [begin, end]) in event_times(graph) {
        let event = &graph.events[gambol_format::Id::new(index)];
        let (Some(clip), Some(begin)) = (event.clip, begin) else { continue };
        let label = format!("{} {}", graph.event_kinds[event.kind].name, event.arg);
        events[clip.index()].push(Mark { label: label.trim_end().to_owned(), at: begin, end });
    }
    let (mut seen, mut clips) = (HashSet::new(), Vec::new());
    for (clip, events) in graph.clips.iter().zip(events).filter(|(clip, _)| seen.insert(&clip.name))
    {
        let markers = graph.named_markers[clip.markers].iter();
        let markers =
            markers.map(|it| Mark { label: it.name.clone(), at: to_seconds(it.at), end: None });
        let (name, length) = (clip.name.clone(), to_seconds(clip.length));
        clips.push(Clip { name, length, packed: true, markers: markers.collect(), events });
    }
    let in_file = project.figure.iter().flat_map(|figure| figure.asset.clips());
    clips.extend(in_file.filter(|clip| !seen.contains(&clip.name)).map(|clip| {
        let (markers, events) = Default::default();
        Clip { name: clip.name.clone(), length: clip.duration, packed: false, markers, events }
    }));
    clips
}

/// For each event that some state plays, the seconds into its clip at which it begins and ends.
///
/// A pack has events only as stops on clocks, so this maps them back through the clip's player.
fn event_times(graph: &Graph) -> BTreeMap<usize, [Option<f64>; 2]> {
    let mut times = BTreeMap::<usize, [Option<f64>; 2]>::new();
    for state in graph.states.iter() {
        let players = &graph.players[state.players];
        for (nth, clock) in graph.clocks[state.clocks].iter().enumerate() {
            for stop in &graph.stops[clock.stops] {
                let Some(cue) = stop.cue else { continue };
                let is_end = matches!(cue.edge, Edge::End(_));
                let slot = &mut times.entry(cue.event.index()).or_default()[usize::from(is_end)];
                let Some(clip) = graph.events[cue.event].clip.filter(|_| slot.is_none()) else {
                    continue;
                };
                let own = players.iter().filter(|player| {
                    let plays_it =
                        player.leaf == Leaf::Clip(clip) || matches!(player.leaf, Leaf::Match(_));
                    usize::from(player.clock) == nth && plays_it
                });
                let places = own.map(|it| place(&graph.pieces[it.pieces], stop.at, is_end));
                // Of several players of one clip, the one that is moving there fires the event.
                *slot = places.reduce(|a, b| if a.1 { a } else { b }).map(|found| found.0);
            }
        }
    }
    times
}

/// Seconds into the clip at a place of the clock, and whether the clip is moving there.
fn place(pieces: &[Piece], at: Ticks, from_before: bool) -> (f64, bool) {
    let after = pieces.partition_point(|piece| piece.at < at || (piece.at == at && !from_before));
    let piece = pieces[after.saturating_sub(1)];
    (to_seconds((piece.value + piece.slope * (at - piece.at) as f64) as Ticks), piece.slope != 0.0)
}
