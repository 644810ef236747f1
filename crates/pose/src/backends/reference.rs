//! The plain backend: one joint at a time, written to be read. Tests hold the fast one to it.

use crate::backends::NO_COVERAGE;
use crate::backends::inertial::{self, Fade};
use crate::data::block::{self, Block};
use crate::data::leaves;
use crate::math::{self, add_aligned, apply3, multiply, normalize, portion, scale4};
use crate::plan::check;
use crate::steps;
use crate::{History, MaskIndex, Op, Output, Plan, Pose, PoseBackend, PoseError, Rig};
use crate::{Skeleton, Space, Transform};
use alloc::{vec, vec::Vec};
use glam::{Quat, Vec3};

/// One joint of a sum. Translation and scale are offsets from the rest pose.
#[derive(Clone, Copy, Debug, Default)]
struct Term {
    rotation: [f32; 4],
    translation: Vec3,
    scale: Vec3,
    coverage: f32,
}

impl Term {
    fn new(offsets: &Transform) -> Self {
        let Transform { translation, rotation, scale } = *offsets;
        Self { rotation: rotation.to_array(), translation, scale, coverage: 1.0 }
    }

    fn at_rest(rest: &Transform) -> Self {
        Self::new(&Transform { rotation: rest.rotation, ..Transform::NO_DIFFERENCE })
    }

    fn scaled(self, weight: f32) -> Self {
        Self::default().plus(self, weight)
    }

    fn plus(self, other: Self, weight: f32) -> Self {
        Self {
            rotation: add_aligned(self.rotation, other.rotation, weight),
            translation: self.translation + other.translation * weight,
            scale: self.scale + other.scale * weight,
            coverage: self.coverage + other.coverage * weight,
        }
    }

    /// The normalised term and its coverage. Without coverage it is `otherwise`.
    fn read(self, otherwise: &Transform) -> (Self, f32) {
        if self.coverage < NO_COVERAGE {
            return (Self::at_rest(otherwise), 0.0);
        }
        let mean = self.scaled(1.0 / self.coverage);
        (Self { rotation: normalize(mean.rotation), coverage: 1.0, ..mean }, self.coverage)
    }

    fn covered(self, rest: &Transform) -> Self {
        let (term, coverage) = self.read(rest);
        let coverage = coverage.min(1.0);
        term.scaled(coverage).plus(Self::at_rest(rest), 1.0 - coverage).read(rest).0
    }

    fn to_local(self, rest: &Transform) -> Transform {
        let term = self.covered(rest);
        Transform {
            translation: rest.translation + term.translation,
            rotation: Quat::from_array(term.rotation),
            scale: rest.scale + term.scale,
        }
    }
}

/// A scalar backend: slow, simple, and the definition of what a plan means.
#[derive(Clone, Debug)]
pub struct ReferenceBackend {
    sums: Vec<Vec<Term>>,
    sampled: Vec<Transform>,
    blocks: Vec<Block>,
    /// The rotations of the two sums that a mesh-space op combines.
    rotations: [Vec<[f32; 4]>; 2],
    unmirrored: Vec<Term>,
}

impl ReferenceBackend {
    /// A backend for `rig`, and for others with as many joints and no deeper stack.
    pub fn new(rig: &Rig) -> Self {
        let skeleton = rig.skeleton();
        let sum = vec![Term::default(); skeleton.len()];
        Self {
            sums: vec![sum.clone(); rig.stack_depth()],
            sampled: skeleton.rest().to_vec(),
            blocks: skeleton.rest_blocks.clone(),
            rotations: [vec![math::IDENTITY; skeleton.len()], vec![math::IDENTITY; skeleton.len()]],
            unmirrored: sum,
        }
    }

