//! Finding one's way among the evenings of a ladder.

use askama::Template;
use chrono::Local;

use crate::app::TournamentView;
use crate::text::{Language, rounds, t};
use crate::tournament::{Evening, NextStep};
use crate::web::paths;

/// A row of all the evenings, and under it the rounds of the one that is shown.
#[derive(Template)]
#[template(path = "club/parts/evening_links.html")]
pub struct EveningLinks<'a> {
    l: Language,
    state: &'a TournamentView,
    round: u32,
    /// The page has the tables of a queue in place of that round.
    shows_tables: bool,
}

impl<'a> EveningLinks<'a> {
    pub fn new(l: Language, state: &'a TournamentView, round: u32, shows_tables: bool) -> Self {
        Self { l, state, round, shows_tables }
    }

    /// Whether a queue is calling matches to the tables.
    fn has_tables(&self) -> bool {
        self.state.is_queued() && self.state.next() == NextStep::Results
    }

    fn is_shown(&self, evening: &Evening) -> bool {
        evening.rounds().contains(&self.round)
    }
}

/// Returns the link to one more round of this round's evening, where that was not today. It serves an evening that
/// is entered afterwards.
pub fn another_round(l: Language, state: &TournamentView, round: u32) -> Option<(String, String)> {
    let date = state.schedule.evening_of(round)?.date().filter(|&date| date != Local::now().date_naive())?;
    let path = format!("{}?date={date}", paths::Evening(state.tournament.id));
    (state.next() == NextStep::Attendance).then(|| (path, t!(l, "evening-another-round", day = l.day_and_month(date))))
}
