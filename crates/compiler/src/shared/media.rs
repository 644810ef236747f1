//! The files whose meshes and sounds a pack leaves out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// Where a tool finds what it needs to show a graph and let it be heard.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Media {
    /// The file of `define-rig`, and its `:scale`.
    pub rig: Option<(PathBuf, f32)>,
    /// The same of each `define-body`, by its name.
    pub bodies: BTreeMap<String, (PathBuf, f32)>,
    /// Each `sound` as it is written, which is its event's argument, and the file that it means.
    pub sounds: BTreeSet<(String, PathBuf)>,
}
