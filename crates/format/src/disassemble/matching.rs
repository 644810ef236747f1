//! Lists a `match`: what steers it, and its takes.

use super::code::value;
use super::{Listing, joined, rounded, word};
use crate::matching::Matcher;
use crate::{Id, Player, Value};
use alloc::format;
use alloc::string::String;

impl Listing<'_> {
    pub(super) fn matcher(&mut self, nth: usize, player: &Player, id: Id<Matcher>) {
        let graph = self.graph;
        let Matcher { repertoire, first, grid, velocity, facing, tags, .. } = graph.matchers[id];
        let named = |name: &str, values: &[Value]| match values {
            [] => String::new(),
            _ => format!(" {name} {}", joined(values.iter().map(|&it| value(graph, it)))),
        };
        let inputs = named("at", velocity.as_slice().as_flattened())
            + &named("facing", facing.as_slice().as_flattened())
            + &named("tags", &graph.values[tags]);
        let weights = self.weights(player.weight, player.root_weight, player.mirrored);
        let (reel, repertoire) = (player.clock, &graph.repertoires[repertoire]);
        self.line(
            2,
            format_args!(
                "player {nth} match from r{first} reel {reel} grid {grid}{inputs} {weights}"
            ),
        );
        for (nth, style) in graph.styles[repertoire.styles].iter().enumerate() {
            let cruises = graph.points[style.cruises].iter().map(|cruise| {
                let [ahead, left] = cruise.map(|part| rounded((part * repertoire.leg).into()));
                format!("({ahead} {left})")
            });
            let (tags, cruises) = (style.tags, joined(cruises));
            self.line(3, format_args!("style {nth} tags {tags:b} cruises {cruises}"));
        }
        for take in &graph.takes[repertoire.takes] {
            let (name, frames, style) =
                (&graph.clips[take.clip].name, take.frames.len(), take.style);
            let (mirrored, loops) =
                (word(" mirrored", take.mirrored), word(" loops", take.lap > 0));
            let start = take.start;
            self.line(
                3,
                format_args!(
                    "take {name:?} from {start}f for {frames}f style {style}{mirrored}{loops}"
                ),
            );
        }
    }
}
