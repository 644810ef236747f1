//! Chooses the keys that need a probe, where each track has its keys at times of its own.
//!
//! A probe poses every joint, so one at every key would cost the square of the joints. A key bends
//! its track by a known amount, which bounds how far it takes any point from the straight line
//! between the probes on either side. Keys are passed over while those bounds add up to little.

use gambol_pose::JointIndex;
use glam::{DQuat, DVec4};

use super::source::{Moment, Source};
use crate::raw::{Interpolation, Keyable, Track};

/// The share of the tolerance that goes to what is passed over.
pub const SHARE: f64 = 0.15;

struct Kink {
    seconds: f64,
    joint: usize,
    /// Translation, rotation or scale.
    part: usize,
    /// How much the track's speed changes here. At a jump it is infinite.
    bend: f64,
}

pub struct Kinks<'a> {
    parents: &'a [Option<JointIndex>],
    /// In order of time.
    all: Vec<Kink>,
}

impl<'a> Kinks<'a> {
    /// `None` if the tracks mostly share their times, of which they have `count` in all.
    pub fn of(source: &Source<'a>, count: usize) -> Option<Self> {
        let joints = &source.raw.joints;
        let longest = joints.iter().map(|tracks| {
            let vectors = tracks.translation.iter().chain(&tracks.scale).map(|it| it.times.len());
            vectors.chain(tracks.rotation.iter().map(|it| it.times.len())).max()
        });
        if count <= 8 * longest.max()?? {
            return None;
        }
        let mut all = Vec::new();
        for (joint, tracks) in joints.iter().enumerate() {
            let parts = [bends(&tracks.translation), bends(&tracks.rotation), bends(&tracks.scale)];
            for (part, bends) in parts.into_iter().enumerate() {
                let kink = |(seconds, bend)| Kink { seconds, joint, part, bend };
                all.extend(bends.into_iter().map(kink));
            }
        }
        all.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Some(Self { parents: source.skeleton.parents(), all })
    }

    /// Those of `keys` that must stay, if there is also a probe halfway between each two.
    ///
    /// `limits` are each joint's errors that would use the whole tolerance. Without them, only
    /// enough keys stay that no track has two between them.
    pub fn thin(&self, keys: &[Moment], limits: Option<&[[f64; 3]]>) -> Vec<Moment> {
        /// What a joint has passed over since the key that is last in `kept`.
        #[derive(Clone, Copy, Default)]
        struct Passed {
            since: usize,
            parts: [bool; 3],
            own: f64,
            /// The most that adds up along any chain below it.
            below: f64,
        }
        let mut joints = vec![Passed::default(); self.parents.len()];
        let (mut kept, mut worst) = (Vec::<Moment>::new(), 0.0_f64);
        let mut kinks = self.all.iter().peekable();
        let mut instants = keys.chunk_by(|a, b| a.frame_time() == b.frame_time()).peekable();
        while let Some(instant) = instants.next() {
            let (now, since) = (instant[instant.len() - 1].seconds, kept.len());
            let fresh = |it: Passed| {
                if it.since == since { it } else { Passed { since, ..Passed::default() } }
            };
            while let Some(&Kink { joint, part, bend, .. }) = kinks.next_if(|it| it.seconds <= now)
            {
                let mut passed = fresh(joints[joint]);
                if std::mem::replace(&mut passed.parts[part], true) {
                    worst = f64::INFINITY;
                }
                passed.own += limits.map_or(0.0, |limits| bend / limits[joint][part]);
                joints[joint] = passed;
                let mut chain = passed.own + passed.below;
                let upwards =
                    std::iter::successors(self.parents[joint], |it| self.parents[it.index()]);
                for above in upwards.map(JointIndex::index) {
                    joints[above] = fresh(joints[above]);
                    joints[above].below = joints[above].below.max(chain);
                    chain += joints[above].own;
                }
                worst = worst.max(chain);
            }
            // A bend strays most at the middle of a span, by a quarter of it; and spans are halved.
            let span =
                kept.last().zip(instants.peek()).map(|(from, to)| to[0].seconds - from.seconds);
            if span.is_none_or(|span| worst * span / 8.0 > SHARE) {
                kept.extend(instant);
                worst = 0.0;
            }
        }
        kept
    }
}

