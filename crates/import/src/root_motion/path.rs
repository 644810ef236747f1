//! Where the character is in a clip's scene, as a function of time.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use gambol_pose::Skeleton;
use glam::{DQuat, DVec3};

use super::RootMotionMode;
use super::carrier::{home, moves_with_hips};
use super::heading::Heading;
use super::sway::{Ends, Sway};
use crate::bake::{Instant, Knots, small_angle};
use crate::raw::{RawClip, sorted};
use crate::retarget::squaring_turn;
use crate::space::{Chain, rotation_about, subtree};

/// A root joint and the hips start at the origin within these shares of the rig's size.
const AT_ORIGIN: (f64, f64) = (0.02, 0.1);
/// The cosine of half of 80°, the most that an animator turns the hips away in a strafe.
const STRAFING: f64 = 0.766;
/// A clip that was laid out along an axis travels this share of the rig's size or more, and within
/// so many radians of the axis.
const LAID_OUT: (f64, f64) = (0.1, 0.03);
/// The most places at which the hips are sampled.
const MAX_STEPS: f64 = (1 << 20) as f64;

/// A translation after a rotation.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rigid(pub DVec3, pub DQuat);

impl Rigid {
    pub const IDENTITY: Self = Self(DVec3::ZERO, DQuat::IDENTITY);

    /// `self` in the frame of `origin`.
    pub fn seen_from(self, origin: Self) -> Self {
        let back = origin.1.inverse();
        Self(back * (self.0 - origin.0), (back * self.1).normalize())
    }
}

/// What comes before and after a clip.
#[derive(Clone, Copy)]
pub(crate) enum Setting<'a> {
    Alone,
    Loop,
    /// It is a part of this longer clip, which starts so many seconds earlier.
    Within(&'a RawClip, f64),
}

/// The motion to take out of a clip.
pub(super) struct Path<'a> {
    heading: Heading<'a>,
    mode: RootMotionMode,
    /// Where the joint belongs over the ground, when the character is at the origin.
    home: DVec3,
    /// For hips; with the place of the clip's start in it.
    sway: Option<(Sway, f64)>,
    /// How far an animator has turned the hips away from where the character faces.
    stance: DQuat,
    /// The joint itself at the clip's start.
    start: Rigid,
    /// The character at the clip's start: on the ground, and upright.
    pub origin: Rigid,
    pub knots: Knots,
}

impl<'a> Path<'a> {
    pub fn new(
        skeleton: &'a Skeleton,
        clip: &'a RawClip,
        joint: usize,
        mode: RootMotionMode,
        setting: Setting<'_>,
    ) -> Self {
        let (chain, size) = (Chain::new(skeleton, clip, joint), f64::from(skeleton.size()));
        let (mut knots, start) = (chain.knots(), place(&chain, Instant::at(0.0)));
        let (mut home, is_hips) = (home(skeleton, joint), moves_with_hips(skeleton, clip, joint));
        let away = start.0.with_y(0.0).distance(home).min(start.0.with_y(0.0).length()) / size;
        let mut reference =
            Chain::new(skeleton, &RawClip::default(), joint).rotation_at(Instant::at(0.0));
        let mut sway = None;
        if is_hips {
            reference = squaring_turn(skeleton) * reference;
            let is_cycle = ends_as_it_starts(skeleton, clip, joint);
            let (whole, offset, ends) = match setting {
                Setting::Loop => (clip, 0.0, Ends::Looped),
                _ if is_cycle => (clip, 0.0, Ends::Alike),
                Setting::Alone => (clip, 0.0, Ends::Open),
                Setting::Within(whole, offset) => (whole, offset, Ends::Open),
            };
            if whole.duration > 0.0 {
                let whole_heading =
                    Heading::new(Chain::new(skeleton, whole, joint), DQuat::IDENTITY, reference);
                let times = frame_times(whole);
                let found = Sway::of(&track(&whole_heading, &times), times[1], size, ends);
                sway = Some((found, offset));
                let own = times.iter().map(|time| time - offset);
                knots.add(own.filter(|time| (0.0..clip.duration).contains(time)));
            }
        } else if away < AT_ORIGIN.0 {
            // An animator put it there, so whatever turn it has is part of the pose.
            (home, reference) = (start.0.with_y(0.0), start.1);
        }
        let heading = Heading::new(chain, DQuat::IDENTITY, reference);
        let (origin, stance) = (Rigid::IDENTITY, DQuat::IDENTITY);
        let mut path = Self { heading, mode, home, sway, stance, start, origin, knots };
        let (position, mut facing) = path.on_ground(Instant::at(0.0));
        let travel = path.on_ground(Instant::at(clip.duration)).0 - position;
        if is_hips && away < AT_ORIGIN.1 && is_laid_out(travel / size, facing, mode) {
            (path.stance, facing) = (facing, DQuat::IDENTITY);
        }
        path.origin = Rigid(position - facing * home, facing);
        path
    }

