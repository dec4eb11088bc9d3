//! The pages as plain forms, with no script.

use serde_json::json;

use crate::client::{Api, Browser, EIGHT, Page, drawn};
use crate::support::{Server, won_game};

const FOUR: &str = "1. Ada Ak\r\n2. Can Er\r\n3. Efe Su\r\n4. İpek Öz";

/// A knockout in which Ada meets İpek in match 1, and Can meets Efe in match 2.
fn knockout() -> (Server, Browser) {
    let server = Server::start();
    let mut browser = Browser::organiser(&server);
    browser.submit("/tournaments/new", "Create and make", &[("names", FOUR), ("seeding", "entry_order")]);
    (server, browser)
}

fn to_the_toss(browser: &mut Browser) -> Page {
    let page = browser.submit("/matches/1?count=true", "Save the count", &[("light", "7"), ("dark", "7")]);
    browser.press(&page, "Nobody", &[])
}

#[test]
fn the_language_follows_the_browser_until_it_is_switched() {
    let server = Server::start();
    let mut browser = Browser::visitor(&server);
    browser.language = "tr-TR,en;q=0.5";
    let page = browser.get("/rules");
    assert_eq!(page.text("h1"), "Kurallar");
    assert_eq!(browser.get(&page.attributes("a.language", "href")[0]).text("h1"), "Rules");
}

#[test]
fn a_refused_tournament_keeps_what_was_typed_and_stores_nothing() {
    let server = Server::start();
    let mut browser = Browser::organiser(&server);
    let page = browser.submit("/tournaments/new", "Create and make", &[("name", "Bahar"), ("names", "Ada Ak")]);
    assert!(page.text(".problem").contains("at least two players"));
    assert_eq!(
        (page.text("textarea"), page.attributes("[name=name]", "value")),
        ("Ada Ak".into(), vec!["Bahar".into()])
    );
    assert_eq!(Api::of(&server).get("/players"), json!([]));
}

#[test]
fn a_known_name_is_asked_about_and_the_answer_is_not_chosen_for_the_user() {
    let (server, mut browser) = knockout();
    let page = browser.submit("/tournaments/new", "Create and make", &[("names", "ADA AK\nYeni Gelen\nyeni gelen")]);
    assert_eq!(page.texts("select[name=answer] [selected]"), ["Another person: add as new"]);
    assert_eq!(browser.press(&page, "Continue", &[]).path, "/tournaments/new");
    let answers = [("answer", "0:1:Ada Ak"), ("answer", "2:new:Yeni Gelen")];
    assert_eq!(browser.press(&page, "Continue", &answers).path, "/tournaments/2");
    assert_eq!(Api::of(&server).get("/players").as_array().unwrap().len(), 6);
}

#[test]
fn players_are_searched_sorted_edited_and_removed() {
    let (_server, mut browser) = knockout();
    browser.submit("/players", "Add the player", &[("name", "Işıl Çam"), ("class", "7/A"), ("gender", "female")]);
    assert_eq!(browser.get("/players").texts("tbody th"), ["Ada Ak", "Can Er", "Efe Su", "Işıl Çam", "İpek Öz"]);
    assert_eq!(browser.get("/players?q=isil+cam").texts("tbody td"), ["7/A", "", "", "Girl"]);
    browser.submit("/players/1", "Save", &[("name", "Ada Akça")]);
    assert_eq!(browser.submit("/players/1", "Yes, remove", &[]).texts("tbody th").len(), 4);
    assert!(browser.get("/tournaments/1").text("#match-1").contains("Ada Akça"));
}

#[test]
fn seeds_given_by_hand_survive_a_new_lot() {
    let (server, mut browser) = knockout();
    let page = browser.submit("/tournaments/1", "Take it back", &[]);
    let twice = browser.press(&page, "Make the draw", &[("seed", "1"), ("seed", ""), ("seed", "1"), ("seed", "")]);
    assert_eq!((twice.status, twice.attributes(".seed", "value")), (422, ["1", "", "1", ""].map(String::from).into()));
    let page = browser.press(&page, "Make the draw", &[("seed", ""), ("seed", ""), ("seed", "1"), ("seed", "")]);
    browser.press(&page, "Draw the lot again", &[]);
    assert_eq!(Api::of(&server).get("/tournaments/1/matches")[0]["light"], 3);
}

