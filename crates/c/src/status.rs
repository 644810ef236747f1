//! How a call fails: a status for the code, and a message for its author.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// `GAMBOL_OK`, or one of `GAMBOL_ERROR_*`. Later versions may add errors.
pub type GambolStatus = u32;
/// The call succeeded.
pub const GAMBOL_OK: GambolStatus = 0;
/// A pointer is null.
pub const GAMBOL_ERROR_NULL: GambolStatus = 1;
/// A buffer or a struct is too small, or a size is impossible.
pub const GAMBOL_ERROR_SIZE: GambolStatus = 2;
/// An index is past the end, or a handle is not of this program.
pub const GAMBOL_ERROR_INDEX: GambolStatus = 3;
/// Nothing has that name.
pub const GAMBOL_ERROR_NOT_FOUND: GambolStatus = 4;
/// A value is of the wrong type, out of range or not finite.
pub const GAMBOL_ERROR_VALUE: GambolStatus = 5;
/// The bytes are not a pack that this version plays.
pub const GAMBOL_ERROR_PACK: GambolStatus = 6;
/// The bytes are not a snapshot of an instance of this program.
pub const GAMBOL_ERROR_SNAPSHOT: GambolStatus = 7;
/// The graph is logic only, and has no pose.
pub const GAMBOL_ERROR_NO_RIG: GambolStatus = 8;
/// `gambol_update` or `gambol_evaluate` must come first.
pub const GAMBOL_ERROR_NOT_READY: GambolStatus = 9;
/// A bug in Gambol was caught. The instance may be in any state: free it.
pub const GAMBOL_ERROR_INTERNAL: GambolStatus = 10;

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

/// Why this thread's last failed call failed. Never null, and valid until its next one.
#[unsafe(no_mangle)]
pub extern "C" fn gambol_last_error() -> *const c_char {
    // A C++ destructor may call this after the thread's own storage has gone.
    MESSAGE.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

pub(crate) struct Failure(GambolStatus, String);

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

pub(crate) fn failure(status: GambolStatus, message: impl Display) -> Failure {
    Failure(status, message.to_string())
}

pub(crate) fn bad_value(message: impl Display) -> Failure {
    failure(GAMBOL_ERROR_VALUE, message)
}

pub(crate) fn bad_index(what: &str, index: u32) -> Failure {
    failure(GAMBOL_ERROR_INDEX, format_args!("there is no {what} {index}"))
}

/// Runs the body of an exported function, so that neither an error nor a panic leaves it.
pub(crate) fn guard(body: impl FnOnce() -> Result) -> GambolStatus {
    let Failure(status, message) = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return GAMBOL_OK,
        Ok(Err(failure)) => failure,
        Err(panic) => {
            let owned = panic.downcast_ref::<String>().map(String::as_str);
            let text = owned.or(panic.downcast_ref().copied()).unwrap_or("a panic");
            failure(GAMBOL_ERROR_INTERNAL, format_args!("a bug in Gambol: {text}"))
        }
    };
    let message = CString::new(message.replace('\0', "\\0")).unwrap_or_default();
    _ = MESSAGE.try_with(|slot| slot.replace(message));
    status
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("joint {}", 1 + 2)), GAMBOL_ERROR_INTERNAL);
        assert_eq!(MESSAGE.take().to_str(), Ok("a bug in Gambol: joint 3"));
    }
}
