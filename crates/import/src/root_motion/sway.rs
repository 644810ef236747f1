//! Tells the sway of the hips from the way that they go.
//!
//! A track is a list of places, evenly spaced in time. A place is a `DVec3` that has the position
//! over the ground in X and Z, and the heading in Y, in radians and not wrapped.

use glam::DVec3;

use crate::space::rotation_about;

/// The deviation of the blur, in seconds. It leaves an eighth of the sway of a slow stride.
const BLUR: f64 = 0.35;
/// How many seconds before and after a place bear on its sway.
pub(crate) const REACH: f64 = 1.5;
/// Hips that stray further from the path are not swaying but swerving, and the path follows them.
/// These are a share of the rig's size, and radians.
const MAX_SWAY: (f64, f64) = (0.05, 0.22);
/// The shortest and the longest stride, and how much of two strides is compared, in seconds.
const STRIDE: (f64, f64) = (0.5, 1.5);
const COMPARED: f64 = 0.4;
/// Hips slower than this many times the rig's size a second, over `MOMENT` seconds, are standing.
const STANDING: f64 = 0.15;
const MOMENT: f64 = 0.1;
/// They have not left their place within this share of the rig's size, and these radians.
const STAND: (f64, f64) = (0.01, 0.05);
/// Bounds the work for a clip of a few ticks.
const MAX_STEPS: f64 = 512.0;

/// Whether a track's end leads into its start.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ends {
    Open,
    /// They do if the hips are on the move there.
    Alike,
    Looped,
}

/// What is left of the hips' places when their smooth path is taken away.
pub(super) struct Sway {
    places: Vec<DVec3>,
    interval: f64,
    /// Where the path stays while the hips stand: until a time at the start, from one at the end.
    first_stand: Option<(f64, DVec3)>,
    last_stand: Option<(f64, DVec3)>,
}

impl Sway {
    /// `track` has at least two places, `interval` seconds apart.
    pub fn of(track: &[DVec3], interval: f64, size: f64, ends: Ends) -> Self {
        let filter = Filter { interval, size };
        let (reach, last) = (filter.steps(REACH), track.len() - 1);
        let reversed: Vec<DVec3> = track.iter().rev().copied().collect();
        let tracks = [&reversed[..], track];
        let stands = tracks.map(|track| filter.last_stand(track));
        let mut sway = Self { places: Vec::new(), interval, first_stand: None, last_stand: None };
        if stands[0] == Some(last) {
            sway.first_stand = Some((f64::INFINITY, track[0]));
            return sway;
        }
        let loops = ends == Ends::Looped || (ends == Ends::Alike && stands == [None; 2]);
        let [before, after] = [0, 1].map(|end| match (tracks[end], stands[end]) {
            (track, _) if loops => continued(track, last, reach),
            (track, Some(_)) => vec![track[last]; reach],
            (track, None) => continued(track, filter.last_stride(track), reach),
        });
        let whole: Vec<DVec3> = before.iter().rev().chain(track).chain(&after).copied().collect();
        let mut path = filter.smooth(&whole)[reach..][..track.len()].to_vec();
        if loops {
            let turn = rotation_about(DVec3::Y, track[last].y - track[0].y);
            path[last] = track[last] + turn * (path[0] - track[0]);
        } else {
            // The path needs time to get from one stand to the other.
            let room = last.saturating_sub(filter.steps(2.0 * BLUR));
            let wanted = stands.iter().flatten().sum::<usize>().max(room).max(1);
            let share = |steps: usize| (steps as u64 * room as u64 / wanted as u64) as usize;
            let stands = stands.map(|stand| stand.map(share));
            for end in 0..2 {
                path.reverse();
                let free = stands[1 - end].unwrap_or(0)..;
                filter.pin_end(&tracks[end][free.clone()], &mut path[free], stands[end]);
            }
            sway.first_stand = stands[0].map(|steps| (steps as f64 * interval, track[0]));
            sway.last_stand =
                stands[1].map(|steps| ((last - steps) as f64 * interval, track[last]));
        }
        sway.places = track.iter().zip(path).map(|(hips, path)| hips - path).collect();
        sway
    }

    /// The place of the path, if it stands still then.
    pub fn stand_at(&self, seconds: f64) -> Option<DVec3> {
        let first = self.first_stand.filter(|&(until, _)| seconds <= until);
        Some(first.or(self.last_stand.filter(|&(from, _)| seconds >= from))?.1)
    }

    /// For a time at which the path does not stand.
    pub fn at(&self, seconds: f64) -> DVec3 {
        let place = (seconds / self.interval).clamp(0.0, (self.places.len() - 1) as f64);
        self.places[place as usize].lerp(self.places[place.ceil() as usize], place.fract())
    }
}

/// `count` places beyond the end of a track, if it repeats its last `period` steps.
fn continued(track: &[DVec3], period: usize, count: usize) -> Vec<DVec3> {
    let mut places = track[track.len() - 1 - period..].to_vec();
    let (from, to) = (places[0], places[period]);
    let turn = rotation_about(DVec3::Y, to.y - from.y);
    for at in 1..=count {
        places.push(to + turn * (places[at] - from));
    }
    places.split_off(period + 1)
}