#[test]
fn one_click_names_the_winner_and_one_undoes_it() {
    let (_server, mut browser) = knockout();
    let open = browser.get("/tournaments/1");
    let decided = browser.press(&open, "İpek Öz", &[]);
    assert_eq!(decided.text(".won .name"), "İpek Öz");
    let late = browser.press(&open, "Ada Ak", &[]);
    assert_eq!((late.status, late.text(".won .name")), (409, "İpek Öz".into()));
    assert_eq!(browser.press(&decided, "Undo", &[]).text(".won"), "");
    let log = browser.get("/tournaments/1/history").texts(".log li");
    assert!(log[0].contains("Undone. Now: no result. Before: İpek Öz wins.") && log[0].ends_with("Nur"), "{log:?}");
}

#[test]
fn the_program_never_tosses_twice() {
    let (_server, mut browser) = knockout();
    let page = to_the_toss(&mut browser);
    let mut decided = browser.press(&page, "Let the program toss", &[]);
    let result = decided.text(".result");
    for _ in 0..10 {
        browser.press(&decided, "Clear the whole result", &[]);
        let page = to_the_toss(&mut browser);
        decided = browser.press(&page, "Use that toss", &[]);
        assert_eq!(decided.text(".result"), result);
    }
}

#[test]
fn the_lot_for_the_start_goes_into_the_move_form() {
    let (_server, mut browser) = knockout();
    assert_eq!(browser.submit("/matches/1", "İpek Öz starts", &[]).text(".starter strong"), "İpek Öz moves first.");
    let saved = browser.submit("/matches/1/moves", "Check and save", &[("moves", &won_game())]);
    assert!(saved.text(".result").starts_with("İpek Öz wins") && saved.text(".verified").starts_with("Verified"));
    assert_eq!(browser.get("/matches/1?turn=3").texts(".piece.dark").len(), 2);
}

#[test]
fn a_refused_list_shows_its_board_and_can_be_overruled() {
    let (_server, mut browser) = knockout();
    let typed = [("moves", "c3 g1 c4 g4 c5 a1"), ("starter", "light"), ("winner", "dark")];
    let refused = browser.submit("/matches/1/moves", "Check and save", &typed);
    assert!(
        refused
            .text("main .problem")
            .starts_with("Turn 5 (move number 3, Ada Ak): c5 is not allowed. It closes a mill")
    );
    assert_eq!(
        (refused.texts(".playable .piece").len(), refused.text("mark"), refused.text("textarea")),
        (4, "c5".into(), typed[0].1.into())
    );
    let refused = browser.press(&refused, "Keep the result", &[]);
    assert_eq!(refused.text("main .problem"), "Give a reason for keeping the result.");
    let kept = browser.press(&refused, "Keep the result", &[("reason", "A slip")]);
    assert_eq!(
        (kept.text(".result"), kept.text("pre"), kept.text(".verified")),
        ("İpek Öz wins".into(), typed[0].1.into(), String::new())
    );
}

#[test]
fn moves_added_later_are_held_to_the_result_on_record() {
    let (_server, mut browser) = knockout();
    browser.submit("/tournaments/1", "Ada Ak", &[]);
    let refused = browser.submit("/matches/1/moves", "Check and save", &[("moves", &won_game()), ("starter", "dark")]);
    assert!(
        refused
            .text("main .problem")
            .starts_with("Ada Ak is named as the winner, but the rest of the report gives: İpek Öz wins")
    );
}

