//! Who did what, and when.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::Tab;
use crate::app::{App, Organiser, Overview, Result};
use crate::store::history::Scope;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::TournamentId;
use crate::web::view::Log;
use crate::web::visit::Visit;

#[derive(Deserialize)]
pub struct Paging {
    before: Option<i64>,
}

#[derive(Template)]
#[template(path = "pages/history.html")]
struct EverythingPage<'a> {
    visit: &'a Visit,
    log: Log,
}

pub async fn of_everything(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let history = app.history(&by, Scope::Everything, paging.before).await?;
    visit.show(&EverythingPage { visit: &visit, log: Log { l: visit.l, history, names_tournaments: true } })
}

#[derive(Template)]
#[template(path = "pages/tournament_history.html")]
struct TournamentPage<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    log: Log,
}

impl TournamentPage<'_> {
    const TAB: Tab = Tab::History;
}

pub async fn of_tournament(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<TournamentId>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let overview = app.overview(by, id).await?;
    let history = app.history(&by, Scope::Tournament(id), paging.before).await?;
    visit.show(&TournamentPage {
        visit: &visit,
        overview: &overview,
        log: Log { l: visit.l, history, names_tournaments: false },
    })
}
