//! What a build script tells Cargo.

use std::io::{self, Write};
use std::path::Path;

use indexmap::IndexSet;

use crate::Compilation;
use crate::source::{DiskFiles, Files, nearest_existing};

/// Has Cargo run the script again when anything changes that the compilation depended on.
pub(super) fn watch(
    cargo: &mut dyn Write,
    compiled: &Compilation,
    out_dir: &Path,
) -> io::Result<()> {
    let output = DiskFiles.identity(out_dir);
    let watched = compiled.dependencies.iter().map(|input| nearest_existing(input));
    for input in watched.collect::<IndexSet<_>>() {
        if !output.starts_with(DiskFiles.identity(input)) {
            tell(cargo, "rerun-if-changed", &input.to_string_lossy())?;
        } else if !compiled.has_errors() {
            // Cargo looks through all of a folder, so this one would never seem unchanged. A file
            // that is missing has that effect without the search.
            tell(cargo, "rerun-if-changed", &out_dir.join("gambol/always").to_string_lossy())?;
            let advice = format!(
                "every build compiles the graph again, since it looks for new files in \"{}\", \
                 which holds the build's own output; keep those files in a folder of their own",
                input.display()
            );
            tell(cargo, "warning", &advice)?;
        }
    }
    Ok(())
}

/// Cargo takes one line at a time, and would obey a line of the designer's text that stood alone.
pub(super) fn tell(cargo: &mut dyn Write, instruction: &str, text: &str) -> io::Result<()> {
    text.lines().try_for_each(|line| writeln!(cargo, "cargo::{instruction}={line}"))
}
