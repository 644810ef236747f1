//! Takes two characters through the stages of posing.
//!
//! Each stage is taken for both before the next starts, so that the processor has the one's work
//! to do while it waits for the other's results.

use super::decode::{Decoder, Scratch, Source};
use super::local::{self, Finished, LocalMatrices};
use super::matrices;
use super::prefetch::Ahead;
use super::rotations::Rotations;
use super::stack::{Input, Stack};
use super::sum::Form;
use crate::data::block::Block;
use crate::data::history::Since;
use crate::ease::{self, Blend, Easer, Sides};
use crate::steps;
use crate::{Job, Output, Pose, Rig, Skeleton};
use alloc::{vec, vec::Vec};
use bytemuck::Zeroable;
use fearless_simd::{Level, Simd, dispatch};

/// A job that has passed its checks.
pub struct Work<'a> {
    pub job: Job<'a>,
    /// Where its post steps start among its ops.
    steps: usize,
    since: Since,
    sides: Sides,
}

impl<'a> Work<'a> {
    #[inline(always)]
    pub fn new(job: Job<'a>, steps: usize) -> Self {
        let since = job.history.since(job.plan);
        Self { job, steps, since, sides: Sides::since(since) }
    }

    #[inline(always)]
    fn needs_model(&self, output: Output) -> bool {
        output >= Output::Model || self.steps < self.job.plan.ops.len()
    }
}

/// Two characters, or only the first.
pub type Team<'a> = [Option<Work<'a>>; 2];

/// All the room that posing a team takes.
#[derive(Clone, Debug)]
pub struct Stages {
    blender: Blender,
    easer: Easer,
    results: [Blended; 2],
}

/// The room that running ops takes.
#[derive(Clone, Debug)]
struct Blender {
    scratch: Scratch,
    stack: Stack,
}

/// One character between its ops and its model pose.
#[derive(Clone, Debug)]
struct Blended {
    blocks: Vec<Block>,
    unscaled: bool,
    matrices: Vec<LocalMatrices>,
}

/// One character's ops, and where their covered sum goes.
type Task<'a> = Option<(Input<'a>, &'a mut Vec<Block>)>;

