//! The memory that compiling takes.

/// Whether the system would give so many more bytes. Asking touches none of them.
///
/// An allocation that fails ends the process, so this is the only way to a message.
pub(crate) fn has_memory(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let given = trial.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(trial);
    given
}
