//! The bracket or cross table, and the standings.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::Response;

use super::Tab;
use crate::app::{App, Overview, Result};
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::TournamentId;
use crate::web::view::{CrossTable, StandingsTable, SwissTable, Tree};
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "pages/bracket.html")]
struct BracketPage<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
}

impl BracketPage<'_> {
    const TAB: Tab = Tab::Bracket;
}

pub async fn bracket(State(app): State<App>, visit: Visit, Path(id): Path<TournamentId>) -> Result<Response> {
    visit.show(&BracketPage { visit: &visit, overview: &app.overview(visit.viewer, id).await? })
}

#[derive(Template)]
#[template(path = "pages/standings.html")]
struct StandingsPage<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    standings: StandingsTable<'a>,
}

impl StandingsPage<'_> {
    const TAB: Tab = Tab::Standings;
}

pub async fn standings(State(app): State<App>, visit: Visit, Path(id): Path<TournamentId>) -> Result<Response> {
    let overview = app.overview(visit.viewer, id).await?;
    visit.show(&StandingsPage {
        visit: &visit,
        overview: &overview,
        standings: StandingsTable::new(visit.l, &overview),
    })
}
