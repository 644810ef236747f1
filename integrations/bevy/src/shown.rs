//! Shows a character between its last two fixed steps.

use bevy::prelude::*;
use gambol_runtime::CurveId;
use gambol_runtime::pose::{self, JointIndex};

use crate::{Character, GambolPlayer};

/// Empty unless characters advance in fixed steps.
#[derive(Debug, Default)]
pub(crate) struct Shown {
    /// The pose and the curves of the step before the last, if it was posed.
    locals: Vec<pose::Transform>,
    curves: Vec<f32>,
    /// Where model space was after that step, and after the last.
    worlds: [Option<Transform>; 2],
    /// How far this frame is from the one to the other, if it is to be shown so.
    along: Option<f32>,
    /// Where it is drawn in this frame, and that as seen from where its entities are.
    place: Option<(Transform, Transform)>,
}

impl Shown {
    pub fn arrive(&mut self, world: &GlobalTransform) {
        self.worlds[1] = Some(world.compute_transform());
    }

    /// So that it is not drawn on its way to where it was teleported.
    pub fn forget_place(&mut self) {
        self.worlds[0] = None;
    }

    pub fn local(&self, joint: JointIndex, last: pose::Transform) -> pose::Transform {
        let before = self.locals.get(joint.index()).zip(self.along);
        before.map_or(last, |(before, along)| before.interpolate(&last, along))
    }

    pub fn curve(&self, curve: CurveId, last: f32) -> f32 {
        let before = self.curves.get(curve.index()).zip(self.along);
        before.map_or(last, |(before, along)| before + (last - before) * along)
    }

    /// What the topmost joints are moved by.
    pub fn offset(&self) -> Option<Transform> {
        self.place.map(|(_, offset)| offset)
    }
}

impl Character {
    /// Where the model is drawn in the world, if that is between two fixed steps and so behind its
    /// entity. A camera should follow this.
    pub fn drawn_at(&self) -> Option<Transform> {
        self.shown.place.map(|(place, _)| place)
    }
}

/// Before each step.
pub(crate) fn remember(mut characters: Query<&mut Character>) {
    characters.par_iter_mut().for_each(|character| {
        let Character { program, driven, posed, shown, .. } = character.into_inner();
        shown.locals.clear();
        shown.curves.clear();
        shown.worlds = [shown.worlds[1], None];
        if *posed {
            shown.locals.extend(driven.pose.locals());
            shown.curves.extend(program.all::<CurveId>().map(|it| driven.instance.curve(it)));
        }
    });
}

/// In each frame.
pub(crate) fn interpolate(
    time: Res<Time<Fixed>>,
    mut characters: Query<(Entity, &GambolPlayer, &mut Character)>,
    transforms: TransformHelper,
) {
    let along = time.overstep_fraction().min(1.0);
    characters.par_iter_mut().for_each(|(entity, player, mut character)| {
        let now = character.world(entity, &transforms);
        let shown = &mut character.shown;
        (shown.along, shown.place) = (player.interpolated.then_some(along), None);
        if let (true, [Some(from), Some(to)], Some(now)) = (player.interpolated, shown.worlds, now)
        {
            let place = Transform {
                translation: from.translation.lerp(to.translation, along),
                rotation: from.rotation.slerp(to.rotation, along),
                scale: to.scale,
            };
            // A model that is scaled to nothing has no axes to be moved in.
            if now.affine().matrix3.determinant().is_normal() && place.is_finite() {
                shown.place = Some((place, GlobalTransform::from(place).reparented_to(&now)));
            }
        }
    });
}
