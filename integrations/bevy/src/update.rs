//! Advances and poses characters, spread over Bevy's threads.

use bevy::prelude::*;
use bevy::utils::Parallel;
use gambol_runtime::pose::{Job, Output, PoseBackend, VectorBackend};
use gambol_runtime::{Frame, Program, RootMotion};

use crate::messages::Outbox;
use crate::{Character, GambolPlayer};

/// One thread's working space for each program that it has lately served.
pub(crate) struct Scratch<T>(Vec<Entry<T>>);

struct Entry<T> {
    fingerprint: u64,
    idle: u16,
    space: T,
}

impl<T> Default for Scratch<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Scratch<T> {
    /// The updates after which an unused entry goes, and with it any hold on an old pack.
    const PATIENCE: u16 = 600;

    fn get(&mut self, program: &Program, make: impl FnOnce() -> T) -> &mut T {
        let fingerprint = program.fingerprint();
        let known = self.0.iter().position(|entry| entry.fingerprint == fingerprint);
        let place = known.unwrap_or_else(|| {
            self.0.push(Entry { fingerprint, idle: 0, space: make() });
            self.0.len() - 1
        });
        self.0[place].idle = 0;
        &mut self.0[place].space
    }

    fn age(&mut self) {
        self.0.iter_mut().for_each(|entry| entry.idle += 1);
        self.0.retain(|entry| entry.idle < Self::PATIENCE);
    }
}

pub(crate) fn advance(
    time: Res<Time>,
    mut characters: Query<(Entity, &GambolPlayer, &mut Character, &mut Transform)>,
    scenery: Query<&Transform, Without<Character>>,
    mut frames: Local<Parallel<Scratch<Frame>>>,
) {
    frames.iter_mut().for_each(Scratch::age);
    let frames = &*frames;
    characters.par_iter_mut().for_each_init(
        || frames.borrow_local_mut(),
        |frames, (entity, player, character, mut transform)| {
            let Character {
                program,
                driven,
                plan,
                posed,
                root_motion,
                model,
                binding,
                mail,
                sweeps,
                ..
            } = character.into_inner();
            let frame = frames.get(program, || Frame::new(program));
            (*root_motion, *posed) = (Isometry3d::IDENTITY, false);
            sweeps.mark(driven);
            if let Err(error) = driven.update(time.delta_secs() * player.speed.max(0.0), frame) {
                return warn_once!("{entity} is not animated: {error}");
            }
            sweeps.was = driven.instance.placement();
            frame.swap_plan(plan);
            mail.post(entity, driven.instance.program(), frame.events(), frame.notices());
            let above = binding.iter().flat_map(|binding| scenery.iter_many(&binding.above));
            *model = above.fold(Transform::IDENTITY, |below, each| *each * below);
            if frame.root_motion() == RootMotion::IDENTITY {
                return;
            }
            *root_motion = seen_from_outside(frame.root_motion(), model);
            if player.root_motion {
                transform.translation = transform.transform_point(root_motion.translation.into());
                transform.rotation = (transform.rotation * root_motion.rotation).normalize();
            }
        },
    );
}

/// What a parent must do for a child at `model` to make this motion.
pub(crate) fn seen_from_outside(motion: RootMotion, model: &Transform) -> Isometry3d {
    let turn = Quat::from_array(motion.rotation.to_array());
    // An axis of rotation is reversed by a mirroring.
    let signs = model.scale.signum();
    let turn = Quat::from_vec4((turn.xyz() * signs * signs.element_product()).extend(turn.w));
    let turn = model.rotation * turn * model.rotation.inverse();
    let origin = model.transform_point(motion.translation.to_array().into());
    Isometry3d::new(origin - turn * model.translation, turn)
}

pub(crate) fn send(mut characters: Query<&mut Character>, mut outbox: Outbox) {
    for mut character in &mut characters {
        outbox.send(&mut character.bypass_change_detection().mail);
    }
}

pub(crate) fn pose(
    mut characters: Query<(Entity, &GambolPlayer, &mut Character)>,
    transforms: TransformHelper,
    mut backends: Local<Parallel<Scratch<VectorBackend>>>,
) {
    backends.iter_mut().for_each(Scratch::age);
    let backends = &*backends;
    characters.par_iter_mut().for_each_init(
        || backends.borrow_local_mut(),
        |backends, (entity, player, character)| {
            let world = player.posed.then(|| character.world(entity, &transforms)).flatten();
            let Character { program, driven, plan, posed, shown, .. } = character.into_inner();
            let (true, Some(rig)) = (player.posed, program.rig()) else { return };
            if let Some(world) = world {
                shown.arrive(&world);
                // Only steps after blending ask where the character is.
                if !rig.steps().is_empty() {
                    driven.pose.set_placement(crate::placement::matrix(&world));
                }
            }
            let backend = backends.get(program, || VectorBackend::new(rig));
            let Job { plan, history, pose } = driven.job(plan);
            match backend.evaluate(rig, plan, history, pose, Output::Local) {
                Ok(()) => *posed = true,
                Err(error) => warn_once!("{entity} is not posed: {error}"),
            }
        },
    );
}
