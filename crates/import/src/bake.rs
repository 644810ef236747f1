//! Turns motion that is known as a function of time into linear keys, adding keys where it bends.

use glam::{DQuat, DVec3, DVec4, Quat, Vec3};

use crate::raw::{Keyable, RawClip, Track, sorted};

/// How far a baked rotation may be off, in radians: a tenth of a millimetre at two metres.
pub(crate) const ANGLE_TOLERANCE: f64 = 5e-5;
/// How far a baked position may be off, as a share of the rig's size.
pub(crate) const DISTANCE_TOLERANCE: f64 = 2e-5;
/// How often the time between two keys may be halved.
const MAX_HALVINGS: u32 = 9;

/// A time, and at a jump the side of it that is meant.
#[derive(Clone, Copy)]
pub(crate) struct Instant {
    pub seconds: f64,
    pub before_jump: bool,
}

impl Instant {
    pub fn at(seconds: f64) -> Self {
        Self { seconds, before_jump: false }
    }

    pub fn sample<T: Keyable>(self, track: &Track<T>) -> T {
        if self.before_jump {
            track.sample_before(self.seconds)
        } else {
            track.sample(self.seconds)
        }
    }
}

/// The times between which some motion is smooth, and those of them at which it jumps.
pub(crate) struct Knots {
    pub times: Vec<f64>,
    jumps: Vec<f64>,
}

impl Knots {
    /// For anything computed from these joints of `clip`.
    pub fn of(clip: &RawClip, joints: impl IntoIterator<Item = usize>) -> Self {
        let (mut times, mut jumps) = (vec![0.0, clip.duration], Vec::new());
        for tracks in joints.into_iter().filter_map(|joint| clip.joints.get(joint)) {
            if tracks.moves() {
                times.extend(tracks.key_times());
                jumps.extend(tracks.jumps());
            }
        }
        Self { times: sorted(times.into_iter()), jumps: sorted(jumps.into_iter()) }
    }

    /// For anything computed from both motions.
    pub fn and(self, other: &Self) -> Self {
        let both = |own: Vec<f64>, other: &[f64]| sorted(own.iter().chain(other).copied());
        Self { times: both(self.times, &other.times), jumps: both(self.jumps, &other.jumps) }
    }

    /// Adds those of `times` that are not knots already, but for rounding.
    pub fn add(&mut self, times: impl Iterator<Item = f64>) {
        let is_new = |&time: &f64| {
            let next = self.times.partition_point(|&knot| knot < time - 1e-6);
            self.times.get(next).is_none_or(|&knot| knot > time + 1e-6)
        };
        self.times = sorted(times.filter(is_new).chain(self.times.iter().copied()));
    }
}

/// Keys for several values at once. `evaluate` gives them all, and `fits(lane, from, to, u, actual)`
/// says whether interpolating one of them comes near enough to its actual value.
pub(crate) fn bake<T: Copy + PartialEq>(
    knots: &Knots,
    evaluate: impl FnMut(Instant) -> Vec<T>,
    fits: impl Fn(usize, T, T, f64, T) -> bool,
) -> Vec<Vec<(f64, T)>> {
    let mut baker = Baker { evaluate, fits, keys: Vec::new() };
    let mut previous: Option<(f64, Vec<T>)> = None;
    for &time in &knots.times {
        let after = (baker.evaluate)(Instant::at(time));
        baker.keys.resize_with(after.len(), Vec::new);
        if let Some((start, from)) = &previous {
            let jumps = knots.jumps.binary_search_by(|jump| jump.total_cmp(&time)).is_ok();
            let before =
                jumps.then(|| (baker.evaluate)(Instant { seconds: time, before_jump: true }));
            let to = before.as_ref().unwrap_or(&after);
            let middle = (baker.evaluate)(Instant::at(start.midpoint(time)));
            let lanes = (0..after.len()).collect();
            baker.refine([*start, time], [from, &middle, to], lanes, MAX_HALVINGS);
            for (keys, (&before, &after)) in baker.keys.iter_mut().zip(to.iter().zip(&after)) {
                keys.extend((before != after).then_some((time, before)));
            }
        }
        baker.keys.iter_mut().zip(&after).for_each(|(keys, &value)| keys.push((time, value)));
        previous = Some((time, after));
    }
    baker.keys
}

