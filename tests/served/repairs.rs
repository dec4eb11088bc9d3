//! Repairs: their previews, their place in the history, and undoing them.

use serde_json::{Value, json};

use crate::client::{Api, Browser, EIGHT, Page, drawn};

const FIRST: &str = "/tournaments/1";

fn state(api: &Api) -> [Value; 4] {
    let matches = |field| api.column("/tournaments/1/matches", field);
    [api.get("/tournaments/1/standings"), matches("light"), matches("winner"), api.get("/players")]
}

fn undoes(browser: &mut Browser) -> Page {
    let preview = browser.submit("/tournaments/1/repairs", "Undo", &[]);
    browser.confirm(&preview);
    preview
}

#[test]
fn a_preview_stores_nothing_and_an_undo_names_the_results_that_it_costs() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..7]);
    let before = state(&api);
    let preview = browser.submit("/tournaments/1/repairs", "Show what changes", &[("name", "Geç Kalan")]);
    assert!(preview.text(".changes tbody tr").contains("Ada Ak – Geç Kalan"));
    assert_eq!(state(&api), before);
    browser.confirm(&preview);
    assert_eq!(api.get("/matches/1")["table"], 4);
    api.report(1, json!({"winner": "dark"}));
    assert!(undoes(&mut browser).text(".lost").contains("Geç Kalan wins"));
    assert_eq!(state(&api), before);
    assert!(browser.get("/tournaments/1/history").text(".log li").starts_with("Undone: "));
}

#[test]
fn a_result_that_comes_in_after_the_preview_is_not_voided_unseen() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..4]);
    api.play_round(FIRST);
    api.report(3, json!({"winner": "light"}));
    let preview = browser.submit("/matches/1", "Naz Ay", &[]);
    api.report(4, json!({"winner": "light"}));
    let again = browser.press(&preview, "Change it", &[]);
    assert_eq!((preview.texts(".lost tbody tr").len(), again.texts(".lost tbody tr").len()), (1, 2));
    let before = state(&api);
    browser.confirm(&again);
    assert_eq!(api.get("/matches/3")["light"], 4);
    undoes(&mut browser);
    assert_eq!(state(&api), before);
}

#[test]
fn a_late_swiss_correction_keeps_the_pairings_and_shows_the_new_points() {
    let (_server, api, mut browser) = drawn(json!({"format": "swiss", "rounds": 3}), &EIGHT);
    api.play_out(FIRST);
    let pairings = api.column("/tournaments/1/matches", "dark");
    let preview = browser.submit("/matches/1", "Oya Ün", &[]);
    assert!(preview.text(".changes tbody tr").contains("Ada AkRank 1, 3 pt"), "{}", preview.text("main"));
    browser.confirm(&preview);
    assert_eq!(api.column("/tournaments/1/matches", "dark"), pairings);
    assert_eq!(api.get("/tournaments/1/standings")[0]["points"], 2);
    assert_eq!(api.column("/tournaments/1/repairs", "repair"), json!(["correction"]));
}

#[test]
fn swiss_latecomers_take_the_bye_or_share_a_new_table() {
    let (_server, api, mut browser) = drawn(json!({"format": "swiss", "rounds": 3}), &EIGHT[..5]);
    api.report(1, json!({"winner": "light"}));
    let previews = ["Bir Geç", "İki Geç", "Üç Geç"].map(|name| browser.repairs("latecomer", &[("name", name)]));
    assert!(previews[1].text("main").contains("Nobody is free"));
    let column = |field| api.column("/tournaments/1/matches", field);
    assert_eq!(
        [column("table"), column("light"), column("dark")],
        [json!([1, 2, 3, 4]), json!([1, 4, 5, 7]), json!([3, 2, 6, 8])]
    );
    assert_eq!(api.call("DELETE", "/tournaments/1/repairs/2", &json!({})).1["error"]["code"], "repair_in_use");
}

