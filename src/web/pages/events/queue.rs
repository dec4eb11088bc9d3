//! Reports from slips, which wait for an arbiter's confirmation.

use askama::Template;
use axum::Form;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Deserialize;

use super::EventTab;
use crate::app::{App, EventFile, Official, Result};
use crate::store::claims::Claim;
use crate::text::t;
use crate::tournament::{ClaimId, EventId};
use crate::web::pages::{go, slip};
use crate::web::view::Card;
use crate::web::visit::Visit;

struct Row<'a> {
    claim: &'a Claim,
    category: &'a str,
    card: Card,
    said: String,
    /// Another report of the same match waits.
    is_disputed: bool,
}

#[derive(Template)]
#[template(path = "pages/events/queue.html")]
struct QueuePage<'a> {
    visit: &'a Visit,
    file: &'a EventFile,
    rows: Vec<Row<'a>>,
}

impl QueuePage<'_> {
    const TAB: EventTab = EventTab::Queue;
}

pub async fn show(State(app): State<App>, by: Official, visit: Visit, Path(id): Path<EventId>) -> Result<Response> {
    let file = &app.own_event(by, id).await?;
    let claims = app.claims(id, file.can_report).await?;
    let row = |claim| {
        let &Claim { match_id, .. } = claim;
        let (overview, subject) =
            file.categories.iter().find_map(|category| Some((category, category.schedule.get(match_id)?)))?;
        let names = subject.players()?.map(|entry| overview.name(entry).to_owned());
        Some(Row {
            claim,
            category: &overview.tournament.setup.name,
            card: Card::new(visit.l, overview, subject),
            said: slip::claimed(visit.l, claim, &overview.settings_for(subject), &names),
            is_disputed: claims.iter().filter(|other| other.match_id == match_id).count() > 1,
        })
    };
    visit.show(&QueuePage { visit: &visit, file, rows: claims.iter().filter_map(row).collect() })
}

#[derive(Deserialize)]
pub struct Verdict {
    claim: ClaimId,
    confirm: bool,
}

pub async fn settle(
    State(app): State<App>,
    by: Official,
    visit: Visit,
    Path(id): Path<EventId>,
    Form(form): Form<Verdict>,
) -> Result<Response> {
    match app.settle_claim(by, id, form.claim, form.confirm).await {
        Ok(()) => Ok(go(&EventTab::Queue.path(id))),
        Err(error) => show(State(app), by, visit.failed(error)?, Path(id)).await,
    }
}
