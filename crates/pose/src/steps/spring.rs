//! Bones that lag and swing.
//!
//! A bone's tip drags a particle on a damped spring, and the bone leans toward it. The particle's
//! equation is linear and is solved in closed form over each step, so no step is too long for it.

use super::frame::{Body, Turn, affine, invert, vector};
use crate::JointIndex;
use crate::data::history::Since;
use bytemuck::{Pod, Zeroable};
use glam::DVec3;

/// The farthest that a particle strays, in bone lengths, so that a teleport is soon forgotten.
const LEASH: f64 = 8.0;
/// A shorter step, in seconds, says nothing about speed.
const INSTANT: f64 = 1e-7;

/// The state of one bone, in world space.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Particle {
    /// Where the animation had the bone's tip.
    anchor: [f64; 3],
    /// From there to the particle.
    offset: [f64; 3],
    velocity: [f64; 3],
    /// The plan that it was last advanced for.
    serial: u32,
    /// 0 until there has been one.
    started: u32,
}

/// A spring's constants, for one plan.
pub(super) struct Spring {
    /// Where gravity alone holds the particle.
    sag: DVec3,
    /// Seconds by which the particle trails a steadily moving tip.
    lag: f64,
    /// Takes a free particle's place and velocity to those `dt` later.
    advance: [[f64; 2]; 2],
    dt: f64,
    serial: u32,
    /// The plan that was posed `dt` before.
    previous: Option<u32>,
    limit_radians: f64,
}

impl Spring {
    pub fn new(
        frequency: f32,
        damping: f32,
        gravity: [f32; 3],
        limit: f32,
        (serial, since): (u32, Since),
    ) -> Self {
        let (damping, dt) = (f64::from(damping), f64::from(since.seconds.unwrap_or(0.0)));
        let omega = core::f64::consts::TAU * f64::from(frequency);
        let (decay, squared) = (damping * omega, omega * omega * (1.0 - damping * damping));
        let rate = libm::sqrt(squared.abs());
        // e^(−decay t) times cos(rate t) and sin(rate t) ÷ rate, or their hyperbolic kin.
        let (even, odd) = if squared > 0.0 {
            let ((sine, cosine), fade) = (libm::sincos(rate * dt), libm::exp(-decay * dt));
            (fade * cosine, fade * sine / rate)
        } else {
            let (slow, fast) = (libm::exp((rate - decay) * dt), libm::exp((-rate - decay) * dt));
            (0.5 * (slow + fast), if rate > 0.0 { 0.5 * (slow - fast) / rate } else { slow * dt })
        };
        Self {
            sag: vector(&gravity) / (omega * omega),
            lag: 2.0 * damping / omega,
            advance: [[even + decay * odd, odd], [-omega * omega * odd, even - decay * odd]],
            dt,
            serial,
            previous: since.seconds.map(|_| since.serial),
            limit_radians: limit.into(),
        }
    }

    /// Advances each bone's particle, unless this plan already has, and leans the bone toward it.
    pub fn swing(
        &self,
        body: &mut Body<'_>,
        bones: &[(JointIndex, [f32; 3])],
        particles: &mut [Particle],
        weight: f64,
    ) {
        let placement = body.pose.supplied.placement().map(affine).unwrap_or_default();
        let Some(inward) = invert(placement) else { return };
        // Particles follow the animation and not the bones above them: a chain of springs that
        // drove each other would amplify every swing, and zigzag.
        for (&(joint, tip), particle) in bones.iter().zip(&mut *particles) {
            if body.animates(joint) && (particle.started == 0 || particle.serial != self.serial) {
                let frame = placement * body.frame(joint);
                let bone = frame.transform_vector3(vector(&tip));
                *particle = self.next(particle, frame.translation + bone, LEASH * bone.length());
            }
        }
        for (&(joint, tip), particle) in bones.iter().zip(&*particles) {
            let bone = (placement * body.frame(joint)).transform_vector3(vector(&tip));
            // A push back along the bone does not count, so that no speed can turn it over.
            let (pull, along) = (DVec3::from(particle.offset), bone.normalize_or_zero());
            let push = pull.dot(along);
            let pull = if push < 0.0 { pull - along * push } else { pull };
            let lean = Turn::between(bone, bone + pull, DVec3::Y).limited(self.limit_radians);
            if lean.radians > 0.0 && body.animates(joint) {
                let leaning = lean.scaled(weight).rotation() * bone;
                let [from, to] = [bone, leaning].map(|way| inward.transform_vector3(way));
                body.rotate(joint, body.turn_between(joint, from, to).rotation());
                body.refresh();
            }
        }
    }

    fn next(&self, last: &Particle, anchor: DVec3, leash: f64) -> Particle {
        let (mut offset, mut velocity) = (DVec3::from(last.offset), DVec3::from(last.velocity));
        if last.started == 0 || Some(last.serial) != self.previous {
            (offset, velocity) = (self.sag, DVec3::ZERO);
        } else if self.dt > INSTANT {
            let speed = (anchor - DVec3::from(last.anchor)) / self.dt;
            let steady = self.sag - speed * self.lag;
            let [place, pace] =
                self.advance.map(|[a, b]| (offset - steady) * a + (velocity - speed) * b);
            (offset, velocity) = (steady + place, speed + pace);
        }
        if offset.length() > leash {
            let slack = leash / offset.length();
            (offset, velocity) = (offset * slack, velocity * slack);
        }
        if !(anchor.is_finite() && offset.is_finite() && velocity.is_finite()) {
            return Particle::zeroed();
        }
        let [anchor, offset, velocity] = [anchor, offset, velocity].map(<[f64; 3]>::from);
        Particle { anchor, offset, velocity, serial: self.serial, started: 1 }
    }
}

impl Particle {
    pub(crate) fn is_finite(&self) -> bool {
        [self.anchor, self.offset, self.velocity].as_flattened().iter().all(|x| x.is_finite())
    }
}
