//! Compiles, formats and converts any text as Scheme, and plays what compiles.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| gambol_fuzz::try_source("graph.scm", text));
