//! A finished event keeps what was true on its day.

use serde_json::{Value, json};

use crate::client::{Api, Browser, EIGHT, drawn, multipart};
use crate::events::{event, finished};

/// The figures of the rankings and prize lists, which stay when a name goes.
pub fn rankings(browser: &mut Browser) -> [String; 4] {
    ["teams?team=school", "teams?team=class", "prizes?gender=female", "prizes?grade=5"].map(|page| {
        let css = if page.starts_with("teams") { "tbody :is(th, .number)" } else { "tbody td" };
        browser.get(&format!("/events/1/{page}")).text(css)
    })
}

fn move_up(api: &Api) {
    api.must("PUT", "/players/1", &json!({"name": "Ada Akın", "class": "6/C", "gender": "male", "school": "Irmak"}));
}

pub fn set_letterhead(browser: &mut Browser, path: &str, school: &str) {
    let (media_type, body) = multipart("school", school.as_bytes());
    let body = String::from_utf8(body).unwrap().replace("; filename=\"a\"", "");
    assert_eq!(browser.request("POST", path, &[("Content-Type", &media_type)], body.as_bytes()).status, 200);
}

#[test]
fn the_register_changes_a_finished_events_names_and_nothing_else() {
    let (_server, api, mut browser) = finished();
    let before = rankings(&mut browser);
    move_up(&api);
    api.must("DELETE", "/players/5/data", &Value::Null);
    assert_eq!(rankings(&mut browser), before);
    assert_eq!(browser.get("/events/1/prizes?gender=female&places=1").text("tbody th"), "Ada Akın | Erased player");
    assert_eq!(api.get("/players/1")["class"], "6/C");
}

#[test]
fn next_years_list_and_its_undo_leave_last_year_alone() {
    let (_server, api, mut browser) = finished();
    api.must("PUT", "/players/1", &json!({"name": "Ada Ak", "number": "12", "class": "5/A", "school": "Göl"}));
    let before = rankings(&mut browser);
    let receipt = browser.imports("/players/files", "No;Name;Class;School\n12;Ada Ak;6/C;Göl");
    assert_eq!((rankings(&mut browser), &api.get("/players/1")["class"]), (before.clone(), &json!("6/C")));
    browser.press(&receipt, "Undo", &[]);
    assert_eq!(rankings(&mut browser), before);
}

#[test]
fn entries_follow_the_register_until_the_last_category_is_finished_and_not_once_it_is_reopened() {
    let (_server, api, mut browser) = event("");
    api.play_out("/tournaments/1");
    move_up(&api);
    assert!(rankings(&mut browser)[0].contains("Irmak"));
    api.play_out("/tournaments/2");
    browser.submit("/tournaments/2", "Undo", &[]);
    api.must("PUT", "/players/1", &json!({"name": "Ada Akın", "school": "Deniz"}));
    assert!(rankings(&mut browser)[0].contains("Irmak"));
}

#[test]
fn a_detail_is_corrected_in_the_event_alone() {
    let (_server, api, mut browser) = finished();
    let page = browser.post("/tournaments/1/details", "player=1&class=5/C&gender=&school=Irmak");
    assert_eq!(page.attributes("[name=class]", "value"), ["5/C", "5/A", "5/B", "5/B"]);
    assert!(page.text(".backgrounds small").starts_with("In the register: 5/A"));
    assert_eq!(browser.get("/events/1/prizes?gender=female&places=1").text("tbody th"), "Naz Ay | Oya Ün");
    assert_eq!(api.get("/players/1")["school"], "Göl");
    api.must("PUT", "/tournaments/1/entries/1", &json!({"class": "5/A", "gender": "female"}));
    assert!(browser.get("/events/1/teams").text("main").contains("One player has no school, and is left out."));
}

#[test]
fn an_event_file_carries_what_was_played_under() {
    let (_server, api, mut browser) = event("");
    set_letterhead(&mut browser, "/letterhead", "Göl Okulu");
    for path in ["/tournaments/1", "/tournaments/2"] {
        api.play_out(path);
    }
    let before = rankings(&mut browser);
    move_up(&api);
    api.must("DELETE", "/players/5/data", &Value::Null);
    let other = crate::support::Server::start();
    let mut there = Browser::organiser(&other);
    there.upload("/events/import", "file", browser.fetch("GET", "/events/1/export", &[], b"").body());
    assert_eq!(rankings(&mut there), before);
    assert_eq!(there.get("/events/1/print/certificates").texts(".issuer")[0], "Göl Okulu");
}

#[test]
fn a_new_letterhead_reaches_running_events_only() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    api.tournament(json!({"format": "knockout"}), &EIGHT[2..4]);
    let issuers = |browser: &mut Browser| {
        [1, 2].map(|id| browser.get(&format!("/tournaments/{id}/print/certificates")).texts(".issuer").remove(0))
    };
    set_letterhead(&mut browser, "/letterhead", "Okul");
    api.play_out("/tournaments/1");
    set_letterhead(&mut browser, "/letterhead", "Müdürlük");
    assert_eq!(issuers(&mut browser), ["Okul", "Müdürlük"]);
    set_letterhead(&mut browser, "/events/1/letterhead", "Göl Okulu");
    assert_eq!(issuers(&mut browser), ["Göl Okulu", "Müdürlük"]);
}

#[test]
fn a_lone_tournament_is_no_category_whatever_its_event_has() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    api.must("PUT", "/events/1", &json!({"name": "Kupa", "tables": 8}));
    let wording = browser.get("/tournaments/1/print/certificates").texts(".wording").remove(0);
    assert!(wording.matches("Kupa").count() == 1 && !wording.contains("category"), "{wording}");
}

#[test]
fn an_erased_pupil_is_not_paired_again() {
    let (_server, api, _) = drawn(json!({"format": "swiss", "rounds": 3}), &EIGHT);
    api.report(2, json!({"winner": "light"}));
    api.must("DELETE", "/players/1/data", &Value::Null);
    assert_eq!(api.get("/matches/1")["reason"], "forfeit");
    api.play_out("/tournaments/1");
    let seats = ["light", "dark"].map(|side| api.column("/tournaments/1/matches", side));
    assert_eq!(seats.iter().flat_map(|side| side.as_array().unwrap()).filter(|&player| player == 1).count(), 1);
}

#[test]
fn a_category_that_was_never_drawn_does_not_keep_last_years_event_open() {
    let (_server, api, mut browser) = event("");
    api.play_out("/tournaments/1");
    api.must("PUT", "/events/1", &json!({"name": "Şenlik", "date": "2020-04-23"}));
    let before = rankings(&mut browser);
    move_up(&api);
    assert_eq!(rankings(&mut browser), before);
}

#[test]
fn a_category_that_is_deleted_and_brought_back_leaves_its_event_running() {
    let (_server, api, mut browser) = event("");
    api.play_out("/tournaments/1");
    api.must("DELETE", "/tournaments/2", &Value::Null);
    browser.submit("/backups", "Bring back", &[]);
    move_up(&api);
    assert!(rankings(&mut browser)[0].contains("Irmak"));
}
