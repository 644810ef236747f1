//! Moves a clip to another skeleton that has the same joints.

use std::collections::{HashMap, HashSet};

use gambol_pose::Skeleton;
use glam::DQuat;

use crate::error::{ImportError, Result};
use crate::raw::{JointTracks, RawClip};
use crate::space::{compose, parent, turn};

/// The cosine of half of 30°. Rest rotations nearer than that are the same pose.
const SAME_POSE: f64 = 0.966;

impl RawClip {
    /// This clip of skeleton `from` as a clip of `to`, with joints matched by name.
    ///
    /// Tracks of joints that `to` lacks are dropped: [`RawClip::unmatched_joints`] lists them.
    /// Where the two have the same rest pose, but under nodes that are turned differently, as when
    /// one comes from FBX and the other from glTF, the clip is turned to match.
    ///
    /// # Errors
    ///
    /// Fails if that would leave the clip with nothing of what it had.
    pub fn rebind(&self, from: &Skeleton, to: &Skeleton) -> Result<Self> {
        let tracked = self.joints.iter().zip(from.names()).filter(|(tracks, _)| !tracks.is_empty());
        let by_name: HashMap<_, _> = tracked.clone().map(|(tracks, name)| (name, tracks)).collect();
        let tracks = |name| by_name.get(name).copied().cloned().unwrap_or_default();
        let mut joints: Vec<JointTracks> = to.names().iter().map(tracks).collect();
        if self.curves.is_empty() && joints.iter().all(JointTracks::is_empty) {
            // The first joints are often wrappers, which say little about a naming.
            if let Some((_, name)) = tracked.clone().nth(by_name.len() / 2) {
                return Err(ImportError::NoCommonJoint {
                    clip: self.name.clone(),
                    source_joint: name.clone(),
                    rig_joint: to.names().get(to.len() / 2).cloned().unwrap_or_default(),
                });
            }
        }
        match_wrappers(&mut joints, from, to);
        Ok(self.with_joints(joints))
    }

    /// The joints of `from` that this clip moves and `to` has no namesake of.
    pub fn unmatched_joints<'a>(&self, from: &'a Skeleton, to: &Skeleton) -> Vec<&'a str> {
        let known: HashSet<_> = to.names().iter().collect();
        let joints = self.joints.iter().zip(from.names());
        let lost = joints.filter(|(tracks, name)| tracks.moves() && !known.contains(name));
        lost.map(|(_, name)| name.as_str()).collect()
    }
}

/// Turns the topmost tracked joints from the space of their parents in `from` to that in `to`.
fn match_wrappers(joints: &mut [JointTracks], from: &Skeleton, to: &Skeleton) {
    let [theirs, ours] = [from, to].map(|skeleton| {
        compose(skeleton, skeleton.rest().iter().map(|rest| rest.rotation.as_dquat()))
    });
    let alike = |a: DQuat, b: DQuat| a.dot(b).abs() > SAME_POSE;
    let mut covered = vec![false; to.len()];
    for (joint, tracks) in joints.iter_mut().enumerate() {
        let below_track = parent(to, joint).is_some_and(|parent| covered[parent]);
        covered[joint] = below_track || tracks.rotation.is_some();
        let source = from.find(&to.names()[joint]).filter(|_| !below_track);
        let Some(source) = source.map(|source| source.index()) else { continue };
        let their_parent = parent(from, source).map_or(DQuat::IDENTITY, |parent| theirs[parent]);
        let our_parent = parent(to, joint).map_or(DQuat::IDENTITY, |parent| ours[parent]);
        if alike(theirs[source], ours[joint]) && !alike(their_parent, our_parent) {
            let by = (our_parent.inverse() * their_parent).normalize();
            tracks.rotation.iter_mut().for_each(|track| turn(track, by));
            let positions = tracks.translation.iter_mut().flat_map(|track| track.numbers_mut());
            positions.for_each(|position| *position = (by * position.as_dvec3()).as_vec3());
        }
    }
}
