//! A fixed-size ring of an instance's last seconds: checkpoints, and the inputs between them.

mod input;
mod recording;

pub use input::{Input, Outcome};
pub use recording::{Recording, RecordingError};

use crate::{Frame, Instance, Notice};
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::ops::Range;
use gambol_pose::History;
use gambol_pose::glam::Mat4;

/// Updates from one checkpoint to the next, and so the most that a rewind replays.
const INTERVAL: u64 = 32;
const MAX_UPDATES: usize = 1 << 20;

/// One line of a [`Recorder`]'s log.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// The update that it is, leads up to or was reported by. They count from 1.
    pub update: u64,
    /// Its instant, by [`Instance::time`]. An update's is its start.
    pub time: f64,
    /// What it was.
    pub what: Logged,
}

/// The kinds of [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Logged {
    /// What the game did, and what came of it, such as a refusal and its reason.
    Input(Input, Outcome),
    /// What an update reported, such as a transition and its cause.
    Notice(Notice),
}

/// The character at a moment when its history is up to date: before an update.
#[derive(Clone, Debug)]
struct Checkpoint {
    instance: Instance,
    history: History,
    /// The entry that comes next, counted from the first ever.
    entry: u64,
    /// The update that comes next.
    update: u64,
}

impl Checkpoint {
    fn copy(&mut self, instance: &Instance, history: &History) {
        self.instance.clone_from(instance);
        self.history.clone_from(history);
    }
}

/// An update that [`Recorder::rewind`] cannot reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("update {0} is not in the recorder")]
pub struct NotRecorded(u64);

/// Keeps an instance's last updates, to show them, go back to one, or save them as a [`Recording`].
///
/// Have a [`Character`](crate::Character::record) keep one, or give an instance every input through
/// [`Self::apply`]. If anything else changes the instance, such as a restore or a reload, the
/// recorder notices and [starts afresh](Self::restarts), so what it holds always replays exactly.
/// It allocates only when made and after a reload.
#[derive(Clone, Debug)]
pub struct Recorder {
    updates: usize,
    entries: VecDeque<Entry>,
    room: usize,
    /// How many entries the ring has let go.
    dropped: u64,
    /// Oldest first. Each has all its entries.
    checkpoints: VecDeque<Checkpoint>,
    spare: Vec<Checkpoint>,
    /// By the update's number, wrapping round.
    placements: Vec<Option<Mat4>>,
    /// The instance as the recorder last left it.
    shadow: Instance,
    /// Scratch, on which the calls of a journal are made again.
    double: Option<Instance>,
    /// The entry that comes next: the end of the log, except after a rewind.
    cursor: u64,
    position: u64,
    newest: u64,
    restarts: u64,
}

impl Recorder {
    /// Starts recording here, with room for the last `updates` updates (at most 2²⁰). Where there
    /// are no poses, give `&History::default()`.
    ///
    /// The room allows for an update to change every parameter, up to 32, and to log five more
    /// entries. If updates log more than that on average, fewer of them are kept.
    pub fn new(instance: &Instance, history: &History, updates: usize) -> Self {
        let updates = updates.min(MAX_UPDATES);
        let checkpoints = updates.div_ceil(INTERVAL as usize) + 1;
        let params = instance.program().graph().params.len().min(32);
        let room = checkpoints * INTERVAL as usize * (params + 6);
        let blank = Checkpoint {
            instance: instance.clone(),
            history: history.clone(),
            entry: 0,
            update: 1,
        };
        let mut recorder = Self {
            updates,
            entries: VecDeque::with_capacity(room),
            room,
            dropped: 0,
            checkpoints: VecDeque::with_capacity(checkpoints),
            spare: alloc::vec![blank; checkpoints],
            placements: alloc::vec![None; checkpoints * INTERVAL as usize + 1],
            shadow: instance.clone(),
            double: Some(instance.clone()),
            cursor: 0,
            position: 0,
            newest: 0,
            restarts: 0,
        };
        recorder.checkpoint(instance, history);
        recorder
    }

    /// [`Input::apply`], recorded. After a rewind, this forgets all that came later.
    ///
    /// `history` is read only before an update, and by then must have seen the previous plan, if
    /// it is ever to see it. Setting a parameter to the value that it has is not logged.
    pub fn apply(
        &mut self,
        input: Input,
        instance: &mut Instance,
        history: &History,
        frame: &mut Frame,
    ) -> Outcome {
        self.forget_future();
        self.collect(instance.journal(), frame);
        if !self.shadow.is_same(instance) {
            self.restart(instance, history);
        }
        let next = self.position + 1;
        let due = self.checkpoints.back().is_none_or(|last| next - last.update >= INTERVAL);
        if input.is_update() && due {
            self.checkpoint(instance, history);
        }
        let outcome = self.record(input, instance, frame);
        instance.clear_journal();
        outcome
    }

    /// Logs calls that the game has made on the instance itself, none of them an update.
    fn collect(&mut self, calls: &[Input], frame: &mut Frame) {
        let Some(mut double) = self.double.take_if(|_| !calls.is_empty()) else { return };
        double.clone_from(&self.shadow);
        calls.iter().for_each(|&call| _ = self.record(call, &mut double, frame));
        self.double = Some(double);
    }

    fn record(&mut self, input: Input, instance: &mut Instance, frame: &mut Frame) -> Outcome {
        let (next, time) = (self.position + 1, instance.time());
        let outcome = input.apply(instance, frame);
        let is_set = matches!((input, outcome), (Input::Set(..), Outcome::Done));
        if !(is_set && self.shadow.is_same(instance)) {
            self.log(Entry { update: next, time, what: Logged::Input(input, outcome) });
            self.shadow.clone_from(instance);
        }
        if outcome == Outcome::Updated {
            let placement = self.placement(self.position);
            (self.position, self.newest) = (next, next);
            *self.latest_placement() = placement;
            for notice in frame.notices() {
                let time = time + notice.at;
                self.log(Entry { update: next, time, what: Logged::Notice(notice) });
            }
        }
        outcome
    }

