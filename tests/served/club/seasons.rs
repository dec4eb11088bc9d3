//! Seasons that fill themselves, and narrowing the lists.

use chrono::{Local, Months};
use serde_json::{Value, json};

use super::{Club, FIRST_ROUND, LADDER};
use crate::client::Browser;
use crate::support::Server;

fn in_years(years: i32) -> String {
    let (today, months) = (Local::now().date_naive(), Months::new(12 * years.unsigned_abs()));
    if years < 0 { today - months } else { today + months }.to_string()
}

impl Club {
    /// Plays a round robin so many years from today, in which the lower id wins.
    fn holds(&self, name: &str, years: i32, players: &[u32]) {
        let date = in_years(years);
        let made = self.api.must("POST", "/tournaments", &json!({"name": name, "format": "round_robin", "date": date}));
        let path = format!("/tournaments/{}", made["id"]);
        self.api.must("POST", &format!("{path}/entries"), &json!({"player_ids": players}));
        self.api.play_out(&path);
    }

    /// Returns the addresses of the seasons that a tournament's standings name.
    fn seasons_of(&mut self, id: u32) -> String {
        self.leader.get(&format!("/tournaments/{id}/standings")).attributes(".in-season a", "href").join(" ")
    }

    fn registers(&self, outsiders: &[Value]) {
        for outsider in outsiders {
            self.api.must("POST", "/players", outsider);
        }
    }
}

#[test]
fn a_season_takes_in_its_clubs_events_and_the_next_year_gets_a_season_of_its_own() {
    let mut club = Club::of(3);
    club.registers(&[json!({"name": "Konuk Bir"}), json!({"name": "Konuk İki"})]);
    club.holds("With a guest", 0, &[1, 2, 4]);
    club.holds("Half are guests", 0, &[1, 2, 4, 5]);
    club.holds("Long ago", -2, &[1, 2]);
    club.leader.submit("/seasons/1", "Save", &[("best", "3")]);
    club.holds("A mistyped year", 45, &[2, 3]);
    club.holds("Next year", 1, &[2, 3]);
    assert_eq!(club.leader.get("/seasons/1").text(".season tr:first-child li a"), "With a guest");
    assert_eq!([2, 3].map(|id| club.seasons_of(id)), ["/seasons/1", ""]);
    let next = club.leader.get("/seasons/3");
    assert_eq!(next.text(".season tr:first-child li a"), "Next year");
    assert_eq!(next.attributes("[name=best]", "value"), ["3"]);
}

#[test]
fn a_ladder_whose_first_evening_had_the_wrong_year_changes_season_when_that_is_corrected() {
    let mut club = Club::of(2);
    club.pairs(&in_years(-10), &[1, 2]);
    assert_eq!(club.seasons_of(1), "");
    for (years, season) in [(0, "/seasons/1"), (1, "/seasons/2")] {
        club.leader.submit(FIRST_ROUND, "Change the date", &[("date", &in_years(years))]);
        assert_eq!(club.seasons_of(1), season);
    }
    club.leader.submit(FIRST_ROUND, "Take", &[]);
    club.plays(&in_years(0), &[1, 2]);
    assert_eq!(club.seasons_of(1), "/seasons/1");
}

#[test]
fn a_ladder_is_in_the_season_of_its_middle_evening_unless_the_leader_unticks_it() {
    let mut club = Club::of(2);
    let days = [("first_day", "2026-09-01"), ("last_day", "2027-08-31")];
    club.leader.submit("/seasons/1", "Save", &days);
    for date in ["2026-08-27", "2026-09-03", "2026-09-10"] {
        club.plays(date, &[1, 2]);
    }
    assert_eq!(club.seasons_of(1), "/seasons/1");
    club.leader.post("/seasons/1", "name=Cups&club=1&first_day=2026-09-01&last_day=2027-08-31");
    club.leader.submit(FIRST_ROUND, "Change the date", &[("date", "2026-09-17")]);
    club.plays("2026-09-24", &[1, 2]);
    assert_eq!(club.seasons_of(1), "");
}

#[test]
fn a_cup_follows_its_corrected_date_into_another_season() {
    let mut club = Club::of(2);
    club.holds("Cup", -1, &[1, 2]);
    club.api.must("PUT", "/events/2", &json!({"name": "Cup", "date": in_years(1)}));
    assert_eq!(club.seasons_of(2), "/seasons/2");
    club.leader.submit("/tournaments/2/settings", "Save", &[("date", &in_years(0))]);
    assert_eq!(club.seasons_of(2), "/seasons/1");
}

