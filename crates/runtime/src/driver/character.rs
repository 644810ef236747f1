//! All that belongs to one character, and the steps of its frame.

use crate::instance::checked;
use crate::{BadTime, Frame, Input, Instance, Outcome, Program, Recorder, Reloaded, RootMotion};
use alloc::boxed::Box;
use gambol_pose::{History, Job, Placement, Plan, Pose};

/// An instance with its pose, and whatever the game wants at hand when it has been updated.
///
/// Give its [`instance`](Self::instance) the game's input, and have an [`Animator`](crate::Animator)
/// do the rest. To do that by hand, call [`update`](Self::update) and then run the [`job`](Self::job).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Character<T = ()> {
    /// Its logic.
    pub instance: Instance,
    /// What its eases and springs remember.
    pub history: History,
    /// Its pose, as of the last update that computed one.
    pub pose: Pose,
    /// The level of detail in time: its pose is computed in one update out of this many, or never
    /// if this is 0. States, events and root motion do not depend on it.
    pub pose_interval: u8,
    /// Its last updates, once it is [recorded](Self::record).
    pub recorder: Option<Box<Recorder>>,
    /// The game's own data.
    pub data: T,
}

impl<T> Character<T> {
    /// A character that is posed in every update, of an instance that the game has prepared. Gives
    /// `None` if the program has no rig. See also [`Animator::character`](crate::Animator::character).
    pub fn new(instance: Instance, data: T) -> Option<Self> {
        let pose = Pose::new(instance.program().rig()?);
        Some(Self { pose, pose_interval: 1, ..Self::without_pose(instance, data) })
    }

    /// A character whose pose has no joints and is never computed, as on a server.
    pub fn without_pose(instance: Instance, data: T) -> Self {
        let history = instance.program().rig().map(History::new).unwrap_or_default();
        Self { pose_interval: 0, ..Self::of(instance, history, Pose::default(), data) }
    }

    pub(super) fn of(instance: Instance, history: History, pose: Pose, data: T) -> Self {
        Self { instance, history, pose, pose_interval: 1, recorder: None, data }
    }

    /// [`Instance::set_placement`]. One that is not finite is ignored.
    pub fn place(&mut self, placement: RootMotion) {
        let _ = self.instance.set_placement(placement.translation, placement.rotation);
    }

    /// The [instance's placement](Instance::placement).
    pub fn placement(&self) -> RootMotion {
        let Placement { position, rotation, .. } = self.instance.placement();
        RootMotion { translation: position.as_vec3(), rotation: rotation.as_quat() }
    }

    /// Keeps its last `updates` updates in [`recorder`](Self::recorder) from now on, with every
    /// call that the game makes on its instance and every placement.
    pub fn record(&mut self, updates: usize) {
        self.recorder = Some(Box::new(Recorder::new(&self.instance, &self.history, updates)));
        self.instance.keep_journal();
        self.instance.clear_journal();
    }

    /// [`Instance::update`], which also records the update.
    #[inline]
    pub fn update(&mut self, dt: f32, frame: &mut Frame) -> Result<(), BadTime> {
        self.update_ticks(checked(dt.into())?, frame)
    }

    /// [`Self::update`] by a whole number of ticks.
    #[inline]
    pub fn update_ticks(&mut self, dt: i64, frame: &mut Frame) -> Result<(), BadTime> {
        if let Some(recorder) = &mut self.recorder {
            self.instance.keep_journal();
            let update = Input::UpdateTicks(dt);
            if let Outcome::BadTime(why) =
                recorder.apply(update, &mut self.instance, &self.history, frame)
            {
                return Err(why);
            }
        } else {
            self.instance.update_ticks(dt, frame)?;
        }
        Ok(())
    }

    /// What a backend must do to pose it, given the plan of its last update.
    #[inline]
    pub fn job<'a>(&'a mut self, plan: &'a Plan) -> Job<'a> {
        if let Some(recorder) = &mut self.recorder
            && let Some(placement) = self.pose.placement()
        {
            recorder.set_placement(placement);
        }
        Job { plan, history: &mut self.history, pose: &mut self.pose }
    }

    /// [`Instance::reload`], with the history and the [pose](Pose::carried_over). The character
    /// then needs an animator for the new program.
    pub fn reload(&mut self, program: &Program) -> Reloaded {
        let program = &program.succeeding(self.instance.program());
        if let Some(new) = program.rig().filter(|_| self.pose.joint_count() > 0) {
            let old = self.instance.program().rig();
            self.pose = old.map_or_else(|| Pose::new(new), |old| self.pose.carried_over(old, new));
        }
        self.instance.reload(program, &mut self.history)
    }

    /// Whether the update just made is one to pose. Neighbours in the crowd take turns, and every
    /// character is posed in its first update.
    #[inline]
    pub(super) fn is_due(&self, place: usize, plan: &Plan) -> bool {
        match self.pose_interval {
            0 => false,
            1 => true,
            interval => {
                let turn = (plan.serial as usize).wrapping_add(place);
                turn.is_multiple_of(interval.into()) || plan.serial == Instance::FIRST_SERIAL
            }
        }
    }
}
