//! Decodes a clip straight into a sum.

use super::sum::{Form, Sum, add_aligned, near_unit_weight, unit_weight};
use crate::Clip;
use crate::block::{Block, LANES, Row, load3, load4, store};
use crate::clip::{GROUP_BYTES, Group, ROW_BYTES, ROW_STARTS};
use crate::math::{self, add3, add4, dot4, scale3, scale4};
use fearless_simd::{f32x8, i32x8, prelude::*, u8x16, u8x32};

// A clip's place in its sum. One that is alone is left for the next op to normalise.
const ALONE: u8 = 0;
const FIRST: u8 = 1;
const LATER: u8 = 2;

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
    let keys = Keys::new(request.clip, request.seconds);
    let weight = request.weight;
    if sum.form != Form::Empty {
        sum.weigh(simd);
        add_rotations::<S, LATER>(simd, request, keys, rest, &mut sum.blocks);
    } else if request.more || weight != 1.0 {
        sum.form = Form::Weighted;
        sum.zero_offsets();
        add_rotations::<S, FIRST>(simd, request, keys, rest, &mut sum.blocks);
    } else {
        sum.form = Form::Unscaled;
        sum.zero_offsets();
        add_rotations::<S, ALONE>(simd, request, keys, rest, &mut sum.blocks);
    }
    sum.add_coverage(simd, request.weight);

    let [_, translations, scales] = &request.clip.groups;
    add_offsets(simd, request, keys, weight, translations, &mut sum.blocks, |block| {
        &mut block.translation
    });
    if !scales.is_empty() {
        sum.has_scale = true;
        add_offsets(simd, request, keys, weight, scales, &mut sum.blocks, |block| &mut block.scale);
    }
}

#[inline(always)]
fn add_offsets<S: Simd>(
    simd: S,
    request: Request<'_>,
    keys: Keys<'_>,
    weight: f32,
    groups: &[Group],
    blocks: &mut [Block],
    channel: impl Fn(&mut Block) -> &mut [Row; 3],
) {
    for group in groups {
        if request.wants(group.block.into()) {
            let offsets = scale3(keys.lerp(simd, group), f32x8::splat(simd, weight));
            let rows = channel(&mut blocks[usize::from(group.block)]);
            let total = add3(load3(simd, rows), offsets);
            store(rows, total);
        }
    }
}

#[inline(always)]
fn add_rotations<S: Simd, const PLACE: u8>(
    simd: S,
    request: Request<'_>,
    keys: Keys<'_>,
    rest: &[Block],
    blocks: &mut [Block],
) {
    let weight = request.weight;
    let mut groups = &request.clip.groups[0][..];
    for (index, (block, rest)) in blocks.iter_mut().zip(rest).enumerate() {
        let group = match groups {
            [group, others @ ..] if usize::from(group.block) == index => {
                groups = others;
                request.wants(index).then_some(group)
            }
            _ => None,
        };
        let (rotation, weight) = match group {
            Some(group) if group.arcs == 0 => {
                let rotation = keys.lerp(simd, group);
                (rotation, near_unit_weight(rotation, weight))
            }
            Some(group) => {
                let rotation = keys.along_arc(simd, group);
                (rotation, unit_weight(rotation, f32x8::splat(simd, weight)))
            }
            None => {
                let absent =
                    if request.clip.difference().is_some() { &Block::IDENTITY } else { rest };
                (load4(simd, &absent.rotation), f32x8::splat(simd, weight))
            }
        };
        let total = match PLACE {
            ALONE => rotation,
            FIRST => scale4(rotation, weight),
            _ => add_aligned(load4(simd, &block.rotation), rotation, weight),
        };
        store(&mut block.rotation, total);
    }
}

/// A clip at one time.
#[derive(Clone, Copy)]
struct Keys<'a> {
    rows: &'a [Row],
    /// The keys from the start of each of the two frames, cut to one length.
    early: &'a [u8],
    late: &'a [u8],
    along: f32,
}

