//! The clip being compressed: its poses at any time, in local and in model space.

use super::Difference;
use crate::{Interpolation, Keyable, RawClip, Track};
use gambol_pose::{RigError, Skeleton, Space, Transform};
use glam::{DMat3, DQuat, DVec3};

/// An instant of the clip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// On the source's clock.
    pub seconds: f64,
    /// At a jump, whether this is the side before it.
    pub before: bool,
}

impl Moment {
    pub fn at(seconds: f64) -> Self {
        Self { seconds, before: false }
    }

    /// Where a frame taken at this moment stands in a packed clip.
    pub fn frame_time(self) -> f32 {
        self.seconds as f32
    }

    /// The time at which a packed clip shows this moment.
    pub fn query_time(self) -> f32 {
        if self.before { self.frame_time().next_down() } else { self.frame_time() }
    }
}

/// A joint in model space. glam's `f64` types are scalar, and so the same on every target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placed {
    pub axes: DMat3,
    pub position: DVec3,
    /// The product of the local rotations.
    pub rotation: DQuat,
}

pub struct Source<'a> {
    pub skeleton: &'a Skeleton,
    pub raw: &'a RawClip,
    pub difference: Option<Difference<'a>>,
    /// The reference pose's rotations in model space, for a difference in mesh space.
    reference_rotations: Vec<DQuat>,
}

impl<'a> Source<'a> {
    pub fn new(
        skeleton: &'a Skeleton,
        raw: &'a RawClip,
        difference: Option<Difference<'a>>,
    ) -> Result<Self, RigError> {
        let reference = difference.map_or(skeleton.rest(), |difference| difference.reference);
        if raw.joints.len() != skeleton.len() || reference.len() != skeleton.len() {
            return Err(RigError::WrongSkeleton("the clip"));
        }
        let well_formed = raw.joints.iter().all(|tracks| {
            tracks.translation.iter().chain(&tracks.scale).all(is_well_formed)
                && tracks.rotation.iter().all(is_well_formed)
        });
        if !well_formed || !(0.0..=f64::from(f32::MAX)).contains(&raw.duration) {
            return Err(RigError::Invalid(
                "the clip's key times are missing, out of order or not finite",
            ));
        }
        let mut reference_rotations: Vec<DQuat> = Vec::with_capacity(skeleton.len());
        for (local, parent) in reference.iter().zip(skeleton.parents()) {
            let above =
                parent.map_or(DQuat::IDENTITY, |parent| reference_rotations[parent.index()]);
            reference_rotations.push(above * local.rotation.as_dquat().normalize());
        }
        Ok(Self { skeleton, raw, difference, reference_rotations })
    }

    /// Every key, and both sides of every jump, in order. Keys that an `f32` cannot tell apart are
    /// taken as a jump.
    pub fn keys(&self) -> Vec<Moment> {
        let jumps = self.raw.jumps();
        let mut times = self.raw.key_times();
        times.retain(|time| (0.0..=self.raw.duration).contains(time));
        let mut moments = Vec::with_capacity(times.len());
        for together in times.chunk_by(|a, b| *a as f32 == *b as f32) {
            let (first, last) = (together[0], together[together.len() - 1]);
            let jumps_here = jumps.binary_search_by(|jump| jump.total_cmp(&first)).is_ok();
            if first as f32 > 0.0 && (jumps_here || first != last) {
                moments.push(Moment { seconds: first, before: true });
            }
            moments.push(Moment::at(last));
        }
        moments
    }

    pub fn has_splines(&self) -> bool {
        fn curves<T: Keyable>(track: &Track<T>) -> bool {
            track.interpolation == Interpolation::CubicSpline && !track.is_constant()
        }
        self.raw.joints.iter().any(|tracks| {
            tracks.translation.iter().chain(&tracks.scale).any(curves)
                || tracks.rotation.iter().any(curves)
        })
    }

    /// What the clip holds at `moment`: a local pose, or differences.
    pub fn sample(&self, moment: Moment) -> Vec<Transform> {
        fn value<T: Keyable>(track: &Option<Track<T>>, moment: Moment, untracked: T) -> T {
            match track {
                Some(track) if moment.before => track.sample_before(moment.seconds),
                Some(track) => track.sample(moment.seconds),
                None => untracked,
            }
        }
        let joints = self.raw.joints.iter().zip(self.skeleton.rest());
        joints
            .map(|(tracks, rest)| {
                let untracked =
                    if self.difference.is_some() { &Transform::NO_DIFFERENCE } else { rest };
                Transform {
                    translation: value(&tracks.translation, moment, untracked.translation),
                    rotation: value(&tracks.rotation, moment, untracked.rotation),
                    scale: value(&tracks.scale, moment, untracked.scale),
                }
            })
            .collect()
    }

    /// A joint's local translation and scale, given what the clip holds for it.
    pub fn translation_and_scale(&self, joint: usize, held: &Transform) -> (DVec3, DVec3) {
        let base = self
            .difference
            .map_or(&Transform::NO_DIFFERENCE, |difference| &difference.reference[joint]);
        (
            base.translation.as_dvec3() + held.translation.as_dvec3(),
            base.scale.as_dvec3() + held.scale.as_dvec3(),
        )
    }

    /// The model pose that `held` gives, on the reference pose if it holds differences.
    pub fn place(&self, held: &[Transform], model: &mut Vec<Placed>) {
        model.clear();
        for (joint, (held, parent)) in held.iter().zip(self.skeleton.parents()).enumerate() {
            let above = parent.map_or_else(Placed::default, |parent| model[parent.index()]);
            let turn = held.rotation.as_dquat();
            let rotation = match self.difference {
                None => turn,
                Some(Difference { space: Space::Local, reference }) => {
                    reference[joint].rotation.as_dquat() * turn
                }
                Some(_) => above.rotation.conjugate() * turn * self.reference_rotations[joint],
            };
            let rotation = rotation.normalize();
            let (translation, scale) = self.translation_and_scale(joint, held);
            let local = DMat3::from_quat(rotation);
            let local = DMat3::from_cols(
                local.x_axis * scale.x,
                local.y_axis * scale.y,
                local.z_axis * scale.z,
            );
            model.push(Placed {
                axes: above.axes * local,
                position: above.position + above.axes * translation,
                rotation: above.rotation * rotation,
            });
        }
    }

    pub fn model(&self, held: &[Transform]) -> Vec<Placed> {
        let mut model = Vec::with_capacity(held.len());
        self.place(held, &mut model);
        model
    }
}

fn is_well_formed<T>(track: &Track<T>) -> bool {
    let keys = track.times.len();
    let tangents =
        track.interpolation != Interpolation::CubicSpline || track.tangents.len() == keys;
    let times = track.times.iter().all(|time| time.is_finite()) && track.times.is_sorted();
    keys > 0 && track.values.len() == keys && tangents && times
}
