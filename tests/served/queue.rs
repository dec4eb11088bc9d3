//! Too few tables: the queue on every page, on paper and through a restart.

use serde_json::json;

use crate::client::{Api, Browser, EIGHT, drawn, drawn_on};
use crate::support::Server;

fn swiss_on_two() -> (Server, Api, Browser) {
    drawn_on(2, json!({"format": "swiss", "rounds": 3}), &EIGHT)
}

#[test]
fn the_round_the_projector_a_phone_and_the_printouts_agree() {
    let (server, api, mut browser) = swiss_on_two();
    api.report(1, json!({"winner": "light"}));
    assert_eq!(api.called(), [(1, 3), (2, 2)]);
    let round = browser.get("/tournaments/1");
    assert_eq!(round.attributes(".tables .match", "id"), ["match-3", "match-2"]);
    assert_eq!(round.texts(".match-clock").len(), 2);
    assert_eq!(round.text(".last a"), "Last here: Ada Ak beat Oya Ün");
    assert_eq!(round.text(".next-up li"), "Zehra Al – Naz Ay");

    let projector = browser.get("/events/1/projector");
    assert_eq!(projector.texts(".calls strong"), ["Efe S.", "Veli G.", "Ulaş Ö.", "Can E."]);
    assert_eq!(projector.text("footer .next-up span"), "Zehra A. – Naz A.");

    let mut pupil = Browser::visitor(&server);
    assert!(pupil.get("/events/1/find?q=efe").text(".whereabouts .table").starts_with("Table 1"));
    let waiting = pupil.get("/events/1/find?q=naz");
    assert!(waiting.text(".whereabouts").contains("You are number 1 in line"));
    assert_eq!(waiting.text(".whereabouts .table"), "In line");

    let pairings = browser.get("/tournaments/1/print/pairings?round=1");
    assert_eq!(pairings.texts("tbody th.number"), ["1", "2", "1", "In line"]);
    let by_name = browser.get("/tournaments/1/print/by-name");
    assert_eq!(by_name.texts("td.number"), ["–", "2", "1", "In line", "–", "2", "1", "In line"]);
    let slips = browser.get("/tournaments/1/print/slips");
    assert_eq!(slips.texts(".slip h2"), ["Round 1, table 2", "Round 1, table 1", "Round 1, Table"]);
}

#[test]
fn the_draft_of_a_round_names_no_table_and_no_bye() {
    let (_server, api, mut browser) = swiss_on_two();
    api.play_round("/tournaments/1");
    assert_eq!(browser.get("/tournaments/1/pairing").texts(".match .table"), ["In line"; 4]);
}

#[test]
fn a_bracket_names_no_table_before_it_is_called() {
    let (_server, _, mut browser) = drawn_on(2, json!({"format": "knockout"}), &EIGHT);
    let page = browser.get("/tournaments/1?round=2");
    let names = ["Winner of table 1", "Winner of table 2", "Round 1 winner", "Round 1 winner"];
    assert_eq!(page.texts(".side .name"), names);
    assert!(browser.get("/tournaments/1/bracket").text("main").contains("Third-place match"));
}

#[test]
fn with_enough_tables_every_match_has_its_table_from_the_draw() {
    let (_server, api, mut browser) = drawn_on(4, json!({"format": "knockout"}), &EIGHT);
    assert_eq!(api.column("/tournaments/1/matches", "table"), json!([1, 2, 3, 4, 1, 2, 1, 2]));
    assert_eq!(api.called(), [(1, 1), (2, 2), (3, 3), (4, 4)]);
    let page = browser.get("/tournaments/1");
    assert_eq!((page.texts(".match-clock").len(), page.texts(".round-clock").len()), (0, 1));
}

#[test]
fn the_number_of_tables_changes_during_play_and_running_matches_stay() {
    let (_server, api, mut browser) = drawn(json!({"format": "round_robin"}), &EIGHT);
    api.report(1, json!({"winner": "light"}));
    browser.submit("/tournaments/1", "Save: Boards", &[("tables", "3")]);
    assert_eq!(api.called(), [(1, 4), (2, 2), (3, 3)]);
    let refused = browser.submit("/tournaments/1", "Save: Boards", &[("tables", "0")]);
    assert_eq!((refused.status, api.called().len()), (422, 3));
    browser.submit("/tournaments/1", "Save: Boards", &[("tables", "1")]);
    assert_eq!(api.called(), [(1, 4)]);
    api.play_out("/tournaments/1");
}

