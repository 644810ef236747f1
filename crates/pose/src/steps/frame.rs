//! The geometry that steps share.

use crate::{JointIndex, Pose, Skeleton, Transform};
use glam::{DAffine3, DQuat, DVec3, DVec4, Mat4, Vec3};

/// Two directions with a smaller sine between them span no plane that `f32` poses can be trusted for.
pub(super) const PARALLEL: f64 = 1e-6;

/// A turn is kept wholly level while the cosines of its two elevations multiply to this: up to 66°.
const LEVEL: f64 = 0.4;

/// The first three numbers.
pub(super) fn vector(numbers: &[f32]) -> DVec3 {
    Vec3::from_slice(numbers).as_dvec3()
}

pub(super) fn affine(matrix: &Mat4) -> DAffine3 {
    DAffine3::from_mat4(matrix.as_dmat4())
}

/// The part of `vector` that is across `axis`, a unit vector.
pub(super) fn across(vector: DVec3, axis: DVec3) -> DVec3 {
    vector - axis * vector.dot(axis)
}

/// A rotation whose angle can be scaled and limited.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    /// A unit vector.
    pub axis: DVec3,
    pub radians: f64,
}

impl Turn {
    const NONE: Self = Self { axis: DVec3::Y, radians: 0.0 };

    /// The shortest from one direction to another. Opposites turn about `spare`, as nearly as can be.
    pub fn between(from: DVec3, to: DVec3, spare: DVec3) -> Self {
        let (Some(from), Some(to)) = (from.try_normalize(), to.try_normalize()) else {
            return Self::NONE;
        };
        let (normal, cosine) = (from.cross(to), from.dot(to));
        let sine = normal.length();
        let axis = if cosine < 0.0 && sine < PARALLEL {
            let spare = across(spare.normalize_or_zero(), from);
            if spare.length() > PARALLEL { spare } else { from.any_orthonormal_vector() }
        } else {
            normal
        };
        let radians = libm::atan2(sine, cosine);
        axis.try_normalize().map_or(Self::NONE, |axis| Self { axis, radians })
    }

    /// From one direction to another by turning about `up` and then nodding, so without rolling.
    ///
    /// Near straight up or down a direction has no bearing to speak of, so there this passes
    /// smoothly into the shortest turn.
    pub fn level(from: DVec3, to: DVec3, up: DVec3) -> Self {
        let shortest = Self::between(from, to, up);
        let [Some(from), Some(to), Some(up)] = [from, to, up].map(DVec3::try_normalize) else {
            return shortest;
        };
        let (carried, level) = (shortest.rotation() * across(up, from), across(up, to));
        let steepness = (LEVEL - carried.length() * level.length()).max(0.0);
        let radians = libm::atan2(carried.cross(level).dot(to), carried.dot(level) + steepness);
        Self::of(Self { axis: to, radians }.rotation() * shortest.rotation())
    }

    /// The shorter way to make a rotation.
    pub fn of(rotation: DQuat) -> Self {
        let rotation = if rotation.w < 0.0 { -rotation } else { rotation };
        let radians = 2.0 * libm::atan2(rotation.xyz().length(), rotation.w);
        rotation.xyz().try_normalize().map_or(Self::NONE, |axis| Self { axis, radians })
    }

    pub fn limited(self, radians: f64) -> Self {
        Self { radians: self.radians.min(radians), ..self }
    }

    pub fn scaled(self, share: f64) -> Self {
        Self { radians: self.radians * share, ..self }
    }

    pub fn rotation(self) -> DQuat {
        let (sine, cosine) = libm::sincos(self.radians * 0.5);
        DQuat::from_vec4((self.axis * sine).extend(cosine))
    }
}

/// The pose that a step works on.
pub(super) struct Body<'a> {
    pub skeleton: &'a Skeleton,
    pub pose: &'a mut Pose,
}

impl Body<'_> {
    /// Whether the joint is in the pose's joint set.
    pub fn animates(&self, joint: JointIndex) -> bool {
        self.pose.joint_set.as_ref().is_none_or(|set| set.contains(joint))
    }

    pub fn position(&self, joint: JointIndex) -> DVec3 {
        self.pose.position(joint).as_dvec3()
    }

    /// From the joint's space to model space.
    pub fn frame(&self, joint: JointIndex) -> DAffine3 {
        affine(&self.pose.model()[joint.index()])
    }

    /// From the space in which the joint turns to model space.
    pub fn parent_frame(&self, joint: JointIndex) -> DAffine3 {
        self.skeleton.parents()[joint.index()].map_or(DAffine3::IDENTITY, |above| self.frame(above))
    }

    /// The reverse of [`Self::parent_frame`], unless a scale of 0 has flattened that space.
    pub fn model_to_parent(&self, joint: JointIndex) -> Option<DAffine3> {
        invert(self.parent_frame(joint))
    }

    /// The shortest turn, in the joint's parent's space, between two directions in model space.
    pub fn turn_between(&self, joint: JointIndex, from: DVec3, to: DVec3) -> Turn {
        self.turn_by(Turn::between, joint, [from, to, DVec3::Y])
    }

    /// The same without rolling, as [`Turn::level`] makes it.
    pub fn level_turn(&self, joint: JointIndex, from: DVec3, to: DVec3, up: DVec3) -> Turn {
        self.turn_by(Turn::level, joint, [from, to, up])
    }

    fn turn_by(
        &self,
        turn: fn(DVec3, DVec3, DVec3) -> Turn,
        joint: JointIndex,
        ways: [DVec3; 3],
    ) -> Turn {
        self.model_to_parent(joint).map_or(Turn::NONE, |inward| {
            let [from, to, up] = ways.map(|way| inward.transform_vector3(way));
            turn(from, to, up)
        })
    }

    /// Rotates a joint in its parent's space. The model pose follows at [`Self::refresh`].
    pub fn rotate(&mut self, joint: JointIndex, by: DQuat) {
        if by != DQuat::IDENTITY {
            self.set_rotation(joint, by * self.pose.local(joint).rotation.as_dquat());
        }
    }

    pub fn set_rotation(&mut self, joint: JointIndex, rotation: DQuat) {
        if let Some(unit) = DVec4::from(rotation).try_normalize() {
            let rotation = DQuat::from_vec4(unit).as_quat();
            self.set(joint, Transform { rotation, ..self.pose.local(joint) });
        }
    }

    pub fn set(&mut self, joint: JointIndex, local: Transform) {
        if local.is_valid() {
            self.pose.set_local(joint, local);
        }
    }

    /// Gives the joints that were moved, and those below them, their model pose again.
    pub fn refresh(&mut self) {
        self.pose.refresh_model(self.skeleton);
    }
}

pub(super) fn invert(frame: DAffine3) -> Option<DAffine3> {
    frame.matrix3.determinant().is_normal().then(|| frame.inverse()).filter(|it| it.is_finite())
}
