//! The load of a national final: phones that behave as the pages' script does, and arbiters who click winners.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{scope, sleep};
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Api, Browser};
use crate::support::name;
use crate::wire::{Connection, Reply};
use crate::{Final, GZIP, open_matches, practice, winner};

const PHONES: u32 = 300;
const ARBITERS: u32 = 20;
const BETWEEN_POLLS: Duration = Duration::from_millis(800);
/// Each arbiter's. A round's 500 results are in within 25 seconds, and not the 30 minutes that they take in a hall.
const BETWEEN_RESULTS: Duration = Duration::from_secs(1);
/// The revision stands within this many bytes of a page.
const HEAD_OF_A_PAGE: u64 = 4_000;

#[derive(Default)]
pub struct Tally {
    pub polls: Vec<Duration>,
    pub pages: Vec<Duration>,
    pub results: Vec<Duration>,
    /// The computer's turns on practice boards, which take their time by design.
    pub replies: Vec<Duration>,
    pub failures: usize,
}

impl Tally {
    pub fn count(tally: &Mutex<Self>, reply: &Reply, kind: fn(&mut Self) -> &mut Vec<Duration>) {
        let mut tally = tally.lock().unwrap();
        kind(&mut tally).push(reply.time);
        tally.failures += usize::from(reply.status >= 400);
    }
}

struct Device<'a> {
    connection: Connection,
    tally: &'a Mutex<Tally>,
    page: String,
    /// What it polls with.
    question: String,
}

impl<'a> Device<'a> {
    fn new(port: u16, headers: &str, page: String, tally: &'a Mutex<Tally>) -> Self {
        let mut device = Self {
            connection: Connection::new(port, &format!("{GZIP}{headers}")),
            tally,
            page,
            question: String::new(),
        };
        device.load();
        device
    }

    fn load(&mut self) {
        let reply = self.connection.get(&self.page);
        Tally::count(self.tally, &reply, |tally| &mut tally.pages);
        self.question = question(&reply);
    }

    fn poll(&mut self) {
        let reply = self.connection.get(&format!("/live?{}", self.question));
        Tally::count(self.tally, &reply, |tally| &mut tally.polls);
        if reply.status == 200 {
            self.load();
        }
    }

    fn report(&mut self, subject: &Value) {
        let form = format!("version={}&from_round=true&question=winner&side={}", subject["version"], winner(subject));
        let reply = self.connection.send("POST", &format!("/matches/{}/result", subject["id"]), &form);
        Tally::count(self.tally, &reply, |tally| &mut tally.results);
        reply.location.unwrap().split('#').next().unwrap().clone_into(&mut self.page);
        self.load();
    }
}

pub fn question(page: &Reply) -> String {
    page.text(HEAD_OF_A_PAGE).split("data-ask=\"").nth(1).unwrap().split('"').next().unwrap().to_owned()
}

/// Plays all of a final that has its first round paired.
pub fn play(api: &Api, organiser: &mut Browser, Final { path, event }: &Final) -> Tally {
    let sessions: Vec<String> =
        (0..ARBITERS).map(|nth| organiser.invites(*event, &name(nth as usize)).cookie()).collect();
    let (tally, is_over, to_report) = (&Mutex::default(), &AtomicBool::new(false), &Mutex::new(Vec::new()));
    // The older finals lack their last results, and so are in play too.
    let in_play: Vec<String> = (1..=*event).map(|id| format!("event={id}")).collect();
    organiser.post("/practice/admission", &format!("choice=also_now&{}", in_play.join("&")));
    scope(|threads| {
        for nth in 0..practice::PUPILS {
            threads.spawn(move || {
                sleep(practice::BETWEEN_TOUCHES * nth / practice::PUPILS);
                practice::play(api.port, tally, is_over);
            });
        }
        for nth in 0..PHONES {
            // Half of them look for a child of their own.
            let own: String = form_urlencoded::byte_serialize(name(nth as usize).as_bytes()).collect();
            let page = match nth % 4 {
                0 => format!("{path}/standings"),
                1 => path.clone(),
                _ => format!("/events/{event}/find?q={own}"),
            };
            threads.spawn(move || {
                sleep(BETWEEN_POLLS * nth / PHONES);
                let mut phone = Device::new(api.port, "", page, tally);
                while !is_over.load(Ordering::Relaxed) {
                    sleep(BETWEEN_POLLS);
                    phone.poll();
                }
            });
        }
        for (session, nth) in sessions.iter().zip(0..) {
            threads.spawn(move || {
                sleep(BETWEEN_RESULTS * nth / ARBITERS);
                let headers = format!("Cookie: {session}\r\nContent-Type: application/x-www-form-urlencoded\r\n");
                let mut phone = Device::new(api.port, &headers, path.clone(), tally);
                while !is_over.load(Ordering::Relaxed) {
                    sleep(BETWEEN_RESULTS / 2);
                    phone.poll();
                    sleep(BETWEEN_RESULTS / 2);
                    let next = to_report.lock().unwrap().pop();
                    next.inspect(|subject| phone.report(subject));
                }
            });
        }
        let mut expected = 0;
        loop {
            let open = open_matches(api, path);
            expected += open.len();
            *to_report.lock().unwrap() = open;
            while tally.lock().unwrap().results.len() < expected {
                sleep(BETWEEN_POLLS);
            }
            if api.get(path)["finished"] == true {
                break is_over.store(true, Ordering::Relaxed);
            }
            api.must("POST", &format!("{path}/rounds"), &json!({}));
        }
    });
    std::mem::take(&mut *tally.lock().unwrap())
}
