//! What an update tells the game: clips' events, and notices of states and montages.

use crate::frame::Fired;
use crate::{Cause, ClipId, EventKindId, LayerId, MontageId, Program, StateId, TransitionId};
use gambol_format::{Datum, Id, to_seconds};

/// Which part of an event this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// All of an event that has no length.
    Point,
    /// The start of a range.
    Begin,
    /// The end of a range. Each `Begin` has exactly one.
    End {
        /// Whether its state was left, reset or reloaded first.
        interrupted: bool,
    },
}

/// A further value that an event carries, such as `:damage 20`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum EventValue<'a> {
    /// A number.
    Number(f64),
    /// A boolean.
    Bool(bool),
    /// A string or a symbol.
    Text(&'a str),
}

/// An event of a clip, or a timeline's sound cue.
#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub(crate) program: &'a Program,
    pub(crate) fired: Fired,
}

impl<'a> Event<'a> {
    fn row(&self) -> &'a gambol_format::Event {
        &self.program.graph().events[Id::new(self.fired.event as usize)]
    }

    /// Its type.
    pub fn kind(&self) -> EventKindId {
        self.program.handle(self.row().kind.index())
    }

    /// The name of its type, such as `footstep`.
    pub fn kind_name(&self) -> &'a str {
        &self.program.graph().event_kinds[self.row().kind].name
    }

    /// Its argument, such as `left`; empty if it has none.
    pub fn arg(&self) -> &'a str {
        &self.row().arg
    }

    /// Its further values, by key.
    pub fn values(&self) -> impl ExactSizeIterator<Item = (&'a str, EventValue<'a>)> + use<'a> {
        self.program.graph().event_values[self.row().values].iter().map(|row| {
            let value = match &row.value {
                Datum::Number(number) => EventValue::Number(*number),
                Datum::Bool(truth) => EventValue::Bool(*truth),
                Datum::Text(text) => EventValue::Text(text),
            };
            (row.key.as_str(), value)
        })
    }

    /// The further value with this key.
    pub fn value(&self, key: &str) -> Option<EventValue<'a>> {
        self.values().find_map(|(own, value)| (own == key).then_some(value))
    }

    /// The clip that it belongs to. A sound cue has none.
    pub fn clip(&self) -> Option<ClipId> {
        self.row().clip.map(|clip| self.program.handle(clip.index()))
    }

    /// The state that played it.
    pub fn state(&self) -> StateId {
        self.program.handle(self.fired.state.into())
    }

    /// The layer that played it.
    pub fn layer(&self) -> LayerId {
        self.program.handle(self.program.graph().layer_of(Id::new(self.fired.state.into())).index())
    }

    /// Its clip's weight within its state; for a range, as of its beginning.
    pub fn weight(&self) -> f32 {
        self.fired.weight
    }

    /// Its instant, in seconds since the update began.
    pub fn at(&self) -> f64 {
        to_seconds(self.fired.at)
    }

    /// Which part of the event this is.
    pub fn edge(&self) -> Edge {
        self.fired.edge
    }

    /// For the `Begin` of a range that was entered late, the seconds of it that were skipped.
    pub fn offset(&self) -> f64 {
        to_seconds(self.fired.offset)
    }
}

impl core::fmt::Debug for Event<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{} {:?} {:?} at {}", self.kind_name(), self.arg(), self.edge(), self.at())
    }
}

/// Something that happened to a state or a montage.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Notice {
    /// Its instant, in seconds since the update began. What the game did before that is at 0.
    pub at: f64,
    /// Where it happened.
    pub layer: LayerId,
    /// What happened.
    pub what: Happening,
}

/// The kinds of [`Notice`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Happening {
    /// A state ceased to be current. Nested states do so before their parents.
    Exited(StateId),
    /// A machine changed state. This stands between the `Exited` and `Entered` of the two.
    #[non_exhaustive]
    Transition {
        /// The state left.
        from: StateId,
        /// The state entered.
        to: StateId,
        /// Why.
        cause: Cause,
        /// The transition or rule taken; a forced cut has none.
        transition: Option<TransitionId>,
    },
    /// A state became current. Nested states do so after their parents.
    Entered(StateId),
    /// A montage began to fade out.
    #[non_exhaustive]
    MontageEnded {
        /// The montage.
        montage: MontageId,
        /// Whether it was stopped or replaced before its last section ran out.
        interrupted: bool,
    },
}
