//! Rewrites a file for another place.

use std::path::{Component, Path, PathBuf};

use super::Syntax;
use crate::diagnostic::Diagnostics;
use crate::source::{FileId, Loader, SourceMap};

/// A file as it should be saved at `to`, in the syntax that the extension of `to` names.
///
/// Comments, macros and includes stay as they are. If `to` is in another folder, the paths of
/// includes, rigs and imports that stand at top level as plain strings are changed to name the same
/// files. Gives `None` if the file does not parse.
pub fn convert(
    file: FileId,
    to: &Path,
    loader: &Loader,
    sources: &SourceMap,
    diagnostics: &mut Diagnostics,
) -> Option<String> {
    let way_back =
        way_between(&folder_of(to, loader), &folder_of(sources.file(file).path(), loader));
    gambol_syntax::convert(file, Syntax::of(to), &way_back, sources, diagnostics)
}

fn folder_of(file: &Path, loader: &Loader) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    loader.identity(file.parent().unwrap_or(&file))
}

/// The path from one folder to another. It is empty if they are one, and absolute if they share no root.
fn way_between(from: &Path, to: &Path) -> PathBuf {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir).filter(|_| shared > 0);
    up.chain(to.components().skip(shared)).collect()
}
