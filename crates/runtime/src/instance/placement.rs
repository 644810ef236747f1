//! Says where a character is in the world.

use crate::memory::Disturbance;
use crate::whereabouts::unit;
use crate::{Input, Instance};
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

    /// Whether the game has ever said where it is, or carried it.
    #[inline]
    pub(crate) fn is_placed(&self) -> bool {
        self.memory.header.travels && self.memory.whereabouts.is_placed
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
        Ok(())
    }

    #[inline]
    pub(super) fn measure_velocity(&mut self, seconds: f64) {
        if self.memory.whereabouts.begin(seconds) && self.program.parts().1.reads_velocity {
            self.memory.header.disturb(Disturbance::Inputs);
        }
    }
}
