//! Playing and judging games: the search, an opponent, reviews and puzzles.
//!
//! It has no clock and no randomness of its own. A caller gives it seeded dice, and a [`Budget`] that says when to stop.
//! Nothing in it bears on a result.

pub mod attempt;
mod best;
mod budget;
pub mod evaluation;
mod level;
mod ordering;
mod played;
mod proof;
pub mod puzzle;
pub mod review;
pub mod score;
pub mod search;
mod table;

#[cfg(test)]
mod tests;

pub use best::{Best, best};
pub use budget::Budget;
pub use level::Level;
pub use played::{Dice, Played};
pub use proof::Goal;
