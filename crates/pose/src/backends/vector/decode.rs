//! Decodes the clips that plans sample, several ahead of their use.
//!
//! One clip is too little work to keep a processor busy: it would wait for each step's results.
//! So every step is taken for a few clips before the next step starts.

use super::keys::Keys;
use super::prefetch;
use super::rotations::Rotations;
use crate::banks::Held;
use crate::data::block::{Block, Pair};
use crate::data::clip::{Cursor, MOST_OFFSET_GROUPS, PAIR_NUMBERS};
use crate::{Clip, Op, Rig, Space};
use alloc::{vec, vec::Vec};
use fearless_simd::Simd;

/// The most clips that are decoded together.
const AHEAD: usize = 8;
/// Up to this many clips are likely to stay in the cache.
const CACHED_CLIPS: usize = 16;
/// Room for this many groups beyond those of the largest clip.
const SPARE_GROUPS: usize = 48;

/// A group of rotations is normalised while the one this far after it is decoded, so that the
/// divider works beside the other units. The scratch starts with as many unused groups.
const LAG: usize = 2;

/// Room for decoded groups.
#[derive(Clone, Debug)]
pub struct Scratch {
    rotations: Vec<[Pair; 2]>,
    offsets: Vec<Pair>,
}

impl Scratch {
    pub fn new(blocks: usize) -> Self {
        Self {
            rotations: vec![Block::IDENTITY.pairs().rotation; LAG + blocks + SPARE_GROUPS],
            offsets: vec![Pair::ZERO; MOST_OFFSET_GROUPS * blocks + SPARE_GROUPS],
        }
    }
}

/// The checked ops of one character.
#[derive(Clone, Copy, Default)]
pub struct Source<'a> {
    pub ops: &'a [Op],
    pub held: Option<&'a Held>,
    /// The blocks that its joint set needs, if it has one.
    pub wanted: Option<&'a [bool]>,
}

/// An [`Op::Sample`], with its groups decoded.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub clip: &'a Clip,
    pub weight: f32,
    /// The blocks that matter, if not all do. Groups that only others use may hold anything.
    pub wanted: Option<&'a [bool]>,
    /// Those of the clip's loose tracks that may matter.
    pub targets: &'a [u32],
    /// Starts with the clip's groups of rotations, at unit length. It is never empty.
    pub rotations: &'a [[Pair; 2]],
    /// Starts with the clip's groups of offsets, times the weight.
    pub offsets: &'a [Pair],
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    clip: &'a Clip,
    cursor: Cursor,
    weight: f32,
    wanted: Option<&'a [bool]>,
    targets: &'a [u32],
    /// Where its groups start in the scratch.
    rotations: usize,
    offsets: usize,
}

/// The samples of two characters, in order.
pub struct Decoder<'a> {
    rig: &'a Rig,
    scratch: &'a mut Scratch,
    /// What has yet to be decoded.
    sources: [Source<'a>; 2],
    entries: [Option<Entry<'a>>; AHEAD],
    taken: usize,
    count: usize,
}

impl<'a> Decoder<'a> {
    #[inline(always)]
    pub fn new(rig: &'a Rig, scratch: &'a mut Scratch, sources: [Source<'a>; 2]) -> Self {
        Self { rig, scratch, sources, entries: [None; AHEAD], taken: 0, count: 0 }
    }

    /// The next sample of the sources, if there is one.
    #[inline(always)]
    pub fn next<S: Simd>(&mut self, simd: S) -> Option<Sample<'_>> {
        if self.taken == self.count {
            let groups = self.seek();
            self.decode(simd);
            for rotations in &mut self.scratch.rotations[groups..groups + LAG] {
                Rotations::load(simd, rotations).normalized().store(rotations);
            }
        }
        let entry = self.entries[..self.count].get(self.taken)?.as_ref()?;
        self.taken += 1;
        Some(Sample {
            clip: entry.clip,
            weight: entry.weight,
            wanted: entry.wanted,
            targets: entry.targets,
            rotations: &self.scratch.rotations[LAG + entry.rotations..],
            offsets: &self.scratch.offsets[entry.offsets..],
        })
    }

    /// Lists as many samples as there is room for, and counts their groups of rotations.
    #[inline(always)]
    fn seek(&mut self) -> usize {
        let (mut count, mut rotations, mut offsets) = (0, 0, 0);
        'full: for source in &mut self.sources {
            while let [op, later @ ..] = source.ops {
                if let Op::Sample { clip, seconds, weight } = *op {
                    if count == AHEAD || rotations.max(offsets) >= SPARE_GROUPS {
                        break 'full;
                    }
                    let clip = self.rig.clip(clip, source.held);
                    let wanted = source.wanted.or_else(|| masked_blocks(self.rig, later));
                    let targets = wanted
                        .map_or(&clip.targets[..], |wanted| clip.targets_within(wanted.len()));
                    let cursor = clip.seek(seconds);
                    if self.rig.clips().len() > CACHED_CLIPS {
                        prefetch::fetch_clip(clip, cursor);
                    }
                    self.entries[count] =
                        Some(Entry { clip, cursor, weight, wanted, targets, rotations, offsets });
                    count += 1;
                    rotations += clip.rotations.len();
                    offsets += clip.offsets.len();
                }
                source.ops = later;
            }
        }
        (self.taken, self.count) = (0, count);
        rotations
    }

    #[inline(always)]
    fn decode<S: Simd>(&mut self, simd: S) {
        let Scratch { rotations, offsets } = &mut *self.scratch;
        for entry in self.entries[..self.count].iter().flatten() {
            let (clip, keys) = (entry.clip, Keys::new(entry.clip, entry.cursor));
            // A bit for each group. Those that are 64 apart share one.
            let mut needed = entry.wanted.map_or(u64::MAX, |wanted| {
                let blocks = clip.placements.iter().zip(wanted);
                blocks.fold(0, |all, (each, &wanted)| all | u64::from(wanted) << (each.group % 64))
            });
            let decoded = &mut rotations[entry.rotations..][..LAG + clip.rotations.len()];
            for (index, group) in clip.rotations.iter().enumerate() {
                Rotations::load(simd, &decoded[index]).normalized().store(&mut decoded[index]);
                if needed & 1 == 1 {
                    keys.rotations(simd, group).store(&mut decoded[LAG + index]);
                }
                needed = needed.rotate_right(1);
            }
            let groups = clip.dense().len() + entry.targets.len().div_ceil(PAIR_NUMBERS);
            for (group, decoded) in clip.offsets[..groups].iter().zip(&mut offsets[entry.offsets..])
            {
                decoded.store(keys.offsets(simd, group) * entry.weight);
            }
        }
    }
}

/// The blocks of the mask that the top sum will be applied through, if only a few more clips come first.
#[inline(always)]
fn masked_blocks<'a>(rig: &'a Rig, later: &[Op]) -> Option<&'a [bool]> {
    let mask = match later.iter().take(AHEAD).find(|op| !matches!(op, Op::Sample { .. }))? {
        Op::Masked { mask, space: Space::Local, .. } | Op::Additive { mask, .. } => (*mask)?,
        _ => return None,
    };
    Some(&rig.masks()[usize::from(mask.0)].active)
}
