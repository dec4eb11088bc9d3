//! Turns replayed from text per second, on one core.

use std::fmt::Write;
use std::hint::black_box;
use std::time::{Duration, Instant};

use dokuztas::game::{Position, Rules, Variant, replay};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

/// Enough different games that the branch predictor cannot learn them.
const GAMES: u64 = 2_000;
const LONGEST_GAME: usize = 200;
const RUNS: usize = 101;

fn main() {
    for variant in [Variant::Nine, Variant::Twelve] {
        let rules = Rules::new(variant);
        let (games, turns): (Vec<String>, Vec<usize>) = (0..GAMES).map(|seed| random_game(rules, seed)).unzip();
        let mut times: Vec<Duration> = (0..RUNS).map(|_| time_replays(rules, &games)).collect();
        times.sort_unstable();
        let turns = u32::try_from(turns.iter().sum::<usize>()).expect("the games are short");
        println!("{variant:?}: {:.1} million turns a second", f64::from(turns) / times[RUNS / 2].as_secs_f64() / 1e6);
    }
}

/// A random game as a numbered list, and its length in turns.
fn random_game(rules: Rules, seed: u64) -> (String, usize) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut position, mut text, mut turns) = (Position::new(rules), String::new(), 0);
    while turns < LONGEST_GAME
        && let Some(turn) = position.legal_turns().choose(&mut dice)
    {
        position.play(turn).expect("an offered turn is legal");
        let written =
            if turns % 2 == 0 { write!(text, "{}. {turn}", turns / 2 + 1) } else { writeln!(text, " {turn}") };
        written.expect("a string takes any text");
        turns += 1;
    }
    (text, turns)
}

fn time_replays(rules: Rules, games: &[String]) -> Duration {
    let start = Instant::now();
    for game in games {
        black_box(replay(rules, black_box(game)).expect("the game is legal"));
    }
    start.elapsed()
}
