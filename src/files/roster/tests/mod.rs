mod accounting;
mod documents;
mod tables;
mod typed;

use super::*;
use crate::tournament::Gender;

fn roster(bytes: impl AsRef<[u8]>) -> Roster {
    read(&open_pasted(bytes.as_ref()).unwrap(), &Corrections::new()).unwrap()
}

/// Describes each pupil who would be imported, with a letter for their gender.
fn described(roster: &Roster) -> Vec<String> {
    let letter = |player: &PlayerDetails| {
        player.gender.map_or("", |gender| if gender == Gender::Female { " (K)" } else { " (E)" })
    };
    roster.players().map(|player| player.particulars() + letter(player)).collect()
}

fn players(bytes: impl AsRef<[u8]>) -> Vec<String> {
    roster(bytes).players().map(PlayerDetails::particulars).collect()
}

fn remarks(text: &str) -> Vec<(usize, Remark)> {
    roster(text).remarks.into_iter().map(|(place, remark)| (place.row, remark)).collect()
}

fn left_out(roster: &Roster) -> Vec<&str> {
    roster.lines.iter().flat_map(Line::left_out).collect()
}

/// Checks every case before it fails, so that a change to the reader shows all that it breaks.
#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    let read = cases.iter().map(|&(text, expected)| (text, described(&roster(text)).join("; "), expected));
    let wrong: Vec<String> =
        read.filter(|(_, read, expected)| read != expected).map(|case| format!("{case:?}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
