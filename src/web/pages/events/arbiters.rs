//! The arbiters of an event.

use askama::Template;
use axum::Form;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Deserialize;

use super::EventTab;
use crate::app::{App, EventFile, Field, Organiser, Result, Secret};
use crate::store::accounts::UserId;
use crate::store::arbiters::Arbiter;
use crate::text::t;
use crate::tournament::EventId;
use crate::web::notice::Notice;
use crate::web::view::Qr;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "pages/events/arbiters.html")]
struct ArbitersPage<'a> {
    visit: &'a Visit,
    file: &'a EventFile,
    arbiters: Vec<Arbiter>,
    /// The path of an invitation that has just been made, and is never shown again.
    invitation: Option<String>,
    origin: Option<String>,
}

impl ArbitersPage<'_> {
    const TAB: EventTab = EventTab::Hall;
}

async fn page(app: &App, by: Organiser, visit: &Visit, id: EventId, invitation: Option<Secret>) -> Result<Response> {
    let (file, arbiters, origin) = (&app.event(by, id).await?, app.arbiters(&by).await?, visit.origin(app).await?);
    let invitation = invitation.map(|secret| format!("/invitation/{}", secret.reveal()));
    visit.show(&ArbitersPage { visit, file, arbiters, invitation, origin })
}

pub async fn show(State(app): State<App>, by: Organiser, visit: Visit, Path(id): Path<EventId>) -> Result<Response> {
    page(&app, by, &visit, id, None).await
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wish {
    #[default]
    Invite,
    Give,
    Take,
    Dismiss,
}

/// Without an `arbiter`, a new one is invited.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ArbiterForm {
    arbiter: Option<UserId>,
    wish: Wish,
    name: String,
}

pub async fn submit(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<EventId>,
    Form(form): Form<ArbiterForm>,
) -> Result<Response> {
    let done = match (form.arbiter, form.wish) {
        (None, _) => app.invite(&by, id, &form.name).await.map(Some),
        (Some(user), Wish::Invite) => app.invite_again(&by, user).await.map(Some),
        (Some(user), Wish::Dismiss) => app.dismiss(&by, user).await.map(|()| None),
        (Some(user), wish) => app.set_duty(&by, user, id, matches!(wish, Wish::Give)).await.map(|()| None),
    };
    match done {
        Ok(None) => Ok(Notice::Saved.at(&format!("/events/{id}/arbiters"))),
        Ok(invitation) => page(&app, by, &visit, id, invitation).await,
        Err(error) => page(&app, by, &visit.failed(error)?, id, None).await,
    }
}
