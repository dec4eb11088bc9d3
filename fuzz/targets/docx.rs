#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| dokuztas::fuzzing::docx(bytes));
