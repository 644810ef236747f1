//! Compiles, formats and converts any text as RON, and plays what compiles.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| gambol_fuzz::try_source("graph.ron", text));
