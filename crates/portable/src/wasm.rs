//! The way in for `run.mjs`, since bare WebAssembly has neither files nor output.

#![allow(unsafe_code)]

use std::sync::Mutex;

/// The pack, and then the report.
static BYTES: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Gives the buffer a length, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    let mut bytes = BYTES.lock().expect("there is one thread");
    bytes.resize(length, 0);
    bytes.as_mut_ptr()
}

/// Replaces the pack with its report, and returns the length: negated, if it is an error's text.
#[unsafe(no_mangle)]
extern "C" fn play() -> isize {
    let mut bytes = BYTES.lock().expect("there is one thread");
    let (text, sign) = match crate::play::report(&bytes) {
        Ok(report) => (report, 1),
        Err(error) => (error.to_string(), -1),
    };
    *bytes = text.into_bytes();
    sign * bytes.len() as isize
}
