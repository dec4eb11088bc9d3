use serde_json::{Value, json};

use crate::client::Api;
use crate::support::{Server, won_game};

const FOUR: [&str; 4] = ["Ada Ak", "Can Er", "Efe Su", "İpek Öz"];

fn start(format: &str) -> (Server, Api, String) {
    let server = Server::start();
    let api = Api::of(&server);
    let path = api.tournament(json!({"format": format, "variant": "nine"}), &FOUR);
    (server, api, path)
}

fn code((status, reply): (u16, Value)) -> (u16, String) {
    (status, reply["error"]["code"].as_str().unwrap_or_default().to_owned())
}

#[test]
fn a_knockout_finishes_by_itself_and_survives_a_kill() {
    let (mut server, mut api, path) = start("knockout");
    assert_eq!(api.column(&format!("{path}/matches"), "state"), json!(["open", "open", "waiting", "waiting"]));
    for (id, winner) in [(1, "light"), (2, "dark"), (3, "dark"), (4, "light")] {
        assert_eq!(api.get(&path)["finished"], false);
        assert_eq!(api.report(id, json!({"winner": winner})).0, 200);
    }
    server.restart();
    api.port = server.port;
    assert_eq!(api.get(&path)["finished"], true);
    assert_eq!(api.column(&format!("{path}/standings"), "name"), json!(["Efe Su", "Ada Ak", "İpek Öz", "Can Er"]));
}

#[test]
fn a_move_list_gives_the_winner_and_a_refused_one_changes_nothing() {
    let (_server, api, _) = start("round_robin");
    let game = json!({"starter": "dark", "moves": won_game(), "ended": "board"});
    assert_eq!(code(api.report(1, json!({"game": game, "winner": "light"}))), (422, "refused".into()));
    assert_eq!(api.get("/matches/1")["version"], 0);
    let (_, saved) = api.report(1, json!({"game": game}));
    assert_eq!(
        [&saved["winner"], &saved["reason"], &saved["verified"]],
        [&json!("dark"), &json!("two_stones"), &json!(true)]
    );
    assert_eq!(api.get("/matches/1")["report"], json!({"game": game}));
}

#[test]
fn of_simultaneous_reports_one_wins() {
    let (_server, api, _) = start("round_robin");
    let report = || api.call("PUT", "/matches/1/result", &json!({"version": 0, "winner": "dark"})).0;
    let mut statuses =
        std::thread::scope(|scope| [(); 6].map(|()| scope.spawn(report)).map(|each| each.join().unwrap()));
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);
}

#[test]
fn a_correction_that_voids_later_results_must_be_confirmed() {
    let (_server, api, path) = start("knockout");
    for id in 1..=3 {
        api.report(id, json!({"winner": "light"}));
    }
    assert_eq!(code(api.report(1, json!({"winner": "dark"}))), (409, "later_results".into()));
    assert_eq!(api.report(1, json!({"winner": "dark", "void_later": true})).0, 200);
    assert_eq!(api.column(&format!("{path}/matches"), "state"), json!(["decided", "decided", "open", "open"]));
    // A report written for the old players of the third-place match must not land on the new ones.
    assert_eq!(
        code(api.call("PUT", "/matches/4/result", &json!({"version": 0, "winner": "dark"}))),
        (409, "stale".into())
    );
}

#[test]
fn a_draw_scores_half_a_point_where_the_settings_allow_it() {
    let server = Server::start();
    let api = Api::of(&server);
    let path = api.tournament(json!({"format": "double_round_robin", "draws": true}), &FOUR[..2]);
    api.report(1, json!({"game": {"ended": "time", "stones": {"light": 6, "dark": 6}}}));
    api.report(2, json!({"winner": "light"}));
    assert_eq!(api.column(&format!("{path}/standings"), "points"), json!([1.5, 0.5]));
    assert_eq!(api.call("POST", "/tournaments", &json!({"name": "K", "format": "knockout", "draws": true})).0, 422);
}

