//! Swiss tournaments, through the pages, the API and the commands.

use serde_json::{Value, json};

use crate::client::{Api, Browser, drawn};
use crate::commands::run;
use crate::support::{Server, dokuztas};

const PAIRING: &str = "/tournaments/1/pairing";
const SIX: [&str; 6] = ["Ada Ak", "Can Er", "Efe Su", "Naz Ay", "Oya Ün", "Ulaş Öz"];

fn start(mut setup: Value, names: &[&str]) -> (Server, Api, Browser) {
    setup["format"] = json!("swiss");
    drawn(setup, names)
}

#[test]
fn five_players_play_three_rounds_through_the_pages() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    let typed = [("names", "Ada Ak\nCan Er\nEfe Su\nNaz Ay\nOya Ün"), ("format", "swiss"), ("seeding", "entry_order")];
    let mut page = browser.submit("/tournaments/new", "Create and make", &typed);
    for round in 1..=3 {
        assert_eq!(page.text(".round-head h2"), format!("Round {round} of 3"));
        assert_eq!(api.call("POST", "/tournaments/1/rounds", &json!({})).0, 409);
        for _ in 0..2 {
            page = browser.press(&page, "wins", &[]);
        }
        assert_eq!(api.get("/tournaments/1")["finished"], round == 3);
        if round < 3 {
            let paired = browser.submit(PAIRING, "Publish", &[]);
            browser.press(&paired, "Take back", &[]);
            page = browser.submit(PAIRING, "Publish", &[]);
            assert_eq!(page.texts(".match .name"), paired.texts(".match .name"));
        }
    }
    let points = api.column("/tournaments/1/standings", "points");
    assert_eq!(points.as_array().unwrap().iter().filter_map(Value::as_u64).sum::<u64>(), 9);
    assert_eq!(browser.get("/tournaments/1/print/bracket").texts("td small"), ["Bye"; 3]);
    assert_eq!(api.call("POST", "/tournaments/1/rounds", &json!({})).1["error"]["code"], "no_rounds_left");
}

#[test]
fn a_field_that_has_run_out_of_pairings_can_finish_or_repeat_knowingly() {
    let (_server, api, mut browser) = start(json!({"rounds": 1}), &SIX[..2]);
    api.play_round("/tournaments/1");
    browser.submit("/tournaments/1/settings", "Save", &[("rounds", "3")]);
    assert_eq!(api.call("POST", "/tournaments/1/rounds", &json!({})).1["error"]["code"], "no_pairing");
    let refused = browser.submit(PAIRING, "Publish", &[]);
    assert_eq!((refused.status, refused.text(".flag")), (409, "These two have played each other.".into()));
    assert_eq!(
        refused.text(".draft > div:last-child > small"),
        "In order of points, since no pairing keeps the rules."
    );
    browser.press(&refused, "Publish", &[("accept_repeats", "true")]);
    api.play_round("/tournaments/1");
    browser.submit(PAIRING, "Finish the tournament", &[]);
    assert_eq!(api.column("/tournaments/1/standings", "points"), json!([2, 0]));
    assert_eq!(api.get("/tournaments/1")["finished"], true);
}

#[test]
fn a_field_that_may_run_out_of_pairings_is_offered_a_round_robin_until_the_first_result() {
    let (server, api, mut browser) = start(json!({"rounds": 3}), &SIX);
    let mut is_warned = || browser.get("/tournaments/1").text("main").contains("many Swiss rounds");
    assert!(!is_warned());
    api.must("PUT", "/tournaments/1", &json!({"name": "Kupa", "format": "swiss", "rounds": 4}));
    assert!(is_warned() && Browser::visitor(&server).get("/tournaments/1").texts("main .caution").is_empty());
    let offer = browser.get("/tournaments/1");
    browser.press(&offer, "Make it a round robin (rounds: 5)", &[]);
    assert_eq!(api.get("/tournaments/1")["format"], "round_robin");
    assert_eq!(api.column("/tournaments/1/matches", "id").as_array().unwrap().len(), 15);

    let played = api.tournament(json!({"format": "swiss", "rounds": 4}), &SIX);
    let offer = browser.get(&played);
    api.play_round(&played);
    assert!(browser.press(&offer, "Make it a round robin", &[]).status >= 400);
    assert_eq!(browser.get(&played).texts("form.caution button[disabled]").len(), 1, "the matches have moved up");
    assert_eq!(api.get(&played)["format"], "swiss");
}

