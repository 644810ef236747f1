//! The fast backend: eight joints at a time, on the best instructions that the processor has.
//!
//! Every kernel is written once, over `fearless_simd`, and uses only operations that IEEE 754
//! defines exactly. So all instruction sets give the same bits.

mod blend;
mod instruction_set;
mod matrices;
mod prefetch;
mod sample;
mod sum;

pub use instruction_set::InstructionSet;

use crate::backend::check;
use crate::block::{self, Block};
use crate::inertial::{self, Fade};
use crate::{History, Job, MaskIndex, Op, Output, Plan, Pose, PoseBackend, PoseError, Rig};
use crate::{Space, Transform, leaves, post};
use alloc::{vec, vec::Vec};
use bytemuck::Zeroable;
use fearless_simd::{Level, Simd, dispatch};
use matrices::LocalMatrices;
use prefetch::Ahead;
use sample::Sampler;
use sum::Sum;

/// The default backend.
#[derive(Clone, Debug)]
pub struct VectorBackend {
    level: Level,
    joints: usize,
    sums: Vec<Sum>,
    /// For ops that cannot work in place.
    spare: Sum,
    sampler: Sampler,
    matrices: Vec<LocalMatrices>,
    /// A custom leaf's pose.
    transforms: Vec<Transform>,
    /// Rotations on their way to or from model space.
    rotations: Vec<[f32; 4]>,
}

impl VectorBackend {
    /// A backend for `rig`, and for others with as many joints and no deeper stack.
    pub fn new(rig: &Rig) -> Self {
        Self::at_level(rig, instruction_set::best_level())
    }

    /// As [`VectorBackend::new`], but held to one instruction set, if the processor has it.
    pub fn with_instruction_set(rig: &Rig, set: InstructionSet) -> Option<Self> {
        Some(Self::at_level(rig, set.level()?))
    }

    /// The instructions that it runs on.
    pub fn instruction_set(&self) -> InstructionSet {
        InstructionSet::of(self.level)
    }

