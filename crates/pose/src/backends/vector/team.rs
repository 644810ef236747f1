//! Takes two characters through the stages of posing.
//!
//! Each stage is taken for both before the next starts, so that the processor has the one's work
//! to do while it waits for the other's results.

use super::decode::{Decoder, Scratch, Source};
use super::local::{self, Finished, LocalMatrices};
use super::matrices;
use super::prefetch::Ahead;
use super::stack::{Input, Stack};
use super::sum::Form;
use crate::data::block::Block;
use crate::steps;
use crate::{Job, Output, Pose, Rig, Skeleton};
use alloc::{vec, vec::Vec};
use bytemuck::Zeroable;
use fearless_simd::Simd;

/// A job that has passed its checks.
pub struct Work<'a> {
    pub job: Job<'a>,
    /// Where its post steps start among its ops.
    pub steps: usize,
}

impl Work<'_> {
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
    scratch: Scratch,
    stack: Stack,
    results: [Blended; 2],
}

/// One character between its ops and its model pose.
#[derive(Clone, Debug)]
struct Blended {
    blocks: Vec<Block>,
    unscaled: bool,
    matrices: Vec<LocalMatrices>,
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
            scratch: Scratch::new(blocks),
            stack: Stack::new(rig),
            results: [result.clone(), result],
        }
    }

    pub fn fit(&self, rig: &Rig) -> bool {
        self.stack.fits(rig)
    }

    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        rig: &Rig,
        team: &mut Team<'_>,
        ahead: [Ahead; 2],
        output: Output,
    ) {
        let skeleton = rig.skeleton();
        self.blend(simd, rig, team);
        for ((work, result), ahead) in team.iter_mut().flatten().zip(&mut self.results).zip(ahead) {
            result.write_local(simd, skeleton, work, ahead, output);
        }
        self.write_models(simd, skeleton, team, ahead, output);
        for Work { job, steps } in team.iter_mut().flatten() {
            steps::run(rig, job.plan, &job.plan.ops[*steps..], job.history, job.pose);
        }
        if output >= Output::Palette {
            write_palettes(simd, skeleton, team, ahead);
        }
    }

    /// Runs the characters' ops, and leaves their covered sums in the results.
    #[inline(always)]
    fn blend<S: Simd>(&mut self, simd: S, rig: &Rig, team: &mut Team<'_>) {
        let (mut sources, mut inputs) = ([Source::default(); 2], [None, None]);
        for (nth, Work { job, steps }) in team.iter_mut().flatten().enumerate() {
            let Pose { joint_set, leaves: bound, .. } = &mut *job.pose;
            let (ops, members) = (&job.plan.ops[..*steps], joint_set.as_ref().map(|set| &*set.0));
            sources[nth] = Source { ops, wanted: members.map(|members| &members.sampled[..]) };
            inputs[nth] = Some(Input { plan: job.plan, ops, history: job.history, bound, members });
        }
        let mut decoder = Decoder::new(rig, &mut self.scratch, sources);
        for (input, result) in inputs.iter_mut().zip(&mut self.results) {
            let Some(input) = input.take() else { break };
            let sum = self.stack.run(simd, rig, input, &mut decoder);
            result.unscaled = sum.form != Form::Read;
            core::mem::swap(&mut result.blocks, &mut sum.blocks);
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
