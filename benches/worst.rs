//! The costliest requests beside ordinary ones, in the CPU time of the real program.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/served/client.rs"]
mod client;
mod support;
#[expect(dead_code, reason = "the benchmark of a final uses the rest")]
#[path = "final/wire.rs"]
mod wire;

use std::iter;
use std::time::{Duration, Instant};

use client::{Api, Browser};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use serde_json::{Value, json};
use support::{Server, name, peak_memory};
use wire::Connection;

/// Linux counts CPU time in hundredths of a second, so a request is repeated for this long.
const MEASURING: Duration = Duration::from_secs(2);

/// The program on a database of its own, with a register of players.
struct Site {
    server: Server,
    api: Api,
    organiser: Browser,
    players: Vec<Value>,
}

/// The two ways to save a result.
#[derive(Clone, Copy, Debug)]
enum Way {
    Api,
    Page,
}

impl Site {
    fn with_players(count: usize) -> Self {
        let server = Server::start();
        let api = Api::of(&server);
        let organiser = Browser::organiser(&server);
        let register = |nth| api.must("POST", "/players", &json!({"name": name(nth)}))["id"].take();
        Self { players: (0..count).map(register).collect(), server, api, organiser }
    }

    /// Draws a tournament of the first so many players, in an event of its own, and returns its path.
    fn draw(&self, mut setup: Value, players: usize) -> String {
        setup["name"] = json!("Kupa");
        let path = format!("/tournaments/{}", self.api.must("POST", "/tournaments", &setup)["id"]);
        self.api.must("POST", &format!("{path}/entries"), &json!({"player_ids": self.players[..players]}));
        self.api.must("POST", &format!("{path}/rounds"), &json!({}));
        path
    }

    fn open_matches(&self, tournament: &str) -> Vec<Value> {
        let Value::Array(all) = self.api.get(&format!("{tournament}/matches")) else { panic!("no list of matches") };
        all.into_iter().filter(|each| each["state"] == "open").collect()
    }

    fn visitor(&self) -> Connection {
        Connection::new(self.server.port, "")
    }

    fn official(&self, way: Way) -> Connection {
        let headers = match way {
            Way::Api => format!(
                "Authorization: Bearer {}\r\nContent-Type: application/json\r\n",
                self.api.token.as_ref().unwrap()
            ),
            Way::Page => {
                format!("Cookie: {}\r\nContent-Type: application/x-www-form-urlencoded\r\n", self.organiser.cookie())
            }
        };
        Connection::new(self.server.port, &headers)
    }

    /// Lets light win each of these matches.
    fn save(&self, matches: &[Value], way: Way) {
        let mut connection = self.official(way);
        for each in matches {
            let [id, version] = [&each["id"], &each["version"]];
            let reply = match way {
                Way::Api => {
                    let report = json!({"version": version, "winner": "light"});
                    connection.send("PUT", &format!("/api/v1/matches/{id}/result"), &report.to_string())
                }
                Way::Page => {
                    let answer = format!("version={version}&question=winner&side=light");
                    connection.send("POST", &format!("/matches/{id}/result"), &answer)
                }
            };
            assert!(reply.status < 400);
        }
    }

    /// Returns the milliseconds of CPU time that the program takes while the `work` is done.
    fn cpu(&self, work: impl FnOnce()) -> f64 {
        let so_far = || {
            let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.server.process.id())).unwrap();
            let user_and_system = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
            user_and_system.map(|ticks| 10.0 * ticks.parse::<f64>().unwrap()).sum::<f64>()
        };
        let before = so_far();
        work();
        so_far() - before
    }

    /// Returns the mean CPU time of a step that is taken again and again, after once to warm up.
    fn cost(&self, mut step: impl FnMut()) -> f64 {
        step();
        let start = Instant::now();
        let mut steps = 0;
        let total = self.cpu(|| {
            while start.elapsed() < MEASURING {
                step();
                steps += 1;
            }
        });
        total / f64::from(steps)
    }

    fn cost_of_page(&self, mut connection: Connection, path: &str) -> f64 {
        self.cost(|| assert_eq!(connection.get(path).status, 200, "{path}"))
    }
}

fn compare(what: &str, [ordinary, worst]: [f64; 2]) {
    println!("  {what}: {ordinary:.2} and {worst:.2} ms ({:.1} times)", worst / ordinary);
}

fn queue() {
    const RESULTS: u32 = 100;
    println!("A result that calls the next match, in a class on 8 tables and in a large field on 100");
    let site = Site::with_players(1_000);
    for (format, largest) in [("swiss", 1_000), ("arena", 500)] {
        let cost = |(players, tables): (usize, u32)| {
            let event = site.api.must("POST", "/events", &json!({"name": "Kupa", "tables": tables}))["id"].take();
            let tournament = site.draw(json!({"format": format, "event_id": event}), players);
            let (mut saved, mut total) = (0, 0.0);
            while saved < RESULTS {
                let mut called = site.open_matches(&tournament);
                called.retain(|each| each["called"] == true);
                if called.is_empty() {
                    site.api.must("POST", &format!("{tournament}/rounds"), &json!({}));
                }
                total += site.cpu(|| site.save(&called, Way::Api));
                saved += u32::try_from(called.len()).unwrap();
            }
            total / f64::from(saved)
        };
        compare(&format!("{format} of 40 and of {largest}"), [(40, 8), (largest, 100)].map(cost));
    }
}

