//! A running graph, as the game sees it.

use bevy::prelude::*;
use gambol_runtime::pose::{self, Plan, Pose};
use gambol_runtime::{
    Answer, FlagId, Instance, MontageId, ParamId, ParamValue, Program, RequestId, RestoreError,
    SetError,
};

use crate::binding::Binding;
use crate::messages::Mail;
use crate::shown::Shown;
use crate::sweeps::Sweeps;

/// Why a call on a [`Character`] did nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CharacterError {
    /// The graph has nothing of this kind with this name.
    #[error("the graph has no {0} {1:?}")]
    Unknown(&'static str, String),
    /// The value does not suit the parameter of this name.
    #[error("parameter {0:?}: {1}")]
    Value(String, SetError),
}

/// The states, parameters and pose of a [`GambolPlayer`](crate::GambolPlayer). Observe
/// `On<Add, Character>` to set parameters before the initial states are entered.
///
/// Its methods go by name, and so survive a reload. All else, and calls by handle that need no
/// search, are on [`instance_mut`](Self::instance_mut).
#[derive(Component, Debug)]
pub struct Character {
    /// What all the rest was made for, whatever the game does to the instance.
    pub(crate) program: Program,
    pub(crate) driven: gambol_runtime::Character,
    pub(crate) plan: Plan,
    /// Whether the pose is that of the last update, rather than an old one or the rest pose.
    pub(crate) posed: bool,
    pub(crate) root_motion: Isometry3d,
    /// From model space to its entity, as of the last update.
    pub(crate) model: Transform,
    pub(crate) binding: Option<Binding>,
    /// The matrix that its placement last followed, unless the next is to be a teleport.
    pub(crate) followed: Option<pose::glam::Mat4>,
    pub(crate) shown: Shown,
    pub(crate) sweeps: Sweeps,
    pub(crate) mail: Mail,
}

impl Character {
    pub(crate) fn new(program: &Program, seed: u64) -> Self {
        let instance = Instance::with_seed(program, seed);
        let mut driven = gambol_runtime::Character::without_pose(instance, ());
        driven.pose = program.rig().map(Pose::new).unwrap_or_default();
        Self {
            program: program.clone(),
            driven,
            plan: program.new_plan(),
            posed: false,
            root_motion: Isometry3d::IDENTITY,
            model: Transform::IDENTITY,
            binding: None,
            followed: None,
            shown: default(),
            sweeps: default(),
            mail: default(),
        }
    }

    pub(crate) fn plays(&self, program: &Program) -> bool {
        [&self.program, self.driven.instance.program()]
            .iter()
            .all(|own| own.fingerprint() == program.fingerprint())
    }

    pub(crate) fn reload(&mut self, entity: Entity, program: &Program) {
        let old = self.driven.instance.program().clone();
        let farewell = self.driven.reload(program);
        self.mail.post(entity, &old, farewell.events(), farewell.notices());
        if let Some(rig) = program.rig().filter(|_| self.driven.pose.joint_count() == 0) {
            self.driven.pose = Pose::new(rig);
        }
        (self.program, self.plan) = (program.clone(), program.new_plan());
        (self.posed, self.binding, self.shown) = (false, None, default());
        self.sweeps.reload(program);
    }

    fn find<H: gambol_runtime::Handle>(
        &self,
        kind: &'static str,
        name: &str,
    ) -> Result<H, CharacterError> {
        self.program.find(name).ok_or_else(|| CharacterError::Unknown(kind, name.into()))
    }

    /// Sets a parameter to a number, a boolean, or a point as `[x, y, z]`.
    pub fn set(&mut self, name: &str, value: impl Into<ParamValue>) -> Result<(), CharacterError> {
        let param: ParamId = self.find("parameter", name)?;
        self.driven
            .instance
            .set(param, value)
            .map_err(|error| CharacterError::Value(name.into(), error))
    }

    /// Sets a rotation parameter.
    pub fn set_rotation(&mut self, name: &str, rotation: Quat) -> Result<(), CharacterError> {
        self.set(name, pose::glam::Quat::from_array(rotation.to_array()))
    }

    /// Sets an enum parameter to one of its members.
    pub fn set_member(&mut self, name: &str, member: &str) -> Result<(), CharacterError> {
        let place =
            self.program.members(self.find("parameter", name)?).position(|own| own == member);
        let place = place.ok_or_else(|| CharacterError::Unknown("member", member.into()))?;
        self.set(name, ParamValue::Enum(place as u32))
    }

