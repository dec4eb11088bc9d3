//! The hall: who sees what, arbiters, slips, table boards, the projector and live pages.

use serde_json::json;

use crate::client::{Api, Browser, EIGHT, Page, drawn};
use crate::support::Server;

fn knockout() -> (Server, Api, Browser) {
    drawn(json!({"format": "knockout", "light_starts": true}), &EIGHT[..4])
}

#[test]
fn an_event_is_private_or_shows_short_or_full_names_and_never_a_pupil_number() {
    let (server, api, mut organiser) = knockout();
    organiser.submit("/players/1", "Save", &[("number", "4711")]);
    let (mut visitor, stranger) = (Browser::visitor(&server), Api { token: None, ..api.clone() });
    let paths = [
        "/tournaments/1",
        "/matches/1",
        "/events/1/projector",
        "/events/1/find?q=ada+ak",
        "/api/v1/tournaments/1/standings",
    ];
    for (visibility, name) in [("short_names", "Ada A."), ("full_names", "Ada Ak")] {
        organiser.post("/events/1/visibility", &format!("visibility={visibility}"));
        for page in paths.map(|path| visitor.get(path)) {
            assert!(page.source.contains(name) && !page.text("body").contains("4711"), "{}", page.path);
        }
        assert!(visitor.get("/events/1/find?q=4711").texts(".whereabouts").is_empty());
    }
    organiser.post("/events/1/visibility", "visibility=private");
    assert_eq!(paths.map(|path| visitor.get(path).status), [404; 5]);
    assert_eq!((stranger.get("/tournaments"), api.get("/tournaments/1")["id"].take()), (json!([]), json!(1)));
    assert!(!visitor.get("/").source.contains("Kupa"));
    assert_eq!(visitor.get(&organiser.slips(1)[0]).text(".choices span:has(.stone)"), "Ada A. | Naz A.");
    assert_eq!(organiser.invites(1, "Hakem").get("/matches/1").status, 200);
}

#[test]
fn an_invitation_works_once_and_an_arbiter_can_be_shut_out() {
    let (server, api, mut organiser) = knockout();
    let link = organiser.submit("/events/1/arbiters", "Make an invitation", &[("name", "Selin")]).text(".question a");
    let mut arbiter = Browser::visitor(&server);
    arbiter.submit(&link, "Accept", &[]);
    assert_eq!(Browser::visitor(&server).post(&link, "").status, 410);
    arbiter.submit("/tournaments/1", "Ada Ak wins", &[]);
    assert!(organiser.get("/matches/1").text(".log small").ends_with("Selin"));

    let page = arbiter.get("/tournaments/1");
    organiser.submit("/events/1/arbiters", "Take this event away", &[]);
    assert_eq!(arbiter.press(&page, "Can Er wins", &[]).status, 403);
    organiser.submit("/account/access", "Revoke: Session · Selin", &[]);
    assert_eq!(arbiter.press(&page, "Can Er wins", &[]).status, 401);
    organiser.submit("/account/access", "Revoke: API token", &[]);
    assert_eq!(api.call("GET", "/players", &json!({})).0, 401);
}

#[test]
fn a_slip_reports_its_own_match_only_and_counts_once_confirmed() {
    let (server, api, mut organiser) = knockout();
    let (slips, mut pupil) = (organiser.slips(1), Browser::visitor(&server));
    assert!(pupil.slips(1).is_empty());
    assert_eq!(pupil.get(&slips[0].replace("/slip/1/", "/slip/2/")).status, 404);
    let contradiction = [("winner", "light"), ("way", "count"), ("light", "4"), ("dark", "6")];
    assert_eq!(pupil.submit(&slips[0], "Send to", &contradiction).attributes("[name=dark]", "value"), ["6"]);
    for typed in [
        [("winner", "light"), ("way", "toss")],
        [("winner", "dark"), ("way", "rematch")],
        [("winner", "dark"), ("way", "rematch")],
    ] {
        pupil.submit(&slips[0], "Send to", &typed);
    }
    let queue = organiser.get("/events/1/queue");
    assert_eq!((queue.texts(".flag").len(), &api.get("/matches/1")["state"]), (2, &json!("open")));
    assert!(organiser.press(&queue, "Confirm: Naz Ay", &[]).texts(".match").is_empty());
    assert_eq!(api.get("/matches/1")["reason"], "first_capture");
    assert_eq!(organiser.press(&queue, "Confirm: Ada Ak", &[]).status, 409);
    assert_eq!(pupil.post(&slips[0], "version=1&winner=light").text(".result"), "Naz A. wins (First capture)");
}

fn touches(tablet: &mut Browser, board: &str, points: &str) -> Page {
    points.split(' ').map(|point| tablet.submit(board, &format!("point-{point}"), &[])).last().unwrap()
}

