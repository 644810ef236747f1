//! Finds a pose of a skeleton that is its own mirror image, for a rest pose that is not.
//!
//! Bones say how a joint's axes correspond to its partner's, all but the twist about them. For
//! that the best evidence is taken: the pose in which the mesh was bound, the rest pose, or the
//! average of the clips.

use gambol_pose::{Axis, Skeleton, Transform};
use glam::{DAffine3, DMat3, DQuat, DVec3, Vec3};

use crate::raw::RawClip;
use crate::root_motion::trunk;
use crate::space::{mean_pose, parent, rotation_of, scene_pose};

/// Two bones that are this many radians from being each other's reflection count as that.
const EXACT: f64 = 0.02;
/// A pose that is further off than this is a stance, and says little about twists.
const ROUGH: f64 = 0.25;
/// The cosine of 25°. Joints' axes are laid out at right angles, so a guess so near one is that.
const SQUARE: f64 = 0.906;
/// A bone shorter than this share of the rig's size has no direction worth following.
const SHORT: f64 = 0.01;
/// Hips within this share of the rig's size of the middle have merely shifted their weight.
const SHIFT: f64 = 0.15;
/// How many clips are averaged, and at how many instants each.
const AVERAGED: (usize, u32) = (8, 32);

/// A pose that is its own reflection along `axis`, relative to parents; nothing if the rest pose is.
///
/// `partners` is as [`mirror_joints`](super::mirror_joints) gives it. `clips` are the skeleton's
/// own, and are read only if neither the rest pose nor the bind pose is near to symmetric.
pub fn symmetric_pose(
    skeleton: &Skeleton,
    partners: &[usize],
    axis: Axis,
    clips: impl Iterator<Item = RawClip>,
) -> Option<Vec<Transform>> {
    let rest = skeleton.rest();
    // A side that is mirrored by its scale is the other's reflection by construction.
    if partners.len() != rest.len() || rest.iter().any(|it| it.scale.cmple(Vec3::ZERO).any()) {
        return None;
    }
    let body = Body::new(skeleton, partners, DVec3::AXES[axis as usize]);
    let rated = |pose: Vec<Transform>| (body.lopsidedness(&body.fitted(&pose, Fit::Hips)), pose);
    let mut best = rated(rest.to_vec());
    if let Some(bound) = body.bind_pose().map(rated).filter(|bound| bound.0 < best.0 + EXACT) {
        best = bound;
    }
    let fit = if best.0 > ROUGH {
        Fit::Guess
    } else if best.0 > EXACT {
        Fit::All
    } else {
        Fit::Hips
    };
    if let Some(mean) = (fit == Fit::Guess).then(|| body.mean_pose(clips)).flatten().map(rated) {
        best = if mean.0 < best.0 { mean } else { best };
    }
    let mut pose = body.fitted(&best.1, fit);
    let same_turn = |(a, b): (&Transform, &Transform)| {
        a.rotation.as_dquat().dot(b.rotation.as_dquat()).abs() > 1.0 - EXACT * EXACT / 8.0
    };
    let is_posed = !pose.iter().zip(rest).all(same_turn);
    if !is_posed {
        pose = rest.to_vec();
    }
    // A capture's top joint rests anywhere in the room, but a mesh stays where it was modelled.
    let most = match skeleton.skins() {
        [] => f64::INFINITY,
        _ if is_posed => SHIFT * body.size,
        _ => 0.0,
    };
    body.centre(&mut pose, most);
    Some(pose).filter(|pose| pose != rest)
}

/// Which joints are turned to make a pose symmetric.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Hips,
    All,
    /// All, and twists are rounded to right angles.
    Guess,
}

struct Body<'a> {
    skeleton: &'a Skeleton,
    partners: &'a [usize],
    /// The normal of the mirror's plane.
    across: DVec3,
    size: f64,
    trunk: Vec<usize>,
    /// For each joint the children that are paired or lead to a pair, those with most below first.
    /// What else hangs from a joint, such as a sheath, need not be symmetric.
    limbs: Vec<Vec<usize>>,
    /// Each joint's offset along its parent's axes, in the scene's units.
    bones: Vec<DVec3>,
}

