//! Swiss tournaments, through the pages, the API and the commands.

use serde_json::json;

use crate::client::{Api, Browser};
use crate::commands::run;
use crate::support::{Server, dokuztas};

#[test]
fn five_players_play_three_rounds_through_the_pages() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    let typed = [("names", "Ada Ak\nCan Er\nEfe Su\nNaz Ay\nOya Ün"), ("format", "swiss"), ("in_list_order", "true")];
    let mut page = browser.submit("/tournaments/new", "Create and make", &typed);
    for round in 1..=3 {
        assert_eq!(page.text(".round-head h2"), format!("Round {round} of 3"));
        assert_eq!(api.call("POST", "/tournaments/1/rounds", &json!({})).0, 409);
        for _ in 0..2 {
            page = browser.press(&page, "wins", &[]);
        }
        assert_eq!(api.get("/tournaments/1")["finished"], round == 3);
        if round < 3 {
            let paired = browser.press(&page, "Pair round", &[]);
            let taken_back = browser.press(&paired, "Take back", &[]);
            page = browser.press(&taken_back, "Pair round", &[]);
            assert_eq!(page.texts(".match .name"), paired.texts(".match .name"));
        }
    }
    let points = api.column("/tournaments/1/standings", "points");
    assert_eq!(points.as_array().unwrap().iter().filter_map(serde_json::Value::as_u64).sum::<u64>(), 9);
    assert_eq!(browser.get("/tournaments/1/print/bracket").texts("td small"), ["Bye"; 3]);
    assert_eq!(api.call("POST", "/tournaments/1/rounds", &json!({})).1["error"]["code"], "no_rounds_left");
}

#[test]
fn a_field_that_has_run_out_of_pairings_is_finished_by_lowering_the_rounds() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    api.tournament(json!({"format": "swiss", "rounds": 1}), &["Ada Ak", "Can Er"]);
    api.report(1, json!({"winner": "dark"}));
    browser.submit("/tournaments/1/settings", "Save", &[("rounds", "2")]);
    assert!(browser.submit("/tournaments/1", "Pair round", &[]).text("main .problem").contains("would repeat a match"));
    browser.submit("/tournaments/1/settings", "Save", &[("rounds", "1")]);
    assert_eq!(api.get("/tournaments/1")["finished"], true);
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
