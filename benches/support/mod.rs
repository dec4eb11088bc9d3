//! What the benchmarks of the running program share. Memory is read from `/proc`, so they run on Linux.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/mod.rs"]
mod server;

pub use server::{PASSWORD, Server, dokuztas};

/// A name of its own for each number.
pub fn name(number: usize) -> String {
    let syllable = |digit: usize| ["ka", "ya", "çe", "li", "gü", "nı", "şo", "de", "mir", "öz"][number / digit % 10];
    format!("Işıl{}{}{} Ak{}{}", syllable(1), syllable(10), syllable(100), syllable(1_000), syllable(10_000))
}

/// The most that the program has had, in MB.
pub fn peak_memory(server: &Server) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<usize>().unwrap() / 1024
}
