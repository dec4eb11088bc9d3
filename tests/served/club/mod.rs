//! A club's year, through its pages.

mod evenings;
mod friendlies;
mod looking;
mod ratings;
mod seasons;

use crate::client::{Api, Browser, EIGHT, Page};
use crate::support::Server;

const LADDER: &str = "/tournaments/1";
const FIRST_ROUND: &str = "/tournaments/1/rounds/1/players";

/// A club whose members are the first so many of [`EIGHT`], with the ids that follow from that.
struct Club {
    server: Server,
    api: Api,
    leader: Browser,
}

/// Returns a club with two evenings, an absentee and a friendly game, whose leader has switched practice off.
pub fn in_its_year() -> (Server, Api, Browser) {
    let mut club = Club::of(5);
    club.plays("2026-10-01", &[1, 2, 3, 4, 5]);
    club.plays("2026-10-08", &[1, 2, 4, 5]);
    club.friendly(2, "Efe Su", &[]);
    club.leader.submit("/practice", "Save", &[("choice", "off")]);
    (club.server, club.api, club.leader)
}

impl Club {
    fn of(members: usize) -> Self {
        let server = Server::start();
        let (api, mut leader) = (Api::of(&server), Browser::organiser(&server));
        let typed = [("name", "Taş"), ("names", &*EIGHT[..members].join("\n"))];
        assert_eq!(leader.submit("/clubs/new", "Create the club", &typed).path, "/tournaments/1/evening");
        Self { server, api, leader }
    }

    /// Pairs a round on the `date` for those who are `present`.
    fn pairs(&mut self, date: &str, present: &[u32]) -> Page {
        let ids: Vec<String> = present.iter().map(u32::to_string).collect();
        let mut typed = vec![("date", date), ("seeding", "entry_order")];
        typed.extend(ids.iter().map(|id| ("player", id.as_str())));
        self.leader.submit("/tournaments/1/evening", "Pair the round", &typed)
    }

    /// Plays a round, in which the lower id wins.
    fn plays(&mut self, date: &str, present: &[u32]) {
        assert_eq!(self.pairs(date, present).path.split('?').next(), Some(LADDER));
        self.api.play_round(LADDER);
    }

    /// Lists the games of a round with the lower id first, and its bye as `[id, 0]`.
    fn round(&self, number: u32) -> Vec<[u64; 2]> {
        let matches = self.api.get("/tournaments/1/matches");
        let own = matches.as_array().unwrap().iter().filter(|each| each["round"] == number);
        own.map(|each| match ["light", "dark"].map(|side| each[side].as_u64().unwrap_or(0)) {
            [light, dark] if dark > 0 && dark < light => [dark, light],
            two => two,
        })
        .collect()
    }

    fn shows(&mut self, visibility: &str) {
        self.leader.submit("/clubs/1/settings", "Save", &[("visibility", visibility)]);
    }

    /// Records a friendly game from its second click on.
    fn friendly(&mut self, first: u32, second: &str, typed: &[(&str, &str)]) -> Page {
        self.leader.submit(&format!("/clubs/1/friendlies?first={first}"), second, typed)
    }
}
