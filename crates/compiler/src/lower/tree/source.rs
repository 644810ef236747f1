//! Finds what gives a tree its time, length and end.

use gambol_format::{Binary, Value};

use super::part::{ClockPlan, Kind, Part, Timekeeper};
use super::weights::{Weight, Weights};

/// A number that names neither a clock nor a mount.
const NO_SOURCE: f32 = 65_536.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Source {
    Nothing,
    Clock(u16),
    Mount(u16),
    /// The one whose place is in this local.
    Chosen(u16, Vec<Source>),
}

impl Source {
    pub fn of(part: &Part, clocks: &[ClockPlan]) -> Self {
        if let Some(clock) = part.clock.filter(|&clock| !clocks[usize::from(clock)].idle) {
            return Self::Clock(clock);
        }
        let mut inputs = part.inputs.iter().map(|input| Self::of(input, clocks));
        let found = match part.kind {
            Kind::Mount(mount) => Some(Self::Mount(mount)),
            Kind::Blend(_, Timekeeper::All) => inputs.find(|source| source.any(|_| true)),
            Kind::Blend(_, Timekeeper::Chosen(local)) => {
                Some(Self::Chosen(local, inputs.collect()))
            }
            Kind::Blend(_, Timekeeper::Either | Timekeeper::First)
            | Kind::Player(_)
            | Kind::Sound(..)
            | Kind::Rest
            | Kind::NoChange
            | Kind::Empty
            | Kind::Overlay(_)
            | Kind::Mirror { .. }
            | Kind::Slot { .. }
            | Kind::Seq(..)
            | Kind::Stack(_)
            | Kind::Limit { .. } => inputs.next(),
        };
        found.unwrap_or(Self::Nothing)
    }

    /// All that it can turn out to be.
    pub fn options(&self) -> Vec<&Self> {
        match self {
            Self::Chosen(_, options) => options.iter().flat_map(Self::options).collect(),
            _ => vec![self],
        }
    }

    /// Whether it can be a clock or a mount that passes `test`.
    pub fn any(&self, test: impl Fn(&Self) -> bool) -> bool {
        self.options().into_iter().any(|option| *option != Self::Nothing && test(option))
    }

    /// The same, with nothing in place of all but the clocks that pass `test`.
    pub fn only_clocks(self, test: &mut impl FnMut(u16) -> bool) -> Self {
        match self {
            Self::Clock(clock) if test(clock) => self,
            Self::Chosen(local, options) => {
                Self::Chosen(local, options.into_iter().map(|o| o.only_clocks(test)).collect())
            }
            _ => Self::Nothing,
        }
    }

    /// The number by which a pack names it.
    pub fn number(&self, weights: &mut Weights) -> Weight {
        let (local, options) = match self {
            Self::Nothing => return Weight::constant(NO_SOURCE),
            Self::Clock(clock) => return Weight::constant(f32::from(*clock)),
            Self::Mount(mount) => return Weight::constant(-1.0 - f32::from(*mount)),
            Self::Chosen(local, options) => (Value::Local(*local).into(), options),
        };
        let numbers: Vec<_> = options.iter().map(|option| option.number(weights)).collect();
        let counts_up = numbers[0].as_constant().is_some_and(|first| {
            (numbers.iter().enumerate()).all(|(nth, &n)| n == Weight::constant(first + nth as f32))
        });
        if counts_up {
            return weights.binary(Binary::Add, local, numbers[0]);
        }
        (1..numbers.len()).fold(numbers[0], |so_far, nth| {
            let chosen = weights.binary(Binary::Equal, local, Weight::constant(nth as f32));
            weights.choose(chosen, numbers[nth], so_far)
        })
    }
}
