//! Plays a script on one character.

use std::mem;

use gambol_compiler::diagnostic::Diagnostic;
use gambol_compiler::source::Span;
use gambol_format::{Ticks, to_seconds};
use gambol_runtime::pose::{History, Pose, PoseBackend};
use gambol_runtime::{Answer, Frame, Input, Instance, Outcome, RootMotion};
use indexmap::IndexMap;

use crate::check::{Check, Evidence, Fired};
use crate::cursor::{Cursor, Next};
use crate::input::describe;
use crate::posing::{Backend, Body, Move};
use crate::script::{Action, Script};
use crate::tick::{Note, NoteKind, RequestRow, Tick, TransitionRow, placement};

/// How to play. By default, poses are computed only if a check needs them.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PlayOptions {
    /// What computes poses.
    pub backend: Backend,
    /// Whether [`Player::pose`] is wanted after each update.
    pub poses: bool,
    /// Whether [`Tick::joints`] is wanted.
    pub joints: bool,
}

impl PlayOptions {
    /// Sets [`backend`](Self::backend).
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Sets [`poses`](Self::poses).
    #[must_use]
    pub fn with_poses(self, poses: bool) -> Self {
        Self { poses, ..self }
    }

    /// Sets [`joints`](Self::joints).
    #[must_use]
    pub fn with_joints(self, joints: bool) -> Self {
        Self { joints, ..self }
    }
}

/// All that `(restore)` brings back.
#[derive(Clone)]
struct Character {
    instance: Instance,
    body: Option<Body>,
    root: RootMotion,
}

/// An iterator over the updates of a script. A check that fails is its last item.
pub struct Player {
    script: Script,
    /// The updates of a recording that come before its first placement.
    unplaced: u64,
    cursor: Cursor,
    character: Character,
    /// With the cursor's count of frames.
    saved: Option<(Character, u64)>,
    frame: Frame,
    backend: Option<Box<dyn PoseBackend>>,
    joints: bool,
    ticks: u64,
    time: Ticks,
    notes: Vec<Note>,
    requests: Vec<RequestRow>,
    answer: Option<Answer>,
    fired: IndexMap<Fired, f64>,
    fastest: Option<(Move, f64)>,
    failed: bool,
}

impl Player {
    /// A player before the script's first step.
    pub fn new(script: &Script, options: PlayOptions) -> Self {
        let program = &script.program;
        let rig = program.rig().filter(|_| options.poses || options.joints || script.needs_poses());
        let recorded = script.recording.as_ref().map(|recording| recording.start().1);
        let placed = script.recording.as_ref().map_or(0, |recording| recording.placements().len());
        Self {
            script: script.clone(),
            unplaced: script.updates().saturating_sub(placed as u64),
            cursor: Cursor::default(),
            character: Character {
                instance: script.start(),
                body: rig.map(|rig| Body::new(rig, recorded.unwrap_or_else(|| History::new(rig)))),
                root: RootMotion::IDENTITY,
            },
            saved: None,
            frame: Frame::new(program),
            backend: rig.map(|rig| options.backend.build(rig)),
            joints: options.joints,
            ticks: 0,
            time: 0,
            notes: Vec::new(),
            requests: Vec::new(),
            answer: None,
            fired: IndexMap::new(),
            fastest: None,
            failed: false,
        }
    }

    /// The character, as of the last item.
    pub fn instance(&self) -> &Instance {
        &self.character.instance
    }

    /// The results of the last update.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The pose of the last update, with its palettes, if there is a rig and poses are computed.
    pub fn pose(&self) -> Option<&Pose> {
        self.character.body.as_ref().map(|body| &body.pose)
    }

    /// All root motion so far.
    pub fn root(&self) -> RootMotion {
        self.character.root
    }

    /// Seconds since the scenario began.
    pub fn time(&self) -> f64 {
        to_seconds(self.time)
    }

    /// What the inputs since the last update have set off, which no update has yet reported.
    /// Its layers and clips are those of an update of no length, made on a copy.
    pub fn unreported(&self) -> Tick {
        let (instance, frame) = self.preview();
        let mut tick = Tick::observe(&instance, &frame, self.time());
        // The copy has also begun what only a further update would do.
        tick.transitions.retain(TransitionRow::is_by_input);
        tick.events.clear();
        Tick { tick: self.ticks, time: self.time(), notes: self.notes.clone(), ..tick }
    }

    fn preview(&self) -> (Instance, Frame) {
        let (mut instance, mut frame) = (self.instance().clone(), Frame::new(&self.script.program));
        instance.update_ticks(0, &mut frame).expect("no time is a valid time");
        (instance, frame)
    }

    fn advance(&mut self) -> Result<Option<Tick>, Diagnostic> {
        loop {
            let (action, span) = match self.cursor.next(&self.script) {
                None => return self.check_replay().map(|()| None),
                Some(Next::Update(dt)) => return self.update(dt).map(Some),
                Some(Next::Action(action)) => (action.value.clone(), action.span),
            };
            match action {
                Action::Step(dt) => {
                    self.fired.clear();
                    return self.update(dt).map(Some);
                }
                Action::Wait(_) => self.fired.clear(),
                Action::Input(input) => self.give(input, span),
                Action::Check(check) => self.check(&check, span)?,
                Action::Save => {
                    self.saved = Some((self.character.clone(), self.cursor.frames));
                    self.note(span, "save", String::new(), NoteKind::Done);
                }
                Action::Restore => {
                    if let Some(saved) = &self.saved {
                        (self.character, self.cursor.frames) = saved.clone();
                    }
                    self.note(span, "restore", String::new(), NoteKind::Done);
                }
            }
        }
    }

