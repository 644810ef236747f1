//! Keeps travel as continuous as the pose, where that is eased and not blended.
//!
//! The gap in speed between the old motion and the new dies away over the fade. So does a gap in
//! height, which thus nets none. Both follow cubics in time, whatever the steps.

use super::Moves;
use crate::engine::{Engine, Live};
use crate::motion::{Rigid, UP};
use gambol_format::{Fade, FadeKind, MAX_TICKS, TICKS_PER_SECOND, Ticks, to_seconds, to_ticks};
use gambol_pose::Cut;

/// Speeds are measured over this time.
const PROBE: Ticks = TICKS_PER_SECOND / 1000;
/// A gap in height closes in this time, unless a fade gives another.
const CLOSING: Ticks = TICKS_PER_SECOND / 5;
/// A smaller one is rounding.
const LEAST_GAP: f64 = 1e-9;
/// No number is larger, so that no sum of them overflows.
const LARGEST: f64 = 1e60;

/// How far the character's travel is from that of its clips.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Travel {
    /// At the start of the ease, for each second: a translation, and half the angles of a turn.
    pub speed: [f64; 6],
    pub elapsed: Ticks,
    pub duration: Ticks,
    /// While the ease is yet to start: how much of the new motion's speed is to come off `speed`.
    pub pending: Option<f64>,
    /// The clips' lift at the end of the last step, unless a cut has come since.
    pub lift: Option<f64>,
    /// How far the character is above where its clips have it, and how fast that changes.
    pub gap: [f64; 2],
    /// The time in which that closes.
    pub closing: Ticks,
}

fn bounded(number: f64) -> f64 {
    if number.abs() <= LARGEST { number } else { 0.0 }
}

impl Travel {
    /// Whether it keeps all that the engine relies on.
    pub fn is_sound(&self) -> bool {
        let numbers = self.speed.iter().chain(&self.gap).chain(&self.pending).chain(&self.lift);
        numbers.into_iter().all(|number| number.abs() <= LARGEST)
            && [self.duration, self.closing].iter().all(|time| (0..=MAX_TICKS).contains(time))
            && (0..=self.duration).contains(&self.elapsed)
    }

    fn progress(&self) -> f64 {
        if self.elapsed < self.duration { self.elapsed as f64 / self.duration as f64 } else { 1.0 }
    }

    /// What is left of `speed`.
    fn speed_left(&self) -> [f64; 6] {
        let left = 1.0 - self.progress();
        self.speed.map(|part| part * left * left * (3.0 - 2.0 * left))
    }

    /// How far that carries the character in the next `dt`.
    fn coast(&mut self, dt: Ticks) -> [f64; 6] {
        let covered = |u: f64| u - u * u * u * (1.0 - 0.5 * u);
        let from = self.progress();
        self.elapsed = self.duration.min(self.elapsed + dt);
        let seconds = (covered(self.progress()) - covered(from)) * to_seconds(self.duration);
        let moved = self.speed.map(|part| part * seconds);
        if self.elapsed == self.duration {
            (self.speed, self.elapsed, self.duration) = ([0.0; 6], 0, 0);
        }
        moved
    }

    /// Adds to the gap in height, and gives it `ticks` to close: less if it would overshoot.
    fn widen_gap(&mut self, by: [f64; 2], ticks: Ticks) {
        let [height, rate] = [0, 1].map(|at| bounded(self.gap[at] + by[at]));
        let overshoots =
            height * rate <= 0.0 && rate.abs() * to_seconds(ticks) > 3.0 * height.abs();
        let soonest = (3.0 * (height / rate).abs() * TICKS_PER_SECOND as f64) as Ticks;
        (self.gap, self.closing) =
            ([height, rate], if overshoots { soonest } else { ticks }.clamp(1, MAX_TICKS));
    }

    /// How far closing the gap raises the character in the next `dt`.
    fn close_gap(&mut self, dt: Ticks) -> f64 {
        let ([height, rate], whole) = (self.gap, to_seconds(self.closing));
        if dt >= self.closing {
            (self.gap, self.closing) = ([0.0; 2], 0);
            return -height;
        }
        let done = to_seconds(dt) / whole;
        let left = 1.0 - done;
        self.gap = [
            left * left * (height * (1.0 + 2.0 * done) + rate * whole * done),
            left * (rate * (1.0 - 3.0 * done) - 6.0 * height * done / whole),
        ]
        .map(bounded);
        self.closing -= dt;
        self.gap[0] - height
    }
}