#[test]
fn a_season_says_what_decides_between_equal_totals() {
    let mut club = Club::of(3);
    club.holds("Autumn", 0, &[1, 2]);
    let is_said = |club: &mut Club| club.leader.get("/seasons/1?as=paper").source.contains("Equal totals go by");
    assert!(!is_said(&mut club));
    club.holds("Winter", 0, &[1, 2]);
    club.api.must("POST", "/players", &json!({"name": "Konuk Bir"}));
    club.leader.post("/clubs/1/members", "player=4");
    // Two second places and one first place both come to 100.
    club.holds("Spring", 0, &[3, 4]);
    assert!(is_said(&mut club));
}

#[test]
fn a_club_that_came_with_another_file_gets_its_members_from_an_ended_ladders() {
    let mut club = Club::of(3);
    club.plays("2026-10-01", &[1, 2]);
    club.leader.submit(LADDER, "End the ladder", &[]);
    club.friendly(1, "Can Er", &[]);
    let other = Server::start();
    let mut leader = Browser::organiser(&other);
    for event in [2, 1] {
        let file = club.leader.fetch("GET", &format!("/events/{event}/export"), &[], b"").into_body();
        leader.upload("/events/import", "file", &file);
    }
    assert_eq!(leader.get("/clubs/1").text(".title"), "Taş 3 members");
}

#[test]
fn of_two_clubs_that_share_members_only_the_closer_takes_an_event_in() {
    let mut club = Club::of(4);
    let seniors = [("name", "Seniors"), ("player", "3"), ("player", "4"), ("names", "Büyük Abi")];
    club.leader.submit("/clubs/new", "Create the club", &seniors);
    club.holds("Friday", 0, &[3, 4, 5]);
    assert_eq!(["/seasons/1", "/seasons/2"].map(|path| club.leader.get(path).texts(".season tbody tr").len()), [0, 3]);
}

#[test]
fn a_club_cannot_be_deleted_while_its_ladder_could_come_back() {
    let mut club = Club::of(2);
    club.leader.post("/tournaments/1/delete", "");
    assert_eq!(club.leader.post("/clubs/1/delete", "").status, 409);
    club.leader.submit("/backups", "Delete for good", &[]);
    assert!(club.leader.submit("/clubs/1/settings", "Yes, delete", &[]).text(".notice").starts_with("Deleted."));
    assert_eq!(club.leader.get("/clubs/1").status, 404);
    assert_eq!(club.leader.get("/seasons/1").status, 200);
}

#[test]
fn results_that_do_not_count_are_marked_on_the_screen_and_on_paper() {
    let mut club = Club::of(3);
    club.holds("Autumn", 0, &[1, 2]);
    club.holds("Winter", 0, &[2, 3]);
    let page = club.leader.submit("/seasons/1", "Save", &[("best", "1")]);
    assert_eq!(page.text(".season summary"), "1 result | 1 of 2 count | 1 result");
    assert_eq!(page.text(".not-counted"), "Autumn (50)");
    assert_eq!(club.leader.get("/seasons/1?as=paper").text("tbody tr:nth-child(2) td"), "1= | 100 | (50) | 100");
}

#[test]
fn lists_are_narrowed_to_a_club_a_school_a_class_or_the_active() {
    let mut club = Club::of(3);
    let pupil = |name, class| json!({"name": name, "school": "Gazi", "class": class});
    club.registers(&[pupil("Konuk Bir", "5/A"), pupil("Konuk İki", "6/A")]);
    club.holds("Long ago", -2, &[3, 5]);
    club.holds("Open", 0, &[1, 2, 4]);
    for (path, names) in [
        ("/club", "Ada Ak | Efe Su | Can Er"),
        ("/club?club=", "Ada Ak | Efe Su | Can Er | Konuk İki | Konuk Bir"),
        ("/club?club=1&active=true", "Ada Ak | Can Er"),
        ("/club?school=gazi", "Konuk İki | Konuk Bir"),
        ("/club?class=5%2FA&as=paper", "Konuk Bir"),
        ("/players?school=Gazi&active=true", "Konuk Bir"),
        ("/players?club=1&q=a", "Ada Ak"),
        ("/seasons/1?club=1", "Ada Ak | Can Er"),
    ] {
        assert_eq!(club.leader.get(path).text("tbody th"), names, "{path}");
    }
}

#[test]
fn a_rating_is_provisional_until_its_tenth_match() {
    let mut club = Club::of(2);
    let marks = [9, 1].map(|rounds| {
        for _ in 0..rounds {
            club.plays("2026-10-01", &[1, 2]);
        }
        club.leader.get("/clubs/1").texts(".listing abbr").len()
    });
    assert_eq!(marks, [2, 0]);
}
