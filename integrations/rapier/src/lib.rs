//! Hands Gambol's demo character to a Rapier ragdoll, and gets it up again.
//!
//! ```
//! use gambol_ragdoll::{Stunt, stuntman::State};
//! use gambol_runtime::pose::glam::Vec3;
//!
//! let mut stunt = Stunt::new()?;
//! stunt.step()?;
//! stunt.knock_down(Vec3::new(0.0, 0.0, -100.0))?;
//! assert_eq!(stunt.state(), Some(State::Limp));
//! # Ok::<(), anyhow::Error>(())
//! ```

mod ragdoll;

use anyhow::{Context, Result};
use gambol_runtime::pose::glam::{Affine3A, Mat4, Quat, Vec3};
use gambol_runtime::pose::{History, JointIndex, Output, Pose, PoseBackend, VectorBackend};
use gambol_runtime::{Frame, Instance, Program};
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder};

use ragdoll::{Placed, Ragdoll, vector};
use stuntman::{Request, State};

gambol_runtime::include_graph!(pub stuntman);

/// Seconds in a step, of both animation and physics.
pub const DT: f32 = 1.0 / 60.0;
const WALKING_SPEED: f32 = 1.4;
/// The character gets up once its trunk has been slower than this for so many steps.
const STILL: (f32, u32) = (0.15, 20);

/// One character on a floor.
pub struct Stunt {
    program: Program,
    instance: Instance,
    frame: Frame,
    history: History,
    backend: VectorBackend,
    /// The last two poses, from which the ragdoll takes its speed.
    before: Placed,
    now: Placed,
    world: PhysicsWorld,
    ragdoll: Option<Ragdoll>,
    steps_still: u32,
    hips: JointIndex,
    chest: JointIndex,
    /// Where the get-up starts: its hips and chest in model space.
    lying: [Vec3; 2],
}

impl Stunt {
    /// The character walks along +Z from the origin.
    pub fn new() -> Result<Self> {
        let program = stuntman::program();
        let rig = program.rig().context("no rig")?;
        let joint = |name| rig.skeleton().find(name).context("no such joint");
        let (hips, chest) = (joint("hips")?, joint("chest")?);
        let (mut frame, mut history) = (Frame::new(&program), History::new(rig));
        let mut backend = VectorBackend::new(rig);
        let mut first_pose = |state| -> Result<Pose> {
            let (mut instance, mut pose) = (Instance::new(&program), Pose::new(rig));
            instance.force(state)?;
            instance.update(0.0, &mut frame)?;
            backend.evaluate(rig, frame.plan(), &mut history, &mut pose, Output::Model)?;
            Ok(pose)
        };
        let lying = first_pose(State::GettingUp)?;
        let now = Placed { pose: first_pose(State::Walking)?, placement: Affine3A::IDENTITY };

        let mut world = PhysicsWorld::new();
        world.integration_parameters.dt = DT;
        world.integration_parameters.num_solver_iterations = 12;
        let floor = RigidBodyBuilder::fixed().translation(vector(Vec3::NEG_Y));
        world.insert(floor, ColliderBuilder::cuboid(100.0, 1.0, 100.0).friction(0.9));
        Ok(Self {
            instance: Instance::new(&program),
            lying: [hips, chest].map(|joint| lying.position(joint)),
            before: now.clone(),
            ragdoll: None,
            steps_still: 0,
            program,
            frame,
            history,
            backend,
            now,
            world,
            hips,
            chest,
        })
    }

    /// Hands the character to physics, with a blow to the chest in newton seconds.
    pub fn knock_down(&mut self, blow: Vec3) -> Result<()> {
        let rig = self.program.rig().context("no rig")?;
        if self.instance.request(Request::KnockDown).is_taken() {
            let poses = [&self.before, &self.now];
            self.ragdoll = Some(Ragdoll::new(&mut self.world, rig.skeleton(), poses, DT)?);
            // Joints without a body, such as the toes, stay as they are.
            let locals: Vec<_> = self.now.pose.locals().collect();
            let external = self.now.pose.external_mut(rig, "ragdoll").context("no such step")?;
            rig.skeleton()
                .joints()
                .zip(locals)
                .for_each(|(joint, it)| external.set_local(joint, it));
        }
        if let Some(chest) = self.ragdoll.as_ref().and_then(|ragdoll| ragdoll.body(self.chest)) {
            self.world.bodies[chest].apply_impulse(vector(blow), true);
            self.steps_still = 0;
        }
        Ok(())
    }

    /// Advances physics and animation by [`DT`].
    pub fn step(&mut self) -> Result<()> {
        let rig = self.program.rig().context("no rig")?;
        self.before.clone_from(&self.now);
        self.world.step();
        if self.instance.is_in(State::Walking) {
            self.now.placement *= Affine3A::from_translation(Vec3::Z * WALKING_SPEED * DT);
        }
        if let Some(ragdoll) = &self.ragdoll {
            // Light limbs go on trembling under the heavy ones, so only the trunk counts.
            let joints = ragdoll.joints(&self.world);
            let mut trunk = joints.filter(|(joint, ..)| [self.hips, self.chest].contains(joint));
            let is_still = trunk.all(|(joint, place, _)| {
                place.distance(self.before.position(joint)) < STILL.0 * DT
            });
            self.steps_still = if is_still { self.steps_still + 1 } else { 0 };
            self.now.placement = self.placement_under(ragdoll);

            let inward = self.now.placement.inverse();
            let external = self.now.pose.external_mut(rig, "ragdoll").context("no such step")?;
            for (joint, place, turn) in ragdoll.joints(&self.world) {
                let turn = Quat::from_mat3a(&inward.matrix3) * turn;
                external.set_model(joint, inward.transform_point3(place), turn);
            }
        }
        // The external pose keeps its last values, which the get-up fades from.
        if let Some(ragdoll) = self.ragdoll.take_if(|_| self.steps_still >= STILL.1) {
            ragdoll.remove(&mut self.world);
            self.instance.request(Request::GetUp);
        }
        self.instance.update(DT, &mut self.frame)?;
        let (plan, pose) = (self.frame.plan(), &mut self.now.pose);
        Ok(self.backend.evaluate(rig, plan, &mut self.history, pose, Output::Palette)?)
    }

    /// The placement at which the get-up's first frame lies where the ragdoll does.
    fn placement_under(&self, ragdoll: &Ragdoll) -> Affine3A {
        let place = |wanted| ragdoll.joints(&self.world).find(|(joint, ..)| *joint == wanted);
        let [hips, chest] =
            [self.hips, self.chest].map(|it| place(it).map_or(Vec3::ZERO, |it| it.1));
        let heading = |along: Vec3| along.x.atan2(along.z);
        let turn =
            Quat::from_rotation_y(heading(chest - hips) - heading(self.lying[1] - self.lying[0]));
        Affine3A::from_rotation_translation(turn, (hips - turn * self.lying[0]).with_y(0.0))
    }

    /// The character's state.
    pub fn state(&self) -> Option<State> {
        State::from_id(self.instance.state())
    }

    /// Its pose, in model space.
    pub fn pose(&self) -> &Pose {
        &self.now.pose
    }

    /// From model space to the world.
    pub fn placement(&self) -> Mat4 {
        self.now.placement.into()
    }

    /// Each joint that has a body, and where that body is in the world; none unless it is limp.
    pub fn bodies(&self) -> impl Iterator<Item = (JointIndex, Vec3)> {
        let joints = self.ragdoll.iter().flat_map(|ragdoll| ragdoll.joints(&self.world));
        joints.map(|(joint, place, _)| (joint, place))
    }
}
