//! Reports from slips, which wait for an arbiter's confirmation.

use askama::Template;
use axum::Form;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::event;
use crate::app::hall::slips::{self, Claim};
use crate::app::{App, EventView, Official, Result};
use crate::text::{t, verdicts};
use crate::tournament::ClaimId;
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::EventTab;
use crate::web::paths;

struct Row<'a> {
    claim: &'a Claim,
    category: &'a str,
    card: MatchCard,
    said: String,
    /// Another report of the same match waits.
    is_disputed: bool,
}

#[derive(Template)]
#[template(path = "hall/queue.html")]
struct QueuePage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    rows: Vec<Row<'a>>,
}

impl QueuePage<'_> {
    const TAB: EventTab = EventTab::Queue;
}

pub async fn show(
    paths::Queue(id): paths::Queue,
    State(app): State<App>,
    by: Official,
    context: PageContext,
) -> Result<Response> {
    let event = &event::load_own(&app, by, id).await?;
    let claims = slips::claims(&app, event.access.require()?).await?;
    let row = |claim| {
        let &Claim { match_id, .. } = claim;
        let (state, subject) =
            event.categories.iter().find_map(|category| Some((category, category.schedule.get(match_id)?)))?;
        let names = subject.players()?.map(|entry| state.name(entry));
        Some(Row {
            claim,
            category: &state.tournament.setup.name,
            card: MatchCard::new(context.l, state, subject),
            said: verdicts::reported(context.l, &claim.report, &state.settings_for(subject), &names),
            is_disputed: claims.iter().filter(|other| other.match_id == match_id).count() > 1,
        })
    };
    context.show(&QueuePage { context: &context, event, rows: claims.iter().filter_map(row).collect() })
}

#[derive(Deserialize)]
pub struct Verdict {
    claim: ClaimId,
    confirm: bool,
}

pub async fn settle(
    paths::Queue(id): paths::Queue,
    State(app): State<App>,
    by: Official,
    context: PageContext,
    Form(form): Form<Verdict>,
) -> Result<Response> {
    match slips::settle_claim(&app, by, id, form.claim, form.confirm).await {
        Ok(()) => Ok(redirect(paths::Queue(id))),
        Err(error) => show(paths::Queue(id), State(app), by, context.failed(error)?).await,
    }
}
