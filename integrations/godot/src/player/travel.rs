//! Hands root motion to the node that a character travels with.

use gambol_runtime::pose::glam::Mat4;
use godot::prelude::*;

use crate::space::{matrix, moved, transform};

/// How many surfaces one move may slide along.
const SLIDES: usize = 4;

/// The nearest node of a class, among `node` and those above it.
pub fn nearest(node: &Gd<Node>, class: &str) -> Option<Gd<Node3D>> {
    let mut upwards = std::iter::successors(Some(node.clone()), |it| it.get_parent());
    upwards.find(|it| it.is_class(class))?.try_cast().ok()
}

/// The body that a model is on, or else the model itself.
pub fn traveller(root: &Gd<Node>) -> Option<Gd<Node3D>> {
    nearest(root, "CharacterBody3D").or_else(|| root.clone().try_cast().ok())
}

/// Where a motion in the world takes a node.
pub fn goal(node: &Gd<Node3D>, motion: Mat4) -> Transform3D {
    transform(moved(matrix(node.get_global_transform()), motion))
}

/// Takes a node to a place in the world. A body slides along what is in the way, and keeps the
/// `velocity` and the floor that the game's own `move_and_slide` gave it.
pub fn go(node: &mut Gd<Node3D>, goal: Transform3D) {
    if !node.is_class("CharacterBody3D") {
        return node.set_global_transform(goal);
    }
    let mut left = goal.origin - node.get_global_position();
    node.set_global_basis(goal.basis);
    for _ in 0..SLIDES {
        let hit = node.call("move_and_collide", &[left.to_variant()]);
        let Ok(mut hit) = hit.try_to::<Gd<RefCounted>>() else { return };
        let [rest, normal] = ["get_remainder", "get_normal"]
            .map(|method| hit.call(method, &[]).try_to::<Vector3>().unwrap_or_default());
        left = rest - normal * rest.dot(normal);
    }
}