    fn at_level(rig: &Rig, level: Level) -> Self {
        let skeleton = rig.skeleton();
        let blocks = skeleton.rest_blocks.len();
        Self {
            level,
            joints: skeleton.len(),
            sums: vec![Sum::new(blocks); rig.stack_depth()],
            spare: Sum::new(blocks),
            sampler: Sampler::new(blocks),
            matrices: vec![LocalMatrices::zeroed(); blocks],
            transforms: skeleton.rest().to_vec(),
            rotations: vec![[0.0; 4]; skeleton.len()],
        }
    }

    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        rig: &Rig,
        job: Job<'_>,
        ahead: Ahead,
        output: Output,
    ) -> Result<(), PoseError> {
        let Job { plan, history, pose } = job;
        let skeleton = rig.skeleton();
        if self.joints != skeleton.len() || self.sums.len() < rig.stack_depth() {
            return Err(PoseError::WrongRig("backend"));
        }
        let (ops, steps) = plan.ops.split_at(check(rig, plan, history, pose)?);
        self.blend(simd, rig, plan, ops, history, pose);

        let members = pose.joint_set.as_ref().map(|set| &*set.0);
        let (sum, rest) = (&mut self.sums[0], &skeleton.rest_blocks);
        sum.cover(simd, rest);
        if let Some(members) = members {
            sum.keep_only(simd, members, rest);
        }
        let needs_model = output >= Output::Model || !steps.is_empty();
        let blocks = sum.blocks.iter().zip(rest).zip(&mut pose.local);
        for (((block, rest), local), matrices) in blocks.zip(&mut self.matrices) {
            matrices::write_local(simd, block, rest, local, needs_model.then_some(matrices));
        }
        if needs_model {
            let links = members.map_or(&skeleton.links, |members| &members.links);
            matrices::to_model(simd, links, &self.matrices, &mut pose.model, ahead);
            if !steps.is_empty() {
                post::run(rig, plan, steps, history, pose);
            }
        }
        if output >= Output::Palette {
            matrices::to_palettes(simd, skeleton.skins(), &pose.model, &mut pose.palettes, ahead);
        }
        Ok(())
    }

    /// Runs checked ops, and leaves their result in the first sum.
    #[inline(always)]
    fn blend<S: Simd>(
        &mut self,
        simd: S,
        rig: &Rig,
        plan: &Plan,
        ops: &[Op],
        history: &mut History,
        pose: &mut Pose,
    ) {
        let skeleton = rig.skeleton();
        let rest: &[Block] = &skeleton.rest_blocks;
        let wanted = pose.joint_set.as_ref().map(|set| &set.0.sampled[..]);
        let find = |mask: Option<MaskIndex>| mask.map(|mask| &rig.masks()[usize::from(mask.0)]);
        let mut top = 0;
        self.sums[0].clear();
        for (index, &op) in ops.iter().enumerate() {
            if matches!(
                op,
                Op::Mix { .. } | Op::Masked { .. } | Op::Additive { .. } | Op::Fade { .. }
            ) {
                top -= 1;
            }
            let (lower, upper) = self.sums.split_at_mut(top + 1);
            let sum = &mut lower[top];
            match op {
                Op::Sample { clip, seconds, weight } => {
                    let clip = &rig.clips()[usize::from(clip.0)];
                    let later = &ops[index + 1..];
                    let mask = if top > 0 { find(mask_after_samples(later)) } else { None };
                    let wanted = wanted.or(mask.map(|mask| &mask.active[..]));
                    let request = sample::Request { clip, seconds, weight, wanted };
                    self.sampler.add_clip(simd, request, rest, sum);
                }
                Op::Rest { weight } | Op::NoChange { weight } => {
                    self.spare.clear();
                    self.spare.cover(simd, rest);
                    if let Op::NoChange { .. } = op {
                        for block in &mut self.spare.blocks {
                            block.rotation = Block::IDENTITY.rotation;
                        }
                    }
                    blend::mix(simd, sum, &mut self.spare, weight, rest);
                }
                Op::Custom { leaf, seconds, weight } => {
                    leaves::sample_offsets(
                        rig,
                        &mut pose.leaves,
                        leaf.into(),
                        seconds,
                        &mut self.transforms,
                    );
                    let blocks = self.spare.overwrite();
                    blocks.copy_from_slice(rest);
                    for (joint, transform) in self.transforms.iter().enumerate() {
                        block::set_joint(blocks, joint, transform);
                    }
                    blend::mix(simd, sum, &mut self.spare, weight, rest);
                }
                Op::Open => {
                    upper[0].clear();
                    top += 1;
                }
                Op::Mix { weight } => blend::mix(simd, sum, &mut upper[0], weight, rest),
                Op::Masked { mask, weight, space } => {
                    let layer = blend::Layer { mask: find(mask), weight, space, skeleton };
                    blend::masked(simd, sum, &mut upper[0], layer, &mut self.rotations);
                }
                Op::Additive { mask, weight, space } => {
                    let layer = blend::Layer { mask: find(mask), weight, space, skeleton };
                    blend::additive(simd, sum, &mut upper[0], layer, &mut self.rotations);
                }
                Op::Fade { profile, weight } => blend::fade(
                    simd,
                    sum,
                    &mut upper[0],
                    find(profile).map(|mask| &mask.rows[..]),
                    weight,
                ),
                Op::Mirror { difference } => {
                    blend::mirror(simd, sum, &mut self.spare, rig, difference)
                }
                Op::Cover => sum.cover(simd, rest),
                Op::Inertial { slot, fade, elapsed, duration } => {
                    sum.cover(simd, rest);
                    let fade = Fade { slot, id: fade, elapsed, duration };
                    let blocks = sum.overwrite();
                    simd.vectorize(
                        #[inline(always)]
                        || inertial::apply(simd, plan, fade, history, blocks),
                    );
                }
                Op::Post { .. } => {}
            }
        }
    }

    fn dispatch(
        &mut self,
        rig: &Rig,
        job: Job<'_>,
        ahead: Ahead,
        output: Output,
    ) -> Result<(), PoseError> {
        dispatch!(self.level, simd => self.run(simd, rig, job, ahead, output))
    }
}

/// The mask that the top sum will be applied through, if only a few more clips are added first.
#[inline(always)]
fn mask_after_samples(ops: &[Op]) -> Option<MaskIndex> {
    match ops.iter().take(8).find(|op| !matches!(op, Op::Sample { .. }))? {
        Op::Masked { mask, space: Space::Local, .. } | Op::Additive { mask, .. } => *mask,
        _ => None,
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
        let ahead = Ahead::of(pose);
        self.dispatch(rig, Job { plan, history, pose }, ahead, output)
    }

    /// While it runs one character, it has the next one's pose fetched into the cache.
    fn evaluate_batch(
        &mut self,
        rig: &Rig,
        jobs: &mut dyn Iterator<Item = Job<'_>>,
        output: Output,
    ) -> Result<(), PoseError> {
        let mut result = Ok(());
        let mut next = jobs.next();
        while let Some(job) = next {
            next = jobs.next();
            let ahead = Ahead::of(next.as_ref().unwrap_or(&job).pose);
            result = result.and(self.dispatch(rig, job, ahead, output));
        }
        result
    }
}
