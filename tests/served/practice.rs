//! The opponent, reviews and puzzles, and who may use them when.

use serde_json::{Value, json};

use crate::client::{Api, Browser, EIGHT, Page, drawn, drawn_on};
use crate::commands::run;
use crate::support::{Server, dokuztas};

/// The first player passes up a mill at a7 on the fifth turn, which is the only one open.
const MISSED_MILL: &str = "a1 d6 a4 f4 c3 a7 e5 f6 e3 f2xa1";
/// Each is a reply to a1 that makes another puzzle of the same mill.
const BLOCKERS: [&str; 7] = ["d6", "d5", "e5", "c5", "f6", "g4", "e4"];
const CLOSED: &str = "switched off for now";

impl Browser {
    /// Asks for a page until its search is done, as the page itself does.
    fn waits_for(&mut self, path: &str) -> Page {
        std::iter::repeat_with(|| self.get(path)).take(500).find(|page| page.texts("main progress").is_empty()).unwrap()
    }

    /// Opens a board against the computer, and lets it play if it starts.
    fn plays_the_computer(&mut self, level: &str) -> Page {
        let board = self.post(&format!("/practice?level={level}"), "variant=nine");
        self.lets_the_computer_play(board)
    }

    fn lets_the_computer_play(&mut self, board: Page) -> Page {
        if board.texts("#reply").is_empty() { board } else { self.press(&board, "Let the computer play", &[]) }
    }

    fn touches_a_point(&mut self, board: &Page) -> Page {
        self.press(board, &board.attributes("[name=point]", "id")[0], &[])
    }
}

fn with_moves(moves: &str) -> Value {
    json!({"winner": "light", "game": {"starter": "dark", "moves": moves, "ended": "resignation"}})
}

fn a_game_is_played() -> (Server, Api, Browser) {
    let (server, api, organiser) = drawn(json!({"format": "knockout"}), &EIGHT[..3]);
    assert_eq!(api.report(2, with_moves(MISSED_MILL)).0, 200);
    (server, api, organiser)
}

fn stones(board: &Page) -> usize {
    board.texts("#board .piece").len()
}

#[test]
fn best_names_a_turn_and_the_quickest_win() {
    let best = |options: &[&str], moves: &str| {
        run(dokuztas().args(["best", "--millis", "50", "-"]).args(options), moves.as_bytes())
    };
    let all_but_one = "a7 e3 f6 d2 d3 d5 g1 a4 b2 b6 e5 c3 c4 f4 d7 e4 a1 g7 g4 d1 d6 b4 f2";
    let json = |moves: &str| serde_json::from_str::<Value>(&best(&["--json", "--variant", "twelve"], moves).1).unwrap();
    assert_eq!(json(all_but_one), json!({"turn": "c5", "wins_in": 1}));
    assert_eq!(json(&format!("{all_but_one} c5")), json!({"turn": null, "wins_in": null}));
    let opening = json("");
    assert!(opening["turn"].is_string() && opening["wins_in"].is_null(), "{opening}");
    let (code, out, err) = best(&[], "d6 d6");
    assert!((code, out.as_str()) == (1, "") && err.contains("d6"), "{err}");
    assert_eq!(best(&[], "[Event \"A\"]\n1. d6 f4 *\n\n[Event \"B\"]\n1. a1 a4 *\n").0, 2);
}

#[test]
fn the_computer_replies_once_and_its_reply_goes_back_with_the_turn() {
    let server = Server::start();
    let mut pupil = Browser::visitor(&server);
    let before = pupil.plays_the_computer("apprentice");
    let moved = pupil.touches_a_point(&before);
    assert_eq!((moved.text(".prompt").as_str(), moved.texts("[name=point]").len()), ("The computer is thinking…", 0));
    assert_eq!(moved.attributes("button[disabled]", "id"), ["hint", "take-back"]);
    let answered = pupil.press(&moved, "Let the computer play", &[]);
    assert_eq!(stones(&answered), stones(&before) + 2);
    assert_eq!(stones(&pupil.press(&moved, "Let the computer play", &[])), stones(&before) + 2);

    let hinted = pupil.press(&answered, "Hint", &[]);
    assert!(hinted.text(".prompt").starts_with("Hint: a stone on") && hinted.texts(".arrow.good").len() == 1);
    let back = pupil.press(&hinted, "Take back", &[]);
    assert_eq!((stones(&back), back.text(".prompt").as_str()), (stones(&before), "Your turn. Place a stone."));
    assert!(pupil.press(&back, "New game", &[]).text(".aside").contains("Computer (Apprentice)"));
}

