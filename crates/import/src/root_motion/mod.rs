//! Moves a clip's travel out of its pose and into a track of its own.

mod carrier;
mod heading;
mod path;
mod sway;

use gambol_pose::{JointIndex, Skeleton, Transform};
use glam::{DAffine3, DQuat, Quat, Vec3};

pub use self::carrier::guess_root_joint;
pub(crate) use self::carrier::trunk;
pub(crate) use self::heading::Heading;
use self::path::{Path, Rigid};
pub(crate) use self::path::{Setting, frame_times};
pub(crate) use self::sway::REACH;
use crate::bake::{self, ANGLE_TOLERANCE, DISTANCE_TOLERANCE, Instant, Knots, bake, small_angle};
use crate::raw::{RawClip, slerp};
use crate::space::{Chain, parent, rotation_of};

/// The cosine of half the most that neighbouring keys may turn, which is a little under 30°.
const MAX_TURN: f64 = 0.9660;

/// Which part of the root joint's motion to take, in scene space with Y up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RootMotionMode {
    /// Travel over the ground.
    Xz,
    /// Turning about the vertical.
    Yaw,
    /// Both.
    #[default]
    XzYaw,
    /// All translation and rotation.
    Full,
}

/// Where the character has got to, in the frame that it had at the clip's time 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RootKey {
    /// From the start of the clip.
    pub seconds: f64,
    /// Interpolated linearly.
    pub translation: Vec3,
    /// Interpolated by nlerp: it is within 30° of the key before, and in its hemisphere.
    pub rotation: Quat,
}

/// A clip split in two. The in-place pose at any time, moved by the track at that time and then by
/// the origin, is the pose as authored.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RootMotion {
    /// The clip without its travel.
    pub in_place: RawClip,
    /// From the identity at 0 to the clip's end. Keys that share a time are a jump.
    pub track: Vec<RootKey>,
    /// Where on the ground of the clip's scene the character starts, and facing which way.
    pub origin: DAffine3,
}

impl RawClip {
    /// Takes the motion of joint `root` out of the pose, which is left over the origin and facing
    /// as the rig does at rest. The path of hips is smoothed, and their sway stays in the pose. A
    /// root joint that starts at the origin keeps whatever turn it has there, and so do hips that
    /// travel from there along an axis.
    ///
    /// Other moving joints keep their place relative to it, whether or not they are below it.
    /// Joints that nothing moves, such as the nodes above `root`, go along with the character.
    ///
    /// # Panics
    ///
    /// If `skeleton` has no joint `root`.
    pub fn extract_root_motion(
        &self,
        skeleton: &Skeleton,
        root: JointIndex,
        mode: RootMotionMode,
    ) -> RootMotion {
        self.split(skeleton, root.index(), mode, Setting::Alone)
    }

    pub(crate) fn split(
        &self,
        skeleton: &Skeleton,
        root: usize,
        mode: RootMotionMode,
        setting: Setting<'_>,
    ) -> RootMotion {
        let path = Path::new(skeleton, self, root, mode, setting);
        let tolerance = DISTANCE_TOLERANCE * f64::from(skeleton.size());
        let fits = |_, from: Rigid, to: Rigid, u, actual: Rigid| {
            let rotation = from.1.lerp(to.1, u);
            bake::lerp_fits(from.0, to.0, u, actual.0, tolerance)
                && small_angle(rotation.into(), actual.1.into()) <= ANGLE_TOLERANCE
                && from.1.dot(to.1).abs() >= MAX_TURN
        };
        let is_still = |key: Rigid| fits(0, Rigid::IDENTITY, Rigid::IDENTITY, 0.0, key);
        let travel = |at| vec![path.at(at).seen_from(path.origin)];
        let mut keys = bake(&path.knots, travel, fits).swap_remove(0);
        let travels = !keys.iter().all(|&(_, key)| is_still(key));
        if !travels {
            keys.iter_mut().for_each(|(_, key)| *key = Rigid::IDENTITY);
        }
        let mut in_place = self.clone();
        if travels || !is_still(path.origin) {
            for joint in carriers(self, skeleton, root) {
                hold_back(&mut in_place, self, skeleton, joint, &path, tolerance);
            }
        }
        let Rigid(position, facing) = path.origin;
        let origin = DAffine3::from_rotation_translation(facing, position);
        RootMotion { in_place, track: root_keys(&keys), origin }
    }
}

