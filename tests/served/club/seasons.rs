//! Seasons that fill themselves, and narrowing the lists.

use chrono::{Local, Months};
use serde_json::{Value, json};

use super::Club;

impl Club {
    /// Plays a round robin so many years from today, in which the lower id wins.
    fn holds(&self, name: &str, years: i32, players: &[u32]) {
        let (today, months) = (Local::now().date_naive(), Months::new(12 * years.unsigned_abs()));
        let date = if years < 0 { today - months } else { today + months };
        let made = self.api.must("POST", "/tournaments", &json!({"name": name, "format": "round_robin", "date": date}));
        let path = format!("/tournaments/{}", made["id"]);
        self.api.must("POST", &format!("{path}/entries"), &json!({"player_ids": players}));
        self.api.play_out(&path);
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
    let mut counted_by =
        |id| club.leader.get(&format!("/tournaments/{id}/standings")).attributes(".in-season a", "href");
    assert_eq!([2, 3].map(&mut counted_by), [vec!["/seasons/1"], vec![]]);
    let next = club.leader.get("/seasons/3");
    assert_eq!(next.text(".season tr:first-child li a"), "Next year");
    assert_eq!(next.attributes("[name=best]", "value"), ["3"]);
}

#[test]
fn a_ladder_whose_first_evening_had_the_wrong_year_changes_season_when_that_is_corrected() {
    let mut club = Club::of(2);
    club.plays("2016-10-01", &[1, 2]);
    assert_eq!(club.leader.get("/seasons/1").attributes("[name=event][checked]", "value").len(), 0);
    let mut seasons_in = |years: u32| {
        let date = (Local::now().date_naive() + Months::new(12 * years)).to_string();
        club.leader.submit("/tournaments/1/rounds/1/players", "Change the date", &[("date", &date)]);
        club.leader.get("/tournaments/1/standings").attributes(".in-season a", "href")
    };
    assert_eq!([0, 1, 0].map(&mut seasons_in), [["/seasons/1"], ["/seasons/2"], ["/seasons/1"]]);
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
