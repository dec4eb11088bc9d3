//! A teacher's lesson: from boards and minutes to a plan, and on to the next time and to what goes home.

use serde_json::json;

use crate::client::{Api, Browser, EIGHT, Page, drawn, drawn_on};
use crate::support::Server;

fn class() -> String {
    let letters = "ABCDEFGHJKLMNP".chars();
    letters.flat_map(|letter| [format!("Ada {letter}anlı"), format!("Can {letter}oylu")]).collect::<Vec<_>>().join("\n")
}

fn outlook(browser: &mut Browser, typed: &[(&str, &str)]) -> Page {
    browser.submit("/tournaments/new", "Create and make", &[typed, &[("outlook_only", "true")]].concat())
}

#[test]
fn boards_and_minutes_give_plans_in_plain_words_and_the_best_is_taken() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    let names = class();
    let page = outlook(&mut browser, &[("names", &names), ("boards", "8"), ("lesson_minutes", "80")]);
    let plans = page.texts(".plans label");
    assert!(plans[0].starts_with("Everyone plays about 4 games of 8 minutes; done by "), "{plans:?}");
    assert!(plans[0].contains("Shorter than the rule sheet's 20 minutes"), "{plans:?}");
    assert!(plans[2].starts_with("A knockout, in which about 14 players play only once"), "{plans:?}");
    assert!(page.text("#plans .hint").starts_with("With 6 more boards"));
    assert_eq!(browser.get(&page.attributes("#plans .hint a", "href")[0]).texts(".playing-board").len(), 1);

    let round = browser.press(&page, "Create and make", &[]);
    let made = api.get("/tournaments/1");
    assert_eq!([&made["format"], &made["minutes"], &made["game_minutes"]], [&json!("arena"), &json!(80), &json!(8)]);
    assert_eq!(round.texts(".tables .match.open").len(), 8);
}

#[test]
fn another_plan_or_her_own_format_can_be_chosen() {
    for (typed, format, minutes) in [
        (&[("plan", "rounds")][..], "swiss", 8),
        (&[("plan", "knockout"), ("draws", "true")], "knockout", 10),
        (&[("plan", "own")], "knockout", 20),
        (&[("format", "round_robin")], "round_robin", 20),
    ] {
        let server = Server::start();
        let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
        let names = class();
        let lesson = [("names", names.as_str()), ("boards", "8"), ("lesson_minutes", "80")];
        browser.submit("/tournaments/new", "Create and make", &[&lesson, typed].concat());
        let made = api.get("/tournaments/1");
        assert_eq!((&made["format"], &made["game_minutes"], api.called().len()), (&json!(format), &json!(minutes), 8));
    }
}

#[test]
fn too_few_minutes_are_refused_and_nothing_typed_is_lost() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    let page = browser.submit("/tournaments/new", "Create and make", &[("names", &class()), ("lesson_minutes", "5")]);
    assert!(page.text("#problem").starts_with("No plan fits") && page.text("textarea").contains("Can Poylu"));
    assert_eq!(api.get("/tournaments"), json!([]));
}

#[test]
fn players_from_a_file_get_the_best_plan() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    let typed = [("boards", "8"), ("lesson_minutes", "80")];
    let chooser = browser.submit("/tournaments/new", "Take the players from a file", &typed);
    let preview = browser.upload(&chooser.path, "file", class().as_bytes());
    browser.press(&preview, "make the draw", &[]);
    assert_eq!((&api.get("/tournaments/1")["format"], api.called().len()), (&json!("arena"), 8));
}

#[test]
fn one_click_takes_the_players_of_an_earlier_tournament_and_no_others() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..5]);
    api.tournament(json!({"format": "knockout"}), &EIGHT[5..]);
    let offered = browser.get("/tournaments/new").attributes(".earlier a", "href");
    assert_eq!(offered, ["/tournaments/new?like=2", "/tournaments/new?like=1"]);
    browser.submit(&offered[1], "Create and make", &[]);
    let players = |id| {
        let mut names = api.column(&format!("/tournaments/{id}/standings"), "name").as_array().unwrap().clone();
        names.sort_by_key(ToString::to_string);
        names
    };
    assert_eq!(players(3), players(1));
    assert_eq!(api.get("/players").as_array().unwrap().len(), 8);
}

#[test]
fn a_search_finds_an_initial_and_still_tells_classes_apart() {
    let (server, api, _) = drawn(json!({"format": "knockout"}), &["Ömer Faruk Kaya", "Ömer Can"]);
    api.must("POST", "/players", &json!({"name": "Ali Er", "class": "7/B"}));
    api.must("POST", "/players", &json!({"name": "Su Er", "class": "7/A"}));
    for (query, found) in [("%C3%B6mer+f", "Ömer Faruk Kaya"), ("s", "Su Er"), ("7/A", "Su Er")] {
        assert_eq!(api.column(&format!("/players?q={query}"), "name"), json!([found]), "{query}");
    }
    assert_eq!(Browser::visitor(&server).get("/events/1/find?q=%C3%B6mer+f").text(".whereabouts h2"), "Ömer F. K.");
}

