//! Writes a character's pose to the bones, nodes and morph targets of a model.

use std::collections::HashMap;

use gambol_runtime::pose::glam::{Mat4, Vec4};
use gambol_runtime::pose::{self, JointIndex};
use gambol_runtime::{Character, CurveId, Program};
use godot::prelude::*;

use super::calls::{BonePose, Skeleton};
use super::matching::{Fit, fit, folded, space_of};
use super::{Part, Place, ask, mesh_of, parts_below};
use crate::names::Result;
use crate::space::{matrix, quaternion, transform, vector};

/// Where in a model a program's joints and curves are.
#[derive(Default)]
pub struct Binding {
    skeletons: Vec<Bones>,
    nodes: Vec<Moved>,
    morphs: Vec<Morph>,
    /// The model's lengths over the rig's.
    scale: f32,
    /// The skeleton's node, and the matrix from model space to its own. So the character faces
    /// another way if a scene turns any node above that, as scenes do to the armature.
    anchor: Option<(Gd<Node3D>, Mat4)>,
    /// The joint in whose space that node is.
    above: Option<JointIndex>,
    pub warnings: Vec<String>,
}

struct Bones {
    skeleton: Skeleton,
    version: Option<i64>,
    bones: Vec<Bone>,
    /// Whether all of each bone has been written once.
    is_written: bool,
}

struct Bone {
    index: i32,
    joint: JointIndex,
    /// Whether its position, rotation and scale have ever left their rest. Those that have not are
    /// left alone, as an `AnimationTree` leaves what has no track. That is most of them.
    moves: [bool; 3],
}

/// Which of position, rotation and scale differ by more than blending's rounding.
#[inline]
fn differences(a: &pose::Transform, b: &pose::Transform) -> [bool; 3] {
    const ROUNDING: f32 = 2e-6;
    let differ =
        |a: Vec4, b: Vec4| (a - b).length_squared() > ROUNDING.powi(2) * b.length_squared();
    [
        differ(a.translation.extend(0.0), b.translation.extend(0.0)),
        differ(a.rotation.into(), b.rotation.into()),
        differ(a.scale.extend(0.0), b.scale.extend(0.0)),
    ]
}

/// A joint that is a node. It is written only when it changes, so one that no clip moves is the scene's.
struct Moved {
    node: Gd<Node3D>,
    joint: JointIndex,
    shown: pose::Transform,
    found: Mat4,
}

struct Morph {
    node: Gd<Node3D>,
    property: StringName,
    curve: CurveId,
    shown: f32,
    found: f32,
}

impl Binding {
    /// Fails if most of the rig is not below `root`.
    pub fn new(program: &Program, root: &Gd<Node>) -> Result<Self> {
        let parts = parts_below(root);
        let mut binding = Self { morphs: morphs(program, &parts), ..Self::default() };
        let Some(skeleton) = program.rig().map(pose::Rig::skeleton) else { return Ok(binding) };
        let Fit { parts: places, scale, top, above, warnings } = fit(skeleton, &parts)?;
        for (joint, place) in skeleton.joints().zip(places) {
            match place.map(|it| (&parts[it].place, parts[it].rest)) {
                Some((Place::Bone(skeleton, bone), _)) => binding.add_bone(skeleton, *bone, joint),
                Some((Place::Node(node), found)) => {
                    let shown = skeleton.rest()[joint.index()];
                    binding.nodes.push(Moved { node: node.clone(), joint, shown, found });
                }
                None => {}
            }
        }
        let space = match &parts[top].place {
            Place::Bone(skeleton, _) => Some(skeleton.node().clone()),
            Place::Node(node) => node.get_parent_node_3d(),
        };
        let inside = space_of(skeleton, above, scale, |it| skeleton.rest()[it.index()]);
        Ok(Self { scale, above, warnings, anchor: space.map(|it| (it, inside)), ..binding })
    }

    fn add_bone(&mut self, skeleton: &Skeleton, bone: i64, joint: JointIndex) {
        let bone = Bone { index: bone as i32, joint, moves: [false; 3] };
        match self.skeletons.iter_mut().find(|it| it.skeleton.node() == skeleton.node()) {
            Some(known) => known.bones.push(bone),
            None => self.skeletons.push(Bones {
                skeleton: skeleton.clone(),
                version: skeleton.version(),
                bones: vec![bone],
                is_written: false,
            }),
        }
    }

