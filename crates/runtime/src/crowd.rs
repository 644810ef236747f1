//! Updates and poses many characters in one call.

#[cfg(feature = "rayon")]
mod parallel;

#[cfg(feature = "rayon")]
pub use parallel::ParallelAnimator;

use crate::instance::checked;
use crate::{BadTime, Frame, Instance, Program, Reloaded};
use alloc::boxed::Box;
use alloc::vec::Vec;
use gambol_format::Ticks;
use gambol_pose::{History, Job, Output, Plan, Pose, PoseBackend, PoseError, VectorBackend};

/// Characters whose logic runs before their poses do: few enough that their plans stay in cache.
const BATCH: usize = 64;

/// An instance with its pose, and whatever the game wants at hand when it has been updated.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Character<T = ()> {
    /// Its logic.
    pub instance: Instance,
    /// What its inertial fades and springs remember.
    pub history: History,
    /// Its pose, as of the last update that computed one.
    pub pose: Pose,
    /// The level of detail in time: its pose is computed in one update out of this many, or never
    /// if this is 0. States, events and root motion do not depend on it. Above 1, inertial fades
    /// become cuts and springs stand still, as their history starts afresh each time.
    pub pose_interval: u8,
    /// The game's own data.
    pub data: T,
}

impl<T> Character<T> {
    /// A character that is posed in every update. Gives `None` if the program has no rig.
    pub fn new(instance: Instance, data: T) -> Option<Self> {
        let rig = instance.program().rig()?;
        Some(Self {
            history: History::new(rig),
            pose: Pose::new(rig),
            instance,
            pose_interval: 1,
            data,
        })
    }

    /// [`Instance::reload`], with the history and the [pose](Pose::carried_over). The character
    /// then needs an animator for the new program.
    pub fn reload(&mut self, program: &Program) -> Reloaded {
        if let Some(new) = program.rig() {
            let old = self.instance.program().rig();
            self.pose = old.map_or_else(|| Pose::new(new), |old| self.pose.carried_over(old, new));
        }
        self.instance.reload(program, &mut self.history)
    }

    /// Whether the update just made is one to pose. Neighbours in the crowd take turns, and every
    /// character is posed in its first update.
    #[inline]
    fn is_due(&self, place: usize, plan: &Plan) -> bool {
        match self.pose_interval {
            0 => false,
            1 => true,
            interval => {
                let turn = (plan.serial as usize).wrapping_add(place);
                turn.is_multiple_of(interval.into()) || plan.serial == Instance::FIRST_SERIAL
            }
        }
    }
}

/// Why some of a crowd was not updated or posed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CrowdError {
    /// No character was updated.
    #[error(transparent)]
    Time(#[from] BadTime),
    /// The character at this place runs another program, and was left as it was.
    #[error("character {0} runs another program than the animator's")]
    OtherProgram(usize),
    /// A character was updated but not posed.
    #[error(transparent)]
    Pose(#[from] PoseError),
}

/// The working space for animating the characters of one program on one thread.
pub struct Animator {
    program: Program,
    frame: Frame,
    plans: Vec<Plan>,
    backend: Box<dyn PoseBackend>,
    output: Output,
}

impl Animator {
    /// An animator on the vector backend, which computes poses as far as `output`. Gives `None` if
    /// the program has no rig.
    pub fn new(program: &Program, output: Output) -> Option<Self> {
        Some(Self::with_backend(program, output, Box::new(VectorBackend::new(program.rig()?))))
    }

    /// An animator on a backend that was made for the program's rig.
    pub fn with_backend(program: &Program, output: Output, backend: Box<dyn PoseBackend>) -> Self {
        let plans = (0..BATCH).map(|_| program.new_plan()).collect();
        Self { program: program.clone(), frame: Frame::new(program), plans, backend, output }
    }

    /// Advances each character by `dt` seconds and poses it, with exactly the results of single
    /// calls and without allocating. `updated` gets each character's events and root motion before
    /// its pose is computed.
    ///
    /// # Errors
    ///
    /// The first, if there are several. A character at fault does not hold up the others.
    pub fn update<T>(
        &mut self,
        characters: &mut [Character<T>],
        dt: f32,
        mut updated: impl FnMut(&mut Character<T>, &Frame),
    ) -> Result<(), CrowdError> {
        let (dt, mut result) = (checked(dt.into())?, Ok(()));
        for (nth, batch) in characters.chunks_mut(BATCH).enumerate() {
            result = result.and(self.update_batch(batch, nth * BATCH, dt, &mut updated));
        }
        result
    }

    /// Runs up to [`BATCH`] characters, of which the first has place `first` in the crowd.
    fn update_batch<T>(
        &mut self,
        batch: &mut [Character<T>],
        first: usize,
        dt: Ticks,
        updated: &mut impl FnMut(&mut Character<T>, &Frame),
    ) -> Result<(), CrowdError> {
        let (mut result, mut due) = (Ok(()), [false; BATCH]);
        // In a loop this short, the misses of many characters overlap.
        batch.iter().for_each(|character| character.instance.touch());
        for (nth, (character, plan)) in batch.iter_mut().zip(&mut self.plans).enumerate() {
            if !character.instance.program().is(&self.program) {
                result = result.and(Err(CrowdError::OtherProgram(first + nth)));
                continue;
            }
            character.instance.update_ticks(dt, &mut self.frame)?;
            updated(character, &self.frame);
            due[nth] = character.is_due(first + nth, self.frame.plan());
            self.frame.swap_plan(plan);
        }
        let Some(rig) = self.program.rig() else { return result };
        let jobs = batch.iter_mut().zip(&self.plans).zip(due).filter(|(_, due)| *due);
        let mut jobs = jobs.map(|((each, plan), _)| Job {
            plan,
            history: &mut each.history,
            pose: &mut each.pose,
        });
        result.and(self.backend.evaluate_batch(rig, &mut jobs, self.output).map_err(Into::into))
    }
}

impl core::fmt::Debug for Animator {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "Animator({:?}, {:?})", self.program, self.output)
    }
}
