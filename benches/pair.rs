//! Whole `pair` commands, over nine rounds of a tournament that they pair themselves.
//!
//! `cargo bench --bench pair -- FILE.trf…` pairs each round of those tournaments instead, and compares the pairs.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::collections::BTreeSet;
use std::fmt::Write;
use std::process::Command;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const ROUNDS: usize = 9;
const TOURNAMENTS: u64 = 30;
/// Each round of a file is paired so many times.
const RUNS: usize = 11;
/// A player's line in a TRF file has so many columns before its first round, and then so many for each.
const LINE_HEAD: usize = 89;
const ROUND_WIDTH: usize = 10;
const BEFORE_POINTS: usize = 80;

/// The chances of a game.
#[derive(Clone, Copy, Debug)]
enum Odds {
    /// This share is drawn, and the better seed wins two in three of the rest.
    Drawn(f64),
    /// White wins this share, which makes the colours in each score group uneven.
    WhiteWins(f64),
}

/// Returns white and black of each pair, with 0 for the bye, and how long the command took.
fn pair(trf: &str) -> (Vec<[usize; 2]>, Duration) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), trf).unwrap();
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_dokuztas")).arg("pair").arg(file.path()).output().unwrap();
    let time = start.elapsed();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let numbers = |line: &str| <[_; 2]>::from(line.split_once(' ').unwrap()).map(|number| number.parse().unwrap());
    (String::from_utf8(output.stdout).unwrap().lines().skip(1).map(numbers).collect(), time)
}

/// Returns the time of each round.
fn tournament(players: usize, odds: Odds, seed: u64) -> Vec<Duration> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut lines: Vec<String> = (1..=players).map(|number| format!("001 {number:>4}{:81}", "")).collect();
    let round = |_| {
        let (pairs, time) = pair(&format!("142 {ROUNDS}\n152 W\n{}\n", lines.join("\n")));
        for [white, black] in pairs {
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

/// Prints the median time of each round of a finished tournament, in which nobody was absent.
fn pair_again(path: &str) {
    let trf = std::fs::read_to_string(path).unwrap();
    let (players, headings): (Vec<&str>, Vec<&str>) = trf.lines().partition(|line| line.starts_with("001"));
    let median = |start: usize| {
        let as_white = |line: &&str| {
            let mut game = line[start..].split_whitespace();
            let opponent = game.next()?.parse().unwrap();
            (game.next() != Some("b")).then(|| [line[4..8].trim().parse().unwrap(), opponent])
        };
        let expected: BTreeSet<[usize; 2]> = players.iter().filter_map(as_white).collect();
        // The final points and rank are left out, since they contradict the rounds so far.
        let so_far = |line: &&str| format!("{:LINE_HEAD$}{}", &line[..BEFORE_POINTS], &line[LINE_HEAD..start]);
        let before: Vec<String> = headings.iter().map(ToString::to_string).chain(players.iter().map(so_far)).collect();
        let mut runs: Vec<_> = (0..RUNS).map(|_| pair(&before.join("\n"))).collect();
        runs.sort_by_key(|&(_, time)| time);
        let (pairs, time) = runs.swap_remove(RUNS / 2);
        assert_eq!(BTreeSet::from_iter(pairs), expected, "{path}");
        time
    };
    let times: Vec<Duration> = (LINE_HEAD..players[0].trim_end().len()).step_by(ROUND_WIDTH).map(median).collect();
    println!("{path}: {times:.1?}");
}

fn main() {
    let files: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if !files.is_empty() {
        return files.iter().for_each(|path| pair_again(path));
    }
    let even = [0.0, 0.2].into_iter().flat_map(|share| [200, 500, 1_000, 5_000].map(|size| (size, Odds::Drawn(share))));
    let uneven =
        [(1_000, 0.65), (1_000, 0.85), (1_000, 1.0), (5_000, 1.0)].map(|(size, share)| (size, Odds::WhiteWins(share)));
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