    /// Whether the model has been freed or taken out of the tree, or has other bones.
    pub fn is_stale(&self) -> bool {
        self.skeletons.iter().any(|it| it.skeleton.version() != it.version)
            || self
                .anchor
                .as_ref()
                .is_some_and(|(it, _)| !(it.is_instance_valid() && it.is_inside_tree()))
    }

    /// Has the processor fetch what [`Self::show`] reads, while the pose is being worked out.
    pub fn prefetch(&self) {
        self.skeletons.iter().flat_map(|it| it.bones.iter().step_by(4)).for_each(pose::prefetch);
        self.nodes.iter().for_each(pose::prefetch);
    }

    /// From model space to the world.
    pub fn world(&self) -> Option<Mat4> {
        let (node, inside) = self.anchor.as_ref()?;
        Some(matrix(node.get_global_transform()) * *inside)
    }

    pub fn show(&mut self, character: &Character) {
        let rig = character.instance.program().rig().map(pose::Rig::skeleton);
        let rest = rig.map_or(&[][..], pose::Skeleton::rest);
        for Bones { skeleton, bones, is_written, .. } in &mut self.skeletons {
            let is_first = !std::mem::replace(is_written, true);
            skeleton.pose(bones.iter_mut().map(|Bone { index, joint, moves }| {
                let now = character.pose.local(*joint);
                let [position, rotation, scale] = differences(&now, &rest[joint.index()]);
                *moves = [moves[0] | position, moves[1] | rotation, moves[2] | scale];
                BonePose {
                    bone: (*index).into(),
                    position: (moves[0] | is_first).then(|| vector(now.translation * self.scale)),
                    rotation: (moves[1] | is_first).then(|| quaternion(now.rotation)),
                    scale: (moves[2] | is_first).then(|| vector(now.scale)),
                }
            }));
        }
        for Moved { node, joint, shown, .. } in &mut self.nodes {
            let mut now = character.pose.local(*joint);
            if differences(&now, shown) != [false; 3] && node.is_instance_valid() {
                *shown = now;
                now.translation *= self.scale;
                node.set_transform(transform(now.to_matrix()));
                if let Some(((_, inside), rig)) = self.anchor.as_mut().zip(rig) {
                    *inside = space_of(rig, self.above, self.scale, |it| character.pose.local(it));
                }
            }
        }
        for Morph { node, property, curve, shown, .. } in &mut self.morphs {
            let now = character.instance.curve(*curve);
            if now != *shown && node.is_instance_valid() {
                node.set(&*property, &now.to_variant());
                *shown = now;
            }
        }
    }

    /// Puts the bones at rest, and the rest as it was found.
    pub fn release(self) {
        for Bones { skeleton, .. } in
            self.skeletons.iter().filter(|it| it.skeleton.version().is_some())
        {
            skeleton.node().clone().call("reset_bone_poses", &[]);
        }
        for mut it in self.nodes.into_iter().filter(|it| it.node.is_instance_valid()) {
            it.node.set_transform(transform(it.found));
        }
        for mut it in self.morphs.into_iter().filter(|it| it.node.is_instance_valid()) {
            it.node.set(&it.property, &it.found.to_variant());
        }
    }
}

/// Of morph targets that share a name, one has the plain name and the others are `<node>/<name>`.
fn morphs(program: &Program, parts: &[Part]) -> Vec<Morph> {
    let curves: HashMap<_, CurveId> =
        program.all().map(|it| (folded(program.name(it)), it)).collect();
    let mut morphs = Vec::new();
    for part in parts {
        let Place::Node(node) = &part.place else { continue };
        let Some(mesh) = mesh_of(node).filter(|it| it.is_class("ArrayMesh")) else { continue };
        for index in 0..ask::<i64>(&mesh, "get_blend_shape_count", &[]) {
            let name = ask::<StringName>(&mesh, "get_blend_shape_name", &[index.to_variant()]);
            let name = name.to_string();
            // Godot calls a target that has no name `morph_0`, and Gambol `0`.
            let plain = [name.as_str(), name.trim_start_matches("morph_")];
            let names = plain.map(|it| format!("{}/{it}", part.folded)).into_iter();
            let mut names = names.chain(plain.map(String::from));
            if let Some(&curve) = names.find_map(|it| curves.get(&folded(&it))) {
                let property = StringName::from(&format!("blend_shapes/{name}"));
                let found = node.get(&property).try_to().unwrap_or_default();
                morphs.push(Morph { node: node.clone(), property, curve, shown: found, found });
            }
        }
    }
    morphs
}