#[test]
fn a_correction_names_the_results_that_it_voids() {
    let (_server, mut browser) = knockout();
    for winner in ["Ada Ak", "Can Er", "Ada Ak"] {
        browser.submit("/tournaments/1", &format!("{winner} wins"), &[]);
    }
    let warning = browser.submit("/matches/1", "İpek Öz", &[]);
    assert_eq!(
        warning.text(".lost tbody :is(th, td)"),
        "Final, table 1 | Ada Ak – Can Er: Ada Ak wins | İpek Öz – Can Er"
    );
    browser.press(&warning, "Change it", &[]);
    assert_eq!(browser.get("/tournaments/1").texts("#match-3 button .name"), ["İpek Öz", "Can Er"]);
    assert!(
        browser
            .get("/matches/3")
            .text(".log li")
            .contains("Void, since an earlier match changed. Before: Ada Ak wins.")
    );
}

#[test]
fn changed_rules_spare_a_match_that_has_begun() {
    let (_server, mut browser) = knockout();
    let count = [("light", "9"), ("dark", "9")];
    browser.submit("/matches/1?count=true", "Save the count", &count);
    browser.submit("/tournaments/1/settings", "Save", &[("toss_without_capture", "true")]);
    for id in [1, 2] {
        browser.submit(&format!("/matches/{id}?count=true"), "Save the count", &count);
    }
    assert_eq!(
        browser.get("/tournaments/1").texts(".play > form:not(.count) .asked"),
        ["Who took the first stone in the rematch?", "Coin toss: who won it?"]
    );
    assert!(
        browser
            .get("/tournaments/1/history")
            .text(".log")
            .contains("The rules changed: A game with no stone taken goes straight")
    );
}

#[test]
fn a_new_format_keeps_the_seeds() {
    let (server, mut browser) = knockout();
    browser.submit("/tournaments/1/settings", "Save", &[("format", "round_robin")]);
    assert_eq!(Api::of(&server).column("/tournaments/1/matches", "light"), json!([1, 2, 4, 1, 2, 3]));
}

#[test]
fn a_large_bracket_is_printed_in_branches_that_hold_everyone_once() {
    let server = Server::start();
    let mut browser = Browser::organiser(&server);
    let mut names: Vec<String> = (100..170).map(|n| format!("Oyuncu N{n}")).collect();
    browser.submit("/tournaments/new", "Create and make", &[("names", &names.join("\n"))]);
    let page = browser.get("/tournaments/1/print/bracket");
    let mut printed = page.texts(".tree section:first-child .line:not(.vacant, .unknown) .name");
    printed.sort();
    names.sort();
    assert_eq!((page.texts(".sheet").len(), printed), (5, names));
}

#[test]
fn the_sample_shows_the_ladder_and_leaves_nothing_behind() {
    let server = Server::start();
    let mut browser = Browser::organiser(&server);
    assert_eq!(browser.submit("/", "Explore a sample", &[]).texts(".needs_rematch").len(), 1);
    assert_eq!(browser.get("/tournaments/1?round=1").texts(".verified").len(), 2);
    assert_eq!(browser.get("/players").text("tbody"), "");
    assert!(browser.submit("/tournaments/1/settings", "Yes, delete", &[]).text("main").contains("Explore a sample"));
    browser.submit("/backups", "Delete for good:", &[]);
    assert_eq!(browser.get("/players/1").status, 404);
}

#[test]
fn a_new_tournament_says_how_long_it_takes_before_it_is_made() {
    let server = Server::start();
    let mut browser = Browser::organiser(&server);
    let form = "outlook_only=true&date=2026-04-23&turn_minutes=3&game_minutes=8&rematch_minutes=3";
    let page = browser.post("/tournaments/new", &format!("{form}&names={}", EIGHT.join("%0A")));
    assert!(page.text("#outlook").starts_with("For 8 players: 3 rounds · 4 tables · 48 min at most."));
    assert_eq!(browser.get("/tournaments/1").status, 404);
}

#[test]
fn a_rematch_is_won_with_one_click_on_the_round() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    browser.post("/matches/1/result", "version=0&question=count&light=5&dark=5");
    browser.submit("/tournaments/1", EIGHT[1], &[]);
    assert_eq!(api.column("/tournaments/1/standings", "name"), json!([EIGHT[1], EIGHT[0]]));
    assert_eq!(browser.get("/tournaments/1").text(".match .status"), "First capture");
}
