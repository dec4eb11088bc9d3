//! The second step: rows in any arrangement become lists in which each row is a pupil's or a heading's.
//!
//! To teach the reader a new arrangement, add a module with one function, and call it from [`joined`] if it puts rows
//! together or from [`lists`] if it takes them apart.

mod chat;
mod positions;
mod questionnaire;
mod run_on_schools;
mod schools_below;
mod side_by_side;
mod stacked;

use super::ledger::{Fate, Ledger};
use super::phrase::Habits;
use crate::files::sheet::{Row, Sheet};

/// Rows that belong together: a sheet, one of the lists that stand side by side on it, or one sender's messages.
pub(super) struct List {
    /// This is the index of the sheet.
    pub sheet: usize,
    pub sheet_name: String,
    pub rows: Vec<Row>,
    pub habits: Habits,
    pub is_from_a_chat: bool,
    /// These are the numbers of the rows in which the start of a school's name is a guess.
    pub guessed_schools: Vec<usize>,
}

/// Puts together what belongs in one row, and drops no word. The ledger is opened on the result.
pub(super) fn joined(sheet: &Sheet) -> Sheet {
    let mut rows = positions::in_columns(&sheet.rows);
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells).filter(|cell| cell.contains('\u{a0}')) {
        *cell = cell.replace('\u{a0}', " ");
    }
    Sheet { name: sheet.name.clone(), rows: stacked::joined(questionnaire::as_lines(rows)) }
}

/// Takes a sheet apart into its lists. Each row keeps its number, by which the ledger knows it.
pub(super) fn lists(nth: usize, Sheet { name, rows }: Sheet, ledger: &mut Ledger) -> Vec<List> {
    let set_aside = |row, stamp: &str| ledger.claim(ledger.find(nth, row), stamp, Fate::SetAside);
    let by_sender = chat::by_sender(rows, set_aside);
    let is_from_a_chat = by_sender.len() > 1;
    let list = |mut rows: Vec<Row>| {
        let guessed_schools = run_on_schools::set_apart(&mut rows);
        schools_below::move_up(&mut rows);
        List { sheet: nth, sheet_name: name.clone(), habits: Habits::of(&rows), rows, guessed_schools, is_from_a_chat }
    };
    by_sender.into_iter().flat_map(side_by_side::cut).map(list).collect()
}
