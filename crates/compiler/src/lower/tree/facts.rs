//! What transitions need to know of a state's tree.

use gambol_format::matching::Matcher;
use gambol_format::{Id, Opening, State, Ticks, Value};
use indexmap::IndexSet;

use super::markers::Mark;
use crate::source::{Span, Spanned};

/// What transitions need to know of a state's tree.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    /// The rate by which frames are counted: that of its first clip.
    pub fps: f64,
    /// One cycle, unless that depends on weights, a choice or a nested machine.
    pub length: Option<Ticks>,
    /// Whether it can loop for ever.
    pub loops: bool,
    /// Whether it certainly ends in no time.
    pub instant: bool,
    /// Whether it always has the time, length and end of its first nested machine or slot.
    pub timed_by_mount: bool,
    /// Whether a mistake may have made the rest wrong.
    pub damaged: bool,
    /// The targets of its `stateExit` events.
    pub exits: Vec<Spanned<Id<State>>>,
    /// Each `match`, and where it is written.
    pub matches: Vec<(Id<Matcher>, Span)>,
    /// Its ranged `window` events, by their arguments.
    pub(super) windows: Vec<(String, Opening)>,
    pub(super) marked_clocks: Vec<MarkedClock>,
}

#[derive(Clone, Debug)]
pub(super) struct MarkedClock {
    pub clock: u16,
    pub wraps: bool,
    pub marks: Vec<Mark>,
    /// The marks count while this is not 0.
    pub gate: Value,
    /// Whether it can give the state its time.
    pub keeps_time: bool,
}

impl Facts {
    /// When the ranged event `window "name"` is open. Empty if the tree has none.
    pub fn during(&self, name: &str) -> Vec<Opening> {
        self.windows.iter().filter(|window| window.0 == name).map(|window| window.1).collect()
    }

    /// From each marker `first` to the next marker `second`. Empty if the tree has no such pair.
    ///
    /// Clips that do not give the state its time count only if no other has the pair.
    pub fn between(&self, first: &str, second: &str) -> Vec<Opening> {
        let openings = |keeps_time: bool| -> Vec<_> {
            let clocks = self.marked_clocks.iter().filter(|clock| clock.keeps_time == keeps_time);
            clocks.flat_map(|clock| clock.between(first, second)).collect()
        };
        Some(openings(true)).filter(|found| !found.is_empty()).unwrap_or_else(|| openings(false))
    }

    pub fn window_names(&self) -> Vec<&str> {
        let names: IndexSet<_> = self.windows.iter().map(|window| window.0.as_str()).collect();
        names.into_iter().collect()
    }

    pub fn marker_names(&self) -> Vec<&str> {
        let marks = self.marked_clocks.iter().flat_map(|clock| &clock.marks);
        marks.map(|mark| mark.name.as_str()).collect::<IndexSet<_>>().into_iter().collect()
    }
}

impl MarkedClock {
    fn between(&self, first: &str, second: &str) -> Vec<Opening> {
        let places = |name: &str| -> Vec<Ticks> {
            self.marks.iter().filter(|mark| mark.name == name).map(|mark| mark.at).collect()
        };
        let ends = places(second);
        let opening = |from: Ticks| {
            let next = ends.get(ends.partition_point(|&end| end <= from));
            let to = *next.or(ends.first().filter(|_| self.wraps))?;
            // From a lone marker round to itself is the whole cycle.
            let to = if to == from { (from - 1).rem_euclid(gambol_format::MAX_TICKS) } else { to };
            Some(Opening::Clock { clock: self.clock, from, to, gate: self.gate })
        };
        places(first).into_iter().filter_map(opening).collect()
    }
}
