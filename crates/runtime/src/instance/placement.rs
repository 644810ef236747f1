//! Says where a character is in the world.

use crate::memory::Disturbance;
use crate::motion::Rigid;
use crate::whereabouts::unit;
use crate::{Frame, Input, Instance, RootMotion, StateId};
use gambol_format::{Id, MAX_TICKS, Ticks};
use gambol_pose::Placement;
use gambol_pose::glam::{DQuat, Mat4, Quat, Vec3};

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

    /// [`Self::set_placement`] for a game that has a matrix from model space to the world. That may
    /// scale: the placement's position is then the matrix's over its scale, as if the world were scaled
    /// to fit the rig. One that mirrors gives the placement in a world that is mirrored in X.
    ///
    /// `before` is the matrix of the last call. Without one, or if its scale was another, this is a
    /// [teleport](Self::teleport).
    ///
    /// # Errors
    ///
    /// If a number is not finite, or a scale is 0. Nothing changes then.
    pub fn follow_matrix(&mut self, before: Option<Mat4>, now: Mat4) -> Result<(), BadPlacement> {
        let scale_of = |matrix: Mat4| {
            let matrix = matrix.as_dmat4();
            matrix.z_axis.length().copysign(matrix.determinant())
        };
        let (scale, matrix) = (scale_of(now), now.as_dmat4());
        if !matrix.determinant().is_normal() || !matrix.is_finite() {
            return Err(BadPlacement);
        }
        let axes = [matrix.x_axis, matrix.y_axis, matrix.z_axis, matrix.w_axis];
        let [x, y, z, origin] = axes.map(|it| it.truncate().with_x(it.x * scale.signum()));
        let rotation = DQuat::from_rotation_axes(x.normalize(), y.normalize(), z.normalize());
        let (position, rotation) = ((origin / scale.abs()).as_vec3(), rotation.as_quat());
        match before.is_some_and(|before| (scale_of(before) / scale - 1.0).abs() < 1e-5) {
            true => self.set_placement(position, rotation),
            false => self.teleport(position, rotation),
        }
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