/// The topmost joints through which all of the clip's movement passes.
fn carriers(clip: &RawClip, skeleton: &Skeleton, root: usize) -> Vec<usize> {
    let moves = |joint: usize| clip.joints.get(joint).is_some_and(|tracks| tracks.moves());
    let mut carries: Vec<bool> = (0..skeleton.len()).map(|at| at == root || moves(at)).collect();
    let mut above_carrier = vec![false; skeleton.len()];
    for joint in (0..skeleton.len()).rev() {
        // Below an uneven scale, a turn in scene space would be a shear.
        let scale = clip.local(skeleton, joint, Instant::at(0.0)).scale.abs();
        let uneven = scale.min_element() <= scale.max_element() * 0.99999;
        carries[joint] |= above_carrier[joint] && uneven;
        if let Some(parent) = parent(skeleton, joint) {
            above_carrier[parent] |= carries[joint] || above_carrier[joint];
        }
    }
    let mut topmost = Vec::new();
    for joint in 0..skeleton.len() {
        if parent(skeleton, joint).is_some_and(|parent| carries[parent]) {
            carries[joint] = true;
        } else if carries[joint] {
            topmost.push(joint);
        }
    }
    topmost
}

/// Undoes `path` in the tracks of `joint`, above which nothing moves.
fn hold_back(
    in_place: &mut RawClip,
    clip: &RawClip,
    skeleton: &Skeleton,
    joint: usize,
    path: &Path,
    tolerance: f64,
) {
    let above = parent(skeleton, joint).map(|parent| Chain::new(skeleton, clip, parent));
    let above = above.map_or(DAffine3::IDENTITY, |chain| chain.at(Instant::at(0.0)));
    let (into_parent, tolerance) = (above.inverse(), tolerance / above.x_axis.length());
    let evaluate = |at| {
        let Rigid(translation, rotation) = path.at(at);
        let back = DAffine3::from_rotation_translation(rotation, translation).inverse();
        let back = into_parent * back * above;
        let Transform { translation, rotation, .. } = clip.local(skeleton, joint, at);
        let position = back.transform_point3(translation.as_dvec3());
        vec![Rigid(position, (rotation_of(back.matrix3) * rotation.as_dquat()).normalize())]
    };
    let fits = |_, from: Rigid, to: Rigid, u, actual: Rigid| {
        bake::lerp_fits(from.0, to.0, u, actual.0, tolerance)
            && bake::slerp_fits(from.1, to.1, u, actual.1)
    };
    let knots = Knots::of(clip, [joint]).and(&path.knots);
    let keys = bake(&knots, evaluate, fits).swap_remove(0);
    in_place.joints.resize(skeleton.len(), Default::default());
    let tracks = &mut in_place.joints[joint];
    tracks.translation = Some(bake::position_track(keys.iter().map(|k| (k.0, k.1.0)), tolerance));
    tracks.rotation = Some(bake::rotation_track(keys.iter().map(|k| (k.0, k.1.1))));
}

fn root_keys(keys: &[(f64, Rigid)]) -> Vec<RootKey> {
    let mut track =
        vec![RootKey { seconds: 0.0, translation: Vec3::ZERO, rotation: Quat::IDENTITY }];
    let mut previous = Rigid::IDENTITY;
    for &(seconds, Rigid(translation, rotation)) in keys.iter().skip(1) {
        // Only a jump is left to turn too far at once. Six steps of 30° reach any rotation.
        let steps = if previous.1.dot(rotation).abs() >= MAX_TURN { 1 } else { 7 };
        let from = previous;
        for step in 1..=steps {
            let u = f64::from(step) / f64::from(steps);
            let turned = DQuat::from_vec4(slerp(from.1.into(), rotation.into(), u));
            previous = Rigid(from.0.lerp(translation, u), turned);
            let (translation, rotation) = (previous.0.as_vec3(), turned.as_quat());
            track.push(RootKey { seconds, translation, rotation });
        }
    }
    track
}
