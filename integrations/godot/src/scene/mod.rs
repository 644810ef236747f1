//! A model's nodes and bones as one tree, and where a rig's joints are in it.

mod binding;
mod calls;
mod matching;
mod meshes;

use gambol_runtime::pose::glam::Mat4;
use godot::prelude::*;

pub use self::binding::Binding;
use self::calls::Skeleton;
use self::matching::folded;
pub use self::meshes::crowd_meshes;
use crate::player::GambolPlayer;
use crate::space::matrix;

/// A bone or a node.
struct Part {
    /// Its name, as [`folded`] gives it.
    folded: String,
    /// An earlier part. Skeletons and bone attachments, which are not in a model's file, are passed over.
    parent: Option<usize>,
    rest: Mat4,
    place: Place,
}

enum Place {
    Bone(Skeleton, i64),
    Node(Gd<Node3D>),
}

/// Calls a method of a class that the bindings lack.
fn ask<T: FromGodot + Default>(
    object: &Gd<impl Inherits<Object>>,
    method: &str,
    of: &[Variant],
) -> T {
    object.clone().upcast::<Object>().call(method, of).try_to().unwrap_or_default()
}

/// All that is below `root`, as far as other characters.
fn parts_below(root: &Gd<Node>) -> Vec<Part> {
    let mut parts = Vec::new();
    // Each node with the part above it, and the parts that are its parent's bones.
    let mut pending = std::collections::VecDeque::from([(root.clone(), None, Vec::new())]);
    while let Some((node, mut above, bones)) = pending.pop_front() {
        let children: Vec<_> = node.get_children().iter_shared().collect();
        if node != *root && children.iter().any(|it| it.clone().try_cast::<GambolPlayer>().is_ok())
        {
            continue;
        }
        let mut own_bones = Vec::new();
        if let Ok(node) = node.clone().try_cast::<Node3D>() {
            if let Some(skeleton) = Skeleton::of(&node) {
                own_bones = add_bones(&skeleton, above, &mut parts);
            } else if node.is_class("BoneAttachment3D") {
                let bone = usize::try_from(ask::<i64>(&node, "get_bone_idx", &[]));
                above = bone.ok().and_then(|bone| bones.get(bone).copied()).or(above);
            } else if node.clone().upcast() != *root {
                let (folded, rest) =
                    (folded(&node.get_name().to_string()), matrix(node.get_transform()));
                parts.push(Part { folded, parent: above, rest, place: Place::Node(node) });
                above = Some(parts.len() - 1);
            }
        }
        pending.extend(children.into_iter().map(|child| (child, above, own_bones.clone())));
    }
    parts
}

/// Gives each bone's part.
fn add_bones(skeleton: &Skeleton, above: Option<usize>, parts: &mut Vec<Part>) -> Vec<usize> {
    let node = skeleton.node();
    let mut places = vec![0; ask::<i64>(node, "get_bone_count", &[]) as usize];
    let roots: PackedInt32Array = ask(node, "get_parentless_bones", &[]);
    let mut pending: Vec<_> = roots.as_slice().iter().map(|&bone| (bone, above)).collect();
    while let Some((bone, parent)) = pending.pop() {
        let of = [bone.to_variant()];
        let children: PackedInt32Array = ask(node, "get_bone_children", &of);
        pending.extend(children.as_slice().iter().map(|&child| (child, Some(parts.len()))));
        places[bone as usize] = parts.len();
        parts.push(Part {
            folded: folded(&ask::<String>(node, "get_bone_name", &of)),
            parent,
            rest: matrix(ask(node, "get_bone_rest", &of)),
            place: Place::Bone(skeleton.clone(), bone.into()),
        });
    }
    places
}

/// The mesh of a `MeshInstance3D`.
fn mesh_of(node: &Gd<Node3D>) -> Option<Gd<Object>> {
    node.is_class("MeshInstance3D").then(|| ask(node, "get_mesh", &[])).flatten()
}