impl<'a> Body<'a> {
    fn new(skeleton: &'a Skeleton, partners: &'a [usize], across: DVec3) -> Self {
        let (frames, size) = (scene_pose(skeleton, skeleton.rest()), f64::from(skeleton.size()));
        let bone = |joint: usize| {
            let axes = parent(skeleton, joint).map_or(DMat3::IDENTITY, |at| frames[at].matrix3);
            rotation_of(axes).inverse() * (axes * skeleton.rest()[joint].translation.as_dvec3())
        };
        let bones: Vec<DVec3> = (0..skeleton.len()).map(bone).collect();
        let (mut limbs, mut pairs) = (vec![Vec::new(); skeleton.len()], vec![0; skeleton.len()]);
        for joint in (0..skeleton.len()).rev() {
            pairs[joint] += usize::from(partners[joint] != joint);
            let Some(above) = parent(skeleton, joint).filter(|_| pairs[joint] > 0) else {
                continue;
            };
            pairs[above] += pairs[joint];
            let is_regular = parent(skeleton, partners[joint]) == Some(partners[above]);
            limbs[above]
                .extend((is_regular && bones[joint].length() > SHORT * size).then_some(joint));
        }
        limbs.iter_mut().for_each(|limbs| limbs.sort_by_key(|&at| (usize::MAX - pairs[at], at)));
        Self { skeleton, partners, across, size, trunk: trunk(skeleton), limbs, bones }
    }

    fn flip(&self, vector: DVec3) -> DVec3 {
        vector.reflect(self.across)
    }

    fn reflect(&self, rotation: DQuat) -> DQuat {
        DQuat::from_vec4((-self.flip(rotation.xyz())).extend(rotation.w))
    }

    /// Whether a joint merely carries the hips.
    fn is_above_hips(&self, joint: usize) -> bool {
        self.trunk.split_last().is_some_and(|(_, above)| above.binary_search(&joint).is_ok())
    }

    /// The most radians by which a bone differs from the reflection of its partner.
    fn lopsidedness(&self, pose: &[Transform]) -> f64 {
        let frames = scene_pose(self.skeleton, pose);
        let off = |(joint, limb): (usize, usize)| {
            let way = |from: usize, to: usize| {
                (frames[to].translation - frames[from].translation).normalize_or_zero()
            };
            self.flip(way(joint, limb)).distance(way(self.partners[joint], self.partners[limb]))
        };
        let joints = (0..pose.len()).filter(|&joint| !self.is_above_hips(joint));
        let bones =
            joints.flat_map(|joint| self.limbs[joint].iter().map(move |&limb| (joint, limb)));
        bones.map(off).fold(0.0, f64::max)
    }

    /// `pose` with joints turned as little as will make their bones symmetric.
    fn fitted(&self, pose: &[Transform], fit: Fit) -> Vec<Transform> {
        let (mut pose, mut turns) = (pose.to_vec(), Vec::<DQuat>::with_capacity(pose.len()));
        for (joint, local) in pose.iter_mut().enumerate() {
            let above = parent(self.skeleton, joint);
            let one_sided = above.is_some_and(|above| self.partners[above] != above);
            let above = above.map_or(DQuat::IDENTITY, |above| turns[above]);
            let (turn, partner) = (above * local.rotation.as_dquat(), self.partners[joint]);
            let turn = match () {
                () if self.trunk.last() != Some(&joint) && fit == Fit::Hips => turn,
                () if partner < joint => self.opposite(joint, turn, turns[partner], fit),
                () if partner > joint || one_sided || self.is_above_hips(joint) => turn,
                () => self.centred(joint, turn, fit),
            };
            local.rotation = (above.inverse() * turn).normalize().as_quat();
            turns.push(turn.normalize());
        }
        pose
    }

    /// The rotation near `turn` at which a joint in the middle has its own plane in the mirror's.
    fn centred(&self, joint: usize, turn: DQuat, fit: Fit) -> DQuat {
        let guess = turn.inverse() * self.across;
        let limbs = || self.limbs[joint].iter().map(|&limb| (limb, self.partners[limb]));
        let mut apart = limbs().map(|(limb, partner)| self.bones[limb] - self.bones[partner]);
        let apart = apart.find(|apart| apart.length() > SHORT * self.size);
        let normal = apart.map(DVec3::normalize).unwrap_or_else(|| {
            let axes = DVec3::AXES.into_iter().filter(|_| fit == Fit::Guess);
            let guess = { axes }.find(|axis| axis.dot(guess).abs() > SQUARE).unwrap_or(guess);
            let spine = limbs().find(|(limb, partner)| limb == partner);
            spine.map_or(guess, |(limb, _)| guess.reject_from(self.bones[limb]).normalize_or(guess))
        });
        DQuat::from_rotation_arc(turn * normal * normal.dot(guess).signum(), self.across) * turn
    }

