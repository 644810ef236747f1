//! Gives each track the fewest bits that keep its precision, and a place in the frame.

use super::Group;
use crate::data::block::{LANES, Pair, Row};
use alloc::vec::Vec;

/// The range of one component of one joint.
#[derive(Clone, Copy, Default)]
pub struct Track {
    low: f32,
    high: f32,
    /// What it is if it is left out.
    pub absent: f32,
    pub precision: f32,
    /// Whether it is of a rotation that turns too far in a frame for a plain lerp.
    pub needs_arcs: bool,
}

impl Track {
    pub fn new(values: impl Iterator<Item = f32>, absent: f32, precision: f32) -> Self {
        let (low, high) = values.fold((f32::INFINITY, f32::NEG_INFINITY), |(low, high), x| {
            (if x < low { x } else { low }, if x > high { x } else { high })
        });
        Self { low, high, absent, precision, needs_arcs: false }
    }

    pub fn widen(&mut self, by: f32) {
        (self.low, self.high) = (self.low - by, self.high + by);
    }

    /// The least and the most that it is from 0.
    pub fn sizes(&self) -> (f32, f32) {
        (self.low.max(-self.high).max(0.0), self.high.max(-self.low))
    }

    /// How many values it must tell apart.
    pub fn levels(&self) -> f32 {
        libm::ceilf((self.high - self.low) / (2.0 * self.precision)).max(1.0)
    }

    /// Whether it can be left out.
    pub fn is_absent(&self) -> bool {
        self.stays_near(self.absent)
    }

    fn stays_near(&self, value: f32) -> bool {
        (self.high - value).max(value - self.low) <= self.precision
    }

    /// The one value that can stand for all, if any can.
    pub fn constant(&self) -> Option<f32> {
        let middle = self.low + 0.5 * (self.high - self.low);
        // Products of tiny numbers are subnormal, and slow.
        let is_noise = middle.abs() < 1e-3 * self.precision && self.stays_near(0.0);
        if is_noise { Some(0.0) } else { self.stays_near(middle).then_some(middle) }
    }

    /// A base with `mask` in its low bytes and a step, that span the track in `mask`'s field.
    fn fit(&self, mask: u16, places: u16) -> Option<(f32, f32)> {
        let unit = f32::from(mask & mask.wrapping_neg());
        // Rounding to the nearest level lets the end levels lie inside the range.
        let slack = 0.9 * self.precision;
        let base = with_low_bytes(self.low + slack, mask, false);
        let step = with_low_bytes((self.high - slack - base) / f32::from(mask), places, true);
        (step.is_normal() && step > 0.0 && step * unit <= 2.0 * self.precision)
            .then_some((base, step))
    }

    /// The fewest bits that might do.
    fn least_bits(&self) -> usize {
        ((self.levels() as u64).clamp(2, 1 << 32) - 1).ilog2() as usize + 1
    }
}

/// The nearest number above (or below) `value` whose low two bytes are `low`.
fn with_low_bytes(value: f32, low: u16, above: bool) -> f32 {
    // Denormal numbers are slow, so nothing is smaller than this.
    let value = if value.abs() >= 1e-25 {
        value
    } else if above {
        1e-25
    } else {
        -1e-25
    };
    let bits = value.to_bits() & 0xffff_0000 | u32::from(low);
    let near = f32::from_bits(bits);
    if near == value || (near > value) == above {
        near
    } else if above == (value > 0.0) {
        f32::from_bits(bits + 0x1_0000)
    } else {
        f32::from_bits(bits - 0x1_0000)
    }
}

/// Collects rows, and lays out the frame.
#[derive(Default)]
pub struct Packer {
    pub pairs: Vec<Pair>,
    /// The length of a frame so far.
    pub bits: usize,
}

