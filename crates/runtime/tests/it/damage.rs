//! Packs and snapshots that are damaged behind a correct checksum are refused, or else play safely.

use crate::generate::{poke, smooth_graph};
use crate::support::*;
use fastrand::Rng;
use gambol_format::file;
use gambol_runtime::pose::History;
use gambol_runtime::*;

/// A file with a few bytes of its body changed, and a header to match.
pub fn damaged(file: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = file.to_vec();
    let end = file.windows(4).position(|tag| tag == b"FILL").unwrap_or(file.len());
    for _ in 0..random.u8(1..4) {
        let at = random.usize(file::HEADER_LEN..end);
        bytes[at] =
            [0, 1, 2, 0x7f, 0xff, bytes[at].wrapping_add(1), random.u8(..)][random.usize(..7)];
    }
    file::seal(&mut bytes);
    bytes
}

/// Plays for a while, and checks that the instance can still be saved and restored.
pub fn exercise(instance: &mut Instance, random: &mut Rng) {
    let mut frame = Frame::new(instance.program());
    for _ in 0..12 {
        poke(instance, random);
        instance.update([0.0, 0.02, 0.4, 3.0][random.usize(..4)], &mut frame).unwrap();
        frame.notices().for_each(drop);
        assert!(frame.events().all(|event| event.weight() >= 0.0 && event.at() <= 3.0));
        assert!(frame.root_motion().translation.is_finite());
        assert!(instance.clips().all(|clip| clip.weight > 0.0));
    }
    let mut bytes = vec![];
    instance.save(&History::default(), &mut bytes);
    assert_eq!(instance.restore(&bytes, &mut History::default()), Ok(()));
}

fn graphs() -> impl Iterator<Item = String> {
    (0..3).map(|seed| smooth_graph(&mut Rng::with_seed(seed), false)).chain([HERO_GRAPH.to_owned()])
}

#[test]
fn a_damaged_pack_is_refused_or_plays() {
    let (random, mut played) = (&mut Rng::with_seed(1), 0);
    for graph in graphs() {
        let mut pack = compiled(&graph).pack.unwrap();
        pack.rig = None;
        let file = pack.to_bytes();
        for _ in 0..600 {
            if let Ok(program) = Program::load(&damaged(&file, random)) {
                exercise(&mut Instance::new(&program), random);
                played += 1;
            }
        }
    }
    assert!(played > 200, "only {played} damaged packs were played");
}

#[test]
fn a_damaged_snapshot_is_refused_or_plays() {
    let (random, mut played) = (&mut Rng::with_seed(2), 0);
    for graph in graphs() {
        let mut instance = Instance::new(&program(&graph.replace(":max-fades 40", "")));
        let mut bytes = vec![];
        for _ in 0..600 {
            instance.save(&History::default(), &mut bytes);
            if instance.restore(&damaged(&bytes, random), &mut History::default()).is_ok() {
                exercise(&mut instance, random);
                played += 1;
            }
        }
    }
    assert!(played > 200, "only {played} damaged snapshots were played");
}

#[test]
fn each_kind_of_damage_to_the_header_has_its_message() {
    let good = pack_bytes(&states(&["a"]));
    let changed = |at: usize| [&good[..at], &[good[at] ^ 2], &good[at + 1..]].concat();
    let error = |bytes: &[u8]| Program::load(bytes).unwrap_err();
    assert_eq!(error(&changed(0)), LoadError::NotAPack);
    assert_eq!(error(&changed(8)), LoadError::Version(0));
    assert_eq!(error(&changed(40)), LoadError::Checksum);
    assert_eq!(error(&good[..30]), LoadError::Length { expected: good.len() as u64, found: 30 });
}