struct Baker<T, E, F> {
    evaluate: E,
    fits: F,
    keys: Vec<Vec<(f64, T)>>,
}

impl<T: Copy, E: FnMut(Instant) -> Vec<T>, F: Fn(usize, T, T, f64, T) -> bool> Baker<T, E, F> {
    /// Adds the keys that `lanes` need strictly between `start` and `end`.
    fn refine(
        &mut self,
        [start, end]: [f64; 2],
        [from, middle, to]: [&[T]; 3],
        mut lanes: Vec<usize>,
        halvings: u32,
    ) {
        let time = start.midpoint(end);
        // An S-shaped stretch is right in the middle, so the quarters are tested too.
        let early = (self.evaluate)(Instant::at(start.midpoint(time)));
        let late = (self.evaluate)(Instant::at(time.midpoint(end)));
        lanes.retain(|&lane| {
            let tests = [(0.5, middle[lane]), (0.25, early[lane]), (0.75, late[lane])];
            !tests.into_iter().all(|(u, actual)| (self.fits)(lane, from[lane], to[lane], u, actual))
        });
        if lanes.is_empty() || halvings == 0 {
            return;
        }
        self.refine([start, time], [from, &early, middle], lanes.clone(), halvings - 1);
        lanes.iter().for_each(|&lane| self.keys[lane].push((time, middle[lane])));
        self.refine([time, end], [middle, &late, to], lanes, halvings - 1);
    }
}

/// The angle between two unit rotations, in radians. Accurate for small ones, and low for large.
pub(crate) fn small_angle(a: DVec4, b: DVec4) -> f64 {
    2.0 * (a - b).length().min((a + b).length())
}

pub(crate) fn lerp_fits(from: DVec3, to: DVec3, u: f64, actual: DVec3, tolerance: f64) -> bool {
    // Far from the origin, more keys would only follow the source's rounding.
    let rounding = 2.0 * f64::from(f32::EPSILON) * actual.length();
    from.lerp(to, u).distance(actual) <= tolerance + rounding
}

pub(crate) fn slerp_fits(from: DQuat, to: DQuat, u: f64, actual: DQuat) -> bool {
    small_angle(crate::raw::slerp(from.into(), to.into(), u), actual.into()) <= ANGLE_TOLERANCE
}

/// A track of these keys, cut to one if they all lie within `slack` of the first.
pub(crate) fn track<T: Keyable>(keys: impl Iterator<Item = (f64, T)>, slack: f64) -> Track<T> {
    let (times, values): (Vec<f64>, Vec<T>) = keys.unzip();
    match values.first() {
        Some(&first) if values.iter().all(|key| key.widen().distance(first.widen()) <= slack) => {
            Track::constant(first)
        }
        _ => Track::linear(times, values),
    }
}

pub(crate) fn rotation_track(keys: impl Iterator<Item = (f64, DQuat)>) -> Track<Quat> {
    let mut previous = DQuat::IDENTITY;
    let keys = keys.map(|(time, rotation)| {
        previous = if rotation.dot(previous) < 0.0 { -rotation } else { rotation }.normalize();
        (time, previous.as_quat())
    });
    track(keys, ANGLE_TOLERANCE / 100.0)
}

pub(crate) fn position_track(
    keys: impl Iterator<Item = (f64, DVec3)>,
    tolerance: f64,
) -> Track<Vec3> {
    track(keys.map(|(time, position)| (time, position.as_vec3())), tolerance / 20.0)
}
