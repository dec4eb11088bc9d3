//! A national final on the real program over loopback: first alone in its database, and then after ten older ones.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/served/client.rs"]
mod client;
mod hall;
mod practice;
#[path = "../support/mod.rs"]
mod support;
mod wire;

use std::time::{Duration, Instant};

use client::{Api, Browser};
use serde_json::{Value, json};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Executor};
use support::{Server, name, peak_memory};
use wire::Connection;

const PLAYERS: usize = 1_000;
const ROUNDS: u32 = 9;
const GZIP: &str = "Accept-Encoding: gzip\r\nAccept-Language: tr\r\n";

struct Final {
    path: String,
    event: u32,
}

/// With its first round paired.
fn new_final(api: &Api, players: &[Value], year: usize) -> Final {
    let setup = json!({"name": "Final", "format": "swiss", "rounds": ROUNDS, "date": format!("{year}-05-19")});
    let made = api.must("POST", "/tournaments", &setup);
    let path = format!("/tournaments/{}", made["id"]);
    api.must("POST", &format!("{path}/entries"), &json!({"player_ids": players}));
    api.must("POST", &format!("{path}/rounds"), &json!({}));
    Final { path, event: made["event_id"].to_string().parse().unwrap() }
}

fn open_matches(api: &Api, path: &str) -> Vec<Value> {
    let Value::Array(all) = api.get(&format!("{path}/matches")) else { panic!("no list of matches") };
    all.into_iter().filter(|each| each["state"] == "open").collect()
}

/// The same in every run, and without a pattern that the pairer could profit from.
fn winner(subject: &Value) -> &'static str {
    if subject["id"].as_u64().unwrap().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 63 == 0 { "light" } else { "dark" }
}

fn connect(api: &Api) -> Connection {
    Connection::new(
        api.port,
        &format!("Authorization: Bearer {}\r\nContent-Type: application/json\r\n", api.token.as_ref().unwrap()),
    )
}

fn save(connection: &mut Connection, subject: &Value) -> Duration {
    let report = json!({"version": subject["version"], "winner": winner(subject)});
    let reply = connection.send("PUT", &format!("/api/v1/matches/{}/result", subject["id"]), &report.to_string());
    assert_eq!(reply.status, 200);
    reply.time
}

/// Until the last round is paired.
fn play_to_the_last_round(api: &Api, of: &Final) {
    for _ in 1..ROUNDS {
        let (open, mut connection) = (open_matches(api, &of.path), connect(api));
        for subject in &open {
            save(&mut connection, subject);
        }
        api.must("POST", &format!("{}/rounds", of.path), &json!({}));
    }
}

/// In milliseconds.
fn percentile(times: impl IntoIterator<Item = Duration>, percent: usize) -> f64 {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3
}

/// One row in a file beside the program's, as durably as it writes.
fn bare_commit(server: &Server) -> f64 {
    let options = SqliteConnectOptions::new().filename(server.folder.path().join("bare.db")).create_if_missing(true);
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut db =
            options.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full).connect().await.unwrap();
        db.execute("CREATE TABLE bare (value)").await.unwrap();
        let mut times = Vec::new();
        // The log has stopped growing by the second half, as the program's has.
        for _ in 0..2_400 {
            let start = Instant::now();
            sqlx::query("INSERT INTO bare VALUES (1)").execute(&mut db).await.unwrap();
            times.push(start.elapsed());
        }
        percentile(times.split_off(1_200), 50)
    })
}

/// Medians over results of the last round: saving one, and the first request for the standings page, or list, after it.
fn single_requests(api: &Api, of: &Final) -> [f64; 3] {
    let (open, mut connection, mut visitor) =
        (open_matches(api, &of.path), connect(api), Connection::new(api.port, GZIP));
    let saves = percentile(open[..25].iter().map(|subject| save(&mut connection, subject)), 50);
    let [page, list] = [(25..37, ""), (37..49, "/api/v1")].map(|(some, prefix)| {
        let fresh = |subject| {
            save(&mut connection, subject);
            visitor.get(&format!("{prefix}{}/standings", of.path)).time
        };
        percentile(open[some].iter().map(fresh), 50)
    });
    [saves, page, list]
}

