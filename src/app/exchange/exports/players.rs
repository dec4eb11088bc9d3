//! A row for each player, laid out as a class list that can be imported again.

use crate::files::export::{Spreadsheet, Value};
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::PlayerDetails;

pub(super) fn player_headings(l: Language) -> [String; 5] {
    [
        t!(l, "field-player-name"),
        t!(l, "field-class"),
        t!(l, "field-pupil-number"),
        t!(l, "field-gender"),
        t!(l, "field-school"),
    ]
}

pub(super) fn player_cells(l: Language, player: &PlayerDetails) -> [Value; 5] {
    let PlayerDetails { name, class, number, gender, school, .. } = player.clone();
    [name.into(), class.into(), number.into(), gender.map(|gender| gender.name(l)).into(), school.into()]
}

/// Known surnames follow in a last column, so that an import has them again.
pub(super) fn spreadsheet<'a>(l: Language, players: impl Iterator<Item = &'a PlayerDetails>) -> Spreadsheet {
    let players: Vec<&PlayerDetails> = players.collect();
    let has_surnames = players.iter().any(|player| player.surname.is_some());
    let headings = player_headings(l).into_iter().chain(has_surnames.then(|| t!(l, "field-surname"))).collect();
    let row = |player: &PlayerDetails| {
        player_cells(l, player).into_iter().chain(has_surnames.then(|| player.surname.clone().into())).collect()
    };
    Spreadsheet {
        title: t!(l, "players"),
        headings,
        rows: players.into_iter().map(row).collect(),
        ..Spreadsheet::default()
    }
}
