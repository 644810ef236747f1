//! Leaves of a blend tree that the game writes in Rust.

use crate::{Rig, Skeleton, Transform};
use alloc::{boxed::Box, string::String, sync::Arc, vec::Vec};
use core::fmt;

/// Bounds the work of one seek, however long the leaf or short the step.
const MAX_STEPS: f32 = (1 << 20) as f32;

/// A leaf that is stepped at a fixed rate.
///
/// Its state is only a cache: a seek backwards resets it and steps it forward again, so it must
/// depend on nothing but its steps.
pub trait Simulation: Clone + Send + Sync + 'static {
    /// Returns to time 0. This is also called before the first step.
    fn reset(&mut self);

    /// Advances by one fixed step of `seconds`.
    fn step(&mut self, seconds: f32);

    /// Moves joints of `pose`, which is local and arrives at rest.
    fn pose(&self, skeleton: &Skeleton, pose: &mut [Transform]);
}

trait Leaf: Send + Sync {
    fn pose(&mut self, seconds: f32, duration: f32, skeleton: &Skeleton, pose: &mut [Transform]);
    fn duplicate(&self) -> Box<dyn Leaf>;
}

struct Pure<F>(Arc<F>);

impl<F: Fn(f32, &Skeleton, &mut [Transform]) + Send + Sync + 'static> Leaf for Pure<F> {
    fn pose(&mut self, seconds: f32, duration: f32, skeleton: &Skeleton, pose: &mut [Transform]) {
        (self.0)(if duration > 0.0 { seconds / duration } else { 1.0 }, skeleton, pose);
    }

    fn duplicate(&self) -> Box<dyn Leaf> {
        Box::new(Self(self.0.clone()))
    }
}

#[derive(Clone)]
struct Stepped<S> {
    simulation: S,
    step_seconds: f32,
    /// `u32::MAX` before the first reset.
    steps: u32,
}

impl<S: Simulation> Leaf for Stepped<S> {
    fn pose(&mut self, seconds: f32, _: f32, skeleton: &Skeleton, pose: &mut [Transform]) {
        // A time that rounding left just short of a step has reached it.
        let steps = (seconds / self.step_seconds * (1.0 + 1e-6)).min(MAX_STEPS) as u32;
        if steps < self.steps {
            self.simulation.reset();
            self.steps = 0;
        }
        for _ in self.steps..steps {
            self.simulation.step(self.step_seconds);
        }
        self.steps = steps;
        self.simulation.pose(skeleton, pose);
    }

    fn duplicate(&self) -> Box<dyn Leaf> {
        Box::new(self.clone())
    }
}

/// A registered leaf, with its own copy of any state.
pub(crate) struct BoundLeaf(Box<dyn Leaf>);

impl Clone for BoundLeaf {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}

impl fmt::Debug for BoundLeaf {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Leaf")
    }
}

/// The game's custom leaves, by name. [`Pose::set_leaves`](crate::Pose::set_leaves) gives them to
/// a character. A plan that plays a leaf which is not registered is refused.
#[derive(Clone, Debug, Default)]
pub struct Leaves {
    entries: Vec<(String, BoundLeaf)>,
}

impl Leaves {
    /// No leaves yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The rest pose for each leaf that `rig` uses, for a tool that lacks the game's code.
    pub fn at_rest(rig: &Rig) -> Self {
        let mut leaves = Self::new();
        rig.leaves().iter().for_each(|leaf| _ = leaves.pure(&leaf.name, |_, _, _| {}));
        leaves
    }

    /// Registers a function of progress, from 0 to 1, that moves joints of a local rest pose.
    pub fn pure(
        &mut self,
        name: &str,
        leaf: impl Fn(f32, &Skeleton, &mut [Transform]) + Send + Sync + 'static,
    ) -> &mut Self {
        self.register(name, Box::new(Pure(Arc::new(leaf))))
    }

    /// Registers a simulation, of which each character gets a clone.
    ///
    /// It shows its state after the last whole step. `step_seconds` counts as at least 0.0001.
    pub fn simulation(
        &mut self,
        name: &str,
        step_seconds: f32,
        simulation: impl Simulation,
    ) -> &mut Self {
        let step_seconds = step_seconds.max(1e-4);
        self.register(name, Box::new(Stepped { simulation, step_seconds, steps: u32::MAX }))
    }

    /// The names that `rig` uses and that are not registered.
    pub fn missing<'a>(&self, rig: &'a Rig) -> Vec<&'a str> {
        let names = rig.leaves().iter().map(|leaf| leaf.name.as_str());
        let mut missing: Vec<_> = names.filter(|name| self.find(name).is_none()).collect();
        missing.sort_unstable();
        missing.dedup();
        missing
    }

    fn register(&mut self, name: &str, leaf: Box<dyn Leaf>) -> &mut Self {
        self.entries.retain(|(other, _)| other != name);
        self.entries.push((name.into(), BoundLeaf(leaf)));
        self
    }

    pub(crate) fn find(&self, name: &str) -> Option<&BoundLeaf> {
        self.entries.iter().find(|(other, _)| other == name).map(|(_, leaf)| leaf)
    }
}

/// Writes a leaf's pose, with translations and scales as offsets from the rest pose.
///
/// A joint that the leaf makes non-finite stays at rest.
pub(crate) fn sample_offsets(
    rig: &Rig,
    bound: &mut [Option<BoundLeaf>],
    leaf: usize,
    seconds: f32,
    pose: &mut [Transform],
) {
    let (skeleton, duration) = (rig.skeleton(), rig.leaves()[leaf].duration);
    pose.copy_from_slice(skeleton.rest());
    if let Some(Some(BoundLeaf(leaf))) = bound.get_mut(leaf) {
        leaf.pose(seconds.clamp(0.0, duration), duration, skeleton, pose);
    }
    for (joint, rest) in pose.iter_mut().zip(skeleton.rest()) {
        *joint = Some(joint.normalized()).filter(Transform::is_valid).unwrap_or(*rest);
        joint.translation -= rest.translation;
        joint.scale -= rest.scale;
    }
}
