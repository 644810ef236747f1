//! Manifests on their own.

use gambol_compiler::events::{Report, check_manifest};
use serde_json::json;

/// Breaks every rule. As text, its frame 10 sorts before its frame 9, and `é` after `z`.
const MANIFEST: &str = r#"{
 "project": "mill", "exporter": {"ignored": [true]},
 "eventTypes": ["vfx", "stateExit"], "knownVfx": ["dust"], "knownStates": ["Idle"],
 "clips": [
  {"name": "é", "frames": 9, "events": [
   {"frame": 10, "type": "sfx"}, {"frame": 9.0, "type": "vfx", "arg": "dust"},
   {"frame": 9, "type": "vfx", "arg": null}]},
  {"name": "z", "frames": 5, "events": [
   {"frame": -1, "type": "stateExit", "arg": "Idle"}, {"frame": 0, "type": "stateExit"},
   {"frame": 5, "type": "vfx", "arg": "dust"}]},
  {"name": "quiet", "frames": 0}
 ]
}"#;

fn report(text: &str) -> Report {
    check_manifest(text.as_bytes()).unwrap()
}

#[test]
fn the_report_has_every_violation_in_order() {
    let row = |clip, frame, kind, code| json!({"clip": clip, "frame": frame, "type": kind, "code": format!("E_EVENT_{code}")});
    let expected = json!({
        "project": "mill", "clipCount": 3, "eventCount": 6, "violationCount": 7,
        "byCode": {"E_EVENT_DUP": 1, "E_EVENT_FRAME": 2, "E_EVENT_ORDER": 1,
                   "E_EVENT_STATE_REF": 1, "E_EVENT_TYPE": 1, "E_EVENT_VFX_REF": 1},
        "affectedClips": ["z", "é"],
        "violations": [
            row("z", -1, "stateExit", "FRAME"), row("z", 0, "stateExit", "STATE_REF"),
            row("é", 9, "vfx", "DUP"), row("é", 9, "vfx", "ORDER"), row("é", 9, "vfx", "VFX_REF"),
            row("é", 10, "sfx", "FRAME"), row("é", 10, "sfx", "TYPE"),
        ],
        // From Python's hashlib, over the sorted lines.
        "digest": "858aa76c29759d33",
    });
    assert_eq!(serde_json::to_value(report(MANIFEST)).unwrap(), expected);
    insta::assert_snapshot!(report(MANIFEST));
}

#[test]
fn a_clean_manifest_has_the_digest_of_no_text() {
    assert_eq!(report(r#"{"clips": []}"#).digest, "e3b0c44298fc1c14");
}

#[test]
fn encoding_and_line_endings_make_no_difference() {
    let marked = format!("\u{feff}{}", MANIFEST.replace('\n', "\r\n"));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into_bytes()] {
        assert_eq!(check_manifest(&bytes).unwrap(), report(MANIFEST));
    }
}

#[test]
fn a_malformed_manifest_is_told_the_place_the_clip_and_the_field() {
    let edits = [
        (r#""frames": 5, "#, ""),
        (r#""frames": 5"#, r#""frames": -5"#),
        (r#""frames": 5"#, r#""frames": 5, "frames": 6"#),
        (r#""frame": 0"#, r#""frame": "0""#),
        (r#""frame": 0"#, r#""frame": 0.5"#),
        (r#", "type": "sfx""#, ""),
        ("null", "[]"),
        (r#""name": "z", "#, ""),
        (r#"{"name": "quiet", "frames": 0}"#, "3"),
        (r#"["dust"]"#, r#""dust""#),
        (r#"["Idle"]"#, "[1]"),
        (r#""clips""#, r#""Clips""#),
        (r#""frames": 0}"#, r#""frames": 0},"#),
        (r#""frames": 0}"#, r#""frames": 0,}"#),
        (r#""project""#, "// Made by hand\n\"project\""),
        (r#""mill""#, "“mill”"),
        ("9.0", "NaN"),
        (r#""mill","#, r#""mill""#),
        (" ]\n}", ""),
        (MANIFEST, " "),
        (MANIFEST, "[]"),
    ];
    let mut files: Vec<Vec<u8>> = edits.map(|(from, to)| MANIFEST.replace(from, to).into()).into();
    files.extend([b"{\n\"project\": \"\xe9\"}".into(), "[".repeat(100_000).into()]);
    let errors = files.iter().map(|file| check_manifest(file).unwrap_err().to_string());
    insta::assert_snapshot!(errors.collect::<Vec<_>>().join("\n"));
}

#[test]
fn no_cut_of_a_manifest_panics() {
    assert!((0..MANIFEST.len()).all(|end| check_manifest(&MANIFEST.as_bytes()[..end]).is_err()));
}

#[test]
fn a_manifest_of_over_a_million_values_is_refused() {
    let text = format!(r#"{{"clips": [{}1]}}"#, "1,".repeat(1_000_001));
    assert!(check_manifest(text.as_bytes()).unwrap_err().message.ends_with("a million values"));
}