#[test]
fn a_board_ignores_a_double_tap_and_leaves_pausing_to_an_arbiter() {
    let (server, api, mut organiser) = knockout();
    let (board, mut tablet) = (organiser.opens_board(1), Browser::visitor(&server));
    let page = tablet.submit(&board, "Start", &[]);
    for point in ["point-c3", "point-c3", "point-g1"] {
        assert_eq!(tablet.press(&page, point, &[]).texts(".piece").len(), 1);
    }
    assert_eq!(tablet.post(&board, "step=3&wish=pause").status, 403);
    let page = touches(&mut tablet, &board, "g1 c4 g4 c5");
    assert_eq!(
        (page.attributes("[name=point]", "value"), page.texts(".mills").len()),
        (vec!["g4".to_owned(), "g1".to_owned()], 1)
    );
    assert!(Browser::visitor(&server).get("/matches/1/board").texts("form").is_empty());

    organiser.submit("/matches/1/board", "Take back", &[]);
    assert_eq!(tablet.get(&board).text(".prompt"), "The clocks are stopped.");
    organiser.submit("/matches/1/board", "Go on", &[]);
    touches(&mut tablet, &board, "c5 g1");
    server.wait(20 * 60);
    tablet.post(&board, "step=0&point=a1");
    let result = api.get("/matches/1");
    assert_eq!(
        [&result["winner"], &result["reason"], &result["verified"]],
        [&json!("light"), &json!("stone_count"), &json!(true)]
    );
}

#[test]
fn a_result_from_an_arbiter_overrules_a_running_board() {
    let (server, api, mut organiser) = knockout();
    let (board, mut tablet) = (organiser.opens_board(1), Browser::visitor(&server));
    let page = tablet.submit(&board, "Start", &[]);
    api.report(1, json!({"winner": "dark"}));
    server.wait(30 * 60);
    assert!(tablet.press(&page, "point-a1", &[]).text(".prompt").ends_with("no longer counts. Naz A. wins"));
    assert_eq!(api.get("/matches/1")["version"], 1);
}

#[test]
fn anyone_may_practise() {
    let server = Server::start();
    let mut pupil = Browser::visitor(&server);
    let practice = pupil.get("/rules").attributes("main .actions a", "href").remove(0);
    let board = pupil.submit(&practice, "Two players", &[("variant", "twelve")]).path;
    pupil.submit(&board, "Start", &[]);
    let page = touches(&mut pupil, &board, "a1 d1");
    assert_eq!(page.texts(".hand .stone").len(), 22);
    assert_eq!(pupil.press(&page, "Light resigns", &[]).text(".prompt"), "Dark wins (Resignation)");
}

#[test]
fn a_poll_finds_only_the_changes_that_its_page_shows() {
    let (mut server, api, mut organiser) = knockout();
    api.tournament(json!({"format": "knockout"}), &EIGHT[4..]);
    let board = organiser.opens_board(1);
    let questions = |browser: &mut Browser| {
        ["/tournaments/1", "/tournaments/2", "/", board.as_str()]
            .map(|path| format!("/live?{}", browser.get(path).attributes("#live", "data-ask")[0]))
    };
    let answers =
        |browser: &mut Browser, questions: [String; 4]| questions.map(|question| browser.get(&question).status);
    let asked = questions(&mut organiser);
    organiser.submit(&board, "Start", &[]);
    assert_eq!(answers(&mut organiser, asked), [204, 204, 204, 200]);
    let asked = questions(&mut organiser);
    api.report(5, json!({"winner": "dark"}));
    assert_eq!(answers(&mut organiser, asked), [204, 200, 200, 204]);
    let asked = questions(&mut organiser);
    server.restart();
    assert_eq!(answers(&mut organiser, asked), [200; 4]);
}

#[test]
fn the_projector_pages_long_lists_and_ends_on_a_podium() {
    let names: Vec<String> = (1..=20).map(|number| format!("Oyuncu {number}")).collect();
    let (_server, api, mut organiser) =
        drawn(json!({"format": "knockout"}), &names.iter().map(String::as_str).collect::<Vec<_>>());
    let page = organiser.get("/events/1/projector");
    assert_eq!(
        (page.text(".slide:has(.rows) h1 small").as_str(), page.texts(".slide .tree").len()),
        ("Round 1: table numbers (1/2) | Round 1: table numbers (2/2)", 4)
    );
    assert_eq!(organiser.post("/events/1/clock", "wish=start").status, 200);
    assert_eq!(organiser.get("/events/1/projector").texts("[data-running]").len(), 1);
    api.play_out("/tournaments/1");
    assert_eq!(
        organiser.get("/events/1/projector?full_names=true").text(".steps strong"),
        "Oyuncu 1 | Oyuncu 2 | Oyuncu 3"
    );
}

