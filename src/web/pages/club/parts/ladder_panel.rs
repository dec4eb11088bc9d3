//! A ladder at a glance, with the way to its next evening.

use askama::Template;
use chrono::{Local, NaiveDate};

use crate::app::TournamentView;
use crate::app::club::clubs::Club;
use crate::text::t;
use crate::tournament::Standing;
use crate::web::http::context::PageContext;
use crate::web::pages::events::parts::next_step::next_step;
use crate::web::paths;

const LEADERS: usize = 3;

#[derive(Template)]
#[template(path = "club/parts/ladder_panel.html")]
pub struct LadderPanel<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    /// The panel leads to this club.
    club: Option<Club>,
}

impl<'a> LadderPanel<'a> {
    /// Makes the panel of a ladder, which leads to its club if that is among these `clubs`.
    pub fn new(context: &'a PageContext, state: &'a TournamentView, clubs: &[Club]) -> Self {
        let club = clubs.iter().find(|club| Some(club.id) == state.tournament.club).cloned();
        Self { context, state, club }
    }

    fn members(&self) -> usize {
        self.state.entrants().iter().filter(|entrant| entrant.attendance.departure.is_none()).count()
    }

    /// Returns the date of an earlier evening that lacks a result, and so holds up the next one.
    fn unfinished_evening(&self) -> Option<NaiveDate> {
        let open = self.state.schedule.matches().iter().find(|each| each.awaits_result())?;
        open.pairing.date.filter(|&date| date < Local::now().date_naive())
    }

    fn leaders(&self) -> Vec<Standing> {
        let has_ranking = self.state.ladder().is_some_and(|ladder| ladder.rounds > 0);
        self.state.standings().into_iter().filter(|row| has_ranking && row.is_in_top(LEADERS)).collect()
    }
}
