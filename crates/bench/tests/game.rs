//! The generated game at a small size: what an edit costs.

use std::sync::atomic::{AtomicUsize, Ordering};

use gambol_bench::{Game, Subject};
use gambol_compiler::source::DiskFiles;
use gambol_compiler::{Cache, CacheKey, MemoryCache, Options, compile};

#[derive(Default)]
struct Counted(MemoryCache, AtomicUsize);

impl Cache for Counted {
    fn get(&self, key: &CacheKey) -> Option<Vec<u8>> {
        self.0.get(key)
    }

    fn put(&self, key: &CacheKey, bytes: &[u8]) {
        self.1.fetch_add(1, Ordering::Relaxed);
        self.0.put(key, bytes);
    }
}

#[test]
fn an_edit_to_a_state_makes_no_clip_and_changes_no_bank() {
    let (folder, cache) = (tempfile::tempdir().unwrap(), Counted::default());
    let game = Game::write(&Subject::demo(), 2, folder.path()).unwrap();
    let build = || compile(game.root(), &DiskFiles, &Options::build().with_cache(&cache));
    let first = build();
    assert!(!first.has_errors(), "{}", first.render_diagnostics(false));
    assert!(first.banks.len() == 7 && cache.1.swap(0, Ordering::Relaxed) >= 16);
    game.write_move(0, 0.3).unwrap();
    let second = build();
    assert!(second.pack != first.pack && second.banks == first.banks);
    assert_eq!(cache.1.into_inner(), 0);
}
