//! Makes a clip into a loop that ends as it starts, or into the pose that it swings about.

use glam::{DQuat, DVec4};

use crate::raw::{JointTracks, Keyable, RawClip, Track, slerp};

/// How many poses a mean is taken of.
const SAMPLES: u32 = 64;

impl RawClip {
    /// The clip with whatever separates its end from its start spread over its whole length. One
    /// that travels then stays where it started.
    pub fn closed(mut self) -> Self {
        for tracks in &mut self.joints {
            tracks.translation.iter_mut().chain(&mut tracks.scale).for_each(close);
            tracks.rotation.iter_mut().for_each(close);
        }
        self.curves.iter_mut().for_each(|curve| close(&mut curve.track));
        self
    }

    /// A clip as long as this one that holds its mean pose. That of a walk stands.
    pub fn mean_pose(&self) -> Self {
        let joints = self.joints.iter().map(|tracks| JointTracks {
            translation: tracks.translation.as_ref().map(|track| mean(track, self.duration)),
            rotation: tracks.rotation.as_ref().map(|track| mean(track, self.duration)),
            scale: tracks.scale.as_ref().map(|track| mean(track, self.duration)),
        });
        let mut still = self.with_joints(joints.collect());
        still.curves.iter_mut().for_each(|curve| curve.track = mean(&curve.track, self.duration));
        still
    }
}

fn close<T: Keyable>(track: &mut Track<T>) {
    let (Some(&start), Some(&end)) = (track.times.first(), track.times.last()) else { return };
    let [first, last] = [0, track.values.len() - 1].map(|key| track.values[key].widen());
    if first == last || end <= start {
        return;
    }
    let gap = DQuat::from_vec4(first) * DQuat::from_vec4(last).conjugate();
    for (key, time) in track.times.iter().enumerate() {
        let share = (time - start) / (end - start);
        let mend = |value: &mut T, shift: DVec4| {
            *value = T::narrow(if T::IS_ROTATION {
                let turn = slerp(DVec4::W, DVec4::from(gap).normalize_or(DVec4::W), share);
                (DQuat::from_vec4(turn) * DQuat::from_vec4(value.widen())).into()
            } else {
                value.widen() + shift
            });
        };
        mend(&mut track.values[key], (first - last) * share);
        let slopes = track.tangents.get_mut(key).into_iter().flatten();
        slopes.for_each(|slope| mend(slope, (first - last) / (end - start)));
    }
}

fn mean<T: Keyable>(track: &Track<T>, duration: f64) -> Track<T> {
    let sum = (0..SAMPLES).fold(DVec4::ZERO, |sum, nth| {
        let value = track.sample(duration * f64::from(nth) / f64::from(SAMPLES)).widen();
        if T::IS_ROTATION && sum.dot(value) < 0.0 { sum - value } else { sum + value }
    });
    let mean = if T::IS_ROTATION { sum.normalize_or(DVec4::W) } else { sum / f64::from(SAMPLES) };
    Track::constant(T::narrow(mean))
}
