//! Makes one component of a rotation cheap, or free.
//!
//! Sampling scales a rotation to unit length, so a key may have any length. That of each key is
//! chosen to put one component, the *pivot*, exactly on a level, however coarse its levels are. With
//! one level the pivot takes no bits. The way between two keys is still their arc, but the speed along
//! it is off where their lengths differ, which limits how coarse the levels can be.

use super::quantize::Track;
use crate::math::{add4, dot4, scale4};
use alloc::vec::Vec;

/// With one level, the longest key is at most this many times as long as the shortest.
const MOST_STRETCH: f32 = 1.4;
/// With more levels than one, no key's length is further from 1 than this.
const MOST_LEVEL_STRETCH: f32 = 0.03;
/// A pivot is at least this large in every key.
const LEAST_PIVOT: f32 = 0.3;

/// One joint's rotation in every frame.
pub struct Rotation {
    /// Of unit length, and each in the hemisphere of the one before.
    pub keys: Vec<[f32; 4]>,
    pub tracks: [Track; 4],
    pub pivot: Option<usize>,
}

impl Rotation {
    /// Takes a pivot if that saves bits.
    pub fn new(keys: Vec<[f32; 4]>, absent: [f32; 4], precision: f32) -> Self {
        let mut tracks = tracks_of(keys.iter().copied(), absent, precision);
        let least = |nth: usize| tracks[nth].sizes().0;
        let largest = (0..4).fold(0, |best, nth| if least(nth) > least(best) { nth } else { best });
        let chord = keys.windows(2).map(|pair| chord(pair[0], pair[1])).fold(0.0, f32::max);
        let levels = |tracks: &[Track; 4]| tracks.iter().map(Track::levels).product::<f32>();
        let mut pivot = None;
        if precision > 0.0 && least(largest) >= LEAST_PIVOT && tracks[largest].constant().is_none()
        {
            let projected = project(&keys, tracks, largest, chord);
            if levels(&projected) < levels(&tracks) {
                (tracks, pivot) = (projected, Some(largest));
            }
        }
        // A plain lerp takes it this far from its arc.
        tracks[0].needs_arcs = 0.016 * chord * chord * chord > 0.5 * precision;
        Self { keys, tracks, pivot }
    }
}

/// The tracks of keys whose pivot has one level, or else as few as will do.
fn project(
    keys: &[[f32; 4]],
    mut tracks: [Track; 4],
    pivot: usize,
    longest_chord: f32,
) -> [Track; 4] {
    let (precision, (least, most)) = (tracks[pivot].precision, tracks[pivot].sizes());
    // Lengths that differ by the share e put the middle of a chord c off by c × e ÷ 4, which may be
    // as much as the precision.
    let is_even = |pair: &[[f32; 4]]| {
        let (from, to) = (pair[0][pivot], pair[1][pivot]);
        chord(pair[0], pair[1]) * (to - from).abs() <= 2.0 * precision * (from + to).abs()
    };
    if most <= MOST_STRETCH * least && keys.windows(2).all(is_even) {
        let level = libm::sqrtf(least * most);
        let keys = keys.iter().map(|key| scale4(*key, level / key[pivot].abs()));
        return tracks_of(keys, tracks.map(|track| track.absent), precision * level / most);
    }
    let stretch = (2.0 * precision / longest_chord).min(MOST_LEVEL_STRETCH);
    for (nth, track) in tracks.iter_mut().enumerate() {
        match nth == pivot {
            true => track.precision = precision.max(stretch * least),
            false => track.widen(stretch * track.sizes().1),
        }
    }
    tracks
}

fn tracks_of(
    keys: impl Iterator<Item = [f32; 4]> + Clone,
    absent: [f32; 4],
    precision: f32,
) -> [Track; 4] {
    core::array::from_fn(|nth| Track::new(keys.clone().map(|key| key[nth]), absent[nth], precision))
}

fn chord(from: [f32; 4], to: [f32; 4]) -> f32 {
    let change = add4(to, scale4(from, -1.0));
    libm::sqrtf(dot4(change, change))
}
