//! Poses in scene space, in `f64`, where glam is scalar and so gives the same bits on every target.

use gambol_pose::{JointIndex, Skeleton, Transform};
use glam::{DAffine3, DMat3, DQuat, DVec3, DVec4, Quat, Vec3};

use crate::bake::{Instant, Knots};
use crate::raw::sealed::Components;
use crate::raw::{RawClip, Track};

pub(crate) fn parent(skeleton: &Skeleton, joint: usize) -> Option<usize> {
    skeleton.parents()[joint].map(JointIndex::index)
}

/// For a place in a skeleton, which always fits.
pub(crate) fn joint_index(joint: usize) -> JointIndex {
    JointIndex(joint as u16)
}

/// `joint` and its ancestors, from the top down.
pub(crate) fn lineage(skeleton: &Skeleton, joint: usize) -> Vec<usize> {
    let ancestors = std::iter::successors(Some(joint), |&joint| parent(skeleton, joint));
    let mut joints: Vec<usize> = ancestors.collect();
    joints.reverse();
    joints
}

/// `joint` and all below it, parents first.
pub(crate) fn subtree(skeleton: &Skeleton, joint: usize) -> Vec<usize> {
    let mut inside = vec![false; skeleton.len()];
    let mut is_inside = |&at: &usize| {
        inside[at] = at == joint || parent(skeleton, at).is_some_and(|parent| inside[parent]);
        inside[at]
    };
    (joint..skeleton.len()).filter(&mut is_inside).collect()
}

/// The lowest joint that is, or is above, both `a` and `b`.
pub(crate) fn common_ancestor(skeleton: &Skeleton, mut a: usize, mut b: usize) -> Option<usize> {
    while a != b {
        (a, b) = (a.min(b), parent(skeleton, a.max(b))?);
    }
    Some(a)
}

pub(crate) fn is_finite(transform: &Transform) -> bool {
    transform.translation.is_finite()
        && transform.rotation.is_finite()
        && transform.scale.is_finite()
}

pub(crate) fn rotation_about(axis: DVec3, radians: f64) -> DQuat {
    let (sin, cos) = libm::sincos(radians / 2.0);
    DQuat::from_vec4((axis * sin).extend(cos))
}

/// Follows every rotation with `by`. That is linear, and so exact for every interpolation.
pub(crate) fn turn(track: &mut Track<Quat>, by: DQuat) {
    track.numbers_mut().for_each(|value| *value = Quat::narrow((by * value.as_dquat()).into()));
}

pub(crate) fn affine(transform: &Transform) -> DAffine3 {
    DAffine3::from_scale_rotation_translation(
        transform.scale.as_dvec3(),
        transform.rotation.as_dquat().normalize(),
        transform.translation.as_dvec3(),
    )
}

/// The rotation of a matrix that may be scaled, flattened or, along its X axis, mirrored.
pub(crate) fn rotation_of(matrix: DMat3) -> DQuat {
    let DMat3 { x_axis: x, y_axis: y, z_axis: z } = matrix;
    let x = if matrix.determinant() < 0.0 { -x } else { x };
    let x = x.try_normalize().or(y.cross(z).try_normalize());
    let x = x.or((y + z).try_normalize().map(|axis| axis.any_orthonormal_vector()));
    let x = x.unwrap_or(DVec3::X);
    let y = y.reject_from_normalized(x).try_normalize().or(z.cross(x).try_normalize());
    let y = y.unwrap_or_else(|| x.any_orthonormal_vector());
    DQuat::from_mat3(&DMat3::from_cols(x, y, x.cross(y))).normalize()
}

/// A shear, which a transform cannot hold, is lost.
pub(crate) fn decompose(matrix: DAffine3) -> Transform {
    let DMat3 { x_axis: x, y_axis: y, z_axis: z } = matrix.matrix3;
    let sign = if matrix.matrix3.determinant() < 0.0 { -1.0 } else { 1.0 };
    Transform {
        translation: matrix.translation.as_vec3(),
        rotation: rotation_of(matrix.matrix3).as_quat(),
        scale: DVec3::new(sign * x.length(), y.length(), z.length()).as_vec3(),
    }
}

/// Each joint's value combined with those of its ancestors, from the top down.
pub(crate) fn compose<T: Copy + std::ops::Mul<Output = T>>(
    skeleton: &Skeleton,
    locals: impl Iterator<Item = T>,
) -> Vec<T> {
    let mut all: Vec<T> = Vec::with_capacity(skeleton.len());
    for (joint, local) in locals.enumerate() {
        all.push(parent(skeleton, joint).map_or(local, |parent| all[parent] * local));
    }
    all
}

