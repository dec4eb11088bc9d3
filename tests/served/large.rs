//! Large fields and long lists: pages in parts, limits, and no more queries than a small field takes.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Api, Browser, EIGHT, drawn};
use crate::support::Server;

fn names(count: usize) -> Vec<String> {
    (0..count).map(|nth| format!("Ada{nth} Ak")).collect()
}

fn drawn_among(count: usize, setup: Value) -> (Server, Api, Browser) {
    drawn(setup, &names(count).iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn a_long_round_and_long_standings_come_in_parts() {
    let (_server, _, mut organiser) = drawn_among(134, json!({"format": "swiss"}));
    assert_eq!(organiser.get("/tournaments/1").texts(".pager a"), ["1–64", "65–67"]);
    let page = organiser.submit("/tournaments/1?page=2", "Ada66 Ak wins", &[]);
    assert_eq!((page.text(".decided .table"), page.texts(".match").len()), ("Table 67".to_owned(), 3));
    let rows = ["", "?page=2", "?page=99"]
        .map(|query| organiser.get(&format!("/tournaments/1/standings{query}")).texts("tbody tr").len());
    assert_eq!(rows, [128, 6, 6]);
}

#[test]
fn a_long_cross_table_comes_in_parts_and_is_printed_whole() {
    let (server, ..) = drawn_among(134, json!({"format": "swiss"}));
    let mut visitor = Browser::visitor(&server);
    let first = visitor.get("/tournaments/1/bracket");
    assert_eq!((first.text(".pager a"), first.texts("tbody tr").len()), ("1–128 | 129–134".to_owned(), 128));
    let second = visitor.get(&first.attributes(".pager a", "href")[1]);
    // Each of the six has an opponent, also one who is on the other page.
    assert_eq!([second.texts("tbody tr").len(), second.texts("tbody td a").len()], [6, 6]);
    assert_eq!(visitor.get("/tournaments/1/print/bracket").texts("tbody tr").len(), 134);
}

#[test]
fn many_groups_come_in_parts_and_are_printed_whole() {
    let (server, ..) = drawn_among(136, json!({"format": "groups", "groups": 34}));
    let mut visitor = Browser::visitor(&server);
    for page in ["standings", "bracket"] {
        let first = visitor.get(&format!("/tournaments/1/{page}"));
        assert_eq!((first.text(".pager a"), first.texts("tbody").len()), ("A–AF | AG–AH".to_owned(), 32));
        let second = visitor.get(&first.attributes(".pager a", "href")[1]);
        assert_eq!(second.texts(".stage"), ["Group AG", "Group AH"]);
        assert_eq!(visitor.get(&format!("/tournaments/1/print/{page}")).texts("tbody tr").len(), 136);
    }
}

#[test]
fn a_tie_of_more_than_twenty_is_settled_by_lot_only() {
    let tied_winners = |winners: usize| {
        let day = drawn_among(2 * winners, json!({"format": "swiss", "rounds": 1, "finals": {"qualifiers": 4}}));
        day.1.play_round("/tournaments/1");
        day
    };
    let (_server, api, _) = tied_winners(20);
    api.must("POST", "/tournaments/1/cut", &json!({"by": "play_off"}));
    assert_eq!(api.get("/tournaments/1/matches").as_array().unwrap().len(), 20 + 190);

    let (_server, api, mut organiser) = tied_winners(21);
    let (status, reply) = api.call("POST", "/tournaments/1/cut", &json!({"by": "play_off"}));
    assert_eq!((status, &reply["error"]["code"]), (422, &json!("field_size")));
    let page = organiser.get("/tournaments/1/finals");
    assert!(page.text("main").contains("at most 20 players") && page.texts("[value=play_off]").is_empty());
    assert!(organiser.press(&page, "Let the program draw lots", &[]).text("main").contains("The 4 players"));
}

#[test]
fn a_search_longer_than_a_name_is_refused_everywhere() {
    let (server, api, mut organiser) = drawn(json!({"format": "swiss"}), &EIGHT);
    let longest = "a+".repeat(60);
    for path in ["/events/1/find", "/events/1/check-in", "/players", "/players/1"] {
        assert_eq!(organiser.get(&format!("{path}?q={longest}")).attributes("[name=q]", "maxlength"), ["120"]);
        let page = organiser.get(&format!("{path}?q={longest}a"));
        assert!(page.status == 422 && page.text("main").contains("“Search” takes at most 120 characters."), "{path}");
    }
    assert_eq!(api.call("GET", &format!("/players?q={longest}a"), &Value::Null).1["error"]["code"], "invalid");
    let mut visitor = Browser::visitor(&server);
    visitor.language = "tr";
    assert!(visitor.get(&format!("/events/1/find?q={longest}a")).text("main").contains("“Arama” alanı en çok 120"));
    assert_eq!(visitor.get(&format!("/events/1/prizes?school={longest}a")).status, 422);
}

#[test]
fn private_events_take_no_room_on_a_visitors_home_page() {
    let (server, api, mut organiser) = drawn(json!({"format": "knockout", "date": "2020-01-01"}), &EIGHT);
    for _ in 0..18 {
        api.must("POST", "/events", &json!({"name": "Gizli", "visibility": "private"}));
    }
    let home = Browser::visitor(&server).get("/");
    assert_eq!(home.texts(".tournament h2"), ["Kupa"]);
    assert!(!home.source.contains("?from="));
    assert_eq!(organiser.get("/?from=18").texts(".tournament h2"), ["Kupa"]);
}

#[test]
fn the_list_of_tournaments_follows_every_change() {
    let (server, api, _) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    let visitor = Api { port: server.port, token: None };
    assert_eq!(visitor.column("/tournaments", "finished"), json!([false]));
    api.play_out("/tournaments/1");
    assert_eq!(visitor.column("/tournaments", "finished"), json!([true]));
    api.must("POST", "/matches/1/undo", &json!({"version": 1}));
    assert_eq!(visitor.column("/tournaments", "finished"), json!([false]));
    api.must("PUT", "/tournaments/1", &json!({"name": "Final", "format": "knockout"}));
    assert_eq!(visitor.column("/tournaments", "name"), json!(["Final"]));
    api.must("PUT", "/events/1", &json!({"name": "Gizli", "visibility": "private"}));
    assert_eq!([visitor.column("/tournaments", "id"), api.column("/tournaments", "id")], [json!([]), json!([1])]);
    api.must("DELETE", "/tournaments/1", &Value::Null);
    assert_eq!(api.get("/tournaments"), json!([]));
}

/// How many queries each page takes just after a change, in an event of `size` categories with `4 * size` players each.
fn queries(size: usize) -> Vec<(&'static str, usize)> {
    const PAGES: &str = "/ /history /club /players /players/1 /players/export /backups /matches/1 /events/1 /events/1/find?q=ada
        /events/1/prizes /events/1/teams /events/1/projector /events/1/hall /events/1/queue /events/1/check-in /events/1/onward
        /events/1/trophies /events/1/publish /events/1/report /events/1/print/report /events/1/print/school-lists
        /tournaments/1 /tournaments/1/bracket /tournaments/1/standings /tournaments/1/entries /tournaments/1/entries/1
        /tournaments/1/history /tournaments/1/repairs /tournaments/1/pairing /tournaments/1/print/slips /tournaments/1/games.pgn
        /tournaments/1/print/certificates /tournaments/1/tournament.trf /api/v1/tournaments /api/v1/tournaments/1/matches";
    let server = Server::start_in(TempDir::new().unwrap(), &["--debug-log", "log"]);
    let (api, mut organiser, names) = (Api::of(&server), Browser::organiser(&server), names(4 * size));
    api.must("POST", "/events", &json!({"name": "Gün"}));
    for _ in 0..size {
        api.play_round(&api.tournament(
            json!({"format": "swiss", "event_id": 1}),
            &names.iter().map(String::as_str).collect::<Vec<_>>(),
        ));
    }
    let logged = || {
        let log = std::fs::read_to_string(server.folder.path().join("log")).unwrap();
        // The clocks of table boards are looked at four times a second, whatever the pages do.
        log.lines().filter(|line| line.contains("summary=\"SELECT") && !line.contains("due NOTNULL")).count()
    };
    let count = |path| {
        api.must("PUT", "/tournaments/1/entries/1/presence", &json!({"presence": "checked_in"}));
        let before = logged();
        assert!(organiser.fetch("GET", path, &[], b"").status().as_u16() < 400, "{path}");
        (path, logged() - before)
    };
    api.get("/events/1");
    PAGES.split_whitespace().map(count).collect()
}

#[test]
fn no_page_takes_more_queries_for_more_rows() {
    for ((path, few), (_, many)) in queries(1).into_iter().zip(queries(6)) {
        // A query may be logged just after its reply, and so count for the next page.
        assert!(few > 0 && many <= few + 2, "{path}: {few} and {many}");
    }
}