    fn blend(
        &mut self,
        rig: &Rig,
        plan: &Plan,
        ops: &[Op],
        history: &mut History,
        pose: &mut Pose,
    ) {
        let (skeleton, rest) = (rig.skeleton(), rig.skeleton().rest());
        let mut top = 0;
        self.sums[top].fill(Term::default());
        for &op in ops {
            match op {
                Op::Sample { clip, seconds, weight } => {
                    let clip = &rig.clips()[usize::from(clip.0)];
                    clip.sample_offsets(skeleton, seconds, &mut self.sampled);
                    self.add_sampled(top, weight);
                }
                Op::Custom { leaf, seconds, weight } => {
                    leaves::sample_offsets(
                        rig,
                        &mut pose.leaves,
                        leaf.into(),
                        seconds,
                        &mut self.sampled,
                    );
                    self.add_sampled(top, weight);
                }
                Op::Rest { weight } => {
                    for (term, rest) in self.sums[top].iter_mut().zip(rest) {
                        *term = term.plus(Term::at_rest(rest), weight);
                    }
                }
                Op::NoChange { weight } => {
                    self.sampled.fill(Transform::NO_DIFFERENCE);
                    self.add_sampled(top, weight);
                }
                Op::Open => {
                    top += 1;
                    self.sums[top].fill(Term::default());
                }
                Op::Mix { .. } | Op::Masked { .. } | Op::Additive { .. } | Op::Fade { .. } => {
                    top -= 1;
                    self.combine(rig, top, op);
                }
                Op::Mirror { difference } => self.mirror(rig, top, difference),
                Op::Cover => {
                    for (term, rest) in self.sums[top].iter_mut().zip(rest) {
                        *term = term.covered(rest);
                    }
                }
                Op::Inertial { slot, fade, elapsed, duration } => {
                    self.inertial(
                        skeleton,
                        top,
                        plan,
                        Fade { slot, id: fade, elapsed, duration },
                        history,
                    );
                }
                Op::Post { .. } => {}
            }
        }
    }

    fn add_sampled(&mut self, top: usize, weight: f32) {
        for (term, sampled) in self.sums[top].iter_mut().zip(&self.sampled) {
            *term = term.plus(Term::new(sampled), weight);
        }
    }

    /// Combines the sum above `top` into it.
    fn combine(&mut self, rig: &Rig, top: usize, op: Op) {
        let skeleton = rig.skeleton();
        let (lower, upper) = self.sums.split_at_mut(top + 1);
        let (below, above) = (&mut lower[top], &upper[0]);
        let is_difference = matches!(op, Op::Additive { .. });
        let in_mesh_space = matches!(
            op,
            Op::Masked { space: Space::Mesh, .. } | Op::Additive { space: Space::Mesh, .. }
        );
        let read_above = |joint: usize| {
            above[joint].read(if is_difference {
                &Transform::IDENTITY
            } else {
                &skeleton.rest()[joint]
            })
        };

        let [base_rotations, over_rotations] = &mut self.rotations;
        for (joint, rest) in skeleton.rest().iter().enumerate() {
            base_rotations[joint] = below[joint].read(rest).0.rotation;
            over_rotations[joint] = read_above(joint).0.rotation;
        }
        if in_mesh_space {
            skeleton.to_model_rotations(base_rotations);
            if !is_difference {
                skeleton.to_model_rotations(over_rotations);
            }
        }

        for (joint, rest) in skeleton.rest().iter().enumerate() {
            let masked = |mask: Option<MaskIndex>| {
                mask.map_or(1.0, |mask| rig.masks()[usize::from(mask.0)].weights()[joint])
            };
            let ((mut base, coverage), (mut over, over_coverage)) =
                (below[joint].read(rest), read_above(joint));
            (base.rotation, over.rotation) = (base_rotations[joint], over_rotations[joint]);
            below[joint] = match op {
                Op::Mix { weight } => below[joint].plus(over, weight * over_coverage),
                Op::Fade { profile, weight } => {
                    let gone = (weight * (1.0 + profile.map_or(0.0, |_| masked(profile)))).min(1.0);
                    below[joint].scaled(1.0 - gone).plus(above[joint], gone)
                }
                Op::Masked { mask, weight, .. } => {
                    let amount = (weight * masked(mask) * over_coverage).min(1.0);
                    let sum = base.scaled(coverage * (1.0 - amount)).plus(over, amount);
                    let (blended, coverage) = sum.read(rest);
                    if coverage > 0.0 {
                        base_rotations[joint] = blended.rotation;
                    }
                    blended.scaled(coverage)
                }
                Op::Additive { mask, weight, space } => {
                    let amount = weight * masked(mask) * over_coverage;
                    let turn = portion(over.rotation, amount);
                    base.rotation = match space {
                        Space::Local => multiply(base.rotation, turn),
                        Space::Mesh => multiply(turn, base.rotation),
                    };
                    base.translation += over.translation * amount;
                    base.scale += over.scale * amount;
                    base_rotations[joint] = base.rotation;
                    base.scaled(coverage)
                }
                _ => below[joint],
            };
        }

        if in_mesh_space {
            skeleton.to_local_rotations(base_rotations);
            for (term, rotation) in below.iter_mut().zip(base_rotations) {
                term.rotation = scale4(normalize(*rotation), term.coverage);
            }
        }
    }

