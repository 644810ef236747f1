//! The record of one update. Serialised, it is a line of `gambol run --json`.

use gambol_compiler::source::Span;
use gambol_runtime::pose::glam::{Quat, Vec3};
use gambol_runtime::{
    Answer, Edge, Event, EventValue, Frame, Happening, Instance, Program, TransitionId,
};
use indexmap::IndexMap;
use serde::Serialize;

use crate::SearchRow;

/// What one update did, and where it left the character. Times are in seconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tick {
    /// Counted from 1.
    pub tick: u64,
    /// At its end, since the scenario began. A `restore` does not turn it back.
    pub time: f64,
    /// Each layer's current state.
    pub layers: Vec<LayerRow>,
    /// Each playback that has weight.
    pub clips: Vec<ClipRow>,
    /// The requests and `goto`s since the update before.
    pub requests: Vec<RequestRow>,
    /// The changes of state since the update before.
    pub transitions: Vec<TransitionRow>,
    /// The events, in order.
    pub events: Vec<EventRow>,
    /// The montages that ended.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub montages: Vec<MontageRow>,
    /// The last search of each `match` that searched.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub searches: Vec<SearchRow>,
    /// All root motion so far: x, y, z, qx, qy, qz, qw.
    pub root: [f32; 7],
    /// Where the character is in the world, like `root`.
    pub placement: [f32; 7],
    /// Each curve's value.
    pub curves: IndexMap<String, f32>,
    /// Each joint in model space, like `root`, if [`PlayOptions::joints`](crate::PlayOptions) is set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub joints: Option<IndexMap<String, [f32; 7]>>,
    /// Whether the update left something out: see [`Frame::hit_limit`].
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hit_limit: bool,
    /// The same update of each other character of the scenario, by its name.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub others: IndexMap<String, Tick>,
    /// The inputs and checks since the update before. They are not serialised.
    #[serde(skip)]
    pub notes: Vec<Note>,
}

/// A layer's current state.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LayerRow {
    /// The layer.
    pub name: String,
    /// Within nested machines, the innermost.
    pub state: String,
    /// The state's place on its own timeline.
    pub time: f64,
}

/// A playback of a clip.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ClipRow {
    /// The clip.
    pub name: String,
    /// The layer, or a montage's slot.
    pub layer: String,
    /// The state that plays it.
    pub state: String,
    /// Its place in the clip.
    pub time: f64,
    /// Within its layer.
    pub weight: f32,
}

/// A request or a `goto`, with its answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RequestRow {
    /// The request, or the target of the `goto`.
    pub name: String,
    /// `taken`, `buffered` or `refused`.
    pub result: &'static str,
    /// For a refusal, its [name](gambol_runtime::Refusal::name).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<&'static str>,
}

/// A change of state.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TransitionRow {
    /// The layer, or a montage's slot.
    pub layer: String,
    /// The state left.
    pub from: String,
    /// The state entered.
    pub to: String,
    /// Since the scenario began.
    pub at: f64,
    /// `request`, `goto`, `force`, `when`, `end`, `via`, `event`, `montage`, `jump` or `restart`.
    pub cause: &'static str,
    /// The transition or rule taken; a forced cut has none. It is not serialised.
    #[serde(skip)]
    pub transition: Option<TransitionId>,
}

/// An event.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct EventRow {
    /// Its type.
    #[serde(rename = "type")]
    pub kind: String,
    /// Its argument; empty if it has none.
    pub arg: String,
    /// Its clip. A sound cue has none.
    pub clip: Option<String>,
    /// The layer, or a montage's slot.
    pub layer: String,
    /// Its clip's weight within its state.
    pub weight: f32,
    /// Since the scenario began.
    pub at: f64,
    /// For a range, `begin` or `end`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edge: Option<&'static str>,
    /// Whether a range ended because its state was left.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub interrupted: bool,
    /// For the beginning of a range, how much of it was skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offset: Option<f64>,
    /// Its further values.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub values: IndexMap<String, EventDatum>,
}

/// A further value of an event.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum EventDatum {
    /// A number.
    Number(f64),
    /// A boolean.
    Bool(bool),
    /// A string or a symbol.
    Text(String),
}

/// The end of a montage.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MontageRow {
    /// The montage.
    pub name: String,
    /// Since the scenario began.
    pub at: f64,
    /// Whether it was stopped or replaced before it ran out.
    pub interrupted: bool,
}

