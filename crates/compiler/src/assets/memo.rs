//! Remembers what has been worked out for each source clip, for as long as one compilation lasts.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::library::Source;

/// One value for each source, which the first thread to want it makes.
pub(super) struct Memo<V>(Mutex<HashMap<Source, Arc<OnceLock<V>>>>);

impl<V> Default for Memo<V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<V: Clone> Memo<V> {
    /// Other threads that want the same source wait for `make`.
    pub fn get(&self, source: Source, make: impl FnOnce() -> V) -> V {
        let slots = self.0.lock();
        let slot = slots.unwrap_or_else(PoisonError::into_inner).entry(source).or_default().clone();
        slot.get_or_init(make).clone()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn each_source_is_worked_out_once_for_all_threads() {
        let (memo, made) = (Memo::default(), AtomicUsize::new(0));
        crate::shared::parallel::map((0..300).collect(), |cut| {
            let make = || (made.fetch_add(1, Ordering::Relaxed), cut % 3).1;
            assert_eq!(memo.get(Source { file: 1, clip: cut % 3 }, make), cut % 3);
        });
        assert_eq!(made.into_inner(), 3);
    }
}
