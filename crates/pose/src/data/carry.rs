//! Moves a character's pose to a reloaded rig.

use crate::{Pose, Rig};

impl Pose {
    /// This pose on a reloaded rig, to show until the next plan. Joints are matched by name, and
    /// one that is new is at rest.
    ///
    /// The placement carries over. Custom leaves, hooks and external poses do so only if the joints
    /// are the same, since they know joints by index. A joint set never does.
    pub fn carried_over(&self, old: &Rig, new: &Rig) -> Self {
        let (mut pose, from, to) = (Self::new(new), old.skeleton(), new.skeleton());
        if !self.fits(old) {
            return pose;
        }
        for (joint, name) in to.joints().zip(to.names()) {
            if let Some(source) = from.find(name) {
                pose.set_local(joint, self.local(source));
            }
        }
        pose.refresh_model(to);
        pose.refresh_palettes(to);
        pose.set_foot_locking(self.locks_feet());
        if let Some(&placement) = self.supplied.placement() {
            pose.set_placement(placement);
        }
        if from.names() == to.names() {
            let bound = |name: &str| {
                let mut leaves = old.leaves().iter().zip(&self.leaves);
                leaves.find(|(leaf, _)| leaf.name == name)?.1.clone()
            };
            pose.leaves = new.leaves().iter().map(|leaf| bound(&leaf.name)).collect();
            self.supplied.carry_over(old, new, &mut pose);
        }
        pose
    }
}
