//! Imports and exports, through the pages.

use serde_json::{Value, json};

use crate::client::{Api, Browser, Page};
use crate::commands::run;
use crate::support::{Server, dokuztas, won_game};

const CLASS_LISTS: &[u8] = include_bytes!("../fixtures/class-lists.xls");
const FOUR: [&str; 4] = ["Ada Ak", "Can Er", "Efe Su", "İpek Öz"];
const IMPORT: &str = "Import the ticked";

fn start() -> (Server, Api, Browser) {
    let server = Server::start();
    let (api, browser) = (Api::of(&server), Browser::organiser(&server));
    (server, api, browser)
}

fn results(browser: &mut Browser, tournament: u32, sheet: impl AsRef<[u8]>) -> Page {
    browser.upload(&format!("/tournaments/{tournament}/files/results"), "file", sheet.as_ref())
}

fn rulings(api: &Api, tournament: u32) -> [Value; 4] {
    ["state", "winner", "reason", "verified"]
        .map(|field| api.column(&format!("/tournaments/{tournament}/matches"), field))
}

#[test]
fn a_class_list_is_previewed_imported_once_and_undone() {
    let (_server, api, mut browser) = start();
    let preview = browser.upload("/players/files", "file", CLASS_LISTS);
    assert_eq!((preview.texts("[name=row][checked]").len(), api.get("/players")), (6, json!([])));
    let receipt = browser.press(&preview, IMPORT, &[]);
    assert_eq!(receipt.text(".result"), "6 players were imported.");
    assert!(browser.upload("/players/files", "file", CLASS_LISTS).text(".notice").contains("nothing to import"));
    browser.press(&receipt, "Undo", &[]);
    assert_eq!(api.get("/players"), json!([]));
}

#[test]
fn a_changed_column_is_previewed_before_it_is_imported() {
    let (_server, api, mut browser) = start();
    let preview = browser.upload("/players/files", "pasted", b"AK\tADA\nER\tCAN");
    let again = browser.press(&preview, IMPORT, &[("column", "0:0:surname"), ("column", "0:1:name")]);
    assert_eq!((again.status, api.get("/players")), (409, json!([])));
    browser.press(&again, IMPORT, &[("row", "1"), ("school", "Göl Ortaokulu")]);
    assert_eq!(
        [api.column("/players", "name"), api.column("/players", "school")],
        [json!(["Can Er"]), json!(["Göl Ortaokulu"])]
    );
}

#[test]
fn next_years_list_moves_a_pupil_up_and_its_undo_moves_them_back() {
    let (_server, api, mut browser) = start();
    api.must(
        "POST",
        "/players",
        &json!({"name": "Ada Akçay", "class": "5/A", "number": "112", "school": "23 Nisan Ortaokulu"}),
    );
    api.must("POST", "/tournaments", &json!({"name": "Kupa", "format": "knockout"}));
    let preview = browser.upload("/tournaments/1/files/players", "file", CLASS_LISTS);
    let receipt = browser.press(&preview, IMPORT, &[]);
    assert_eq!(
        (&api.get("/players?q=ada")[0]["class"], &api.get("/tournaments/1")["players"]),
        (&json!("6/A"), &json!(6))
    );
    api.must("POST", "/tournaments/1/rounds", &json!({}));
    assert_eq!(browser.press(&receipt, "Undo", &[]).status, 409);
    api.must("DELETE", "/tournaments/1/rounds", &json!({}));
    browser.press(&receipt, "Undo", &[]);
    assert_eq!((api.column("/players", "class"), &api.get("/tournaments/1")["players"]), (json!(["5/A"]), &json!(0)));
}

#[test]
fn cells_pasted_into_a_new_tournament_get_a_preview() {
    let (_server, api, mut browser) = start();
    let preview = browser.submit(
        "/tournaments/new",
        "Create and make",
        &[("names", "1\t123\tAHMET\tSOY\tErkek\n2\t9\tECE\tAL\tKız")],
    );
    assert_eq!(api.get("/players"), json!([]));
    browser.press(&preview, "Create, and draw later", &[]);
    assert_eq!(api.column("/tournaments/1/standings", "name"), json!(["Ahmet Soy", "Ece Al"]));
}

#[test]
fn a_file_that_cannot_be_read_gets_a_message() {
    let (_server, _, mut browser) = start();
    let page = browser.upload("/players/files", "file", &CLASS_LISTS[..2_000]);
    assert!(page.status == 422 && page.text("main .problem").starts_with("The file is damaged"));
}

