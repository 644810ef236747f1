//! What the game asks to be played, and keeping a character in step with that.

use bevy::prelude::*;

use crate::messages::Outbox;
use crate::{Character, GambolGraph, GambolReloaded};

/// Plays a graph on the scene below this entity.
///
/// Once the graph has loaded, the entity gets a [`Character`]. When the graph changes, or another
/// is put here, the character moves to it. Removing this removes the character.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component, Clone, Debug)]
#[require(Transform)]
#[non_exhaustive]
pub struct GambolPlayer {
    /// The graph.
    pub graph: Handle<GambolGraph>,
    /// One of the graph's `define-body`, or else its rig. Putting another here makes a new character.
    pub body: Option<String>,
    /// What the graph's `random` nodes draw from. It is read when the character is made.
    pub seed: u64,
    /// How fast this character's time runs: 0 pauses it, as does a negative number or NaN.
    pub speed: f32,
    /// Whether root motion moves this entity's `Transform`. If not, a character controller can
    /// read [`Character::root_motion`].
    pub root_motion: bool,
    /// Whether joints and morph weights are written. States, events and root motion do not depend
    /// on it, so turn it off for a character that nobody sees.
    pub posed: bool,
    /// If the plugin runs in fixed steps, whether each frame shows the pose and the place between
    /// the last two. Otherwise it shows the last.
    pub interpolated: bool,
}

impl GambolPlayer {
    /// A player with seed 0 and speed 1, which poses its scene and applies root motion.
    pub fn new(graph: Handle<GambolGraph>) -> Self {
        Self {
            graph,
            body: None,
            seed: 0,
            speed: 1.0,
            root_motion: true,
            posed: true,
            interpolated: true,
        }
    }

    /// Sets [`body`](Self::body).
    #[must_use]
    pub fn with_body(self, body: impl Into<String>) -> Self {
        Self { body: Some(body.into()), ..self }
    }

    /// Sets [`seed`](Self::seed).
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets [`speed`](Self::speed).
    #[must_use]
    pub fn with_speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// Sets [`root_motion`](Self::root_motion).
    #[must_use]
    pub fn with_root_motion(self, root_motion: bool) -> Self {
        Self { root_motion, ..self }
    }

    /// Sets [`posed`](Self::posed).
    #[must_use]
    pub fn with_posed(self, posed: bool) -> Self {
        Self { posed, ..self }
    }

    /// Sets [`interpolated`](Self::interpolated).
    #[must_use]
    pub fn with_interpolated(self, interpolated: bool) -> Self {
        Self { interpolated, ..self }
    }
}

pub(crate) fn follow_graphs(
    mut commands: Commands,
    graphs: Res<Assets<GambolGraph>>,
    mut players: Query<(Entity, &GambolPlayer, Option<&mut Character>)>,
    mut outbox: Outbox,
    mut reloads: MessageWriter<GambolReloaded>,
) {
    for (entity, player, character) in &mut players {
        let Some(program) = graphs.get(&player.graph).and_then(GambolGraph::program) else {
            continue;
        };
        let body = player.body.as_deref();
        let character = character.filter(|it| it.program.body() == body);
        if character.as_ref().is_some_and(|it| it.plays(program)) {
            continue;
        }
        let Some(program) = body.map_or(Some(program.clone()), |name| program.with_body(name))
        else {
            let (name, all) = (body.unwrap_or_default(), Vec::from_iter(program.bodies()));
            error_once!("the graph of {entity} has no body {name:?}; it has {all:?}");
            continue;
        };
        if let Some(mut character) = character {
            character.reload(entity, &program);
            outbox.send(&mut character.mail);
            reloads.write(GambolReloaded { entity });
        } else {
            commands.entity(entity).try_insert(Character::new(&program, player.seed));
        }
    }
}

pub(crate) fn remove_character(removal: On<Remove, GambolPlayer>, mut commands: Commands) {
    commands.entity(removal.entity).try_remove::<Character>();
}