/// An input that was given or a check that held, in words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Note {
    /// Seconds since the scenario began.
    pub at: f64,
    /// How many steps of any character come before it.
    pub order: usize,
    /// Its step in the scenario.
    pub span: Span,
    /// Such as `set` or `request`.
    pub verb: &'static str,
    /// Such as `speed = 4`.
    pub text: String,
    /// What came of it.
    pub kind: NoteKind,
}

/// What came of a [`Note`]'s step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoteKind {
    /// The input was given.
    Done,
    /// The request or `goto` got this answer.
    Answered(Answer),
    /// The montage to steer was not playing.
    NotPlaying,
    /// A recorded value or time was not valid, and changed nothing.
    Rejected,
    /// The check held.
    Held,
}

impl Tick {
    /// All that an instance and its frame say of an update that began at `start`.
    pub(crate) fn observe(instance: &Instance, frame: &Frame, start: f64) -> Self {
        let program = instance.program();
        let layers = program.layers().filter_map(|layer| {
            let live = instance.current(layer)?;
            let (name, state) = (program.name(layer).into(), program.name(live.state).into());
            Some(LayerRow { name, state, time: live.time })
        });
        let clips = instance.clips().map(|playing| ClipRow {
            name: program.name(playing.clip).into(),
            layer: program.name(playing.layer).into(),
            state: program.name(playing.state).into(),
            time: playing.time,
            weight: playing.weight,
        });
        let curves = program.all().map(|curve: gambol_runtime::CurveId| {
            (program.name(curve).into(), instance.curve(curve))
        });
        let mut tick = Self {
            layers: layers.collect(),
            clips: clips.collect(),
            events: frame.events().map(|event| EventRow::new(program, &event, start)).collect(),
            curves: curves.collect(),
            searches: SearchRow::all(instance, frame.plan().dt),
            hit_limit: frame.hit_limit(),
            ..Self::default()
        };
        for notice in frame.notices() {
            let at = later(start, notice.at);
            match notice.what {
                Happening::Transition { from, to, cause, transition, .. } => {
                    tick.transitions.push(TransitionRow {
                        layer: program.name(notice.layer).into(),
                        from: program.name(from).into(),
                        to: program.name(to).into(),
                        at,
                        cause: cause.name(),
                        transition,
                    });
                }
                Happening::MontageEnded { montage, interrupted, .. } => {
                    let name = program.name(montage).into();
                    tick.montages.push(MontageRow { name, at, interrupted });
                }
                _ => {}
            }
        }
        tick
    }
}

impl TransitionRow {
    /// Whether the game asked for it, rather than the graph taking it by itself.
    pub(crate) fn is_by_input(&self) -> bool {
        ["request", "goto", "force", "montage", "jump"].contains(&self.cause)
    }
}

impl RequestRow {
    pub(crate) fn new(name: String, answer: Answer) -> Self {
        let (result, why) = match answer {
            Answer::Taken => ("taken", None),
            Answer::Buffered => ("buffered", None),
            Answer::Refused(why) => ("refused", Some(why.name())),
        };
        Self { name, result, why }
    }
}

impl EventRow {
    fn new(program: &Program, event: &Event<'_>, start: f64) -> Self {
        let values = event.values().filter_map(|(key, value)| {
            let value = match value {
                EventValue::Number(number) => EventDatum::Number(number),
                EventValue::Bool(truth) => EventDatum::Bool(truth),
                EventValue::Text(text) => EventDatum::Text(text.into()),
                _ => return None,
            };
            Some((key.into(), value))
        });
        Self {
            kind: event.kind_name().into(),
            arg: event.arg().into(),
            clip: event.clip().map(|clip| program.name(clip).into()),
            layer: program.name(event.layer()).into(),
            weight: event.weight(),
            at: later(start, event.at()),
            edge: match event.edge() {
                Edge::Point => None,
                Edge::Begin => Some("begin"),
                Edge::End { .. } => Some("end"),
            },
            interrupted: event.edge() == Edge::End { interrupted: true },
            offset: (event.edge() == Edge::Begin).then(|| event.offset()),
            values: values.collect(),
        }
    }
}

/// Adds in ticks, so that an instant has the same bits whatever the updates around it.
fn later(start: f64, seconds: f64) -> f64 {
    const RATE: f64 = gambol_format::TICKS_PER_SECOND as f64;
    ((start * RATE).round() + (seconds * RATE).round()) / RATE
}

pub(crate) fn placement(position: Vec3, rotation: Quat) -> [f32; 7] {
    let ([x, y, z], [i, j, k, w]) = (position.to_array(), rotation.to_array());
    [x, y, z, i, j, k, w]
}
