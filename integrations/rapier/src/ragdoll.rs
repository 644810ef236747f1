//! Rigid bodies for the demo character, made from a pose and read back into one.

use anyhow::{Context, Result};
use gambol_runtime::pose::glam::{Affine3A, Quat, Vec3};
use gambol_runtime::pose::{JointIndex, Pose, Skeleton};
use rapier3d::prelude::{
    self as physics, ColliderBuilder, GenericJointBuilder, Group, InteractionGroups,
    InteractionTestMode, JointAxesMask, JointAxis, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle,
};

/// A joint, the far end and the radius of its capsule, and the degrees that it may turn about x, y
/// and z. Parents come first, and each `.l` is mirrored to make a `.r`.
type Part = (&'static str, [f32; 3], f32, [[f32; 2]; 3]);

const PARTS: [Part; 10] = [
    ("hips", [0.0, 0.04, 0.0], 0.13, [[0.0; 2]; 3]),
    ("spine", [0.0, 0.1, 0.0], 0.13, [[-15.0, 35.0], [-20.0, 20.0], [-15.0, 15.0]]),
    ("chest", [0.0, 0.12, 0.0], 0.16, [[-15.0, 30.0], [-20.0, 20.0], [-15.0, 15.0]]),
    ("neck", [0.0, 0.22, 0.0], 0.16, [[-30.0, 40.0], [-50.0, 50.0], [-25.0, 25.0]]),
    ("upperarm.l", [0.25, 0.0, 0.0], 0.06, [[-60.0, 60.0], [-90.0, 30.0], [-80.0, 40.0]]),
    ("forearm.l", [0.23, 0.0, 0.0], 0.05, [[-20.0, 20.0], [-120.0, 0.0], [-3.0, 3.0]]),
    ("hand.l", [0.08, 0.0, 0.0], 0.05, [[-60.0, 60.0], [-30.0, 30.0], [-40.0, 40.0]]),
    ("thigh.l", [0.0, -0.37, 0.0], 0.08, [[-100.0, 20.0], [-20.0, 30.0], [0.0, 40.0]]),
    ("shin.l", [0.0, -0.33, 0.0], 0.06, [[0.0, 120.0], [-3.0, 3.0], [-3.0, 3.0]]),
    ("foot.l", [0.0, -0.04, 0.14], 0.05, [[-25.0, 40.0], [-15.0, 15.0], [-15.0, 15.0]]),
];

/// The sword, which is part of the right hand.
const BLADE: [f32; 3] = [-0.06, 0.0, 0.75];

fn parts() -> impl Iterator<Item = (String, Vec3, f32, [[f32; 2]; 3])> {
    PARTS.into_iter().flat_map(|(name, end @ [x, y, z], radius, limits)| {
        let [pitch, yaw, roll] = limits;
        let mirrored = [pitch, [-yaw[1], -yaw[0]], [-roll[1], -roll[0]]];
        let right = name.strip_suffix(".l").map(|name| format!("{name}.r"));
        let right = right.map(|name| (name, Vec3::new(-x, y, z), radius, mirrored));
        [(name.to_owned(), end.into(), radius, limits)].into_iter().chain(right)
    })
}

/// Rapier has its own version of glam.
pub fn vector(of: Vec3) -> physics::Vector {
    of.to_array().into()
}

/// A pose, and where in the world it stands.
#[derive(Clone)]
pub struct Placed {
    pub pose: Pose,
    pub placement: Affine3A,
}

impl Placed {
    pub fn position(&self, joint: JointIndex) -> Vec3 {
        self.placement.transform_point3(self.pose.position(joint))
    }

    fn joint(&self, skeleton: &Skeleton, joint: JointIndex) -> (Vec3, Quat) {
        let turn = Quat::from_mat3a(&self.placement.matrix3) * self.pose.rotation(skeleton, joint);
        (self.position(joint), turn)
    }
}

pub struct Ragdoll {
    bodies: Vec<(JointIndex, RigidBodyHandle)>,
}

impl Ragdoll {
    /// Bodies that stand as `now` does, and move on as they have since `before`, `dt` seconds ago.
    pub fn new(
        world: &mut PhysicsWorld,
        skeleton: &Skeleton,
        [before, now]: [&Placed; 2],
        dt: f32,
    ) -> Result<Self> {
        // The parts overlap, so they collide with the world but not with each other.
        let groups =
            InteractionGroups::new(Group::GROUP_2, !Group::GROUP_2, InteractionTestMode::And);
        let capsule = |end, radius| {
            ColliderBuilder::capsule_from_endpoints(physics::Vector::ZERO, vector(end), radius)
                .density(600.0)
                .friction(0.9)
                .collision_groups(groups)
        };
        let mut ragdoll = Self { bodies: Vec::new() };
        for (name, end, radius, limits) in parts() {
            let joint = skeleton.find(&name).with_context(|| format!("no joint {name}"))?;
            let ((place, turn), (was, turned)) =
                (now.joint(skeleton, joint), before.joint(skeleton, joint));
            let spin = turn * turned.inverse();
            let spin = (spin * spin.w.signum()).to_scaled_axis() / dt;
            let body = RigidBodyBuilder::dynamic()
                .pose(physics::Pose::from_parts(
                    vector(place),
                    physics::Rotation::from_array(turn.to_array()),
                ))
                .linvel(vector((place - was) / dt + spin.cross(turn * end / 2.0)))
                .angvel(vector(spin))
                .angular_damping(2.0);
            let (body, _) = world.insert(body, capsule(end, radius));
            if name == "hand.r" {
                world.insert_collider(capsule(BLADE.into(), 0.02), Some(body));
            }
            if let Some(parent) = skeleton.parents()[joint.index()].and_then(|it| ragdoll.body(it))
            {
                world.insert_impulse_joint(parent, body, hinge(&now.pose, joint, limits));
            }
            ragdoll.bodies.push((joint, body));
        }
        Ok(ragdoll)
    }

    pub fn body(&self, joint: JointIndex) -> Option<RigidBodyHandle> {
        self.bodies.iter().find(|(own, _)| *own == joint).map(|&(_, body)| body)
    }

    /// Each joint that has a body, with its place and turn in the world.
    pub fn joints(&self, world: &PhysicsWorld) -> impl Iterator<Item = (JointIndex, Vec3, Quat)> {
        self.bodies.iter().map(|&(joint, body)| {
            let physics::Pose { translation, rotation, .. } = world.bodies[body].position();
            (joint, translation.to_array().into(), Quat::from_array(rotation.to_array()))
        })
    }

    pub fn remove(self, world: &mut PhysicsWorld) {
        self.bodies.into_iter().for_each(|(_, body)| drop(world.remove_body(body)));
    }
}

/// No joint of this rig is turned at rest, so limits are on the local rotation itself. They are
/// widened to hold the pose, which would otherwise be snapped into them.
fn hinge(pose: &Pose, joint: JointIndex, limits: [[f32; 2]; 3]) -> GenericJointBuilder {
    let local = pose.local(joint);
    let rotation = local.rotation * local.rotation.w.signum();
    let mut hinge = GenericJointBuilder::new(JointAxesMask::LOCKED_SPHERICAL_AXES)
        .local_anchor1(vector(local.translation));
    let axes = [JointAxis::AngX, JointAxis::AngY, JointAxis::AngZ];
    for ((axis, limits), part) in axes.into_iter().zip(limits).zip(rotation.to_array()) {
        let ([low, high], now) = (limits.map(f32::to_radians), 2.0 * part.atan2(rotation.w));
        hinge = hinge.limits(axis, [low.min(now), high.max(now)]).motor_velocity(axis, 0.0, 8.0);
    }
    hinge
}
