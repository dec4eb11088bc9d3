//! The opponent on the practice board.

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::evaluation::Evaluation;
use super::played::Dice;
use super::search::{DEEPEST, Search};
use crate::game::{Position, Touched, Turn};

/// How well the opponent plays, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Beginner,
    Apprentice,
    Expert,
    Master,
}

/// How a level finds its turn.
struct Habits {
    /// It looks so many single turns ahead.
    deepest: i32,
    /// It visits so many positions at most.
    positions: u64,
    /// It plays this share of its turns without looking at all.
    careless: f64,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Apprentice, Self::Expert, Self::Master];

    fn habits(self) -> Habits {
        match self {
            Self::Beginner => Habits { deepest: 1, positions: 1_000, careless: 0.7 },
            Self::Apprentice => Habits { deepest: 2, positions: 2_000, careless: 0.25 },
            Self::Expert => Habits { deepest: 3, positions: 20_000, careless: 0.0 },
            Self::Master => Habits { deepest: DEEPEST, positions: 1_000_000, careless: 0.0 },
        }
    }

    /// Chooses a turn in the last of a game's `positions`, unless the game is over. Told to stop, it gives the best that
    /// it has found so far.
    pub fn turn(self, positions: &[Position], dice: &mut Dice, must_stop: &dyn Fn() -> bool) -> Option<Turn> {
        let habits = self.habits();
        let position = positions.last()?;
        let mut turns: Vec<Touched> = position.legal_turns().map(Touched::from).collect();
        // Among equally good turns the dice then decide, so that no two games are alike.
        turns.shuffle(dice);
        if turns.len() == 1 || dice.random_bool(habits.careless) {
            return turns.first().map(|&turn| position.turn(turn));
        }
        let mut budget = Budget::new(habits.positions, must_stop);
        let mut search = Search::new(Evaluation::new(position.variant()), &mut budget);
        search.choose(positions, turns, habits.deepest).map(|choice| position.turn(choice.turn))
    }
}