impl Blender {
    /// Gives, for each task, whether its rotations are left at any length.
    #[inline(never)]
    fn run(&mut self, level: Level, rig: &Rig, tasks: &mut [Task<'_>; 2]) -> [bool; 2] {
        dispatch!(level, simd => self.run_with(simd, rig, tasks))
    }

    #[inline(always)]
    fn run_with<S: Simd>(&mut self, simd: S, rig: &Rig, tasks: &mut [Task<'_>; 2]) -> [bool; 2] {
        let (mut sources, mut unscaled) = ([Source::default(); 2], [false; 2]);
        for (source, (input, _)) in sources.iter_mut().zip(tasks.iter().flatten()) {
            let wanted = input.members.map(|members| &members.sampled[..]);
            *source = Source { ops: input.ops, wanted };
        }
        let mut decoder = Decoder::new(rig, &mut self.scratch, sources);
        for (task, unscaled) in tasks.iter_mut().zip(&mut unscaled) {
            let Some((input, blocks)) = task.take() else { break };
            let sum = self.stack.run(simd, rig, input, &mut decoder);
            *unscaled = sum.form != Form::Read;
            core::mem::swap(blocks, &mut sum.blocks);
        }
        unscaled
    }
}

impl Stages {
    pub fn new(rig: &Rig) -> Self {
        let blocks = rig.skeleton().rest_blocks.len();
        let result = Blended {
            blocks: vec![Block::IDENTITY; blocks],
            unscaled: false,
            matrices: vec![LocalMatrices::zeroed(); blocks.div_ceil(2)],
        };
        Self {
            blender: Blender { scratch: Scratch::new(blocks), stack: Stack::new(rig) },
            easer: Easer::new(rig),
            results: [result.clone(), result],
        }
    }

    pub fn fit(&self, rig: &Rig) -> bool {
        self.blender.stack.fits(rig)
    }

    /// Runs the characters' ops into the results, and brings their histories up to date.
    #[inline(always)]
    pub fn blend(&mut self, level: Level, rig: &Rig, team: &mut Team<'_>) {
        let Self { blender, easer, results } = self;
        let mut tasks = [None, None];
        for ((task, work), result) in
            tasks.iter_mut().zip(team.iter_mut().flatten()).zip(&mut *results)
        {
            let Work { job, steps, sides, .. } = work;
            let Pose { joint_set, leaves: bound, .. } = &mut *job.pose;
            let (ops, members) = (&job.plan.ops[..*steps], joint_set.as_ref().map(|set| &*set.0));
            *task = Some((Input { ops, sides, bound, members }, &mut result.blocks));
        }
        [results[0].unscaled, results[1].unscaled] = blender.run(level, rig, &mut tasks);
        for Work { job, steps, since, sides } in team.iter_mut().flatten() {
            let blend: &mut Blend = &mut |ops, blocks, sides| {
                let input = Input { ops, sides, bound: &mut job.pose.leaves, members: None };
                blender.run(level, rig, &mut [Some((input, blocks)), None]);
            };
            let ops = &job.plan.ops[..*steps];
            easer.follow(rig, (job.plan, ops), (*since, *sides), job.history, blend);
        }
    }

    /// Takes the results to the characters' poses.
    #[inline(always)]
    pub fn finish<S: Simd>(
        &mut self,
        simd: S,
        rig: &Rig,
        team: &mut Team<'_>,
        ahead: [Ahead; 2],
        output: Output,
    ) {
        let skeleton = rig.skeleton();
        for ((work, result), ahead) in team.iter_mut().flatten().zip(&mut self.results).zip(ahead) {
            let Job { history, pose, .. } = &work.job;
            if history.easing.is_running() {
                let members = pose.joint_set.as_ref().map(|set| &set.0.rows[..]);
                simd.vectorize(
                    #[inline(always)]
                    || {
                        if core::mem::take(&mut result.unscaled) {
                            for block in &mut result.blocks {
                                Rotations::of(simd, block).normalized().put(block);
                            }
                        }
                        ease::apply(simd, &history.easing, members, &mut result.blocks)
                    },
                );
            }
            result.write_local(simd, skeleton, work, ahead, output);
        }
        self.write_models(simd, skeleton, team, ahead, output);
        for Work { job, steps, since, .. } in team.iter_mut().flatten() {
            if let steps @ [_, ..] = &job.plan.ops[*steps..] {
                steps::run(rig, (job.plan, *since), steps, job.history, job.pose);
            }
        }
        if output >= Output::Palette {
            write_palettes(simd, skeleton, team, ahead);
        }
    }

    #[inline(always)]
    fn write_models<S: Simd>(
        &self,
        simd: S,
        skeleton: &Skeleton,
        team: &mut Team<'_>,
        ahead: [Ahead; 2],
        output: Output,
    ) {
        let whole = |work: &Work| work.needs_model(output) && work.job.pose.joint_set.is_none();
        if let [Some(a), Some(b)] = team
            && whole(a)
            && whole(b)
        {
            // Cut to one length, they share their bounds checks.
            let (count, joints) = (self.results[0].matrices.len(), a.job.pose.model.len());
            let locals = [&self.results[0].matrices[..], &self.results[1].matrices[..count]];
            let models = [&mut a.job.pose.model[..], &mut b.job.pose.model[..joints]];
            return matrices::to_model(simd, &skeleton.links, locals, models, ahead);
        }
        for ((work, result), ahead) in team.iter_mut().flatten().zip(&self.results).zip(ahead) {
            if work.needs_model(output) {
                let Pose { joint_set, model, .. } = &mut *work.job.pose;
                let links = joint_set.as_ref().map_or(&skeleton.links, |set| &set.0.links);
                matrices::to_model(simd, links, [&result.matrices], [model], [ahead]);
            }
        }
    }
}

impl Blended {
    #[inline(always)]
    fn write_local<S: Simd>(
        &mut self,
        simd: S,
        skeleton: &Skeleton,
        work: &mut Work<'_>,
        ahead: Ahead,
        output: Output,
    ) {
        let (rest, to_matrices) = (&skeleton.rest_blocks, work.needs_model(output));
        let Pose { joint_set, local, .. } = &mut *work.job.pose;
        let mut blocks = &self.blocks[..];
        if let Some(set) = joint_set {
            blocks = &blocks[..set.0.linked_blocks];
            local[blocks.len()..].copy_from_slice(&rest[blocks.len()..]);
        }
        let finished = Finished { blocks, rest, unscaled: self.unscaled, to_matrices };
        local::write_local(simd, finished, local, &mut self.matrices, ahead);
    }
}

#[inline(always)]
fn write_palettes<S: Simd>(simd: S, skeleton: &Skeleton, team: &mut Team<'_>, ahead: [Ahead; 2]) {
    let [Some(first), second] = team else { return };
    let (a, skins) = (&mut *first.job.pose, skeleton.skins());
    if let Some(second) = second {
        let b = &mut *second.job.pose;
        let models = [&a.model[..], &b.model[..a.model.len()]];
        matrices::to_palettes(simd, skins, models, [&mut a.palettes, &mut b.palettes], ahead);
    } else {
        matrices::to_palettes(simd, skins, [&a.model], [&mut a.palettes], [ahead[0]]);
    }
}
