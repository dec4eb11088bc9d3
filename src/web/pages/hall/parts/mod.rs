//! The parts of the pages in the hall.

pub mod line;
pub mod match_clock;
pub mod qr;
pub mod round_clock;
