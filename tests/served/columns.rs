//! The columns of the standings, which are the same on the page, on paper, in the spreadsheet and in the API.

use serde_json::{Value, json};

use crate::client::{Browser, drawn};

const SIX: [&str; 6] = ["Ada Ak", "Can Er", "Efe Su", "Naz Ay", "Oya Ün", "Ulaş Öz"];
const FIRST_COLUMNS: &str =
    "Rank,Name and surname,Class,Pupil number,Gender,School or club,Played,Won,Drawn,Lost,Points";

/// Returns the exported standings from the column after the points, with the headings as the first row.
fn after_the_points(browser: &mut Browser) -> Vec<Vec<String>> {
    let file = browser.fetch("GET", "/tournaments/1/export/standings?kind=csv", &[], b"").into_body();
    let text = String::from_utf8(file).unwrap();
    assert!(text.trim_start_matches('\u{feff}').starts_with(FIRST_COLUMNS), "{text}");
    let cells = |line: &str| line.split(',').skip(FIRST_COLUMNS.split(',').count()).map(str::to_owned).collect();
    text.lines().map(cells).collect()
}

#[test]
fn the_chosen_tie_breaks_follow_the_released_columns() {
    let setup = json!({"format": "swiss", "rounds": 3, "tie_breaks": ["progressive", "stone_difference"]});
    let (_server, api, mut browser) = drawn(setup, &SIX);
    api.play_out("/tournaments/1");

    let sheet = after_the_points(&mut browser);
    let released = ["Buchholz Cut-1", "Buchholz", "Sonneborn-Berger"];
    assert_eq!(sheet[0], [released, ["Progressive score", "Stone difference", "Ahead by tie-break"]].concat());
    assert!(sheet.iter().any(|row| row[5] == "Progressive score"));

    let standings = api.get("/tournaments/1/standings");
    let winner = json!([{"name": "progressive", "value": 6}, {"name": "stone_difference", "value": 0}]);
    assert_eq!(standings[0]["tie_breaks"], winner);
    for (row, cells) in standings.as_array().unwrap().iter().zip(&sheet[1..]) {
        assert_eq!(row["buchholz"].to_string(), cells[1]);
        assert_eq!(row["tie_breaks"][0]["value"].to_string(), cells[3]);
    }

    let progressive: Vec<&str> = sheet[1..].iter().map(|row| row[3].as_str()).collect();
    for path in ["/tournaments/1/standings", "/tournaments/1/print/standings"] {
        let page = browser.get(path);
        assert!(!page.text("thead").contains("Buchholz"), "{path}");
        assert_eq!(page.texts("tbody td:nth-last-child(2)"), progressive, "{path}");
    }
}

#[test]
fn those_outside_the_finals_keep_the_tie_breaks_that_rank_them() {
    let setup = json!({"format": "swiss", "rounds": 3, "tie_breaks": ["progressive", "lot"], "finals": {}});
    let (_server, api, mut browser) = drawn(setup, &SIX);
    while api.play_round("/tournaments/1") > 0 && api.get("/tournaments/1/matches").as_array().unwrap().len() < 9 {
        api.must("POST", "/tournaments/1/rounds", &json!({}));
    }
    let before = api.column("/tournaments/1/standings", "tie_breaks");
    let sheet_before = after_the_points(&mut browser);
    api.play_out("/tournaments/1");

    let after = api.column("/tournaments/1/standings", "tie_breaks");
    assert_eq!(after, json!([[], [], before[2], before[3], before[4], before[5]]));
    assert_eq!(after[2][0]["name"], "progressive");
    let sheet = after_the_points(&mut browser);
    assert_eq!(sheet[0][3..], ["Progressive score", "Lot"]);
    assert_eq!(sheet[1], [""; 5]);
    assert_eq!(sheet[3], sheet_before[3][..5]);
}

#[test]
fn groups_give_the_tie_break_that_ranks_them() {
    let (_server, api, mut browser) = drawn(json!({"format": "groups", "groups": 2}), &SIX);
    while api.play_round("/tournaments/1") > 0 {}

    let sheet = after_the_points(&mut browser);
    assert_eq!(sheet[..2], [["Group", "Sonneborn-Berger"], ["A", "1"]]);
    assert_eq!(api.get("/tournaments/1/standings")[0]["tie_breaks"], json!([{"name": "sonneborn_berger", "value": 1}]));
}

#[test]
fn a_knockout_has_no_tie_breaks() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &SIX);
    api.play_out("/tournaments/1");
    assert_eq!(after_the_points(&mut browser)[0], [""; 0]);
    assert_eq!(api.column("/tournaments/1/standings", "tie_breaks"), Value::Array(vec![json!([]); 6]));
}
