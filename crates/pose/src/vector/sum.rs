//! One sum of the plan's stack.

use crate::backend::NO_COVERAGE;
use crate::block::{Block, Row, load3, load4, store};
use crate::joint_set::Members;
use crate::math::{add4, dot4, scale3, scale4};
use alloc::{vec, vec::Vec};
use fearless_simd::{f32x8, i32x8, prelude::*};

/// Weights that were meant to add up to 1 come this close.
const FULL_COVERAGE: f32 = 1.0 - 1e-6;

/// What a sum's blocks hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Nothing: they are stale.
    Empty,
    /// Poses times their weights, ready for more to be added.
    Weighted,
    /// The normalised pose, at rest where nothing covers it.
    Read,
    /// The same for a whole sum, but rotations may have any length.
    Unscaled,
}

/// Translations and scales are offsets from the rest pose.
#[derive(Clone, Debug)]
pub struct Sum {
    pub blocks: Vec<Block>,
    pub form: Form,
    /// If not, every scale is 0, and work on scales is skipped.
    pub has_scale: bool,
    /// Every joint's coverage, if they are all the same.
    pub uniform: Option<f32>,
    /// Otherwise each joint's.
    pub coverage: Vec<Row>,
}

impl Sum {
    pub fn new(blocks: usize) -> Self {
        Self {
            blocks: vec![Block::IDENTITY; blocks],
            form: Form::Empty,
            has_scale: true,
            uniform: Some(0.0),
            coverage: vec![Row::ZERO; blocks],
        }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.form, self.uniform) = (Form::Empty, Some(0.0));
    }

    /// Readies an empty sum for its first pose: all but the rotations become 0.
    #[inline(always)]
    pub fn zero_offsets(&mut self) {
        for block in &mut self.blocks {
            block.translation = [Row::ZERO; 3];
        }
        if core::mem::take(&mut self.has_scale) {
            for block in &mut self.blocks {
                block.scale = [Row::ZERO; 3];
            }
        }
    }

    /// The blocks, for the caller to leave a whole, normalised pose in.
    #[inline(always)]
    pub fn overwrite(&mut self) -> &mut [Block] {
        (self.form, self.uniform, self.has_scale) = (Form::Read, Some(1.0), true);
        &mut self.blocks
    }

    #[inline(always)]
    pub fn coverage<S: Simd>(&self, simd: S, block: usize) -> f32x8<S> {
        match self.uniform {
            Some(coverage) => f32x8::splat(simd, coverage),
            None => self.coverage[block].load(simd),
        }
    }

    /// Whether every joint's coverage is 1.
    #[inline(always)]
    pub fn is_whole(&self) -> bool {
        self.uniform.is_some_and(is_one)
    }

    #[inline(always)]
    pub fn add_coverage<S: Simd>(&mut self, simd: S, weight: f32) {
        match &mut self.uniform {
            Some(coverage) => *coverage += weight,
            None => {
                for row in &mut self.coverage {
                    row.store(row.load(simd) + weight);
                }
            }
        }
    }

    /// Brings it to [`Form::Weighted`].
    #[inline(always)]
    pub fn weigh<S: Simd>(&mut self, simd: S) {
        if self.form == Form::Unscaled {
            self.normalize_rotations(simd);
        } else if self.form == Form::Empty {
            self.zero_offsets();
            for block in &mut self.blocks {
                block.rotation = [Row::ZERO; 4];
            }
        } else if self.form == Form::Read && self.uniform != Some(1.0) {
            for index in 0..self.blocks.len() {
                let coverage = self.coverage(simd, index);
                let block = &mut self.blocks[index];
                let rotation = scale4(load4(simd, &block.rotation), coverage);
                store(&mut block.rotation, rotation);
                scale_offsets(simd, block, coverage, self.has_scale);
            }
        }
        self.form = Form::Weighted;
    }

    /// Brings it to [`Form::Read`].
    #[inline(always)]
    pub fn read<S: Simd>(&mut self, simd: S, rest: &[Block]) {
        if self.is_proportional() {
            self.normalize_rotations(simd);
        } else if self.form != Form::Read {
            simd.vectorize(
                #[inline(always)]
                || self.divide(simd, rest),
            );
        }
        self.form = Form::Read;
    }

    /// Whether only the length of its rotations keeps it from being read.
    #[inline(always)]
    pub fn is_proportional(&self) -> bool {
        self.form == Form::Unscaled || (self.form == Form::Weighted && self.is_whole())
    }

    #[inline(always)]
    pub fn normalize_rotations<S: Simd>(&mut self, simd: S) {
        for block in &mut self.blocks {
            let rotation = normalized(load4(simd, &block.rotation));
            store(&mut block.rotation, rotation);
        }
    }

    #[inline(always)]
    fn divide<S: Simd>(&mut self, simd: S, rest: &[Block]) {
        self.weigh(simd);
        for (index, rest) in rest.iter().enumerate() {
            let coverage = self.coverage(simd, index);
            let covered = coverage.simd_ge(NO_COVERAGE);
            let share = covered.select(f32x8::splat(simd, 1.0) / coverage, f32x8::splat(simd, 0.0));
            let block = &mut self.blocks[index];
            let mean = scale4(load4(simd, &block.rotation), share);
            let rest = load4(simd, &rest.rotation);
            let mut rotation = rest;
            for i in 0..4 {
                rotation[i] = covered.select(mean[i], rest[i]);
            }
            store(&mut block.rotation, normalized(rotation));
            scale_offsets(simd, block, share, self.has_scale);
        }
    }

    /// Reads it and lays it over the rest pose.
    #[inline(always)]
    pub fn cover<S: Simd>(&mut self, simd: S, rest: &[Block]) {
        self.read(simd, rest);
        if !self.uniform.is_some_and(|coverage| coverage >= FULL_COVERAGE || coverage == 0.0) {
            for (index, rest) in rest.iter().enumerate() {
                let coverage = self.coverage(simd, index).min(1.0);
                let block = &mut self.blocks[index];
                let rotation =
                    lerp(load4(simd, &rest.rotation), load4(simd, &block.rotation), coverage);
                store(&mut block.rotation, normalized(rotation));
                scale_offsets(simd, block, coverage, self.has_scale);
            }
        }
        self.uniform = Some(1.0);
    }

    /// Puts the joints of a covered sum that are not `members` at rest.
    #[inline(always)]
    pub fn keep_only<S: Simd>(&mut self, simd: S, members: &Members, rest: &[Block]) {
        for ((members, rest), block) in members.rows.iter().zip(rest).zip(&mut self.blocks) {
            let members = members.load(simd);
            for (row, rest) in block.rotation.iter_mut().zip(&rest.rotation) {
                row.store(members.simd_gt(0.0).select(row.load(simd), rest.load(simd)));
            }
            scale_offsets(simd, block, members, self.has_scale);
        }
    }
}

