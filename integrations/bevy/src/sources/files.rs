//! Gives the compiler the files of an asset source, and notes what it asked for.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::asset::io::{AssetReaderError, AssetSourceId, ErasedAssetReader};
use bevy::prelude::*;
use bevy::tasks::futures_lite::StreamExt;
use bevy::tasks::futures_lite::future::block_on;
use gambol_compiler::source::Files;

/// What a compilation depends on, and Bevy cannot be made to watch.
#[derive(Clone, Debug, Default)]
struct Gaps {
    missing: BTreeSet<PathBuf>,
    folders: BTreeMap<PathBuf, Option<Vec<String>>>,
}

/// The files that a compilation did not find, and the folders that it searched.
#[derive(Clone, Debug, Default)]
pub(crate) struct Unwatched(Arc<Mutex<Gaps>>);

impl Unwatched {
    pub fn is_due(&self) -> bool {
        let gaps = lock(&self.0);
        !(gaps.missing.is_empty() && gaps.folders.is_empty())
    }

    /// Whether any of them has changed. It says so once, so that a slow compilation can finish.
    pub(super) async fn take_change(&self, files: &AssetFiles) -> bool {
        let Gaps { missing, folders } = lock(&self.0).clone();
        let mut changed = false;
        for path in &missing {
            changed |= files.fetch(path).await.is_ok();
        }
        for (folder, names) in &folders {
            changed |= files.names(folder).await.ok() != *names;
        }
        if changed {
            *lock(&self.0) = default();
        }
        changed
    }
}

pub(super) struct AssetFiles {
    server: AssetServer,
    source: AssetSourceId<'static>,
    found: Mutex<BTreeSet<PathBuf>>,
    unwatched: Unwatched,
}

impl AssetFiles {
    pub fn new(server: AssetServer, source: AssetSourceId<'static>) -> Self {
        Self { server, source, found: default(), unwatched: default() }
    }

    /// The files that were read, and the rest.
    pub fn finish(self) -> (BTreeSet<PathBuf>, Unwatched) {
        (self.found.into_inner().unwrap_or_else(PoisonError::into_inner), self.unwatched)
    }

    fn reader(&self) -> io::Result<&dyn ErasedAssetReader> {
        Ok(self.server.get_source(self.source.clone()).map_err(io::Error::other)?.reader())
    }

    /// The path as Bevy's watcher spells it.
    fn inside(&self, path: &Path) -> io::Result<PathBuf> {
        let path = self.identity(path);
        let inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        inside.then_some(path).ok_or_else(|| io::Error::other("it is outside the asset folder"))
    }

    async fn fetch(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.reader()?.read(path).await.map_err(io_error)?.read_to_end(&mut bytes).await?;
        Ok(bytes)
    }

    async fn names(&self, folder: &Path) -> io::Result<Vec<String>> {
        let paths = self.reader()?.read_directory(folder).await.map_err(io_error)?;
        let name = |path: PathBuf| Some(path.file_name()?.to_string_lossy().into_owned());
        let mut names: Vec<String> = paths.filter_map(name).collect().await;
        names.sort();
        Ok(names)
    }
}

impl Files for AssetFiles {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let path = self.inside(path)?;
        let bytes = block_on(self.fetch(&path));
        match bytes {
            Ok(_) => lock(&self.found).insert(path),
            Err(_) => lock(&self.unwatched.0).missing.insert(path),
        };
        bytes
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let folder = self.inside(folder)?;
        let names = block_on(self.names(&folder));
        lock(&self.unwatched.0).folders.insert(folder, names.as_ref().ok().cloned());
        names
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn io_error(error: AssetReaderError) -> io::Error {
    match error {
        AssetReaderError::NotFound(_) => io::ErrorKind::NotFound.into(),
        other => io::Error::other(other),
    }
}
