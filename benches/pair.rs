//! Whole `pair` commands, over nine rounds of a tournament that they pair themselves.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::fmt::Write;
use std::process::Command;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const ROUNDS: usize = 9;
const TOURNAMENTS: u64 = 30;

/// The chances of a game.
#[derive(Clone, Copy, Debug)]
enum Odds {
    /// This share is drawn, and the better seed wins two in three of the rest.
    Drawn(f64),
    /// Which makes the colours in each score group uneven, until the shortcuts decline.
    WhiteWins(f64),
}

/// The time of each round.
fn tournament(players: usize, odds: Odds, seed: u64) -> Vec<Duration> {
    let (mut dice, file) = (Xoshiro256PlusPlus::seed_from_u64(seed), tempfile::NamedTempFile::new().unwrap());
    let mut lines: Vec<String> = (1..=players).map(|number| format!("001 {number:>4}{:81}", "")).collect();
    let round = |_| {
        std::fs::write(file.path(), format!("142 {ROUNDS}\n152 W\n{}\n", lines.join("\n"))).unwrap();
        let start = Instant::now();
        let output = Command::new(env!("CARGO_BIN_EXE_dokuztas")).arg("pair").arg(file.path()).output().unwrap();
        let time = start.elapsed();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        for pair in String::from_utf8(output.stdout).unwrap().lines().skip(1) {
            let (white, black) = pair.split_once(' ').unwrap();
            let [white, black] = [white, black].map(|number| number.parse::<usize>().unwrap());
            let outcome = match odds {
                Odds::Drawn(share) => (dice.random_bool(share), dice.random_ratio(2, 3) == (white < black)),
                Odds::WhiteWins(share) => (false, dice.random_bool(share)),
            };
            let results = match outcome {
                (true, _) => ['=', '='],
                (false, true) => ['1', '0'],
                (false, false) => ['0', '1'],
            };
            write!(lines[white - 1], "  {black:>4} w {}", results[0]).unwrap();
            write!(lines[black - 1], "  {white:>4} b {}", results[1]).unwrap();
        }
        time
    };
    (0..ROUNDS).map(round).collect()
}

fn main() {
    let even = [0.0, 0.2].into_iter().flat_map(|share| [200, 500, 1_000, 5_000].map(|size| (size, Odds::Drawn(share))));
    let uneven =
        [(1_000, 0.55), (1_000, 0.6), (1_000, 0.65), (200, 1.0)].map(|(size, share)| (size, Odds::WhiteWins(share)));
    for (players, odds) in even.chain(uneven) {
        let mut times: Vec<Duration> = (0..TOURNAMENTS).flat_map(|seed| tournament(players, odds, seed)).collect();
        times.sort();
        println!(
            "{players:>5} players, {odds:?}: median {:.1?}, slowest {:.1?}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
}