#[test]
fn the_projector_numbers_its_slides_and_ranks_the_schools() {
    let (server, api, _) = knockout();
    for (id, name) in (1..).zip(&EIGHT[..4]) {
        api.must(
            "PUT",
            &format!("/players/{id}"),
            &json!({"name": name, "school": if id == 1 { "Göl" } else { "Dağ" }}),
        );
    }
    let mut visitor = Browser::visitor(&server);
    assert!(!visitor.get("/events/1/projector").text("h1").contains("schools"));
    api.play_out("/tournaments/1");
    let page = visitor.get("/events/1/projector");
    assert_eq!(page.text(".slide-number"), "1 / 3 | 2 / 3 | 3 / 3");
    assert_eq!(page.text(".slide:last-child :is(h1 small, strong)"), "Ranking of schools | Dağ | Göl");
    assert_eq!(visitor.get("/e/1").text("h1"), visitor.get("/events/1/find").text("h1"));
}

#[test]
fn a_pupil_finds_their_table_opponent_and_standing() {
    let (server, api, _) = drawn(json!({"format": "round_robin"}), &EIGHT[..4]);
    api.play_round("/tournaments/1");
    api.report(4, json!({"game": {"ended": "level"}}));
    let found = Browser::visitor(&server).get("/events/1/find?q=Can").text(".whereabouts");
    assert!(
        found.contains("Table 2 Round 2 · Dark") && found.contains("Opponent: Ada A.") && found.ends_with("2 pt"),
        "{found}"
    );
}

#[test]
fn the_switch_moves_the_socket_and_outlasts_a_restart() {
    let mut server = Server::start();
    let mut organiser = Browser::organiser(&server);
    // Another loopback address answers only while the program listens on every address.
    let answers = |server: &Server| std::net::TcpStream::connect(("127.0.0.2", server.port)).is_ok();
    assert!(!answers(&server));
    assert!(organiser.submit("/network", "Open to the local", &[]).text("main").contains("not encrypted"));
    server.restart();
    assert!(answers(&server) || !cfg!(target_os = "linux"));
    organiser.submit("/network", "Close to the network", &[]);
    assert!(!answers(&server));
}

#[test]
fn a_board_is_marked_on_the_round_and_goes_on_after_a_stray_result_is_undone() {
    let (server, api, mut organiser) = knockout();
    let (board, mut tablet) = (organiser.opens_board(1), Browser::visitor(&server));
    tablet.submit(&board, "Start", &[]);
    touches(&mut tablet, &board, "c3 g1");
    assert!(organiser.get("/tournaments/1").texts("#match-1 button.side").is_empty());
    api.report(1, json!({"winner": "dark"}));
    server.wait(30 * 60);
    api.must("POST", "/matches/1/undo", &json!({"version": 1}));
    organiser.submit("/matches/1/board", "Go on", &[]);
    assert_eq!(touches(&mut tablet, &board, "c4").texts(".piece").len(), 3);
}

