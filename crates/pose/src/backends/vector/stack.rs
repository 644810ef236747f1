//! Runs a plan's ops on its stack of sums.

use super::decode::Decoder;
use super::sum::Sum;
use super::{blend, sample};
use crate::banks::Held;
use crate::data::block::{self, Block};
use crate::data::joint_set::Members;
use crate::data::leaves::{self, BoundLeaf};
use crate::ease::Sides;
use crate::{MaskIndex, Op, Rig, Transform};
use alloc::{vec, vec::Vec};
use fearless_simd::Simd;

/// The sums, and the room that ops on them need.
#[derive(Clone, Debug)]
pub struct Stack {
    sums: Vec<Sum>,
    /// For ops that cannot work in place.
    spare: Sum,
    /// What a difference clip has in place of the rest pose.
    identities: Vec<Block>,
    /// The pose of a custom leaf or a sketch.
    transforms: Vec<Transform>,
    /// Rotations on their way to or from model space.
    rotations: Vec<[f32; 4]>,
}

/// One character's checked ops, and what they read.
pub struct Input<'a> {
    pub ops: &'a [Op],
    pub sides: &'a mut Sides,
    pub bound: &'a mut [Option<BoundLeaf>],
    pub held: Option<&'a Held>,
    pub members: Option<&'a Members>,
}

impl Stack {
    pub fn new(rig: &Rig) -> Self {
        let skeleton = rig.skeleton();
        let blocks = skeleton.rest_blocks.len();
        Self {
            sums: vec![Sum::new(blocks); rig.stack_depth()],
            spare: Sum::new(blocks),
            identities: vec![Block::IDENTITY; blocks],
            transforms: skeleton.rest().to_vec(),
            rotations: vec![[0.0; 4]; skeleton.len()],
        }
    }

    pub fn fits(&self, rig: &Rig) -> bool {
        self.transforms.len() == rig.skeleton().len() && self.sums.len() >= rig.stack_depth()
    }

    /// Gives the result, laid over the rest pose. The ops' samples come next in `decoder`.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        rig: &Rig,
        input: Input<'_>,
        decoder: &mut Decoder<'_>,
    ) -> &mut Sum {
        let Input { ops, sides, bound, members, .. } = input;
        let skeleton = rig.skeleton();
        let rest: &[Block] = &skeleton.rest_blocks;
        let blocks = members.map_or(rest.len(), |members| members.sampled.len());
        let find = |mask: Option<MaskIndex>| mask.map(|mask| &rig.masks()[usize::from(mask.0)]);
        let mut top = 0;
        self.sums[0].clear();
        for op in ops {
            if let Op::Sample { seconds, .. } = *op {
                let Some(sample) = decoder.next(simd) else { continue };
                if !sample.clip.is_sketch() {
                    let absent =
                        if sample.clip.difference().is_some() { &self.identities } else { rest };
                    sample::add(simd, sample, absent, &mut self.sums[top], sides);
                    continue;
                }
                sample.clip.sample_offsets(skeleton, seconds, &mut self.transforms);
            }
            if matches!(
                op,
                Op::Mix { .. } | Op::Masked { .. } | Op::Additive { .. } | Op::Fade { .. }
            ) {
                top -= 1;
            }
            let (lower, upper) = self.sums.split_at_mut(top + 1);
            let sum = &mut lower[top];
            match *op {
                Op::Rest { weight } | Op::NoChange { weight } => {
                    self.spare.clear();
                    self.spare.cover(simd, rest, sides);
                    if let Op::NoChange { .. } = op {
                        for block in &mut self.spare.blocks {
                            block.rotation = Block::IDENTITY.rotation;
                        }
                    }
                    blend::mix(simd, sum, &mut self.spare, weight, rest, sides);
                }
                Op::Custom { weight, .. } | Op::Sample { weight, .. } => {
                    if let Op::Custom { leaf, seconds, .. } = *op {
                        leaves::sample_offsets(
                            rig,
                            bound,
                            leaf.into(),
                            seconds,
                            &mut self.transforms,
                        );
                    }
                    let blocks = self.spare.overwrite();
                    blocks.copy_from_slice(rest);
                    for (joint, transform) in self.transforms.iter().enumerate() {
                        block::set_joint(blocks, joint, transform);
                    }
                    blend::mix(simd, sum, &mut self.spare, weight, rest, sides);
                }
                Op::Open => {
                    upper[0].clear();
                    top += 1;
                }
                Op::Mix { weight } => blend::mix(simd, sum, &mut upper[0], weight, rest, sides),
                Op::Masked { mask, weight, space } => {
                    let layer = blend::Layer { mask: find(mask), weight, space, skeleton, blocks };
                    blend::masked(simd, sum, &mut upper[0], layer, &mut self.rotations, sides);
                }
                Op::Additive { mask, weight, space } => {
                    let layer = blend::Layer { mask: find(mask), weight, space, skeleton, blocks };
                    blend::additive(simd, sum, &mut upper[0], layer, &mut self.rotations, sides);
                }
                Op::Fade { profile, weight } => blend::fade(
                    simd,
                    sum,
                    &mut upper[0],
                    find(profile).map(|mask| &mask.rows[..]),
                    weight,
                    sides,
                ),
                Op::Mirror { difference } => {
                    blend::mirror(simd, sum, &mut self.spare, rig, difference)
                }
                Op::Cover => sum.cover(simd, rest, sides),
                Op::Post { .. } => {}
            }
        }
        let sum = &mut self.sums[0];
        sum.cover(simd, rest, sides);
        if let Some(members) = members {
            sum.keep_only(simd, members, rest);
        }
        sum
    }
}