#[inline(always)]
fn is_one(weight: f32) -> bool {
    (FULL_COVERAGE..=1.0 / FULL_COVERAGE).contains(&weight)
}

#[inline(always)]
fn scale_offsets<S: Simd>(simd: S, block: &mut Block, by: f32x8<S>, has_scale: bool) {
    let translation = scale3(load3(simd, &block.translation), by);
    store(&mut block.translation, translation);
    if has_scale {
        let scale = scale3(load3(simd, &block.scale), by);
        store(&mut block.scale, scale);
    }
}

#[inline(always)]
pub fn normalized<S: Simd>(rotation: [f32x8<S>; 4]) -> [f32x8<S>; 4] {
    // The floor keeps a damaged clip's zero finite.
    let length = (dot4(rotation, rotation) + 1e-30).sqrt();
    scale4(rotation, f32x8::splat(length.simd, 1.0) / length)
}

/// `sum` + `weight` × `rotation`, the latter flipped into the hemisphere of the former.
#[inline(always)]
pub fn add_aligned<S: Simd>(
    sum: [f32x8<S>; 4],
    rotation: [f32x8<S>; 4],
    weight: f32x8<S>,
) -> [f32x8<S>; 4] {
    add4(sum, scale4(rotation, with_sign(weight, dot4(sum, rotation))))
}

/// Along the shorter chord, so not of unit length.
#[inline(always)]
pub fn lerp<S: Simd>(from: [f32x8<S>; 4], to: [f32x8<S>; 4], along: f32x8<S>) -> [f32x8<S>; 4] {
    let kept = scale4(from, f32x8::splat(along.simd, 1.0) - along);
    add4(kept, scale4(to, with_sign(along, dot4(from, to))))
}

/// `copysign` for an `amount` that is not negative, which takes half the instructions.
#[inline(always)]
fn with_sign<S: Simd>(amount: f32x8<S>, of: f32x8<S>) -> f32x8<S> {
    (amount.bitcast::<i32x8<S>>() | (of.bitcast::<i32x8<S>>() & i32::MIN)).bitcast()
}
