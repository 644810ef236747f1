//! The folder that a build script's packs and modules go to.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use gambol_format::{MAGIC, bank};

use super::stale_banks;
use crate::source::{DiskFiles, Files};
use crate::{BankFile, DiskCache};

/// All graphs of one script share it, so that the cache is pruned once.
pub(super) struct Folder {
    path: PathBuf,
    pub cache: DiskCache,
    /// Each module that has been written, with its graph.
    modules: Mutex<BTreeMap<String, PathBuf>>,
}

impl Folder {
    pub fn inside(out_dir: &Path) -> Arc<Self> {
        static ALL: Mutex<BTreeMap<PathBuf, Arc<Folder>>> = Mutex::new(BTreeMap::new());
        let mut all = ALL.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = all.entry(out_dir.join("gambol")).or_insert_with_key(|path| {
            let cache = DiskCache::new(path.join("cache"));
            Arc::new(Self { path: path.clone(), cache, modules: Mutex::default() })
        });
        folder.clone()
    }

    /// The other graph that has already been written to `module`, if any.
    pub fn claim(&self, module: &str, graph: &Path) -> Option<PathBuf> {
        let mut modules = self.modules.lock().unwrap_or_else(PoisonError::into_inner);
        let owner = modules.entry(module.to_owned()).or_insert_with(|| graph.to_owned());
        (owner != graph).then(|| owner.clone())
    }

    /// Writes a pack with its banks, and deletes those of the pack that it replaces.
    pub fn write_pack(&self, name: &str, pack: &[u8], banks: &[BankFile]) -> Result<(), String> {
        let old = DiskFiles.read(&self.path.join(name)).unwrap_or_default();
        banks.iter().try_for_each(|it| self.write(&it.name, &bank::MAGIC, &it.bytes))?;
        self.write(name, &MAGIC[..6], pack)?;
        // One that stays only takes room.
        stale_banks(&self.path, &old, banks).iter().for_each(|path| _ = fs::remove_file(path));
        Ok(())
    }

    /// Replaces only a file of its own kind, which starts with `mark`, as no input does.
    pub fn write(&self, name: &str, mark: &[u8], bytes: &[u8]) -> Result<(), String> {
        let path = self.path.join(name);
        let old = DiskFiles.read_up_to(&path, mark.len()).unwrap_or_default();
        // A build that was killed may have left less than the mark.
        if !(old.starts_with(mark) || mark.starts_with(&old)) {
            return Err(format!("{} was not made by Gambol, and would be lost", path.display()));
        }
        let written = fs::create_dir_all(&self.path).and_then(|()| fs::write(&path, bytes));
        written.map_err(|why| format!("cannot write {}: {why}", path.display()))
    }
}
