//! The engine's speed, and seeded matches between its players.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::engine::evaluation::{COUNTS, Evaluation, ROWS, Weights};
use crate::engine::review::Assessment;
use crate::engine::search::{Choice, DEEPEST, Search};
use crate::engine::{Budget, Dice, Level, Played, puzzle};
use crate::game::{DiagonalMills, Outcome, Player, Position, Rules, Touched, Turn, Variant};

/// Weights that count only stones and slides, from which the tuning starts.
pub(super) const UNTUNED: Weights = {
    let mut row = [0; COUNTS];
    (row[1], row[3]) = (100, 10);
    [row; ROWS]
};

/// The games of a match, as the first of its two players sees them.
#[derive(Debug, Default)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    #[must_use]
    pub fn percent(&self) -> f64 {
        f64::from(2 * self.won + self.drawn) * 50.0 / f64::from(self.won + self.drawn + self.lost)
    }
}

type Chooser<'a> = &'a dyn Fn(&[Position], &mut Dice) -> Option<Turn>;

/// Takes turns with the two readings of the diagonal mills.
pub(super) fn rules(variant: Variant, seed: u64) -> Rules {
    let diagonal_mills = if seed.is_multiple_of(2) { DiagonalMills::Placing } else { DiagonalMills::Always };
    Rules::new(variant).with_diagonal_mills(diagonal_mills)
}

/// Plays a game whose first few turns are random.
pub(super) fn game(rules: Rules, seed: u64, mut choose: impl FnMut(&[Position], &mut Dice) -> Option<Turn>) -> Played {
    let mut dice = Dice::seed_from_u64(seed);
    let opening = dice.random_range(2..=6);
    Played::by(rules, |positions| match positions {
        [.., last] if positions.len() <= opening => last.legal_turns().choose(&mut dice),
        _ => choose(positions, &mut dice),
    })
}

/// Searches so many positions with this evaluation.
pub(super) fn search(evaluation: Evaluation, most: u64, positions: &[Position], dice: &mut Dice) -> Option<Choice> {
    let mut turns: Vec<Touched> = positions.last()?.legal_turns().map(Touched::from).collect();
    turns.shuffle(dice);
    Search::new(evaluation, &mut Budget::of(most)).choose(positions, turns, DEEPEST)
}

/// Plays each opening twice, once from each side. A game that does not end on the board goes by the stone count.
fn contest(variant: Variant, games: u64, [ours, theirs]: [Chooser; 2]) -> Tally {
    let mut tally = Tally::default();
    for nth in 0..games {
        let us = if nth % 2 == 0 { Player::First } else { Player::Second };
        let played = game(rules(variant, nth / 2), u64::MAX - nth / 2, |positions, dice| {
            if positions.last()?.to_move() == us { ours(positions, dice) } else { theirs(positions, dice) }
        });
        let end = played.positions()[played.turns.len()];
        let result = match end.outcome() {
            Some(Outcome::Won(winner, _)) => (winner == us).cmp(&(winner != us)),
            _ => end.on_board(us).cmp(&end.on_board(!us)),
        };
        match result {
            Ordering::Greater => tally.won += 1,
            Ordering::Equal => tally.drawn += 1,
            Ordering::Less => tally.lost += 1,
        }
    }
    tally
}

/// Plays the `nth` level, counted from 1 for the second, against the one below it.
#[must_use]
pub fn level_against_the_one_below(nth: usize, variant: Variant, games: u64) -> Tally {
    let at = |level: Level| move |positions: &[Position], dice: &mut Dice| level.turn(positions, dice, &|| false);
    contest(variant, games, [&at(Level::ALL[nth]), &at(Level::ALL[nth - 1])])
}

/// Plays the tuned weights against the untuned ones, with so many positions for each turn.
#[must_use]
pub fn tuned_against_untuned(variant: Variant, games: u64, most: u64) -> Tally {
    let with = |evaluation| {
        move |positions: &[Position], dice: &mut Dice| {
            Some(positions.last()?.turn(search(evaluation, most, positions, dice)?.turn))
        }
    };
    contest(variant, games, [&with(Evaluation::new(variant)), &with(Evaluation::with_weights(variant, &UNTUNED))])
}

/// Returns the positions of a game between two middling players.
fn sample(variant: Variant, seed: u64) -> Vec<Position> {
    puzzle::starter_game(rules(variant, seed), seed).positions()
}

/// Searches every fifth position of a game, each for a million positions at most, and returns how many it visited.
#[must_use]
pub fn search_a_game(variant: Variant, seed: u64) -> u64 {
    let positions = sample(variant, seed);
    let visited = |length: usize| {
        let mut budget = Budget::of(1_000_000);
        crate::engine::best(&positions[..length], &mut budget);
        budget.spent()
    };
    (1..positions.len()).step_by(5).map(visited).sum()
}

/// Returns how long the searches for a review of the first 60 turns of a game take, if it has so many.
#[must_use]
pub fn review_time(variant: Variant, seed: u64) -> Option<Duration> {
    let positions = sample(variant, seed);
    let start = Instant::now();
    for position in positions.get(..=60)? {
        std::hint::black_box(Assessment::of(position, &|| false));
    }
    Some(start.elapsed())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The benchmark plays the highest level, and 200 games of each.
    #[test]
    fn the_lower_levels_are_clearly_apart() {
        for (nth, games) in [(1, 100), (2, 30)] {
            let tally = level_against_the_one_below(nth, Variant::Nine, games);
            assert!(tally.percent() >= 70.0, "{nth}: {tally:?}");
        }
    }
}
