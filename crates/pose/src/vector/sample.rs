//! Decodes a clip straight into a sum.

use super::sum::{Form, Sum, add_aligned, normalized};
use crate::Clip;
use crate::block::{Block, LANES, Row, load3, load4, store};
use crate::clip::{GROUP_BYTES, Group, MOST_LOOSE_ROWS, ROW_BYTES, ROW_STARTS};
use crate::math::{self, add3, add4, dot4, scale3, scale4};
use alloc::{vec, vec::Vec};
use fearless_simd::{f32x8, i32x8, prelude::*, u8x16, u8x32};

/// An [`Op::Sample`](crate::Op::Sample).
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub clip: &'a Clip,
    pub seconds: f32,
    pub weight: f32,
    /// The blocks that matter, if not all do. The others get some valid pose.
    pub wanted: Option<&'a [bool]>,
}

impl Request<'_> {
    #[inline(always)]
    fn wants(&self, block: usize) -> bool {
        self.wanted.is_none_or(|wanted| wanted[block])
    }
}

/// Room for a clip's gathered tracks, between decoding and placing them.
///
/// Two short passes beat one long one, as the processor can then overlap many rows.
#[derive(Clone, Debug)]
pub struct Sampler {
    rotations: Vec<[Row; 4]>,
    needed: Vec<bool>,
    loose: Vec<Row>,
    /// What a difference clip has in place of the rest pose.
    identities: Vec<Block>,
}

impl Sampler {
    pub fn new(blocks: usize) -> Self {
        Self {
            rotations: vec![Block::IDENTITY.rotation; blocks],
            needed: vec![false; blocks],
            loose: vec![Row::ZERO; MOST_LOOSE_ROWS * blocks],
            identities: vec![Block::IDENTITY; blocks],
        }
    }

    #[inline(always)]
    pub fn add_clip<S: Simd>(
        &mut self,
        simd: S,
        request: Request<'_>,
        rest: &[Block],
        sum: &mut Sum,
    ) {
        let Request { clip, weight, .. } = request;
        let keys = Keys::new(clip, request.seconds);
        let first = sum.form == Form::Empty;
        if first {
            sum.form = if weight == 1.0 { Form::Read } else { Form::Weighted };
            sum.zero_offsets();
        } else {
            sum.weigh(simd);
        }
        sum.add_coverage(simd, weight);
        sum.has_scale |= clip.has_scale;

        self.decode_rotations(simd, request, keys);
        self.decode_loose(simd, request, keys);
        self.normalize_rotations(simd, clip);
        add_offsets(simd, request, keys, &clip.translations, &mut sum.blocks, |block| {
            &mut block.translation
        });
        add_offsets(simd, request, keys, &clip.scales, &mut sum.blocks, |block| &mut block.scale);
        self.place_loose(clip, &mut sum.blocks);
        let absent = if clip.difference().is_some() { &self.identities } else { rest };
        let blocks = &mut sum.blocks;
        // Written out, so that each case gets a loop without the others' tests.
        match (first, request.wanted.is_some()) {
            (true, false) => self.place_rotations::<S, true, false>(simd, request, absent, blocks),
            (true, true) => self.place_rotations::<S, true, true>(simd, request, absent, blocks),
            (false, false) => {
                self.place_rotations::<S, false, false>(simd, request, absent, blocks)
            }
            (false, true) => self.place_rotations::<S, false, true>(simd, request, absent, blocks),
        }
    }

    #[inline(always)]
    fn decode_rotations<S: Simd>(&mut self, simd: S, request: Request<'_>, keys: Keys<'_>) {
        if let Some(wanted) = request.wanted {
            self.needed.fill(false);
            for (placement, &wanted) in request.clip.placements.iter().zip(wanted) {
                self.needed[usize::from(placement.group)] |= wanted && placement.lanes != 0;
            }
        }
        let groups = request.clip.rotations.iter().zip(&self.needed);
        for ((group, &needed), decoded) in groups.zip(&mut self.rotations) {
            if !needed && request.wanted.is_some() {
                continue;
            }
            let rotation =
                if group.arcs == 0 { keys.lerp(simd, group) } else { keys.along_arc(simd, group) };
            store(decoded, rotation);
        }
    }

