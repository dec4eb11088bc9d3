//! Clubs with their evenings and friendly games, and what many events add up to.

pub mod careers;
pub mod clubs;
pub mod evenings;
pub mod friendlies;
pub mod ladders;
pub mod narrowing;
pub mod ratings;
pub mod seasons;
