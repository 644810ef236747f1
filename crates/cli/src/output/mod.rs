//! Writes results. Every file that a subcommand writes goes through [`Outputs`], so none is lost.

mod content;
mod depfile;
mod pack;
mod replace;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gambol_compiler::source::{DiskFiles, Files, MAX_SOURCE_BYTES};

use crate::files;
pub use content::Content;
pub use depfile::Depfile;
pub use pack::holds_pack;

/// What the command knows of the files that it may write. Paths are [identities](files::identity).
#[derive(Default)]
pub struct Outputs {
    inputs: HashSet<PathBuf>,
    /// The folders that have been cleared of what killed writers left.
    swept: HashSet<PathBuf>,
}

impl Outputs {
    /// Notes files that a graph reads or names, whether or not they exist.
    pub fn protect(&mut self, inputs: impl IntoIterator<Item = impl AsRef<Path>>) {
        self.inputs.extend(inputs.into_iter().map(|input| files::identity(input.as_ref())));
    }

    /// Refuses a path that is an input, or a file that holds something other than `content`.
    pub fn allow(&self, path: &Path, content: Content) -> Result<()> {
        let shown = path.display();
        if !path.is_dir() && self.inputs.contains(&files::identity(path)) {
            bail!("{shown} is an input of the graph, and would be lost; choose another name");
        } else if !path.is_file() {
            return Ok(());
        }
        let old = files::read_up_to(path, MAX_SOURCE_BYTES)?;
        let what = match Content::of(&old) {
            Some(found) if found == content => return Ok(()),
            Some(found) => format!("is {found}, not {content}"),
            None if old.is_empty() || content.owns_name(path) => return Ok(()),
            None => format!("is not {content}"),
        };
        bail!("{shown} {what}, and would be lost; choose another name, or delete it first")
    }

    /// Writes a file that is [allowed](Self::allow).
    pub fn write(&mut self, path: &Path, content: Content, bytes: &[u8]) -> Result<()> {
        self.allow(path, content)?;
        self.rewrite(path, bytes)
    }

    /// Replaces a file in one step, so that a failure leaves the old one. It makes missing folders,
    /// follows a link, and keeps the old file's permissions.
    ///
    /// A file that has these bytes already is only dated anew. Its folder then keeps its time, on
    /// which other packs may depend.
    pub fn rewrite(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = files::folder_of(&real);
        if self.swept.insert(files::identity(folder)) {
            replace::clear_parts(folder);
        }
        if holds(path, bytes) && replace::touch(path).is_ok() {
            return Ok(());
        }
        replace::replace(&real, bytes).with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Whether a file has exactly these bytes.
pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    DiskFiles.read_up_to(path, bytes.len()).is_ok_and(|old| old == bytes)
}

/// Gives a file that has just been written a time no earlier than that of any other write so far.
pub fn touch(path: &Path) {
    // At worst, the file is built once more.
    let _ = replace::touch(path);
}
