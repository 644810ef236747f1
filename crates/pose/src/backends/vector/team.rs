//! Takes two characters through the stages of posing.
//!
//! Each stage is taken for both before the next starts, so that the processor has the one's work
//! to do while it waits for the other's results.

use super::decode::{Decoder, Scratch, Source};
use super::local::{self, LocalMatrices};
use super::matrices;
use super::prefetch::{Ahead, Lines};
use super::rotations::Rotations;
use super::stack::{Input, Stack};
use super::sum::Form;
use crate::bodies::Mapper;
use crate::data::block::{Block, Matrix, blocks_for};
use crate::data::history::Since;
use crate::data::schedule::Link;
use crate::ease::{self, Blend, BlendOf, Easer, Sides};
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

    /// Whether its palette can be made without its own pose. Steps work on that, and joints without
    /// a link stay as they are there.
    #[inline(always)]
    fn is_plain(&self, skeleton: &Skeleton) -> bool {
        let set = self.job.pose.joint_set.as_ref();
        self.steps == self.job.plan.ops.len()
            && set.is_none_or(|set| set.0.links.len() == skeleton.len())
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
    /// Has the pose in place of `blocks`, if the character has another body.
    mapper: Mapper,
    /// Each block's, and one more for loads to run on into.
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
            *source = Source { ops: input.ops, held: input.held, wanted };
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
        let rig = rig.source();
        let blocks = rig.skeleton().rest_blocks.len();
        let most = blocks.max(blocks_for(rig.most_body_joints().unwrap_or(0)));
        let result = Blended {
            blocks: vec![Block::IDENTITY; blocks],
            unscaled: false,
            mapper: Mapper::new(rig),
            matrices: vec![LocalMatrices::zeroed(); most + 1],
        };
        Self {
            blender: Blender { scratch: Scratch::new(blocks), stack: Stack::new(rig) },
            easer: Easer::new(rig),
            results: [result.clone(), result],
        }
    }

    pub fn fit(&self, rig: &Rig) -> bool {
        self.blender.stack.fits(rig.source()) && self.results[0].mapper.fits(rig)
    }

    /// Runs the characters' ops into the results, and brings their histories up to date.
    #[inline(always)]
    pub fn blend(&mut self, level: Level, rig: &Rig, team: &mut Team<'_>) {
        let Self { blender, easer, results } = self;
        let (mut tasks, is_body, rig) = ([None, None], rig.fit().is_some(), rig.source());
        for ((task, work), result) in
            tasks.iter_mut().zip(team.iter_mut().flatten()).zip(&mut *results)
        {
            let Work { job, steps, sides, .. } = work;
            let Pose { joint_set, leaves: bound, banks, .. } = &mut *job.pose;
            let members = joint_set.as_ref().filter(|_| !is_body).map(|set| &*set.0);
            let ops = &job.plan.ops[..*steps];
            if rig.banks().is_some() {
                let blend: &mut BlendOf = &mut |held, ops, blocks, sides| {
                    let input = Input { ops, sides, bound, held: Some(held), members: None };
                    blender.run(level, rig, &mut [Some((input, blocks)), None]);
                };
                easer.follow_banks(rig, ops, job.history, banks, blend);
            }
            let input = Input { ops, sides, bound, held: banks.as_deref(), members };
            *task = Some((input, &mut result.blocks));
        }
        [results[0].unscaled, results[1].unscaled] = blender.run(level, rig, &mut tasks);
        for Work { job, steps, since, sides } in team.iter_mut().flatten() {
            let blend: &mut Blend = &mut |ops, blocks, sides| {
                let (bound, held) = (&mut job.pose.leaves, job.pose.banks.as_deref());
                let input = Input { ops, sides, bound, held, members: None };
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
        for (work, result) in team.iter_mut().flatten().zip(&mut self.results) {
            let Job { history, pose, .. } = &work.job;
            if history.easing.is_running() {
                let members = pose.joint_set.as_ref().filter(|_| rig.fit().is_none());
                let members = members.map(|set| &set.0.rows[..]);
                simd.vectorize(
                    #[inline(always)]
                    || ease::apply(simd, &history.easing, members, result.unit(simd)),
                );
            }
            if let Some(fit) = rig.fit() {
                result.unit(simd);
                result.mapper.map(simd, fit, &result.blocks, pose.joint_set.as_ref());
            }
        }
        if output == Output::PaletteOnly && self.skin(simd, rig, team, ahead) {
            return;
        }
        for (_, result) in team.iter().flatten().zip(&mut self.results) {
            result.unit(simd);
        }
        for ((work, result), ahead) in team.iter_mut().flatten().zip(&mut self.results).zip(ahead) {
            result.write_local(simd, rig, work, ahead, output);
        }
        self.write_models(simd, skeleton, team, ahead, output);
        if !rig.steps().is_empty() {
            self.run_steps(simd, rig, team, ahead, output);
        }
        if output >= Output::Palette {
            write_palettes(simd, skeleton, team, ahead);
        }
    }

    /// Runs the steps, and composes the model poses that they leave out of date.
    #[inline(never)]
    fn run_steps<S: Simd>(
        &mut self,
        simd: S,
        rig: &Rig,
        team: &mut Team<'_>,
        ahead: [Ahead; 2],
        output: Output,
    ) {
        let stale = team.each_mut().map(|work| {
            let Work { job, steps, since, .. } = work.as_mut()?;
            let steps = Some(&job.plan.ops[*steps..]).filter(|steps| !steps.is_empty())?;
            let is_stale = steps::run(rig, (job.plan, *since), steps, job.history, job.pose);
            let Pose { joint_set, local, model, .. } = &mut *job.pose;
            let links = joint_set.as_ref().map_or(&rig.skeleton().links, |set| &set.0.links);
            (is_stale && output >= Output::Model).then_some((
                &local[..],
                &links[..],
                &mut model[..],
            ))
        });
        simd.vectorize(
            #[inline(always)]
            || {
                for ((local, ..), result) in
                    stale.iter().zip(&mut self.results).filter_map(|(a, b)| Some((a.as_ref()?, b)))
                {
                    local::to_matrices(simd, local, &mut result.matrices);
                }
                let [a, b] = stale;
                let models = [a.map(|it| (it.1, it.2)), b.map(|it| (it.1, it.2))];
                self.compose(simd, models, [ahead[0].model, ahead[1].model]);
            },
        );
    }

    /// Takes those who can straight to their palettes, and out of the team. Says if that was all.
    #[inline(always)]
    fn skin<S: Simd>(
        &mut self,
        simd: S,
        rig: &Rig,
        team: &mut Team<'_>,
        ahead: [Ahead; 2],
    ) -> bool {
        let skeleton = rig.skeleton();
        let Some(space) = &skeleton.bind_space else { return false };
        let mut palettes = [None, None];
        for ((work, result), palette) in team.iter_mut().zip(&mut self.results).zip(&mut palettes) {
            let blocks = result.mapper.shown(rig, &result.blocks);
            if work.as_ref().is_some_and(|work| work.is_plain(skeleton))
                && local::to_bind_space(simd, blocks, &space.blocks, &mut result.matrices)
                && let Some(Work { job, .. }) = work.take()
            {
                job.pose.palettes[space.entries - 1] = Matrix::IDENTITY;
                *palette = Some((&space.links[..], &mut job.pose.palettes[..]));
            }
        }
        self.compose(simd, palettes, ahead.map(|ahead| ahead.palettes));
        if team[0].is_none() && team[1].is_some() {
            team.swap(0, 1);
            self.results.swap(0, 1);
        }
        team[0].is_none()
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
        let models = team.each_mut().map(|work| {
            let work = work.as_mut().filter(|work| work.needs_model(output))?;
            let Pose { joint_set, model, .. } = &mut *work.job.pose;
            Some((
                &joint_set.as_ref().map_or(&skeleton.links, |set| &set.0.links)[..],
                &mut model[..],
            ))
        });
        self.compose(simd, models, ahead.map(|ahead| ahead.model));
    }

    /// Takes each result's local matrices along its links, in step if those are the same.
    #[inline(always)]
    fn compose<S: Simd>(
        &self,
        simd: S,
        targets: [Option<(&[Link], &mut [Matrix])>; 2],
        ahead: [Lines; 2],
    ) {
        let locals = self.results.each_ref().map(|result| &result.matrices[..]);
        match targets {
            [Some((links, a)), Some((others, b))] if core::ptr::eq(links, others) => {
                matrices::to_model(simd, links, locals, [a, b], ahead);
            }
            _ => {
                for ((target, locals), ahead) in targets.into_iter().zip(locals).zip(ahead) {
                    if let Some((links, target)) = target {
                        matrices::to_model(simd, links, [locals], [target], [ahead]);
                    }
                }
            }
        }
    }
}

impl Blended {
    /// The blocks, with rotations of unit length.
    #[inline(always)]
    fn unit<S: Simd>(&mut self, simd: S) -> &mut [Block] {
        if core::mem::take(&mut self.unscaled) {
            for block in &mut self.blocks {
                Rotations::of(simd, block).normalized().put(block);
            }
        }
        &mut self.blocks
    }

    #[inline(always)]
    fn write_local<S: Simd>(
        &mut self,
        simd: S,
        rig: &Rig,
        work: &mut Work<'_>,
        ahead: Ahead,
        output: Output,
    ) {
        let matrices = work.needs_model(output).then_some(&mut self.matrices[..]);
        let (Pose { joint_set, local, .. }, rest) =
            (&mut *work.job.pose, &rig.skeleton().rest_blocks[..]);
        let linked = joint_set.as_ref().map_or(rest.len(), |set| set.0.linked_blocks);
        let blocks = &self.mapper.shown(rig, &self.blocks)[..linked];
        local::to_pose(simd, (blocks, rest), local, matrices, ahead.local);
    }
}

#[inline(always)]
fn write_palettes<S: Simd>(simd: S, skeleton: &Skeleton, team: &mut Team<'_>, ahead: [Ahead; 2]) {
    let [Some(first), second] = team else { return };
    let (a, skins, ahead) = (&mut *first.job.pose, skeleton.skins(), ahead.map(|it| it.palettes));
    if let Some(second) = second {
        let b = &mut *second.job.pose;
        matrices::to_palettes(
            simd,
            skins,
            [&a.model, &b.model],
            [&mut a.palettes, &mut b.palettes],
            ahead,
        );
    } else {
        matrices::to_palettes(simd, skins, [&a.model], [&mut a.palettes], [ahead[0]]);
    }
}
