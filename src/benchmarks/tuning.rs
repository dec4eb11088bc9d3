//! Tuning the evaluation's weights by seeded self-play.
//!
//! The engine plays itself, and the weights are fitted so that each position's evaluation foretells what the search and
//! the rest of the game made of it. The next round's games are played with the new weights.

use std::collections::HashSet;
use std::fmt::Write;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::engine::{UNTUNED, game, rules, search};
use crate::engine::evaluation::{COUNTED, COUNTS, Evaluation, ROWS, Tally, Weights};
use crate::engine::score::chances;
use crate::game::{Outcome, Player, Variant};

const ROUNDS: u64 = 8;
const GAMES_IN_A_ROUND: u64 = 2_000;
const POSITIONS_FOR_A_TURN: u64 = 4_000;
/// One turn in so many is random, so that the games also show what follows a mistake.
const ONE_SLIP_IN: u32 = 25;
/// This is how much of what a later position came to carries back over each single turn.
const CARRIED_BACK: f64 = 0.85;
const STEPS: u32 = 400;
const FIRST_STEP: f64 = 4.0;
/// Each step goes by one in so many of the samples.
const BATCHES: usize = 4;
/// This draws a weight that the games say little about towards 0.
const DECAY: f64 = 0.002;

type Table = [[f64; COUNTS]; ROWS];

struct Sample {
    tallies: [Tally; 2],
    /// The share of the points that the player to move should be expected to get.
    share: f64,
}

/// Returns a variant's weights, written as `weights.rs` has them.
#[must_use]
pub fn tune(variant: Variant) -> String {
    let mut weights = UNTUNED;
    for round in 0..ROUNDS {
        let evaluation = Evaluation::with_weights(variant, &weights);
        let seeds = round * GAMES_IN_A_ROUND..(round + 1) * GAMES_IN_A_ROUND;
        let samples: Vec<Sample> = seeds.flat_map(|seed| samples(evaluation, variant, seed)).collect();
        weights = fit(&weights, &samples);
    }
    let mut text = format!("  //{}\n", COUNTED.map(|name| format!("{name:>6}")).join(" "));
    for row in weights {
        // Writing to a string cannot fail.
        let _ = writeln!(text, "    [{}],", row.map(|weight| format!("{weight:>5}")).join(", "));
    }
    text
}

fn samples(evaluation: Evaluation, variant: Variant, seed: u64) -> Vec<Sample> {
    let mut searched = Vec::new();
    let played = game(rules(variant, seed), seed, |positions, dice| {
        let position = positions.last()?;
        let choice = search(evaluation, POSITIONS_FOR_A_TURN, positions, dice)?;
        searched.push((*position, chances(choice.score.into())));
        let slips = dice.random_ratio(1, ONE_SLIP_IN);
        if slips { position.legal_turns().choose(dice) } else { Some(position.turn(choice.turn)) }
    });
    let mut later = match played.positions()[played.turns.len()].outcome() {
        Some(Outcome::Won(winner, _)) => f64::from(winner == Player::First),
        _ => 0.5,
    };
    let mut taken = HashSet::new();
    let mut samples = Vec::new();
    for (position, share) in searched.into_iter().rev() {
        // This turns the mover's share into the first player's, and back.
        let turned = |share: f64| if position.to_move() == Player::First { share } else { 1.0 - share };
        later = CARRIED_BACK * later + (1.0 - CARRIED_BACK) * turned(share);
        if taken.insert(position) {
            samples.push(Sample { tallies: evaluation.tallies(&position), share: share.midpoint(turned(later)) });
        }
    }
    samples
}

/// Fits a logistic regression by Adam's method, in steps that shrink to nothing.
#[expect(clippy::cast_possible_truncation, reason = "no weight comes near the limit")]
fn fit(start: &Weights, samples: &[Sample]) -> Weights {
    let mut weights: Table = start.map(|row| row.map(f64::from));
    let mut moments = [(0.0, 0.0); ROWS * COUNTS];
    for (step, batch) in (0..STEPS).zip((0..BATCHES).cycle()) {
        let slopes = slopes(&weights, samples.iter().skip(batch).step_by(BATCHES));
        let length = FIRST_STEP * f64::from(STEPS - step) / f64::from(STEPS);
        let all = weights.as_flattened_mut().iter_mut().zip(slopes.as_flattened()).zip(&mut moments);
        for ((weight, slope), (mean, square)) in all {
            let slope = slope + DECAY * *weight;
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.99 * *square + 0.01 * slope * slope;
            *weight -= length * *mean / (square.sqrt() + f64::EPSILON);
        }
    }
    weights.map(|row| row.map(|weight| weight.round() as i16))
}

/// Returns how fast the error over these samples grows with each weight.
fn slopes<'a>(weights: &Table, samples: impl Iterator<Item = &'a Sample>) -> Table {
    let weigh = |tally: &Tally| -> f64 {
        tally.counts.iter().zip(&weights[tally.row]).map(|(&count, weight)| f64::from(count) * weight).sum()
    };
    let mut slopes = [[0.0; COUNTS]; ROWS];
    for Sample { tallies: [mover, opponent], share } in samples {
        let error = chances(weigh(mover) - weigh(opponent)) - share;
        for (tally, error) in [(mover, error), (opponent, -error)] {
            for (slope, &count) in slopes[tally.row].iter_mut().zip(&tally.counts) {
                *slope += error * f64::from(count);
            }
        }
    }
    slopes
}
