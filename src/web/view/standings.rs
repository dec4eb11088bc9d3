use askama::Template;

use crate::app::Overview;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::{PlayerDetails, Standing};

#[derive(Template)]
#[template(path = "parts/standings.html")]
pub struct StandingsTable<'a> {
    l: Language,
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
        Self { l, rows, is_knockout: overview.format().is_knockout(), is_final: overview.is_finished() }
    }

    pub fn title(&self) -> String {
        if self.is_final { t!(self.l, "standings-final") } else { t!(self.l, "standings-so-far") }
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

    fn is_swiss(&self) -> bool {
        self.any(|row| row.swiss.is_some())
    }

    fn has_draws(&self) -> bool {
        self.any(|row| row.draws > 0)
    }

    fn has_shared_ranks(&self) -> bool {
        self.any(|row| row.shared && !row.still_in)
    }
}
