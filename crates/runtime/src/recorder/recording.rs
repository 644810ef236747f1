//! A recorder's contents as a file. `docs/pack-format.md` gives the layout.

use crate::{Input, Instance, LoadError, Program, RestoreError};
use alloc::vec::Vec;
use gambol_format::VERSION;
use gambol_format::recording::{Contents, MAGIC};
use gambol_pose::History;
use gambol_pose::glam::Mat4;

/// The edition of the rules of play. A release raises it if the same pack and inputs can lead to
/// other states, clocks or curves than before.
const RULES: u32 = 2;

/// Why bytes are not a recording that can be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    /// The bytes are something else.
    #[error("this is not a Gambol recording")]
    NotARecording,
    /// It is of a version that this crate does not read.
    #[error("the recording has format version {0}, but this build of Gambol reads up to {VERSION}")]
    Version(u32),
    /// It is cut short or has changed.
    #[error("the recording is damaged")]
    Damaged,
    /// It was made with another pack than the one given.
    #[error("the recording belongs to another program")]
    OtherProgram,
    /// It was saved without its pack, and none was given.
    #[error("the recording does not carry its pack")]
    NoPack,
    /// The pack that it carries does not load.
    #[error("the recording's pack does not load: {0}")]
    Pack(LoadError),
    /// The snapshot that it starts from cannot be restored.
    #[error("the recording's start cannot be restored: {0}")]
    Start(RestoreError),
}

/// A character at one moment, and every input that it was given from then on.
///
/// To replay it, [`apply`](Input::apply) each of [`Self::inputs`] to [`Self::start`].
#[derive(Clone, Debug)]
pub struct Recording {
    instance: Instance,
    history: History,
    pub(super) inputs: Vec<Input>,
    pub(super) placements: Vec<Mat4>,
    end: u32,
    rules: u32,
}

impl Recording {
    /// One that has no inputs yet.
    pub(super) fn new(start: &Instance, history: &History, end: &Instance) -> Self {
        let (instance, history) = (start.clone(), history.clone());
        let (inputs, placements) = (Vec::new(), Vec::new());
        Self { instance, history, inputs, placements, end: end.digest(), rules: RULES }
    }

    /// Whether bytes start as a recording does.
    pub fn is_recording(bytes: &[u8]) -> bool {
        bytes.starts_with(&MAGIC)
    }

    /// Reads and verifies a file, for `program` or else for the pack that the file carries.
    pub fn load(bytes: &[u8], program: Option<&Program>) -> Result<Self, RecordingError> {
        let body = Contents::from_bytes(bytes).map_err(|why| match why {
            LoadError::NotAPack => RecordingError::NotARecording,
            LoadError::Version(version) => RecordingError::Version(version),
            _ => RecordingError::Damaged,
        })?;
        let program = match program {
            Some(program) => program.clone(),
            None if body.pack.is_empty() => return Err(RecordingError::NoPack),
            None => Program::load(body.pack).map_err(RecordingError::Pack)?,
        };
        if program.fingerprint() != body.fingerprint {
            return Err(RecordingError::OtherProgram);
        }
        let program = program.with_body_of(body.start);
        let (mut instance, mut history) = (Instance::new(&program), History::default());
        instance.restore(body.start, &mut history).map_err(RecordingError::Start)?;
        let (mut inputs, mut rest) = (Vec::new(), body.inputs);
        while !rest.is_empty() {
            inputs.push(Input::read(&mut rest).ok_or(RecordingError::Damaged)?);
        }
        let matrix = |bits: &[u32; 16]| Mat4::from_cols_array(&bits.map(f32::from_bits));
        let placements = body.placements.iter().map(matrix).collect();
        Ok(Self { instance, history, inputs, placements, end: body.end, rules: body.rules })
    }

    /// The file, with the pack inside so that it opens alone.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.write(self.program().pack().bytes())
    }

    /// The file, for a reader that has the pack.
    pub fn to_bytes_without_pack(&self) -> Vec<u8> {
        self.write(&[])
    }

    /// The program that it was made with.
    pub fn program(&self) -> &Program {
        self.instance.program()
    }

    /// The character and its pose history before the first input. The history fits the program's
    /// rig, even if the game computed no poses.
    pub fn start(&self) -> (Instance, History) {
        let history = match self.program().rig() {
            Some(rig) if !self.history.fits(rig) => History::new(rig),
            _ => self.history.clone(),
        };
        (self.instance.clone(), history)
    }

    /// What the game did, updates included, in order.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// Where the character was [placed](crate::Recorder::set_placement) for each of the last
    /// updates. Those before the game first gave a placement have none.
    pub fn placements(&self) -> &[Mat4] {
        &self.placements
    }

    /// Whether an instance is as the recorded one was after the last input, by a checksum of its
    /// states, clocks, parameters and curves. That tells a faithful replay from one that drifted.
    pub fn ends_as(&self, instance: &Instance) -> bool {
        instance.digest() == self.end
    }

    /// Whether it was recorded under the rules by which this release plays. If not, a replay is
    /// whole but follows today's defaults, so one that does not [end alike](Self::ends_as) need not
    /// have drifted. Saving it again does not change that.
    pub fn has_current_rules(&self) -> bool {
        self.rules == RULES
    }

    fn write(&self, pack: &[u8]) -> Vec<u8> {
        let (mut start, mut inputs) = (Vec::new(), Vec::new());
        self.instance.save(&self.history, &mut start);
        self.inputs.iter().for_each(|input| input.write(&mut inputs));
        let bits = |matrix: &Mat4| matrix.to_cols_array().map(f32::to_bits);
        let contents = Contents {
            fingerprint: self.program().fingerprint(),
            pack,
            start: &start,
            inputs: &inputs,
            placements: self.placements.iter().map(bits).collect(),
            end: self.end,
            rules: self.rules,
        };
        contents.to_bytes()
    }
}