    fn check_replay(&self) -> Result<(), Diagnostic> {
        match &self.script.recording {
            Some(it) if it.has_current_rules() && !it.ends_as(self.instance()) => {
                let message = "the replay does not end as the recorded character did";
                Err(Diagnostic::unplaced("E_SCENARIO", message)
                    .with_help("replay it with the version of Gambol that the game was built with"))
            }
            _ => Ok(()),
        }
    }

    fn note(&mut self, span: Span, verb: &'static str, text: String, kind: NoteKind) {
        self.notes.push(Note { at: self.time(), span, verb, text, kind });
    }

    fn give(&mut self, input: Input, span: Span) {
        let (verb, mut text) = describe(input, &self.script.program);
        let mut reject = |why: &dyn std::error::Error| {
            text = format!("{text}, rejected: {why}");
            NoteKind::Rejected
        };
        let kind = match input.apply(&mut self.character.instance, &mut self.frame) {
            Outcome::Ignored => NoteKind::NotPlaying,
            Outcome::BadValue(why) => reject(&why),
            Outcome::BadTime(why) => reject(&why),
            Outcome::Answered(answer) => {
                self.answer = Some(answer);
                self.requests.push(RequestRow::new(text.clone(), answer));
                NoteKind::Answered(answer)
            }
            _ => NoteKind::Done,
        };
        self.note(span, verb, text, kind);
    }

    fn check(&mut self, check: &Check, span: Span) -> Result<(), Diagnostic> {
        let program = self.script.program.clone();
        // Before the first update there is no pose, so a joint is looked at on a copy.
        let mut early = None;
        if let (Check::Joint { .. }, Some(body)) = (check, &self.character.body)
            && !body.is_posed()
        {
            let (body, (_, frame)) = (early.insert(body.clone()), self.preview());
            pose(&mut self.backend, &self.script, body, &frame)?;
        }
        let evidence = Evidence {
            instance: &self.character.instance,
            pose: early.as_ref().map(|body| &body.pose).or(self.pose()),
            root: self.character.root,
            answer: self.answer,
            fired: &self.fired,
            fastest: self.fastest,
        };
        let wanted = check.describe(&program);
        if let Some(found) = check.fault(&evidence) {
            let error =
                Diagnostic::error("E_EXPECTATION", format!("expected {wanted}, but {found}"), span);
            return Err(error.with_text(format!("at {} s", crate::words::number(self.time()))));
        }
        self.note(span, "expect", wanted, NoteKind::Held);
        Ok(())
    }

    fn update(&mut self, dt: Ticks) -> Result<Tick, Diagnostic> {
        let (start, Character { instance, body, root }) = (self.time(), &mut self.character);
        instance.update_ticks(dt, &mut self.frame).map_err(|why| cannot_play(&why))?;
        (self.ticks, self.time) = (self.ticks + 1, self.time + dt);
        let time = to_seconds(self.time);
        if self.frame.root_motion() != RootMotion::IDENTITY {
            *root = root.then(self.frame.root_motion());
        }
        for event in self.frame.events() {
            self.fired.entry(Fired::new(&event)).or_insert(start + event.at());
        }
        if let Some(body) = body {
            let placement = match &self.script.recording {
                None => Some(root.to_matrix()),
                Some(recording) => (self.ticks - 1)
                    .checked_sub(self.unplaced)
                    .and_then(|nth| recording.placements().get(nth as usize).copied()),
            };
            placement.into_iter().for_each(|placement| body.pose.set_placement(placement));
        }
        if let Some(body) = body
            && let Some(moved) = pose(&mut self.backend, &self.script, body, &self.frame)?
            && self.fastest.is_none_or(|(fastest, _)| moved.speed > fastest.speed)
        {
            self.fastest = Some((moved, time));
        }
        let joints = self.joints.then(|| {
            let Some((rig, body)) = self.script.program.rig().zip(body.as_ref()) else {
                return IndexMap::new();
            };
            let (skeleton, pose) = (rig.skeleton(), &body.pose);
            let place = |joint| placement(pose.position(joint), pose.rotation(skeleton, joint));
            skeleton.names().iter().cloned().zip(skeleton.joints().map(place)).collect()
        });
        Ok(Tick {
            tick: self.ticks,
            time,
            requests: mem::take(&mut self.requests),
            root: placement(root.translation, root.rotation),
            joints,
            notes: mem::take(&mut self.notes),
            ..Tick::observe(instance, &self.frame, start)
        })
    }
}

fn pose(
    backend: &mut Option<Box<dyn PoseBackend>>,
    script: &Script,
    body: &mut Body,
    frame: &Frame,
) -> Result<Option<Move>, Diagnostic> {
    let Some((backend, rig)) = backend.as_mut().zip(script.program.rig()) else { return Ok(None) };
    body.advance(backend.as_mut(), rig, frame.plan()).map_err(|why| cannot_play(&why))
}

fn cannot_play(why: &dyn std::error::Error) -> Diagnostic {
    Diagnostic::unplaced("E_SCENARIO", format!("the update failed: {why}"))
}

impl Iterator for Player {
    type Item = Result<Tick, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let item = self.advance().transpose();
        self.failed = matches!(item, Some(Err(_)));
        item
    }
}

impl std::fmt::Debug for Player {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Player({:?} at {} s)", self.script.name, self.time())
    }
}
