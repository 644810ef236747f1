//! Restores any bytes with a correct length and checksum, and plays on from what is accepted.

#![no_main]

use gambol_fuzz::{SMALL, history, play};
use gambol_runtime::Instance;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.to_vec();
    gambol_format::file::seal(&mut bytes);
    let (mut instance, mut history) = (Instance::new(&SMALL), history(&SMALL));
    if instance.restore(&bytes, &mut history).is_ok() {
        play(&mut instance, &mut history, 1);
    }
});