#[test]
fn a_board_follows_the_starter_and_the_settings_until_it_is_started() {
    let (server, api, mut organiser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    let (board, mut tablet) = (organiser.opens_board(1), Browser::visitor(&server));
    for (side, name) in [("light", "Ada A."), ("dark", "Can E.")] {
        api.must("POST", "/matches/1/starter", &json!({"side": side}));
        assert!(tablet.get(&board).text(".prompt").starts_with(name));
    }
    api.must("PUT", "/tournaments/1", &json!({"name": "Kupa", "format": "knockout", "game_minutes": 10}));
    let page = tablet.submit(&board, "Start", &[]);
    assert_eq!(
        (page.text(".prompt"), page.text(".face")),
        ("Can E. places a stone.".to_owned(), "10:00 | 3:00".to_owned())
    );
    assert_eq!(api.call("POST", "/matches/1/starter", &json!({"side": "light"})).1["error"]["code"], "begun_on_board");
}

#[test]
fn a_slip_keeps_a_recorded_tie_and_says_when_its_report_was_not_used() {
    let (server, api, mut organiser) = knockout();
    let (slip, mut pupil) = (organiser.slips(1).remove(0), Browser::visitor(&server));
    api.report(1, json!({"game": {"ended": "level"}}));
    assert_eq!(pupil.get(&slip).attributes("[name=way]", "value"), ["rematch", "toss"]);
    let sent = pupil.submit(&slip, "Send to", &[("winner", "dark")]);
    assert!(sent.text(".notice").contains("(First capture)") && !sent.text("main").contains("did not use"));
    organiser.submit("/events/1/queue", "Reject", &[]);
    assert!(pupil.get(&sent.path).text("main").contains("did not use"));
    api.report(1, json!({"winner": "light"}));
    assert!(pupil.get(&sent.path).text("main").contains("did not use"));
}

#[test]
fn revoking_the_codes_shuts_slips_and_boards_and_keeps_the_games() {
    let (server, _, mut organiser) = knockout();
    let (slip, board, mut pupil) = (organiser.slips(1).remove(1), organiser.opens_board(1), Browser::visitor(&server));
    pupil.submit(&board, "Start", &[]);
    touches(&mut pupil, &board, "c3");
    organiser.submit("/account/access", "Revoke all", &[]);
    let renewed = [organiser.slips(1).remove(1), organiser.opens_board(1)];
    assert_eq!([&slip, &board, &renewed[0]].map(|path| pupil.get(path).status), [404, 404, 200]);
    assert_eq!(pupil.get(&renewed[1]).texts(".piece").len(), 1);
}

#[test]
fn a_pupil_is_told_how_their_last_match_ended() {
    let (server, api, _) = drawn(json!({"format": "swiss", "rounds": 2, "draws": true}), &EIGHT[..4]);
    assert_eq!(api.report(1, json!({"winner": "light"})).0, 200);
    assert_eq!(api.report(2, json!({"game": {"ended": "time", "stones": {"light": 5, "dark": 5}}})).0, 200);
    let told = |name| Browser::visitor(&server).get(&format!("/events/1/find?q={name}")).text(".whereabouts .hint");
    assert_eq!(
        ["Ada", "Efe", "Can"].map(told),
        [
            "You won your last match (against Efe S.).",
            "You lost your last match (against Ada A.).",
            "You drew your last match (against Naz A.)."
        ]
    );
}

#[test]
fn the_projector_gives_a_slide_to_its_code_until_the_first_result() {
    let (server, api, _) = knockout();
    let codes = || {
        let page = Browser::visitor(&server).request("GET", "/events/1/projector", &[("Host", "laptop.local")], b"");
        [page.texts(".slide .qr").len(), page.texts("footer .qr").len()]
    };
    assert_eq!(codes(), [1, 1]);
    api.play_round("/tournaments/1");
    assert_eq!(codes(), [0, 1]);
}

#[test]
fn every_page_of_a_lone_tournament_has_the_same_five_tabs_and_menu() {
    let (_server, api, mut organiser) = knockout();
    let first = organiser.get("/tournaments/1");
    assert_eq!(first.texts(".tabs > a"), ["Matches", "Standings", "Bracket", "Entrants", "Print"]);
    let links = first.attributes(".tabs a", "href");
    let others = ["/events/1/prizes", "/events/1/teams", "/events/1/onward", "/events/1/find"].map(str::to_owned);
    for link in links.iter().chain(&others).filter(|link| !link.contains("/new")) {
        assert_eq!(organiser.get(link).attributes(".tabs a", "href"), links, "{link}");
    }
    // Slips can wait only where phones can connect.
    let queue = "/events/1/queue".to_owned();
    let on_a_network = organiser.request("GET", "/tournaments/1", &[("Host", "laptop.local")], b"");
    assert!(!links.contains(&queue) && on_a_network.attributes(".menu a", "href").contains(&queue));
    api.must("POST", "/tournaments", &json!({"name": "Second", "format": "knockout", "event_id": 1}));
    assert!(organiser.get("/events/1/hall").attributes(".tabs a", "href").contains(&"/events/1/prizes".to_owned()));
}

#[test]
fn a_dismissed_arbiters_board_files_nothing() {
    let (server, api, mut organiser) = knockout();
    let (board, mut tablet) = (organiser.invites(1, "Selin").opens_board(1), Browser::visitor(&server));
    tablet.submit(&board, "Start", &[]);
    let page = touches(&mut tablet, &board, "c3 g1 c4 g4 c5 g1");
    organiser.submit("/events/1/arbiters", "Take this event away", &[]);
    server.wait(20 * 60);
    assert_eq!((tablet.press(&page, "point-a1", &[]).status, &api.get("/matches/1")["state"]), (404, &json!("open")));
    assert_eq!(organiser.get("/matches/1/board").texts(".piece").len(), 4);
}

#[test]
fn reloading_an_invitation_makes_no_second_arbiter() {
    let (_server, _, mut organiser) = knockout();
    let page = organiser.submit("/events/1/arbiters", "Make an invitation", &[("name", "Selin")]);
    let again = organiser.get(&page.path);
    assert_eq!(again.text(".question a"), page.text(".question a"));
    assert_eq!(again.text("button").matches("Take this event away").count(), 1);
}
