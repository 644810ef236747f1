//! Ties a character to the entities below it, and writes its pose to them.

use bevy::ecs::system::SystemParam;
use bevy::mesh::morph::MorphWeights;
use bevy::prelude::*;
use gambol_runtime::CurveId;
use gambol_runtime::pose::{self, JointIndex};

use crate::matching::{self, Node};
use crate::morph_names::MorphNames;
use crate::{Character, GambolPlayer};

/// Where in the scene a character's skeleton is.
#[derive(Debug)]
pub(crate) struct Binding {
    /// Tells the entities that it marked from those of earlier bindings.
    serial: u64,
    pub joints: Vec<Option<Entity>>,
    /// The entities between the skeleton and the character, from the lowest: model space.
    pub above: Vec<Entity>,
    /// The skeleton's lengths over the scene's, as a rig's `:scale` makes them. The meshes keep the
    /// scene's, so this is put on the topmost joints as a scale, and taken out of all below them.
    scale: f32,
}

impl Binding {
    /// The transform of something that hangs from a joint, at this offset in the pose.
    pub fn attached(&self, offset: pose::Transform) -> Transform {
        Transform::from_scale(Vec3::splat(self.scale.recip())) * transform(offset)
    }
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
pub(crate) struct Joint {
    owner: Owner,
    index: JointIndex,
    /// What the pose's translation and scale are multiplied by: see [`Binding::scale`].
    factors: [f32; 2],
    /// Whether it hangs from another joint.
    is_below: bool,
}

/// A joint's translation before it was first posed.
#[derive(Component)]
pub(crate) struct Rest(Vec3);

/// Places among the entity's `MorphWeights`, and their curves.
#[derive(Component)]
pub(crate) struct Morphs(Owner, Vec<(usize, CurveId)>);

type Parts = (
    Option<&'static Name>,
    Option<&'static Transform>,
    Option<&'static Rest>,
    Option<&'static MorphWeights>,
);

#[derive(SystemParam)]
pub(crate) struct Hierarchy<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    parents: Query<'w, 's, &'static ChildOf>,
    parts: Query<'w, 's, Parts, Without<GambolPlayer>>,
    meshes: Option<Res<'w, Assets<Mesh>>>,
    morph_names: Res<'w, MorphNames>,
}

impl Hierarchy<'_, '_> {
    /// The character's entity and all below it, breadth first, as far as other characters.
    fn nodes(&self, character: Entity) -> Vec<Node<'_>> {
        let mut nodes = vec![Node::new(character, None)];
        let mut next = 0;
        while let Some(entity) = nodes.get(next).map(|node| node.entity) {
            let first = nodes.len();
            for &child in self.children.get(entity).into_iter().flatten() {
                let Ok((name, transform, rest, weights)) = self.parts.get(child) else { continue };
                nodes.push(Node {
                    name: name.map(Name::as_str),
                    rest: rest
                        .map(|it| it.0)
                        .or(transform.map(|it| it.translation))
                        .unwrap_or_default(),
                    targets: weights.map_or(Vec::new(), |weights| {
                        self.morph_names.of(weights, self.meshes.as_deref())
                    }),
                    ..Node::new(child, Some(next))
                });
            }
            nodes[next].children = first..nodes.len();
            next += 1;
        }
        nodes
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
        let (places, scale) = skeleton.map_or((Vec::new(), 1.0), |it| matching::joints(it, &nodes));
        let joints: Vec<_> = places.iter().map(|&place| Some(nodes[place?].entity)).collect();

        let parents = skeleton.map_or(&[][..], |skeleton| skeleton.parents());
        for (index, &place) in places.iter().enumerate() {
            let Some(node) = place.map(|place| &nodes[place]) else { continue };
            let mut ancestors = std::iter::successors(parents[index], |it| parents[it.index()]);
            let is_below = ancestors.any(|ancestor| places[ancestor.index()].is_some());
            let factors = if is_below { [scale.recip(), 1.0] } else { [1.0, scale] };
            let joint = Joint { owner, index: JointIndex(index as u16), factors, is_below };
            commands.entity(node.entity).try_insert((joint, Rest(node.rest)));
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
        character.binding = Some(Binding { serial: *serial, joints, above, scale });
    }
}

/// Gambol and Bevy need not use the same version of glam.
fn transform(local: pose::Transform) -> Transform {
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
    joints.par_iter_mut().for_each(|(joint, mut local)| {
        if let Some(Character { driven, shown, .. }) = joint.owner.posed(&characters) {
            let mut posed = transform(shown.local(joint.index, driven.pose.local(joint.index)));
            posed.translation *= joint.factors[0];
            posed.scale *= joint.factors[1];
            let offset = shown.offset().filter(|_| !joint.is_below);
            local.set_if_neq(offset.map_or(posed, |offset| offset * posed));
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
            let value = character.shown.curve(curve, character.driven.instance.curve(curve));
            if weights.weights().get(place).is_some_and(|&old| old != value) {
                weights.weights_mut()[place] = value;
            }
        }
    });
}
