//! Pairs a skeleton's joints: by their names, as far as the hierarchy bears those out.

use gambol_pose::Skeleton;
use glam::DVec3;

use super::names::{mirror_name, mirror_pairs};
use crate::names::words;
use crate::space::{parent, rest_frames};

/// The most children of one joint that are compared with each other.
const MAX_SIBLINGS: usize = 256;

/// For each joint the index of its partner on the other side, or its own if it has none.
///
/// Partners hang from partners. So where the two sides are numbered differently, a joint goes with
/// the one in its own place rather than with its namesake. If no name tells a side, limbs that are
/// each other's reflection at rest are paired.
pub fn mirror_joints(skeleton: &Skeleton) -> Vec<usize> {
    let (names, count) = (skeleton.names(), skeleton.len());
    let namesakes = mirror_pairs(names);
    let is_sideless = names.iter().all(|name| mirror_name(name).is_none())
        && namesakes.iter().enumerate().all(|(joint, &other)| joint == other);
    // The last entry is for the joints at the top.
    let above = |joint: usize| parent(skeleton, joint).unwrap_or(count);
    let (mut children, mut depths) = (vec![Vec::new(); count + 1], vec![0; count + 1]);
    for joint in (0..count).rev() {
        children[above(joint)].push(joint);
        depths[above(joint)] = depths[above(joint)].max(depths[joint] + 1);
    }
    let mut places: Vec<DVec3> = rest_frames(skeleton).iter().map(|it| it.translation).collect();
    places.push(DVec3::ZERO);
    let bone = |joint: usize| places[joint] - places[above(joint)];
    let stems: Vec<String> = names.iter().map(|name| stem(name)).collect();

    let mut partners: Vec<usize> = (0..=count).collect();
    for joint in 0..count {
        if partners[joint] != joint {
            continue;
        }
        let is_free = |other: usize| other != joint && partners[other] == other;
        let (namesake, across) = (namesakes[joint], partners[above(joint)]);
        let wanted = mirror_name(&names[joint]).map(|name| stem(&name));
        let misfit = |other: usize| bone(joint).distance(bone(other) * DVec3::new(-1.0, 1.0, 1.0));
        let could_be = |&other: &usize| match &wanted {
            Some(wanted) => stems[other] == *wanted,
            None if !is_sideless => false,
            None if across != above(joint) => true,
            None => misfit(other) < 0.1 * bone(joint).x.abs(),
        };
        let in_place = || {
            let siblings = children[across].iter().copied().take(MAX_SIBLINGS);
            let alike = siblings.filter(|&other| is_free(other) && depths[other] == depths[joint]);
            // One whose namesake is in the right place keeps that.
            let alike = alike.filter(|&other| {
                namesakes[other] == other || above(namesakes[other]) != above(joint)
            });
            alike.filter(could_be).min_by(|&a, &b| misfit(a).total_cmp(&misfit(b)))
        };
        let namesake = Some(namesake).filter(|&other| is_free(other));
        let found = namesake.filter(|&other| above(other) == across).or_else(in_place).or(namesake);
        found.into_iter().for_each(|other| partners.swap(joint, other));
    }
    partners.truncate(count);
    partners
}

/// A name's words without its numbers.
fn stem(name: &str) -> String {
    let mut words = words(name);
    words.retain(|word| !word.starts_with(|letter: char| letter.is_ascii_digit()));
    words.join(" ")
}
