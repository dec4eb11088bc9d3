//! What many events add up to.

pub mod careers;
pub mod seasons;