    /// Asks every layer for its transition of this name. A refusal is no error.
    pub fn request(&mut self, name: &str) -> Result<Answer, CharacterError> {
        Ok(self.driven.instance.request(self.find::<RequestId>("request", name)?))
    }

    /// Goes to a state, if its layer's rules allow. A refusal is no error.
    pub fn goto(&mut self, state: &str) -> Result<Answer, CharacterError> {
        let unknown = || CharacterError::Unknown("state", state.into());
        Ok(self.driven.instance.goto(self.program.state(state).ok_or_else(unknown)?))
    }

    /// Fades a montage in from its first section, unless a current state blocks its slot.
    pub fn play(&mut self, montage: &str) -> Result<Answer, CharacterError> {
        let played = self.driven.instance.play(self.find::<MontageId>("montage", montage)?);
        played.map_err(|_| CharacterError::Unknown("montage", montage.into()))
    }

    /// Fades a montage out, and says whether it was playing.
    pub fn stop(&mut self, montage: &str) -> Result<bool, CharacterError> {
        Ok(self.driven.instance.stop(self.find::<MontageId>("montage", montage)?))
    }

    /// The base layer's current state; within nested machines, the innermost.
    pub fn state(&self) -> &str {
        self.driven.instance.program().name(self.driven.instance.state())
    }

    /// Whether a current state of any layer has a flag.
    pub fn has_flag(&self, flag: &str) -> Result<bool, CharacterError> {
        Ok(self.driven.instance.has_flag(self.find::<FlagId>("flag", flag)?))
    }

    /// How far the last update moved the character, in its entity's own frame and before that
    /// entity's scale.
    pub fn root_motion(&self) -> Isometry3d {
        self.root_motion
    }

    /// How far a state will yet move the character, in the same frame. Nothing unless it is playing.
    pub fn root_motion_left(&self, state: &str) -> Result<Option<Isometry3d>, CharacterError> {
        let unknown = || CharacterError::Unknown("state", state.into());
        let left = self.instance().root_motion_left(self.program.state(state).ok_or_else(unknown)?);
        Ok(left.map(|left| crate::update::seen_from_outside(left, &self.model)))
    }

    /// A joint's entity, once the scene has spawned.
    pub fn joint(&self, name: &str) -> Option<Entity> {
        self.binding.as_ref()?.joints[self.program.rig()?.skeleton().find(name)?.index()]
    }

    /// The components that attach an entity to a socket, once the scene has spawned.
    pub fn socket(&self, name: &str) -> Option<(ChildOf, Transform)> {
        let socket = self.program.rig()?.socket(name)?;
        let binding = self.binding.as_ref()?;
        Some((ChildOf(binding.joints[socket.joint.index()]?), binding.attached(socket.offset)))
    }

    /// The runtime's instance, for all that can be asked of it.
    pub fn instance(&self) -> &Instance {
        &self.driven.instance
    }

    /// The runtime's instance, for all that can be done to it. The plugin does the updating.
    pub fn instance_mut(&mut self) -> &mut Instance {
        &mut self.driven.instance
    }

    /// The pose, to give it custom leaves, hooks or a ragdoll. A graph without a rig has none.
    /// Only its local transforms are computed: Bevy does the rest.
    pub fn pose_mut(&mut self) -> Option<(&pose::Rig, &mut Pose)> {
        self.program.rig().zip(Some(&mut self.driven.pose))
    }

    /// Says that the entity has been put where it is, and has not gone there: that gives no
    /// velocity, and its feet come along.
    pub fn teleport(&mut self) {
        self.followed = None;
    }

    /// [`Self::teleport`], after which springs and eases forget earlier poses too.
    pub fn clear_history(&mut self) {
        self.teleport();
        self.driven.history.clear();
    }

    /// Replaces the contents of `bytes` with a snapshot. The entity's `Transform` is not in it.
    pub fn save(&self, bytes: &mut Vec<u8>) {
        self.driven.instance.save(&self.driven.history, bytes);
    }

    /// Goes back to a snapshot of a character of the same pack. If it is not one, nothing changes.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        self.driven.instance.restore(bytes, &mut self.driven.history)?;
        self.sweeps.forget(self.driven.instance.placement());
        Ok(())
    }
}
