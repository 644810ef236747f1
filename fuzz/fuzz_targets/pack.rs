//! Loads any bytes with a correct length and checksum, and plays what the verifier accepts.

#![no_main]

use gambol_runtime::{Instance, Program};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.to_vec();
    gambol_format::file::seal(&mut bytes);
    if let Ok(program) = Program::load(&bytes) {
        gambol_fuzz::play(&mut Instance::new(&program), &mut gambol_fuzz::history(&program), 1);
    }
});
