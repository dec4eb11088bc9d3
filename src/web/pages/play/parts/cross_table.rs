use std::collections::HashMap;
use std::ops::Range;

use askama::Template;

use super::marks::{Mark, legend};
use super::standings::rank;
use crate::app::TournamentView;
use crate::referee::Side;
use crate::text::{Language, rounds, t};
use crate::tournament::formats::round_robin::members::{matches_by_group, members};
use crate::tournament::{Entrant, EntryId, Match, MatchId, Standing};
use crate::web::paths;

/// So many players fit one landscape sheet.
const MOST_ON_ONE_SHEET: usize = 24;
/// A larger table needs the height of portrait sheets, each with this many opponents beside the names.
const COLUMNS_ON_A_PORTRAIT_SHEET: usize = 17;

/// Every player against every other, in seed order.
#[derive(Template)]
#[template(path = "play/parts/cross_table.html")]
pub(super) struct CrossTable {
    l: Language,
    pub title: String,
    /// The opponents shown, from 0.
    columns: Range<usize>,
    rows: Vec<Row>,
    legend: String,
}

struct Row {
    name: String,
    is_annulled: bool,
    /// A cell is `None` where a player would meet themselves.
    cells: Vec<Option<Vec<Meeting>>>,
    points: String,
    rank: String,
}

struct Meeting {
    id: MatchId,
    score: Option<&'static str>,
    mark: Option<Mark>,
    label: String,
}

impl CrossTable {
    /// Builds one cross table for each of these `groups`, which count from 0.
    pub fn whole(l: Language, state: &TournamentView, groups: Range<usize>) -> Vec<Self> {
        Self::cut(l, state, groups, |players| players)
    }

    /// Cuts each table into sheets of about equal width.
    pub fn sheets(l: Language, state: &TournamentView, groups: Range<usize>) -> Vec<Self> {
        let sheets = |players: usize| {
            if players <= MOST_ON_ONE_SHEET { 1 } else { players.div_ceil(COLUMNS_ON_A_PORTRAIT_SHEET) }
        };
        Self::cut(l, state, groups, |players| players.div_ceil(sheets(players)))
    }

    pub fn players(&self) -> usize {
        self.rows.len()
    }

    pub fn is_whole(&self) -> bool {
        self.columns.len() == self.rows.len()
    }

    fn cut(l: Language, state: &TournamentView, groups: Range<usize>, width: impl Fn(usize) -> usize) -> Vec<Self> {
        let shown: Vec<_> =
            members(state.entrants(), &state.schedule).into_iter().take(groups.end).skip(groups.start).collect();
        let matches = matches_by_group(&state.schedule);
        let matches_of = |group: Option<u32>| matches.get(&group).into_iter().flatten().copied();
        let mut meetings: HashMap<(EntryId, EntryId), Vec<(&Match, Side)>> = HashMap::new();
        for (each, players) in
            shown.iter().flat_map(|&(group, _)| matches_of(group)).filter_map(|each| Some((each, each.players()?)))
        {
            for side in Side::BOTH {
                meetings.entry((players[side], players[!side])).or_default().push((each, side));
            }
        }
        // Before the first result the sheet is for filling in by hand.
        let standings: HashMap<EntryId, Standing> = if state.schedule.has_results() {
            state.first_stage().into_iter().flatten().map(|row| (row.entry, row)).collect()
        } else {
            HashMap::new()
        };
        let row = |own: &Entrant, opponents: &[&Entrant]| {
            let cells = opponents.iter().map(|other| {
                let meeting = |&(each, side): &(&Match, Side)| Meeting {
                    id: each.id,
                    score: each.scores().map(|scores| scores[side].symbol()),
                    mark: Mark::of(l, each, side),
                    label: format!("{} – {}", own.label(), other.label()),
                };
                Some(meetings.get(&(own.id, other.id))?.iter().map(meeting).collect())
            });
            let (points, rank) = standings.get(&own.id).map(|row| (l.score(row.points), rank(row))).unwrap_or_default();
            let name = own.label();
            let is_annulled = own.attendance.is_annulled();
            Row { name, is_annulled, cells: cells.collect(), points, rank }
        };
        let mut tables = Vec::new();
        for (group, members) in shown {
            let title = group.map_or_else(|| t!(l, "cross-table"), |number| rounds::group(l, number));
            let legend = legend(l, matches_of(group));
            let width = width(members.len());
            tables.extend(members.chunks(width).zip((0..).step_by(width)).map(|(opponents, first)| Self {
                l,
                title: title.clone(),
                legend: legend.clone(),
                columns: first..first + opponents.len(),
                rows: members.iter().map(|own| row(own, opponents)).collect(),
            }));
        }
        tables
    }
}