#[test]
fn a_round_is_explained_swapped_by_hand_and_unseen_until_published() {
    let (_server, api, mut browser) = start(json!({}), &SIX);
    api.play_round("/tournaments/1");
    let page = browser.get(PAIRING);
    assert_eq!(
        page.texts(".draft > div:last-child"),
        ["Equal on points: 1 each.", "Efe Su moved down: odd group.", "Equal on points: 0 each."]
    );
    let picked = browser.press(&page, "Ada Ak", &[]);
    let swapped = browser.press(&picked, "Can Er", &[]);
    assert_eq!(api.column("/tournaments/1/matches", "round"), json!([1, 1, 1]));
    browser.press(&swapped, "Publish", &[]);
    assert_eq!(
        (&api.get("/matches/4")["dark"], browser.get("/matches/4").text("main > .hint")),
        (&json!(2), "Paired by hand.".into())
    );
}

#[test]
fn a_pairing_made_before_a_correction_is_not_published() {
    let (_server, api, mut browser) = start(json!({}), &SIX);
    api.play_round("/tournaments/1");
    let page = browser.get(PAIRING);
    api.report(1, json!({"winner": "dark"}));
    assert_eq!(browser.press(&page, "Publish", &[]).status, 409);
    assert_eq!(api.column("/tournaments/1/matches", "round"), json!([1, 1, 1]));
}

#[test]
fn a_correction_leaves_the_reasons_as_they_were_and_offers_a_new_pairing() {
    let (_server, api, mut browser) = start(json!({}), &SIX);
    api.play_round("/tournaments/1");
    browser.submit(PAIRING, "Publish", &[]);
    api.report(1, json!({"winner": "dark"}));
    assert_eq!(browser.get("/matches/4").text("main > .hint"), "Equal on points: 1 each.");
    let page = browser.get(PAIRING);
    assert!(!page.text("main").contains("by hand"));
    assert_ne!(browser.press(&page, "Use the program's", &[]).texts(".name"), page.texts(".name"));
}

#[test]
fn a_late_entry_outdates_the_open_round_and_can_be_taken_out_again() {
    let (_server, api, mut browser) = start(json!({}), &SIX);
    api.play_round("/tournaments/1");
    browser.submit(PAIRING, "Publish", &[]);
    browser.repairs("latecomer", &[("name", "Zeki Gül"), ("class", "7/A"), ("late_halves", "2")]);
    assert_eq!(
        api.get("/tournaments/1/standings").as_array().unwrap().iter().find(|row| row["class"] == "7/A").unwrap()["points"],
        1
    );
    assert!(browser.get("/tournaments/1").text("main .caution").starts_with("Who is present has changed"));
    browser.submit("/tournaments/1/entries", "Entered by mistake", &[]);
    assert_eq!(
        (browser.get("/tournaments/1").text("main .caution"), &api.get("/tournaments/1")["players"]),
        (String::new(), &json!(6))
    );
}

#[test]
fn taking_the_draw_back_forgets_absences_and_the_suggested_rounds() {
    let (_server, api, mut browser) = start(json!({}), &SIX[..4]);
    browser.repairs("departure", &[("leaver", "1")]);
    api.must("DELETE", "/tournaments/1/rounds", &json!({}));
    browser.submit("/tournaments/1/entries", "Add to", &[("names", "Ali Bir\nAli İki\nAli Üç\nAli Dört")]);
    api.must("POST", "/tournaments/1/rounds", &json!({}));
    assert_eq!(
        (api.column("/tournaments/1/matches", "table"), &api.get("/tournaments/1")["rounds"]),
        (json!([1, 2, 3, 4]), &json!(4))
    );
}

#[test]
fn a_trf_round_without_a_match_is_refused() {
    let server = Server::start();
    let page = Browser::organiser(&server).upload(
        "/tournaments/trf",
        "file",
        &trf(&["0000 - H     2 w 1", "0000 - H     1 b 0"]),
    );
    assert!(page.text("main .problem").ends_with("in round 1."));
}

