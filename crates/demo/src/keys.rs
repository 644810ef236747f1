//! In-betweens for key poses.
//!
//! The spline is monotone: it never overshoots, so a foot that two keys agree on does not move.

use crate::math::{ease, hermite};
use crate::skeleton::L;
use crate::stance::Stance;

/// How many frames the head and the free arm trail the body.
const DRAG_FRAMES: f64 = 1.2;

/// The value at `x` of a spline through `points`, which is level at both ends.
pub fn spline(points: &[(f64, f64)], x: f64) -> f64 {
    let last = points.len() - 1;
    let secant = |i: usize| (points[i + 1].1 - points[i].1) / (points[i + 1].0 - points[i].0);
    let slope = |i: usize| {
        if i == 0 || i == last || secant(i - 1) * secant(i) <= 0.0 {
            return 0.0;
        }
        2.0 * secant(i - 1) * secant(i) / (secant(i - 1) + secant(i))
    };
    let i = points.partition_point(|point| point.0 <= x).clamp(1, last) - 1;
    let ((x0, y0), (x1, y1)) = (points[i], points[i + 1]);
    let span = x1 - x0;
    hermite(y0, slope(i) * span, y1, slope(i + 1) * span, ((x - x0) / span).clamp(0.0, 1.0))
}

/// Key poses by frame, starting at frame 0.
pub struct Keys(Vec<(f64, Stance)>);

impl Keys {
    pub fn new(first: Stance) -> Self {
        Self(vec![(0.0, first)])
    }

    /// Adds a key, made by changing the one before.
    pub fn at(mut self, frame: u16, change: impl FnOnce(Stance) -> Stance) -> Self {
        self.0.push((frame.into(), change(self.0[self.0.len() - 1].1)));
        self
    }

    /// A stance for every frame up to the last key.
    pub fn frames(&self) -> Vec<Stance> {
        let end = self.0[self.0.len() - 1].0;
        let overlapped = |frame: f64| {
            let mut stance = self.sample(frame);
            let late = self.sample(frame - DRAG_FRAMES * ease(end, end - 6.0, frame));
            stance.head = late.head;
            stance.arms[L] = late.arms[L];
            stance
        };
        (0..=end as u16).map(|frame| overlapped(frame.into())).collect()
    }

    fn sample(&self, frame: f64) -> Stance {
        let mut stance = Stance::default();
        for (index, control) in stance.controls().into_iter().enumerate() {
            for axis in 0..3 {
                let point = |&(at, mut key): &(f64, Stance)| (at, key.controls()[index][axis]);
                control[axis] = spline(&self.0.iter().map(point).collect::<Vec<_>>(), frame);
            }
        }
        stance
    }
}
