//! The standings as a spreadsheet.

use super::players::{player_cells, player_headings};
use crate::files::export::{Spreadsheet, Value};
use crate::text::phrases::Named;
use crate::text::{Language, rounds, t};
use crate::tournament::ranking::Column;
use crate::tournament::{TieBreak, TournamentState};

/// Version 0.1.0 wrote these tie-breaks wherever a field without groups had their values, whether or not they ranked
/// it.
const RELEASED_TIE_BREAKS: [TieBreak; 3] = [TieBreak::BuchholzCut1, TieBreak::Buchholz, TieBreak::SonnebornBerger];

/// Builds the standings spreadsheet. The released columns keep their places, since a formula or a program may count
/// them. The tournament's other columns follow, and last the tie-break that put each player ahead, if any did.
pub(super) fn spreadsheet(l: Language, state: &TournamentState) -> Spreadsheet {
    let standings = state.standings();
    let has_groups = standings.iter().any(|row| row.group.is_some());
    let has_broken_ties = standings.iter().any(|row| row.ahead_by.is_some());
    let mut released = Column::by_points(if has_groups { &[] } else { &RELEASED_TIE_BREAKS });
    released.retain(|&column| column.tie_break().is_none() || standings.iter().any(|row| row.figure(column).is_some()));
    let others: Vec<Column> =
        state.format().columns().into_iter().filter(|column| !released.contains(column)).collect();

    let mut headings = vec![t!(l, "rank")];
    headings.extend(player_headings(l));
    headings.extend(released.iter().map(|column| column.name(l)));
    headings.extend(has_groups.then(|| t!(l, "column-group")));
    headings.extend(others.iter().map(|column| column.name(l)));
    headings.extend(has_broken_ties.then(|| t!(l, "column-ahead-by")));

    let rows = standings.iter().map(|row| {
        let figure = |&column: &Column| Value::from(row.figure(column));
        let mut cells = vec![u32::try_from(row.rank).ok().filter(|_| !row.still_in && !row.unranked).into()];
        cells.extend(player_cells(l, &state.entrant(row.entry).player.details));
        cells.extend(released.iter().map(figure));
        cells.extend(has_groups.then(|| row.group.map(rounds::group_letters).into()));
        cells.extend(others.iter().map(figure));
        cells.extend(has_broken_ties.then(|| row.ahead_by.map(|tie_break| tie_break.name(l)).into()));
        cells
    });
    Spreadsheet { title: t!(l, "standings"), headings, rows: rows.collect(), ..Spreadsheet::default() }
}
