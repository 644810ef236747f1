//! Finds a skeleton's joints and a graph's curves among the entities of a scene.
//!
//! Names alone will not do. A scene or a mesh is often named like a joint, a weapon in a hand may
//! have a "root" of its own, and Gambol and Bevy differ over nodes with no name or the same one.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use bevy::math::FloatOrd;
use bevy::prelude::*;
use gambol_runtime::pose::Skeleton;
use gambol_runtime::{CurveId, Program};
use unicode_normalization::UnicodeNormalization;

/// An entity of the scene. Others are given by their places in the same list.
pub(crate) struct Node<'a> {
    pub entity: Entity,
    pub parent: Option<usize>,
    pub children: Range<usize>,
    pub name: Option<&'a str>,
    /// Its translation before Gambol posed it.
    pub rest: Vec3,
    /// The names of its morph targets.
    pub targets: Vec<String>,
}

impl Node<'_> {
    pub fn new(entity: Entity, parent: Option<usize>) -> Self {
        Self { entity, parent, children: 0..0, name: None, rest: Vec3::ZERO, targets: Vec::new() }
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Gambol's name for a node, if no other has it.
fn gambol_name(name: &str) -> String {
    let index = name.strip_prefix("GltfNode").filter(|index| is_number(index));
    index.map_or_else(|| name.nfc().collect(), |index| format!("node-{index}"))
}

/// How many levels below a joint help to tell it from its namesakes. One would not do, since
/// namesakes may differ only further down.
const LEVELS: u8 = 3;

/// A skeleton and a scene, side by side.
struct Trees<'a> {
    skeleton: &'a Skeleton,
    /// Each joint's name in the scene, and its children.
    wanted: &'a [&'a str],
    below: &'a [Vec<usize>],
    nodes: &'a [Node<'a>],
    names: &'a [Option<String>],
    scale: f32,
}

impl Trees<'_> {
    /// If a node were a joint: how many joints would be missing below it, and how far from their
    /// rest the others would be.
    fn misfit(&self, joint: usize, place: usize, levels: u8) -> (usize, FloatOrd) {
        let node = &self.nodes[place];
        let rest = Vec3::from(self.skeleton.rest()[joint].translation.to_array());
        let (mut missing, mut distance) = (0, (node.rest * self.scale).distance(rest));
        for &child in self.below[joint].iter().filter(|_| levels > 0) {
            let named = |&place: &usize| self.names[place].as_deref() == Some(self.wanted[child]);
            let misfits = node.children.clone().filter(named);
            let best = misfits.map(|place| self.misfit(child, place, levels - 1)).min();
            let (count, FloatOrd(length)) =
                best.unwrap_or((self.size(child, levels - 1), FloatOrd(0.0)));
            (missing, distance) = (missing + count, distance + length);
        }
        (missing, FloatOrd(distance))
    }

    fn size(&self, joint: usize, levels: u8) -> usize {
        let children = self.below[joint].iter().filter(|_| levels > 0);
        1 + children.map(|&child| self.size(child, levels - 1)).sum::<usize>()
    }
}

/// Each joint's node, and the skeleton's lengths over the scene's.
pub(crate) fn joints(skeleton: &Skeleton, nodes: &[Node]) -> (Vec<Option<usize>>, f32) {
    let mut places = places_at(skeleton, nodes, 1.0);
    let guess = scale_of(skeleton, nodes, &places);
    if guess != 1.0 {
        places = places_at(skeleton, nodes, guess);
    }
    let scale = scale_of(skeleton, nodes, &places);
    (places, scale)
}

/// The median over the bones, since a game may have moved some before they were bound.
fn scale_of(skeleton: &Skeleton, nodes: &[Node], places: &[Option<usize>]) -> f32 {
    let ratios = skeleton.rest().iter().zip(places).filter_map(|(rest, &place)| {
        Some(rest.translation.length() / nodes[place?].rest.length()).filter(|it| it.is_normal())
    });
    let mut ratios: Vec<f32> = ratios.collect();
    ratios.sort_by(f32::total_cmp);
    ratios.get(ratios.len() / 2).copied().filter(|it| (it - 1.0).abs() > 1e-4).unwrap_or(1.0)
}

fn places_at(skeleton: &Skeleton, nodes: &[Node], scale: f32) -> Vec<Option<usize>> {
    let names: Vec<_> = nodes.iter().map(|node| node.name.map(gambol_name)).collect();
    let mut named = HashMap::<&str, Vec<usize>>::new();
    for (place, name) in names.iter().enumerate() {
        if let Some(name) = name {
            named.entry(name).or_default().push(place);
        }
    }
    // Of joints that share a name, all but one have `-<index>` after it.
    let all: HashSet<&str> = skeleton.names().iter().map(String::as_str).collect();
    let wanted: Vec<&str> = (skeleton.names().iter().map(String::as_str))
        .map(|name| match name.rsplit_once('-') {
            Some((plain, index))
                if !named.contains_key(name) && is_number(index) && all.contains(plain) =>
            {
                plain
            }
            _ => name,
        })
        .collect();
    let mut below = vec![Vec::new(); skeleton.len()];
    for (joint, parent) in skeleton.parents().iter().enumerate() {
        if let Some(parent) = parent {
            below[parent.index()].push(joint);
        }
    }
    let trees = Trees { skeleton, wanted: &wanted, below: &below, nodes, names: &names, scale };

    let (mut places, mut taken) = (Vec::with_capacity(skeleton.len()), vec![false; nodes.len()]);
    for (joint, name) in wanted.iter().enumerate() {
        let parent = skeleton.parents()[joint].and_then(|parent| places[parent.index()]);
        let mut candidates = named.get(name).cloned().unwrap_or_default();
        candidates.retain(|&place| !taken[place]);
        if candidates.iter().any(|&place| nodes[place].parent == parent) {
            candidates.retain(|&place| nodes[place].parent == parent);
        }
        let place = match candidates[..] {
            [only] => Some(only),
            _ => candidates.into_iter().min_by_key(|&place| trees.misfit(joint, place, LEVELS)),
        };
        if let Some(place) = place {
            taken[place] = true;
        }
        places.push(place);
    }
    places
}

/// Each node whose morph targets have curves, with the places of those targets.
///
/// Of targets that share a name, one has the plain name and the others are `<node>/<name>`.
pub(crate) fn morphs(
    program: &Program,
    nodes: &[Node],
    joints: &[Option<usize>],
) -> Vec<(usize, Vec<(usize, CurveId)>)> {
    let mut curves: HashMap<&str, CurveId> =
        program.all().map(|curve| (program.name(curve), curve)).collect();
    let mut claim = |name: &str| curves.remove(name.nfc().collect::<String>().as_str());
    let joint_of = |place| joints.iter().position(|&joint| joint == Some(place));
    let meshes = (0..nodes.len()).filter(|&place| !nodes[place].targets.is_empty());
    let mut meshes: Vec<_> = meshes.map(|place| (place, joint_of(place))).collect();
    // A node that the file animates is a joint, and comes first for the plain name.
    meshes.sort_by_key(|(_, joint)| joint.is_none());

    let bind = |(place, joint): (usize, Option<usize>)| {
        let node = match joint.zip(program.rig()) {
            Some((joint, rig)) => rig.skeleton().names()[joint].clone(),
            None => gambol_name(nodes[place].name.unwrap_or_default()),
        };
        let bound = nodes[place].targets.iter().enumerate().filter_map(|(index, target)| {
            Some((index, claim(&format!("{node}/{target}")).or_else(|| claim(target))?))
        });
        (place, bound.collect())
    };
    meshes.into_iter().map(bind).collect()
}
