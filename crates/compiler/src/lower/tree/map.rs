//! Piecewise-linear functions of time, which is all that a blend space or a timeline comes to.

use gambol_format::{Easing, Piece, TICKS_PER_SECOND, Ticks};

/// The most segments in one [`Map`].
pub(super) const MAX_SEGMENTS: usize = 65_535;

/// A map would need more than [`MAX_SEGMENTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TooIntricate;

/// A straight part of a [`Map`]. One of no length stands for a part that takes no time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Segment {
    pub start: Ticks,
    pub end: Ticks,
    pub from: f64,
    pub to: f64,
    /// Whether time passes here, as opposed to a pose being held. Only then do events fire.
    pub playing: bool,
}

impl Segment {
    pub fn playing(start: Ticks, end: Ticks, from: f64, to: f64) -> Self {
        Self { start, end, from, to, playing: true }
    }

    pub fn held(start: Ticks, end: Ticks, value: f64) -> Self {
        Self { start, end, from: value, to: value, playing: false }
    }

    pub fn is_flat(&self) -> bool {
        self.from == self.to
    }

    pub fn slope(&self) -> f64 {
        if self.start == self.end {
            return 0.0;
        }
        (self.to - self.from) / (self.end - self.start) as f64
    }

    /// The value at `place`, which is exact at both ends.
    fn value(&self, place: f64) -> f64 {
        if place >= self.end as f64 {
            return self.to;
        }
        self.from + (place - self.start as f64).max(0.0) * self.slope()
    }

    /// The lowest and the highest value.
    pub fn bounds(&self) -> (f64, f64) {
        (self.from.min(self.to), self.from.max(self.to))
    }

    /// Where it takes `value`, which lies within its bounds.
    pub fn place_of(&self, value: f64) -> Ticks {
        if self.is_flat() {
            return self.start;
        }
        let share = (value - self.from) / (self.to - self.from);
        let place = self.start + (share * (self.end - self.start) as f64).round() as Ticks;
        place.clamp(self.start, self.end)
    }

    /// Whether this and `next` are one straight line.
    fn runs_into(&self, next: &Self) -> bool {
        let lengths = self.start < self.end && next.start < next.end;
        let straight = if self.is_flat() && next.is_flat() {
            true
        } else {
            lengths && self.slope() == next.slope()
        };
        self.playing == next.playing && self.to == next.from && straight
    }
}

/// A function from 0 to its length: the time of a node by its parent's, or a weight by time.
///
/// It has at least one segment, and they leave no gaps. On a boundary the later one holds.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Map(Vec<Segment>);

impl Map {
    /// Joins segments, each of which starts where the last one ended.
    pub fn new(segments: impl IntoIterator<Item = Segment>) -> Self {
        let mut map = Self(Vec::new());
        segments.into_iter().for_each(|segment| map.push(segment));
        if map.0.is_empty() {
            map.0.push(Segment::held(0, 0, 0.0));
        }
        map
    }

    pub fn line(length: Ticks, from: Ticks, to: Ticks) -> Self {
        Self(vec![Segment::playing(0, length, from as f64, to as f64)])
    }

    pub fn identity(length: Ticks) -> Self {
        Self::line(length, 0, length)
    }

    pub fn held(length: Ticks, value: f64) -> Self {
        Self(vec![Segment::held(0, length, value)])
    }

    /// The lines between neighbouring (place, value) pairs.
    pub fn through(knots: &[(Ticks, f64)]) -> Self {
        Self::new(knots.windows(2).map(|k| Segment::playing(k[0].0, k[1].0, k[0].1, k[1].1)))
    }

    /// From 0 up to `length` and down again.
    pub fn there_and_back(length: Ticks) -> Self {
        Self::through(&[(0, 0.0), (length, length as f64), (2 * length, 0.0)])
    }

    /// One whole cycle of `length` that begins at `start`.
    pub fn rotated(length: Ticks, start: Ticks) -> Self {
        if start == 0 || start == length {
            return Self::identity(length);
        }
        Self::new([
            Segment::playing(0, length - start, start as f64, length as f64),
            Segment::playing(length - start, length, 0.0, start as f64),
        ])
    }