#[test]
fn enough_tables_before_the_first_result_end_the_queue() {
    let (_server, api, mut browser) = drawn_on(2, json!({"format": "knockout"}), &EIGHT);
    browser.submit("/tournaments/1", "Save: Boards", &[("tables", "4")]);
    assert_eq!(api.column("/tournaments/1/matches", "table"), json!([1, 2, 3, 4, 1, 2, 1, 2]));
    assert_eq!(browser.get("/tournaments/1").texts(".round-clock").len(), 1);
}

#[test]
fn a_waiting_match_can_be_reported_and_imported_by_its_names() {
    let (_server, api, mut browser) = swiss_on_two();
    assert_eq!(api.report(3, json!({"winner": "dark"})).0, 200);
    browser.imports("/tournaments/1/files/results", "Light;Dark;Winner\nZehra Al;Naz Ay;Naz Ay");
    assert_eq!(api.column("/tournaments/1/matches", "winner"), json!([null, null, "dark", "dark"]));
    assert_eq!(api.called(), [(1, 1), (2, 2)]);
}

#[test]
fn an_undo_on_the_page_puts_the_match_back_at_its_table() {
    let (_server, api, mut browser) = swiss_on_two();
    let page = browser.submit("/tournaments/1", "Ada Ak", &[]);
    assert_eq!((page.path.as_str(), api.called()), ("/tournaments/1", vec![(1, 3), (2, 2)]));
    browser.press(&page, "Undo", &[]);
    assert_eq!(api.called(), [(1, 1), (2, 2)]);
}

#[test]
fn an_event_file_carries_the_queue() {
    let (_server, api, mut browser) = swiss_on_two();
    api.report(1, json!({"winner": "light"}));
    let file = browser.fetch("GET", "/events/1/export", &[], b"").into_body();
    let other = Server::start();
    Browser::organiser(&other).upload("/events/import", "file", &file);
    assert_eq!(Api::of(&other).called(), [(1, 3), (2, 2)]);
}

#[test]
fn a_game_of_a_later_round_has_its_slip_and_its_place_in_the_list_by_name() {
    let (_server, api, mut browser) = drawn_on(3, json!({"format": "round_robin"}), &EIGHT);
    for _ in 0..2 {
        api.wins_at(3, "light");
    }
    let slips = browser.get("/tournaments/1/print/slips").texts(".slip h2");
    assert!(slips.len() == 3 && !slips[2].starts_with("Round 1") && slips[2].ends_with("table 3"), "{slips:?}");
    let mut tables = browser.get("/tournaments/1/print/by-name").texts("td.number");
    tables.sort();
    assert_eq!(tables, ["1", "1", "2", "2", "3", "3", "–", "–"]);
}

#[test]
fn running_matches_stay_when_the_queue_ends_and_when_a_category_is_brought_back() {
    let (_server, api, mut browser) = drawn_on(3, json!({"format": "knockout"}), &EIGHT[..4]);
    let second = api.tournament(json!({"format": "knockout", "event_id": 1}), &EIGHT[4..]);
    let tables = |tournament: &str| api.column(&format!("{tournament}/matches"), "table");
    assert_eq!(tables(&second), json!([3, null, null, null]));
    api.must("DELETE", "/tournaments/1", &json!({}));
    browser.submit("/backups", "Bring back", &[]);
    assert_eq!((tables("/tournaments/1"), tables(&second)), (json!([null, 2, null, null]), json!([3, 1, null, null])));
    browser.submit("/tournaments/1", "Save: Boards", &[("tables", "4")]);
    assert_eq!((tables("/tournaments/1"), tables(&second)), (json!([4, 2, 2, 4]), json!([3, 1, 1, 3])));
}

#[test]
fn merging_two_records_that_are_at_two_tables_frees_one_at_once() {
    let (_server, api, _) = drawn_on(2, json!({"format": "knockout"}), &EIGHT[..2]);
    let second = api.tournament(json!({"format": "knockout", "event_id": 1}), &EIGHT[4..]);
    api.must("POST", "/players/3/merge", &json!({"into": 1}));
    assert_eq!(api.column(&format!("{second}/matches"), "called"), json!([false, true, false, false]));
}

#[test]
fn a_row_finds_its_match_by_the_names_although_the_queue_has_moved_it() {
    let (_server, api, mut browser) = swiss_on_two();
    api.report(1, json!({"winner": "light"}));
    let sheet = "Round;Table;Light;Dark;Winner\n1;4;Efe Su;Veli Gül;Efe Su\n1;1;;;light";
    let preview = browser.upload("/tournaments/1/files/results", "file", sheet.as_bytes());
    assert!(preview.text("main").contains("Several matches were played at this table"));
    browser.press(&preview, "Import the ticked", &[]);
    assert_eq!(api.get("/matches/3")["winner"], "light");
}
