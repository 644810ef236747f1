//! Finds the joint whose motion is the character's.

use gambol_pose::{JointIndex, Skeleton};
use glam::{DVec3, DVec4};

use super::heading::Heading;
use crate::bake::{Instant, small_angle};
use crate::names::{side, words};
use crate::raw::RawClip;
use crate::space::{Chain, joint_index, lineage, parent, rest_frames, subtree};

/// The share of the rig's size within which a joint is as good as over a point, or level with it.
const NEAR: f64 = 0.15;

/// The joint whose motion is the character's, for a rig that names none.
///
/// That is the first joint down to the hips that `clip` carries over the ground, turns or holds
/// away from the origin, so that a `root` joint is used if it is animated, and the hips otherwise.
/// A clip that goes nowhere, or none, gives a joint called `root` if there is one, else the hips.
pub fn guess_root_joint(skeleton: &Skeleton, clip: Option<&RawClip>) -> JointIndex {
    let trunk = trunk(skeleton);
    let hips = trunk.last().copied().unwrap_or(0);
    let is_root = |&joint: &usize| {
        let name = &skeleton.names()[joint];
        has_word(name, &["root"]) && !has_word(name, &["node"])
    };
    let named = trunk.iter().copied().rfind(is_root);
    let Some(clip) = clip else { return joint_index(named.unwrap_or(hips)) };

    // Hips sway in any clip, so they count only if they end up somewhere else.
    let size = f64::from(skeleton.size());
    let ground = |chain: &Chain, seconds| chain.at(Instant::at(seconds)).translation.with_y(0.0);
    let travels = |&joint: &usize| {
        let heading = Heading::from_start(Chain::new(skeleton, clip, joint));
        let start = ground(&heading.chain, 0.0);
        let away = |&seconds: &f64, distance: f64, angle: f64| {
            ground(&heading.chain, seconds).distance(start) > distance * size
                || small_angle(heading.at(Instant::at(seconds)).into(), DVec4::W) > angle
        };
        if joint == hips {
            away(&clip.duration, 0.05, 0.3)
        } else {
            heading.chain.knots().times.iter().any(|time| away(time, 1e-3, 1e-2))
        }
    };
    let is_astray = |&joint: &usize| {
        let start = ground(&Chain::new(skeleton, clip, joint), 0.0);
        start.distance(home(skeleton, joint)) > 2.0 * NEAR * size
    };
    let tracks = |joint: usize| clip.joints.get(joint).filter(|tracks| !tracks.is_empty());
    let tracked = || trunk.iter().copied().filter(|&joint| tracks(joint).is_some());
    let moving = tracked().filter(|&joint| tracks(joint).is_some_and(|tracks| tracks.moves()));
    let carried = moving.take(16).find(travels).or_else(|| tracked().take(16).find(is_astray));
    joint_index(carried.or(named).unwrap_or(hips))
}

/// Where over the ground a joint belongs: where it is at rest, unless that is merely some place
/// in the room, as the offset of a capture's top joint often is.
pub(crate) fn home(skeleton: &Skeleton, joint: usize) -> DVec3 {
    let frames = rest_frames(skeleton);
    let ground = |joint: usize| frames[joint].translation.with_y(0.0);
    let (own, above) = (ground(joint), parent(skeleton, joint).map_or(DVec3::ZERO, ground));
    if own.distance(above) < NEAR / 2.0 * f64::from(skeleton.size()) { own } else { above }
}

/// Whether `joint` is the hips or sits in them, and so sways, rather than marks a place below them.
pub(super) fn moves_with_hips(skeleton: &Skeleton, clip: &RawClip, joint: usize) -> bool {
    let Some(hips) = trunk(skeleton).pop() else { return false };
    let (frames, near) = (rest_frames(skeleton), NEAR * f64::from(skeleton.size()));
    let hangs_low = |leg: usize| frames[leg].translation.y < frames[hips].translation.y - near;
    let at = |joint: usize, seconds: f64| {
        Chain::new(skeleton, clip, joint).at(Instant::at(seconds)).translation
    };
    let stays_with_them = |seconds| at(joint, seconds).distance(at(hips, seconds)) < near / 2.0;
    let is_named = |joint: usize| is_named_hips(&skeleton.names()[joint]);
    // A root joint at the origin may be in the body too: that of a bird, or of one who crawls.
    is_named(joint)
        || (at(joint, 0.0).length() > near / 8.0
            && (is_named(hips) || subtree(skeleton, hips).into_iter().any(hangs_low))
            && [0.0, clip.duration].into_iter().all(stays_with_them))
}

fn has_word(name: &str, wanted: &[&str]) -> bool {
    words(name).iter().any(|word| wanted.iter().any(|wanted| word.eq_ignore_ascii_case(wanted)))
}

fn is_named_hips(name: &str) -> bool {
    side(name).is_none() && has_word(name, &["hips", "hip", "pelvis"])
}

/// The joints from the top of the largest tree down to the hips, or to its first real fork.
pub(crate) fn trunk(skeleton: &Skeleton) -> Vec<usize> {
    let mut sizes = vec![1_usize; skeleton.len()];
    for joint in (0..skeleton.len()).rev() {
        if let Some(parent) = parent(skeleton, joint) {
            sizes[parent] += sizes[joint];
        }
    }
    let named = (0..skeleton.len()).rev().filter(|&joint| is_named_hips(&skeleton.names()[joint]));
    let end = named.max_by_key(|&joint| sizes[joint]).unwrap_or_else(|| {
        let tops = (0..skeleton.len()).rev().filter(|&joint| parent(skeleton, joint).is_none());
        let mut end = tops.max_by_key(|&joint| sizes[joint]).unwrap_or(0);
        for joint in 0..skeleton.len() {
            if parent(skeleton, joint) == Some(end) && sizes[joint] * 10 >= (sizes[end] - 1) * 9 {
                end = joint;
            }
        }
        end
    });
    lineage(skeleton, end)
}
