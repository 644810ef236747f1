//! Root motion: blends how far each clip carries the character over one step.

use super::timeline::Playhead;
use super::view::{fade_in, gain, unit};
use super::{Engine, Live, View};
use crate::motion::{Blend, Rigid};
use crate::piecewise;
use gambol_format::{Id, Leaf, Mode, Piece, RootKey, Ticks};

impl<'a> Engine<'a> {
    /// Adds the motion of the next `dt` ticks to the update's.
    pub(super) fn gather_root_motion(&mut self, dt: Ticks) {
        let mut total = Blend::default();
        for index in self.layers() {
            let layer = &self.graph.layers[Id::new(index)];
            if !layer.root_motion || layer.mode == Mode::Slot {
                continue;
            }
            let top = self.view().top(index);
            let weight = self.evaluate(top, layer.weight);
            let mut own = Blend::default();
            self.view().gather(self.view().siblings_of(top), 1.0, false, dt, &mut own);
            match layer.mode {
                Mode::Additive => total.add_blend(&own, gain(weight).into()),
                _ => total.lay_over(&own, unit(weight).into()),
            }
        }
        if let Some(report) = self.report.as_mut().filter(|_| !total.is_empty()) {
            report.root = report.root.then(&total.finish());
        }
    }
}

impl<'a> View<'a, '_> {
    /// Adds the motion of one machine's playbacks, at their weights in the middle of the step.
    fn gather(
        self,
        playbacks: impl DoubleEndedIterator<Item = Live<'a>>,
        mut left: f32,
        mirrored: bool,
        dt: Ticks,
        blend: &mut Blend,
    ) {
        let mut playbacks = playbacks.rev().peekable();
        while let Some(live) = playbacks.next().filter(|_| left > 0.0) {
            let playback = self.playback(live);
            let fade = playback.transition().map(|id| self.graph.transitions[id].fade);
            let takes_all =
                playbacks.peek().is_none() || fade.is_some_and(|fade| fade.root_from_target);
            let share = if takes_all { 1.0 } else { fade_in(self.graph, playback, dt / 2) };
            self.gather_state(live, left * share, mirrored, dt, blend);
            left *= 1.0 - share;
        }
    }

    fn gather_state(
        self,
        live: Live<'a>,
        scale: f32,
        mirrored: bool,
        dt: Ticks,
        blend: &mut Blend,
    ) {
        let graph = self.graph;
        let flips = |value| mirrored != (self.value(live, value) != 0.0);
        for player in &graph.players[live.state.players] {
            let Leaf::Clip(clip) = player.leaf else { continue };
            let keys = &graph.root_keys[graph.clips[clip].root];
            let weight = scale * gain(self.value(live, player.root_weight));
            if keys.is_empty() || weight <= 0.0 {
                continue;
            }
            let path = Path { keys, pieces: &graph.pieces[player.pieces] };
            let motion = path.travel(&self.playhead(live, player.clock.into()), dt);
            let motion =
                if flips(player.mirrored) { motion.mirror(graph.mirror_axis) } else { motion };
            blend.add(&motion, weight.into());
        }
        for mount in &graph.mounts[live.state.mounts] {
            let weight = scale * unit(self.value(live, mount.root_weight));
            self.gather(self.mounted(live, mount), weight, flips(mount.mirrored), dt, blend);
        }
    }
}

/// A root track, as one player runs along it.
struct Path<'a> {
    keys: &'a [RootKey],
    pieces: &'a [Piece],
}

impl Path<'_> {
    fn travel(&self, playhead: &Playhead, dt: Ticks) -> Rigid {
        let period = playhead.clock.period as f64;
        let distance = playhead.state.velocity.abs() * dt as f64;
        if distance == 0.0 || period == 0.0 {
            return Rigid::IDENTITY;
        }
        let (near, far) = if playhead.backward() { (period, 0.0) } else { (0.0, period) };
        let from = playhead.state.place;
        let beyond = distance - playhead.distance_to_wrap();
        if beyond <= 0.0 {
            return self.between(from, from + distance * playhead.direction());
        }
        let most = playhead.wraps_left().map_or(f64::INFINITY, |wraps| f64::from(wraps) * period);
        let beyond = beyond.min(most);
        let whole = libm::floor(beyond / period);
        let rest = self.between(near, near + (beyond - whole * period) * playhead.direction());
        let periods = if whole > 0.0 {
            self.between(near, far).repeat(whole as u64)
        } else {
            Rigid::IDENTITY
        };
        self.between(from, far).then(&periods).then(&rest)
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
    let after = keys.partition_point(|key| key.at as f64 <= ticks);
    let (a, b) = (&keys[after.saturating_sub(1)], &keys[after.min(keys.len() - 1)]);
    let share = if a.at < b.at { (ticks - a.at as f64) / (b.at - a.at) as f64 } else { 0.0 };
    Rigid::between(a, b, share)
}