/// For each joint, how the negative scales above it show its turn in scene space, and back again.
pub(crate) fn senses(
    skeleton: &Skeleton,
    locals: &[Transform],
) -> Vec<impl Fn(DQuat) -> DQuat + use<>> {
    let signs = compose(skeleton, locals.iter().map(|local| signs(local.scale)));
    let sense = |joint: usize| {
        let above = parent(skeleton, joint).map_or(DVec3::ONE, |parent| signs[parent]);
        let factors = (above * above.element_product()).extend(1.0);
        move |turn: DQuat| DQuat::from_vec4(DVec4::from(turn) * factors)
    };
    (0..signs.len()).map(sense).collect()
}

fn signs(scale: Vec3) -> DVec3 {
    DVec3::select(scale.cmplt(Vec3::ZERO), DVec3::NEG_ONE, DVec3::ONE)
}

pub(crate) fn rest_frames(skeleton: &Skeleton) -> Vec<DAffine3> {
    scene_pose(skeleton, skeleton.rest())
}

/// Every joint in scene space, from its transform relative to its parent.
pub fn scene_pose(skeleton: &Skeleton, locals: &[Transform]) -> Vec<DAffine3> {
    compose(skeleton, locals.iter().take(skeleton.len()).map(affine))
}

/// `base` with each joint turned as it is on average in `poses`.
pub(crate) fn mean_pose(base: &[Transform], poses: &[Vec<Transform>]) -> Vec<Transform> {
    let joint = |(joint, &base): (usize, &Transform)| {
        let rotations = poses.iter().map(|pose| DVec4::from(pose[joint].rotation.as_dquat()));
        let sum = rotations.fold(DVec4::ZERO, |sum, next| sum + next * sum.dot(next).signum());
        Transform { rotation: DQuat::from_vec4(sum.normalize_or(DVec4::W)).as_quat(), ..base }
    };
    base.iter().enumerate().map(joint).collect()
}

impl RawClip {
    /// Every joint relative to its parent at `seconds`, by the file's own interpolation.
    pub fn pose(&self, skeleton: &Skeleton, seconds: f64) -> Vec<Transform> {
        self.locals(skeleton, Instant::at(seconds)).collect()
    }

    /// Every joint in scene space at `seconds`, by the file's own interpolation.
    pub fn scene_pose(&self, skeleton: &Skeleton, seconds: f64) -> Vec<DAffine3> {
        compose(skeleton, self.locals(skeleton, Instant::at(seconds)).map(|local| affine(&local)))
    }

    pub(crate) fn locals(
        &self,
        skeleton: &Skeleton,
        at: Instant,
    ) -> impl Iterator<Item = Transform> {
        (0..skeleton.len()).map(move |joint| self.local(skeleton, joint, at))
    }

    pub(crate) fn local(&self, skeleton: &Skeleton, joint: usize, at: Instant) -> Transform {
        let rest = skeleton.rest()[joint];
        let Some(tracks) = self.joints.get(joint) else { return rest };
        Transform {
            translation: tracks.translation.as_ref().map_or(rest.translation, |t| at.sample(t)),
            rotation: tracks.rotation.as_ref().map_or(rest.rotation, |track| at.sample(track)),
            scale: tracks.scale.as_ref().map_or(rest.scale, |track| at.sample(track)),
        }
    }
}

/// One joint of a clip in scene space, computed without the joints that do not bear on it.
pub(crate) struct Chain<'a> {
    skeleton: &'a Skeleton,
    clip: &'a RawClip,
    pub joints: Vec<usize>,
}

impl<'a> Chain<'a> {
    pub fn new(skeleton: &'a Skeleton, clip: &'a RawClip, joint: usize) -> Self {
        Self { skeleton, clip, joints: lineage(skeleton, joint) }
    }

    pub fn knots(&self) -> Knots {
        Knots::of(self.clip, self.joints.iter().copied())
    }

    fn locals(&self, at: Instant) -> impl Iterator<Item = Transform> {
        self.joints.iter().map(move |&joint| self.clip.local(self.skeleton, joint, at))
    }

    pub fn at(&self, at: Instant) -> DAffine3 {
        self.locals(at).fold(DAffine3::IDENTITY, |frame, local| frame * affine(&local))
    }

    /// The joint's rotation, which sizes do not affect, even of 0, but mirrorings do.
    pub fn rotation_at(&self, at: Instant) -> DQuat {
        let unscaled = |local: Transform| {
            DMat3::from_quat(local.rotation.as_dquat()) * DMat3::from_diagonal(signs(local.scale))
        };
        rotation_of(self.locals(at).map(unscaled).product())
    }
}
