//! Tests of the pose crate, through its public API.

mod agreement;
mod post;
mod random;

use gambol_pose::{PoseBackend, ReferenceBackend, Rig, VectorBackend};

fn backends(rig: &Rig) -> [Box<dyn PoseBackend>; 2] {
    [Box::new(VectorBackend::new(rig)), Box::new(ReferenceBackend::new(rig))]
}
