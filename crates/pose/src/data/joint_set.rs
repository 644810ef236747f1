//! Level of detail: animating only some of a skeleton's joints.

use crate::data::block::{LANES, Row, blocks_for, trimmed};
use crate::data::schedule::Link;
use crate::{JointIndex, Rig, RigError};
use alloc::{sync::Arc, vec, vec::Vec};

/// The joints that a [`Pose`](crate::Pose) needs. Clones share one table.
///
/// Joints in the set, which holds their ancestors too, get exactly what a full pose gives them.
#[derive(Clone, Debug, PartialEq)]
pub struct JointSet(pub(crate) Arc<Members>);

#[derive(Debug, PartialEq)]
pub(crate) struct Members {
    pub joints: usize,
    /// 1 for each member and 0 for other joints.
    pub rows: Vec<Row>,
    /// Whether each block has a member, or the mirror partner of one, up to the last that has.
    pub sampled: Vec<bool>,
    /// The joints that get a model matrix.
    pub links: Vec<Link>,
    /// How many blocks hold all of those.
    pub linked_blocks: usize,
}

impl JointSet {
    /// For a distant character: other joints ride on their parents, at rest, so skinning works.
    ///
    /// # Errors
    ///
    /// If a joint is not in the rig.
    pub fn reduced(
        rig: &Rig,
        joints: impl IntoIterator<Item = JointIndex>,
    ) -> Result<Self, RigError> {
        Ok(Self(Arc::new(Members::new(rig, joints)?)))
    }

    /// For a socket or a hit box: other joints' model matrices are not computed at all.
    ///
    /// # Errors
    ///
    /// If a joint is not in the rig.
    pub fn only(rig: &Rig, joints: impl IntoIterator<Item = JointIndex>) -> Result<Self, RigError> {
        let mut members = Members::new(rig, joints)?;
        let mut links = core::mem::take(&mut members.links);
        links.retain(|link| members.contains(link.joint.into()));
        Ok(Self(Arc::new(Members { links, linked_blocks: members.sampled.len(), ..members })))
    }

    /// Whether the joint is animated.
    pub fn contains(&self, joint: JointIndex) -> bool {
        joint.index() < self.0.joints && self.0.contains(joint.index())
    }
}

impl Members {
    fn new(rig: &Rig, joints: impl IntoIterator<Item = JointIndex>) -> Result<Self, RigError> {
        let skeleton = rig.skeleton();
        let mut wanted = vec![false; skeleton.len()];
        for joint in joints {
            *wanted.get_mut(joint.index()).ok_or(RigError::UnknownJoint("a joint set"))? = true;
        }
        crate::steps::widen(rig, &mut wanted);
        let mut rows = vec![Row::ZERO; blocks_for(skeleton.len())];
        for (joint, parent) in skeleton.parents().iter().enumerate().rev() {
            if wanted[joint] {
                rows[joint / LANES].0[joint % LANES] = 1.0;
                parent.iter().for_each(|parent| wanted[parent.index()] = true);
            }
        }

        // A mirrored joint depends on its partner, and in mesh space on that one's ancestors.
        let mut sampled = vec![false; rows.len()];
        let mut pending: Vec<usize> = (0..skeleton.len()).filter(|&joint| wanted[joint]).collect();
        while let Some(joint) = pending.pop() {
            sampled[joint / LANES] = true;
            let partner = rig.reflections.get(joint).map(|reflection| reflection.partner);
            for other in partner.into_iter().chain(skeleton.parents()[joint].map(JointIndex::index))
            {
                if !core::mem::replace(&mut wanted[other], true) {
                    pending.push(other);
                }
            }
        }
        let (sampled, links, linked_blocks) =
            (trimmed(sampled), skeleton.links.clone(), rows.len());
        Ok(Self { joints: skeleton.len(), rows, sampled, links, linked_blocks })
    }

    pub fn contains(&self, joint: usize) -> bool {
        self.rows[joint / LANES].0[joint % LANES] > 0.0
    }
}
