//! Who did what, and when.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::log::Log;
use crate::app::admin::history::{self, Scope};
use crate::app::events::tournaments;
use crate::app::{App, Organiser, Result, TournamentView};
use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::pages::shared::tabs::Tab;
use crate::web::paths;

#[derive(Deserialize)]
pub struct Paging {
    before: Option<i64>,
}

#[derive(Template)]
#[template(path = "admin/history.html")]
struct EverythingPage<'a> {
    context: &'a PageContext,
    log: Log,
}

pub async fn of_everything(
    _: paths::History,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let history = history::page(&app, &by, Scope::Everything, paging.before).await?;
    context.show(&EverythingPage { context: &context, log: Log { l: context.l, history, names_tournaments: true } })
}

#[derive(Template)]
#[template(path = "admin/tournament_history.html")]
struct TournamentPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    log: Log,
}

impl TournamentPage<'_> {
    const TAB: Tab = Tab::History;
}

pub async fn of_tournament(
    paths::TournamentHistory(id): paths::TournamentHistory,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let state = tournaments::load(&app, by, id).await?;
    let history = history::page(&app, &by, Scope::Tournament(id), paging.before).await?;
    context.show(&TournamentPage {
        context: &context,
        state: &state,
        log: Log { l: context.l, history, names_tournaments: false },
    })
}
