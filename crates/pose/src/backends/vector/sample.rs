//! Adds a decoded clip to a sum.

use super::decode::Sample;
use super::rotations::Rotations;
use super::sum::{Form, Sum};
use crate::data::block::{Block, Pair};
use crate::ease::Sides;
use fearless_simd::{f32x8, f32x16, prelude::*};

/// Joints that the clip leaves alone come from `absent`. Blocks that are not wanted get some
/// valid pose.
#[inline(always)]
pub fn add<S: Simd>(
    simd: S,
    sample: Sample<'_>,
    absent: &[Block],
    sum: &mut Sum,
    sides: &mut Sides,
) {
    let first = sum.form == Form::Empty;
    if first {
        sum.form = if sample.weight == 1.0 { Form::Read } else { Form::Weighted };
    } else if sum.form != Form::Weighted {
        sum.weigh(simd);
    }
    let limit = f32x8::splat(simd, sides.limit * sum.uniform.unwrap_or(1.0));
    sum.add_coverage(simd, sample.weight);
    let blocks = &mut sum.blocks[..];
    // Written out, so that each case gets a loop without the others' tests.
    match (first, sample.wanted) {
        (true, None) => place::<S, true>(simd, sample, None, absent, blocks, (limit, sides)),
        (false, None) => place::<S, false>(simd, sample, None, absent, blocks, (limit, sides)),
        (true, wanted) => place::<S, true>(simd, sample, wanted, absent, blocks, (limit, sides)),
        (false, wanted) => place::<S, false>(simd, sample, wanted, absent, blocks, (limit, sides)),
    }
    add_offsets(simd, sample, blocks);
}

/// Adds the rotations. The `FIRST` clip of a sum sets them, and clears the offsets.
#[inline(always)]
fn place<S: Simd, const FIRST: bool>(
    simd: S,
    sample: Sample<'_>,
    wanted: Option<&[bool]>,
    absent: &[Block],
    blocks: &mut [Block],
    (limit, sides): (f32x8<S>, &mut Sides),
) {
    let pairs = &sample.clip.pairs[..];
    let weight = f32x16::splat(simd, sample.weight);
    let blocks = blocks.iter_mut().zip(absent).zip(&sample.clip.placements);
    for (index, ((block, absent), placement)) in blocks.enumerate() {
        if FIRST {
            block.pairs_mut().offsets = [Pair::ZERO; 3];
        }
        if wanted.is_some_and(|wanted| wanted.get(index) != Some(&true)) {
            if FIRST {
                block.rotation = absent.rotation;
            }
            continue;
        }
        let pair = placement.pair as usize;
        let own = pairs.get(pair..pair.wrapping_add(2)).and_then(<[Pair]>::first_chunk);
        let still = Rotations::load(simd, own.unwrap_or(&absent.pairs().rotation));
        let moving = Rotations::load(simd, &sample.rotations[usize::from(placement.group)]);
        let rotation = still.with_lanes(placement.lanes, moving);
        if FIRST {
            rotation.times(weight).put(block);
        } else {
            Rotations::of(simd, block).plus_aligned(rotation, weight, limit, sides).put(block);
        }
    }
}

#[inline(always)]
fn add_offsets<S: Simd>(simd: S, sample: Sample<'_>, blocks: &mut [Block]) {
    let pairs: &mut [Pair] = bytemuck::must_cast_slice_mut(blocks);
    let dense = sample.clip.dense();
    let (dense_values, loose_values) = sample.offsets.split_at(dense.len());
    for (group, values) in dense.iter().zip(dense_values) {
        let pair = &mut pairs[usize::from(group.target)];
        pair.store(pair.load(simd) + values.load(simd));
    }
    let numbers: &mut [f32] = bytemuck::must_cast_slice_mut(pairs);
    let targets = sample.targets;
    let values = &bytemuck::must_cast_slice::<_, f32>(loose_values)[..targets.len()];
    let (targets, values) = (targets.as_chunks::<4>(), values.as_chunks::<4>());
    for (targets, values) in targets.0.iter().zip(values.0) {
        for (&target, value) in targets.iter().zip(values) {
            numbers[target as usize] += value;
        }
    }
    for (&target, value) in targets.1.iter().zip(values.1) {
        numbers[target as usize] += value;
    }
}
