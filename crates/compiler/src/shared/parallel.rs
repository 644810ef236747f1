//! Spreads slow jobs over the processor's cores. A thread pool would add seconds to every game's first build.

use std::sync::{Mutex, PoisonError};
use std::thread;

/// `work` on each item, with the results in order. Where there are no threads it runs in place.
pub(crate) fn map<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    let jobs = items.len();
    let queue = Mutex::new(items.into_iter().zip(&mut results));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    on_each_core(jobs, &|| {
        while let Some((item, result)) = next() {
            *result = Some(work(item));
        }
    });
    results.into_iter().flatten().collect()
}

fn on_each_core(at_most: usize, work: &(dyn Fn() + Sync)) {
    let cores =
        if at_most > 1 { thread::available_parallelism().map_or(1, usize::from) } else { 1 };
    thread::scope(|scope| {
        for _ in 1..cores.min(at_most) {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_come_in_the_order_of_their_items() {
        for count in [0, 1, 1000] {
            let doubled = super::map((0..count).collect(), |item| 2 * item);
            assert_eq!(doubled, (0..count).map(|item| 2 * item).collect::<Vec<_>>());
        }
    }
}
