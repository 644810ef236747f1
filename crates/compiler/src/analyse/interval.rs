//! Arithmetic on ranges of numbers, whose results hold whatever the bytecode could compute.

use gambol_format::Binary;

/// The finite numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Interval {
    pub low: f32,
    pub high: f32,
}

impl Interval {
    pub const ANY: Self = Self::new(f32::MIN, f32::MAX);
    pub const UNIT: Self = Self::new(0.0, 1.0);

    pub const fn new(low: f32, high: f32) -> Self {
        Self { low, high }
    }

    pub const fn point(value: f32) -> Self {
        Self::new(value, value)
    }

    pub fn of_truth(truth: Option<bool>) -> Self {
        truth.map_or(Self::UNIT, |truth| Self::point(truth.into()))
    }

    pub fn is_point(self) -> bool {
        self.low == self.high
    }

    pub fn holds(self, value: f32) -> bool {
        self.low <= value && value <= self.high
    }

    /// As a condition, if all its numbers agree.
    pub fn truth(self) -> Option<bool> {
        if self.holds(0.0) { self.is_point().then_some(false) } else { Some(true) }
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    pub fn abs(self) -> Self {
        let (a, b) = (self.low.abs(), self.high.abs());
        Self::new(if self.holds(0.0) { 0.0 } else { a.min(b) }, a.max(b))
    }

    pub fn apply(self, op: Binary, other: Self) -> Self {
        let (a, b) = (self, other);
        if a.is_point() && b.is_point() {
            return Self::point(op.apply(a.low, b.low));
        }
        let decided = |yes: bool, no: bool| Self::of_truth((yes || no).then_some(yes));
        let both = |truth| a.truth() == Some(truth) && b.truth() == Some(truth);
        let either = |truth| a.truth() == Some(truth) || b.truth() == Some(truth);
        match op {
            Binary::Add => a.corners(b, |a, b| a + b),
            Binary::Sub => a.corners(b, |a, b| a - b),
            Binary::Mul => a.corners(b, |a, b| a * b),
            Binary::Div if b.holds(0.0) => Self::ANY,
            Binary::Div => a.corners(b, |a, b| a / b),
            Binary::Min => a.corners(b, f32::min),
            Binary::Max => a.corners(b, f32::max),
            Binary::Hypot => a.abs().corners(b.abs(), |a, b| {
                let (a, b) = (f64::from(a), f64::from(b));
                (a * a + b * b).sqrt() as f32
            }),
            Binary::Less => decided(a.high < b.low, a.low >= b.high),
            Binary::LessOrEqual => decided(a.high <= b.low, a.low > b.high),
            Binary::Equal => decided(false, a.high < b.low || b.high < a.low),
            Binary::And => decided(both(true), either(false)),
            Binary::Or => decided(either(true), both(false)),
            Binary::Sqrt => Self::new(0.0, op.apply(a.abs().high, b.abs().high)),
            Binary::Atan2 => Self::new(-180.0, 180.0),
        }
    }

    /// For an operation whose extremes lie at the ends of its operands.
    fn corners(self, other: Self, op: impl Fn(f32, f32) -> f32) -> Self {
        let results = [self.low, self.high].map(|a| [other.low, other.high].map(|b| op(a, b)));
        let hull = results.as_flattened().iter().map(|&result| {
            let kept = Self::point(result.clamp(f32::MIN, f32::MAX));
            // An instruction that overflows gives 0.
            if result.is_finite() { kept } else { kept.union(Self::point(0.0)) }
        });
        hull.reduce(Self::union).unwrap_or(Self::ANY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_hold_what_the_instructions_give() {
        use Binary::*;
        let numbers = [f32::MIN, -3.0, -0.5, 0.0, 1e-30, 1.0, 7.0, f32::MAX];
        let runs = || (0..8).flat_map(|low| (low..8).map(move |high| low..=high));
        let interval = |run: &[f32]| Interval::new(run[0], run[run.len() - 1]);
        for op in
            [Add, Sub, Mul, Div, Min, Max, Hypot, Less, LessOrEqual, Equal, And, Or, Sqrt, Atan2]
        {
            for (a, b) in runs().flat_map(|a| runs().map(move |b| (a.clone(), b))) {
                let (a, b) = (&numbers[a], &numbers[b]);
                let result = interval(a).apply(op, interval(b));
                for (&x, &y) in a.iter().flat_map(|x| b.iter().map(move |y| (x, y))) {
                    assert!(result.holds(op.apply(x, y)), "{op:?} of {x} and {y}: {result:?}");
                }
            }
        }
    }
}