#[test]
fn a_whole_knockout_is_imported_by_names_in_any_order_and_undone() {
    let (_server, api, mut browser) = start();
    api.tournament(json!({"format": "knockout"}), &FOUR);
    let sheet = "Oyuncu 1;Oyuncu 2;Sonuç\nefe su;IPEK OZ;0-1\nİpek Öz;Ada Ak;1-0\nCan Er;Efe Su;Efe Su";
    let preview = results(&mut browser, 1, sheet);
    let receipt = browser.press(&preview, IMPORT, &[]);
    assert_eq!(api.column("/tournaments/1/matches", "winner"), json!(["dark", "dark", "light", null]));
    assert_eq!(results(&mut browser, 1, sheet).text("legend h2"), "0 to import · 3 already in · 0 with a problem");
    browser.press(&receipt, "Undo", &[]);
    assert_eq!(rulings(&api, 1)[0], json!(["open", "open", "waiting", "waiting"]));
}

#[test]
fn a_near_miss_and_a_missing_round_are_asked_about_and_never_guessed() {
    let (_server, api, mut browser) = start();
    api.tournament(json!({"format": "round_robin"}), &FOUR);
    let page = results(&mut browser, 1, "Table,Winner\n2,Efe Suu");
    assert!(page.text(".fault").starts_with("This fits more than one round"));
    let page = browser.press(&page, "Read it again", &[("round", "1")]);
    assert_eq!(
        (page.text(".fault"), page.texts("[name=alias] option")),
        ("“Efe Suu” is not the name of an entrant.".into(), vec!["–".into(), "Efe Su".into()])
    );
    let page = browser.press(&page, "Read it again", &[("alias", "3:Efe Suu")]);
    browser.press(&page, IMPORT, &[]);
    assert_eq!(api.get("/matches/2")["winner"], "dark");
}

#[test]
fn a_colour_means_the_name_that_the_row_gives_it() {
    let (_server, api, mut browser) = start();
    api.tournament(json!({"format": "round_robin"}), &FOUR);
    let preview = results(&mut browser, 1, "Beyaz;Siyah;Kazanan\nEfe Su;Can Er;Beyaz");
    assert_eq!(preview.text("tbody td"), "Efe Su wins");
}

#[test]
fn each_faulty_row_is_reported_and_a_changed_result_is_not_ticked() {
    let (_server, api, mut browser) = start();
    api.tournament(json!({"format": "round_robin"}), &FOUR);
    api.report(1, json!({"winner": "light"}));
    let sheet = "Tur;Masa;Sonuç;Taşlar;Başlayan;Hamleler\n1;1;0-1\n1;2;Oca.00\n2;1;1-0;5-7\n2;2;1-0;;beyaz;d6 d6\n3;1;1-0\n3;1;0-1\n3;2;Can Er";
    let page = results(&mut browser, 1, sheet);
    let expected = [
        "changes a stored result: Ada Ak wins",
        "holds a date",
        "İpek Öz is named as the winner",
        "d6 is not empty",
        "another result in row 6",
        "does not play",
    ];
    let flags = page.texts(".flag");
    assert!(
        flags.len() == expected.len() && flags.iter().zip(expected).all(|(flag, words)| flag.contains(words)),
        "{flags:#?}"
    );
    assert_eq!(page.attributes("[name=row][checked]", "value"), ["4:0"]);
}

#[test]
fn nothing_is_imported_if_a_match_changed_since_the_preview() {
    let (_server, api, mut browser) = start();
    api.tournament(json!({"format": "knockout"}), &FOUR);
    let preview = results(&mut browser, 1, "Tur;Masa;Sonuç\n1;1;1-0\n1;2;1-0");
    api.report(2, json!({"winner": "dark"}));
    assert_eq!(browser.press(&preview, IMPORT, &[]).status, 409);
    assert_eq!(api.column("/tournaments/1/matches", "winner"), json!([null, "dark", null, null]));
}

/// A report for each way that a match can stand.
fn every_kind_of_report() -> Vec<Value> {
    let tie = json!({"ended": "time", "stones": {"light": 6, "dark": 6}});
    let played = |moves: &str, ended: &str| json!({"starter": "dark", "moves": moves, "ended": ended});
    vec![
        json!({"game": played(&won_game(), "board")}),
        json!({"game": played("c3 g1 c4 g4 c5xg1", "time")}),
        json!({"game": played("c3 g1", "resignation"), "winner": "light"}),
        json!({"game": played("c3 g1", "time"), "rematch": played("c3 g1 c4 g4 c5xg1", "capture")}),
        json!({"game": played("c3 g1", "time"), "rematch": {"ended": "time"}, "toss": "light"}),
        json!({"game": tie, "rematch": played("d6", "time"), "toss": "dark"}),
        json!({"winner": "dark"}),
        json!({"game": {"ended": "time", "stones": {"light": 8, "dark": 5}}}),
        json!({"game": tie}),
        json!({"game": tie, "rematch": {"ended": "time"}}),
        json!({"game": tie, "rematch": {"ended": "capture"}, "winner": "light"}),
        json!({"game": {"ended": "level"}, "rematch": {"ended": "disqualification"}, "winner": "dark"}),
        json!({"game": {"ended": "forfeit"}, "winner": "dark"}),
        json!({"game": {"starter": "light", "moves": "d6 d6", "ended": "board", "kept_because": "slip"}, "winner": "dark"}),
    ]
}

