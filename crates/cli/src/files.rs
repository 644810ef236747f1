//! Reads the files that the user names.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use gambol_compiler::diagnostic::did_you_mean;
use gambol_compiler::source::{DiskFiles, Files, Loader, nearest_existing};

/// A file's bytes, or a little more than `limit` of them.
pub fn read_up_to(path: &Path, limit: usize) -> Result<Vec<u8>> {
    DiskFiles.read_up_to(path, limit).map_err(|why| unreadable(path, &why))
}

/// A path that a graph names is found in either Unicode normal form, as the compiler finds it.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    Loader::new(&DiskFiles).read_bytes(path).map_err(|why| unreadable(path, &why))
}

fn unreadable(path: &Path, why: &io::Error) -> anyhow::Error {
    if why.kind() != io::ErrorKind::NotFound {
        return anyhow!("cannot read {}: {why}", path.display());
    }
    let beside = Loader::new(&DiskFiles).list(folder_of(path));
    let hint = did_you_mean(&path.file_name().unwrap_or_default().to_string_lossy(), beside);
    let hint = hint.map(|hint| format!("; {hint}")).unwrap_or_default();
    anyhow!("cannot read {}: there is no such file{hint}", path.display())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A path that is the same for every spelling of one file, even of one that does not exist yet.
pub fn identity(path: &Path) -> PathBuf {
    let there = nearest_existing(path);
    let real = DiskFiles.identity(there);
    match there == path {
        true => real,
        false => DiskFiles.identity(&real.join(path.strip_prefix(there).unwrap_or(path))),
    }
}

pub fn is_same(a: &Path, b: &Path) -> bool {
    identity(a) == identity(b)
}