    /// From 0 to `reach` over `length` along `easing`, to within a tenth of a millisecond.
    pub fn eased(length: Ticks, reach: Ticks, easing: Easing) -> Self {
        const TOLERANCE: f64 = TICKS_PER_SECOND as f64 * 1e-4;
        const SHORTEST: Ticks = TICKS_PER_SECOND / 100_000;
        if length == 0 {
            return Self::line(0, 0, reach);
        }
        let curve = |at: Ticks| easing.apply(at as f64 / length as f64).clamp(0.0, 1.0);
        let value = |at: Ticks| (curve(at) * reach as f64).round();
        // Past ten minutes the tolerance grows, which bounds the number of pieces.
        let tolerance = TOLERANCE.max(reach as f64 / 6e6);
        let mut segments = Vec::new();
        let mut pending = vec![(0, length)];
        while let Some((start, end)) = pending.pop() {
            let chord = Segment::playing(start, end, value(start), value(end));
            let strays = (1..8).map(|eighth| start + (end - start) / 8 * eighth);
            let strays = strays.map(|at| (chord.value(at as f64) - value(at)).abs());
            if end - start > SHORTEST && strays.fold(0.0, f64::max) > 0.9 * tolerance {
                let middle = start + (end - start) / 2;
                pending.extend([(middle, end), (start, middle)]);
            } else {
                segments.push(chord);
            }
        }
        Self::new(segments)
    }

    fn push(&mut self, segment: Segment) {
        match self.0.last_mut() {
            Some(last) if last.runs_into(&segment) => {
                (last.end, last.to) = (segment.end, segment.to)
            }
            _ => self.0.push(segment),
        }
    }

    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    pub fn length(&self) -> Ticks {
        self.0[self.0.len() - 1].end
    }

    fn segment_at(&self, place: f64) -> &Segment {
        let after = self.0.partition_point(|segment| segment.start as f64 <= place);
        &self.0[after.saturating_sub(1)]
    }

    pub fn value(&self, place: f64) -> f64 {
        self.segment_at(place).value(place)
    }

    /// The slope just after `place`.
    pub fn slope(&self, place: Ticks) -> f64 {
        self.segment_at(place as f64).slope()
    }

    /// The function that applies this one and then `inner`.
    pub fn then(&self, inner: &Self) -> Result<Self, TooIntricate> {
        let mut result = Self(Vec::new());
        for outer in &self.0 {
            if outer.is_flat() {
                let value = inner.value(outer.from);
                let playing = outer.playing && inner.plays_at(outer.from);
                result.push(Segment { from: value, to: value, playing, ..*outer });
            } else {
                result.push_composed(outer, inner);
            }
            if result.0.len() > MAX_SEGMENTS {
                return Err(TooIntricate);
            }
        }
        Ok(result)
    }

    /// The segments that reach `low`, `high` or a place between them.
    fn touching(&self, low: f64, high: f64) -> &[Segment] {
        let first = self.0.partition_point(|segment| (segment.end as f64) < low);
        let after = self.0.partition_point(|segment| segment.start as f64 <= high);
        &self.0[first..after.max(first)]
    }

    fn plays_at(&self, place: f64) -> bool {
        let holds =
            |s: &Segment| s.start == s.end || place < s.end as f64 || s.end == self.length();
        self.touching(place, place).iter().any(|segment| segment.playing && holds(segment))
    }

    fn push_composed(&mut self, outer: &Segment, inner: &Self) {
        let (low, high) = outer.bounds();
        let forwards = outer.from < outer.to;
        let parts = inner.touching(low, high);
        for nth in 0..parts.len() {
            let part = &parts[if forwards { nth } else { parts.len() - 1 - nth }];
            let (a, b) = (low.max(part.start as f64), high.min(part.end as f64));
            if a == b && part.start < part.end {
                continue;
            }
            let first = if part.start == part.end { part.from } else { part.value(a) };
            let mut ends = [(outer.place_of(a), first), (outer.place_of(b), part.value(b))];
            if !forwards {
                ends.reverse();
            }
            let [(start, from), (end, to)] = ends;
            self.push(Segment { start, end, from, to, playing: outer.playing && part.playing });
        }
    }

    /// It over and over for `length`, which may cut the last time short.
    pub fn repeated(&self, length: Ticks) -> Result<Self, TooIntricate> {
        let cycle = self.length();
        if cycle == 0 || length == 0 {
            return Self::line(length, 0, 0).then(self);
        }
        if length / cycle >= MAX_SEGMENTS as Ticks {
            return Err(TooIntricate);
        }
        let teeth = (0..(length + cycle - 1) / cycle).map(|nth| {
            let (start, end) = (nth * cycle, length.min((nth + 1) * cycle));
            Segment::playing(start, end, 0.0, (end - start) as f64)
        });
        Self::new(teeth).then(self)
    }

