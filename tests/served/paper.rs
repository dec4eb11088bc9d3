//! What the printouts say of how each match ended, and of who took part.

use serde_json::{Value, json};

use crate::client::{EIGHT, drawn};
use crate::support::won_game;

/// Each way for a match to end, with what the pairings and the bracket say of it.
fn endings() -> Vec<(Value, &'static str, &'static str)> {
    let count = |light: u8, dark: u8| json!({"ended": "time", "stones": {"light": light, "dark": dark}});
    let conceded = |ended| json!({"winner": "dark", "game": {"ended": ended}});
    let verified = "Opponent down to two stones · verified";
    vec![
        (json!({"winner": "light"}), "Reported", ""),
        (json!({"game": {"starter": "dark", "moves": won_game(), "ended": "board"}}), verified, verified),
        (json!({"game": count(4, 7)}), "Stone count 4–7", "Stone count 4–7"),
        (
            json!({"game": {"starter": "light", "moves": "c3 g1 c4 g4 c5xg1", "ended": "time"}}),
            "Stone count 3–1 · verified",
            "Stone count 3–1 · verified",
        ),
        (
            json!({"winner": "dark", "game": count(6, 6), "rematch": {"ended": "capture"}}),
            "Stone count 6–6 · First capture in the rematch",
            "First capture",
        ),
        (
            json!({"game": count(5, 5), "rematch": {"ended": "time"}, "toss": "light"}),
            "Stone count 5–5 · Coin toss",
            "Coin toss",
        ),
        (conceded("resignation"), "Resignation", "Resignation"),
        (conceded("forfeit"), "Forfeit", "Forfeit"),
        (conceded("disqualification"), "Disqualification", "Disqualification"),
        (json!({"no_show": true}), "Neither player came", "Neither player came"),
    ]
}

#[test]
fn pairings_the_result_form_and_brackets_say_how_each_match_ended() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    for (report, account, in_the_bracket) in endings() {
        assert_eq!(api.report(1, report).0, 200, "{account}");
        for sheet in ["print/pairings", "print/result-form"] {
            assert_eq!(browser.get(&format!("/tournaments/1/{sheet}")).text("td.how"), account, "{sheet}");
        }
        for page in ["print/bracket", "bracket"] {
            assert_eq!(browser.get(&format!("/tournaments/1/{page}")).text(".tie .how"), in_the_bracket, "{page}");
        }
    }
    assert!(browser.get("/tournaments/1/print/result-form?annex=false").texts("td.how").is_empty());
}

#[test]
fn a_cross_table_marks_each_way_and_explains_its_marks() {
    for format in ["round_robin", "swiss"] {
        let (_server, api, mut browser) = drawn(json!({"format": format, "draws": true}), &EIGHT[..2]);
        api.report(1, json!({"game": {"ended": "time", "stones": {"light": 4, "dark": 7}}}));
        let sheet = browser.get("/tournaments/1/print/bracket");
        assert!(["S 4–7 | S 7–4", "S 7–4 | S 4–7"].contains(&sheet.text("td sup").as_str()), "{}", sheet.text("table"));
        assert!(sheet.text(".footnote").contains("S: Stone count"));
        api.report(1, json!({"game": {"ended": "time", "stones": {"light": 5, "dark": 5}}}));
        assert_eq!(browser.get("/tournaments/1/print/pairings").text("td.how"), "Draw 5–5");
    }
}

#[test]
fn absentees_are_not_counted_and_neither_they_nor_the_disqualified_are_thanked() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout", "third_place": false}), &EIGHT);
    for id in 1..=4 {
        api.report(id, json!({"winner": "light", "game": {"ended": "forfeit"}}));
    }
    api.play_out("/tournaments/1");
    let facts = browser.get("/tournaments/1/print/result-form").text(".issuer");
    for words in ["with 4 players", "Matches played: 3.", "Decided without play: 4.", "Entered but absent: 4."] {
        assert!(facts.contains(words), "{facts}");
    }
    api.must("POST", "/tournaments/1/repairs", &json!({"repair": "departure", "player_id": 4, "disqualified": true}));
    assert_eq!(browser.get("/tournaments/1/print/certificates").texts(".recipient"), EIGHT[..3]);
}

