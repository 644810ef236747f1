//! How tools pose a character.

use gambol_runtime::pose::glam::Vec3;
use gambol_runtime::pose::{
    ClipIndex, JointIndex, Leaves, Op, Output, Plan, Pose, ReferenceBackend, Rig, VectorBackend,
};
use gambol_runtime::{Animator, Character, Instance, Program};

/// Which pose backend runs the plans.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// The fast one.
    #[default]
    Vector,
    /// The scalar one, which defines what a plan means.
    Reference,
}

impl Backend {
    /// For a graph that is logic only, one that computes no pose.
    pub fn animator(self, program: &Program, output: Output) -> Animator {
        let Some(rig) = program.rig() else { return Animator::without_poses(program) };
        match self {
            Self::Vector => {
                Animator::with_backend(program, output, Box::new(VectorBackend::new(rig)))
            }
            Self::Reference => {
                Animator::with_backend(program, output, Box::new(ReferenceBackend::new(rig)))
            }
        }
    }
}

/// A character as tools play it: posed if there is a rig, with the rest pose for each custom leaf.
pub fn posed_character<T>(instance: Instance, data: T) -> Character<T> {
    let mut character = Character::without_pose(instance, data);
    if let Some(rig) = character.instance.program().rig() {
        (character.pose, character.pose_interval) = (Pose::new(rig), 1);
        character.pose.set_leaves(rig, &Leaves::at_rest(rig));
    }
    character
}

/// Shows one of a rig's clips by itself. A difference is shown on the rest pose.
pub fn plan_of_clip(rig: &Rig, clip: ClipIndex, seconds: f32) -> Plan {
    let sample = Op::Sample { clip, seconds, weight: 1.0 };
    let ops = match rig.clips()[usize::from(clip.0)].difference() {
        None => vec![sample],
        Some(space) => {
            let add = Op::Additive { mask: None, weight: 1.0, space };
            vec![Op::Rest { weight: 1.0 }, Op::Open, sample, add]
        }
    };
    Plan { ops, ..Plan::default() }
}

/// Where each joint is in model space.
pub(crate) fn positions(pose: &Pose) -> Vec<Vec3> {
    pose.model().iter().map(|matrix| matrix.w_axis.truncate()).collect()
}

/// The joint that is furthest from where it was, and how far.
pub(crate) fn furthest(before: &[Vec3], after: &[Vec3]) -> (JointIndex, f32) {
    let moves =
        (0..=u16::MAX).map(JointIndex).zip(before.iter().zip(after).map(|(a, b)| a.distance(*b)));
    moves.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((JointIndex(0), 0.0))
}
