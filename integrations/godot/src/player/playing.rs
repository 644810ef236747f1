//! A player's running graph.

use std::sync::{Arc, Mutex};

use gambol_runtime::pose::glam::Mat4;
use gambol_runtime::pose::{Output, Pose, PoseBackend, VectorBackend};
use gambol_runtime::{Character, Frame, Instance, Program, RootMotion};

use crate::mail::Mail;
use crate::names::Result;
use crate::parameters::Parameters;
use crate::space::{Follower, size_of_rig};

/// What an update works in. The players of a graph share it, which keeps it in the cache.
pub struct Scratch {
    frame: Frame,
    backend: Option<VectorBackend>,
}

/// As many as have been in use at once, on different threads.
pub type Scratches = Arc<Mutex<Vec<Box<Scratch>>>>;

pub struct Playing {
    pub character: Character,
    pub parameters: Parameters,
    pub follower: Follower,
    /// Whether it has not been updated since it was made, reloaded or restored.
    pub is_fresh: bool,
    scratches: Scratches,
    size: f32,
}

impl Playing {
    pub fn new(program: &Program, seed: u64, scratches: Scratches) -> Self {
        let mut character = Character::without_pose(Instance::with_seed(program, seed), ());
        character.pose = program.rig().map(Pose::new).unwrap_or_default();
        let parameters = Parameters::new(program);
        Self {
            character,
            parameters,
            follower: Follower::default(),
            is_fresh: true,
            size: size_of_rig(program),
            scratches,
        }
    }

    pub fn program(&self) -> &Program {
        self.character.instance.program()
    }

    /// An instance whose parameters have the values that the source gives them.
    pub fn defaults(&self) -> Instance {
        Instance::new(self.program())
    }

    /// Whether it plays the very program that these are for. Two loads of a pack do not share banks.
    pub fn shares(&self, scratches: &Scratches) -> bool {
        Arc::ptr_eq(&self.scratches, scratches)
    }

    pub fn reload(&mut self, program: &Program, scratches: Scratches, mail: &mut Mail) {
        let old = self.program().clone();
        let farewell = self.character.reload(program);
        mail.post(None, &old, farewell.events(), farewell.notices());
        if let Some(rig) = program.rig().filter(|_| self.character.pose.joint_count() == 0) {
            self.character.pose = Pose::new(rig);
        }
        (self.parameters, self.size) = (Parameters::new(program), size_of_rig(program));
        (self.scratches, self.is_fresh) = (scratches, true);
    }

    /// `world` is where its model is. `updated` is called between the logic and the pose.
    pub fn advance(
        &mut self,
        seconds: f32,
        world: Option<Mat4>,
        is_posed: bool,
        updated: impl FnOnce(&Instance, &Frame),
    ) -> Result<RootMotion> {
        if let Some(world) = world {
            self.follower.follow(&mut self.character.instance, world, self.size, seconds);
        }
        self.is_fresh = false;
        let mut scratch =
            self.scratches.lock().ok().and_then(|mut it| it.pop()).unwrap_or_else(|| {
                let backend = self.program().rig().map(VectorBackend::new);
                Box::new(Scratch { frame: Frame::new(self.program()), backend })
            });
        let Scratch { frame, backend } = &mut *scratch;
        self.character.update(seconds, frame).map_err(|why| format!("{why}."))?;
        updated(&self.character.instance, frame);
        let Character { instance, history, pose, .. } = &mut self.character;
        if let (Some(rig), Some(backend), true) = (instance.program().rig(), backend, is_posed) {
            let posed = backend.evaluate(rig, frame.plan(), history, pose, Output::Local);
            posed.map_err(|why| format!("{why}."))?;
        }
        let motion = frame.root_motion();
        _ = self.scratches.lock().map(|mut it| it.push(scratch));
        Ok(motion)
    }
}
