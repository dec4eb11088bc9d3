//! Large fields: pages in parts, and no more queries than a small field takes.

use serde_json::json;
use tempfile::TempDir;

use crate::client::{Api, Browser, drawn};
use crate::support::Server;

fn names(count: usize) -> Vec<String> {
    (0..count).map(|nth| format!("Ada{nth} Ak")).collect()
}

#[test]
fn a_long_round_and_long_standings_come_in_parts() {
    let (_server, _, mut organiser) =
        drawn(json!({"format": "swiss"}), &names(134).iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(organiser.get("/tournaments/1").texts(".pager a"), ["1–64", "65–67"]);
    let page = organiser.submit("/tournaments/1?page=2", "Ada66 Ak wins", &[]);
    assert_eq!((page.text(".decided .table"), page.texts(".match").len()), ("Table 67".to_owned(), 3));
    let rows = ["", "?page=2", "?page=99"]
        .map(|query| organiser.get(&format!("/tournaments/1/standings{query}")).texts("tbody tr").len());
    assert_eq!(rows, [128, 6, 6]);
}

/// How many queries each page takes just after a change, in an event of `size` categories with `4 * size` players each.
fn queries(size: usize) -> Vec<(&'static str, usize)> {
    const PAGES: &str = "/ /history /club /players /players/1 /players/export /backups /matches/1 /events/1 /events/1/find?q=ada
        /events/1/prizes /events/1/teams /events/1/projector /events/1/hall /events/1/queue /events/1/check-in /events/1/onward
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
