//! The fast backend: sixteen numbers at a time, on the best instructions that the processor has.
//!
//! The arithmetic is written once, over `fearless_simd`, and uses only operations that IEEE 754
//! defines exactly. Instruction sets differ only in how they shuffle, so all give the same bits.
//!
//! `team` orders the stages: `decode` reads clips, `stack` runs a plan's ops, and `local` and
//! `matrices` write the pose.

mod blend;
mod decode;
mod instruction_set;
mod keys;
mod local;
mod matrices;
mod prefetch;
mod rotations;
mod sample;
mod stack;
mod sum;
mod team;

pub use instruction_set::InstructionSet;
pub use prefetch::prefetch;

use crate::plan::check;
use crate::{History, Job, Output, Plan, Pose, PoseBackend, PoseError, Rig};
use fearless_simd::{Level, dispatch};
use prefetch::Ahead;
use team::{Stages, Work};

/// The default backend.
#[derive(Clone, Debug)]
pub struct VectorBackend {
    level: Level,
    stages: Stages,
}

impl VectorBackend {
    /// A backend for `rig` and its bodies, and for others with as many joints and no deeper stack.
    pub fn new(rig: &Rig) -> Self {
        Self { level: instruction_set::best_level(), stages: Stages::new(rig) }
    }

    /// As [`VectorBackend::new`], but held to one instruction set, if the processor has it.
    pub fn with_instruction_set(rig: &Rig, set: InstructionSet) -> Option<Self> {
        Some(Self { level: set.level()?, stages: Stages::new(rig) })
    }

    /// The instructions that it runs on.
    pub fn instruction_set(&self) -> InstructionSet {
        InstructionSet::of(self.level)
    }
}

impl PoseBackend for VectorBackend {
    fn evaluate(
        &mut self,
        rig: &Rig,
        plan: &Plan,
        history: &mut History,
        pose: &mut Pose,
        output: Output,
    ) -> Result<(), PoseError> {
        self.evaluate_batch(rig, &mut core::iter::once(Job { plan, history, pose }), output)
    }

    /// It takes characters two at a time, and meanwhile has the next two fetched into the cache.
    fn evaluate_batch(
        &mut self,
        rig: &Rig,
        jobs: &mut dyn Iterator<Item = Job<'_>>,
        output: Output,
    ) -> Result<(), PoseError> {
        if !self.stages.fit(rig) {
            return jobs.next().map_or(Ok(()), |_| Err(PoseError::WrongRig("backend")));
        }
        let mut fault = None;
        let has_steps = !rig.steps().is_empty();
        let mut checked = jobs.filter_map(|job| {
            prefetch::fetch_last_plan(job.history);
            if has_steps {
                prefetch::fetch_feet(job.history);
            }
            let steps = check(rig, job.plan, job.history, job.pose);
            Some(Work::new(job, steps.map_err(|error| _ = fault.get_or_insert(error)).ok()?))
        });
        let mut checked = checked.by_ref().fuse();
        let mut teams = [[checked.next(), checked.next()], [None, None]];
        let [mut team, mut later] = teams.each_mut();
        while let Some(first) = &team[0] {
            later[0] = checked.next();
            later[1] = checked.next();
            let ahead =
                later.each_ref().map(|work| Ahead::of(work.as_ref().unwrap_or(first).job.pose));
            self.stages.blend(self.level, rig, team);
            dispatch!(self.level, simd => self.stages.finish(simd, rig, team, ahead, output));
            core::mem::swap(&mut team, &mut later);
        }
        fault.map_or(Ok(()), Err)
    }
}
