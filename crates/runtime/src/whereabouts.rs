//! Where a character is in the world, and how fast it goes there.
//!
//! Three things move it: a placement that the game sets, a velocity at which the game carries it,
//! and root motion. The arithmetic is in `f64`, where glam is scalar and the same on every target.

use crate::motion::Rigid;
use gambol_pose::Placement;
use gambol_pose::glam::{DQuat, DVec3, Vec3};

/// A velocity that is measured from placements and changes by less than this share has not changed:
/// that is the rounding of the game's positions, and would end the calm in every update.
const JITTER: f32 = 0.002;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Whereabouts {
    pub placement: Placement,
    /// How far the game has set it on since time last passed, in its own frame.
    pub pushed: DVec3,
    /// The velocity at which the game carries it, in its own frame.
    pub carried: Vec3,
    /// Degrees a second, from +Z toward +X.
    pub turning: f32,
    /// The velocity of the last update's root motion.
    pub own: Vec3,
    /// What `(velocity)` gives.
    pub velocity: Vec3,
    /// Whether the game has ever said where it is.
    pub is_placed: bool,
}

impl Whereabouts {
    /// The first placement is a teleport, as there is nowhere that it could have come from.
    pub fn set(&mut self, position: DVec3, rotation: DQuat, teleports: bool) {
        let from = self.placement;
        if teleports || !self.is_placed {
            self.placement.teleports = from.teleports.wrapping_add(1);
            self.pushed = DVec3::ZERO;
        } else {
            // On a curve, the way from one place to the next is ahead when half way round.
            let halfway = from.rotation.lerp(rotation, 0.5);
            let pushed = self.pushed + halfway.conjugate() * (position - from.position);
            self.pushed = if pushed.is_finite() { pushed } else { DVec3::ZERO };
        }
        (self.placement.position, self.placement.rotation) = (position, rotation);
        self.is_placed = true;
    }

    /// Works out the velocity for an update of `seconds`, and says whether it has changed.
    #[inline]
    pub fn begin(&mut self, seconds: f64) -> bool {
        if seconds == 0.0 && self.pushed != DVec3::ZERO {
            return false;
        }
        let pushed = core::mem::take(&mut self.pushed) / if seconds > 0.0 { seconds } else { 1.0 };
        let velocity = finite((self.carried + self.own + pushed.as_vec3()).with_y(0.0));
        if pushed != DVec3::ZERO
            && velocity.distance_squared(self.velocity)
                < JITTER * JITTER * velocity.length_squared()
        {
            return false;
        }
        core::mem::replace(&mut self.velocity, velocity) != velocity
    }

    /// Moves it by an update's root motion, and as the game carries it meanwhile.
    #[inline]
    pub fn finish(&mut self, root: &Rigid, seconds: f64) -> Placement {
        if seconds > 0.0 && *root == Rigid::IDENTITY {
            self.own = Vec3::ZERO;
            self.carry(seconds);
        } else if seconds > 0.0 {
            let (translation, rotation) = root.split();
            self.own = finite((translation / seconds).as_vec3());
            self.carry(0.5 * seconds);
            self.travel(translation, rotation);
            self.carry(0.5 * seconds);
        }
        self.placement
    }

    /// Along the true arc, so that the frame rate does not matter.
    #[inline]
    fn carry(&mut self, seconds: f64) {
        let way = self.carried.as_dvec3() * seconds;
        if self.turning == 0.0 {
            return self.travel(way, DQuat::IDENTITY);
        }
        let half = 0.5 * f64::from(self.turning).to_radians() * seconds;
        let (sine, cosine) = libm::sincos(half);
        let (x, z) = (cosine * way.x + sine * way.z, cosine * way.z - sine * way.x);
        let chord = DVec3::new(x * sine / half, way.y, z * sine / half);
        self.travel(chord, DQuat::from_xyzw(0.0, sine, 0.0, cosine));
    }

    /// A move that would not end somewhere finite is not made.
    #[inline]
    fn travel(&mut self, way: DVec3, turn: DQuat) {
        let Placement { position, rotation, .. } = &mut self.placement;
        let moved = *position + *rotation * way;
        if moved.is_finite() {
            *position = moved;
        }
        if turn != DQuat::IDENTITY {
            *rotation = unit(*rotation * turn).unwrap_or(*rotation);
        }
    }

    pub fn is_sound(&self) -> bool {
        let Self { placement, pushed, carried, turning, own, velocity, .. } = *self;
        (placement.rotation.length_squared() - 1.0).abs() < 1e-6
            && placement.position.is_finite()
            && pushed.is_finite()
            && [carried, Vec3::splat(turning), own, velocity].iter().all(|it| it.is_finite())
    }
}

/// The rotation at unit length, unless it has none.
pub(crate) fn unit(rotation: DQuat) -> Option<DQuat> {
    gambol_pose::glam::DVec4::from(rotation).try_normalize().map(DQuat::from_vec4)
}

fn finite(velocity: Vec3) -> Vec3 {
    if velocity.is_finite() { velocity } else { Vec3::ZERO }
}
