//! Pupils who play the computer at its highest level while the final goes on.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::Duration;

use crate::GZIP;
use crate::hall::Tally;
use crate::wire::{Connection, Reply};

pub const PUPILS: u32 = 30;
/// A pupil touches a point so often, which is quicker than most children play.
pub const BETWEEN_TOUCHES: Duration = Duration::from_secs(2);
/// The page waits so long before it asks for the computer's turn.
const BEFORE_THE_REPLY: Duration = Duration::from_millis(400);

/// Plays game after game, touching any point that can be touched, until the final `is_over`.
pub fn play(port: u16, tally: &Mutex<Tally>, is_over: &AtomicBool) {
    let mut phone = Connection::new(port, &format!("{GZIP}Content-Type: application/x-www-form-urlencoded\r\n"));
    let count = |reply: Reply, kind| {
        Tally::count(tally, &reply, kind);
        reply
    };
    while !is_over.load(Ordering::Relaxed) {
        let opened = count(phone.send("POST", "/practice?level=master", "variant=nine"), |tally| &mut tally.pages);
        let board = opened.location.unwrap();
        for nth in (0..).take_while(|_| !is_over.load(Ordering::Relaxed)) {
            let page = count(phone.get(&board), |tally| &mut tally.pages).text(u64::MAX);
            let after = |words| page.split(words).skip(1).map(|rest| rest.split('"').next().unwrap());
            let step = format!("step={}", after("name=\"step\" value=\"").next().unwrap());
            let points: Vec<&str> = after("id=\"point-").collect();
            if page.contains("id=\"reply\"") {
                sleep(BEFORE_THE_REPLY);
                count(phone.send("POST", &format!("{board}/reply"), &step), |tally| &mut tally.replies);
            } else if points.is_empty() {
                break;
            } else {
                sleep(BETWEEN_TOUCHES);
                let touch = format!("{step}&point={}", points[nth * 7 % points.len()]);
                count(phone.send("POST", &board, &touch), |tally| &mut tally.pages);
            }
        }
    }
}