impl<'a> Keys<'a> {
    #[inline(always)]
    fn new(clip: &'a Clip, seconds: f32) -> Self {
        let cursor = clip.seek(seconds);
        let late = &clip.keys[cursor.to..];
        Self {
            rows: &clip.rows,
            early: &clip.keys[cursor.from..][..late.len()],
            late,
            along: cursor.along,
        }
    }

    #[inline(always)]
    fn lerp<S: Simd, const N: usize>(&self, simd: S, group: &Group) -> [f32x8<S>; N] {
        self.decode(simd, group, Blend::Lerp).0
    }

    #[inline(always)]
    fn along_arc<S: Simd>(&self, simd: S, group: &Group) -> [f32x8<S>; 4] {
        let (from, change) = self.decode(simd, group, Blend::None);
        let (first, second) = math::arc_terms(self.along);
        // The squared distance between two rotations is twice the e of the arc terms.
        let apart = dot4(change, change);
        add4(from, scale4(change, apart * (apart * (0.25 * second) + 0.5 * first) + self.along))
    }

    /// A group's values, and how they change from the early frame to the late one.
    #[inline(always)]
    fn decode<S: Simd, const N: usize>(
        &self,
        simd: S,
        group: &Group,
        blend: Blend,
    ) -> ([f32x8<S>; N], [f32x8<S>; N]) {
        let zero = f32x8::splat(simd, 0.0);
        let (mut values, mut changes) = ([zero; N], [zero; N]);
        let (row, start) = (group.row as usize, group.start as usize);
        if group.encoding == Group::PACKED {
            let rows = &self.rows[row..row + 2 * N];
            let (early, late) =
                (&self.early[start..start + GROUP_BYTES], &self.late[start..start + GROUP_BYTES]);
            let row_starts = u32::from_le_bytes(group.row_starts) as usize;
            for i in 0..N {
                let (step, base) = (rows[2 * i].load(simd), rows[2 * i + 1].load(simd));
                let mask = base.bitcast::<i32x8<S>>() & 0xffff;
                let at = (row_starts >> (8 * i)) % ROW_STARTS;
                let early = fields(simd, &early[at..at + ROW_BYTES], step, mask);
                let change = fields(simd, &late[at..at + ROW_BYTES], step, mask) - early;
                let field = if blend == Blend::Lerp { early + change * self.along } else { early };
                (values[i], changes[i]) = (field * step + base, change * step);
            }
        } else if group.encoding == Group::CONSTANT {
            let rows = &self.rows[row..row + N];
            for i in 0..N {
                values[i] = rows[i].load(simd);
            }
        } else {
            const BYTES: usize = LANES * size_of::<f32>();
            let (early, late) =
                (&self.early[start..start + N * BYTES], &self.late[start..start + N * BYTES]);
            for i in 0..N {
                let early =
                    u8x32::from_slice(simd, &early[i * BYTES..][..BYTES]).bitcast::<f32x8<S>>();
                let change = u8x32::from_slice(simd, &late[i * BYTES..][..BYTES])
                    .bitcast::<f32x8<S>>()
                    - early;
                values[i] = if blend == Blend::Lerp { early + change * self.along } else { early };
                changes[i] = change;
            }
        }
        (values, changes)
    }
}

/// Whether decoded values are those of the early frame, or already interpolated.
#[derive(Clone, Copy, PartialEq)]
enum Blend {
    None,
    Lerp,
}

/// The eight fields of one row of one frame. The mask drops what a step's high bytes select.
#[inline(always)]
fn fields<S: Simd>(simd: S, bytes: &[u8], step: f32x8<S>, mask: i32x8<S>) -> f32x8<S> {
    let bytes = u8x32::block_splat(u8x16::from_slice(simd, bytes));
    let lanes: i32x8<S> = bytes.swizzle_dyn_within_blocks(step.bitcast::<u8x32<S>>()).bitcast();
    (lanes & mask).to_float()
}