    /// Records what [`Pose::set_placement`](gambol_pose::Pose::set_placement) is given for the
    /// update just made, so that springs replay too. Like that, it holds until the next call.
    pub fn set_placement(&mut self, model_to_world: Mat4) {
        *self.latest_placement() = Some(model_to_world);
    }

    /// The updates that [`Self::rewind`] can reach.
    pub fn updates(&self) -> Range<u64> {
        let end = self.newest + 1;
        self.checkpoints.front().map_or(end, |first| first.update)..end
    }

    /// The update that the instance last had: the newest, except after a rewind. At first, 0.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// How often the instance was changed other than through the recorder, which emptied it.
    pub fn restarts(&self) -> u64 {
        self.restarts
    }

    /// The log, oldest first.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        let first = self.checkpoints.front().map(|first| self.slot(first.entry));
        self.entries.range(first.unwrap_or(self.entries.len())..)
    }

    /// Puts `instance`, `history` and `frame` as they were just after a recorded update. Later
    /// updates can still be reached, until the next [`Self::apply`].
    ///
    /// It replays up to 32 updates, the last being the one asked for, and calls `pose` after each
    /// with any [placement](Self::set_placement). Evaluate the frame's plan there, so that the
    /// history follows, or do nothing without poses.
    ///
    /// # Errors
    ///
    /// If the update is not among [`Self::updates`]. Nothing changes then.
    pub fn rewind(
        &mut self,
        update: u64,
        instance: &mut Instance,
        history: &mut History,
        frame: &mut Frame,
        mut pose: impl FnMut(&Frame, &mut History, Option<Mat4>),
    ) -> Result<(), NotRecorded> {
        let start = self.checkpoints.iter().rfind(|checkpoint| checkpoint.update <= update);
        let start = start.filter(|_| update <= self.newest).ok_or(NotRecorded(update))?;
        instance.clone_from(&start.instance);
        history.clone_from(&start.history);
        self.cursor = start.entry;
        let entries = self.entries.range(self.slot(start.entry)..);
        for entry in entries.take_while(|entry| entry.update <= update) {
            self.cursor += 1;
            if let Logged::Input(input, _) = entry.what
                && input.apply(instance, frame) == Outcome::Updated
            {
                pose(frame, history, self.placement(entry.update));
            }
        }
        self.position = update;
        instance.clear_journal();
        self.shadow.clone_from(instance);
        Ok(())
    }

    /// A copy of what it holds, from its oldest update to where the instance stands.
    pub fn recording(&self) -> Recording {
        let Some(first) = self.checkpoints.front() else {
            return Recording::new(&self.shadow, &History::default(), &self.shadow);
        };
        let entries = self.entries.range(self.slot(first.entry)..self.slot(self.cursor));
        let inputs = entries.filter_map(|entry| match entry.what {
            // In a file its handle would be an index, which the replay might take.
            Logged::Input(_, Outcome::BadHandle(_)) | Logged::Notice(_) => None,
            Logged::Input(input, _) => Some(input),
        });
        let mut recording = Recording::new(&first.instance, &first.history, &self.shadow);
        recording.inputs.extend(inputs);
        // Once there is a placement, every later update has one.
        let placements = (first.update..=self.position).filter_map(|update| self.placement(update));
        recording.placements.extend(placements);
        recording
    }

    fn placement(&self, update: u64) -> Option<Mat4> {
        self.placements[(update % self.placements.len() as u64) as usize]
    }

    fn latest_placement(&mut self) -> &mut Option<Mat4> {
        let slot = self.position % self.placements.len() as u64;
        &mut self.placements[slot as usize]
    }

    fn slot(&self, entry: u64) -> usize {
        (entry - self.dropped) as usize
    }

    fn forget_future(&mut self) {
        self.entries.truncate(self.slot(self.cursor));
        self.newest = self.position;
        // One that stands at the cursor is kept, since nothing has happened in between.
        while self.checkpoints.back().is_some_and(|last| last.entry > self.cursor) {
            self.spare.extend(self.checkpoints.pop_back());
        }
    }

    fn restart(&mut self, instance: &Instance, history: &History) {
        if !self.shadow.program().is(instance.program()) {
            let Self { position, newest, restarts, .. } = *self;
            let placements = core::mem::take(&mut self.placements);
            *self = Self {
                position,
                newest,
                restarts,
                placements,
                ..Self::new(instance, history, self.updates)
            };
        }
        self.spare.extend(self.checkpoints.drain(..));
        self.shadow.clone_from(instance);
        self.restarts += 1;
    }

    fn checkpoint(&mut self, instance: &Instance, history: &History) {
        if let Some(mut checkpoint) = self.spare.pop().or_else(|| self.checkpoints.pop_front()) {
            checkpoint.copy(instance, history);
            (checkpoint.entry, checkpoint.update) = (self.cursor, self.position + 1);
            self.checkpoints.push_back(checkpoint);
        }
    }

    fn log(&mut self, entry: Entry) {
        if self.entries.len() == self.room {
            self.entries.pop_front();
            self.dropped += 1;
            while self.checkpoints.front().is_some_and(|first| first.entry < self.dropped) {
                self.spare.extend(self.checkpoints.pop_front());
            }
        }
        self.entries.push_back(entry);
        self.cursor += 1;
    }
}
