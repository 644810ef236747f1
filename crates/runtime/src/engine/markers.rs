//! Finds where a follower should stand, given where its leader does. Pure arithmetic on markers.

use gambol_format::{Marker, Ticks};

/// One member's markers, less those whose names some other member lacks.
///
/// A marker is addressed by an index that runs on through the periods before and after, where the
/// clock has any.
#[derive(Clone, Copy)]
pub(super) struct Beats<'a> {
    pub markers: &'a [Marker],
    /// A bit for each name in use.
    pub names: u64,
    pub mirrored: bool,
    pub period: Ticks,
    pub cyclic: bool,
}

/// How a follower keeps step with its leader at one instant.
pub(super) enum Step {
    /// It should be at `place`, counted from the start of its present period, which moves by
    /// `ratio` for each tick of the leader's clock.
    At { place: f64, ratio: f64 },
    /// One of them is outside its markers, so there is nothing to match.
    Free,
    /// They have no markers in common, or have them in different orders.
    ByPhase,
}

pub(super) fn name_of(marker: &Marker, mirrored: bool) -> u8 {
    if mirrored { marker.mirrored_name } else { marker.name }
}

impl Beats<'_> {
    fn count(&self) -> i64 {
        self.markers.len() as i64
    }

    fn marker(&self, index: i64) -> &Marker {
        let direct = self.markers.get(index as usize);
        direct.unwrap_or_else(|| &self.markers[index.rem_euclid(self.count()) as usize])
    }

    fn name(&self, index: i64) -> u8 {
        name_of(self.marker(index), self.mirrored)
    }

    pub fn at(&self, index: i64) -> f64 {
        self.marker(index).at as f64 + index.div_euclid(self.count()) as f64 * self.period as f64
    }

    /// The nearest marker in use past `index`, going by `step`, which is 1 or −1.
    fn beyond(&self, index: i64, step: i64) -> Option<i64> {
        (1..=self.count())
            .map(|distance| index + distance * step)
            .take_while(|index| self.cyclic || (0..self.count()).contains(index))
            .find(|&index| self.names >> self.name(index) & 1 == 1)
    }

    /// The markers on either side of a clock at `tick`. On one, it is in the segment that it runs into.
    pub fn around(&self, tick: Ticks, backward: bool) -> (Option<i64>, Option<i64>) {
        let tick = tick - Ticks::from(backward);
        let passed = self.markers.partition_point(|marker| marker.at <= tick) as i64;
        (self.beyond(passed, -1), self.beyond(passed - 1, 1))
    }

    /// Whether the names agree in both directions from a marker of each, as far as both reach.
    fn lines_up(&self, own: i64, other: &Self, theirs: i64) -> bool {
        // Two cycles that agree for the sum of their lengths agree for ever.
        let agree = |step| {
            let pairs = core::iter::successors(Some((own, theirs)), |&(own, theirs)| {
                self.beyond(own, step).zip(other.beyond(theirs, step))
            });
            let mut pairs = pairs.take(self.markers.len() + other.markers.len());
            pairs.all(|(own, theirs)| self.name(own) == other.name(theirs))
        };
        agree(1) && (self.cyclic && other.cyclic || agree(-1))
    }

    /// Whether the first marker of a one-shot lines up with any of the other's.
    fn fits_into(&self, other: &Self) -> bool {
        let Some(first) = self.beyond(-1, 1).filter(|_| !self.cyclic) else { return false };
        (0..other.count()).any(|theirs| self.lines_up(first, other, theirs))
    }

    /// Of the places that `place_for` gives for markers that line up with the leader's `beat`, the
    /// one nearest to `near`.
    fn nearest(
        &self,
        (leader, beat): (&Self, i64),
        near: f64,
        place_for: impl Fn(i64) -> Option<(f64, f64)>,
    ) -> Option<Step> {
        let candidate =
            |index| self.lines_up(index, leader, beat).then(|| place_for(index)).flatten();
        let (before, after) = self.around((near + 0.5) as Ticks, false);
        let here = before.and_then(candidate);
        let off = |(place, _): (f64, f64)| (place - near).abs();
        let best = here.filter(|&here| off(here) < 1.0).or_else(|| {
            let outward = |first: Option<i64>, step| {
                let indices = core::iter::successors(first, |&index| self.beyond(index, step));
                indices.take(self.markers.len()).find_map(candidate)
            };
            let behind = outward(before.and_then(|index| self.beyond(index, -1)), -1);
            let all = [here, outward(after, 1), behind].into_iter().flatten();
            all.min_by(|&a, &b| off(a).total_cmp(&off(b)))
        });
        best.map(|(place, ratio)| Step::At { place, ratio })
    }

    /// Where this follower, now at `near`, should be while `leader` is at `place`.
    ///
    /// A newcomer (`joins`) is also placed while a one-shot leader is outside its markers: as far
    /// from a matching marker as the leader is, so that it is in step once there is one.
    pub fn follow(
        &self,
        near: f64,
        leader: &Self,
        place: f64,
        backward: bool,
        joins: bool,
    ) -> Step {
        let around = leader.around((place + 0.5) as Ticks, backward);
        let own = self.around((near + 0.5) as Ticks, backward);
        let comparable =
            self.cyclic && leader.cyclic || self.fits_into(leader) || leader.fits_into(self);
        if !comparable || around == (None, None) || own == (None, None) {
            return Step::ByPhase;
        }
        let found = match around {
            _ if own.0.is_none() || own.1.is_none() => None,
            (Some(from), Some(to)) => {
                let (start, length) = (leader.at(from), leader.at(to) - leader.at(from));
                self.nearest((leader, from), near, |index| {
                    let ratio = (self.at(self.beyond(index, 1)?) - self.at(index)) / length;
                    Some((self.at(index) + (place - start) * ratio, ratio))
                })
            }
            (Some(beat), None) | (None, Some(beat)) if joins => {
                let offset = place - leader.at(beat);
                self.nearest((leader, beat), near, |index| Some((self.at(index) + offset, 1.0)))
            }
            _ => None,
        };
        found.unwrap_or(if self.cyclic && leader.cyclic { Step::ByPhase } else { Step::Free })
    }
}
