//! Pairs left with right by name.

use std::collections::HashMap;

use crate::names::{pieces, side_word};

/// The name with left and right swapped, if a whole word of it names a side.
///
/// ```
/// # use gambol_import::mirror_name;
/// assert_eq!(mirror_name("hand.l").as_deref(), Some("hand.r"));
/// assert_eq!(mirror_name("mixamorig:RightArm").as_deref(), Some("mixamorig:LeftArm"));
/// assert_eq!(mirror_name("L").as_deref(), Some("R"));
/// assert_eq!(mirror_name("Leg"), None);
/// ```
pub fn mirror_name(name: &str) -> Option<String> {
    let swap = |piece| side_word(piece).map_or(piece, |(_, other)| other);
    Some(pieces(name).into_iter().map(swap).collect::<String>()).filter(|other| other != name)
}

/// For each name the index of its partner on the other side, or its own if it has none.
///
/// This goes further than [`mirror_name`], because the partner must exist: it also pairs `lhand`
/// with `rhand`, `paw_FL` with `paw_FR`, and `LeftLeg_015` with `RightLeg_019`.
pub fn mirror_pairs<S: AsRef<str>>(names: &[S]) -> Vec<usize> {
    let mut partners: Vec<usize> = (0..names.len()).collect();
    let whole: fn(&str) -> &str = |name| name;
    for key in [whole, without_serial] {
        // A name that several share says nothing about which is meant.
        let mut index = HashMap::new();
        for at in (0..names.len()).filter(|&at| partners[at] == at) {
            index.entry(key(names[at].as_ref())).and_modify(|to| *to = None).or_insert(Some(at));
        }
        let find = |name: &str| index.get(name).copied().flatten();
        for at in 0..names.len() {
            let name = key(names[at].as_ref());
            if partners[at] == at && find(name) == Some(at) {
                let mut found = candidates(name).filter_map(|other| find(&other));
                if let Some(other) = found.find(|&other| partners[other] == other) {
                    partners.swap(at, other);
                }
            }
        }
    }
    partners
}

/// Some exporters number every joint, as in `LeftLeg_015`.
fn without_serial(name: &str) -> &str {
    let serial = name.rsplit_once(['_', '-']);
    let serial = serial.filter(|(_, number)| number.bytes().all(|digit| digit.is_ascii_digit()));
    serial.map_or(name, |(name, _)| name)
}

/// What the name's partner may be called, the likeliest first.
fn candidates(name: &str) -> impl Iterator<Item = String> {
    let pieces = pieces(name);
    let mut swaps = Vec::new();
    for (at, piece) in pieces.iter().enumerate().take(32) {
        let ends = [5, 4, 1].into_iter().filter(|&length| length <= piece.len());
        for length in ends {
            if let Some((start, rest)) = piece.split_at_checked(length) {
                swaps.extend(side_word(start).map(|(_, other)| (at, format!("{other}{rest}"))));
            }
            if let Some((rest, end)) = piece.split_at_checked(piece.len() - length) {
                swaps.extend(side_word(end).map(|(_, other)| (at, format!("{rest}{other}"))));
            }
        }
    }
    let one_swapped = move |(at, swapped): (usize, String)| {
        [pieces[..at].concat(), swapped, pieces[at + 1..].concat()].concat()
    };
    mirror_name(name).into_iter().chain(swaps.into_iter().map(one_swapped))
}
