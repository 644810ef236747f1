//! Turns plans into poses, and watches how fast joints move.

use gambol_runtime::pose::glam::Vec3;
use gambol_runtime::pose::{
    History, JointIndex, Output, Plan, Pose, PoseBackend, PoseError, ReferenceBackend, Rig,
    VectorBackend,
};

/// A move of less than this share of the rig's size is rounding.
const STILL: f32 = 1e-5;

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
    pub(crate) fn build(self, rig: &Rig) -> Box<dyn PoseBackend> {
        match self {
            Self::Vector => Box::new(VectorBackend::new(rig)),
            Self::Reference => Box::new(ReferenceBackend::new(rig)),
        }
    }
}

/// One joint's move in one update.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub joint: JointIndex,
    pub distance: f64,
    /// Infinite in an update that takes no time.
    pub speed: f64,
}

/// What one character keeps of its poses.
#[derive(Clone)]
pub(crate) struct Body {
    pub pose: Pose,
    history: History,
    /// Where the joints were after the last update; empty before the first.
    positions: Vec<Vec3>,
}

impl Body {
    pub fn new(rig: &Rig, history: History) -> Self {
        Self { pose: Pose::new(rig), history, positions: Vec::new() }
    }

    pub fn is_posed(&self) -> bool {
        !self.positions.is_empty()
    }

    /// Runs a plan, and returns the longest move that it made.
    pub fn advance(
        &mut self,
        backend: &mut dyn PoseBackend,
        rig: &Rig,
        plan: &Plan,
    ) -> Result<Option<Move>, PoseError> {
        backend.evaluate(rig, plan, &mut self.history, &mut self.pose, Output::Palette)?;
        let joints = rig.skeleton().joints();
        let moves = (rig.skeleton().joints().zip(&self.positions))
            .map(|(joint, before)| (joint, self.pose.position(joint).distance(*before)));
        let longest = moves.max_by(|a, b| a.1.total_cmp(&b.1));
        self.positions.clear();
        self.positions.extend(joints.map(|joint| self.pose.position(joint)));
        let moved = longest.filter(|&(_, distance)| distance > STILL * rig.skeleton().size());
        Ok(moved.map(|(joint, distance)| Move {
            joint,
            distance: distance.into(),
            speed: f64::from(distance) / f64::from(plan.dt),
        }))
    }
}