#[test]
fn a_game_against_the_computer_comes_to_an_end() {
    let server = Server::start();
    let mut pupil = Browser::visitor(&server);
    let mut board = pupil.plays_the_computer("expert");
    while !board.texts("[name=point]").is_empty() {
        board = pupil.touches_a_point(&board);
        server.wait(20);
        board = pupil.lets_the_computer_play(board);
    }
    assert!(pupil.get(&board.path).text(".prompt").starts_with("The computer won"), "{}", board.text(".prompt"));
}

#[test]
fn a_hint_stays_until_its_turn_is_finished() {
    let server = Server::start();
    let mut pupil = Browser::visitor(&server);
    let mut board = pupil.plays_the_computer("beginner");
    // The hints of the first turns name one point, and a later one a mill or a slide.
    loop {
        board = pupil.press(&board, "Hint", &[]);
        let hint = board.text(".prompt");
        let is_point = |word: &&str| word.len() == 2 && word.ends_with(char::is_numeric);
        let points: Vec<&str> = hint.split([' ', ',', '.']).filter(is_point).collect();
        for point in &points {
            assert_eq!(board.text(".prompt"), hint);
            board = pupil.press(&board, &format!("point-{point}"), &[]);
        }
        assert!(!points.is_empty() && board.texts(".arrow.good").is_empty(), "{hint}");
        if points.len() > 1 {
            break;
        }
        board = pupil.lets_the_computer_play(board);
    }
}

#[test]
fn a_practice_game_that_a_restart_has_ended_leads_to_a_new_one() {
    let mut server = Server::start();
    let mut pupil = Browser::visitor(&server);
    let board = pupil.plays_the_computer("beginner");
    server.restart();
    let gone = pupil.get(&board.path);
    assert!(gone.status == 404 && gone.text("main .problem").contains("no longer kept"));
    assert_eq!(gone.attributes("main .button", "href"), ["/practice"]);
}

#[test]
fn a_review_is_offered_once_the_match_is_over_and_follows_its_moves() {
    let (server, api, _) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    let mut visitor = Browser::visitor(&server);
    let level = json!({"game": {"starter": "dark", "moves": "a1 d6 a4 f4 c3 a7", "ended": "time"}});
    assert_eq!(api.report(1, level).1["state"], "needs_rematch");
    assert!(!visitor.get("/matches/1").text("main").contains("Review the game"));
    assert!(visitor.get("/matches/1/review").text("main .problem").contains("once its match is over"));
    assert_eq!(visitor.get("/puzzles/1-4").status, 404);

    api.report(1, with_moves(MISSED_MILL));
    let decided = api.get("/matches/1");
    assert!(visitor.get("/matches/1").text("main").contains("Review the game"));
    let review = visitor.waits_for("/matches/1/review");
    assert_eq!(review.text(".players"), "Light: Ada A. Dark: Can E.");
    assert!(
        review.text(".moments").contains("a7") && review.texts(".moments .board").len() <= 3,
        "{}",
        review.text("main")
    );
    assert!(visitor.get("/matches/1/review").texts("main progress").is_empty());
    assert_eq!(api.get("/matches/1"), decided);

    api.report(1, with_moves("d6 f4"));
    assert!(visitor.waits_for("/matches/1/review").text("main").contains("no big mistake"));
    api.must("POST", "/matches/1/clear", &json!({"version": api.get("/matches/1")["version"]}));
    assert_eq!(visitor.get("/matches/1/review").status, 404);
}

#[test]
fn a_list_with_a_slip_is_reviewed_as_far_as_it_goes() {
    let (server, api, _) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    let mut report = with_moves("a1 d6 a4 f4 c3 c3");
    report["game"]["kept_because"] = json!("Both signed");
    assert_eq!(api.report(1, report).0, 200);
    assert!(Browser::visitor(&server).waits_for("/matches/1/review").text(".caution").contains("only up to it"));
    assert!(!Browser::visitor(&server).waits_for("/puzzles?event=1&length=1").text(".puzzles").contains("Ada"));
}