    /// The joint's place over the ground and its heading, without their sway.
    fn on_ground(&self, at: Instant) -> (DVec3, DQuat) {
        let sway = self.sway.as_ref().map(|(sway, offset)| (sway, at.seconds + offset));
        if let Some(stand) = sway.and_then(|(sway, seconds)| sway.stand_at(seconds)) {
            return (stand.with_y(0.0), rotation_about(DVec3::Y, stand.y));
        }
        let sway = sway.map_or(DVec3::ZERO, |(sway, seconds)| sway.at(seconds));
        let position = (self.heading.chain.at(at).translation - sway).with_y(0.0);
        (position, rotation_about(DVec3::Y, -sway.y) * self.heading.at(at))
    }

    pub fn at(&self, at: Instant) -> Rigid {
        let Rigid(start, facing) = self.origin;
        if self.mode == RootMotionMode::Full {
            let Rigid(position, rotation) = place(&self.heading.chain, at);
            let turn = (rotation * self.start.1.inverse()).normalize();
            return Rigid(position + turn * (start - self.start.0), turn * facing);
        }
        let (position, heading) = self.on_ground(at);
        let heading = heading * self.stance.inverse();
        match self.mode {
            RootMotionMode::Xz => Rigid(position - facing * self.home, facing),
            RootMotionMode::Yaw => Rigid(start, heading),
            _ => Rigid(position - heading * self.home, heading),
        }
    }
}

/// Whether a clip that starts at the origin was made for a game, as a strafe or a lunge from a
/// sideways stance is. No actor in a room travels so exactly along an axis.
fn is_laid_out(travel: DVec3, facing: DQuat, mode: RootMotionMode) -> bool {
    let apart = if mode == RootMotionMode::Xz { FRAC_PI_4 } else { FRAC_PI_2 };
    let off = libm::remainder(libm::atan2(travel.x, travel.z), apart).abs();
    facing.w.abs() > STRAFING && travel.length() > LAID_OUT.0 && off < LAID_OUT.1
}

fn place(chain: &Chain, at: Instant) -> Rigid {
    Rigid(chain.at(at).translation, chain.rotation_at(at))
}

/// At least two times, evenly spaced from the start to the end: the clip's frames, if they will do.
pub(crate) fn frame_times(clip: &RawClip) -> Vec<f64> {
    let rate = clip.key_rate.filter(|rate| (20.0..=240.0).contains(rate)).unwrap_or(30.0);
    let steps = (clip.duration * rate).round().clamp(1.0, MAX_STEPS);
    sorted((0..=steps as usize).map(|step| step as f64 / steps * clip.duration))
}

/// The joint's places, as [`Sway`] takes them.
fn track(heading: &Heading, times: &[f64]) -> Vec<DVec3> {
    let mut radians = 0.0;
    let places = times.iter().map(|&time| {
        let turn = heading.at(Instant::at(time));
        let more = 2.0 * libm::atan2(turn.y, turn.w) - radians;
        radians += more - TAU * (more / TAU).round();
        heading.chain.at(Instant::at(time)).translation.with_y(radians)
    });
    places.collect()
}

/// Whether every joint below `hips` ends within a frame or so of where it starts.
fn ends_as_it_starts(skeleton: &Skeleton, clip: &RawClip, hips: usize) -> bool {
    let frame = 1.0 / clip.key_rate.unwrap_or(30.0);
    subtree(skeleton, hips).into_iter().skip(1).all(|joint| {
        let [first, second, before_last, last] = [0.0, frame, clip.duration - frame, clip.duration]
            .map(|time| clip.local(skeleton, joint, Instant::at(time)).rotation.as_dquat().into());
        let step = small_angle(first, second).max(small_angle(before_last, last));
        small_angle(first, last) <= 1.5 * step + 0.03
    })
}