#[test]
fn in_a_round_robin_the_organiser_chooses_whether_a_leavers_matches_stand() {
    let (_server, api, mut browser) = drawn(json!({"format": "round_robin"}), &EIGHT[..4]);
    api.report(1, json!({"winner": "dark"}));
    let table = || ["player_id", "points", "unranked"].map(|field| api.column("/tournaments/1/standings", field));
    browser.repairs("departure", &[("leaver", "4")]);
    assert_eq!(table(), [json!([2, 3, 4, 1]), json!([1, 1, 1, 0]), json!([false, false, false, false])]);
    undoes(&mut browser);
    browser.repairs("departure", &[("leaver", "4"), ("annulled", "true")]);
    assert_eq!(table(), [json!([1, 2, 3, 4]), json!([0, 0, 0, 0]), json!([false, false, false, true])]);
}

#[test]
fn a_disqualified_champion_gets_no_rank_and_no_placing_certificate() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..4]);
    api.play_out(FIRST);
    browser.repairs("departure", &[("leaver", "1"), ("disqualified", "true")]);
    assert_eq!(browser.get("/tournaments/1/standings").text("td.rank"), "1 | 2 | 3 | –");
    assert!(!browser.get("/tournaments/1/print/certificates?to=placed&places=4").source.contains("Ada Ak"));
}

#[test]
fn a_substitute_takes_the_place_and_a_known_name_is_asked_about() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..4]);
    api.must("POST", "/players", &json!({"name": "Yedek Oyuncu"}));
    let typed = [("repair", "replacement"), ("leaver", "2"), ("name", "Yedek Oyuncu")];
    let question = browser.submit("/tournaments/1/repairs", "Show what changes", &typed);
    let answer = question.attributes("[name=answer] option", "value").remove(1);
    browser.repairs("replacement", &[typed[1], typed[2], ("answer", &answer)]);
    assert_eq!(api.get("/matches/2")["light"], 5);
    let twice = json!({"repair": "replacement", "player_id": 1, "substitute_id": 5});
    assert_eq!(api.call("POST", "/tournaments/1/repairs", &twice).1["error"]["code"], "already_entered");
}

#[test]
fn a_no_show_is_previewed_and_tells_nothing_else() {
    let (_server, api, mut browser) = drawn(json!({"format": "round_robin"}), &EIGHT[..2]);
    assert_eq!(api.report(1, json!({"no_show": true, "winner": "light"})).0, 422);
    let preview = browser.submit("/matches/1", "Neither player came", &[]);
    assert_eq!(api.get("/matches/1")["state"], "open");
    browser.confirm(&preview);
    assert_eq!(api.column("/tournaments/1/standings", "points"), json!([0, 0]));
}

#[test]
fn a_warning_follows_its_player_and_is_hidden_from_visitors() {
    let (server, _, mut browser) = drawn(json!({"format": "round_robin"}), &EIGHT[..4]);
    browser.submit(
        "/matches/1",
        "Save the note",
        &[("kind", "touch_move"), ("about", "light"), ("remark", "Took it back")],
    );
    let shows = |browser: &mut Browser, id: u32| browser.get(&format!("/matches/{id}")).source.contains("Took it back");
    assert_eq!([1, 2, 4].map(|id| shows(&mut browser, id)), [true, false, true]);
    assert!(!shows(&mut Browser::visitor(&server), 1));
    browser.submit("/tournaments/1/repairs", "Strike out", &[]);
    assert!(!shows(&mut browser, 1));
    assert_eq!(browser.submit("/matches/1", "Save the note", &[("kind", "other")]).status, 422);
}

#[test]
fn repairs_that_rest_on_each_other_are_undone_in_order() {
    let (_server, api, mut browser) = drawn(json!({"format": "round_robin"}), &EIGHT[..4]);
    let undo = |id: u32| api.call("DELETE", &format!("/tournaments/1/repairs/{id}"), &json!({})).0;
    browser.repairs("departure", &[("leaver", "4")]);
    browser.repairs("latecomer", &[("name", "Geç Kalan")]);
    assert_eq!([1, 2, 1].map(undo), [409, 204, 204]);

    api.report(1, json!({"no_show": true}));
    api.report(1, json!({"winner": "light"}));
    assert_eq!(api.get("/tournaments/1/repairs"), json!([]));
}

#[test]
fn a_latecomer_does_not_change_how_many_go_through() {
    let (_server, api, mut browser) = drawn(json!({"format": "swiss", "finals": {}}), &EIGHT[..7]);
    browser.repairs("latecomer", &[("name", "Geç Kalan")]);
    assert_eq!(api.get(FIRST)["finals"]["qualifiers"], 2);
}