    /// It from `start` on, within a `length` for the rest of which its ends are held.
    pub fn placed(&self, start: Ticks, length: Ticks) -> Self {
        let end = start + self.length();
        let before = (start > 0).then(|| Segment::held(0, start, self.0[0].from));
        let after = (end < length).then(|| Segment::held(end, length, self.0[self.0.len() - 1].to));
        let moved =
            self.0.iter().map(|s| Segment { start: s.start + start, end: s.end + start, ..*s });
        Self::new(before.into_iter().chain(moved).chain(after))
    }

    /// The places where a weight jumps, or starts or stops changing.
    pub fn edges(&self) -> impl Iterator<Item = Ticks> {
        let edge = |pair: &&[Segment]| {
            pair[0].to != pair[1].from || pair[0].is_flat() != pair[1].is_flat()
        };
        self.0.windows(2).filter(edge).map(|pair| pair[1].start)
    }

    /// The places where it jumps.
    pub fn jumps(&self) -> impl Iterator<Item = Ticks> {
        let jumps = |pair: &&[Segment]| (pair[0].to - pair[1].from).abs() > 1e-6;
        self.0.windows(2).filter(jumps).map(|pair| pair[1].start)
    }

    /// The value that it runs up to, before any jump at its very end.
    pub fn value_before_end(&self) -> f64 {
        self.0.iter().rfind(|segment| segment.start < segment.end).unwrap_or(&self.0[0]).to
    }

    /// The function as a pack holds it.
    pub fn pieces(&self) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = Vec::new();
        let mut reached = None;
        for (nth, segment) in self.0.iter().enumerate() {
            let instant = segment.start == segment.end;
            let value = if instant { segment.to } else { segment.from };
            let slope = segment.slope();
            let goes_on = reached == Some(value)
                && (instant || pieces.last().is_some_and(|piece| piece.slope == slope));
            if instant && nth + 1 < self.0.len() {
                continue;
            }
            if !goes_on {
                pieces.push(Piece { at: segment.start, value, slope });
            }
            reached = Some(segment.to);
        }
        pieces
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(map: &Map, places: &[Ticks]) -> Vec<f64> {
        places.iter().map(|&place| map.value(place as f64)).collect()
    }

    #[test]
    fn composing_applies_one_after_the_other() {
        let outer = Map::there_and_back(100).repeated(500).unwrap().placed(40, 600);
        let inner = Map::line(100, 0, 300).then(&Map::rotated(300, 90)).unwrap();
        let both = outer.then(&inner).unwrap();
        assert_eq!(both.length(), 600);
        for place in (0..600).map(|place| f64::from(place) + 0.5) {
            assert!((both.value(place) - inner.value(outer.value(place))).abs() < 1e-9, "{place}");
        }
    }

    #[test]
    fn a_placed_map_holds_its_ends() {
        let map = Map::line(10, 20, 0).placed(5, 30);
        assert_eq!(values(&map, &[0, 5, 10, 15, 30]), [20.0, 20.0, 10.0, 0.0, 0.0]);
    }

    #[test]
    fn the_later_segment_holds_on_a_boundary() {
        let map = Map::identity(10).repeated(25).unwrap();
        assert_eq!(values(&map, &[9, 10, 20, 25]), [9.0, 0.0, 0.0, 5.0]);
    }

    #[test]
    fn only_a_last_instant_becomes_a_piece() {
        let held = Segment::held;
        let map = Map::new([held(0, 5, 1.0), held(5, 5, 7.0), held(5, 9, 1.0), held(9, 9, 0.0)]);
        let pieces: Vec<_> = map.pieces().iter().map(|piece| (piece.at, piece.value)).collect();
        assert_eq!(pieces, [(0, 1.0), (9, 0.0)]);
    }

    #[test]
    fn easing_is_within_a_tenth_of_a_millisecond() {
        let (length, reach) = (TICKS_PER_SECOND, 3 * TICKS_PER_SECOND);
        for easing in [Easing::In, Easing::InOut, Easing::Bezier([0.3, -0.4, 0.6, 1.5])] {
            let map = Map::eased(length, reach, easing);
            assert!(map.segments().len() < 400);
            for u in (0..=1000).map(|step| f64::from(step) / 1000.0) {
                let exact = easing.apply(u).clamp(0.0, 1.0) * 3.0;
                let seconds = map.value(u * length as f64) / TICKS_PER_SECOND as f64;
                assert!((seconds - exact).abs() < 1.5e-4, "{easing:?} at {u}");
            }
        }
    }

    #[test]
    fn endless_repetition_is_refused() {
        assert_eq!(Map::identity(1).repeated(1 << 40), Err(TooIntricate));
    }
}
