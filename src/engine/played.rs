//! A game as its turns, and games that the engine plays against itself.

use rand::rngs::Xoshiro256PlusPlus;

use crate::game::{Position, Rules, Turn};

/// The source of the engine's whims. The same seed gives the same games everywhere.
pub type Dice = Xoshiro256PlusPlus;

/// The clock ends a real game, and this many single turns end one that has no clock.
const LONGEST_GAME: usize = 140;

/// The turns of a game, which are all legal under its rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Played {
    pub rules: Rules,
    pub turns: Vec<Turn>,
}

impl Played {
    /// Plays a game in which `choose` is shown the positions so far, and gives the next turn until there is none.
    pub fn by(rules: Rules, mut choose: impl FnMut(&[Position]) -> Option<Turn>) -> Self {
        let mut positions = vec![Position::new(rules)];
        let mut turns = Vec::new();
        while turns.len() < LONGEST_GAME
            && let Some(turn) = choose(&positions)
        {
            positions.push(positions[turns.len()].after(turn.into()));
            turns.push(turn);
        }
        Self { rules, turns }
    }

    /// Returns the empty board, and then the position after each turn.
    pub fn positions(&self) -> Vec<Position> {
        let mut positions = vec![Position::new(self.rules)];
        for (nth, &turn) in self.turns.iter().enumerate() {
            positions.push(positions[nth].after(turn.into()));
        }
        positions
    }
}
