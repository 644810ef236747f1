//! What the game is told when it asks for a transition.

use core::fmt;

/// What became of a request or a `goto`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The target is now the current state.
    Taken,
    /// It waits, for a window or for the time that the game gave it.
    Buffered,
    /// Nothing has changed.
    Refused(Refusal),
}

impl Answer {
    /// Whether it was taken at once.
    pub fn is_taken(self) -> bool {
        self == Self::Taken
    }
}

/// Why a request, a `goto` or a montage was refused. It displays as in traces: `outside-window`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// No current state offers the name.
    NoSuchTransition,
    /// The source's time is outside the transition's window.
    OutsideWindow,
    /// The transition's `:if` does not hold.
    Condition,
    /// A rule forbids the pair.
    Forbidden,
    /// No rule matches the pair.
    NoRule,
    /// The target is the current state.
    AlreadyThere,
    /// A current state blocks the montage's slot.
    Blocked,
    /// A fade that may not be interrupted is running.
    Uninterruptible,
    /// The handle of the request, the state or the layer is [not of this program](crate::Handle).
    ForeignHandle,
}

impl Refusal {
    /// Its name in traces and scenarios.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoSuchTransition => "no-such-transition",
            Self::OutsideWindow => "outside-window",
            Self::Condition => "condition",
            Self::Forbidden => "forbidden",
            Self::NoRule => "no-rule",
            Self::AlreadyThere => "already-there",
            Self::Blocked => "blocked",
            Self::Uninterruptible => "uninterruptible",
            Self::ForeignHandle => "foreign-handle",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
