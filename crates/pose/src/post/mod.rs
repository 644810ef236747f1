//! Steps on the finished pose, shared by both backends.

use crate::{History, Op, Plan, Pose, PoseError, Rig};

/// Checks one [`Op::Post`] before anything is written.
pub(crate) fn check(
    _rig: &Rig,
    _plan: &Plan,
    op: usize,
    _step: u16,
    _inputs: u32,
) -> Result<(), PoseError> {
    Err(PoseError::Unknown { op, what: "step" })
}

/// Runs `steps`, the checked tail of `plan`, once the model pose is ready and before the palette.
///
/// A step moves joints with [`Pose::set_local`], then calls [`Pose::refresh_model`].
pub(crate) fn run(
    _rig: &Rig,
    _plan: &Plan,
    _steps: &[Op],
    _history: &mut History,
    _pose: &mut Pose,
) {
}
