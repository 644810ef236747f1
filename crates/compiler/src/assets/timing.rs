//! A clip's own time: which part of its source it plays, for how long, and at what frame rate.

use gambol_format::{MAX_TICKS, TICKS_PER_SECOND, Ticks, to_seconds, to_ticks};

use crate::ast::{self, Time};
use crate::diagnostic::{Diagnostic, Diagnostics};

/// The rate by which frames are counted where no clip's source gives one.
pub(crate) const DEFAULT_FPS: f64 = 30.0;

/// Tools print lengths to the millisecond, so a time copied from one may pass the end by this.
const ROUNDING: Ticks = TICKS_PER_SECOND / 2000;

/// Converts a time on something that has `length` and runs at `fps`.
pub(crate) fn time_to_ticks(time: Time, fps: f64, length: Ticks) -> Ticks {
    let exact = match time {
        Time::Seconds(seconds) => return to_ticks(seconds),
        Time::Frames(frames) => frames * TICKS_PER_SECOND as f64 / fps,
        Time::Share(share) => share * length as f64,
    };
    (exact.round() as Ticks).clamp(-MAX_TICKS, MAX_TICKS)
}

/// The place in `to` that is as far through it as `at` is through `from`. Neither is negative.
pub(crate) fn rescale(at: i64, from: i64, to: i64) -> i64 {
    let (at, from, to) = (i128::from(at), i128::from(from), i128::from(to));
    (at * to + from / 2).checked_div(from).unwrap_or(0) as i64
}

/// How a clip lies on its source.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timing {
    pub fps: f64,
    pub source_length: Ticks,
    /// The start of the part that it plays, within the source.
    pub start: Ticks,
    /// The end of that part.
    pub end: Ticks,
    /// How long the part takes to play.
    pub length: Ticks,
}

impl Timing {
    /// All of a source that lasts `seconds`, with keys at `key_rate`.
    pub fn of_source(seconds: f64, key_rate: Option<f64>) -> Self {
        let frames = key_rate.map(|rate| (seconds * rate, rate));
        let length = match frames.filter(|(frames, _)| (frames - frames.round()).abs() < 1e-4) {
            Some((frames, rate)) => time_to_ticks(Time::Frames(frames.round()), rate, 0),
            None => to_ticks(seconds),
        };
        Self::whole(length, key_rate.unwrap_or(DEFAULT_FPS))
    }

    pub fn whole(length: Ticks, fps: f64) -> Self {
        Self { fps, source_length: length, start: 0, end: length, length }
    }

    /// A place in the clip, which may lie outside it.
    pub fn place(&self, time: Time) -> Ticks {
        let at = time_to_ticks(time, self.fps, self.length);
        let rounded =
            matches!(time, Time::Seconds(_)) && (0..ROUNDING).contains(&(at - self.length));
        if rounded { self.length } else { at }
    }

    /// The places of a range's ends, open ones being the clip's.
    pub fn span_of(&self, range: ast::TimeRange) -> (Ticks, Ticks) {
        let place = |time: Option<ast::Spanned<Time>>| time.map(|time| self.place(time.value));
        (place(range.start).unwrap_or(0), place(range.end).unwrap_or(self.length))
    }

    /// The place of `what`, which is reported if it lies outside the clip, and then clamped.
    pub fn place_inside(
        &self,
        time: ast::Spanned<Time>,
        what: std::fmt::Arguments<'_>,
        clip: &str,
        diagnostics: &mut Diagnostics,
    ) -> Ticks {
        let at = self.place(time.value);
        if !(0..=self.length).contains(&at) {
            let message = format!("{what} lies outside clip \"{clip}\"");
            let error = Diagnostic::error("E_CLIP_TIME", message, time.span);
            diagnostics.push(error.with_help(self.describe()));
        }
        at.clamp(0, self.length)
    }

    /// The place in the clip of a place in its source, if the clip plays that.
    pub fn cut(&self, in_source: Ticks) -> Option<Ticks> {
        let inside = (self.start..=self.end).contains(&in_source);
        inside.then(|| rescale(in_source - self.start, self.end - self.start, self.length))
    }

    /// The places of the first two frames and the last two, or of nearer instants in a short clip.
    pub fn ends(&self) -> [Ticks; 4] {
        let frame = to_ticks(1.0 / self.fps).min(self.length / 8);
        [0, frame, self.length - frame, self.length]
    }

    /// How long the clip is, as a clause.
    pub fn describe(&self) -> String {
        let seconds = to_seconds(self.length);
        let short = |number: f64| (number * 1000.0).round() / 1000.0;
        let (frames, fps) = (short(seconds * self.fps), short(self.fps));
        let counted = if self.start > 0 { ", counted from the start of its `:range`" } else { "" };
        format!("it runs from 0 to {} s, or {frames}f at {fps} fps{counted}", short(seconds))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_on_a_frame_grid_is_its_last_frame() {
        for rate in [24.0, 25.0, 30.0, 30.0 / 1.001, 60.0, 120.0, 37.0] {
            for frames in [0.0, 1.0, 32.0, 1101.0, 100_003.0] {
                let timing = Timing::of_source(frames / rate, Some(rate));
                assert_eq!(timing.length, timing.place(Time::Frames(frames)), "{frames} at {rate}");
            }
        }
        assert_eq!(Timing::of_source(32.0 / 30.0, Some(30.0)).length * 30, 32 * TICKS_PER_SECOND);
    }

    #[test]
    fn a_printed_length_is_the_end() {
        let timing = Timing::of_source(32.0 / 30.0, Some(30.0));
        assert_eq!(timing.place(Time::Seconds(1.067)), timing.length);
        assert!(timing.place(Time::Seconds(1.068)) > timing.length);
    }
}
