//! Undoing and redoing results and imports, and correcting one step of a match.

use serde_json::{Value, json};

use crate::busy_day::told;
use crate::client::{Api, Browser, EIGHT, drawn};
use crate::support::won_game;

fn step(api: &Api, id: u32, action: &str) -> (u16, Value) {
    let version = api.get(&format!("/matches/{id}"))["version"].take();
    api.call("POST", &format!("/matches/{id}/{action}"), &json!({"version": version, "void_later": true}))
}

fn answers(browser: &mut Browser, api: &Api, fields: &str) -> String {
    let version = api.get("/matches/1")["version"].take();
    browser.post("/matches/1/result", &format!("version={version}&{fields}")).text("main")
}

#[test]
fn an_undo_asks_before_it_takes_moves_and_they_can_be_brought_back() {
    let (_server, api, mut browser) = drawn(json!({"format": "round_robin"}), &EIGHT[..2]);
    api.report(1, json!({"game": {"starter": "dark", "moves": won_game(), "ended": "board"}}));
    let before = told(&api, 1);
    let preview = browser.submit("/tournaments/1", "Undo", &[]);
    assert!(preview.text("main").contains("A move list goes with this"));
    assert_eq!(told(&api, 1), before);
    browser.confirm(&preview);
    assert_eq!(api.get("/matches/1")["state"], "open");

    // It is still there once another result has been entered.
    api.report(1, json!({"winner": "light"}));
    browser.submit("/matches/1", "with its moves", &[]);
    assert_eq!(told(&api, 1), before);
}

#[test]
fn a_redo_brings_back_the_later_results_that_the_undo_voided() {
    let (_server, api, _) = drawn(json!({"format": "double_knockout"}), &EIGHT);
    api.play_out("/tournaments/1");
    let before = told(&api, 1);
    assert_eq!(step(&api, 1, "redo").1["error"]["code"], "nothing_to_redo");
    assert_eq!((step(&api, 1, "undo").0, &api.get("/tournaments/1")["finished"]), (200, &json!(false)));
    assert_eq!((step(&api, 1, "redo").0, told(&api, 1)), (200, before));
}

#[test]
fn an_undo_after_a_correction_says_whose_win_returns() {
    let (_server, api, mut browser) = drawn(json!({"format": "round_robin"}), &EIGHT[..2]);
    for winner in ["light", "dark"] {
        api.report(1, json!({"winner": winner}));
    }
    let preview = browser.submit("/tournaments/1", "Undo", &[]);
    assert!(preview.text("main").contains("This result takes its place: Ada Ak wins"), "{}", preview.text("main"));
}

#[test]
fn a_boards_game_is_undone_and_brought_back_whole() {
    let (server, api, mut organiser) = drawn(json!({"format": "knockout", "light_starts": true}), &EIGHT[..2]);
    let (board, mut tablet) = (organiser.opens_board(1), Browser::visitor(&server));
    tablet.submit(&board, "Start", &[]);
    for point in "c3 g1 c4 g4 c5 g1".split(' ') {
        tablet.submit(&board, &format!("point-{point}"), &[]);
    }
    server.wait(20 * 60);
    let (prompt, before) = (tablet.post(&board, "step=0&point=a1").text(".prompt"), told(&api, 1));
    let preview = organiser.submit("/matches/1", "Undo", &[]);
    organiser.confirm(&preview);
    assert!(tablet.get(&board).text(".prompt").starts_with("An arbiter has undone this board's result"));
    organiser.submit("/matches/1", "Bring back", &[]);
    assert_eq!((tablet.get(&board).text(".prompt"), told(&api, 1)), (prompt, before));
}

#[test]
fn each_step_of_a_tossed_match_is_corrected_alone() {
    let (_server, api, mut browser) = drawn(json!({"format": "round_robin"}), &EIGHT[..2]);
    let tossed = |stones: u8, toss| json!({"game": {"ended": "time", "stones": {"light": stones, "dark": stones}}, "rematch": {"ended": "time"}, "toss": toss});
    let stored = |report| {
        api.report(1, report);
        api.get("/matches/1")["report"].take()
    };
    let [other_toss, other_count, _] = [tossed(6, "dark"), tossed(5, "dark"), tossed(6, "light")].map(stored);
    for (fields, report) in [("question=winner&side=dark", other_toss), ("question=count&light=5&dark=5", other_count)]
    {
        answers(&mut browser, &api, fields);
        assert_eq!(api.get("/matches/1")["report"], report, "{fields}");
    }
    answers(&mut browser, &api, "question=ending&leg=rematch&ended=capture&side=light");
    let now = api.get("/matches/1");
    assert_eq!((&now["reason"], &now["report"]["game"]["stones"]["dark"]), (&json!("first_capture"), &json!(5)));
}

