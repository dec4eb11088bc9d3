//! Time for `dokuztas verify --json` to refuse a move list and find its mends, with the start of the command.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use dokuztas::game::{Point, Position, Rules, Turn, replay};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

const GAMES: usize = 200;

fn main() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for (turns, slips) in [(2, 1), (100, 1), (100, 2), (100, 10), (2_000, 1), (2_000, 10)] {
        let lists = std::iter::repeat_with(|| with_slips(&mut dice, turns, slips)).flatten();
        let mut times: Vec<Duration> = lists.take(GAMES).map(|list| time(&list)).collect();
        times.sort_unstable();
        println!(
            "{turns:>5} turns, {slips:>2} slips: median {:.1?}, longest {:.1?}",
            times[GAMES / 2],
            times[GAMES - 1]
        );
    }
}

/// Writes a random game of this length, in which so many turns land on a wrong point. Returns `None` if the game ends
/// sooner, or is legal all the same.
fn with_slips(dice: &mut Xoshiro256PlusPlus, length: usize, slips: usize) -> Option<String> {
    let mut position = Position::new(Rules::default());
    let mut turns = Vec::new();
    while turns.len() < length {
        // Nothing is taken after the first hundred turns, so that a game can be of any length.
        let may_be_played = |turn: &Turn| turns.len() < 100 || matches!(turn, Turn::Stone { takes: None, .. });
        let turn = position.legal_turns().filter(may_be_played).choose(dice)?;
        position.play(turn).unwrap();
        turns.push(turn);
    }
    for _ in 0..slips {
        if let Turn::Stone { to, .. } = &mut turns[dice.random_range(0..length)] {
            *to = Point::all().choose(dice)?;
        }
    }
    let text = turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ");
    replay(Rules::default(), &text).is_err().then_some(text)
}

fn time(list: &str) -> Duration {
    let start = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dokuztas"));
    let mut process =
        command.args(["verify", "--json", "-"]).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(list.as_bytes()).unwrap();
    assert_eq!(process.wait().unwrap().code(), Some(1));
    start.elapsed()
}
