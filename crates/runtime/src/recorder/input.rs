//! Everything that a game can do to an instance, as a value that can be kept, sent and applied.

use crate::{
    Answer, Ask, BadPlacement, BadTime, ForeignHandle, Frame, Instance, LayerId, MontageId,
    ParamId, ParamValue, Program, RequestId, SectionId, SetError, StateId,
};
use alloc::vec::Vec;
use gambol_pose::glam::{Quat, Vec3};

/// A call of one of [`Instance`]'s methods. The same inputs give the same bits on every machine.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// [`Instance::set`].
    Set(ParamId, ParamValue),
    /// [`Instance::request_with`].
    Request(RequestId, Ask),
    /// [`Instance::goto_with`].
    Goto(StateId, Ask),
    /// [`Instance::force`].
    Force(StateId),
    /// [`Instance::reset`].
    Reset,
    /// [`Instance::play`].
    Play(MontageId),
    /// [`Instance::play_from`].
    PlayFrom(SectionId),
    /// [`Instance::jump_to`].
    JumpTo(SectionId),
    /// [`Instance::link`].
    Link(SectionId, Option<SectionId>),
    /// [`Instance::stop`].
    Stop(MontageId),
    /// [`Instance::set_global_time`].
    SetGlobalTime(f64),
    /// [`Instance::set_placement`].
    SetPlacement(Vec3, Quat),
    /// [`Instance::teleport`].
    Teleport(Vec3, Quat),
    /// [`Instance::carry`].
    Carry(Vec3, f32),
    /// [`Instance::update`].
    Update(f32),
    /// [`Instance::update_ticks`].
    UpdateTicks(i64),
}

/// What the method behind an [`Input`] returned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    /// It did what it says.
    Done,
    /// Time advanced, and the frame holds the results.
    Updated,
    /// The answer to a request or a `goto`, or the refusal of a montage.
    Answered(Answer),
    /// Nothing changed: the montage is not playing, or the sections belong to different ones.
    Ignored,
    /// Nothing changed: the parameter does not take the value.
    BadValue(SetError),
    /// Nothing changed: the time is out of range.
    BadTime(BadTime),
    /// Nothing changed: a placement or a velocity is not finite.
    BadPlacement(BadPlacement),
    /// Nothing changed: a handle is not of the instance's program.
    BadHandle(ForeignHandle),
}

/// Stands for no layer and no section.
const ABSENT: u32 = u32::MAX;

impl Input {
    /// [`Self::Set`], from whatever [`Instance::set`] takes.
    pub fn set(param: impl Into<ParamId>, value: impl Into<ParamValue>) -> Self {
        Self::Set(param.into(), value.into())
    }

    /// A plain [`Self::Request`].
    pub fn request(request: impl Into<RequestId>) -> Self {
        Self::Request(request.into(), Ask::default())
    }

    /// A plain [`Self::Goto`].
    pub fn goto(state: impl Into<StateId>) -> Self {
        Self::Goto(state.into(), Ask::default())
    }

    /// Whether it advances time.
    pub fn is_update(self) -> bool {
        matches!(self, Self::Update(_) | Self::UpdateTicks(_))
    }

