//! Ties a character to the entities below it, and writes its pose to them.

use bevy::ecs::system::SystemParam;
use bevy::mesh::morph::MorphWeights;
use bevy::prelude::*;
use gambol_runtime::CurveId;
use gambol_runtime::pose::{self, JointIndex};

use crate::matching::{self, Node};
use crate::{Character, GambolPlayer};

/// Where in the scene a character's skeleton is.
#[derive(Debug)]
pub(crate) struct Binding {
    /// Tells the entities that it marked from those of earlier bindings.
    serial: u64,
    pub joints: Vec<Option<Entity>>,
    /// The entities between the skeleton and the character, from the lowest: model space.
    pub above: Vec<Entity>,
}

#[derive(Clone, Copy)]
struct Owner {
    character: Entity,
    serial: u64,
}

impl Owner {
    /// The character, if it still wants this entity and has a pose for it.
    fn posed<'a>(self, characters: &'a Query<&Character>) -> Option<&'a Character> {
        let character = characters.get(self.character).ok()?;
        (character.posed && character.binding.as_ref()?.serial == self.serial).then_some(character)
    }
}

#[derive(Component)]
pub(crate) struct Joint(Owner, JointIndex);

/// Places among the entity's `MorphWeights`, and their curves.
#[derive(Component)]
pub(crate) struct Morphs(Owner, Vec<(usize, CurveId)>);

type Parts = (Option<&'static Name>, Option<&'static Transform>, Option<&'static MorphWeights>);

#[derive(SystemParam)]
pub(crate) struct Hierarchy<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    parents: Query<'w, 's, &'static ChildOf>,
    parts: Query<'w, 's, Parts, Without<GambolPlayer>>,
    meshes: Option<Res<'w, Assets<Mesh>>>,
}

impl Hierarchy<'_, '_> {
    /// The character's entity and all below it, breadth first, as far as other characters.
    fn nodes(&self, character: Entity) -> Vec<Node<'_>> {
        let mut nodes = vec![Node::new(character, None)];
        let mut next = 0;
        while let Some(entity) = nodes.get(next).map(|node| node.entity) {
            let first = nodes.len();
            for &child in self.children.get(entity).into_iter().flatten() {
                let Ok((name, transform, weights)) = self.parts.get(child) else { continue };
                nodes.push(Node {
                    name: name.map(Name::as_str),
                    translation: transform.map_or(Vec3::ZERO, |it| it.translation),
                    targets: weights.map_or(Vec::new(), |weights| self.targets(weights)),
                    ..Node::new(child, Some(next))
                });
            }
            nodes[next].children = first..nodes.len();
            next += 1;
        }
        nodes
    }

    /// Each morph target's name, or else its place.
    fn targets(&self, weights: &MorphWeights) -> Vec<String> {
        let mesh = weights.first_mesh().and_then(|mesh| self.meshes.as_ref()?.get(mesh));
        let names = mesh.and_then(|mesh| mesh.try_morph_target_names().ok()?).unwrap_or_default();
        let name = |place| names.get(place).filter(|name: &&String| !name.is_empty()).cloned();
        (0..weights.weights().len()).map(|place| name(place).unwrap_or(place.to_string())).collect()
    }
}

/// Binds new and reloaded characters, and those below which something has spawned.
pub(crate) fn bind(
    mut commands: Commands,
    mut characters: Query<(Entity, &mut Character)>,
    arrivals: Query<Entity, (With<Name>, Changed<ChildOf>)>,
    hierarchy: Hierarchy,
    mut serial: Local<u64>,
) {
    for arrival in &arrivals {
        let owner = hierarchy.parents.iter_ancestors(arrival).find(|&it| characters.contains(it));
        if let Some((_, mut character)) = owner.and_then(|owner| characters.get_mut(owner).ok()) {
            character.binding = None;
        }
    }
    for (entity, mut character) in characters.iter_mut().filter(|(_, it)| it.binding.is_none()) {
        *serial += 1;
        let owner = Owner { character: entity, serial: *serial };
        let nodes = hierarchy.nodes(entity);
        let skeleton = character.program.rig().map(pose::Rig::skeleton);
        let places = skeleton.map_or(Vec::new(), |skeleton| matching::joints(skeleton, &nodes));
        let joints: Vec<_> = places.iter().map(|&place| Some(nodes[place?].entity)).collect();

        for (index, joint) in joints.iter().enumerate() {
            if let Some(joint) = *joint {
                commands.entity(joint).try_insert(Joint(owner, JointIndex(index as u16)));
            }
        }
        for (place, curves) in matching::morphs(&character.program, &nodes, &places) {
            commands.entity(nodes[place].entity).try_insert(Morphs(owner, curves));
        }

        let names = skeleton.into_iter().flat_map(|skeleton| skeleton.names()).zip(&joints);
        let missing: Vec<_> = names.filter(|(_, it)| it.is_none()).map(|(name, _)| name).collect();
        if !missing.is_empty() && nodes.iter().any(|node| node.name.is_some()) {
            let (count, some) = (missing.len(), &missing[..missing.len().min(5)]);
            warn!("the scene below {entity} lacks {count} of the graph's joints, such as {some:?}");
        }
        let top = places.iter().flatten().next().and_then(|&place| nodes[place].parent);
        let above = std::iter::successors(top, |&place| nodes[place].parent);
        let above = above.filter(|&place| place != 0).map(|place| nodes[place].entity).collect();
        character.binding = Some(Binding { serial: *serial, joints, above });
    }
}

/// Gambol and Bevy need not use the same version of glam.
pub(crate) fn transform(local: pose::Transform) -> Transform {
    Transform {
        translation: local.translation.to_array().into(),
        rotation: Quat::from_array(local.rotation.to_array()),
        scale: local.scale.to_array().into(),
    }
}

pub(crate) fn move_joints(
    characters: Query<&Character>,
    mut joints: Query<(&Joint, &mut Transform)>,
) {
    joints.par_iter_mut().for_each(|(&Joint(owner, joint), mut local)| {
        if let Some(pose) = owner.posed(&characters).map(|it| &it.driven.pose) {
            local.set_if_neq(transform(pose.local(joint)));
        }
    });
}

pub(crate) fn weigh_morphs(
    characters: Query<&Character>,
    mut meshes: Query<(&Morphs, &mut MorphWeights)>,
) {
    meshes.par_iter_mut().for_each(|(Morphs(owner, curves), mut weights)| {
        let Some(character) = owner.posed(&characters) else { return };
        for &(place, curve) in curves {
            let value = character.driven.instance.curve(curve);
            if weights.weights().get(place).is_some_and(|&old| old != value) {
                weights.weights_mut()[place] = value;
            }
        }
    });
}
