//! A pack is a list of sections, and keeps the bytes that it came from.

use crate::support::*;
use gambol_format::{Pack, file};
use gambol_runtime::*;

/// The tags of a pack's sections, and of those in its logic.
fn tags(source: &str) -> Vec<String> {
    fn walk(mut bytes: &[u8], tags: &mut Vec<String>) {
        while let Some((head, rest)) = bytes.split_first_chunk::<8>() {
            let (tag, len) = (&head[..4], u32::from_le_bytes(head[4..].try_into().unwrap()));
            let (contents, rest) = rest.split_at(len as usize);
            tags.push(tag.escape_ascii().to_string());
            if tag == b"LOGC" {
                walk(contents, tags);
            }
            bytes = rest;
        }
    }
    let mut tags = Vec::new();
    walk(&pack_bytes(source)[file::HEADER_LEN..], &mut tags);
    tags
}

#[test]
fn a_pack_has_the_sections_of_the_features_that_it_uses() {
    let plain = tags(&states(&["a"]));
    let mut more = tags(&(states(&["a"]) + r#"(define-param x :float 1)"#));
    more.retain(|tag| !plain.contains(tag));
    assert_eq!(more, ["glob", "parm"]);
    assert!(!plain.iter().any(|tag| ["SKEL", "KEYS", "evnt", "mont"].contains(&&**tag)));
}

#[test]
fn every_section_is_on_the_page() {
    let page = include_str!("../../../../docs/pack-format.md");
    let mut tags = tags(include_str!("../fixtures/v1/every.scm"));
    assert!(tags.len() > 50);
    tags.retain(|tag| !page.contains(&format!("`{tag}`")));
    assert_eq!(tags, [""; 0]);
}

#[test]
fn all_that_the_compiler_gives_is_stored() {
    let pack = compiled(include_str!("../../../../tests/it/every-option.scm")).pack.unwrap();
    assert!(*Pack::from_bytes(&pack.to_bytes()).unwrap() == pack);
}

#[test]
fn an_unknown_section_is_refused_by_name() {
    let mut bytes = [&pack_bytes(&states(&["a"]))[..], b"WARP\x01\0\0\0\x07"].concat();
    file::seal(&mut bytes);
    let message = Program::load(&bytes).unwrap_err().to_string();
    assert!(message.contains("section WARP: it is unknown"), "{message}");
}

#[test]
fn logic_skeleton_and_keys_have_their_own_fingerprints() {
    let of = |rig: &str, clip: &str, state: &str| {
        let source = format!(
            r#"(define-rig "hero.glb" {rig}) (define-clip "wave" {clip})
               (define-state simple :name "{state}" :clip "wave")"#
        );
        let parts = program(&source).pack().fingerprints();
        [parts.logic, parts.skeleton, parts.keys]
    };
    let first = of("", "", "a");
    let changed = |other: [u64; 3]| [0, 1, 2].map(|part| other[part] != first[part]);
    assert_eq!(changed(of("", "", "b")), [true, false, false]);
    assert_eq!(changed(of("", ":tolerance 0.05", "a")), [false, false, true]);
    assert_eq!(changed(of(":scale 2", "", "a"))[..2], [false, true]);
}

#[test]
fn loading_copies_keys_only_with_the_file() {
    let clips = r#"(define-rig "hero.glb" :tolerance 0.0001)
        (define-state complex :name "s" :tree (seq "walk" "run" "roll" "wave" "death"))"#;
    let (bytes, mut loaded) = (pack_bytes(clips), None);
    let kept = allocation_counter::measure(|| loaded = Program::load(&bytes).ok()).bytes_current;
    assert_eq!(loaded.unwrap().pack().bytes(), bytes);
    assert!((kept as usize) < 2 * bytes.len(), "{kept} bytes are kept of {}", bytes.len());
}