#[test]
fn a_real_coin_is_never_recorded_as_the_programs() {
    let (_server, api, mut browser) = drawn(json!({"format": "round_robin"}), &EIGHT[..2]);
    api.report(1, json!({"game": {"ended": "level"}, "rematch": {"ended": "time"}}));
    let winner = step(&api, 1, "toss").1["winner"].take();
    assert!(browser.get("/matches/1").text(".ladder").contains("The program tossed"));
    step(&api, 1, "undo");
    answers(&mut browser, &api, &format!("question=toss&side={}", winner.as_str().unwrap()));
    assert!(browser.get("/matches/1").text(".ladder").contains("The arbiter tossed a coin"));
}

#[test]
fn a_count_of_nothing_is_refused() {
    let (_server, api, mut browser) = drawn(json!({"format": "round_robin"}), &EIGHT[..2]);
    assert!(answers(&mut browser, &api, "question=count&light=0&dark=0").contains("nobody placed a stone"));
    assert_eq!(api.report(1, json!({"game": {"ended": "time", "stones": {"light": 0, "dark": 0}}})).0, 422);
}

#[test]
fn undoing_an_import_under_later_play_is_shown_first_and_can_be_redone() {
    for setup in [json!({"format": "swiss", "rounds": 2}), json!({"format": "groups", "groups": 2})] {
        let (_server, api, mut browser) = drawn(setup, &EIGHT);
        let matches = api.get("/tournaments/1/matches");
        let row = |each: &Value| {
            format!(
                "1;{};{}\n",
                each["table"],
                if each["light"].as_u64() < each["dark"].as_u64() { "1-0" } else { "0-1" }
            )
        };
        let rows: String = matches.as_array().unwrap().iter().filter(|each| each["round"] == 1).map(row).collect();
        let receipt = browser.imports("/tournaments/1/files/results", &format!("Round;Table;Result\n{rows}"));
        api.play_out("/tournaments/1");
        let before = told(&api, 1);
        let preview = browser.press(&receipt, "Undo", &[]);
        assert_eq!((preview.texts(".lost tbody tr").len(), told(&api, 1)), (4, before.clone()));
        let receipt = browser.confirm(&preview);
        assert_eq!(api.get("/matches/1")["state"], "open");
        browser.press(&receipt, "Bring these results back", &[]);
        assert_eq!(told(&api, 1), before);
    }
}

#[test]
fn a_correction_that_makes_or_ends_a_tie_at_the_cut_says_so() {
    let (_server, api, mut browser) = drawn(json!({"format": "round_robin", "finals": {"qualifiers": 2}}), &EIGHT[..3]);
    api.play_round("/tournaments/1");
    let matches = api.get("/tournaments/1/matches");
    let is_first_with_last =
        |each: &&Value| each["light"].as_u64().zip(each["dark"].as_u64()).is_some_and(|(a, b)| a + b == 4);
    let page = format!("/matches/{}", matches.as_array().unwrap().iter().find(is_first_with_last).unwrap()["id"]);
    for (winner, remark) in [("Efe Su", "This leaves a tie"), ("Ada Ak", "This ends the tie")] {
        let preview = browser.submit(&page, winner, &[]);
        assert!(preview.text("main").contains(remark), "{}", preview.text("main"));
        browser.confirm(&preview);
    }
}

#[test]
fn the_history_calls_a_round_by_its_name() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT);
    api.report(1, json!({"winner": "light"}));
    assert!(browser.get("/tournaments/1/history").text(".log li").starts_with("Quarter-final"));
}

#[test]
fn a_new_draw_and_an_import_warn_of_the_moves_that_they_would_lose() {
    let (_server, api, mut browser) = drawn(json!({"format": "swiss"}), &EIGHT[..2]);
    api.report(1, json!({"game": {"starter": "dark", "moves": won_game(), "ended": "board"}}));
    let preview = browser.upload("/tournaments/1/files/results", "file", b"Round;Table;Winner\n1;1;Ada Ak");
    assert!(preview.text(".flag").contains("Its move list goes too"));
    step(&api, 1, "undo");
    let page = browser.get("/tournaments/1");
    assert!(page.text("details:not([open]):has(.caution) button").contains("Draw the lot again"));
    assert!(page.text("details:not([open]):has(.caution) a").contains(&page.text("a[href$='/pairing']")));
}

#[test]
fn an_undo_that_leaves_a_walkover_is_shown_first() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout", "third_place": false}), &EIGHT[..4]);
    api.report(1, json!({"winner": "light"}));
    api.must("POST", "/tournaments/1/repairs", &json!({"repair": "departure", "player_id": 4}));
    assert!(browser.submit("/matches/1", "Undo", &[]).text("main").contains("the other goes through"));
}
