//! The list of events, most of which are one tournament.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::admin::backups;
use crate::app::events::{listing, sample};
use crate::app::{App, EventSummary, Organiser, Result};
use crate::text::phrases::Named;
use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::pages::play::rules;
use crate::web::pages::shared::replies::redirect;
use crate::web::paths;

const PAGE_LENGTH: usize = 18;

#[derive(Deserialize)]
pub struct Paging {
    #[serde(default)]
    from: usize,
}

#[derive(Template)]
#[template(path = "events/home.html")]
struct HomePage<'a> {
    context: &'a PageContext,
    events: Vec<EventSummary>,
    /// Where the next page of older tournaments begins.
    older: Option<usize>,
    backups_fail: bool,
}

pub async fn show(
    _: paths::Home,
    State(app): State<App>,
    context: PageContext,
    Query(Paging { from }): Query<Paging>,
) -> Result<Response> {
    let end = from.saturating_add(PAGE_LENGTH);
    let (events, total) = listing::events(&app, context.viewer, from..end).await?;
    let backups_fail = context.viewer.organiser().is_some_and(|by| backups::are_failing(&app, &by));
    context.show(&HomePage { context: &context, events, older: (end < total).then_some(end), backups_fail })
}

pub async fn create_sample(
    _: paths::SampleTournament,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let id = sample::create(&app, &by, t!(context.l, "sample-name")).await?;
    Ok(redirect(paths::Tournament(id)))
}
