//! Eases the jumps that steps make where there are two ways round.

use super::frame::Body;
use crate::JointIndex;
use crate::ease::Offsets;
use alloc::{vec, vec::Vec};
use glam::{DVec3, Quat};

/// What a character remembers for each of its steps' [eased joints](crate::Step::eased_joints).
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Turns {
    /// At a step's first joint: the direction of the way that it took, while there is a choice.
    pub ways: Vec<[i8; 3]>,
    pub easing: Offsets,
}

impl Turns {
    pub fn new(joints: usize) -> Self {
        Self { ways: vec![[0; 3]; joints], easing: Offsets::new(joints) }
    }

    pub fn clear(&mut self) {
        self.ways.fill([0; 3]);
        self.easing.stop();
    }

    /// Notes the way that a step takes, a unit vector, and gives whether it took the other before.
    pub(super) fn changes(&mut self, first: usize, way: Option<DVec3>) -> bool {
        let way = way.unwrap_or_default();
        let last =
            core::mem::replace(&mut self.ways[first], way.to_array().map(|x| (100.0 * x) as i8));
        way.dot(last.map(f64::from).into()) < 0.0
    }

    /// Adds what is left of their eases to a step's joints.
    pub(super) fn apply(
        &self,
        body: &mut Body<'_>,
        first: usize,
        joints: impl Iterator<Item = JointIndex>,
    ) {
        if self.easing.is_running() {
            for (place, joint) in (first..).zip(joints) {
                body.rotate(joint, Quat::from_array(self.easing.turn(place)).as_dquat());
            }
            body.refresh();
        }
    }
}