impl Packer {
    /// Stores rows two by two, and gives the place of the first pair.
    pub fn add_rows(&mut self, rows: &[Row]) -> u32 {
        let first = self.pairs.len() as u32;
        let pair = |rows: &[Row]| [rows[0], *rows.get(1).unwrap_or(&Row::ZERO)];
        self.pairs.extend(rows.chunks(2).map(pair).map(bytemuck::cast::<_, Pair>));
        first
    }

    /// Takes the smallest encoding that keeps the precision of one, two or four rows of tracks.
    pub fn add_group(&mut self, target: u16, tracks: &[[Track; LANES]]) -> Group {
        let pair = self.pairs.len() as u32;
        let arcs = tracks[0].iter().any(|track| track.needs_arcs).into();
        let mut group =
            Group { target, encoding: Group::CONSTANT, arcs, pair, start: 0, row_starts: [0; 4] };
        if tracks.iter().flatten().all(|track| track.constant().is_some()) {
            self.add_rows(&tracks.iter().map(|row| constants(row)).collect::<Vec<_>>());
        } else if self.add_packed(&mut group, tracks).is_none() {
            self.add_exact(&mut group, tracks.len());
        }
        group
    }

    fn add_packed(&mut self, group: &mut Group, tracks: &[[Track; LANES]]) -> Option<()> {
        let mut bits = self.bits;
        let (mut all_steps, mut all_bases) = (Vec::new(), Vec::new());
        // The group starts with its first row, so that its four rows lie within 64 bytes.
        let (mut first, mut row_starts) = (None, [0; 4]);
        for (row, tracks) in tracks.iter().enumerate() {
            let mut moving: Vec<usize> =
                (0..LANES).filter(|&i| tracks[i].constant().is_none()).collect();
            // Eight fields can need all 16 bytes, so they cannot share one with the row before.
            if moving.len() == LANES {
                bits = bits.next_multiple_of(8);
            }
            let start = bits / 8;
            row_starts[row] = u8::try_from(start - *first.get_or_insert(start)).ok()?;
            let (mut steps, mut bases) = (Row::ZERO, constants(tracks));
            moving.sort_by_key(|&lane| core::cmp::Reverse(tracks[lane].least_bits()));
            while !moving.is_empty() {
                // The widest field that ends within two bytes goes next.
                let (byte, shift) = (bits / 8, bits % 8);
                let places =
                    u16::from_le_bytes([byte - start, byte - start + 1].map(|at| at.min(15) as u8));
                let placed = moving.iter().enumerate().find_map(|(index, &lane)| {
                    (tracks[lane].least_bits()..=16 - shift).find_map(|width| {
                        let mask = (((1u32 << width) - 1) << shift) as u16;
                        Some((index, width, tracks[lane].fit(mask, places)?))
                    })
                });
                match placed {
                    Some((index, width, (base, step))) => {
                        let lane = moving.remove(index);
                        (steps.0[lane], bases.0[lane]) = (step, base);
                        bits += width;
                    }
                    None if shift == 0 => return None,
                    None => bits = bits.next_multiple_of(8),
                }
            }
            all_steps.push(steps);
            all_bases.push(bases);
        }
        *group = Group { encoding: Group::PACKED, start: first? as u32, row_starts, ..*group };
        for (steps, bases) in all_steps.chunks(2).zip(all_bases.chunks(2)) {
            self.add_rows(steps);
            self.add_rows(bases);
        }
        self.bits = bits;
        Some(())
    }

    fn add_exact(&mut self, group: &mut Group, components: usize) {
        let start = self.bits.div_ceil(8);
        (group.encoding, group.start) = (Group::EXACT, start as u32);
        group.row_starts = core::array::from_fn(|row| row.min(components - 1) as u8);
        self.bits = (start + components * LANES * size_of::<f32>()) * 8;
    }
}

/// The values of a row's still tracks.
fn constants(tracks: &[Track]) -> Row {
    Row(core::array::from_fn(|lane| tracks[lane].constant().unwrap_or(0.0)))
}
