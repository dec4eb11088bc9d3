//! What the benchmarks need of the private modules. It is no part of the library's interface.

pub mod engine;
mod ladder;
pub mod tuning;

pub use ladder::Ladder;
