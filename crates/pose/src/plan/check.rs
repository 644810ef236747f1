//! The checks that every backend makes before it runs a plan.

use crate::{History, MaskIndex, Op, Plan, Pose, PoseError, Rig, steps};

/// Checks everything that running `plan` relies on, and returns where its post steps start.
#[inline(always)]
pub(crate) fn check(
    rig: &Rig,
    plan: &Plan,
    history: &History,
    pose: &Pose,
) -> Result<usize, PoseError> {
    if !pose.fits(rig) {
        return Err(PoseError::WrongRig("pose"));
    } else if !history.fits(rig) {
        return Err(PoseError::WrongRig("history"));
    } else if !(is_time(plan.dt) & is_time(plan.cut.elapsed) & is_time(plan.cut.duration)) {
        return Err(PoseError::BadTimeStep);
    }
    check_ops(rig, &plan.ops, &plan.inputs, |leaf| matches!(pose.leaves.get(leaf), Some(Some(_))))
}

#[inline(always)]
fn is_time(seconds: f32) -> bool {
    (0.0..=f32::MAX).contains(&seconds)
}

/// The same for the ops alone.
#[inline]
pub(crate) fn check_ops(
    rig: &Rig,
    all: &[Op],
    values: &[f32],
    is_bound: impl Fn(usize) -> bool,
) -> Result<usize, PoseError> {
    let (mut depth, mut blending) = (1, all.len());
    let clips = rig.clips().len();
    for (op, &content) in all.iter().enumerate() {
        // Most ops are sound samples. Numbers that are not negative are in the order of their bits.
        if let Op::Sample { clip, seconds, weight } = content
            && usize::from(clip.0) < clips
            && weight.to_bits() <= Op::MAX_WEIGHT.to_bits()
            && !seconds.is_nan()
            && op < blending
        {
            continue;
        }
        let known = |is: bool, what| if is { Ok(()) } else { Err(PoseError::Unknown { op, what }) };
        let known_mask = |mask: Option<MaskIndex>| {
            known(mask.is_none_or(|mask| usize::from(mask.0) < rig.masks().len()), "mask")
        };
        let (weight, seconds) = match content {
            Op::Sample { clip, seconds, weight } => {
                known(usize::from(clip.0) < rig.clips().len(), "clip")?;
                (weight, seconds)
            }
            Op::Custom { leaf, seconds, weight } => {
                known(usize::from(leaf) < rig.leaves().len(), "custom leaf")?;
                if !is_bound(leaf.into()) {
                    let name = &rig.leaves()[usize::from(leaf)].name;
                    return Err(PoseError::UnregisteredLeaf(name.clone()));
                }
                (weight, seconds)
            }
            Op::Rest { weight } | Op::NoChange { weight } => (weight, 0.0),
            Op::Open => {
                depth += 1;
                (0.0, 0.0)
            }
            Op::Mix { weight } => {
                depth -= 1;
                (weight, 0.0)
            }
            Op::Masked { mask, weight, .. } | Op::Additive { mask, weight, .. } => {
                depth -= 1;
                known_mask(mask)?;
                (weight, 0.0)
            }
            Op::Fade { profile, weight } => {
                depth -= 1;
                known_mask(profile)?;
                (weight, 0.0)
            }
            Op::Mirror { .. } => {
                known(rig.source().mirror().is_some(), "mirror table")?;
                (0.0, 0.0)
            }
            Op::Cover => (0.0, 0.0),
            Op::Post { step, inputs, weight } => {
                steps::check(rig, values, op, step, inputs)?;
                blending = blending.min(op);
                (weight, 0.0)
            }
        };
        if !(0.0..=Op::MAX_WEIGHT).contains(&weight) || seconds.is_nan() {
            return Err(PoseError::BadNumber { op });
        } else if depth == 0 || depth > rig.stack_depth() {
            return Err(PoseError::Stack { op });
        } else if op > blending && !matches!(content, Op::Post { .. }) {
            return Err(PoseError::AfterPost { op });
        }
    }
    if depth == 1 { Ok(blending) } else { Err(PoseError::Stack { op: all.len() }) }
}
