//! Puzzles: positions with exactly one way to take a stone or to win by force.

use std::cmp::Reverse;

use rand::SeedableRng;

use super::budget::{Budget, Stopped};
use super::level::Level;
use super::played::{Dice, Played};
use super::proof::{Goal, Prover};
use crate::game::{Position, Rules, Touched, Turn};

/// The hardest puzzles take so many of the solver's turns.
pub const LONGEST: u8 = 3;
/// A position that needs more search than this to check is no puzzle.
const POSITIONS_TO_FIND: u64 = 40_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub goal: Goal,
    /// The solver's own turns to the goal. No fewer will do.
    pub length: u8,
    /// The solver's turns, with the replies that hold out longest between them.
    pub solution: Vec<Turn>,
}

impl Puzzle {
    /// Returns the puzzle that a position is, if it is one. Where a win can be forced, taking a stone is not the goal.
    pub fn in_position(position: &Position) -> Option<Self> {
        let mut budget = Budget::of(POSITIONS_TO_FIND);
        for goal in [Goal::Win, Goal::Take] {
            let mut prover = Prover::new(goal, &mut budget);
            if let Some(length) = prover.quickest(position, LONGEST).ok()? {
                let solution = sole_solution(&mut prover, position, goal, length).ok()??;
                return Some(Self { position: *position, goal, length, solution });
            }
        }
        None
    }
}

/// Returns the turns that reach the goal, provided that only one first turn does.
fn sole_solution(prover: &mut Prover, start: &Position, goal: Goal, length: u8) -> Result<Option<Vec<Turn>>, Stopped> {
    let mut position = *start;
    let mut solution = Vec::new();
    for left in (1..=length).rev() {
        let ways = prover.ways(&position, left)?;
        let Some(&way) = ways.first() else { return Ok(None) };
        // A mill that ends the puzzle is one way, provided that it may take any stone.
        let same_step =
            position.legal_turns().map(Touched::from).filter(|&turn| position.step(turn) == position.step(way));
        if left == length && !(ways.len() == 1 || length == 1 && same_step.eq(ways.iter().copied())) {
            return Ok(None);
        }
        solution.push(position.turn(way));
        if left == 1 {
            break;
        }
        position = position.after(way);
        // To give a stone for a stone is not what a child is asked to find.
        if goal == Goal::Take && !position.open_mills().is_empty() {
            return Ok(None);
        }
        let Some((reply, _)) = prover.defence(&position, left - 1)? else { return Ok(None) };
        solution.push(position.turn(reply));
        position = position.after(reply);
    }
    Ok(Some(solution))
}

/// Picks a game's puzzles from what was `found` before each of its turns, and returns each with the number of turns
/// before it. It takes one of each length, first one that the player missed, and none from the middle of another.
pub fn pick<'a>(played: &Played, found: &'a [Option<Puzzle>]) -> Vec<(usize, &'a Puzzle)> {
    let mut all: Vec<(usize, &Puzzle)> =
        found.iter().enumerate().filter_map(|(nth, puzzle)| Some((nth, puzzle.as_ref()?))).collect();
    let was_found = |nth: usize, puzzle: &Puzzle| {
        let step = |turn: Option<&Turn>| turn.map(|&turn| puzzle.position.step(turn.into()));
        step(played.turns.get(nth)) == step(puzzle.solution.first())
    };
    all.sort_by_key(|&(nth, puzzle)| (Reverse(puzzle.length), was_found(nth, puzzle), Reverse(nth)));
    let mut picked: Vec<(usize, &Puzzle)> = Vec::new();
    for (nth, puzzle) in all {
        let clashes = |&(other_nth, other): &(usize, &Puzzle)| {
            other.length == puzzle.length || (other_nth..=other_nth + other.solution.len()).contains(&nth)
        };
        if !picked.iter().any(clashes) {
            picked.push((nth, puzzle));
        }
    }
    picked
}

/// Returns a game between two middling players, whose puzzles serve until there are real games.
pub fn starter_game(rules: Rules, seed: u64) -> Played {
    let mut dice = Dice::seed_from_u64(seed);
    Played::by(rules, |positions| Level::Apprentice.turn(positions, &mut dice, &|| false))
}
