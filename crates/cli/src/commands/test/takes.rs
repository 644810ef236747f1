//! Lists the frames of takes that no scenario has had a `match` show.

use std::collections::{BTreeMap, BTreeSet};

use gambol_format::matching::{FRAME, FRAME_SECONDS};
use gambol_format::{Leaf, Ticks};
use gambol_runtime::{ClipId, Program};
use gambol_scenario::Coverage;

use crate::console::Console;
use crate::table;

pub fn print(console: &mut Console, program: &Program, coverage: &Coverage) {
    let graph = &program.pack().graph;
    // The frames that are not barred, by their clips.
    let mut playable: BTreeMap<usize, BTreeSet<u32>> = BTreeMap::new();
    for player in graph.players.iter() {
        let Leaf::Match(matcher) = player.leaf else { continue };
        let pieces = &graph.pieces[player.pieces];
        for take in &graph.takes[graph.repertoires[graph.matchers[matcher].repertoire].takes] {
            let after = pieces.partition_point(|piece| piece.at <= Ticks::from(take.start) * FRAME);
            let first = (pieces[after - 1].value / FRAME as f64).round() as u32;
            let frames = (0..take.frames.len() as u32).map(|nth| first.saturating_add(nth));
            playable.entry(take.clip.index()).or_default().extend(frames);
        }
    }
    let (mut all, mut never, mut rows) = (0, 0, Vec::new());
    for (clip, frames) in playable {
        let Some(clip) = program.at::<ClipId>(clip) else { continue };
        let unused: Vec<_> = frames.iter().filter(|&&it| !coverage.has_matched(clip, it)).collect();
        (all, never) = (all + frames.len(), never + unused.len());
        let seconds = |frame: &u32| f64::from(*frame) * FRAME_SECONDS;
        let spans = unused.chunk_by(|a, b| **a + 1 == **b);
        let spans =
            spans.map(|run| format!("{:.2}-{:.2}", seconds(run[0]), seconds(run[run.len() - 1])));
        let share = format!("{}%", 100 * unused.len() / frames.len());
        let row = [program.name(clip).to_owned(), share, spans.collect::<Vec<_>>().join(" ")];
        rows.extend((!unused.is_empty()).then_some(row));
    }
    let title = format!("Frames of takes never used: {never} of {all}");
    table::print(console, &title, ["take", ">unused", "seconds"], rows);
}