    #[inline(always)]
    fn normalize_rotations<S: Simd>(&mut self, simd: S, clip: &Clip) {
        for decoded in &mut self.rotations[..clip.rotations.len()] {
            let rotation = normalized(load4(simd, decoded));
            store(decoded, rotation);
        }
    }

    /// Joints that the clip leaves alone, and blocks that are not wanted, come from `absent`.
    #[inline(always)]
    fn place_rotations<S: Simd, const FIRST: bool, const CHOOSY: bool>(
        &self,
        simd: S,
        request: Request<'_>,
        absent: &[Block],
        blocks: &mut [Block],
    ) {
        let (rows, decoded) = (&request.clip.rows[..], &self.rotations[..]);
        let lane_bits = i32x8::load_array(simd, [1, 2, 4, 8, 16, 32, 64, 128]);
        let weight = f32x8::splat(simd, request.weight);
        let starts = rows.len().saturating_sub(3);
        let blocks = blocks.iter_mut().zip(absent).zip(&request.clip.placements);
        for (index, ((block, absent), placement)) in blocks.enumerate() {
            let (row, absent) = (placement.row as usize, &absent.rotation);
            let rotation = if CHOOSY && !request.wants(index) {
                load4(simd, absent)
            } else {
                let own = if row < starts { rows[row..].first_chunk() } else { None };
                let still = load4(simd, own.unwrap_or(absent));
                let moving = load4(simd, &decoded[usize::from(placement.group)]);
                let taken = (lane_bits & i32::from(placement.lanes)).simd_eq(lane_bits);
                [
                    taken.select(moving[0], still[0]),
                    taken.select(moving[1], still[1]),
                    taken.select(moving[2], still[2]),
                    taken.select(moving[3], still[3]),
                ]
            };
            let total = if FIRST {
                scale4(rotation, weight)
            } else {
                add_aligned(load4(simd, &block.rotation), rotation, weight)
            };
            store(&mut block.rotation, total);
        }
    }

    #[inline(always)]
    fn decode_loose<S: Simd>(&mut self, simd: S, request: Request<'_>, keys: Keys<'_>) {
        for (group, decoded) in request.clip.loose.iter().zip(&mut self.loose) {
            let [values] = keys.lerp(simd, group);
            decoded.store(values * request.weight);
        }
    }

    #[inline(always)]
    fn place_loose(&self, clip: &Clip, blocks: &mut [Block]) {
        let numbers: &mut [f32] = bytemuck::cast_slice_mut(blocks);
        let (rows, others) = clip.targets.as_chunks::<LANES>();
        for (targets, values) in rows.iter().zip(&self.loose) {
            for (&target, value) in targets.iter().zip(&values.0) {
                numbers[target as usize] += value;
            }
        }
        for (&target, value) in
            others.iter().zip(self.loose.get(rows.len()).map_or(&[][..], |row| &row.0))
        {
            numbers[target as usize] += value;
        }
    }
}

#[inline(always)]
fn add_offsets<S: Simd>(
    simd: S,
    request: Request<'_>,
    keys: Keys<'_>,
    groups: &[Group],
    blocks: &mut [Block],
    channel: impl Fn(&mut Block) -> &mut [Row; 3],
) {
    for group in groups {
        if request.wants(group.block.into()) {
            let offsets = scale3(keys.lerp(simd, group), f32x8::splat(simd, request.weight));
            let rows = channel(&mut blocks[usize::from(group.block)]);
            let total = add3(load3(simd, rows), offsets);
            store(rows, total);
        }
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
