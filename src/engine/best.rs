//! The engine at full strength.

use super::budget::{Budget, Stopped};
use super::evaluation::Evaluation;
use super::proof::{Goal, Prover};
use super::score::turns_to_win;
use super::search::{DEEPEST, Search};
use crate::game::{Position, Touched, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub turn: Turn,
    /// The mover's own turns to the quickest forced win, this one included. It is given only once the search has proved
    /// both the win and that there is no quicker one.
    pub wins_in: Option<u8>,
}

/// Chooses a turn in the last of a game's `positions`, unless the game is over.
pub fn best(positions: &[Position], budget: &mut Budget) -> Option<Best> {
    let position = positions.last()?;
    let turns = position.legal_turns().map(Touched::from).collect();
    let choice = Search::new(Evaluation::new(position.variant()), budget).choose(positions, turns, DEEPEST)?;
    let quickest = turns_to_win(choice.score).and_then(|turns| quickest_win(position, choice.turn, turns, budget).ok());
    let (turn, wins_in) = quickest.unzip();
    Some(Best { turn: position.turn(turn.unwrap_or(choice.turn)), wins_in })
}

/// Returns the first turn and the length of the quickest win, given a `turn` that wins in so many `turns`.
fn quickest_win(position: &Position, turn: Touched, turns: u8, budget: &mut Budget) -> Result<(Touched, u8), Stopped> {
    let mut prover = Prover::new(Goal::Win, budget);
    let Some(fewer) = prover.quickest(position, turns - 1)? else { return Ok((turn, turns)) };
    Ok((*prover.ways(position, fewer)?.first().ok_or(Stopped)?, fewer))
}
