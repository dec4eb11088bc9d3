//! Result sheets, ours or a teacher's own. A row says what it says; finding its match is the importer's job.

mod cells;
mod roles;

#[cfg(test)]
mod tests;

use cells::Outcome;
pub use cells::{RoundName, Verdict, Who};
pub use roles::Role;

use super::columns::{Corrections, Layout, Words};
use super::sheet::{Place, Row, Sheet};
use crate::referee::{Ending, Side};
use crate::text::names::tidy;

#[derive(Debug, Default)]
pub struct Results {
    pub layouts: Vec<Layout<Role>>,
    pub rows: Vec<(Place, Result<Line, BadCell>)>,
}

/// One match, as a row tells it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub round: Option<RoundName>,
    pub table: Option<u32>,
    pub names: [Option<String>; 2],
    /// The colour that the headings give to the first name.
    pub first_colour: Option<Side>,
    /// A sheet may have both a winner and a score.
    pub verdicts: Vec<Verdict>,
    /// In the order of the names.
    pub stones: Option<[u8; 2]>,
    pub ending: Option<Ending>,
    pub no_capture: bool,
    pub game: Moves,
    pub rematch_verdict: Option<Verdict>,
    pub rematch: Moves,
    pub toss: Option<Who>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub starter: Option<Who>,
    pub list: Option<String>,
    pub kept_because: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadCell {
    /// Excel reads `1-0` and `7-5` as dates, and the score is gone.
    BecameDate(Role, String),
    Unreadable(Role, String),
    /// One player's stones are given, and not the other's.
    HalfACount,
}

impl Line {
    pub fn has_result(&self) -> bool {
        !self.verdicts.is_empty()
            || self.stones.is_some()
            || self.ending.is_some()
            || self.game.list.is_some()
            || self.goes_on()
    }

    pub fn has_rematch(&self) -> bool {
        self.rematch_verdict.is_some() || self.rematch.list.is_some()
    }

    /// Whether the row tells of steps after the game.
    pub fn goes_on(&self) -> bool {
        self.has_rematch() || self.toss.is_some()
    }
}

pub fn read(sheets: &[Sheet], corrections: &Corrections<Role>) -> Results {
    let mut results = Results::default();
    let has_headings = sheets.iter().flat_map(|sheet| &sheet.rows).any(roles::is_header);
    for sheet in sheets {
        let name = if sheets.len() > 1 { sheet.name.as_str() } else { "" };
        for (header, rows) in tables(sheet) {
            let body: Vec<&Row> = rows.iter().map(|&(row, _)| row).collect();
            let mut layout = Layout::of(name, header, &body);
            if header.is_some() {
                roles::from_headings(&mut layout);
            } else if !has_headings {
                roles::from_values(&mut layout, &body);
            }
            let layout = layout.settle(&mut results.layouts, corrections);
            let first_colour = roles::colour_of_first(layout);
            let is_read = |row: &Row| {
                layout.columns.iter().any(|column| column.role.is_some() && !row.cell(column.index).is_empty())
            };
            for (row, round) in rows.into_iter().filter(|(row, _)| is_read(row)) {
                let line = line(row, layout).map(|line| Line { round: line.round.or(round), first_colour, ..line });
                results.rows.push((Place { sheet: name.to_owned(), row: row.number }, line));
            }
        }
    }
    results
}

/// Headings, and the rows under them, each with the round that a title above it or the sheet's name gives.
type Block<'a> = (Option<&'a Row>, Vec<(&'a Row, Option<RoundName>)>);

fn tables(sheet: &Sheet) -> Vec<Block<'_>> {
    let first_header = sheet.rows.iter().position(roles::is_header).unwrap_or(0);
    let (mut tables, mut table): (_, Block) = (Vec::new(), (None, Vec::new()));
    let mut round = RoundName::in_title(&sheet.name);
    for (index, row) in sheet.rows.iter().enumerate() {
        if roles::is_header(row) {
            tables.push(std::mem::replace(&mut table, (Some(row), Vec::new())));
        } else if index < first_header || row.filled().count() == 1 && RoundName::in_title(&row.text()).is_some() {
            round = RoundName::in_title(&row.text()).or(round);
        } else {
            table.1.push((row, round));
        }
    }
    tables.push(table);
    tables.retain(|(_, rows)| !rows.is_empty());
    tables
}

fn line(row: &Row, layout: &Layout<Role>) -> Result<Line, BadCell> {
    let texts =
        |role| layout.cells(row, role).filter(|text| !text.chars().all(|c| matches!(c, '-' | '–' | '—' | ' ' | ':')));
    let text = |role| texts(role).next();
    let moves = |starter, list, reason| {
        Ok(Moves {
            starter: cells::read(starter, text(starter), Who::read)?,
            list: text(list).map(str::to_owned),
            kept_because: text(reason).map(tidy),
        })
    };
    let count = |role| cells::read(role, text(role), cells::number);
    let stones = match (count(Role::FirstStones)?, count(Role::SecondStones)?) {
        (Some(first), Some(second)) => Some([first, second]),
        (None, None) => cells::read(Role::Stones, text(Role::Stones), cells::count)?,
        _ => return Err(BadCell::HalfACount),
    };
    let Outcome { names, verdicts, count: score_count, ending } =
        cells::outcome([Role::First, Role::Second].map(text), texts(Role::Winner).collect())?;
    let stones = stones.or(score_count);
    let toss = cells::read(Role::Toss, text(Role::Toss), Who::read)?;
    // Beside a game that was won, `yok` says that there was no rematch, not that nobody won it.
    let is_won = verdicts.iter().any(|verdict| *verdict != Verdict::Level)
        || stones.is_some_and(|[first, second]| first != second);
    let rematch_verdict = cells::read(Role::Rematch, text(Role::Rematch), Verdict::read)?;
    let rematch_verdict = rematch_verdict.filter(|verdict| *verdict != Verdict::Level || toss.is_some() || !is_won);
    Ok(Line {
        round: cells::read(Role::Round, text(Role::Round), RoundName::read)?,
        table: cells::read(Role::Table, text(Role::Table), cells::number)?,
        names,
        first_colour: None,
        verdicts,
        stones,
        ending: cells::read(Role::Ending, text(Role::Ending), cells::ending)?.or(ending),
        no_capture: text(Role::Ending).is_some_and(|text| Words::of(text).has(cells::NO_CAPTURE)),
        game: moves(Role::Starter, Role::Moves, Role::Reason)?,
        rematch_verdict,
        rematch: moves(Role::RematchStarter, Role::RematchMoves, Role::RematchReason)?,
        toss,
    })
}
