use askama::Template;

use crate::app::Overview;
use crate::text::phrases::{self, Named};
use crate::text::{Language, t};
use crate::tournament::{PlayerDetails, Standing, TieBreak};

#[derive(Template)]
#[template(path = "parts/standings.html")]
pub struct StandingsTable<'a> {
    l: Language,
    overview: &'a Overview,
    rows: Vec<Row<'a>>,
    is_knockout: bool,
    is_final: bool,
}

pub struct Row<'a> {
    pub standing: Standing,
    pub player: &'a PlayerDetails,
}

/// A shared rank is written `5=`.
pub(super) fn rank(of: &Standing) -> String {
    format!("{}{}", of.rank, if of.shared { "=" } else { "" })
}

impl<'a> StandingsTable<'a> {
    pub fn new(l: Language, overview: &'a Overview) -> Self {
        let row = |standing: Standing| Row { standing, player: &overview.entrant(standing.entry).player.details };
        let rows = overview.standings().into_iter().map(row).collect();
        Self { l, overview, rows, is_knockout: overview.format().is_knockout(), is_final: overview.is_finished() }
    }

    pub fn title(&self) -> String {
        match self.overview.round_to_pair() {
            _ if self.is_final => t!(self.l, "standings-final"),
            Some(next) => t!(self.l, "standings-after", round = next - 1),
            None => t!(self.l, "standings-so-far"),
        }
    }

    /// The first three places, once they are final, unless a crowd shares them.
    pub fn podium(&self) -> &[Row<'a>] {
        const MOST_ON_THE_PODIUM: usize = 4;
        let placed = self.rows.partition_point(|row| self.is_final && row.standing.rank <= 3);
        &self.rows[..if placed <= MOST_ON_THE_PODIUM { placed } else { 0 }]
    }

    fn any(&self, has: fn(&Standing) -> bool) -> bool {
        self.rows.iter().any(|row| has(&row.standing))
    }

    /// The tie-breaks that have a column of their own, each with its heading.
    fn tie_break_columns(&self) -> Vec<(TieBreak, String)> {
        let heading = |tie_break| match tie_break {
            TieBreak::DirectEncounter | TieBreak::Wins => None,
            TieBreak::BuchholzCut1 => Some("BH-1".to_owned()),
            TieBreak::Buchholz => Some("BH".to_owned()),
            TieBreak::SonnebornBerger => Some("SB".to_owned()),
            TieBreak::Progressive => Some("PS".to_owned()),
            TieBreak::StoneDifference => Some("±".to_owned()),
            TieBreak::Lot => Some(t!(self.l, "tie-break-lot")),
        };
        self.overview
            .format()
            .tie_breaks()
            .into_iter()
            .filter_map(|tie_break| Some((tie_break, heading(tie_break)?)))
            .collect()
    }

    fn swiss_note(&self) -> String {
        let columns = self.tie_break_columns();
        let named = |tie_break: TieBreak| match columns
            .iter()
            .find(|(shown, _)| *shown == tie_break && tie_break != TieBreak::Lot)
        {
            Some((_, heading)) => format!("{} ({heading})", tie_break.name(self.l)),
            None => tie_break.name(self.l),
        };
        let order: Vec<String> = self.overview.format().tie_breaks().into_iter().map(named).collect();
        t!(self.l, "standings-swiss-note", order = if order.is_empty() { "–".to_owned() } else { order.join(", ") })
    }

    fn has_draws(&self) -> bool {
        self.any(|row| row.draws > 0)
    }

    fn has_shared_ranks(&self) -> bool {
        self.any(|row| row.shared && !row.still_in)
    }
}
