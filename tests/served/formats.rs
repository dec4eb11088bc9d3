//! Double knockouts, series and finals, through the pages, the API and files.

use serde_json::json;

use crate::client::{Api, Browser, EIGHT, drawn};
use crate::support::Server;

const FIRST: &str = "/tournaments/1";
const FINALS: &str = "/tournaments/1/finals";

#[test]
fn a_double_knockout_is_drawn_as_two_sides() {
    let (_server, api, mut browser) = drawn(json!({"format": "double_knockout"}), &EIGHT[..5]);
    let page = browser.get("/tournaments/1/print/bracket");
    assert_eq!(page.text(".sheet-head h2"), "Winners' side | Losers' side");
    assert!(page.text(".fallen .name").contains("Loser of table 1, round 2"), "{}", page.text(".fallen"));
    api.play_out(FIRST);
    assert_eq!(api.column("/tournaments/1/standings", "losses"), json!([0, 2, 2, 2, 2]));
    assert_eq!(browser.get("/tournaments/1/bracket").text(".prize strong"), "Ada Ak | Can Er");
}

/// Groups of three, the first of which ends in a circle of wins.
fn circle(setup: serde_json::Value) -> (Server, Api, Browser) {
    let (server, api, browser) = drawn(setup, &EIGHT[..6]);
    for id in [1, 3, 5] {
        api.report(id, json!({"winner": "light"}));
    }
    api.play_round(FIRST);
    (server, api, browser)
}

#[test]
fn a_tie_at_the_cut_holds_the_finals_until_a_recorded_lot() {
    let (_server, api, mut browser) = circle(json!({"format": "groups"}));
    assert_eq!(api.get(FIRST)["finished"], false);
    assert_eq!(api.call("POST", "/tournaments/1/rounds", &json!({})).1["error"]["code"], "tie_at_cut");
    assert_eq!(api.get("/tournaments/1/cut")["ties"], json!([{"group": 1, "player_ids": [1, 4, 5], "places": 2}]));
    assert_eq!(browser.submit(FINALS, "Record the lot", &[("winner", "4")]).status, 422);
    browser.submit(FINALS, "Record the lot", &[("winner", "4"), ("winner", "5")]);
    assert!(browser.get("/tournaments/1/history").text(".log li").contains("Not through: Ada Ak."));
    let round = browser.submit(FINALS, "Draw the knockout", &[]);
    assert_eq!(round.text(".round-head h2"), "Semi-finals");
    api.play_out(FIRST);
    assert_eq!(api.column("/tournaments/1/standings", "player_id"), json!([2, 3, 4, 5, 1, 6]));
    assert_eq!(browser.get("/tournaments/1/standings").text("h3.stage"), "Group A | Group B");
}

#[test]
fn the_programs_lot_gives_the_same_answer_when_it_is_drawn_again() {
    let (_server, api, mut browser) = circle(json!({"format": "groups", "finals": {"qualifiers": 1}}));
    let first = api.must("POST", "/tournaments/1/cut", &json!({"by": "lot"}));
    for _ in 0..5 {
        browser.submit(FINALS, "Take the lot back", &[]);
        assert_eq!(api.must("POST", "/tournaments/1/cut", &json!({"by": "lot"})), first);
    }
}

#[test]
fn a_play_off_and_the_finals_cannot_be_drawn_even_where_the_groups_can() {
    let (_server, api, mut browser) = circle(json!({"format": "groups", "draws": true}));
    assert_eq!(browser.submit(FINALS, "play-off", &[]).text(".round-head h2"), "Play-off 1");
    assert_eq!(api.report(7, json!({"game": {"ended": "level"}})).1["state"], "needs_rematch");
    api.report(7, json!({"winner": "light"}));
    api.play_out(FIRST);
    assert_eq!(api.column("/tournaments/1/standings", "player_id"), json!([1, 2, 3, 4, 5, 6]));
}

#[test]
fn swiss_rounds_lead_into_finals_whose_options_survive_a_renaming() {
    let server = Server::start();
    let (api, mut browser, names) = (Api::of(&server), Browser::organiser(&server), EIGHT.join("\n"));
    let typed = [
        ("names", &*names),
        ("format", "swiss"),
        ("rounds", "3"),
        ("has_finals", "true"),
        ("best_of", "3"),
        ("seeding", "entry_order"),
    ];
    browser.submit("/tournaments/new", "Create and make", &typed);
    api.play_out(FIRST);
    let before = api.get(FIRST);
    assert_eq!(browser.submit("/tournaments/1/settings", "Save", &[("name", "Cup")]).status, 200);
    assert_eq!((&api.get(FIRST)["finals"], &before["finals"]["best_of"]), (&before["finals"], &json!(3)));
    assert_eq!(browser.get("/tournaments/1/bracket").text(".tree section:last-child .line b"), "2 | 0 | 2 | 0");
    let trf = String::from_utf8(browser.fetch("GET", "/tournaments/1/tournament.trf", &[], b"").into_body()).unwrap();
    assert!(trf.lines().any(|line| line.contains("Ada Ak") && line.contains(" 3.0 ")), "{trf}");
}

#[test]
fn a_series_and_a_no_show_come_back_whole_from_their_export() {
    let setup = json!({"format": "knockout", "best_of": 3, "third_place": false});
    let (_server, api, mut browser) = drawn(setup.clone(), &EIGHT[..4]);
    for (id, report) in [
        (1, json!({"winner": "light"})),
        (2, json!({"winner": "light"})),
        (3, json!({"winner": "dark"})),
        (4, json!({"no_show": true})),
    ] {
        assert_eq!(api.report(id, report).0, 200);
    }
    assert_eq!(api.get(FIRST)["finished"], true);
    let file = browser.fetch("GET", "/tournaments/1/export/results?kind=csv", &[], b"").into_body();
    api.tournament(setup, &EIGHT[..4]);
    let preview = browser.upload("/tournaments/2/files/results", "file", &file);
    browser.press(&preview, "Import", &[]);
    for field in ["state", "winner", "reason"] {
        assert_eq!(api.column("/tournaments/2/matches", field), api.column("/tournaments/1/matches", field));
    }
}
