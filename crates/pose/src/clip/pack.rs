//! Quantises frames into a [`Clip`]. Choosing the frames and their precision is a compressor's job.

use super::{Channel, Clip, GROUP_BYTES, Group, MAX_VALUE};
use crate::block::{LANES, Row, blocks_for};
use crate::error::{at_most, require};
use crate::{RigError, Skeleton, Space, Transform, math};
use alloc::{vec, vec::Vec};

/// How far packing may move each component of one joint's keys. 0 keeps them as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Precision {
    /// In the units of the joint's translation.
    pub translation: f32,
    /// In quaternion components, so about half an angle in radians.
    pub rotation: f32,
    /// In the units of the joint's scale.
    pub scale: f32,
}

/// The poses that [`Clip::pack`] packs. Between them a clip follows lines and shorter arcs.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Frames<'a> {
    /// The clip's length in seconds.
    pub duration: f32,
    /// A transform for each joint of the first frame, then of the second, and so on.
    pub poses: &'a [Transform],
    /// Each frame's time, in order; two at one time are a jump. `None` spaces them evenly.
    pub times: Option<&'a [f32]>,
    /// One for each joint. `None` loses nothing.
    pub precision: Option<&'a [Precision]>,
    /// Where the differences were taken, if `poses` holds differences.
    pub difference: Option<Space>,
}

impl<'a> Frames<'a> {
    /// Evenly spaced poses, to be kept exactly.
    pub fn new(duration: f32, poses: &'a [Transform]) -> Self {
        Self { duration, poses, times: None, precision: None, difference: None }
    }
}

impl Clip {
    /// Packs frames as they are. `gambol_import::compress` chooses them to meet a tolerance.
    ///
    /// # Errors
    ///
    /// If the lists do not fit the skeleton or each other, or a number is not finite.
    pub fn pack(skeleton: &Skeleton, frames: &Frames<'_>) -> Result<Self, RigError> {
        let joints = skeleton.len();
        let count = frames.poses.len().checked_div(joints).unwrap_or(1);
        if count == 0
            || count * joints != frames.poses.len()
            || frames.precision.is_some_and(|precision| precision.len() != joints)
        {
            return Err(RigError::WrongSkeleton("a clip"));
        }
        at_most("frames", count, u32::MAX as usize)?;
        let bounded = |pose: &Transform| {
            pose.is_valid()
                && pose.translation.abs().max(pose.scale.abs()).max_element() <= MAX_VALUE
        };
        require(
            frames.poses.iter().all(bounded),
            "a clip has a key that is not finite or far too large",
        )?;

        let mut packer = Packer::default();
        let mut groups: [Vec<Group>; 3] = Default::default();
        for (channel, groups) in Channel::ALL.into_iter().zip(&mut groups) {
            for block in 0..blocks_for(joints) {
                let tracks = block_tracks(skeleton, frames, channel, block, count);
                groups.extend(packer.add_group(block as u16, tracks));
            }
        }
        let frame_bytes = packer.bits.div_ceil(8);
        at_most("bytes in a clip", frame_bytes.saturating_mul(count), i32::MAX as usize)?;
        let moves = frame_bytes > 0;
        let clip = Self {
            duration: frames.duration,
            difference: frames.difference,
            joints: joints as u16,
            frames: if moves { count as u32 } else { 1 },
            frame_bytes: frame_bytes as u32,
            groups,
            keys: if moves { packer.keys(count, frame_bytes) } else { Vec::new() },
            rows: packer.rows,
            times: frames.times.filter(|_| moves).unwrap_or_default().to_vec(),
            frames_per_second: 0.0,
        };
        clip.checked()
    }
}

/// One component of one joint, in every frame.
struct Track {
    values: Vec<f32>,
    low: f32,
    high: f32,
    /// What it is if its group is absent.
    absent: f32,
    precision: f32,
}