/// Each key's time, and by how much a second the track's components change speed there.
fn bends<T: Keyable>(track: &Option<Track<T>>) -> Vec<(f64, f64)> {
    let Some(track) = track.as_ref().filter(|track| !track.is_constant()) else {
        return Vec::new();
    };
    let Track { interpolation, times, values, tangents } = track;
    // On leaving `key` for the next one, or on arriving at that one.
    let speed = |key: usize, is_arriving: bool| {
        let (from, to) = (values[key].widen(), values[key + 1].widen());
        let span = times[key + 1] - times[key];
        match interpolation {
            Interpolation::CubicSpline if span > 0.0 => {
                let (at, value) = if is_arriving { (key + 1, to) } else { (key, from) };
                let slope = tangents[at][usize::from(!is_arriving)].widen();
                if T::IS_ROTATION { turn(value, slope) / value.length_squared() } else { slope }
            }
            _ if from == to => DVec4::ZERO,
            Interpolation::Linear if span > 0.0 && T::IS_ROTATION => {
                let turn = turn(from, to);
                let (axis, cosine) = (turn.with_w(0.0), turn.w);
                let angle = libm::atan2(axis.length(), cosine.abs()) * cosine.signum();
                axis.normalize_or_zero() * angle / span
            }
            Interpolation::Linear if span > 0.0 => (to - from) / span,
            _ => DVec4::INFINITY,
        }
    };
    let bend = |key: usize| {
        let before = key.checked_sub(1).map_or(DVec4::ZERO, |key| speed(key, true));
        let after = if key + 1 < times.len() { speed(key, false) } else { DVec4::ZERO };
        let bend = before.distance(after);
        (times[key], if bend.is_nan() { f64::INFINITY } else { bend })
    };
    (0..times.len()).map(bend).collect()
}

/// `to` in the space of the rotation `from`.
fn turn(from: DVec4, to: DVec4) -> DVec4 {
    (DQuat::from_vec4(from).conjugate() * DQuat::from_vec4(to)).into()
}

#[cfg(test)]
mod tests {
    use gambol_pose::{Joint, Skeleton, Transform};
    use glam::{Quat, Vec3};

    use super::super::meter::Meter;
    use super::*;
    use crate::raw::{JointTracks, RawClip};

    /// Of a second of limbs that sway, each joint with 30 keys at times of its own.
    fn probes(joints: u16) -> usize {
        let joint = |at: u16| {
            let parent = at.checked_sub(1).filter(|_| !at.is_multiple_of(4)).map(JointIndex);
            Joint::new(
                at.to_string(),
                parent,
                Transform { translation: Vec3::Y, ..Transform::IDENTITY },
            )
        };
        let skeleton = Skeleton::new((0..joints).map(joint).collect(), Vec::new()).unwrap();
        let tracks = |at: u16| {
            let time = |key: u16| (f64::from(key) + (f64::from(at) * 0.618_034).fract()) / 30.0;
            let times: Vec<f64> = (0..30).map(time).collect();
            let sway = |&time: &f64| Quat::from_rotation_z(0.3 * libm::sin(4.0 * time) as f32);
            let values = times.iter().map(sway).collect();
            JointTracks { rotation: Some(Track::linear(times, values)), ..JointTracks::default() }
        };
        let clip = RawClip {
            duration: 1.0,
            joints: (0..joints).map(tracks).collect(),
            ..RawClip::default()
        };
        let source = Source::new(&skeleton, &clip, None).unwrap();
        Meter::new(&source, crate::DEFAULT_TOLERANCE * skeleton.size()).unwrap().probes.len()
    }

    #[test]
    fn more_joints_with_their_own_key_times_take_hardly_more_probes() {
        let (few, many) = (probes(64), probes(512));
        assert!(many < 2 * few && few < 64 * 30, "{few} and {many}");
    }
}