#[test]
fn exported_results_import_as_nothing_new_and_rebuild_the_same_rulings_elsewhere() {
    let (_server, api, mut browser) = start();
    let names = ["=Ada Ak", "Can \"Er\"", "Efe; Su", "İpek Öz", "Naz, Ay", "Oya Ün"];
    api.tournament(json!({"format": "round_robin"}), &names);
    for (id, report) in (1..).zip(every_kind_of_report()) {
        assert_eq!(api.report(id, report).0, 200);
    }
    let exports = [
        ("tr", "export/results?kind=csv", 14),
        ("en", "export/results?kind=csv", 14),
        ("tr", "export/results", 14),
        ("en", "games.pgn", 6),
    ];
    for (copy, (language, export, matches)) in (2..).zip(exports) {
        browser.language = language;
        let file = browser.fetch("GET", &format!("/tournaments/1/{export}"), &[], b"").into_body();
        browser.language = "en";
        let page = results(&mut browser, 1, &file);
        assert_eq!(
            page.text("legend h2"),
            format!("0 to import · {matches} already in · 0 with a problem"),
            "{export} {}",
            page.text(".flag")
        );
        api.tournament(json!({"format": "round_robin"}), &names);
        let preview = results(&mut browser, copy, &file);
        browser.press(&preview, IMPORT, &[]);
        let first = |columns: [Value; 4]| columns.map(|column| column.as_array().unwrap()[..matches].to_vec());
        assert_eq!(first(rulings(&api, copy)), first(rulings(&api, 1)), "{language} {export}");
    }
}

#[test]
fn exported_players_and_standings_read_as_the_same_class_list() {
    let (_server, api, mut browser) = start();
    let pupil =
        json!({"name": "=Ada Ak", "class": "7/A", "number": "12", "gender": "female", "school": "Göl; Ortaokulu"});
    api.must("POST", "/players", &pupil);
    api.must("POST", "/tournaments", &json!({"name": "Işık \"Kupası\"", "format": "round_robin"}));
    api.must("POST", "/tournaments/1/entries", &json!({"player_ids": [1]}));
    for language in ["tr", "en"] {
        for path in ["/players/export", "/tournaments/1/export/players?kind=csv", "/tournaments/1/export/standings"] {
            browser.language = language;
            let (_, out, _) =
                run(dokuztas().args(["roster", "--json", "-"]), browser.fetch("GET", path, &[], b"").body());
            assert_eq!(serde_json::from_str::<Value>(&out).unwrap(), pupil, "{language} {path}");
        }
    }
    let download = browser.fetch("GET", "/tournaments/1/export/pairings?round=1", &[], b"");
    assert_eq!(download.headers()["Content-Disposition"], "attachment; filename=\"isik-kupasi-pairings-round-1.xlsx\"");
}

#[test]
fn verify_gives_each_game_of_a_file_a_line_under_its_own_variant() {
    let file =
        "[Variant \"Twelve Men's Morris\"]\n\n1. a1 g4 2. b2 d7 3. c3xg4 *\n\n[Variant \"Morabaraba\"]\n\n1. a1 *\n";
    let (code, out, _) = run(dokuztas().args(["verify", "-"]), file.as_bytes());
    let lines: Vec<&str> = out.lines().collect();
    assert!(
        code == 1 && lines[0].starts_with("-, game 1: 5 legal turns") && lines[1].contains("a game of “Morabaraba”"),
        "{out}"
    );
}

#[test]
fn only_a_picture_is_taken_as_the_logo() {
    let (_server, _, mut browser) = start();
    assert_eq!(browser.upload("/letterhead", "logo", b"<svg onload='x()'/>").status, 422);
    assert_eq!(browser.get("/letterhead/logo").status, 404);
    browser.upload("/letterhead", "logo", include_bytes!("../fixtures/logo.png"));
    assert_eq!(browser.fetch("GET", "/letterhead/logo", &[], b"").headers()["Content-Type"], "image/png");
}