#[test]
fn the_draw_can_change_until_the_first_result() {
    let (_server, api, path) = start("knockout");
    let (rounds, none) = (format!("{path}/rounds"), json!({}));
    assert_eq!(code(api.call("POST", &rounds, &none)), (409, "already_drawn".into()));
    assert_eq!(api.call("POST", &format!("{path}/entries"), &json!({"player_ids": [1]})).0, 409);
    api.must("DELETE", &rounds, &none);
    let drawn = api.must("POST", &rounds, &json!({"seeding": "lot", "seeds": {"4": 1}}));
    assert_eq!(drawn[0]["light"], 4);
    api.report(5, json!({"winner": "dark"}));
    assert_eq!(code(api.call("DELETE", &rounds, &none)), (409, "has_results".into()));
}

#[test]
fn bad_requests_get_a_code_and_store_nothing() {
    let (_server, api, _) = start("knockout");
    api.must("POST", "/tournaments", &json!({"name": "İkinci", "format": "knockout", "event_id": 1}));
    for (method, path, body, status, expected) in [
        ("POST", "/players", json!({"name": " \u{200b} "}), 422, "invalid"),
        ("POST", "/players", json!({"name": "ş".repeat(121)}), 422, "invalid"),
        ("POST", "/tournaments", json!({"name": "K", "format": "ladder"}), 422, "malformed"),
        ("POST", "/tournaments", json!({"name": "K", "format": "knockout", "event_id": 9}), 422, "unknown_event"),
        ("POST", "/tournaments/2/entries", json!({"player_ids": [1, 99]}), 422, "unknown_player"),
        ("POST", "/tournaments/2/rounds", json!({}), 422, "field_size"),
        ("PUT", "/matches/3/result", json!({"version": 0, "winner": "dark"}), 422, "not_playable"),
        ("PUT", "/matches/1/result", json!({"winner": "dark"}), 422, "malformed"),
        ("GET", "/matches/99", Value::Null, 404, "not_found"),
        ("GET", "/nowhere", Value::Null, 404, "not_found"),
    ] {
        assert_eq!(code(api.call(method, path, &body)), (status, expected.into()), "{path} {body}");
    }
    assert_eq!(api.column("/tournaments", "players"), json!([0, 4]));
    assert_eq!(api.column("/players", "name"), json!(FOUR));
}

#[test]
fn the_program_tosses_once_and_a_result_can_be_undone_and_cleared() {
    let (_server, api, _) = crate::client::drawn(json!({"format": "round_robin"}), &["Ada Ak", "Can Er"]);
    let step = |name, version: u32| api.must("POST", &format!("/matches/1/{name}"), &json!({"version": version}));
    api.report(1, json!({"game": {"ended": "level"}, "rematch": {"ended": "time"}}));
    let tossed = step("toss", 1);
    assert_eq!((&tossed["reason"], &step("undo", 2)["state"]), (&json!("toss"), &json!("needs_toss")));
    assert_eq!(step("toss", 3)["winner"], tossed["winner"]);
    assert_eq!(api.call("POST", "/matches/1/clear", &json!({"version": 3})).1["error"]["code"], "stale");
    assert_eq!(step("clear", 4)["state"], "open");
}

#[test]
fn the_description_refers_only_to_schemas_that_it_has() {
    let server = Server::start();
    let description = Api { port: server.port, token: None }.get("/openapi.json");
    let text = description.to_string();
    let names: Vec<&str> =
        text.split("#/components/schemas/").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(names.contains(&"Match"));
    for name in names {
        assert!(description["components"]["schemas"][name].is_object(), "{name}");
    }
}

/// A client that is generated from the description has a type for each of these names.
#[test]
fn the_description_keeps_the_released_names_of_its_schemas() {
    let released = "BySide_u8 Cut Departure DrawOrder Ending Entries Entry ErrorBody Event EventDetails EventId Excusal
        Finals Format GameReport Gender Incident IncidentId IncidentKind KnockoutOptions Leg Match MatchId Merger
        Minutes Note Part Player PlayerDetails PlayerId PresenceChange Problem Reason Repair RepairId RepairWish Report
        ReportBody Score Seeding Seen Series Settings Settlement Side Standing Starter State SwissOptions Tie TieBreak
        Tournament TournamentDetails TournamentId Visibility";
    let server = Server::start();
    let description = Api { port: server.port, token: None }.get("/openapi.json");
    for name in released.split_whitespace() {
        assert!(description["components"]["schemas"][name].is_object(), "{name}");
    }
}