#[test]
fn an_events_own_puzzle_is_solved_after_a_wrong_try_and_printed_with_short_names() {
    let (server, _, mut organiser) = a_game_is_played();
    let mut pupil = Browser::visitor(&server);
    let list = pupil.waits_for("/puzzles?event=1&length=1");
    let origins = list.texts(".puzzles .origin");
    assert!(origins[0].contains("Efe S.") && origins[1..] == ["Easy · Starter set"; 5], "{origins:?}");
    let puzzle = "/puzzles/2-4?event=1&length=1";
    assert_eq!(list.attributes(".puzzles a", "href")[0], puzzle);
    assert_eq!(pupil.get(puzzle).text("h1"), "Dark to play: make a mill and take a stone.");
    let mut prompt = |touches: &str| pupil.get(&format!("{puzzle}&touched={touches}")).text(".prompt");
    assert_eq!(
        ["c3", "a7", "a7+d6"].map(&mut prompt),
        ["That does not do it. Try another move.", "A mill! Choose the stone to take.", "Solved. Well done!"]
    );
    assert!(pupil.get("/puzzles?event=1&length=1&after=2-4").path.starts_with("/puzzles/nine-"));

    let sheets = organiser.get("/print/puzzles?event=1&length=1");
    assert_eq!(
        [".sheet:not(.answers) .board", ".answers .board", ".answers .arrow"].map(|css| sheets.texts(css).len()),
        [6; 3]
    );
    assert!(sheets.texts(".sheet:not(.answers) :is(.arrow, .solution)").is_empty());
    assert!(sheets.texts(".solution")[0].starts_with("Dark: a stone on a7") && !sheets.source.contains("Efe Su"));
}

#[test]
fn a_win_by_blocking_needs_the_right_stone_and_says_why_it_is_won() {
    let server = Server::start();
    let mut pupil = Browser::visitor(&server);
    let mut prompt = |touches: &str| pupil.get(&format!("/puzzles/nine-0-40?touched={touches}")).text(".prompt");
    assert!(prompt("c5+c4+a1").starts_with("That is the right mill"));
    assert_eq!(prompt("c5+c4+f2"), "Solved. Well done! Dark cannot move any stone.");
}

#[test]
fn a_private_events_games_give_a_visitor_nothing() {
    let (server, _, mut organiser) = a_game_is_played();
    organiser.post("/events/1/visibility", "visibility=private");
    for path in ["/matches/2/review", "/puzzles?event=1", "/print/puzzles?event=1", "/puzzles/2-4"] {
        assert_eq!((Browser::visitor(&server).get(path).status, organiser.get(path).status), (404, 200), "{path}");
    }
}

#[test]
fn a_clubs_puzzles_come_from_its_friendly_games_too() {
    let server = Server::start();
    let (api, mut leader) = (Api::of(&server), Browser::organiser(&server));
    leader.submit("/clubs/new", "Create the club", &[("name", "Taş"), ("names", &EIGHT[..2].join("\n"))]);
    leader.submit("/clubs/1/friendlies?first=1", "Can Er", &[]);
    assert_eq!(api.report(1, with_moves(MISSED_MILL)).0, 200);
    assert!(leader.waits_for("/puzzles?club=1&length=1").texts(".puzzles .origin")[0].contains("Ada A."));
    assert_eq!(Browser::visitor(&server).get("/puzzles?club=1").status, 404);
}

#[test]
fn a_club_opens_on_a_whole_set_with_its_latest_game() {
    let server = Server::start();
    let (api, mut leader) = (Api::of(&server), Browser::organiser(&server));
    leader.submit("/clubs/new", "Create the club", &[("name", "Taş"), ("names", &EIGHT[..2].join("\n"))]);
    assert_eq!(leader.waits_for("/puzzles?club=1").texts(".puzzles .numeral"), ["1", "2", "3", "4", "5", "6"]);
    assert_eq!(leader.waits_for("/puzzles?club=1&page=99").texts(".puzzles .board").len(), 6);
    for (id, blocker) in (1..).zip(BLOCKERS) {
        leader.submit("/clubs/1/friendlies?first=1", "Can Er", &[]);
        assert_eq!(api.report(id, with_moves(&format!("a1 {blocker} a4 d2"))).0, 200);
        let first = leader.waits_for("/puzzles?club=1&length=1").attributes(".puzzles a", "href").remove(0);
        assert_eq!(first, format!("/puzzles/{id}-4?club=1&length=1"));
    }
}

#[test]
fn a_new_installation_has_six_puzzles_of_every_grade_in_both_games() {
    let server = Server::start();
    let mut pupil = Browser::visitor(&server);
    for (variant, length) in
        ["nine", "twelve"].into_iter().flat_map(|variant| (1..=3).map(move |length| (variant, length)))
    {
        let list = pupil.waits_for(&format!("/puzzles?variant={variant}&length={length}"));
        assert_eq!(list.texts(".puzzles .board").len(), 6, "{variant} {length}");
    }
}

