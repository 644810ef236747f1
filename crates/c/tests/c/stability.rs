//! Keeps all that the header has ever declared.
//!
//! `released.txt` has a line for each constant, type, field and function. Lines are only added.

use std::collections::BTreeSet;

/// The header's declarations, each on one line. A field's line has its struct and its place.
fn declarations(header: &str) -> Vec<String> {
    let code = header.split_once("#include <stdint.h>").unwrap().1.lines().map(str::trim);
    let (mut all, mut open, mut fields) = (Vec::new(), String::new(), None);
    for line in code.filter(|line| !line.is_empty() && !line.starts_with("//")) {
        if line.starts_with("#define") {
            all.push(line.into());
        } else if let Some(name) =
            line.strip_prefix("typedef ").and_then(|it| it.strip_suffix(" {"))
        {
            fields = Some((name, 0));
        } else if line.starts_with(['#', '}']) || line.starts_with("extern") {
            fields = None;
        } else if let Some((name, place)) = &mut fields {
            all.push(format!("{name} {place}: {line}"));
            *place += 1;
        } else if line.ends_with(';') {
            all.push(std::mem::take(&mut open) + line);
        } else {
            open = open + line + " ";
        }
    }
    all
}

#[test]
fn the_header_only_grows() {
    let declared = declarations(include_str!("../../include/gambol.h"));
    let mut now: BTreeSet<&str> = declared.iter().map(String::as_str).collect();
    now.retain(|line| !line.starts_with("#define GAMBOL_API_VERSION"));
    let released: BTreeSet<&str> = include_str!("released.txt").lines().collect();
    let lines = |from: &BTreeSet<&str>, without| {
        from.difference(without).map(|line| format!("{line}\n")).collect::<String>()
    };
    let (lost, new) = (lines(&released, &now), lines(&now, &released));
    assert!(lost.is_empty(), "programs that are already built rely on these:\n{lost}");
    assert!(new.is_empty(), "raise GAMBOL_API_VERSION, and add these to released.txt:\n{new}");
}
