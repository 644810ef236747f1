//! Finds a rig's joints among a model's parts.
//!
//! Godot's importer replaces some characters in names, numbers namesakes otherwise than Gambol does,
//! and may scale the whole. And a weapon in a hand may have a "root" of its own.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter::successors;

use gambol_runtime::pose::glam::{Mat4, Vec3};
use gambol_runtime::pose::{JointIndex, Skeleton, Transform};

use super::{Part, Place};
use crate::names::{Result, composed};

/// How a rig lies in a model.
pub struct Fit {
    /// Each joint's part.
    pub parts: Vec<Option<usize>>,
    /// The model's lengths over the rig's.
    pub scale: f32,
    /// The part of the topmost bone, or if there are no bones of the topmost joint.
    pub top: usize,
    /// That joint's parent, whose space the part is in.
    pub above: Option<JointIndex>,
    pub warnings: Vec<String>,
}

/// A name with all replaced that Godot does not allow in a node's or a bone's.
pub fn folded(name: &str) -> String {
    composed(name).replace(['.', ':', '@', '/', '"', '%'], "_")
}

/// Whether two names differ only by what makes them unique, or by a hint such as `-col`.
fn are_related(joint: &str, part: &str) -> bool {
    let [own, other] = [joint, part].map(|it| it.trim_end_matches(|it: char| !it.is_alphabetic()));
    let is_nameless = joint.strip_prefix("node-").is_some_and(|it| it.parse::<u32>().is_ok());
    is_nameless || own == other || joint.rsplit_once(['-', '_', '$']).is_some_and(|it| it.0 == part)
}

fn offset(part: &Part) -> Vec3 {
    part.rest.w_axis.truncate()
}

pub fn fit(skeleton: &Skeleton, parts: &[Part]) -> Result<Fit> {
    let scale = scale_of(skeleton, parts, &places(skeleton, parts, 1.0));
    let found = places(skeleton, parts, scale);
    let skins = skeleton.skins().iter().flat_map(|skin| &skin.joints);
    let mut needed: Vec<_> = skins.map(|joint| joint.index()).collect();
    if needed.is_empty() {
        needed.extend(0..skeleton.len());
    }
    needed.sort_unstable();
    needed.dedup();

    let named = |joints: &[usize]| {
        let names: Vec<_> = joints.iter().take(5).map(|&it| &skeleton.names()[it]).collect();
        format!("{} of the graph's {} bones, such as {names:?}", joints.len(), needed.len())
    };
    let (there, missing): (Vec<_>, Vec<_>) = needed.iter().partition(|&&it| found[it].is_some());
    if there.len() <= missing.len() {
        let missing = named(&missing);
        return Err(format!("the model lacks {missing}. Is the graph for another rig or body?"));
    }
    let mut warnings = Vec::new();
    if !missing.is_empty() {
        warnings.push(format!("the model lacks {}.", named(&missing)));
    }
    let far = 0.02 * skeleton.size();
    let differs = |&joint: &usize| {
        let (rest, part) = (skeleton.rest()[joint].translation, found[joint].map(|it| &parts[it]));
        part.is_some_and(|it| (offset(it) / scale).distance(rest) > far)
    };
    let others: Vec<_> = there.iter().copied().filter(differs).collect();
    if others.len() > 1 {
        warnings.push(format!(
            "the model has another rest for {}. Give the graph this model as its rig or as a body.",
            named(&others)
        ));
    }

    let upwards = successors(Some(there[0]), |&it| Some(skeleton.parents()[it]?.index()));
    let upwards = upwards.filter_map(|it| Some((it, found[it]?)));
    let (joint, top) = upwards
        .max_by_key(|&(_, at)| matches!(parts[at].place, Place::Bone(..)))
        .unwrap_or_default();
    Ok(Fit { above: skeleton.parents()[joint], parts: found, scale, top, warnings })
}

/// From model space to the space of the joint `above`, in the model's lengths.
pub fn space_of(
    skeleton: &Skeleton,
    above: Option<JointIndex>,
    scale: f32,
    local: impl Fn(JointIndex) -> Transform,
) -> Mat4 {
    let upwards = successors(above, |it| skeleton.parents()[it.index()]);
    let model = upwards.fold(Mat4::IDENTITY, |below, it| local(it).to_matrix() * below);
    Mat4::from_scale(Vec3::splat(scale)) * model.inverse()
}

/// The median over the bones. Nodes count only if there is none, as a scene may have moved them.
fn scale_of(skeleton: &Skeleton, parts: &[Part], places: &[Option<usize>]) -> f32 {
    let found =
        || skeleton.rest().iter().zip(places).filter_map(|(it, &at)| Some((it, &parts[at?])));
    let is_bone = |part: &Part| matches!(part.place, Place::Bone(..));
    let has_bones = found().any(|(_, part)| is_bone(part));
    let ratios = found().filter(|(_, part)| is_bone(part) == has_bones);
    let ratios = ratios.map(|(rest, part)| offset(part).length() / rest.translation.length());
    let mut ratios: Vec<f32> = ratios.filter(|it| it.is_normal()).collect();
    ratios.sort_by(f32::total_cmp);
    ratios.get(ratios.len() / 2).copied().filter(|it| (it - 1.0).abs() > 1e-4).unwrap_or(1.0)
}

fn places(skeleton: &Skeleton, parts: &[Part], scale: f32) -> Vec<Option<usize>> {
    let (mut named, mut below) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
    for (at, part) in parts.iter().enumerate() {
        named.entry(part.folded.as_str()).or_default().push(at);
        below.entry(part.parent).or_default().push(at);
    }
    let names: Vec<_> = skeleton.names().iter().map(|name| folded(name)).collect();
    let joints: HashMap<_, _> = names.iter().zip(skeleton.parents()).collect();
    let near = 1e-3 * skeleton.size();
    let (mut places, mut taken) = (Vec::<Option<usize>>::new(), vec![false; parts.len()]);
    for (joint, name) in names.iter().enumerate() {
        let parent = skeleton.parents()[joint].and_then(|parent| places[parent.index()]);
        let rest = skeleton.rest()[joint].translation;
        let distance = |at: usize| (offset(&parts[at]) / scale).distance(rest);
        // Of namesakes, the two importers need not leave the same one its name.
        let is_renamed = |&&at: &&usize| {
            let is_free = !joints.contains_key(&parts[at].folded) || name.contains('-');
            is_free && distance(at) < near && are_related(name, &parts[at].folded)
        };
        let renamed = below.get(&parent).into_iter().flatten().filter(is_renamed);
        let candidates = named.get(name.as_str()).into_iter().flatten().chain(renamed);
        let misfit = |&at: &usize| {
            let parent_of = |child: &usize| Some((**joints.get(&parts[*child].folded)?)?.index());
            let children = below.get(&Some(at)).into_iter().flatten();
            let own_children = children.filter(|it| parent_of(it) == Some(joint)).count();
            let is_elsewhere = parent.is_some() && parts[at].parent != parent;
            (is_elsewhere, Reverse(own_children), parts[at].folded != *name, distance(at).to_bits())
        };
        let place = candidates.copied().filter(|&at| !taken[at]).min_by_key(misfit);
        places.push(place.inspect(|&at| taken[at] = true));
    }
    places
}
