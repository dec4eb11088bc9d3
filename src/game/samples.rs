//! Games for tests.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::notation::numbered;
use super::{Outcome, Position, Rules, Turn, replay};

/// All eighteen stones of the nine-stone game placed, and none taken.
pub const ALL_PLACED: &str = "g4 d7 a7 g7 d6 b6 c5 f6 b4 d5 e4 a4 d3 c4 f2 e3 a1 b2";
/// The first player takes a stone on the fifth turn, and leads 3 to 1.
pub const FIRST_TAKES: &str = "c3 g1 c4 g4 c5xg1";
/// All 24 stones of the twelve-stone game placed, and none taken.
pub const BOARD_FILLED: &str = "a7 e3 f6 d2 d3 d5 g1 a4 b2 b6 e5 c3 c4 f4 d7 e4 a1 g7 g4 d1 d6 b4 f2 c5";

/// Plays random legal turns, with a pass now and then, to the end or to 300 turns.
pub fn random_game(rules: Rules, seed: u64) -> Vec<Turn> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut position = Position::new(rules);
    let next = || {
        let stone = position.legal_turns().choose(&mut dice)?;
        let turn = if dice.random_ratio(1, 30) { Turn::Pass } else { stone };
        position.play(turn).unwrap();
        Some(turn)
    };
    std::iter::from_fn(next).take(300).collect()
}

/// The move list of the first random game that ends in this way.
pub fn game_ending(rules: Rules, outcome: Outcome) -> String {
    (0..10_000)
        .map(|seed| numbered(&random_game(rules, seed)))
        .find(|moves| replay(rules, moves).unwrap().position.outcome() == Some(outcome))
        .unwrap()
}
