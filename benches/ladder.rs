//! A club ladder of 100 members over 120 rounds: its pairing and ranking alone, and then whole requests.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/served/client.rs"]
mod client;
#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use client::{Api, Browser};
use dokuztas::benchmarks::Ladder;
use serde_json::json;
use support::{Server, name};

const MEMBERS: u8 = 100;
const ROUNDS: usize = 120;
const RUNS: u64 = 31;

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn report(what: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    println!("{what}: median {:.1?}, slowest {:.1?}", times[times.len() / 2], times[times.len() - 1]);
}

fn in_memory() {
    let season = |seed| {
        let mut ladder = Ladder::new(MEMBERS.into(), seed);
        (0..ROUNDS).map(|_| timed(|| ladder.play_round())).collect::<Vec<_>>()
    };
    let seasons: Vec<Vec<Duration>> = (0..RUNS).map(season).collect();
    report("the last round, paired and ranked from all the rounds", seasons.iter().map(|rounds| rounds[ROUNDS - 1]));
    report("every round in turn", seasons.iter().map(|rounds| rounds.iter().sum()));
}

fn served() {
    let server = Server::start();
    let (api, mut organiser) = (Api::of(&server), Browser::organiser(&server));
    let names: Vec<String> = (0..MEMBERS.into()).map(name).collect();
    let path = api.tournament(json!({"format": "keizer"}), &names.iter().map(String::as_str).collect::<Vec<_>>());
    let mut pairings = Vec::new();
    for round in 1..ROUNDS {
        api.play_round(&path);
        let present: Vec<usize> = (1..=MEMBERS.into()).filter(|member| (member + round) % 4 > 0).collect();
        pairings.push(timed(|| api.must("POST", &format!("{path}/rounds"), &json!({"present": present}))));
    }
    api.play_round(&path);
    report("POST rounds, the last ten", pairings.into_iter().rev().take(10));
    for page in ["", "/standings", "/bracket", "/entries/1", "/evening"] {
        let mut fetch = || assert_eq!(organiser.fetch("GET", &format!("{path}{page}"), &[], b"").status(), 200);
        report(&format!("GET {path}{page}"), (0..RUNS).map(|_| timed(&mut fetch)));
    }
}

fn main() {
    in_memory();
    served();
}
