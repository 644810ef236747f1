//! Restores any bytes with a correct checksum, and plays on from what is accepted.

#![no_main]

use gambol_fuzz::{SMALL, history, play};
use gambol_runtime::Instance;

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let bytes = [body, &crc32fast::hash(body).to_le_bytes()].concat();
    let (mut instance, mut history) = (Instance::new(&SMALL), history(&SMALL));
    if instance.restore(&bytes, &mut history).is_ok() {
        play(&mut instance, &mut history, 1);
    }
});
