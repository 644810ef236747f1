//! Works out how each mesh of a model is drawn from a rig's palettes, with no `Skeleton3D`.

use gambol_runtime::pose::glam::{Mat4, Vec3};
use gambol_runtime::pose::{JointIndex, Skeleton};
use godot::prelude::*;

use super::matching::{Fit, fit, space_of};
use super::{Part, Place, ask, mesh_of, parts_below};
use crate::names::Result;
use crate::space::{matrix, transform};

/// Every skin's palette, one after another: each matrix's joint, and its inverse bind matrix.
fn palettes(skeleton: &Skeleton) -> Vec<(JointIndex, Mat4)> {
    let skins = skeleton.skins().iter();
    skins.flat_map(|it| it.joints.iter().copied().zip(it.inverse_binds.iter().copied())).collect()
}

/// The matrix from model space to `model`'s own, and a dictionary for each mesh:
///
/// - `node` is its `MeshInstance3D`.
/// - `first` is the matrix of its bone 0, or if it is not `skinned` that of all of it. -1 is none.
/// - `bind` takes its vertices to the space that those matrices expect.
/// - `reach` is how far from the origin of model space it may get.
pub fn crowd_meshes(skeleton: &Skeleton, model: &Gd<Node>) -> Result<(Mat4, VarArray)> {
    let parts = parts_below(model);
    let fit = fit(skeleton, &parts)?;
    let (palettes, mut meshes) = (palettes(skeleton), VarArray::new());
    let joint_of = |part| fit.parts.iter().position(|&it| it == Some(part));
    let upwards = |part: Option<usize>| std::iter::successors(part, |&it| parts[it].parent);
    let product = |above: &mut dyn Iterator<Item = usize>| {
        above.fold(Mat4::IDENTITY, |below, it| parts[it].rest * below)
    };
    let inside = product(&mut upwards(parts[fit.top].parent))
        * space_of(skeleton, fit.above, fit.scale, |it| skeleton.rest()[it.index()]);
    let to_rig = Mat4::from_scale(Vec3::splat(fit.scale.recip()));
    let reach =
        skeleton.rest_model().iter().map(|it| it.w_axis.truncate().length()).fold(0.0, f32::max);

    for (at, part) in parts.iter().enumerate() {
        let Place::Node(node) = &part.place else { continue };
        if mesh_of(node).is_none() {
            continue;
        }
        let skin = ask::<Option<Gd<Object>>>(node, "get_skin", &[]);
        let carrier = upwards(Some(at)).find_map(|above| {
            let joint = joint_of(above)?;
            Some((above, palettes.iter().position(|it| it.0.index() == joint)?))
        });
        let (first, bind) = match (&skin, carrier) {
            (Some(skin), _) => {
                let first = first_of(skin, node, &palettes, &fit, &parts).ok_or_else(|| {
                    format!(
                        "the skin of {:?} is none of the graph's rig.",
                        node.get_name().to_string()
                    )
                })?;
                (Some(first), matrix(ask(skin, "get_bind_pose", &[0.to_variant()])))
            }
            (None, Some((carrier, first))) => {
                (Some(first), product(&mut upwards(Some(at)).take_while(|&it| it != carrier)))
            }
            (None, None) => (None, product(&mut upwards(Some(at)))),
        };
        let bind = first.map_or(inside.inverse(), |it| palettes[it].1.inverse() * to_rig) * bind;
        let mut mesh = VarDictionary::new();
        for (key, value) in [
            ("node", node.to_variant()),
            ("skinned", skin.is_some().to_variant()),
            ("first", first.map_or(-1, |it| it as i64).to_variant()),
            ("reach", (2.0 * reach + skeleton.size()).to_variant()),
            ("bind", transform(bind).to_variant()),
        ] {
            mesh.set(&key.to_variant(), &value);
        }
        meshes.push(&mesh.to_variant());
    }
    Ok((inside, meshes))
}

/// Where the palettes have a skin's bones, in its order.
fn first_of(
    skin: &Gd<Object>,
    mesh: &Gd<Node3D>,
    palettes: &[(JointIndex, Mat4)],
    fit: &Fit,
    parts: &[Part],
) -> Option<usize> {
    let skeleton = mesh.get_node_or_null(&ask::<NodePath>(mesh, "get_skeleton_path", &[]))?;
    let bone_of = |bind: i64| match ask::<StringName>(skin, "get_bind_name", &[bind.to_variant()]) {
        name if name.is_empty() => ask::<i64>(skin, "get_bind_bone", &[bind.to_variant()]),
        name => ask(&skeleton, "find_bone", &[name.to_variant()]),
    };
    let bones: Vec<_> = (0..ask(skin, "get_bind_count", &[])).map(bone_of).collect();
    let is_bone = |(&(joint, _), bone): (&(JointIndex, Mat4), &i64)| {
        let place = fit.parts[joint.index()].map(|it| &parts[it].place);
        matches!(place, Some(Place::Bone(_, own)) if own == bone)
    };
    let mut runs = palettes.windows(bones.len().max(1));
    runs.position(|run| !bones.is_empty() && run.iter().zip(&bones).all(is_bone))
}
