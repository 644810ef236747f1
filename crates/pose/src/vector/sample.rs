//! Decodes a clip straight into a sum.

use super::sum::{Form, Sum, add_aligned, unit_weight};
use crate::Clip;
use crate::backend::NO_COVERAGE;
use crate::block::{Block, LANES, Row, load3, load4, store};
use crate::clip::{Cursor, GROUP_BYTES, Group, ROW_BYTES, ROW_STARTS};
use crate::math::{self, add3, add4, dot4, scale3, scale4};
use fearless_simd::{f32x8, i32x8, prelude::*, u8x16, u8x32};

/// An [`Op::Sample`](crate::Op::Sample).
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub clip: &'a Clip,
    pub seconds: f32,
    pub weight: f32,
    /// Whether another clip is added next.
    pub more: bool,
    /// The blocks that matter, if not all do. The others get the rest pose.
    pub wanted: Option<&'a [bool]>,
}

impl Request<'_> {
    #[inline(always)]
    fn wants(&self, block: usize) -> bool {
        self.wanted.is_none_or(|wanted| wanted[block])
    }
}

#[inline(always)]
pub fn add_clip<S: Simd>(simd: S, request: Request<'_>, rest: &[Block], sum: &mut Sum) {
    let clip = request.clip;
    let cursor = clip.seek(request.seconds);
    let mut weight = request.weight;
    if sum.form == Form::Empty {
        // A clip on its own is already normalised, if it is stored without its weight.
        let alone = !request.more && weight >= NO_COVERAGE;
        (sum.form, weight) = if alone { (Form::Read, 1.0) } else { (Form::Weighted, weight) };
        sum.zero_offsets();
        add_rotations::<S, true>(simd, request, cursor, weight, rest, &mut sum.blocks);
    } else {
        sum.weigh(simd);
        add_rotations::<S, false>(simd, request, cursor, weight, rest, &mut sum.blocks);
    }
    sum.add_coverage(simd, request.weight);

    let [_, translations, scales] = &clip.groups;
    sum.has_scale |= !scales.is_empty();
    let (along, weight) = (f32x8::splat(simd, cursor.along), f32x8::splat(simd, weight));
    for (groups, is_scale) in [(translations, false), (scales, true)] {
        for group in groups {
            if request.wants(group.block.into()) {
                let (from, change) = decode::<S, 3>(simd, clip, group, cursor);
                let block = &mut sum.blocks[usize::from(group.block)];
                let rows = if is_scale { &mut block.scale } else { &mut block.translation };
                let total =
                    add3(load3(simd, rows), scale3(add3(from, scale3(change, along)), weight));
                store(rows, total);
            }
        }
    }
}

#[inline(always)]
fn add_rotations<S: Simd, const FIRST: bool>(
    simd: S,
    request: Request<'_>,
    cursor: Cursor,
    weight: f32,
    rest: &[Block],
    blocks: &mut [Block],
) {
    let clip = request.clip;
    let (first, second) = math::arc_terms(cursor.along);
    // The squared distance between two rotations is twice the e of the arc terms.
    let (first, second) = (f32x8::splat(simd, 0.5 * first), f32x8::splat(simd, 0.25 * second));
    let (along, weight) = (f32x8::splat(simd, cursor.along), f32x8::splat(simd, weight));
    let mut groups = clip.groups[0].iter().peekable();
    for (index, (block, rest)) in blocks.iter_mut().zip(rest).enumerate() {
        let group = groups.next_if(|group| usize::from(group.block) == index);
        let rotation = match group {
            Some(group) if request.wants(index) => {
                let (from, change) = decode::<S, 4>(simd, clip, group, cursor);
                let apart = dot4(change, change);
                add4(from, scale4(change, along + apart * (first + apart * second)))
            }
            _ if clip.difference().is_some() => load4(simd, &Block::IDENTITY.rotation),
            _ => load4(simd, &rest.rotation),
        };
        let weight = unit_weight(rotation, weight);
        let total = if FIRST {
            scale4(rotation, weight)
        } else {
            add_aligned(load4(simd, &block.rotation), rotation, weight)
        };
        store(&mut block.rotation, total);
    }
}

/// A group's values in the cursor's first frame, and how they change by its second.
#[inline(always)]
fn decode<S: Simd, const N: usize>(
    simd: S,
    clip: &Clip,
    group: &Group,
    cursor: Cursor,
) -> ([f32x8<S>; N], [f32x8<S>; N]) {
    let zero = f32x8::splat(simd, 0.0);
    let (mut from, mut change) = ([zero; N], [zero; N]);
    let (row, start) = (group.row as usize, group.start as usize);
    if group.encoding == Group::PACKED {
        let rows = &clip.rows[row..row + 2 * N];
        let early = &clip.keys[cursor.from + start..cursor.from + start + GROUP_BYTES];
        let late = &clip.keys[cursor.to + start..cursor.to + start + GROUP_BYTES];
        for i in 0..N {
            let (step, base) = (rows[2 * i].load(simd), rows[2 * i + 1].load(simd));
            let mask = base.bitcast::<i32x8<S>>() & 0xffff;
            let at = usize::from(group.row_starts[i]) % ROW_STARTS;
            let early = fields(simd, &early[at..at + ROW_BYTES], step, mask);
            let late = fields(simd, &late[at..at + ROW_BYTES], step, mask);
            (from[i], change[i]) = (early * step + base, (late - early) * step);
        }
    } else if group.encoding == Group::CONSTANT {
        for (from, row) in from.iter_mut().zip(&clip.rows[row..row + N]) {
            *from = row.load(simd);
        }
    } else {
        const BYTES: usize = LANES * size_of::<f32>();
        for i in 0..N {
            let early: Row = bytemuck::pod_read_unaligned(
                &clip.keys[cursor.from + start + i * BYTES..][..BYTES],
            );
            let late: Row =
                bytemuck::pod_read_unaligned(&clip.keys[cursor.to + start + i * BYTES..][..BYTES]);
            (from[i], change[i]) = (early.load(simd), late.load(simd) - early.load(simd));
        }
    }
    (from, change)
}

/// The eight fields of one row of one frame. The mask drops what a step's high bytes select.
#[inline(always)]
fn fields<S: Simd>(simd: S, bytes: &[u8], step: f32x8<S>, mask: i32x8<S>) -> f32x8<S> {
    let bytes = u8x32::block_splat(u8x16::from_slice(simd, bytes));
    let lanes: i32x8<S> = bytes.swizzle_dyn_within_blocks(step.bitcast::<u8x32<S>>()).bitcast();
    (lanes & mask).to_float()
}