struct Filter {
    interval: f64,
    size: f64,
}

impl Filter {
    fn steps(&self, seconds: f64) -> usize {
        (seconds / self.interval).round().clamp(1.0, MAX_STEPS) as usize
    }

    /// Over the ground, in the last `seconds` of a track.
    fn last_velocity(&self, track: &[DVec3], seconds: f64) -> DVec3 {
        let (last, steps) = (track.len() - 1, self.steps(seconds).min(track.len() - 1));
        (track[last] - track[last - steps]).with_y(0.0) / (steps as f64 * self.interval)
    }

    /// For how many steps the hips have stood at the end of a track. Nothing if they are under way.
    fn last_stand(&self, track: &[DVec3]) -> Option<usize> {
        let [now, lately] = [MOMENT, STRIDE.0].map(|seconds| self.last_velocity(track, seconds));
        let speed = now.length() / self.size;
        let creeps = speed > STANDING / 8.0 && now.distance(lately) < 0.25 * now.length();
        let is_near = |place: &&DVec3| {
            let off = *place - track[track.len() - 1];
            off.with_y(0.0).length() < STAND.0 * self.size && off.y.abs() < STAND.1
        };
        (speed < STANDING && !creeps)
            .then(|| track.iter().rev().skip(1).take_while(is_near).count())
    }

    /// How many steps before its end a track moved most nearly as it does at the end.
    fn last_stride(&self, track: &[DVec3]) -> usize {
        let last = track.len() - 1;
        // A turn counts as the distance that it moves a hip.
        let measure = DVec3::new(1.0, 0.1 * self.size, 1.0);
        let step = |to: usize| {
            rotation_about(DVec3::Y, -track[to].y) * (track[to] - track[to - 1]) * measure
        };
        let compared = self.steps(COMPARED);
        let mismatch = |period: usize| -> f64 {
            let ends = last + 1 - compared..=last;
            ends.map(|to| step(to).distance_squared(step(to - period))).sum()
        };
        let periods =
            self.steps(STRIDE.0)..=self.steps(STRIDE.1).min(last.saturating_sub(compared));
        let rated = periods.map(|period| (mismatch(period), period));
        rated.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(last, |(_, period)| period)
    }

    /// A blur cuts corners, so ever sharper ones give back what is more than a sway.
    fn smooth(&self, track: &[DVec3]) -> Vec<DVec3> {
        let excess = |(hips, path): (&DVec3, &DVec3)| {
            let off = hips - path;
            let sway = off.with_y(0.0).clamp_length_max(MAX_SWAY.0 * self.size);
            off - sway.with_y(off.y.clamp(-MAX_SWAY.1, MAX_SWAY.1))
        };
        let mut path = self.blur(track, BLUR);
        for share in [0.5, 0.5, 0.25, 0.25, 0.125, 0.125] {
            let excess: Vec<DVec3> = track.iter().zip(&path).map(excess).collect();
            let more = self.blur(&excess, share * BLUR);
            path.iter_mut().zip(more).for_each(|(path, more)| *path += more);
        }
        path
    }

    fn blur(&self, values: &[DVec3], deviation: f64) -> Vec<DVec3> {
        let radius = self.steps(3.0 * deviation);
        let weight = |at: usize| {
            let deviations = (at as f64 - radius as f64) * self.interval / deviation;
            libm::exp(-0.5 * deviations * deviations)
        };
        let weights: Vec<f64> = (0..=2 * radius).map(weight).collect();
        let total: f64 = weights.iter().sum();
        let blurred = |at: usize| {
            let value =
                |tap: usize| values[(at + tap).saturating_sub(radius).min(values.len() - 1)];
            let taps = weights.iter().enumerate().map(|(tap, &weight)| value(tap) * weight);
            taps.sum::<DVec3>() / total
        };
        (0..values.len()).map(blurred).collect()
    }

    /// Makes the path end as far on as the hips do. If they `stand` for the last so many steps, it
    /// comes to rest under them, and facing as they do.
    fn pin_end(&self, track: &[DVec3], path: &mut [DVec3], stand: Option<usize>) {
        let (end, edge) = (track[track.len() - 1], path.len() - 1 - stand.unwrap_or(0));
        let (mut off, mut step) = (path[edge] - end, path[edge - 1] - path[edge]);
        if stand.is_none() {
            let ahead = self.last_velocity(path, MOMENT).normalize_or_zero();
            (off, step) = (off.dot(ahead) * ahead, DVec3::ZERO);
        }
        let steps = self.steps(2.0 * BLUR).min(edge);
        // The faster it would arrive, the shorter the braking, so that it keeps up with the hips.
        let pace =
            (step.with_y(0.0).length() / (MAX_SWAY.0 * self.size)).max(step.y.abs() / MAX_SWAY.1);
        let braking = (steps as f64).min(3.0 / pace);
        for (back, place) in path[..=edge].iter_mut().rev().take(steps).enumerate() {
            let (gone, left) = (back as f64 / steps as f64, (1.0 - back as f64 / braking).max(0.0));
            *place -=
                off * (1.0 - gone * gone * (3.0 - 2.0 * gone)) + step * (back as f64 * left * left);
        }
        path[edge + 1..].fill(end);
    }
}
