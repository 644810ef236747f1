//! The stack that deeply nested source takes.

use std::cell::Cell;
use std::thread;

/// Passes recurse over trees and expressions. Only the part in use takes memory.
const STACK_BYTES: usize = 64 << 20;

thread_local! {
    static IS_DEEP: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` on a stack with room for the deepest source allowed, whatever the caller's has left.
/// Where there are no threads it runs in place.
pub fn on_deep_stack<T: Send>(mut work: impl FnMut() -> T + Send) -> T {
    if IS_DEEP.get() {
        return work();
    }
    let finished = thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
            IS_DEEP.set(true);
            work()
        });
        Some(thread.ok()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    finished.unwrap_or_else(work)
}
