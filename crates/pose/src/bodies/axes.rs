//! What both skeletons' rest poses say of their joints' axes.
//!
//! A joint's frame in model space is taken to be a rotation, times the *units* that the rest scales
//! of it and its ancestors multiply to. Where some of those are negative, the rotations below show
//! mirrored: a joint's *sense* has the signs that its own then takes.

use super::Body;
use crate::math::{self, multiply};
use crate::{JointIndex, Skeleton};
use alloc::vec::Vec;
use glam::Vec3;

/// What each number of a rotation is multiplied by.
pub(super) type Signs = [f32; 4];

#[inline(always)]
pub(super) fn signed([x, y, z, w]: [f32; 4], signs: Signs) -> [f32; 4] {
    [x * signs[0], y * signs[1], z * signs[2], w * signs[3]]
}

pub(super) struct Axes<'a> {
    pub skeleton: &'a Skeleton,
    units: Vec<Vec3>,
    /// In model space, at rest.
    rotations: Vec<[f32; 4]>,
}

impl<'a> Axes<'a> {
    fn new(skeleton: &'a Skeleton) -> Self {
        let mut axes = Self { skeleton, units: Vec::new(), rotations: Vec::new() };
        for (joint, rest) in skeleton.joints().zip(skeleton.rest()) {
            let (parent, own) = (axes.parent(joint), axes.rest_rotation(joint));
            axes.units.push(axes.units(parent) * rest.scale);
            axes.rotations.push(math::normalize(multiply(axes.rotation(parent), own)));
        }
        axes
    }

    pub fn parent(&self, joint: JointIndex) -> Option<JointIndex> {
        self.skeleton.parents()[joint.index()]
    }

    /// A joint and its ancestors, upwards.
    pub fn lineage(&self, joint: Option<JointIndex>) -> impl Iterator<Item = JointIndex> {
        core::iter::successors(joint, |&joint| self.parent(joint))
    }

    /// Those of a joint's own space. Here and below, no joint means model space.
    pub fn units(&self, joint: Option<JointIndex>) -> Vec3 {
        joint.map_or(Vec3::ONE, |joint| self.units[joint.index()])
    }

    /// One over those, or 0 where a scale of 0 has flattened the space.
    pub fn per_unit(&self, joint: Option<JointIndex>) -> Vec3 {
        self.units(joint).map(|unit| if unit.is_normal() { 1.0 / unit } else { 0.0 })
    }

    pub fn rotation(&self, joint: Option<JointIndex>) -> [f32; 4] {
        joint.map_or(math::IDENTITY, |joint| self.rotations[joint.index()])
    }

    pub fn position(&self, joint: JointIndex) -> Vec3 {
        self.skeleton.rest_model()[joint.index()].w_axis.truncate()
    }

    /// That of a rotation in the space of `parent`.
    pub fn sense(&self, parent: Option<JointIndex>) -> Signs {
        let [x, y, z] = self.units(parent).to_array().map(|it| if it < 0.0 { -1.0 } else { 1.0 });
        [y * z, x * z, x * y, 1.0]
    }

    /// A joint's own rotation at rest, as it shows in model space.
    fn rest_rotation(&self, joint: JointIndex) -> [f32; 4] {
        signed(
            self.skeleton.rest()[joint.index()].rotation.to_array(),
            self.sense(self.parent(joint)),
        )
    }
}

/// In model space, a joint of the body has the rotation of this one of the rig, times `turn`.
#[derive(Clone, Copy)]
pub(super) struct Leader {
    pub joint: Option<JointIndex>,
    pub turn: [f32; 4],
}

/// A body beside its rig.
pub(super) struct Pairing<'a> {
    pub body: &'a Body,
    pub from: Axes<'a>,
    pub to: Axes<'a>,
    leaders: Vec<Leader>,
}

impl<'a> Pairing<'a> {
    pub fn new(rig: &'a Skeleton, body: &'a Body) -> Self {
        let (from, to) = (Axes::new(rig), Axes::new(&body.skeleton));
        let mut pairing = Self { body, from, to, leaders: Vec::new() };
        for (joint, driver) in body.skeleton.joints().zip(&body.drivers) {
            let above = pairing.leader(pairing.to.parent(joint));
            let (joint, turn) = match driver {
                Some(driver) => (Some(driver.joint), driver.correction),
                None => (above.joint, multiply(above.turn, pairing.to.rest_rotation(joint))),
            };
            pairing.leaders.push(Leader { joint, turn: math::normalize(turn) });
        }
        pairing
    }

    pub fn leader(&self, joint: Option<JointIndex>) -> Leader {
        joint.map_or(Leader { joint: None, turn: math::IDENTITY }, |it| self.leaders[it.index()])
    }
}