impl Track {
    fn new(values: Vec<f32>, absent: f32, precision: f32) -> Self {
        let low = values.iter().fold(f32::INFINITY, |low, &x| if x < low { x } else { low });
        let high = values.iter().fold(low, |high, &x| if x > high { x } else { high });
        Self { values, low, high, absent, precision }
    }

    fn stays_near(&self, value: f32) -> bool {
        (self.high - value).max(value - self.low) <= self.precision
    }

    /// The one value that can stand for all, if any can.
    fn constant(&self) -> Option<f32> {
        let middle = self.low + 0.5 * (self.high - self.low);
        self.stays_near(middle).then_some(middle)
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
        let levels = libm::ceilf((self.high - self.low) / (2.0 * self.precision)) as u64;
        (levels.clamp(2, 1 << 32) - 1).ilog2() as usize + 1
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

/// A group's tracks: eight for each component. Lanes past the last joint hold still.
fn block_tracks(
    skeleton: &Skeleton,
    frames: &Frames<'_>,
    channel: Channel,
    block: usize,
    count: usize,
) -> Vec<Vec<Track>> {
    let mut rows: Vec<Vec<Track>> = (0..channel.components()).map(|_| Vec::new()).collect();
    for joint in block * LANES..(block + 1) * LANES {
        let origin = match skeleton.rest().get(joint) {
            Some(rest) if frames.difference.is_none() => *rest,
            _ => Transform::NO_DIFFERENCE,
        };
        let precision =
            frames.precision.and_then(|all| all.get(joint)).copied().unwrap_or_default();
        let (absent, precision) = match channel {
            Channel::Rotation => (origin.rotation.to_array(), precision.rotation),
            Channel::Translation => ([0.0; 4], precision.translation),
            Channel::Scale => ([0.0; 4], precision.scale),
        };
        let mut keys = vec![absent; count];
        if joint < skeleton.len() {
            let mut previous = absent;
            for (key, pose) in
                keys.iter_mut().zip(frames.poses[joint..].iter().step_by(skeleton.len()))
            {
                *key = match channel {
                    Channel::Rotation => {
                        let rotation = pose.normalized().rotation.to_array();
                        math::scale4(
                            rotation,
                            if math::dot4(previous, rotation) < 0.0 { -1.0 } else { 1.0 },
                        )
                    }
                    Channel::Translation => {
                        (pose.translation - origin.translation).extend(0.0).into()
                    }
                    Channel::Scale => (pose.scale - origin.scale).extend(0.0).into(),
                };
                previous = *key;
            }
        }
        for (component, row) in rows.iter_mut().enumerate() {
            let values = keys.iter().map(|key| key[component]).collect();
            row.push(Track::new(values, absent[component], precision.max(0.0)));
        }
    }
    rows
}

/// Where a moving track's keys go in each frame.
struct Field {
    byte: usize,
    /// Its mask, base and step. An exact field has none.
    packing: Option<(u16, f32, f32)>,
    row: usize,
    lane: usize,
}

#[derive(Default)]
struct Packer {
    rows: Vec<Row>,
    fields: Vec<(Field, Vec<f32>)>,
    /// The length of a frame so far.
    bits: usize,
}

impl Packer {
    /// Takes the smallest encoding that keeps the tracks' precision.
    fn add_group(&mut self, block: u16, mut tracks: Vec<Vec<Track>>) -> Option<Group> {
        if tracks.iter().flatten().all(|track| track.stays_near(track.absent)) {
            return None;
        }
        let row = self.rows.len() as u32;
        let arcs = u8::from(tracks.len() == 4 && (0..LANES).any(|lane| needs_arcs(&tracks, lane)));
        let mut group =
            Group { block, encoding: Group::CONSTANT, arcs, row, start: 0, row_starts: [0; 4] };
        let fields = if tracks.iter().flatten().all(|track| track.constant().is_some()) {
            self.rows.extend(tracks.iter().map(|row| constants(row)));
            Vec::new()
        } else {
            self.add_packed(&mut group, &tracks)
                .unwrap_or_else(|| self.add_exact(&mut group, tracks.len()))
        };
        for field in fields {
            let values = core::mem::take(&mut tracks[field.row][field.lane].values);
            self.fields.push((field, values));
        }
        Some(group)
    }

    fn add_packed(&mut self, group: &mut Group, tracks: &[Vec<Track>]) -> Option<Vec<Field>> {
        let (mut bits, mut rows, mut fields) = (self.bits, Vec::new(), Vec::new());
        let mut row_starts = [0; 4];
        for (row, tracks) in tracks.iter().enumerate() {
            let mut moving: Vec<usize> =
                (0..LANES).filter(|&i| tracks[i].constant().is_none()).collect();
            // Eight fields can need all 16 bytes, so they cannot share one with the row before.
            if moving.len() == LANES {
                bits = bits.next_multiple_of(8);
            }
            let start = bits / 8;
            row_starts[row] = u8::try_from(start - self.bits / 8).ok()?;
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
                        Some((index, width, mask, tracks[lane].fit(mask, places)?))
                    })
                });
                match placed {
                    Some((index, width, mask, (base, step))) => {
                        let lane = moving.remove(index);
                        (steps.0[lane], bases.0[lane]) = (step, base);
                        fields.push(Field { byte, packing: Some((mask, base, step)), row, lane });
                        bits += width;
                    }
                    None if shift == 0 => return None,
                    None => bits = bits.next_multiple_of(8),
                }
            }
            rows.extend([steps, bases]);
        }
        *group =
            Group { encoding: Group::PACKED, start: (self.bits / 8) as u32, row_starts, ..*group };
        self.rows.extend(rows);
        self.bits = bits;
        Some(fields)
    }

    fn add_exact(&mut self, group: &mut Group, components: usize) -> Vec<Field> {
        let start = self.bits.div_ceil(8);
        (group.encoding, group.start) = (Group::EXACT, start as u32);
        self.bits = (start + components * LANES * size_of::<f32>()) * 8;
        let field = |i: usize| Field {
            byte: start + i * size_of::<f32>(),
            packing: None,
            row: i / LANES,
            lane: i % LANES,
        };
        (0..components * LANES).map(field).collect()
    }

    fn keys(&self, frames: usize, frame_bytes: usize) -> Vec<u8> {
        let mut keys = vec![0; frames * frame_bytes + GROUP_BYTES];
        for (field, values) in &self.fields {
            for (frame, &value) in values.iter().enumerate() {
                let bits = field.packing.map_or(value.to_bits(), |(mask, base, step)| {
                    let (mask, shift) = (u32::from(mask), mask.trailing_zeros());
                    let level = (value - base) / (step * (1 << shift) as f32) + 0.5;
                    (level as u32).min(mask >> shift) << shift
                });
                let bytes = &mut keys[frame * frame_bytes + field.byte..];
                bytes.iter_mut().zip(bits.to_le_bytes()).for_each(|(byte, bits)| *byte |= bits);
            }
        }
        keys
    }
}

/// The values of a row's still tracks.
fn constants(tracks: &[Track]) -> Row {
    Row(core::array::from_fn(|lane| tracks[lane].constant().unwrap_or(0.0)))
}

/// Whether a plain lerp would take a rotation too far from its arc, or from unit length.
fn needs_arcs(rows: &[Vec<Track>], lane: usize) -> bool {
    let precision = rows[0][lane].precision;
    let steps = (1..rows[0][lane].values.len()).map(|frame| {
        let change = |row: &Vec<Track>| row[lane].values[frame] - row[lane].values[frame - 1];
        rows.iter().map(|row| change(row) * change(row)).sum()
    });
    let chord = libm::sqrtf(steps.fold(0.0, f32::max));
    let (off_arc, off_length) =
        (0.016 * chord * chord * chord, 0.25 * chord * chord + 2.0 * precision);
    chord > 0.0 && (off_arc > 0.5 * precision || off_length > 0.01)
}