    /// Makes the call. Only an update writes to `frame`.
    pub fn apply(self, instance: &mut Instance, frame: &mut Frame) -> Outcome {
        if let Err(foreign) = self.check(instance.program()) {
            return Outcome::BadHandle(foreign);
        }
        let done = |()| Outcome::Done;
        let updated = |()| Outcome::Updated;
        let steered = |could| if could { Outcome::Done } else { Outcome::Ignored };
        let played = |it: Answer| if it.is_taken() { Outcome::Done } else { Outcome::Answered(it) };
        match self {
            Self::Set(param, value) => {
                instance.set(param, value).map_or_else(Outcome::BadValue, done)
            }
            Self::Request(request, ask) => Outcome::Answered(instance.request_with(request, ask)),
            Self::Goto(state, ask) => Outcome::Answered(instance.goto_with(state, ask)),
            Self::Force(state) => instance.force(state).map_or_else(Outcome::BadHandle, done),
            Self::Reset => {
                instance.reset();
                Outcome::Done
            }
            Self::Play(montage) => instance.play(montage).map_or_else(Outcome::BadHandle, played),
            Self::PlayFrom(section) => {
                instance.play_from(section).map_or_else(Outcome::BadHandle, played)
            }
            Self::JumpTo(section) => steered(instance.jump_to(section)),
            Self::Link(section, next) => steered(instance.link(section, next)),
            Self::Stop(montage) => steered(instance.stop(montage)),
            Self::SetGlobalTime(seconds) => {
                instance.set_global_time(seconds).map_or_else(Outcome::BadTime, done)
            }
            Self::SetPlacement(position, rotation) => {
                instance.set_placement(position, rotation).map_or_else(Outcome::BadPlacement, done)
            }
            Self::Teleport(position, rotation) => {
                instance.teleport(position, rotation).map_or_else(Outcome::BadPlacement, done)
            }
            Self::Carry(velocity, degrees) => {
                instance.carry(velocity, degrees).map_or_else(Outcome::BadPlacement, done)
            }
            Self::Update(dt) => instance.update(dt, frame).map_or_else(Outcome::BadTime, updated),
            Self::UpdateTicks(dt) => {
                instance.update_ticks(dt, frame).map_or_else(Outcome::BadTime, updated)
            }
        }
    }

    /// Whether a program takes all its handles.
    pub(crate) fn check(self, program: &Program) -> Result<(), ForeignHandle> {
        let layer = |ask: Ask| ask.layer.map_or(Ok(0), |layer| program.place_of(layer));
        let place = match self {
            Self::Set(param, _) => program.place_of(param),
            Self::Request(request, ask) => program.place_of(request).and(layer(ask)),
            Self::Goto(state, ask) => program.place_of(state).and(layer(ask)),
            Self::Force(state) => program.place_of(state),
            Self::Play(montage) | Self::Stop(montage) => program.place_of(montage),
            Self::PlayFrom(section) | Self::JumpTo(section) => program.place_of(section),
            Self::Link(from, to) => {
                program.place_of(from).and(program.place_of(to.unwrap_or(from)))
            }
            Self::Reset
            | Self::SetPlacement(..)
            | Self::Teleport(..)
            | Self::Carry(..)
            | Self::SetGlobalTime(_)
            | Self::Update(_)
            | Self::UpdateTicks(_) => Ok(0),
        };
        place.map(drop)
    }

    /// Appends it to `bytes`: a tag and up to seven little-endian words, 29 bytes at most. A handle
    /// goes as its index alone, so the reader must have the same pack.
    pub fn write(self, bytes: &mut Vec<u8>) {
        let mut put = |tag: u8, index: Option<usize>, words: &[u32]| {
            let index = index.map(|index| index as u32);
            bytes.push(tag);
            bytes.extend(index.iter().chain(words).flat_map(|word| word.to_le_bytes()));
        };
        let halves = |whole: u64| [whole as u32, (whole >> 32) as u32];
        let placed = |Vec3 { x, y, z }, rotation: Quat| {
            [x, y, z, rotation.x, rotation.y, rotation.z, rotation.w].map(f32::to_bits)
        };
        let asked = |ask: Ask| {
            [ask.layer.map_or(ABSENT, |layer| layer.index() as u32), ask.within.to_bits()]
        };
        match self {
            Self::Update(dt) => put(0, None, &[dt.to_bits()]),
            Self::UpdateTicks(dt) => put(1, None, &halves(dt as u64)),
            Self::SetGlobalTime(seconds) => put(2, None, &halves(seconds.to_bits())),
            Self::Reset => put(3, None, &[]),
            Self::Request(request, ask) => put(4, Some(request.index()), &asked(ask)),
            Self::Goto(state, ask) => put(5, Some(state.index()), &asked(ask)),
            Self::Force(state) => put(6, Some(state.index()), &[]),
            Self::Play(montage) => put(7, Some(montage.index()), &[]),
            Self::PlayFrom(section) => put(8, Some(section.index()), &[]),
            Self::JumpTo(section) => put(9, Some(section.index()), &[]),
            Self::Link(section, next) => {
                put(10, Some(section.index()), &[next.map_or(ABSENT, |next| next.index() as u32)]);
            }
            Self::Stop(montage) => put(11, Some(montage.index()), &[]),
            Self::SetPlacement(position, rotation) => put(12, None, &placed(position, rotation)),
            Self::Teleport(position, rotation) => put(13, None, &placed(position, rotation)),
            Self::Carry(Vec3 { x, y, z }, degrees) => {
                put(14, None, &[x, y, z, degrees].map(f32::to_bits))
            }
            Self::Set(param, value) => {
                let param = Some(param.index());
                match value {
                    ParamValue::Float(number) => put(16, param, &[number.to_bits()]),
                    ParamValue::Bool(truth) => put(17, param, &[truth.into()]),
                    ParamValue::Int(number) => put(18, param, &[number as u32]),
                    ParamValue::Enum(member) => put(19, param, &[member]),
                    ParamValue::Vec3(point) => put(20, param, &point.to_array().map(f32::to_bits)),
                    ParamValue::Quat(turn) => put(21, param, &turn.to_array().map(f32::to_bits)),
                }
            }
        }
    }

