//! Whole `pair` commands, over nine rounds of a tournament that they pair themselves.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::fmt::Write;
use std::process::Command;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const ROUNDS: usize = 9;
const TOURNAMENTS: u64 = 3;

/// The time of each round. The better seed wins two games in three that are not drawn.
fn tournament(players: usize, draw_share: f64, seed: u64) -> Vec<Duration> {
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
            let results = match (dice.random_bool(draw_share), dice.random_ratio(2, 3) == (white < black)) {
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
    for (label, draw_share) in [("no draws", 0.0), ("a fifth drawn", 0.2)] {
        for players in [200, 500, 1_000, 5_000] {
            let mut times: Vec<Duration> =
                (0..TOURNAMENTS).flat_map(|seed| tournament(players, draw_share, seed)).collect();
            times.sort();
            println!(
                "{players:>5} players, {label}: median {:.1?}, slowest {:.1?}",
                times[times.len() / 2],
                times[times.len() - 1]
            );
        }
    }
}
