//! The parts of the pages in the hall.

pub mod qr;
pub mod round_clock;