#[test]
fn a_double_knockouts_replay_has_a_box_of_its_own() {
    let (_server, api, mut browser) = drawn(json!({"format": "double_knockout"}), &EIGHT[..2]);
    let sheet = "/tournaments/1/print/bracket";
    assert_eq!(browser.get(sheet).text(".extra"), "Replay, if the unbeaten player loses");
    for _ in 0..3 {
        let matches = api.get("/tournaments/1/matches");
        let next = matches.as_array().unwrap().iter().find(|each| each["state"] == "open").unwrap();
        // The second seed wins only the first match of the final.
        let winner = if next["part"] == "grand_final" && next["series"]["nth"] == 1 { 2 } else { 1 };
        let side = if next["light"] == winner { "light" } else { "dark" };
        api.report(next["id"].to_string().parse().unwrap(), json!({"winner": side}));
    }
    assert_eq!(api.get("/tournaments/1")["finished"], true);
    let ties = browser.get(sheet).texts(".tie .won");
    assert_eq!(ties.iter().map(|line| line.contains("Can Er")).collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn a_long_season_is_printed_whole() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    for evening in 2..=30 {
        api.must("POST", "/tournaments", &json!({"name": format!("Akşam {evening}"), "format": "knockout"}));
        api.must("POST", &format!("/tournaments/{evening}/entries"), &json!({"player_ids": [1, 2]}));
    }
    (1..=30).for_each(|evening| api.play_out(&format!("/tournaments/{evening}")));
    let events: Vec<String> = (1..=30).map(|id| format!("event={id}")).collect();
    browser.post("/seasons/new", &format!("name=2026&measure=points&{}", events.join("&")));
    let sheets = browser.get("/seasons/1?as=paper");
    assert_eq!((sheets.texts(".sheet.landscape").len(), sheets.texts("thead th").len()), (2, 2 * 3 + 30));
    assert_eq!(sheets.text(".footnote").matches("Akşam").count(), 29);
}

#[test]
fn the_result_form_names_walkovers_and_substitutes() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout", "third_place": false}), &EIGHT[..4]);
    api.play_round("/tournaments/1");
    api.must("POST", "/players", &json!({"name": "Yedek Er"}));
    api.must("POST", "/tournaments/1/repairs", &json!({"repair": "replacement", "player_id": 1, "substitute_id": 5}));
    api.must("POST", "/tournaments/1/repairs", &json!({"repair": "departure", "player_id": 2}));
    let text = browser.get("/tournaments/1/print/result-form").text(".sheet");
    for words in [
        "Decided without play: 1.",
        "Yedek Er took over the place of Ada Ak",
        "Yedek Er wins by forfeit, since Can Er has left",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
}

#[test]
fn prizes_and_certificates_give_the_places_of_the_standings() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..4]);
    let forfeit = |winner| json!({"winner": winner, "game": {"ended": "forfeit"}});
    api.report(1, forfeit("light"));
    api.report(2, json!({"winner": "light"}));
    let matches = api.get("/tournaments/1/matches");
    let final_match =
        matches.as_array().unwrap().iter().find(|each| each["round"] == 2 && each["part"] == "bracket").unwrap();
    api.report(final_match["id"].to_string().parse().unwrap(), forfeit("dark"));
    api.play_out("/tournaments/1");
    let placed = ["Can Er", "Ada Ak", "Efe Su"];
    assert_eq!(browser.get("/events/1/prizes").texts("tbody th"), placed);
    assert_eq!(browser.get("/tournaments/1/print/certificates?to=placed").texts(".recipient"), placed);
    api.must("POST", "/tournaments/1/repairs", &json!({"repair": "departure", "player_id": 2, "disqualified": true}));
    assert!(!browser.get("/tournaments/1/print/bracket").text(".sheet").contains("Champion"));
}
