//! What characters tell the game. Messages carry names, which outlive a reload.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gambol_runtime::{Cause, Edge, EventValue, Happening, Notice, Program};

/// An event of a clip, or a timeline's sound cue. Each character's are in order of time.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GambolEvent {
    /// The character.
    pub entity: Entity,
    /// Its type, such as `footstep`.
    pub kind: String,
    /// Its argument, such as `left`; empty if it has none.
    pub arg: String,
    /// Whether it is a point, or which end of a range.
    pub edge: Edge,
    /// Its further values, such as `:damage 20`.
    pub values: Vec<(String, Value)>,
    /// The state that played it.
    pub state: String,
    /// Its clip's weight within that state.
    pub weight: f32,
    /// Its instant, in seconds since the update began.
    pub at: f64,
    /// For the beginning of a range that was entered late, the seconds of it that were skipped.
    pub offset: f64,
}

impl GambolEvent {
    /// The further value with this key.
    pub fn value(&self, key: &str) -> Option<&Value> {
        self.values.iter().find_map(|(own, value)| (own == key).then_some(value))
    }
}

/// A further value of a [`GambolEvent`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A number.
    Number(f64),
    /// A boolean.
    Bool(bool),
    /// A string or a symbol.
    Text(String),
}

/// Something that happened to a state or a montage. Each character's are in order of time.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GambolNotice {
    /// The character.
    pub entity: Entity,
    /// The layer where it happened.
    pub layer: String,
    /// What happened.
    pub what: Change,
    /// Its instant, in seconds since the update began.
    pub at: f64,
}

/// The kinds of [`GambolNotice`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// A state ceased to be current.
    Exited(String),
    /// A machine changed state. This stands between the `Exited` and `Entered` of the two.
    #[non_exhaustive]
    Transition {
        /// The state left.
        from: String,
        /// The state entered.
        to: String,
        /// Why.
        cause: Cause,
    },
    /// A state became current.
    Entered(String),
    /// A montage began to fade out.
    #[non_exhaustive]
    MontageEnded {
        /// The montage.
        montage: String,
        /// Whether it was stopped or replaced before its last section ran out.
        interrupted: bool,
    },
}

/// A character has moved to another program. Look up any handles again. If the joints have
/// changed, give its pose any leaves, hooks and external poses again.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GambolReloaded {
    /// The character.
    pub entity: Entity,
}

/// One character's unsent messages. They wait here so that threads cannot shuffle them.
#[derive(Debug, Default)]
pub(crate) struct Mail {
    events: Vec<GambolEvent>,
    notices: Vec<GambolNotice>,
}

impl Mail {
    pub fn post<'a>(
        &mut self,
        entity: Entity,
        program: &Program,
        events: impl Iterator<Item = gambol_runtime::Event<'a>>,
        notices: impl Iterator<Item = Notice>,
    ) {
        self.events.extend(events.map(|event| GambolEvent {
            entity,
            kind: event.kind_name().into(),
            arg: event.arg().into(),
            edge: event.edge(),
            values: event.values().filter_map(|(key, it)| Some((key.into(), value(it)?))).collect(),
            state: program.name(event.state()).into(),
            weight: event.weight(),
            at: event.at(),
            offset: event.offset(),
        }));
        self.notices.extend(notices.filter_map(|Notice { at, layer, what, .. }| {
            let (layer, what) = (program.name(layer).into(), change(program, what)?);
            Some(GambolNotice { entity, layer, what, at })
        }));
    }
}

fn value(value: EventValue) -> Option<Value> {
    match value {
        EventValue::Number(number) => Some(Value::Number(number)),
        EventValue::Bool(truth) => Some(Value::Bool(truth)),
        EventValue::Text(text) => Some(Value::Text(text.into())),
        _ => None,
    }
}

fn change(program: &Program, what: Happening) -> Option<Change> {
    let name = |state| program.name(state).to_owned();
    Some(match what {
        Happening::Exited(state) => Change::Exited(name(state)),
        Happening::Entered(state) => Change::Entered(name(state)),
        Happening::Transition { from, to, cause, .. } => {
            Change::Transition { from: name(from), to: name(to), cause }
        }
        Happening::MontageEnded { montage, interrupted, .. } => {
            Change::MontageEnded { montage: program.name(montage).into(), interrupted }
        }
        _ => return None,
    })
}

#[derive(SystemParam)]
pub(crate) struct Outbox<'w> {
    events: MessageWriter<'w, GambolEvent>,
    notices: MessageWriter<'w, GambolNotice>,
}

impl Outbox<'_> {
    pub fn send(&mut self, mail: &mut Mail) {
        self.events.write_batch(mail.events.drain(..));
        self.notices.write_batch(mail.notices.drain(..));
    }
}
