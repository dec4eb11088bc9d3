use std::collections::HashMap;
use std::ops::Range;

use askama::Template;

use super::standings::rank;
use crate::app::Overview;
use crate::referee::Side;
use crate::text::{Language, t};
use crate::tournament::{EntryId, Match, MatchId, Standing};

/// As many players as fit one landscape sheet.
const MOST_ON_ONE_SHEET: usize = 24;
/// A larger table needs the height of portrait sheets, each with this many opponents beside the names.
const COLUMNS_ON_A_PORTRAIT_SHEET: usize = 17;

/// Every player against every other, in seed order.
#[derive(Template)]
#[template(path = "parts/cross_table.html")]
pub struct CrossTable {
    l: Language,
    /// The opponents shown, from 0.
    columns: Range<usize>,
    rows: Vec<Row>,
}

struct Row {
    name: String,
    /// `None` where a player would meet themselves.
    cells: Vec<Option<Vec<Meeting>>>,
    points: String,
    rank: String,
}

struct Meeting {
    id: MatchId,
    score: Option<&'static str>,
    label: String,
}

impl CrossTable {
    pub fn whole(l: Language, overview: &Overview) -> Self {
        Self::part(l, overview, 0..overview.entrants().len())
    }

    /// The table cut into sheets of about equal width.
    pub fn sheets(l: Language, overview: &Overview) -> Vec<Self> {
        let players = overview.entrants().len();
        let sheets = if players <= MOST_ON_ONE_SHEET { 1 } else { players.div_ceil(COLUMNS_ON_A_PORTRAIT_SHEET) };
        let width = players.div_ceil(sheets).max(1);
        (0..players).step_by(width).map(|first| Self::part(l, overview, first..players.min(first + width))).collect()
    }

    fn part(l: Language, overview: &Overview, columns: Range<usize>) -> Self {
        let mut meetings: HashMap<(EntryId, EntryId), Vec<(&Match, Side)>> = HashMap::new();
        for each in overview.schedule.matches() {
            let Some(players) = each.players() else { continue };
            for side in Side::BOTH {
                meetings.entry((players[side], players[!side])).or_default().push((each, side));
            }
        }
        let standings: HashMap<EntryId, Standing> =
            overview.standings().into_iter().map(|row| (row.entry, row)).collect();
        let has_results = overview.schedule.has_results();
        let entrants = overview.entrants();
        let rows = entrants.iter().map(|own| {
            let cells = entrants[columns.clone()].iter().map(|other| {
                let meeting = |&(each, side): &(&Match, Side)| Meeting {
                    id: each.id,
                    score: each.scores().map(|scores| scores[side].symbol()),
                    label: format!("{} – {}", own.player.details.name, other.player.details.name),
                };
                Some(meetings.get(&(own.id, other.id))?.iter().map(meeting).collect())
            });
            // Before the first result the sheet is for filling in by hand.
            let totals = standings.get(&own.id).filter(|_| has_results).map(|row| (l.score(row.points), rank(row)));
            let (points, rank) = totals.unwrap_or_default();
            Row { name: own.player.details.name.clone(), cells: cells.collect(), points, rank }
        });
        Self { l, rows: rows.collect(), columns }
    }
}
