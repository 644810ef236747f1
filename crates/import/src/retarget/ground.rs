//! The floor under a motion capture, which is seldom level: a few centimetres across the stage
//! would leave a retargeted character floating.

/// Both feet may be off the floor for twice this many seconds without the floor following them.
const REACH: f64 = 0.4;
/// The most that the floor may be off level, as a share of a leg. More than that is a step.
const MAX_DRIFT: f64 = 0.08;

/// The floor's height over time. The default is level, at 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Ground {
    heights: Vec<f64>,
    interval: f64,
}

impl Ground {
    /// From the height of the lower foot in the middle of each `interval` of a clip.
    pub fn under(lifts: &[f64], interval: f64, leg: f64) -> Self {
        let reach = ((REACH / interval) as usize).min(lifts.len());
        let sweep = |values: &[f64], pick: fn(f64, f64) -> f64| -> Vec<f64> {
            let around =
                |at: usize| &values[at.saturating_sub(reach)..values.len().min(at + reach + 1)];
            (0..values.len()).map(|at| around(at).iter().copied().fold(values[at], pick)).collect()
        };
        // The greatest of the local minima follows a slope, but passes under a jump.
        let heights = sweep(&sweep(lifts, f64::min), f64::max).into_iter();
        let limit = MAX_DRIFT * leg;
        Self { heights: heights.map(|height| height.max(-limit).min(limit)).collect(), interval }
    }

    pub fn height(&self, seconds: f64) -> f64 {
        let Some(last) = self.heights.len().checked_sub(1) else { return 0.0 };
        let place = (seconds / self.interval - 0.5).max(0.0).min(last as f64);
        let (before, after) = (self.heights[place as usize], self.heights[place.ceil() as usize]);
        before + (after - before) * place.fract()
    }
}