/// Requests a second, over four connections.
fn throughput(port: u16, path: &str, status: u16) -> f64 {
    const EACH: u32 = 5_000;
    let start = Instant::now();
    std::thread::scope(|threads| {
        for mut connection in [(); 4].map(|()| Connection::new(port, GZIP)) {
            threads.spawn(move || (0..EACH).for_each(|_| assert_eq!(connection.get(path).status, status)));
        }
    });
    f64::from(4 * EACH) / start.elapsed().as_secs_f64()
}

/// A visitor's first load of a category of 30, with all that it links to.
fn first_load(api: &Api, players: &[Value]) -> usize {
    let (mut visitor, category) = (Connection::new(api.port, GZIP), new_final(api, &players[..30], 2030));
    let page = visitor.get(&category.path);
    let text = page.text(u64::MAX);
    let assets: std::collections::BTreeSet<&str> =
        text.split('"').filter(|part| part.starts_with("/assets/")).collect();
    page.body.len() + assets.into_iter().map(|asset| visitor.get(asset).body.len()).sum::<usize>()
}

fn run(older: usize, with_load: bool) {
    println!("\nWith {older} older finals in the database");
    let mut server = Server::start();
    let (api, mut organiser) = (Api::of(&server), Browser::organiser(&server));
    let register = |nth: usize| json!({"name": name(nth), "class": "7/A", "school": format!("{}. Ortaokul", nth % 81)});
    let players: Vec<Value> =
        (0..PLAYERS).map(|nth| api.must("POST", "/players", &register(nth))["id"].take()).collect();
    for year in 2020..2020 + older {
        play_to_the_last_round(&api, &new_final(&api, &players, year));
    }

    if with_load {
        let today = new_final(&api, &players, 2030);
        server.restart();
        let tally = hall::play(&api, &mut organiser, &today);
        let all = [&tally.polls[..], &tally.pages, &tally.results].concat();
        let kinds = [("all", all), ("polls", tally.polls), ("pages", tally.pages), ("results", tally.results)];
        for (kind, times) in kinds.into_iter().chain([("computer", tally.replies)]) {
            let [median, most, longest] = [50, 99, 100].map(|percent| percentile(times.iter().copied(), percent));
            println!(
                "{kind:>8}: {:>6} requests, median {median:.1} ms, 99% within {most:.1} ms, longest {longest:.0} ms",
                times.len()
            );
        }
        println!("{} failed; peak memory {} MB", tally.failures, peak_memory(&server));
    }

    let [small, large] = [100, PLAYERS].map(|size| new_final(&api, &players[..size], 2030));
    for each in [&small, &large] {
        play_to_the_last_round(&api, each);
    }
    let (commit, mut visitor) = (bare_commit(&server), Connection::new(api.port, GZIP));
    let request = percentile((0..1_000).map(|_| visitor.get("/healthz").time), 50);
    println!("bare request {request:.3} ms, bare commit {commit:.3} ms");
    let (at_100, at_1000) = (single_requests(&api, &small), single_requests(&api, &large));
    for (nth, kind) in ["saving a result", "fresh standings page", "fresh standings as JSON"].into_iter().enumerate() {
        println!(
            "{kind}: {:.2} ms at 100, {:.2} ms at 1,000 ({:.1} times)",
            at_100[nth],
            at_1000[nth],
            at_1000[nth] / at_100[nth]
        );
    }
    println!("saving is {:.1} times a bare request and commit", at_1000[0] / (request + commit));
    for path in ["/", &large.path, &format!("/events/{}", large.event)] {
        println!("{path}: {:.2} ms", percentile((0..200).map(|_| visitor.get(path).time), 50));
    }
    let poll = format!("/live?{}", hall::question(&visitor.get(&large.path)));
    let rates = [(); 5].map(|()| [throughput(api.port, "/healthz", 200), throughput(api.port, &poll, 204)]);
    let [health, polls] = [0, 1].map(|nth| rates.iter().map(|pair| pair[nth]).sum::<f64>() / 5.0);
    println!("/healthz {health:.0} a second, an empty poll {polls:.0} ({:.0}%)", 100.0 * polls / health);
    println!("a category of 30: {} bytes on first load", first_load(&api, &players));
}

/// With `quick`, it leaves out the load, which takes four minutes each time. With `older`, it makes the second run only.
fn main() {
    let is_asked = |word: &str| std::env::args().any(|argument| argument == word);
    if !is_asked("older") {
        run(0, !is_asked("quick"));
    }
    run(10, !is_asked("quick"));
}
