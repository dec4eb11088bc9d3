//! Turns replayed from text per second, on one core.

use std::fmt::Write;

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use dokuztas::game::{Position, Rules, Variant, replay};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

/// Enough different games that the branch predictor cannot learn them.
const GAMES: u64 = 2_000;
const LONGEST_GAME: usize = 200;

fn main() {
    divan::main();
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

#[divan::bench(args = [Variant::Nine, Variant::Twelve])]
fn from_text(bencher: Bencher, variant: Variant) {
    let rules = Rules::new(variant);
    let (games, turns): (Vec<String>, Vec<usize>) = (0..GAMES).map(|seed| random_game(rules, seed)).unzip();
    bencher.counter(ItemsCount::new(turns.iter().sum::<usize>())).bench(|| {
        for game in &games {
            black_box(replay(rules, black_box(game)).expect("the game is legal"));
        }
    });
}
