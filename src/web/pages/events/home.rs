//! The club ladders that go on, and the list of events, most of which are one tournament.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::admin::backups;
use crate::app::club::clubs::{self, Club};
use crate::app::club::ladders;
use crate::app::events::{listing, sample};
use crate::app::{App, EventSummary, Organiser, Result, Summary};
use crate::text::phrases::Named;
use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::pages::club::parts::ladder_panel::LadderPanel;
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
    ladders: Vec<LadderPanel<'a>>,
    /// These clubs have no ladder above to lead to them.
    clubs: Vec<Club>,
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
    let (mut events, total) = listing::events(&app, context.viewer, from..end).await?;
    let running = if from == 0 { ladders::running(&app, context.viewer).await? } else { Vec::new() };
    let is_shown_above = |sole: &Summary| running.iter().any(|ladder| ladder.tournament.id == sole.tournament.id);
    events.retain(|event| !event.sole().is_some_and(is_shown_above));
    let mut clubs = clubs::list(&app, context.viewer).await?;
    let ladders = running.iter().map(|ladder| LadderPanel::new(&context, ladder, &clubs)).collect();
    clubs.retain(|club| running.iter().all(|ladder| ladder.tournament.club != Some(club.id)));
    let backups_fail = context.viewer.organiser().is_some_and(|by| backups::are_failing(&app, &by));
    context.show(&HomePage {
        context: &context,
        ladders,
        clubs,
        events,
        older: (end < total).then_some(end),
        backups_fail,
    })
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
