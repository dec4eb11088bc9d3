//! The parts that show the history.

pub mod log;
