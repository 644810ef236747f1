//! The page on stored formats declares every record as the code does.

use std::fs;
use std::path::PathBuf;

use gambol_tests::in_workspace;

/// The files, and folders of files, whose records are stored.
const STORED: [&str; 9] = [
    "crates/format/src",
    "crates/pose/src/backends/inertial.rs",
    "crates/pose/src/data/mirror.rs",
    "crates/pose/src/plan/mod.rs",
    "crates/pose/src/steps/step.rs",
    "crates/pose/src/data/rig.rs",
    "crates/pose/src/data/skeleton.rs",
    "crates/runtime/src/memory.rs",
    "crates/runtime/src/recorder/recording.rs",
];

fn on_one_line<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// Each type with named fields or variants that derives its encoding, without comments.
fn records(source: &str) -> Vec<String> {
    let code = on_one_line(source.lines().filter(|line| !line.trim().starts_with("//")));
    let record = |part: &str| {
        let start = ["struct ", "enum "].into_iter().filter_map(|word| part.find(word)).min()?;
        let (part, mut depth) = (&part[start..], 0);
        part.split(' ').nth(1).filter(|name| name.chars().all(char::is_alphanumeric))?;
        let end = part.find(|c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            c == '}' && depth == 0
        })?;
        Some(part[..=end].replace("pub ", "").replace("#[default] ", "").replace(", }", " }"))
    };
    code.split("BorshDeserialize)]").skip(1).filter_map(record).collect()
}

#[test]
fn every_stored_record_is_on_the_page() {
    let page =
        on_one_line(fs::read_to_string(in_workspace("docs/pack-format.md")).unwrap().lines());
    let files = STORED.map(in_workspace).into_iter().flat_map(|path| match fs::read_dir(&path) {
        Ok(entries) => entries.map(|entry| entry.unwrap().path()).collect(),
        Err(_) => vec![path],
    });
    let sources = files.filter(|path: &PathBuf| !path.is_dir()).map(fs::read_to_string);
    let mut records: Vec<_> = sources.flat_map(|source| records(&source.unwrap())).collect();
    assert!(records.len() > 70, "only {} records were found", records.len());

    // The page gives the file's header as a table of offsets.
    let header = "struct Header { version: u32, checksum: u32, body_len: u64 }";
    records.retain(|record| record != header && !page.contains(record));
    assert_eq!(records, [""; 0]);
}