    fn mirror(&mut self, rig: &Rig, top: usize, difference: Option<Space>) {
        self.unmirrored.copy_from_slice(&self.sums[top]);
        for (term, reflection) in self.sums[top].iter_mut().zip(&rig.reflections) {
            let (partner, coverage) =
                self.unmirrored[reflection.partner].read(&Transform::IDENTITY);
            let mirrored = Term {
                rotation: reflection.rotation(partner.rotation, difference),
                translation: apply3(reflection.translation, partner.translation.into()).into(),
                scale: apply3(reflection.scale, partner.scale.into()).into(),
                coverage: 1.0,
            };
            *term = mirrored.scaled(coverage);
        }
    }

    fn inertial(
        &mut self,
        skeleton: &Skeleton,
        top: usize,
        plan: &Plan,
        fade: Fade,
        history: &mut History,
    ) {
        for (joint, rest) in skeleton.rest().iter().enumerate() {
            let Term { rotation, translation, scale, .. } = self.sums[top][joint].covered(rest);
            let offsets = Transform { translation, rotation: Quat::from_array(rotation), scale };
            block::set_joint(&mut self.blocks, joint, &offsets);
        }
        inertial::apply_plainly(plan, fade, history, &mut self.blocks);
        for (joint, term) in self.sums[top].iter_mut().enumerate() {
            *term = Term::new(&block::joint(&self.blocks, joint));
        }
    }
}

impl PoseBackend for ReferenceBackend {
    fn evaluate(
        &mut self,
        rig: &Rig,
        plan: &Plan,
        history: &mut History,
        pose: &mut Pose,
        output: Output,
    ) -> Result<(), PoseError> {
        let skeleton = rig.skeleton();
        if self.sampled.len() != skeleton.len() || self.sums.len() < rig.stack_depth() {
            return Err(PoseError::WrongRig("backend"));
        }
        let (ops, steps) = plan.ops.split_at(check(rig, plan, history, pose)?);
        self.blend(rig, plan, ops, history, pose);

        let set = pose.joint_set.clone();
        for (joint, rest) in skeleton.rest().iter().enumerate() {
            let animated = set.as_ref().is_none_or(|set| set.0.contains(joint));
            let local = if animated { self.sums[0][joint].to_local(rest) } else { *rest };
            block::set_joint(&mut pose.local, joint, &local);
        }
        if output >= Output::Model || !steps.is_empty() {
            for link in set.as_ref().map_or(&skeleton.links, |set| &set.0.links) {
                pose.compose_joint(link.joint.into(), link.parent.into());
            }
            steps::run(rig, plan, steps, history, pose);
        }
        if output >= Output::Palette {
            pose.refresh_palettes(skeleton);
        }
        Ok(())
    }
}
