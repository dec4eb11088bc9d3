//! Paper. The browser prints these pages, or saves them as PDF.

mod batch;
mod hall;
mod honours;

use askama::Template;
use axum::Router;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::routing::get;

use self::batch::{Batch, Scope, any};
use super::Tab;
use super::round::Choice;
use crate::app::{App, Organiser, Overview, Result};
use crate::store::installation::Letterhead;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{EventId, TournamentId};
use crate::web::view::{Chart, Round, StandingsTable};
use crate::web::visit::Visit;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/tournaments/{id}/print", get(index))
        .route("/tournaments/{id}/print/bracket", get(bracket::<TournamentId>))
        .route("/tournaments/{id}/print/pairings", get(pairings::<TournamentId>))
        .route("/tournaments/{id}/print/standings", get(standings::<TournamentId>))
        .route("/tournaments/{id}/print/check-in", get(hall::check_in::<TournamentId>))
        .route("/tournaments/{id}/print/by-name", get(hall::by_name::<TournamentId>))
        .route("/tournaments/{id}/print/slips", get(hall::slips::<TournamentId>))
        .route("/tournaments/{id}/print/result-form", get(honours::result_form::<TournamentId>))
        .route("/tournaments/{id}/print/certificates", get(honours::certificates::<TournamentId>))
        .route("/print/move-sheet", get(hall::move_sheet))
        .route("/print/board", get(hall::board))
        .route("/events/{id}/print/bracket", get(bracket::<EventId>))
        .route("/events/{id}/print/pairings", get(pairings::<EventId>))
        .route("/events/{id}/print/standings", get(standings::<EventId>))
        .route("/events/{id}/print/check-in", get(hall::check_in::<EventId>))
        .route("/events/{id}/print/by-name", get(hall::by_name::<EventId>))
        .route("/events/{id}/print/slips", get(hall::slips::<EventId>))
        .route("/events/{id}/print/result-form", get(honours::result_form::<EventId>))
        .route("/events/{id}/print/certificates", get(honours::certificates::<EventId>))
}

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

async fn index(State(app): State<App>, by: Organiser, visit: Visit, Path(id): Path<TournamentId>) -> Result<Response> {
    let (overview, letterhead) = (app.overview(by, id).await?, app.letterhead().await?);
    visit.show(&IndexPage { visit: &visit, overview: &overview, rounds: Round::all(visit.l, &overview), letterhead })
}

#[derive(Template)]
#[template(path = "print/charts.html")]
struct ChartSheets<'a> {
    visit: &'a Visit,
    batch: &'a Batch,
    sheets: Vec<(&'a Overview, Vec<Chart>)>,
}

async fn bracket<Id: Into<Scope>>(State(app): State<App>, visit: Visit, Path(id): Path<Id>) -> Result<Response> {
    let batch = &Batch::load(&app, visit.viewer, id).await?;
    let drawn = batch.categories.iter().filter(|category| category.schedule.is_drawn());
    let sheets = drawn.map(|category| Ok((category, Chart::sheets(visit.l, category)?))).collect::<Result<_>>()?;
    visit.show(&ChartSheets { visit: &visit, batch, sheets: any(sheets)? })
}

#[derive(Template)]
#[template(path = "print/pairings.html")]
struct PairingSheets<'a> {
    visit: &'a Visit,
    batch: &'a Batch,
    sheets: Vec<(&'a Overview, Vec<Round<'a>>)>,
}

/// Without a choice of round, a tournament has all of its rounds printed.
async fn pairings<Id: Into<Scope>>(
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<Id>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let batch = &Batch::load(&app, visit.viewer, id).await?;
    let wants_all = choice.round.is_none() && !batch.is_event();
    let sheet = |(category, round)| (category, if wants_all { Round::all(visit.l, category) } else { vec![round] });
    let sheets = batch.rounds(visit.l, &choice)?.into_iter().map(sheet).collect();
    visit.show(&PairingSheets { visit: &visit, batch, sheets })
}

#[derive(Template)]
#[template(path = "print/standings.html")]
struct StandingsSheet<'a> {
    visit: &'a Visit,
    batch: &'a Batch,
    sheets: Vec<(&'a Overview, Vec<StandingsTable<'a>>)>,
}

async fn standings<Id: Into<Scope>>(
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<Id>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let mut batch = Batch::load(&app, visit.viewer, id).await?;
    batch.categories = batch.categories.into_iter().map(|category| choice.as_of(category)).collect();
    let sheets = batch.categories.iter().map(|category| (category, StandingsTable::all(visit.l, category))).collect();
    visit.show(&StandingsSheet { visit: &visit, batch: &batch, sheets })
}