impl Moves {
    /// As [`Travel::speed`], if these are the moves of a [`PROBE`].
    fn speed(&self) -> [f64; 6] {
        let mut parts = self.blend.parts();
        parts[UP] = self.rise();
        parts.map(|part| part / to_seconds(PROBE))
    }
}

impl<'a> Engine<'a> {
    /// Call it before the weights of `layer` jump, where the pose is eased for the default time.
    #[cold]
    pub(in crate::engine) fn ease_unasked_travel(&mut self, layer: usize) {
        self.carry_travel(layer, to_ticks(Cut::DEFAULT_SECONDS.into()));
    }

    fn carry_travel(&mut self, layer: usize, ticks: Ticks) {
        // Nothing has moved before the first step, or since a cut.
        if !self.moves_root(layer) || self.memory.travel[0].lift.is_none() {
            return;
        }
        let ticks = ticks.min(MAX_TICKS);
        if self.memory.travel[0].pending.is_some() {
            let travel = &mut self.memory.travel[0];
            travel.duration = travel.duration.max(ticks);
            return;
        }
        let old = self.moves(PROBE);
        let travel = &mut self.memory.travel[0];
        let (left, speed) = (travel.speed_left(), old.speed());
        travel.speed = core::array::from_fn(|at| bounded(left[at] + speed[at]));
        (travel.elapsed, travel.duration) = (0, ticks);
        travel.pending = Some(1.0 - old.finished.min(1.0));
    }

    /// Call it before `source` is left, by a fade of `duration` ticks.
    pub(in crate::engine) fn leave_travel(
        &mut self,
        source: Live<'a>,
        fade: Fade,
        duration: Ticks,
    ) {
        if !self.moves_root(source.layer) || fade.kind == FadeKind::Smooth || fade.root_from_target
        {
            return;
        }
        if fade.kind == FadeKind::Inertial {
            self.carry_travel(source.layer, duration);
        }
        // It stops here, but owes the climb that it would have made in a smooth fade.
        if self.layout.has_height {
            let view = self.view();
            let climb = view.machine_moves(view.siblings_of(source), false, duration).climb;
            let owed = climb * f64::from(view.mount_weight(source));
            let travel = &mut self.memory.travel[0];
            travel.lift = travel.lift.map(|lift| bounded(lift - owed));
        }
    }

    /// For a cut that the author asked for: travel takes up the new motion at once, where it is.
    pub(in crate::engine) fn cut_travel(&mut self, layer: usize) {
        if self.moves_root(layer) {
            self.memory.travel[0] = Travel::default();
        }
    }

    /// What eases add to the step of `moves`, if there are any.
    #[inline]
    pub(super) fn ease_travel(&mut self, moves: &Moves, dt: Ticks) -> Option<Rigid> {
        let travel = &mut self.memory.travel[0];
        let before = travel.lift.replace(bounded(moves.lift[1]));
        let jump = before.map_or(0.0, |lift| lift - moves.lift[0]);
        let is_idle = travel.duration == 0 && travel.closing == 0 && jump.abs() < LEAST_GAP;
        (!is_idle).then(|| self.advance_eases(jump, dt))
    }

    #[inline(never)]
    fn advance_eases(&mut self, jump: f64, dt: Ticks) -> Rigid {
        let new =
            self.memory.travel[0].pending.take().map(|share| (share, self.moves(PROBE).speed()));
        let travel = &mut self.memory.travel[0];
        let (mut rate, mut closing) = (0.0, CLOSING.max(travel.closing));
        if let Some((share, new)) = new {
            travel.speed = core::array::from_fn(|at| bounded(travel.speed[at] - share * new[at]));
            (rate, closing) = (core::mem::take(&mut travel.speed[UP]), travel.duration);
        }
        if jump.abs() >= LEAST_GAP || rate != 0.0 {
            travel.widen_gap([jump, rate], closing);
        }
        let mut moved = travel.coast(dt);
        moved[UP] = travel.close_gap(dt);
        Rigid::from_parts(moved)
    }
}
