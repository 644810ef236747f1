//! A humanoid's pose in scene space, and what can be read from it.

use gambol_pose::{Skeleton, Transform};
use glam::{DAffine3, DMat3, DQuat, DVec3};

use super::humanoid::{Humanoid, Limb, Part, SIDES};
use crate::names::Side;
use crate::space::{affine, compose, parent, rest_frames, rotation_of, senses, subtree};

/// A bone whose slope is a matter of build keeps it, unless it is over 45° from the expected one.
pub(super) const BUILD: f64 = 0.707;
/// The cosine of 25°. A rig is built along axes, but a spine is not straight.
const SPINE: f64 = 0.906;
/// The cosine of 3°, by which the thighs of a measured actor may be out of line.
const THIGHS: f64 = 0.9986;

/// A pose in scene space.
#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub positions: Vec<DVec3>,
    pub rotations: Vec<DQuat>,
}

impl Figure {
    pub fn new(skeleton: &Skeleton, locals: &[Transform]) -> Self {
        let frames = compose(skeleton, locals.iter().map(affine));
        let rotations = locals.iter().zip(senses(skeleton, locals));
        let rotations =
            rotations.map(|(local, sense)| sense(local.rotation.as_dquat().normalize()));
        Self {
            positions: frames.iter().map(|frame| frame.translation).collect(),
            rotations: compose(skeleton, rotations),
        }
    }

    /// As it is when its whole scene is turned.
    pub fn turned(mut self, by: DQuat) -> Self {
        self.positions.iter_mut().for_each(|position| *position = by * *position);
        self.rotations.iter_mut().for_each(|rotation| *rotation = by * *rotation);
        self
    }

    fn turn(&mut self, skeleton: &Skeleton, joint: usize, by: DQuat) {
        let pivot = self.positions[joint];
        for joint in subtree(skeleton, joint) {
            self.positions[joint] = pivot + by * (self.positions[joint] - pivot);
            self.rotations[joint] = (by * self.rotations[joint]).normalize();
        }
    }

    fn direction(&self, from: Option<usize>, to: Option<usize>) -> Option<DVec3> {
        (self.positions[to?] - self.positions[from?]).try_normalize()
    }

    /// From the right one of these limbs to the left.
    fn across(&self, body: &Humanoid, limb: Limb) -> Option<DVec3> {
        self.direction(body.limb(Side::Right, limb), body.limb(Side::Left, limb))
    }

    pub fn midway(&self, body: &Humanoid, limb: Limb) -> DVec3 {
        let joints = SIDES.into_iter().filter_map(|side| body.limb(side, limb));
        joints.map(|joint| self.positions[joint] / 2.0).sum()
    }

    /// The level direction in which the hips face.
    pub fn forward(&self, body: &Humanoid) -> DVec3 {
        self.across(body, Limb::Thigh).unwrap_or(DVec3::X).cross(DVec3::Y).normalize_or(DVec3::Z)
    }

    /// Turns +X, +Y and +Z into the body's left, up and forward.
    pub fn body_frame(&self, body: &Humanoid) -> DQuat {
        let pelvis = self.midway(body, Limb::Thigh);
        let up = match body.get(Part::Head).or(body.get(Part::Chest)) {
            Some(top) => self.positions[top] - pelvis,
            None => pelvis - self.midway(body, Limb::Foot),
        };
        let up = on_axis(up.normalize_or(DVec3::Y), SPINE);
        let level =
            |way: DVec3| way.reject_from_normalized(up).normalize_or(up.any_orthonormal_vector());
        let left = level(self.across(body, Limb::Thigh).unwrap_or(DVec3::X));
        let left = level(on_axis(left, THIGHS));
        rotation_of(DMat3::from_cols(left, up, left.cross(up)))
    }

    /// Whether a person could stand so. Some captures rest with every bone along one axis.
    pub fn is_natural(&self, body: &Humanoid) -> bool {
        let frame = self.body_frame(body);
        let points = |found: Option<DVec3>, axis: DVec3, cosine: f64| {
            found.is_none_or(|found| found.dot(frame * axis) > cosine)
        };
        points(self.across(body, Limb::UpperArm), DVec3::X, BUILD)
            && SIDES.into_iter().all(|side| {
                let bone = |from, to| self.direction(body.limb(side, from), body.limb(side, to));
                points(bone(Limb::Thigh, Limb::Foot), DVec3::NEG_Y, 0.3)
                    && points(bone(Limb::UpperArm, Limb::Forearm), outward(side), -0.5)
                    && points(bone(Limb::Foot, Limb::Toe), DVec3::Z, 0.1)
            })
    }

