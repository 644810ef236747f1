//! What the game supplies to one character's steps: its place in the world, poses and hooks.

use super::Step;
use super::frame::{Body, affine, invert};
use crate::data::orientation::Orientation;
use crate::{JointIndex, Pose, Rig, Skeleton, Transform, math};
use alloc::{boxed::Box, string::String, sync::Arc, vec, vec::Vec};
use core::fmt;
use glam::{DAffine3, Mat4, Quat, Vec3};

type Hook = Arc<dyn Fn(&Skeleton, &mut Pose, f32) + Send + Sync>;

/// Empty, and no more than a pointer, until the game supplies something.
#[derive(Clone, Debug, Default)]
pub(crate) struct Supplied(Option<Box<Supplies>>);

#[derive(Clone, Debug, Default)]
struct Supplies {
    placement: Option<Mat4>,
    externals: Vec<(String, ExternalPose)>,
    /// As long as the rig's list of steps, or empty.
    of_step: Vec<Supply>,
}

#[derive(Clone, Default)]
enum Supply {
    #[default]
    Nothing,
    /// A place in `externals`.
    External(usize),
    Hook(Hook),
}

impl fmt::Debug for Supply {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Nothing => "Nothing",
            Self::External(_) => "External",
            Self::Hook(_) => "Hook",
        })
    }
}

impl Supplied {
    pub(crate) fn placement(&self) -> Option<&Mat4> {
        self.0.as_ref()?.placement.as_ref()
    }

    /// Gives the hooks and external poses to the steps of those names in a rig of the same joints.
    pub(crate) fn carry_over(&self, old: &Rig, new: &Rig, pose: &mut Pose) {
        let Some(supplies) = &self.0 else { return };
        for (name, given) in &supplies.externals {
            pose.external_mut(new, name).into_iter().for_each(|own| own.clone_from(given));
        }
        for (step, supply) in old.steps().iter().zip(&supplies.of_step) {
            if let Supply::Hook(_) = supply {
                pose.supplied.0.get_or_insert_default().bind(new, supply, |own| own == step);
            }
        }
    }

    fn of_step(&self, step: usize) -> Option<&Supply> {
        self.0.as_ref()?.of_step.get(step)
    }
}

impl Supplies {
    /// Gives `supply` to the steps that want it, and says whether there is one.
    fn bind(&mut self, rig: &Rig, supply: &Supply, wants: impl Fn(&Step) -> bool) -> bool {
        self.of_step.resize(rig.steps().len(), Supply::Nothing);
        let wanting = self.of_step.iter_mut().zip(rig.steps()).filter(|(_, step)| wants(step));
        wanting.map(|(slot, _)| slot.clone_from(supply)).count() > 0
    }
}

impl Pose {
    /// Says where springs are to take the character to be, in place of the plan's
    /// [`Placement`](crate::Placement). Once it has been called, call it before each pose.
    pub fn set_placement(&mut self, model_to_world: Mat4) {
        self.supplied.0.get_or_insert_default().placement = Some(model_to_world);
    }

    /// What [`Pose::set_placement`] was last given.
    pub fn placement(&self) -> Option<Mat4> {
        self.supplied.placement().copied()
    }

    /// The pose that this character's `external` steps of that name blend in, if `rig` has any.
    ///
    /// It starts with no joint set, and keeps what it is given. Only the first call allocates.
    pub fn external_mut(&mut self, rig: &Rig, name: &str) -> Option<&mut ExternalPose> {
        let supplies = self.supplied.0.get_or_insert_default();
        let known = supplies.externals.iter().position(|(other, _)| other == name);
        let place = known.unwrap_or(supplies.externals.len());
        if known.is_none() {
            let wants =
                |step: &Step| matches!(step, Step::External { name: own, .. } if own == name);
            supplies.bind(rig, &Supply::External(place), wants).then_some(())?;
            let joints = vec![ExternalJoint::default(); rig.skeleton().len()];
            supplies.externals.push((name.into(), ExternalPose { joints }));
        }
        Some(&mut supplies.externals[place].1)
    }

    /// Has this character's `hook` steps of that name call `hook`, and says if `rig` has any.
    ///
    /// The hook gets the pose, with its model matrices up to date, and the step's weight, which is
    /// above 0 and its own to apply. It moves joints with [`Pose::set_local`].
    pub fn set_hook(
        &mut self,
        rig: &Rig,
        name: &str,
        hook: impl Fn(&Skeleton, &mut Pose, f32) + Send + Sync + 'static,
    ) -> bool {
        let wants = |step: &Step| matches!(step, Step::Hook { name: own } if own == name);
        self.supplied.0.get_or_insert_default().bind(rig, &Supply::Hook(Arc::new(hook)), wants)
    }
}

