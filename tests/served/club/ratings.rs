//! Ratings, a player's page, merged records and seasons.

use serde_json::json;

use crate::client::{Api, Browser, EIGHT, drawn};
use crate::support::Server;

/// Ada beats Can and Efe, and Can beats Efe.
fn played() -> (Server, Api, Browser) {
    let (server, api, browser) = drawn(json!({"format": "round_robin"}), &EIGHT[..3]);
    api.play_out("/tournaments/1");
    (server, api, browser)
}

fn enter(api: &Api, setup: &serde_json::Value, players: &[u32]) -> String {
    let path = format!("/tournaments/{}", api.must("POST", "/tournaments", setup)["id"]);
    api.must("POST", &format!("{path}/entries"), &json!({"player_ids": players}));
    path
}

#[test]
fn ratings_are_kept_by_variant_and_seed_a_draw() {
    let (_server, api, mut browser) = played();
    api.play_out(&enter(&api, &json!({"name": "Oniki", "format": "knockout", "variant": "twelve"}), &[2, 3]));
    let club = browser.get("/club");
    assert_eq!(club.text("tbody td:nth-child(4)"), "1031? | 999? | 970? | 1016? | 984?");
    let path = enter(&api, &json!({"name": "Seeded", "format": "knockout"}), &[3, 2, 1]);
    browser.submit(&format!("{path}/entries"), "Make the draw", &[("seeding", "rating")]);
    assert_eq!(api.column(&format!("{path}/standings"), "player_id"), json!([1, 2, 3]));

    let page = browser.get("/players/2");
    assert_eq!(page.text(".head-to-head tbody :is(th, td)"), "Efe Su | 2 | 0 | 0 | Ada Ak | 0 | 0 | 1");
    assert_eq!(page.attributes("svg.rating", "aria-label")[0], "The rating went from 1000 to 999 in 2 matches.");
}

#[test]
fn a_merge_joins_two_careers_and_can_be_undone() {
    let (_server, api, mut browser) = played();
    api.tournament(json!({"format": "knockout"}), &["Ada Ak", "Naz Ay"]);
    assert!(browser.get("/players/1/merge?double=2").text("main .problem").starts_with("Both records are in “Kupa”"));
    browser.submit("/players/4", "Save", &[("class", "7/A")]);
    let offered = browser.get("/players/1").attributes(".log a", "href");
    let page = browser.submit(&offered[0], "Confirm", &[]);
    assert_eq!((page.texts(".career tbody tr").len(), &api.get("/matches/4")["light"]), (2, &json!(1)));
    assert_eq!(api.column("/players", "id"), json!([1, 2, 3, 5]));
    assert_eq!(browser.get("/players/4").text(".title p:last-child"), "7/A");
    browser.press(&page, "Undo", &[]);
    assert_eq!(browser.get("/players/1").text(".title p:last-child"), "");
    assert_eq!((api.column("/players", "id"), &api.get("/matches/4")["light"]), (json!([1, 4, 2, 3, 5]), &json!(4)));
}

#[test]
fn a_season_adds_up_the_finished_events_that_are_chosen() {
    let (_server, api, mut browser) = played();
    api.play_out(&enter(&api, &json!({"name": "Kış", "format": "knockout"}), &[2, 3]));
    api.play_out(&enter(&api, &json!({"name": "Left out", "format": "knockout"}), &[1, 3]));
    let page = browser.submit("/seasons/new", "Save", &[("name", "2026"), ("event", "1"), ("event", "2")]);
    assert_eq!(page.text("tbody :is(th, td:nth-child(3))"), "Can Er | 167 | Ada Ak | 100 | Efe Su | 83");
    let page = browser.press(&page, "Save", &[("best", "1")]);
    assert_eq!(page.text("tbody td:is(:first-child, :nth-child(3))"), "1= | 100 | 1= | 100 | 3 | 50");
}
