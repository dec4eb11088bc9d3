//! The arena from its pages: who is there, when it ends, and what it shares with other formats.

use chrono::{Local, TimeDelta};
use serde_json::json;

use crate::client::{Api, Browser, EIGHT, drawn_on};
use crate::support::Server;

fn arena() -> (Server, Api, Browser) {
    drawn_on(2, json!({"format": "arena", "draws": true}), &EIGHT[..6])
}

fn at_the_tables(browser: &mut Browser) -> Vec<String> {
    browser.get("/tournaments/1").texts(".tables .side .name")
}

#[test]
fn players_rest_leave_return_and_join_with_one_click_each() {
    let (_server, api, mut browser) = arena();
    assert_eq!(at_the_tables(&mut browser), ["Ada Ak", "Can Er", "Efe Su", "Naz Ay"]);
    browser.submit("/tournaments/1", "Rest: Ada Ak", &[]);
    assert_eq!(at_the_tables(&mut browser), ["Can Er", "Oya Ün", "Efe Su", "Naz Ay"]);
    browser.submit("/tournaments/1", "Leave: Efe Su", &[]);
    assert_eq!(at_the_tables(&mut browser), ["Can Er", "Oya Ün", "Naz Ay", "Ulaş Öz"]);
    browser.submit("/tournaments/1", "Back: Efe Su", &[]);
    browser.submit("/tournaments/1", "Join", &[("name", "Geç Kalan")]);
    let page = browser.submit("/tournaments/1", "Back: Ada Ak", &[]);
    assert_eq!(page.texts(".next-up li"), ["Efe Su", "Geç Kalan", "Ada Ak"]);
    // Nobody has won a point by another's absence.
    assert_eq!(api.column("/tournaments/1/standings", "points"), json!([0, 0, 0, 0, 0, 0, 0]));
}

#[test]
fn a_correction_changes_the_points_and_an_undo_takes_back_the_call() {
    let (_server, api, mut browser) = arena();
    api.report(1, json!({"winner": "light"}));
    let called = api.called();
    assert_eq!(api.report(1, json!({"winner": "dark"})).0, 200);
    assert_eq!((api.called(), &api.get("/tournaments/1/standings")[0]["name"]), (called.clone(), &json!("Can Er")));
    browser.submit("/tournaments/1", "Draw: Efe Su", &[]);
    assert_eq!(api.column("/tournaments/1/standings", "points"), json!([1, 0.5, 0.5, 0, 0, 0]));
    browser.submit("/tournaments/1", "Undo: Efe Su", &[]);
    assert_eq!(api.column("/tournaments/1/matches", "called"), json!([false, true, true]));
    assert_eq!(api.called(), called);
}

#[test]
fn it_ends_after_the_matches_that_are_on_and_can_go_on_after_all() {
    let (_server, api, mut browser) = arena();
    let page = browser.submit("/tournaments/1", "End after these matches", &[]);
    assert!(page.text(".tally").starts_with("The last matches are on"));
    assert_eq!((api.play_round("/tournaments/1"), &api.get("/tournaments/1")["finished"]), (2, &json!(true)));
    let at = |minutes| (Local::now() + TimeDelta::minutes(minutes)).format("%H:%M").to_string();
    let too_soon = browser.submit("/tournaments/1", "Play on", &[("ends_at", &at(10))]);
    assert!(too_soon.text("#problem").starts_with("No match could finish by that time"));
    let end = at(60);
    let page = browser.submit("/tournaments/1", "Play on", &[("ends_at", &end)]);
    assert_eq!((page.text(".tally strong"), api.called().len()), (format!("Ends at {end}"), 2));
}

#[test]
fn a_length_in_which_no_match_fits_is_refused() {
    let server = Server::start();
    let setup = json!({"name": "Kupa", "format": "arena", "minutes": 30});
    assert_eq!(Api::of(&server).call("POST", "/tournaments", &setup).0, 422);
}

#[test]
fn it_has_the_printouts_exports_ratings_and_event_file_of_any_format() {
    let (_server, api, mut browser) = arena();
    for _ in 0..4 {
        api.play_round("/tournaments/1");
    }
    assert_eq!(browser.slips(1).len(), 2);
    api.must("POST", "/tournaments/1/finish", &json!({}));
    api.play_round("/tournaments/1");
    for page in [
        "bracket",
        "standings",
        "history",
        "print/bracket",
        "print/pairings",
        "print/result-form",
        "export/results?kind=csv",
    ] {
        let page = browser.get(&format!("/tournaments/1/{page}"));
        assert!(page.status == 200 && !page.text("main").contains("Round 1"), "{}", page.path);
    }
    assert_eq!(browser.get("/tournaments/1/bracket").texts("thead th")[3], "Game 1");
    assert_eq!(browser.get("/club").texts("tbody tr").len(), 6);
    let file = browser.fetch("GET", "/events/1/export", &[], b"").into_body();
    let other = Server::start();
    Browser::organiser(&other).upload("/events/import", "file", &file);
    let copy = Api::of(&other);
    assert_eq!(copy.get("/tournaments/1/standings"), api.get("/tournaments/1/standings"));
    assert_eq!(copy.get("/tournaments/1")["finished"], true);
}
