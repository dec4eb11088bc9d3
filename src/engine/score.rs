//! What a search says of a position, for the player to move.

use crate::game::{Outcome, Position};

/// A win on the spot. A win that takes longer scores one less for each single turn.
pub const WIN: i32 = 30_000;
/// Any score from here up is a win that the search has proved.
pub const PROVED: i32 = WIN - 500;
/// The lead at which a player is e times as likely to win as to lose.
const SCALE: f64 = 200.0;

/// Returns the score of a game that is over, `ply` single turns into a line.
pub fn if_over(position: &Position, ply: i32) -> Option<i32> {
    // Only the player to move can have lost.
    position.outcome().map(|outcome| if outcome == Outcome::Tie { 0 } else { ply - WIN })
}

/// Returns the mover's own turns to the win that a score proves, the next one included.
pub fn turns_to_win(score: i32) -> Option<u8> {
    (score >= PROVED).then(|| u8::try_from((WIN - score + 1) / 2).ok())?
}

/// Turns a score into the share of the points that the player can expect, from 0 to 1.
pub fn chances(score: f64) -> f64 {
    1.0 / (1.0 + (-score / SCALE).exp())
}
