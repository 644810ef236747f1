//! The banks of a build: embedding them, and finding those that it has made stale.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gambol_format::{LoadError, MAGIC, bank};

use super::names::Names;
use crate::BankFile;
use crate::source::{DiskFiles, Files};

/// The method that gives each bank's bytes. Only a game that calls it has them linked in.
pub(super) fn embedded(names: &Names, files: &[BankFile]) -> String {
    let family = names.families.iter().find(|family| family.type_name == "Bank");
    let Some(family) = family.filter(|_| !files.is_empty()) else { return String::new() };
    let arms = family.items.iter().zip(files).map(|(item, file)| {
        format!("            Self::{} => include_bytes!({:?}),\n", item.identifier, file.name)
    });
    let arms: String = arms.collect();
    format!(
        "
impl Bank {{
    /// Its file, for `Program::load_bank`.
    pub const fn bytes(self) -> &'static [u8] {{
        match self {{
{arms}        }}
    }}
}}
"
    )
}

/// The files in `folder` that are no longer needed, now that a pack with the banks `new` has taken
/// the place of the pack `old`: those banks of the old one that no pack there names.
pub fn stale_banks(folder: &Path, old: &[u8], new: &[BankFile]) -> Vec<PathBuf> {
    let mut stale = BTreeSet::from_iter(bank::files_of(old).unwrap_or_default());
    stale.retain(|name| new.iter().all(|file| file.name != *name));
    let starts_with = |path: &Path, magic: &[u8]| {
        path.is_file()
            && DiskFiles.read_up_to(path, magic.len()).is_ok_and(|it| it.starts_with(magic))
    };
    let others =
        if stale.is_empty() { Vec::new() } else { DiskFiles.list(folder).unwrap_or_default() };
    for pack in others.iter().map(|name| folder.join(name)).filter(|it| starts_with(it, &MAGIC)) {
        match DiskFiles.read(&pack).map(|bytes| bank::files_of(&bytes)) {
            Ok(Ok(named)) => named.iter().for_each(|name| _ = stale.remove(name)),
            // There is no telling which it needs.
            Ok(Err(LoadError::Version(_))) | Err(_) => return Vec::new(),
            Ok(Err(_)) => {}
        }
    }
    let paths = stale.into_iter().map(|name| folder.join(name));
    paths.filter(|path| starts_with(path, &bank::MAGIC)).collect()
}
