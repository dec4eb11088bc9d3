//! What the organiser says about who is there holds, whatever happens next.

use serde_json::{Value, json};

use crate::client::{Api, Browser, EIGHT, drawn};
use crate::events::{event, tables};
use crate::support::Server;

fn points(api: &Api, player: u32) -> Value {
    let rows = api.get("/tournaments/1/standings");
    rows.as_array().unwrap().iter().find(|row| row["player_id"] == player).unwrap()["points"].clone()
}

#[test]
fn a_bye_or_a_withdrawal_for_a_published_round_holds_once_another_table_reports() {
    let (_server, api, mut browser) = drawn(json!({"format": "swiss", "rounds": 3}), &EIGHT);
    api.must("PUT", "/tournaments/1/entries/1/presence", &json!({"presence": "excused", "round": 1, "points": 0.5}));
    api.must("POST", "/tournaments/1/repairs", &json!({"repair": "departure", "player_id": 2}));
    api.report(4, json!({"winner": "light"}));
    assert_eq!(api.column("/tournaments/1/matches", "reason"), json!(["forfeit", "forfeit", null, "reported"]));
    assert_eq!([1, 2, 5, 6].map(|player| points(&api, player)), [json!(0.5), json!(0), json!(1), json!(1)]);
    assert!(browser.get("/tournaments/1/print/pairings").text(".badge").starts_with("excused"));

    // Undoing the withdrawal takes back the forfeit that it caused later.
    let preview = browser.submit("/tournaments/1/repairs", "Undo", &[]);
    browser.confirm(&preview);
    assert_eq!(api.get("/matches/2")["state"], "open");
}

#[test]
fn undoing_a_withdrawn_players_result_leaves_them_no_open_match() {
    let (_server, api, _) = drawn(json!({"format": "round_robin"}), &EIGHT[..4]);
    api.report(1, json!({"winner": "light"}));
    api.must("POST", "/tournaments/1/repairs", &json!({"repair": "departure", "player_id": 1}));
    let undo = || api.call("POST", "/matches/1/undo", &json!({"version": api.get("/matches/1")["version"]})).1;
    assert_eq!(undo()["reason"], "forfeit");
    assert_eq!(undo()["error"]["code"], "player_absent");
}

#[test]
fn closing_check_in_counts_every_absentee_and_lets_the_event_finish() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    api.must("POST", "/events", &json!({"name": "Gün"}));
    for (id, (present, entered)) in (1..).zip([(3, 4), (1, 3), (0, 4), (3, 4)]) {
        api.must("POST", "/tournaments", &json!({"name": format!("K{id}"), "format": "round_robin", "event_id": 1}));
        for nth in 0..entered {
            let player = api.must("POST", "/players", &json!({"name": format!("Ada{id} Ak{nth}")}))["id"].take();
            api.must("POST", &format!("/tournaments/{id}/entries"), &json!({"player_ids": [player]}));
            if nth < present {
                api.must(
                    "PUT",
                    &format!("/tournaments/{id}/entries/{player}/presence"),
                    &json!({"presence": "checked_in"}),
                );
            }
        }
    }
    let page = browser.submit("/events/1", "without the 8 missing", &[]);
    assert!(page.text("main").contains("Not played: 1 of 3 came."));
    assert_eq!([1, 2, 3, 4].map(|id| tables(&api, id).as_array().unwrap().len()), [3, 0, 0, 3]);
    for path in ["/tournaments/1", "/tournaments/4"] {
        api.play_out(path);
    }
    assert_eq!(
        browser.get("/events/1/print/certificates?to=placed&places=1").texts(".recipient"),
        ["Ada1 Ak0", "Ada4 Ak0"]
    );
}

#[test]
fn the_draw_under_entrants_leaves_out_a_pupil_who_has_not_come() {
    let (_server, api, mut browser) = event("");
    for name in ["Ada Ak", "Can Er", "Naz Ay"] {
        browser.submit("/events/1/check-in", name, &[]);
    }
    browser.submit("/tournaments/1/entries", "without the one missing", &[]);
    assert_eq!(api.get("/tournaments/1")["players"], 3);
}

#[test]
fn an_import_that_reopens_a_category_moves_it_and_a_move_ends_no_slip_or_board() {
    let (server, api, mut browser) = event("");
    api.must("POST", "/tournaments/1/rounds", &json!({}));
    api.play_out("/tournaments/1");
    api.must("POST", "/tournaments/2/rounds", &json!({}));
    let preview = browser.upload("/tournaments/1/files/results", "file", b"Round;Table;Stones\n1;1;5-5");
    let row = preview.attributes("[name=row]", "value").remove(0);
    browser.press(&preview, "Import the ticked", &[("row", &row)]);
    assert_eq!([tables(&api, 1), tables(&api, 2)], [json!([3, 4, 3, 4, 3, 4]), json!([1, 2, 1, 2, 1, 2])]);
    assert_eq!(api.get("/matches/2")["version"], 1);

    // A deleted category that comes back has to move while it is being played.
    let (slip, board, mut tablet) = (browser.slips(2).remove(0), browser.opens_board(8), Browser::visitor(&server));
    tablet.submit(&slip, "Send to", &[("winner", "dark")]);
    api.must("DELETE", "/tournaments/2", &Value::Null);
    api.tournament(json!({"format": "knockout", "event_id": 1}), &EIGHT[..2]);
    browser.submit("/backups", "Bring back", &[]);
    assert_ne!(api.get("/matches/7")["table"], 1);
    assert_eq!(browser.get("/events/1/queue").texts(".match").len(), 1);
    assert_eq!(tablet.submit(&board, "Start", &[]).status, 200);
}

#[test]
fn a_pupil_who_comes_back_and_plays_gets_a_played_result_that_stays() {
    let (_server, api, mut browser) = drawn(json!({"format": "swiss", "rounds": 3}), &EIGHT);
    api.must("PUT", "/tournaments/1/entries/1/presence", &json!({"presence": "excused", "round": 1, "points": 0.5}));
    api.must("POST", "/tournaments/1/repairs", &json!({"repair": "departure", "player_id": 2}));
    api.report(4, json!({"winner": "light"}));
    browser.submit("/matches/1", "Oya Ün", &[]);
    browser.submit("/matches/2", "Can Er", &[]);
    api.must("DELETE", &format!("/tournaments/1/repairs/{}", api.get("/tournaments/1/repairs")[0]["id"]), &Value::Null);
    assert_eq!(api.column("/tournaments/1/matches", "reason"), json!(["reported", "reported", null, "reported"]));
    assert_eq!([1, 2].map(|player| points(&api, player)), [json!(0), json!(1)]);
}
