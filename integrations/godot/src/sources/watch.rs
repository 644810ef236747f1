//! A thread that compiles a source again whenever anything that it read has changed.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use gambol_compiler::source::Watcher;

use super::project::{Built, Project};

struct Shared {
    latest: Mutex<Option<Built>>,
    stops: AtomicBool,
}

pub struct Watch {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

impl Watch {
    /// Compiles once before it returns. After each later compilation, `version` goes up.
    pub fn start(project: Project, file: PathBuf, version: Arc<AtomicU32>) -> Self {
        let mut watcher = Watcher::new();
        let latest = Mutex::new(Some(project.build(&file, &watcher)));
        let shared = Arc::new(Shared { latest, stops: false.into() });
        let theirs = shared.clone();
        let work = move || {
            while watcher.wait_unless(|| theirs.stops.load(Ordering::Relaxed)) {
                watcher = Watcher::new();
                let built = project.build(&file, &watcher);
                if watcher.read_whole_files(built.pack.is_some()) {
                    _ = theirs.latest.lock().map(|mut latest| latest.replace(built));
                    version.fetch_add(1, Ordering::Release);
                }
            }
        };
        Self { shared, thread: thread::Builder::new().name("gambol".into()).spawn(work).ok() }
    }

    pub fn take(&self) -> Option<Built> {
        self.shared.latest.lock().ok()?.take()
    }
}

/// Godot may unload the library next.
impl Drop for Watch {
    fn drop(&mut self) {
        self.shared.stops.store(true, Ordering::Relaxed);
        _ = self.thread.take().map(JoinHandle::join);
    }
}
