#![no_main]

// The reader catches the workbook libraries' panics, at which libFuzzer's hook would stop.
// Any other panic still ends the run.
libfuzzer_sys::fuzz_target!(init: drop(std::panic::take_hook()), |bytes: &[u8]| dokuztas::fuzzing::results(bytes));
