//! Says where a character is in the world.

use crate::memory::Disturbance;
use crate::motion::Rigid;
use crate::whereabouts::unit;
use crate::{Frame, Input, Instance, RootMotion, StateId};
use gambol_format::{Id, MAX_TICKS, Ticks};
use gambol_pose::Placement;
use gambol_pose::glam::{Quat, Vec3};

/// A position, rotation or velocity that is not finite, or a rotation of no length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a placement or a velocity must be finite, and a rotation must have a length")]
pub struct BadPlacement;

impl Instance {
    /// Where it is in the world. It starts at the origin, and root motion moves it.
    pub fn placement(&self) -> Placement {
        self.memory.whereabouts.placement
    }

    /// What `(velocity)` gave in the last update: its speed over the ground, in its own frame.
    pub fn velocity(&self) -> Vec3 {
        self.memory.whereabouts.velocity
    }

    /// Says where the game has moved it to, in the rig's units and with Y up. The next update takes
    /// that as the way that it has gone, so call this before each. The first call is a teleport, unless
    /// it has been carried.
    ///
    /// # Errors
    ///
    /// If a number is not finite. Nothing changes then.
    pub fn set_placement(&mut self, position: Vec3, rotation: Quat) -> Result<(), BadPlacement> {
        self.note(Input::SetPlacement(position, rotation));
        self.put(position, rotation, false)
    }

    /// [`Self::set_placement`] without having gone there: it gives no velocity, and the feet come along.
    pub fn teleport(&mut self, position: Vec3, rotation: Quat) -> Result<(), BadPlacement> {
        self.note(Input::Teleport(position, rotation));
        self.put(position, rotation, true)
    }

    /// Has updates move it at `velocity` in its own frame, turning `degrees` a second from +Z toward
    /// +X, until the next call. That is on top of root motion and of placements that are set.
    ///
    /// # Errors
    ///
    /// If a number is not finite. Nothing changes then.
    pub fn carry(&mut self, velocity: Vec3, degrees: f32) -> Result<(), BadPlacement> {
        self.note(Input::Carry(velocity, degrees));
        if !(velocity.is_finite() && degrees.is_finite()) {
            return Err(BadPlacement);
        }
        let whereabouts = &mut self.memory.whereabouts;
        (whereabouts.carried, whereabouts.turning) = (velocity, degrees);
        whereabouts.is_placed = true;
        self.memory.header.travels = true;
        // A request or a first update is to see it, as it would a parameter.
        if self.memory.header.serial == 0 {
            self.measure_velocity(0.0);
        }
        Ok(())
    }

    fn put(&mut self, position: Vec3, rotation: Quat, teleports: bool) -> Result<(), BadPlacement> {
        let rotation = unit(rotation.as_dquat()).filter(|_| position.is_finite());
        self.memory.whereabouts.set(position.as_dvec3(), rotation.ok_or(BadPlacement)?, teleports);
        self.memory.header.travels = true;
        if self.program.parts().1.reads_placement {
            self.memory.header.disturb(Disturbance::Inputs);
        }
        Ok(())
    }

    /// How far the clips of a state that is playing will yet move the character, in its own frame:
    /// up to the state's end, or that of its cycle if it loops. That is as if it played alone from
    /// now on, with its warps and at its present weights. Gives `None` unless it is playing.
    pub fn root_motion_left(&self, state: impl Into<StateId>) -> Option<RootMotion> {
        let (view, state) = (self.view(), Id::new(self.program.place_of(state.into()).ok()?));
        let mut lives = view.lives(view.graph.layer_of(state).index());
        let live = lives.rfind(|&live| view.playback(live).state() == state)?;
        let Placement { position, rotation, .. } = self.placement();
        Some(view.motion_left(live, &Rigid::new(position, rotation)).into())
    }

    /// The ticks from an earlier copy of it.
    pub(crate) fn ticks_since(&self, earlier: &Self) -> Ticks {
        self.memory.header.time.saturating_sub(earlier.memory.header.time).clamp(0, MAX_TICKS)
    }

    /// Advances by `dt` of an update of `whole` ticks that `before` was about to make, with that
    /// share of the way that the game had moved it.
    pub(crate) fn update_part_of(
        &mut self,
        before: &Self,
        [dt, whole]: [Ticks; 2],
        frame: &mut Frame,
    ) {
        let share = if dt > 0 { dt as f64 / whole as f64 } else { 1.0 };
        self.memory.whereabouts.pushed = before.memory.whereabouts.pushed * share;
        let _ = self.update_ticks(dt, frame);
    }

    #[inline]
    pub(super) fn measure_velocity(&mut self, seconds: f64) {
        if self.memory.whereabouts.begin(seconds) && self.program.parts().1.reads_velocity {
            self.memory.header.disturb(Disturbance::Inputs);
        }
    }
}
