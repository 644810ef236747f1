//! One clip's root motion.

use crate::engine::timeline::Playhead;
use crate::motion::{Rigid, UP};
use crate::piecewise;
use gambol_format::{Piece, RootKey, Ticks};

/// A root track, as one player runs along it.
pub(super) struct Path<'a> {
    pub keys: &'a [RootKey],
    pub pieces: &'a [Piece],
}

impl Path<'_> {
    /// The motion of the next `dt` ticks, and the place where that leaves the clock.
    pub fn travel(&self, playhead: &Playhead, dt: Ticks) -> (Rigid, f64) {
        self.travel_by(playhead, playhead.state.velocity.abs() * dt as f64)
    }

    /// The same for a `distance` along the clock.
    pub fn travel_by(&self, playhead: &Playhead, distance: f64) -> (Rigid, f64) {
        let (period, from) = (playhead.clock.period as f64, playhead.state.place);
        if distance == 0.0 || period == 0.0 {
            return (Rigid::IDENTITY, from);
        }
        let (near, far) = if playhead.backward() { (period, 0.0) } else { (0.0, period) };
        let most = playhead.wraps_left().map_or(f64::INFINITY, |wraps| f64::from(wraps) * period);
        let beyond = distance - playhead.distance_to_wrap();
        if beyond <= 0.0 {
            let to = from + distance * playhead.direction();
            return (self.between(from, to), to);
        }
        let beyond = beyond.min(most);
        let whole = libm::floor(beyond / period);
        let to = near + (beyond - whole * period) * playhead.direction();
        let periods = if whole > 0.0 {
            self.between(near, far).repeat(whole as u64)
        } else {
            Rigid::IDENTITY
        };
        let motion = self.between(from, far).then(&periods).then(&self.between(near, to));
        (motion, if beyond == most { far } else { to })
    }

    /// How far the clock can go on from `ahead` of its place before the path meets a key or a new piece.
    pub fn straight_for(&self, playhead: &Playhead, ahead: f64) -> f64 {
        /// Gets it off a key on which it stands.
        const NUDGE: f64 = 16.0;
        let (period, direction) = (playhead.clock.period as f64, playhead.direction());
        let place = playhead.state.place + (ahead + NUDGE) * direction;
        let place = place - period * libm::floor(place / period);
        let at = piecewise::find(self.pieces, place as Ticks, false);
        let (piece, next) = (&self.pieces[at], self.pieces.get(at + 1));
        let edge = if playhead.backward() {
            piece.at as f64
        } else {
            next.map_or(period, |it| it.at as f64)
        };
        let time = piecewise::along(piece, place);
        let (before, after, _) = keys_around(self.keys, time);
        let slope = piece.slope * direction;
        let to_key = (if slope < 0.0 { before } else { after }.at as f64 - time) / slope;
        let to_edge = (edge - place).abs();
        NUDGE + if to_key >= 0.0 { to_key.min(to_edge) } else { to_edge }
    }

    /// How far the root is, at a place, above or below the heights between which it starts and ends.
    pub fn lift(&self, place: f64) -> f64 {
        let piece = &self.pieces[piecewise::find(self.pieces, place as Ticks, false)];
        let (a, b, share) = keys_around(self.keys, piecewise::along(piece, place));
        let [a, b, first, last] = [a, b, &self.keys[0], &self.keys[self.keys.len() - 1]]
            .map(|key| f64::from(key.translation[UP]));
        let height = a + (b - a) * share;
        height - height.clamp(first.min(last), first.max(last))
    }

    /// The motion between two places in one period. Jumps between pieces add none.
    fn between(&self, from: f64, to: f64) -> Rigid {
        if to < from {
            return self.between(to, from).inverse();
        }
        let mut motion = Rigid::IDENTITY;
        let first = piecewise::find(self.pieces, from as Ticks, false);
        for (at, piece) in self.pieces.iter().enumerate().skip(first) {
            let start = from.max(piece.at as f64);
            let end = self.pieces.get(at + 1).map_or(to, |next| to.min(next.at as f64));
            if end > start && piece.slope != 0.0 {
                let [start, end] =
                    [start, end].map(|place| root_at(self.keys, piecewise::along(piece, place)));
                motion = motion.then(&start.inverse().then(&end));
            }
            if end >= to {
                break;
            }
        }
        motion
    }
}

/// Where a clip has carried the character after `ticks`. It must have a key.
pub(crate) fn root_at(keys: &[RootKey], ticks: f64) -> Rigid {
    let (a, b, share) = keys_around(keys, ticks);
    Rigid::between(a, b, share)
}

fn keys_around(keys: &[RootKey], ticks: f64) -> (&RootKey, &RootKey, f64) {
    let after = keys.partition_point(|key| key.at as f64 <= ticks);
    let (a, b) = (&keys[after.saturating_sub(1)], &keys[after.min(keys.len() - 1)]);
    (a, b, if a.at < b.at { (ticks - a.at as f64) / (b.at - a.at) as f64 } else { 0.0 })
}
