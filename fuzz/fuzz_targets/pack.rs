//! Loads any body behind a correct header and checksum, and plays what the verifier accepts.

#![no_main]

use gambol_runtime::{Instance, Program};

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    if let Ok(program) = Program::load(&gambol_format::seal(body)) {
        gambol_fuzz::play(&mut Instance::new(&program), &mut gambol_fuzz::history(&program), 1);
    }
});