    /// Feet that are known to be flat stay so, and others turn with the shins.
    pub fn straighten(&mut self, skeleton: &Skeleton, body: &Humanoid, feet_are_flat: bool) {
        self.turn(skeleton, body.get(Part::Hips).unwrap_or(0), self.body_frame(body).inverse());
        let feet = SIDES.into_iter().filter_map(|side| body.limb(side, Limb::Foot));
        let flat: Vec<_> =
            feet.filter(|_| feet_are_flat).map(|at| (at, self.rotations[at])).collect();
        for side in SIDES {
            let bones = [
                (Limb::Thigh, Limb::Shin, DVec3::NEG_Y, 1.0),
                (Limb::Shin, Limb::Foot, DVec3::NEG_Y, 1.0),
                (Limb::Foot, Limb::Toe, DVec3::new(0.0, -0.5, 0.866), BUILD),
                (Limb::Clavicle, Limb::UpperArm, outward(side), 0.0),
                (Limb::UpperArm, Limb::Forearm, outward(side), 1.0),
                (Limb::Forearm, Limb::Hand, outward(side), 1.0),
                (Limb::Hand, Limb::Finger(2, 0), outward(side), BUILD),
            ];
            for (from, to, wanted, near_enough) in bones {
                let (from, to) = (body.limb(side, from), body.limb(side, to));
                if let Some((joint, found)) = from.zip(self.direction(from, to))
                    && found.dot(wanted) < near_enough
                {
                    self.turn(skeleton, joint, DQuat::from_rotation_arc(found, wanted));
                }
            }
        }
        for (foot, rotation) in flat {
            self.turn(skeleton, foot, rotation * self.rotations[foot].inverse());
        }
    }
}

/// Whether joints at these positions hold both arms straight out, as in a T-pose.
pub(crate) fn spreads_its_arms(skeleton: &Skeleton, positions: &[DVec3]) -> bool {
    let body = Humanoid::guess(skeleton);
    let figure = Figure { positions: positions.to_vec(), rotations: Vec::new() };
    let Some(left) = figure.across(&body, Limb::UpperArm) else { return false };
    SIDES.into_iter().all(|side| {
        let arm = figure.direction(body.limb(side, Limb::UpperArm), body.limb(side, Limb::Hand));
        arm.is_some_and(|arm| arm.dot(left) * outward(side).x > 0.95)
    })
}

fn outward(side: Side) -> DVec3 {
    if side == Side::Left { DVec3::X } else { DVec3::NEG_X }
}

/// The nearest axis, if the cosine of the angle to that is above `cosine`.
pub(super) fn on_axis(direction: DVec3, cosine: f64) -> DVec3 {
    let axis = direction.abs().max_position();
    if direction[axis].abs() > cosine {
        DVec3::AXES[axis] * direction[axis].signum()
    } else {
        direction
    }
}

/// The turn about Y that takes +Z to `forward`, as seen from above.
pub(super) fn heading(forward: DVec3) -> DQuat {
    crate::space::rotation_about(DVec3::Y, libm::atan2(forward.x, forward.z))
}

/// The skeleton turned as its mesh was modelled, and its joints' places in the mesh's space.
/// Nothing unless one skin has all the limbs, and its bones lie as the skeleton's do.
pub(super) fn bind_pose(skeleton: &Skeleton, body: &Humanoid) -> Option<(Figure, Vec<DVec3>)> {
    let parts = || body.parts.iter().filter(|&(&part, _)| part != Part::Root).map(|(_, &at)| at);
    let binds = skeleton.skins().iter().find_map(|skin| {
        let mut binds = vec![None; skeleton.len()];
        for (joint, inverse) in skin.joints.iter().zip(&skin.inverse_binds) {
            let inverse = DAffine3::from_mat4(inverse.as_dmat4());
            binds[joint.index()] = (inverse.matrix3.determinant() > 0.0).then(|| inverse.inverse());
        }
        parts().all(|joint| binds[joint].is_some()).then_some(binds)
    })?;
    let mut locals = skeleton.rest().to_vec();
    let mut rotations: Vec<DQuat> = Vec::with_capacity(locals.len());
    for (joint, local) in locals.iter_mut().enumerate() {
        let above = parent(skeleton, joint).map_or(DQuat::IDENTITY, |parent| rotations[parent]);
        if let Some(bind) = binds[joint] {
            local.rotation = (above.inverse() * rotation_of(bind.matrix3)).as_quat();
        }
        rotations.push((above * local.rotation.as_dquat()).normalize());
    }
    let figure = Figure::new(skeleton, &locals);
    let places = binds.iter().zip(rest_frames(skeleton));
    let positions: Vec<DVec3> =
        places.map(|(bind, rest)| bind.unwrap_or(rest).translation).collect();
    let agrees = |(side, (from, to))| {
        let (from, to) = (body.limb(side, from), body.limb(side, to));
        let Some((from, to)) = from.zip(to) else { return true };
        let [bound, posed] =
            [&positions, &figure.positions].map(|at| (at[to] - at[from]).normalize_or_zero());
        bound.dot(posed) > 0.99
    };
    let bones =
        [(Limb::Thigh, Limb::Shin), (Limb::Shin, Limb::Foot), (Limb::UpperArm, Limb::Forearm)];
    let sound = SIDES.into_iter().flat_map(|side| bones.map(|bone| (side, bone))).all(agrees);
    sound.then_some((figure, positions))
}
