//! Has a character's placement follow its entity.

use bevy::prelude::*;
use gambol_runtime::pose::glam;

use crate::Character;

/// Further than the rig's size, and than this many times that a second, is a teleport.
const LEAP: f32 = 30.0;

/// Gambol and Bevy need not use the same version of glam.
pub(crate) fn matrix(world: &GlobalTransform) -> glam::Mat4 {
    glam::Mat4::from_cols_array(&world.to_matrix().to_cols_array())
}

impl Character {
    /// From its model space to the world, as the entities stand now.
    pub(crate) fn world(&self, entity: Entity, all: &TransformHelper) -> Option<GlobalTransform> {
        let model = self.binding.as_ref().and_then(|binding| binding.above.first());
        all.compute_global_transform(*model.unwrap_or(&entity)).ok()
    }
}

pub(crate) fn follow(
    time: Res<Time>,
    mut characters: Query<(Entity, &mut Character)>,
    transforms: TransformHelper,
) {
    characters.par_iter_mut().for_each(|(entity, mut character)| {
        let Some(now) = character.world(entity, &transforms).as_ref().map(matrix) else { return };
        let Character { program, driven, followed, shown, .. } = &mut *character;
        let before = followed.replace(now);
        let instance = &mut driven.instance;
        let from = instance.placement().position;
        if instance.follow_matrix(before, now).is_err() {
            return;
        }
        let placed = instance.placement();
        let size = program.rig().map_or(f32::INFINITY, |rig| rig.skeleton().size());
        let leaps =
            placed.position.distance(from) > f64::from(size * (1.0 + LEAP * time.delta_secs()));
        if leaps {
            _ = instance.follow_matrix(None, now);
        }
        if leaps || before.is_none() {
            shown.forget_place();
        }
    });
}