    /// The rotation near `turn` at which a joint reflects its partner, whose rotation is `theirs`.
    fn opposite(&self, joint: usize, turn: DQuat, theirs: DQuat, fit: Fit) -> DQuat {
        // Each of the joint's bones, and where that must come to lie along the reflected axes.
        let bones = || {
            self.limbs[joint].iter().filter_map(|&limb| {
                let wanted = self.flip(self.bones[self.partners[limb]]).try_normalize()?;
                Some((self.bones[limb].normalize(), wanted))
            })
        };
        let swung = |axes: DQuat| match bones().next() {
            Some((own, wanted)) => {
                DQuat::from_rotation_arc((axes * own).normalize(), wanted) * axes
            }
            None => axes,
        };
        let mut axes = swung(self.reflect(theirs).inverse() * turn);
        if let Some((own, wanted)) = bones().next()
            && let Some(other) = bones().find(|(other, _)| other.dot(own).abs() < SQUARE)
        {
            let [from, to] = [axes * other.0, other.1].map(|it| it.reject_from_normalized(wanted));
            let radians = libm::atan2(from.cross(to).dot(wanted), from.dot(to));
            axes = crate::space::rotation_about(wanted, radians) * axes;
        } else if fit == Fit::Guess {
            axes = squared(axes).map_or(axes, swung);
        }
        self.reflect(theirs) * axes
    }

    /// Moves the hips and what carries them onto the mirror's plane, from at most so far.
    fn centre(&self, pose: &mut [Transform], most: f64) {
        let frames = scene_pose(self.skeleton, pose);
        for &joint in &self.trunk {
            let axes =
                parent(self.skeleton, joint).map_or(DMat3::IDENTITY, |at| frames[at].matrix3);
            let aside = (axes * pose[joint].translation.as_dvec3()).dot(self.across);
            let back = (axes.inverse() * (self.across * aside)).as_vec3();
            if (1e-4 * self.size..most).contains(&aside.abs()) && back.is_finite() {
                pose[joint].translation -= back;
            }
        }
    }

    /// The rest pose, with the joints below the hips turned as they were when the mesh was bound.
    fn bind_pose(&self) -> Option<Vec<Transform>> {
        let mut pose = self.skeleton.rest().to_vec();
        for skin in self.skeleton.skins() {
            let mut binds = vec![None; pose.len()];
            for (joint, inverse) in skin.joints.iter().zip(&skin.inverse_binds) {
                let inverse = DAffine3::from_mat4(inverse.as_dmat4());
                binds[joint.index()] = Some(inverse).filter(|it| it.matrix3.determinant() > 0.0);
            }
            // A skin without inverse bind matrices has the identity for each.
            if binds.iter().flatten().all(|inverse| *inverse == DAffine3::IDENTITY) {
                continue;
            }
            for joint in skin.joints.iter().map(|joint| joint.index()) {
                let above = parent(self.skeleton, joint).and_then(|above| binds[above]);
                if let Some((above, own)) = above.zip(binds[joint])
                    && !self.is_above_hips(joint)
                {
                    pose[joint].rotation = rotation_of((above * own.inverse()).matrix3).as_quat();
                }
            }
        }
        Some(pose).filter(|pose| pose != self.skeleton.rest())
    }

    /// The rest pose, with the joints below the hips turned as the clips have them on average.
    fn mean_pose(&self, clips: impl Iterator<Item = RawClip>) -> Option<Vec<Transform>> {
        let poses = clips.take(AVERAGED.0).flat_map(|clip| {
            let share = |nth: u32| (f64::from(nth) + 0.5) / f64::from(AVERAGED.1);
            (0..AVERAGED.1).map(move |nth| clip.pose(self.skeleton, share(nth) * clip.duration))
        });
        let poses: Vec<_> = poses.collect();
        let mean = mean_pose(poses.first()?, &poses);
        let mut pose = self.skeleton.rest().to_vec();
        for joint in (0..pose.len()).filter(|joint| self.trunk.binary_search(joint).is_err()) {
            pose[joint].rotation = mean[joint].rotation;
        }
        Some(pose)
    }
}

/// The rotation near `rotation` that takes axes to axes, if there is one.
fn squared(rotation: DQuat) -> Option<DQuat> {
    let [x, y] = [DVec3::X, DVec3::Y].map(|axis| {
        let mut axes = DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
        axes.find(|other| other.dot(rotation * axis) > SQUARE)
    });
    Some(rotation_of(DMat3::from_cols(x?, y?, x?.cross(y?))))
}
