//! Notices when the files that a compilation read have changed.
//!
//! It looks at the files by path, over and over, and asks the system for no notifications. So a
//! save by renaming, a folder that is replaced whole and a network drive are all the same to it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io, thread};

use super::{DiskFiles, Files};
use gambol_syntax::Syntax;

const BETWEEN_LOOKS: Duration = Duration::from_millis(15);
/// How long a source must stand still to count as saved.
const SOURCE_SETTLES: Duration = Duration::from_millis(15);
/// The same for any other file, which an exporter may write piece by piece.
const ASSET_SETTLES: Duration = Duration::from_millis(100);
/// How long an error is held back, in case its file is only half written.
const ERROR_SETTLES: Duration = Duration::from_millis(300);

/// What can be told of a path without reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Stamp {
    Missing,
    File { len: u64, modified: Option<SystemTime>, identity: [i64; 3] },
    Folder(Vec<String>),
}

impl Stamp {
    fn of(path: &Path) -> Self {
        match fs::metadata(path) {
            Err(_) => Self::Missing,
            Ok(found) if found.is_dir() => {
                let mut names = DiskFiles.list(path).unwrap_or_default();
                // Patterns pass over these, and editors make many.
                names.retain(|name| !name.starts_with('.'));
                names.sort();
                Self::Folder(names)
            }
            Ok(found) => Self::File {
                len: found.len(),
                modified: found.modified().ok(),
                identity: identity(&found),
            },
        }
    }
}

/// Tells a file from one that has been put in its place with the same length and time.
#[cfg(unix)]
fn identity(found: &fs::Metadata) -> [i64; 3] {
    use std::os::unix::fs::MetadataExt;
    [found.ino() as i64, found.ctime(), found.ctime_nsec()]
}

#[cfg(not(unix))]
fn identity(found: &fs::Metadata) -> [i64; 3] {
    let made =
        found.created().ok().and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
    made.map_or([0; 3], |made| [0, made.as_secs() as i64, made.subsec_nanos().into()])
}

type Stamps = BTreeMap<PathBuf, Stamp>;

/// The disk, as [`Files`] that remember how each file stood just before it was read.
///
/// Compile through one, and then [`wait`](Self::wait). A save during the compilation is not lost.
#[derive(Debug, Default)]
pub struct Watcher {
    stamps: Mutex<Stamps>,
    /// A folder can change back, but a build that was dropped for the change is still owed.
    changed: AtomicBool,
}

impl Watcher {
    /// One that has read nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether anything read through it, or found missing, has been seen to differ since.
    pub fn has_changed(&self) -> bool {
        let differs = self.stamps().iter().any(|(path, stamp)| Stamp::of(path) != *stamp);
        self.changed.fetch_or(differs, Ordering::Relaxed) || differs
    }

    /// Blocks until something has changed and whoever writes it has paused.
    pub fn wait(&self) {
        self.wait_unless(|| false);
    }

    /// Whether no file was still being written when it was read. If one was, the compilation is
    /// not worth showing. After one that has not `succeeded`, this watches for a moment to be sure.
    pub fn read_whole_files(&self, succeeded: bool) -> bool {
        let start = Instant::now();
        !self.has_changed() && self.look_until(|| succeeded || start.elapsed() > ERROR_SETTLES)
    }

    /// [`Self::wait`]; returns false as soon as `stop` holds.
    pub fn wait_unless(&self, stop: impl Fn() -> bool) -> bool {
        if self.look_until(&stop) {
            return false;
        }
        let read = self.stamps().clone();
        let look = || read.keys().map(|path| Stamp::of(path)).collect::<Vec<_>>();
        let mut seen = look();
        while !stop() {
            let mut changed = read.iter().zip(&seen).filter(|((_, then), now)| then != now);
            let only_sources = changed.all(|((path, _), _)| Syntax::from_path(path).is_some());
            thread::sleep(if only_sources { SOURCE_SETTLES } else { ASSET_SETTLES });
            let before = std::mem::replace(&mut seen, look());
            if before == seen {
                return true;
            }
        }
        false
    }

    /// Returns true when `done` holds, or false when something changes first.
    fn look_until(&self, done: impl Fn() -> bool) -> bool {
        while !done() {
            let start = Instant::now();
            if self.has_changed() {
                return false;
            }
            // Thousands of files are looked at less often, so that watching stays cheap.
            let pause = start.elapsed().min(Duration::from_millis(1) * self.stamps().len() as u32);
            thread::sleep(BETWEEN_LOOKS.max(pause * 10).min(Duration::from_secs(1)));
        }
        true
    }

    /// Also watches all that `other` has read.
    pub fn absorb(&self, other: &Self) {
        self.changed.fetch_or(other.changed.load(Ordering::Relaxed), Ordering::Relaxed);
        let mut stamps = self.stamps();
        for (path, stamp) in other.stamps().iter() {
            stamps.entry(path.clone()).or_insert_with(|| stamp.clone());
        }
    }

    fn note(&self, path: &Path) {
        let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
        self.stamps().entry(path.to_owned()).or_insert_with(|| Stamp::of(path));
    }

    fn stamps(&self) -> MutexGuard<'_, Stamps> {
        self.stamps.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for Watcher {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.read_up_to(path, usize::MAX)
    }

    fn read_up_to(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.note(path);
        DiskFiles.read_up_to(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        self.note(folder);
        DiskFiles.list(folder)
    }

    fn identity(&self, path: &Path) -> PathBuf {
        DiskFiles.identity(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_watcher_misses_no_change() {
        let folder = tempfile::tempdir().unwrap();
        let (graph, watcher) = (folder.path().join("graph.scm"), Watcher::new());
        fs::write(&graph, "one").unwrap();
        watcher.read(&graph).unwrap();
        assert!(watcher.read_whole_files(false));
        // The same length and the same time, as after a checkout or on a coarse file system.
        let time = fs::metadata(&graph).unwrap().modified().unwrap();
        fs::write(&graph, "two").unwrap();
        fs::File::options().write(true).open(&graph).unwrap().set_modified(time).unwrap();
        assert!(watcher.has_changed() || cfg!(not(unix)));

        // A build that was dropped because of a passing file must be made again.
        let (passing, watcher) = (folder.path().join("graph.scm~"), Watcher::new());
        watcher.list(folder.path()).unwrap();
        fs::write(&passing, "one").unwrap();
        assert!(!watcher.read_whole_files(true));
        fs::remove_file(passing).unwrap();
        assert!(watcher.has_changed());
    }
}
