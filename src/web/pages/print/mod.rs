//! Paper. The browser prints these pages, or saves them as PDF.

pub mod hall;
pub mod honours;

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;

use super::Tab;
use super::round::Choice;
use crate::app::{App, Error, Organiser, Overview, Result};
use crate::store::installation::Letterhead;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::TournamentId;
use crate::web::view::{Chart, Round, StandingsTable};
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "pages/print.html")]
struct IndexPage<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    rounds: Vec<Round<'a>>,
    letterhead: Letterhead,
}

impl IndexPage<'_> {
    const TAB: Tab = Tab::Print;

    /// The tournament's rules, as the query of a blank sheet.
    fn rules(&self) -> String {
        serde_html_form::to_string(self.overview.tournament.setup.settings).unwrap_or_default()
    }
}

pub async fn index(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<TournamentId>,
) -> Result<Response> {
    let (overview, letterhead) = (app.overview(by, id).await?, app.letterhead().await?);
    visit.show(&IndexPage { visit: &visit, overview: &overview, rounds: Round::all(visit.l, &overview), letterhead })
}

#[derive(Template)]
#[template(path = "print/charts.html")]
struct ChartSheets<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    charts: Vec<Chart>,
}

pub async fn bracket(State(app): State<App>, visit: Visit, Path(id): Path<TournamentId>) -> Result<Response> {
    let overview = &app.overview(visit.viewer, id).await?;
    if !overview.schedule.is_drawn() {
        return Err(Error::NotFound);
    }
    visit.show(&ChartSheets { visit: &visit, overview, charts: Chart::sheets(visit.l, overview)? })
}

#[derive(Template)]
#[template(path = "print/pairings.html")]
struct PairingSheets<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    rounds: Vec<Round<'a>>,
}

/// One round, or without a choice all of them.
pub async fn pairings(
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<TournamentId>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let overview = app.overview(visit.viewer, id).await?;
    let mut rounds = Round::all(visit.l, &overview);
    rounds.retain(|round| choice.round.is_none_or(|number| round.number == number));
    if rounds.is_empty() {
        return Err(Error::NotFound);
    }
    visit.show(&PairingSheets { visit: &visit, overview: &overview, rounds })
}

#[derive(Template)]
#[template(path = "print/standings.html")]
struct StandingsSheet<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    tables: Vec<StandingsTable<'a>>,
}

pub async fn standings(
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<TournamentId>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let overview = choice.as_of(app.overview(visit.viewer, id).await?);
    visit.show(&StandingsSheet { visit: &visit, overview: &overview, tables: StandingsTable::all(visit.l, &overview) })
}
