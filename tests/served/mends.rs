//! Score sheets with a gap or a slip of the pen.

use serde_json::{Value, json};

use crate::client::{Browser, EIGHT, drawn};
use crate::commands::run;
use crate::support::dokuztas;

/// The third turn was c4. The remark stands for what a visitor must not read.
const SLIPPED: &str = "1. c3 g1 {Gizlisoy}\n2. d4 g4\n3. c5xg1";

#[test]
fn a_mend_is_applied_by_choice_and_the_match_keeps_the_list_as_typed() {
    let (server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    let typed = [("moves", SLIPPED), ("starter", "dark"), ("ended", "time")];
    let refused = browser.submit("/matches/1/moves", "Check and save", &typed);
    assert_eq!(refused.texts("#question-1"), ["Was turn 3 (move number 2) c4 and not d4?"]);
    assert_eq!(api.get("/matches/1")["state"], "open");

    let mended = browser.press(&refused, "mend-1", &[]);
    assert_eq!(
        (mended.text("textarea"), mended.text("main .problem")),
        ("1. c3 g1 2. c4 g4 3. c5xg1".into(), String::new())
    );
    assert_eq!(browser.press(&mended, "unmend", &[]).text("textarea"), refused.text("textarea"));

    let saved = browser.press(&mended, "Check and save", &[]);
    assert!(saved.text("p.verified").starts_with("Verified after a mend") && saved.text("main").contains("2. d4 g4"));
    assert_eq!([&api.get("/matches/1")["winner"], &api.get("/matches/1")["verified"]], [&json!("dark"), &json!(true)]);
    let seen = Browser::visitor(&server).get("/matches/1").text("main");
    assert!(seen.contains("Verified after a mend") && !seen.contains("Gizlisoy"), "{seen}");

    assert!(browser.submit("/matches/1/moves", "Check and save", &[]).text("p.verified").contains("after a mend"));
    api.must("DELETE", "/players/1/data", &json!({}));
    let erased = browser.get("/matches/1").text("main");
    assert!(erased.contains("Verified after a mend") && !erased.contains("Gizlisoy"), "{erased}");
}

#[test]
fn a_blank_for_a_lost_turn_is_refused_and_a_pass_is_offered() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    let sheet = "1. a7 b6\n2. d7\n3. c3 d6\n4. e4";
    let (status, reply) = api.report(1, json!({"game": {"starter": "light", "moves": sheet, "ended": "time"}}));
    assert!(status == 422 && reply.to_string().contains("A turn is missing before number 3"), "{reply}");
    let refused = browser.submit(
        "/matches/1/moves",
        "Check and save",
        &[("moves", sheet), ("starter", "light"), ("ended", "time")],
    );
    assert_eq!(refused.text("#question-1"), "Was turn 4 (move number 2) a pass?");
    assert!(refused.text(".mends > p").contains("the results differ"));
    let mended = browser.press(&refused, "mend-1", &[]);
    assert!(browser.press(&mended, "Check and save", &[]).text("main").contains("Ada Ak 4, Can Er 2"));
}

#[test]
fn verify_gives_the_mends_of_an_illegal_game() {
    let (code, out, _) = run(dokuztas().args(["verify", "--json", "-"]), SLIPPED.as_bytes());
    let verdict: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((code, &verdict["mends"]), (1, &json!([{"turn": 3, "moves": "c3 g1 c4 g4 c5xg1"}])));
}

#[test]
fn a_list_that_is_typed_on_after_a_mend_loses_nothing_and_keeps_each_version() {
    let (_server, _, mut browser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    let typed = [("moves", SLIPPED), ("starter", "dark"), ("ended", "time")];
    let refused = browser.submit("/matches/1/moves", "Check and save", &typed);
    let mended = browser.press(&refused, "mend-1", &[]);
    let refused = browser.press(&mended, "Check and save", &[("moves", "1. c3 g1 2. c4 g4 3. c5xg1 g8")]);
    assert_eq!(refused.texts("#unmend"), [""; 0]);
    let mended = browser.press(&refused, "mend-1", &[]);
    let saved = browser.press(&mended, "Check and save", &[]).text("main");
    assert!(saved.contains("2. d4 g4") && saved.contains("c5xg1 g8"), "{saved}");
}