fn search() {
    println!("A visitor's search among 1,000 players, against one word");
    let site = Site::with_players(1_000);
    site.draw(json!({"format": "swiss"}), 1_000);
    let cost = |words: &str| {
        let mut visitor = site.visitor();
        let path = format!("/events/1/find?q={words}");
        site.cost(|| assert!(visitor.get(&path).status < 500))
    };
    for count in [60, 15_000] {
        compare(&format!("{count} words"), [cost("akkaka"), cost(&"a+".repeat(count))]);
    }
}

fn old_events() {
    const PAGES: [&str; 4] = ["/api/v1/tournaments", "/", "/club", "/players/1"];
    println!("After 100 and after 300 round robins of the same 24 players");
    let mut site = Site::with_players(24);
    let [few, many] = [100, 200].map(|more| {
        for _ in 0..more {
            site.save(&site.open_matches(&site.draw(json!({"format": "round_robin"}), 24)), Way::Api);
        }
        site.server.restart();
        let first = site.cpu(|| drop(site.api.get("/tournaments")));
        (first, PAGES.map(|path| site.cost_of_page(site.official(Way::Page), path)))
    });
    compare("the first list after a start", [few.0, many.0]);
    for (nth, path) in PAGES.into_iter().enumerate() {
        compare(path, [few.1[nth], many.1[nth]]);
    }
}

fn knockouts() {
    println!("Saving each result of a bracket, with 128 and with 1,024 players");
    let site = Site::with_players(1_024);
    for format in ["knockout", "double_knockout"] {
        for way in [Way::Api, Way::Page] {
            let cost = |players: usize| {
                let brackets: Vec<String> =
                    (0..1_024 / players).map(|_| site.draw(json!({"format": format}), players)).collect();
                let mut total = 0.0;
                let mut saves = 0_u32;
                loop {
                    let open: Vec<Value> = brackets.iter().flat_map(|each| site.open_matches(each)).collect();
                    if open.is_empty() {
                        return total / f64::from(saves);
                    }
                    total += site.cpu(|| site.save(&open, way));
                    saves += u32::try_from(open.len()).unwrap();
                }
            };
            compare(&format!("{format}, {way:?}"), [128, 1_024].map(cost));
        }
    }
}

fn large_fields() {
    println!("A visitor's page after a result, that included, with 1,000 and with 5,000 players");
    let site = Site::with_players(5_000);
    for format in ["groups", "swiss"] {
        let [small, large] = [1_000, 5_000].map(|players| {
            let path = site.draw(json!({"format": format}), players);
            let open = site.open_matches(&path);
            let mut to_play = open.chunks(1);
            let mut visitor = site.visitor();
            ["standings", "bracket"].map(|page| {
                const VISITS: u8 = 100;
                let visits = || {
                    for next in to_play.by_ref().take(VISITS.into()) {
                        site.save(next, Way::Api);
                        assert_eq!(visitor.get(&format!("{path}/{page}")).status, 200);
                    }
                };
                site.cpu(visits) / f64::from(VISITS)
            })
        });
        compare(&format!("{format}, standings"), [small[0], large[0]]);
        compare(&format!("{format}, cross table"), [small[1], large[1]]);
    }
}

fn schools_kept_apart() {
    println!("The slowest of 9 Swiss rounds of 1,000 players, where light always wins and schools are kept apart");
    for sizes in [&[400][..], &[500], &[500, 500], &[334, 333, 333], &[100; 10]] {
        let mut site = Site::with_players(0);
        let schools =
            sizes.iter().enumerate().flat_map(|(nth, &size)| iter::repeat_n(Some(format!("Okul {nth}")), size));
        let mut schools: Vec<Option<String>> = schools.chain(iter::repeat(None)).take(1_000).collect();
        schools.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
        let register = |(nth, school)| {
            site.api.must("POST", "/players", &json!({"name": name(nth), "school": school}))["id"].take()
        };
        site.players = schools.into_iter().enumerate().map(register).collect();
        let mut path = String::new();
        let first =
            site.cpu(|| path = site.draw(json!({"format": "swiss", "rounds": 9, "schools_apart": true}), 1_000));
        let next = |_| {
            site.save(&site.open_matches(&path), Way::Api);
            site.cpu(|| drop(site.api.must("POST", &format!("{path}/rounds"), &json!({}))))
        };
        println!("  schools of {sizes:?}: {:.0} ms", (2..=9).map(next).fold(first, f64::max));
    }
}

fn play_off() {
    let site = Site::with_players(500);
    let path = site.draw(json!({"format": "swiss", "rounds": 1, "finals": {"qualifiers": 8}}), 500);
    site.save(&site.open_matches(&path), Way::Api);
    let mut status = 0;
    let cost = site.cpu(|| status = site.api.call("POST", &format!("{path}/cut"), &json!({"by": "play_off"})).0);
    println!("A play-off among 250: status {status}, {} matches, {cost:.0} ms", site.open_matches(&path).len());
}

fn one_line_file() {
    let mut site = Site::with_players(0);
    // Choosing the password has taken more memory than the file will.
    site.server.restart();
    let before = peak_memory(&site.server);
    let status = site.organiser.upload("/players/files", "file", "a,".repeat(4_500_000).as_bytes()).status;
    println!("A CSV file of 9 MB in one line: status {status}, from {before} to {} MB", peak_memory(&site.server));
}

fn main() {
    search();
    knockouts();
    queue();
    large_fields();
    schools_kept_apart();
    play_off();
    one_line_file();
    old_events();
}