#[test]
fn a_pupil_with_a_bye_or_who_is_out_is_offered_the_computer() {
    let (server, api, _) = drawn(json!({"format": "knockout", "variant": "twelve", "third_place": false}), &EIGHT[..3]);
    let mut pupil = Browser::visitor(&server);
    let mut offered = || {
        ["Ada", "Can", "Efe"]
            .map(|name| !pupil.get(&format!("/events/1/find?q={name}")).texts(".whereabouts .button").is_empty())
    };
    assert_eq!(offered(), [true, false, false]);
    api.play_round("/tournaments/1");
    assert_eq!(offered(), [false, false, true]);
    let offer = pupil.get("/events/1/find?q=Efe").attributes(".whereabouts .button", "href").remove(0);
    let board = pupil.submit(&offer, "Beginner", &[]);
    assert_eq!(
        (board.text("h1").as_str(), board.text(".back").as_str()),
        ("Practice · Twelve Men's Morris", "Where do I play?")
    );
}

#[test]
fn several_schools_in_play_close_it_for_visitors_unless_the_organiser_opens_it_for_that_event() {
    let (server, api, mut organiser) = a_game_is_played();
    let mut pupil = Browser::visitor(&server);
    let board = pupil.plays_the_computer("beginner");
    let is_open = |pupil: &mut Browser| {
        let pages = ["/matches/2/review", "/puzzles", "/puzzles/2-4", "/print/puzzles", &board.path]
            .map(|path| pupil.get(path));
        let posted =
            ["/practice?level=master".to_owned(), format!("{}/hint", board.path), format!("{}/reply", board.path)];
        let posted = posted.map(|path| pupil.post(&path, "step=0"));
        let mut open: Vec<bool> = pages.iter().chain(&posted).map(|page| !page.text("main").contains(CLOSED)).collect();
        open.push(pupil.get("/matches/2").text("main").contains("Review the game"));
        open.push(
            pupil.get("/events/1/find?q=Can").text("main").contains("Play the computer")
                || pupil.get("/events/1/find?q=Efe").text("main").contains("Play the computer"),
        );
        assert!(open.iter().all(|&each| each == open[0]), "{open:?}");
        open[0]
    };
    let from = |id: usize, school| {
        api.must("PUT", &format!("/players/{id}"), &json!({"name": EIGHT[id - 1], "school": school}))
    };
    (1..=3).for_each(|id| drop(from(id, "Göl Ortaokulu")));
    assert!(is_open(&mut pupil));
    from(2, "Dağ Ortaokulu");
    assert!(!is_open(&mut pupil) && !is_open(&mut organiser.invites(1, "Hakem")) && is_open(&mut organiser));
    assert_eq!(pupil.submit("/practice", "Two players", &[]).status, 200);
    assert!(organiser.get("/events/1/hall").text("main").contains("off for visitors"));

    organiser.submit("/practice", "Save", &[("choice", "also_now")]);
    assert!(is_open(&mut pupil));
    api.must("POST", "/tournaments", &json!({"name": "Next year", "format": "knockout"}));
    api.must("POST", "/tournaments/2/entries", &json!({"player_ids": [1, 2]}));
    assert!(is_open(&mut pupil));
    api.must("POST", "/tournaments/2/rounds", &json!({}));
    assert!(!is_open(&mut pupil));
    api.play_out("/tournaments/2");
    assert!(is_open(&mut pupil));

    let backup = organiser.fetch("GET", "/backups/now", &[], b"").into_body();
    organiser.submit("/practice", "Save", &[("choice", "off")]);
    assert!(!is_open(&mut pupil));
    assert!(organiser.get("/history").text("main").contains("Practice for visitors: Off"));
    assert_eq!(organiser.upload("/backups/upload", "backup", &backup).status, 200);
    assert!(!is_open(&mut pupil));
}

#[test]
fn a_pupil_who_waits_for_a_table_is_told_at_the_practice_board_and_at_a_puzzle_when_it_is_free() {
    let (server, api, _) = drawn_on(1, json!({"format": "swiss", "rounds": 1}), &EIGHT[..4]);
    let mut pupil = Browser::visitor(&server);
    assert!(pupil.get("/events/1/find?q=Ada").texts(".whereabouts .button").is_empty());
    let offers = pupil.get("/events/1/find?q=Can").attributes(".whereabouts .button", "href");
    let board = pupil.submit(&offers[0], "Beginner", &[]);
    let puzzle = pupil.waits_for(&offers[1]).attributes(".puzzles a", "href").remove(0);
    let pages = [&board.path, &offers[1], &puzzle];
    assert_eq!(pages.map(|path| pupil.get(path).texts("main [role=alert]").len()), [0; 3]);
    let poll = format!("/live?{}", pupil.get(&puzzle).attributes("#live", "data-ask")[0]);
    api.wins_at(1, "light");
    assert_eq!(pupil.get(&poll).status, 200);
    let calls = pages.map(|path| pupil.get(path).text("main [role=alert]"));
    assert_eq!(calls, ["Your match is starting: Round 1, table 1. Go to your table."; 3]);
    assert!(pupil.get(&board.attributes(".back", "href")[0]).text(".whereabouts").contains("Go to your table"));
}