#[test]
fn schoolmates_are_kept_apart_until_that_is_impossible() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    for (name, school) in SIX.into_iter().zip(["GAZİ", "Işık", "Gazi", "IŞIK"]) {
        api.must("POST", "/players", &json!({"name": name, "school": school}));
    }
    api.must("POST", "/tournaments", &json!({"name": "K", "format": "swiss", "rounds": 3, "schools_apart": true}));
    api.must("POST", "/tournaments/1/entries", &json!({"player_ids": [1, 2, 3, 4]}));
    for _ in 0..2 {
        let matches = api.must("POST", "/tournaments/1/rounds", &json!({}));
        assert!(
            matches
                .as_array()
                .unwrap()
                .iter()
                .all(|each| each["light"].as_u64().unwrap() % 2 != each["dark"].as_u64().unwrap() % 2)
        );
        api.play_round("/tournaments/1");
    }
    assert!(browser.get(PAIRING).text("main .caution").starts_with("Schoolmates could not all be kept apart"));
}

#[test]
fn the_chosen_tie_breaks_decide_and_the_card_says_how() {
    let (_server, api, mut browser) = start(json!({"tie_breaks": ["stone_difference", "lot"]}), &SIX[..4]);
    api.report(1, json!({"game": {"ended": "time", "stones": {"light": 6, "dark": 5}}}));
    api.report(2, json!({"game": {"starter": "dark", "moves": "c3 g1 c4 g4 c5xg1", "ended": "time"}}));
    assert_eq!(api.column("/tournaments/1/standings", "name"), json!(["Can Er", "Ada Ak", "Efe Su", "Naz Ay"]));
    let verdict = browser.get("/tournaments/1/entries/1").text(".panel strong");
    assert!(verdict.ends_with("is “Stone difference”: Can Er has 2, Ada Ak has 1."), "{verdict}");
    browser.submit(PAIRING, "Publish", &[]);
    api.play_round("/tournaments/1");
    assert_eq!(browser.get("/tournaments/1/standings?round=1").texts("tbody .points"), ["1", "1", "0", "0"]);
}

#[test]
fn a_tournament_goes_through_trf_and_carries_on_the_same() {
    let (_server, api, mut browser) = start(json!({"rounds": 4, "draws": true}), &SIX);
    let mut wish = |player: u32, fields: &str| {
        let form = [("Content-Type", "application/x-www-form-urlencoded")];
        assert_eq!(
            browser
                .request("POST", &format!("/tournaments/1/entries/{player}/presence"), &form, fields.as_bytes())
                .status,
            200
        );
    };
    wish(2, "wish=half_point&round=2");
    wish(5, "wish=absent&round=3");
    api.report(1, json!({"game": {"ended": "level"}}));
    api.report(2, json!({"game": {"ended": "forfeit"}, "winner": "light"}));
    api.play_round("/tournaments/1");
    api.must("POST", "/tournaments/1/rounds", &json!({}));
    api.play_round("/tournaments/1");
    let file = browser.fetch("GET", "/tournaments/1/tournament.trf", &[], b"").into_body();
    browser.upload("/tournaments/trf", "file", &file);
    assert_eq!(browser.fetch("GET", "/tournaments/2/tournament.trf", &[], b"").into_body(), file);
    let [own, copy] = [1, 2].map(|id| {
        (
            browser.get(&format!("/tournaments/{id}/standings")).text("tbody"),
            browser.get(&format!("/tournaments/{id}/pairing")).text("main ol"),
        )
    });
    assert_eq!(own, copy);
    assert!(!own.1.contains("Oya Ün") && own.1.contains("Can Er"));
}

fn trf(rounds: &[&str]) -> Vec<u8> {
    let lines = rounds.iter().zip(1..).map(|(rounds, number)| format!("001 {number:>4}{:83}{rounds}\n", ""));
    format!("XXR 3\nXXC black1\n{}", lines.collect::<String>()).into_bytes()
}

#[test]
fn pair_leaves_out_whoever_has_a_bye_entered() {
    let (code, out, _) = run(dokuztas().args(["pair", "-"]), &trf(&["", "0000 - H", "", ""]));
    assert_eq!((code, out.as_str()), (0, "2\n3 1\n4 0\n"));
    assert_eq!(run(dokuztas().args(["pair", "-"]), &trf(&["   2 b 1", "   1 w 0"])).0, 1);
}

#[test]
fn standings_as_csv_have_decimal_points_in_any_language() {
    let mut command = dokuztas();
    command.args(["standings", "--csv", "-"]).env("LANGUAGE", "tr");
    let (_, out, _) = run(&mut command, &trf(&["   2 b =", "   1 w ="]));
    assert_eq!(out, "start_no,points,bh,bh_c1,sb,win,ps,rank\n1,0.5,0.5,0,0.25,0,0.5,1\n2,0.5,0.5,0,0.25,0,0.5,1\n");
}
