//! The arena from its pages: who is there, when it ends, and what it shares with other formats.

use chrono::{Local, TimeDelta};
use serde_json::json;

use crate::backups::execute;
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
    let first = api.wins_at(1, "light");
    let called = api.called();
    assert_eq!(api.report(first, json!({"winner": "dark"})).0, 200);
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

/// Moves every call and the end time into the year 2000.
fn lets_time_pass(server: &Server) {
    execute(
        &server.database(),
        "UPDATE matches SET timing = json_replace(timing, '$.called', '2000-01-01T08:00:00Z');
         UPDATE tournaments SET closing = json_replace(closing, '$.ends_at', '2000-01-01T09:00:00Z')",
    );
}

#[test]
fn a_slip_on_leave_costs_no_game_and_an_absentees_game_is_called_off() {
    let (server, api, mut browser) = arena();
    lets_time_pass(&server);
    let before = api.called();
    browser.submit("/tournaments/1", "Leave: Ada Ak", &[]);
    browser.submit("/tournaments/1", "Join", &[("name", "ada ak")]);
    assert_eq!((api.called(), &api.get("/tournaments/1")["players"]), (before, &json!(6)));
    browser.submit("/tournaments/1", "Leave: Ada Ak", &[]);
    browser.submit("/tournaments/1", "Efe Su", &[]);
    browser.submit("/tournaments/1", "Call the match off", &[]);
    assert_eq!(at_the_tables(&mut browser), ["Naz Ay", "Can Er", "Oya Ün", "Ulaş Öz"]);
    assert_eq!(api.column("/tournaments/1/standings", "points"), json!([1, 0, 0, 0, 0, 0]));
    assert!(browser.get("/tournaments/1/history").text("main").contains("The match was called off"));
}

#[test]
fn at_the_bell_the_matches_that_are_on_can_be_left_out() {
    let (server, api, mut browser) = arena();
    api.wins_at(1, "light");
    browser.submit("/tournaments/1", "End after these matches", &[]);
    // A result that a slip has sent is no match that is still on.
    let slip = browser.slips(1).remove(0);
    Browser::visitor(&server).submit(&slip, "Send", &[("winner", "light")]);
    browser.submit("/tournaments/1", "Call them off and finish", &[]);
    assert_eq!(api.column("/tournaments/1/matches", "state"), json!(["decided", "open"]));
    let page = browser.submit("/tournaments/1", "Call the match off", &[]);
    assert_eq!((page.texts(".finale").len(), api.column("/tournaments/1/matches", "state")), (1, json!(["decided"])));
    // Those without a game rank below the one who played and lost.
    assert_eq!(api.column("/tournaments/1/standings", "unranked"), json!([false, false, true, true, true, true]));
}

#[test]
fn one_that_was_drawn_the_evening_before_begins_with_its_clocks() {
    let (server, api, mut browser) = drawn_on(2, json!({"format": "arena", "minutes": 80}), &EIGHT);
    lets_time_pass(&server);
    let page = browser.submit("/tournaments/1", "Leave: Zehra Al", &[]);
    assert!(page.text(".caution").starts_with("The end time has passed") && !page.texts(".roster").is_empty());
    assert!(browser.submit("/tournaments/1", "Restart the clocks", &[]).text(".tally").starts_with("Ends at"));
    api.wins_at(1, "light");
    assert_eq!(api.called().len(), 2);
}

#[test]
fn a_latecomer_who_was_called_at_once_can_be_taken_out_again() {
    let (_server, api, mut browser) = drawn_on(4, json!({"format": "arena"}), &EIGHT[..5]);
    browser.submit("/tournaments/1", "Join", &[("name", "Yanlış Ad")]);
    assert_eq!(api.called().len(), 3);
    api.must("DELETE", "/tournaments/1/repairs/1", &json!({}));
    assert_eq!((api.called().len(), &api.get("/tournaments/1")["players"]), (2, &json!(5)));
}

#[test]
fn the_rows_about_a_pair_that_meets_again_take_its_matches_in_order() {
    let (_server, api, mut browser) = drawn_on(1, json!({"format": "arena"}), &EIGHT[..2]);
    api.play_round("/tournaments/1");
    api.play_round("/tournaments/1");
    let rows = ["Ada Ak", "Ada Ak", "Can Er"].map(|winner| format!("\nAda Ak;Can Er;{winner}")).concat();
    browser.imports("/tournaments/1/files/results", &format!("Player 1;Player 2;Winner{rows}"));
    assert_eq!(api.column("/tournaments/1/standings", "points"), json!([2, 1]));
}

#[test]
fn restarting_the_clocks_does_not_move_an_end_that_is_still_to_come() {
    let (server, _, mut browser) = drawn_on(2, json!({"format": "arena", "minutes": 80}), &EIGHT);
    execute(
        &server.database(),
        "UPDATE tournaments SET closing = json_replace(closing, '$.ends_at', strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '+20 minutes'))",
    );
    let page = browser.submit("/tournaments/1", "Restart the clocks", &[]);
    assert!(page.text(".tally").starts_with("The last matches are on") && page.texts("main .caution").is_empty());
}