#[test]
fn it_stays_closed_between_categories_and_a_club_of_several_schools_does_not_close_it() {
    let server = Server::start();
    let (api, mut leader) = (Api::of(&server), Browser::organiser(&server));
    let is_open = || Browser::visitor(&server).get("/puzzles").status == 200;
    leader.submit("/clubs/new", "Create the club", &[("name", "Taş"), ("names", &EIGHT[..2].join("\n"))]);
    for (id, school) in [(1, "Göl Ortaokulu"), (2, "Dağ Ortaokulu")] {
        api.must("PUT", &format!("/players/{id}"), &json!({"name": EIGHT[id - 1], "school": school}));
    }
    api.must("POST", "/tournaments/1/rounds", &json!({"present": [1, 2]}));
    let event = api.must("POST", "/events", &json!({"name": "İlçe"}))["id"].take();
    for (id, name) in [(2, "A"), (3, "B")] {
        api.must("POST", "/tournaments", &json!({"name": name, "format": "knockout", "event_id": event}));
        api.must("POST", &format!("/tournaments/{id}/entries"), &json!({"player_ids": [1, 2]}));
    }
    assert!(is_open());
    let after_each = ["/tournaments/2", "/tournaments/3"].map(|category| {
        api.must("POST", &format!("{category}/rounds"), &json!({}));
        api.play_out(category);
        is_open()
    });
    assert_eq!(after_each, [false, true]);
}

#[test]
fn hosts_without_a_school_close_it_with_their_guests_and_a_latecomer_without_one_does_not() {
    let (server, api, _) = drawn(json!({"format": "swiss", "rounds": 3}), &EIGHT);
    let open_after_each = (1..).zip(EIGHT).map(|(id, name)| {
        api.must("PUT", &format!("/players/{id}"), &json!({"name": name, "school": "Göl Ortaokulu"}));
        Browser::visitor(&server).get("/puzzles/nine-0-40").status == 200
    });
    assert_eq!(open_after_each.collect::<Vec<_>>(), [false, false, false, false, false, false, true, true]);
}

#[test]
fn a_clubs_tournament_closes_it_only_with_guests() {
    for (players, status) in [(2, 200), (3, 403)] {
        let server = Server::start();
        let (api, mut leader) = (Api::of(&server), Browser::organiser(&server));
        leader.submit("/clubs/new", "Create the club", &[("name", "Taş"), ("names", &EIGHT[..2].join("\n"))]);
        for (id, school) in [(1, "Göl Ortaokulu"), (2, "Dağ Ortaokulu")] {
            api.must("PUT", &format!("/players/{id}"), &json!({"name": EIGHT[id - 1], "school": school}));
        }
        api.must("POST", "/players", &json!({"name": EIGHT[2], "school": "Ova Ortaokulu"}));
        let ticked = [("player", "1"), ("player", "2"), ("player", "3")];
        leader.submit("/tournaments/new?club=1", "Create and make", &ticked[..players]);
        assert_ne!(api.get("/tournaments/2/matches"), json!([]));
        assert_eq!(Browser::visitor(&server).get("/puzzles/nine-0-40").status, status, "{players}");
    }
}

#[test]
fn a_new_game_leaves_a_full_set_as_it_was_printed() {
    let (server, api, _) = drawn(json!({"format": "round_robin"}), &EIGHT[..6]);
    let mut pupil = Browser::visitor(&server);
    let mut first_set = || pupil.waits_for("/puzzles?event=1&length=1").attributes(".puzzles a", "href");
    let mut sets = Vec::new();
    for (id, blocker) in (1..).zip(BLOCKERS) {
        assert_eq!(api.report(id, with_moves(&format!("a1 {blocker} a4 d2"))).0, 200);
        sets.push(first_set());
    }
    assert!(sets[5] == sets[6] && sets[5].iter().all(|path| !path.contains("nine")), "{sets:?}");
    let second = pupil.waits_for("/puzzles?event=1&length=1&page=2").attributes(".puzzles a", "href");
    assert!(second.len() == 6 && second.iter().all(|path| !sets[0].contains(path)), "{second:?} {sets:?}");
}