/// A pose from the game, such as a ragdoll's. Joints that are not set keep their animation.
///
/// Methods that take a joint panic if it is not of the rig. A value that is not finite unsets it.
#[derive(Clone, Debug)]
pub struct ExternalPose {
    joints: Vec<ExternalJoint>,
}

#[derive(Clone, Copy, Debug, Default)]
struct ExternalJoint {
    given: Given,
    /// Scratch: the joint in model space if the external pose had full weight everywhere.
    frame: DAffine3,
    axes: Orientation,
}

#[derive(Clone, Copy, Debug, Default)]
enum Given {
    #[default]
    Nothing,
    Local(Transform),
    /// The scale means nothing.
    Model(Transform),
}

impl ExternalPose {
    /// Sets a joint relative to its parent.
    pub fn set_local(&mut self, joint: JointIndex, transform: Transform) {
        self.set(joint, transform, Given::Local);
    }

    /// Sets a joint in model space, as [`Pose::position`] and [`Pose::rotation`] give it. Its scale
    /// stays as animated.
    pub fn set_model(&mut self, joint: JointIndex, position: Vec3, rotation: Quat) {
        let transform = Transform { translation: position, rotation, scale: Vec3::ONE };
        self.set(joint, transform, Given::Model);
    }

    /// Unsets every joint.
    pub fn clear(&mut self) {
        self.joints.iter_mut().for_each(|joint| joint.given = Given::Nothing);
    }

    fn set(&mut self, joint: JointIndex, transform: Transform, given: fn(Transform) -> Given) {
        let unit = Some(transform).filter(|it| it.rotation.is_finite()).map(Transform::normalized);
        self.joints[joint.index()].given =
            unit.filter(Transform::is_valid).map_or(Given::Nothing, given);
    }

    /// Blends relative to parents, so that bones keep their lengths at any weight.
    fn blend(&mut self, body: &mut Body<'_>, mask: Option<&[f32]>, weight: f32) {
        for joint in body.skeleton.joints().take(self.joints.len()) {
            let parent = body.skeleton.parents()[joint.index()];
            let above = parent.map(|parent| self.joints[parent.index()]).unwrap_or_default();
            let (own, animated) = (&mut self.joints[joint.index()], body.pose.local(joint));
            let wanted = match own.given {
                Given::Nothing => None,
                Given::Local(local) => Some(local),
                Given::Model(model) => invert(above.frame).map(|inward| Transform {
                    translation: inward.transform_point3(model.translation.as_dvec3()).as_vec3(),
                    rotation: Quat::from_array(above.axes.relative(model.rotation.to_array())),
                    scale: animated.scale,
                }),
            };
            let local = wanted.unwrap_or(animated);
            own.frame = above.frame * affine(&local.to_matrix());
            own.axes =
                above.axes.then(Orientation::of(&local, &body.skeleton.rest()[joint.index()]));

            let share = weight * mask.map_or(1.0, |mask| mask[joint.index()]);
            if wanted.is_some() && share > 0.0 && body.animates(joint) {
                body.set(joint, mix(&animated, &local, share));
            }
        }
        body.refresh();
    }
}

fn mix(from: &Transform, to: &Transform, share: f32) -> Transform {
    let kept = math::scale4(from.rotation.to_array(), 1.0 - share);
    let rotation = math::normalize(math::add_aligned(kept, to.rotation.to_array(), share));
    Transform {
        translation: from.translation * (1.0 - share) + to.translation * share,
        rotation: Quat::from_array(rotation),
        scale: from.scale * (1.0 - share) + to.scale * share,
    }
}

pub(super) fn blend_external(body: &mut Body<'_>, step: usize, mask: Option<&[f32]>, weight: f32) {
    if let Some(&Supply::External(place)) = body.pose.supplied.of_step(step)
        && let Some(mut supplies) = body.pose.supplied.0.take()
    {
        supplies.externals[place].1.blend(body, mask, weight);
        body.pose.supplied.0 = Some(supplies);
    }
}

pub(super) fn call_hook(body: &mut Body<'_>, step: usize, weight: f32) {
    if let Some(Supply::Hook(hook)) = body.pose.supplied.of_step(step).cloned() {
        hook(body.skeleton, body.pose, weight);
        body.refresh();
    }
}
