//! What many events add up to.

pub mod careers;
pub mod ratings;
pub mod seasons;