#[test]
fn fixing_a_name_returns_to_the_page_that_it_was_seen_on() {
    let (_server, _, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT);
    for (from, back) in [("/tournaments/1/entries", "/tournaments/1/entries?"), ("/players?q=ada", "/players?q=ada&")] {
        let link = browser.get(from).attributes("tbody th a", "href").remove(0);
        let page = browser.submit(&link, "Save", &[("name", "Ada Akın")]);
        assert!(page.path.starts_with(back) && page.text("tbody").contains("Ada Akın"), "{}", page.path);
    }
    assert!(browser.submit("/players/1?next=//elsewhere.example", "Save", &[]).path.starts_with("/?"));
}

#[test]
fn a_take_home_slip_lists_only_games_that_were_played() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout", "third_place": false}), &EIGHT[..5]);
    let first = api
        .get("/tournaments/1/matches")
        .as_array()
        .unwrap()
        .iter()
        .find(|each| each["state"] == "open")
        .unwrap()["id"]
        .clone();
    api.report(first.as_u64().unwrap().try_into().unwrap(), json!({"winner": "light", "game": {"ended": "forfeit"}}));
    api.play_out("/tournaments/1");
    let page = browser.get("/tournaments/1/print/take-home");
    assert_eq!(page.texts(".take-home h2"), ["Ada Ak", "Can Er", "Efe Su", "Naz Ay"]);
    assert_eq!(page.texts("article:first-child tbody td"), ["Naz Ay", "You won", "Can Er", "You won"]);
    assert_eq!(page.texts(".praise")[0], "You came first. Congratulations!");
    assert!(page.texts(".praise")[3].starts_with("You took your seat and played"));
}

#[test]
fn standings_print_their_top_places_and_name_tie_breaks_when_asked() {
    let (_server, api, mut browser) = drawn(json!({"format": "swiss", "rounds": 3}), &EIGHT);
    api.play_out("/tournaments/1");
    assert_eq!(browser.get("/tournaments/1/print/standings?top=3").texts("tbody tr").len(), 3);
    let named = |browser: &mut Browser, query: &str| {
        browser.get(&format!("/tournaments/1/standings{query}")).texts("tr:nth-child(n + 4) .why").len()
    };
    assert_eq!(named(&mut browser, ""), 0);
    assert!(named(&mut browser, "?why=true") > 0);
}

#[test]
fn the_projector_can_keep_to_the_top_places_and_rounds_can_end_at_the_bell() {
    let (_server, api, mut browser) = drawn(json!({"format": "swiss", "rounds": 3, "game_minutes": 8}), &EIGHT);
    api.play_round("/tournaments/1");
    assert_eq!(browser.get("/events/1/projector?top=3").texts(".ranks li").len(), 4);
    let page = browser.submit("/tournaments/1", "Finish with the rounds so far", &[]);
    assert_eq!(page.texts(".finale").len(), 1);
    let rules = browser.get(&page.attributes(".title a", "href")[0]);
    assert!(rules.text(".caution").contains("8 for a game"));
}

#[test]
fn a_swiss_tournament_is_broken_off_in_the_middle_of_a_round() {
    for (results, rounds, matches) in [(1, 2, 6), (0, 1, 4)] {
        let (_server, api, mut browser) = drawn_on(2, json!({"format": "swiss", "rounds": 3}), &EIGHT[..7]);
        api.play_round("/tournaments/1");
        api.must("POST", "/tournaments/1/rounds", &json!({}));
        for _ in 0..results {
            api.wins_at(1, "light");
        }
        let page = browser.submit("/tournaments/1", "Call them off and finish", &[]);
        let left = api.get("/tournaments/1/matches").as_array().unwrap().len();
        assert_eq!(
            (page.texts(".finale").len(), &api.get("/tournaments/1")["rounds"], left),
            (1, &json!(rounds), matches)
        );
        for file in ["tournament.trf", "print/result-form", "bracket"] {
            assert_eq!(browser.get(&format!("/tournaments/1/{file}")).status, 200, "{file}");
        }
        let (file, other) = (browser.fetch("GET", "/events/1/export", &[], b"").into_body(), Server::start());
        Browser::organiser(&other).upload("/events/import", "file", &file);
        assert_eq!(Api::of(&other).get("/tournaments/1/standings"), api.get("/tournaments/1/standings"));
    }
}