    /// Takes an input that [`Self::write`] wrote off the front of `bytes`. If they are cut short
    /// or hold something else, it gives `None` and leaves them as they were.
    pub fn read(bytes: &mut &[u8]) -> Option<Self> {
        let (&tag, rest) = bytes.split_first()?;
        let mut words = Words(rest);
        let input = match tag {
            0 => Self::Update(words.float()?),
            1 => Self::UpdateTicks(words.double()? as i64),
            2 => Self::SetGlobalTime(f64::from_bits(words.double()?)),
            3 => Self::Reset,
            4 => Self::Request(words.id(RequestId::from_index)?, words.ask()?),
            5 => Self::Goto(words.id(StateId::from_index)?, words.ask()?),
            6 => Self::Force(words.id(StateId::from_index)?),
            7 => Self::Play(words.id(MontageId::from_index)?),
            8 => Self::PlayFrom(words.id(SectionId::from_index)?),
            9 => Self::JumpTo(words.id(SectionId::from_index)?),
            10 => Self::Link(words.id(SectionId::from_index)?, words.maybe(SectionId::from_index)?),
            11 => Self::Stop(words.id(MontageId::from_index)?),
            12 => Self::SetPlacement(words.vector()?, words.rotation()?),
            13 => Self::Teleport(words.vector()?, words.rotation()?),
            14 => Self::Carry(words.vector()?, words.float()?),
            _ => Self::Set(words.id(ParamId::from_index)?, words.value(tag)?),
        };
        *bytes = words.0;
        Some(input)
    }
}

struct Words<'a>(&'a [u8]);

impl Words<'_> {
    fn word(&mut self) -> Option<u32> {
        let (word, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(u32::from_le_bytes(*word))
    }

    fn double(&mut self) -> Option<u64> {
        Some(u64::from(self.word()?) | u64::from(self.word()?) << 32)
    }

    fn float(&mut self) -> Option<f32> {
        self.word().map(f32::from_bits)
    }

    fn vector(&mut self) -> Option<Vec3> {
        Some(Vec3::new(self.float()?, self.float()?, self.float()?))
    }

    fn rotation(&mut self) -> Option<Quat> {
        Some(Quat::from_vec4(self.vector()?.extend(self.float()?)))
    }

    fn id<H>(&mut self, handle: fn(usize) -> H) -> Option<H> {
        Some(handle(self.word()? as usize))
    }

    fn maybe<H>(&mut self, handle: fn(usize) -> H) -> Option<Option<H>> {
        self.word().map(|word| (word != ABSENT).then(|| handle(word as usize)))
    }

    fn ask(&mut self) -> Option<Ask> {
        Some(Ask { layer: self.maybe(LayerId::from_index)?, within: self.float()? })
    }

    fn value(&mut self, tag: u8) -> Option<ParamValue> {
        Some(match tag {
            16 => ParamValue::Float(self.float()?),
            17 => ParamValue::Bool(self.word()? != 0),
            18 => ParamValue::Int(self.word()? as i32),
            19 => ParamValue::Enum(self.word()?),
            20 => ParamValue::Vec3(self.vector()?),
            21 => ParamValue::Quat(self.rotation()?),
            _ => return None,
        })
    }
}
