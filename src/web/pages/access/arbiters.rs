//! The arbiters of an event.

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::access::accounts::UserId;
use crate::app::access::arbiters::{self, Arbiter};
use crate::app::access::unstored;
use crate::app::events::event;
use crate::app::{App, EventView, Field, Organiser, Result, Secret};
use crate::text::t;
use crate::tournament::EventId;
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::hall::parts::qr::Qr;
use crate::web::pages::shared::forms::JustMade;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::EventTab;
use crate::web::paths;

#[derive(Template)]
#[template(path = "access/arbiters.html")]
struct ArbitersPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    arbiters: Vec<Arbiter>,
    /// The path of an invitation that has just been made, for as long as it can be used.
    invitation: Option<String>,
    origin: Option<String>,
}

impl ArbitersPage<'_> {
    const TAB: EventTab = EventTab::Hall;
}

async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    id: EventId,
    invitation: Option<Secret>,
) -> Result<Response> {
    let event = &event::load(app, by, id).await?;
    let arbiters = arbiters::list(app, &by).await?;
    let origin = context.origin(app).await?;
    let invitation = match invitation.map(Secret::reveal) {
        Some(link) if arbiters::invitee(app, &link).await.is_ok() => Some(paths::Invitation(link).to_string()),
        _ => None,
    };
    context.show(&ArbitersPage { context, event, arbiters, invitation, origin })
}

pub async fn show(
    paths::Arbiters(id): paths::Arbiters,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(query): Query<JustMade>,
) -> Result<Response> {
    page(&app, by, &context, id, unstored::to_show(&app, &by, &query.made)).await
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ArbiterAction {
    #[default]
    Invite,
    Give,
    Take,
    Dismiss,
}

/// This form invites an `arbiter` again, or a new one if it names none.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ArbiterForm {
    arbiter: Option<UserId>,
    #[serde(rename = "wish")]
    action: ArbiterAction,
    name: String,
}

pub async fn submit(
    paths::Arbiters(id): paths::Arbiters,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(form): Form<ArbiterForm>,
) -> Result<Response> {
    let done = match (form.arbiter, form.action) {
        (None, _) => arbiters::invite(&app, &by, id, &form.name).await.map(Some),
        (Some(user), ArbiterAction::Invite) => arbiters::invite_again(&app, &by, user).await.map(Some),
        (Some(user), ArbiterAction::Dismiss) => arbiters::dismiss(&app, &by, user).await.map(|()| None),
        (Some(user), action) => {
            arbiters::set_duty(&app, &by, user, id, matches!(action, ArbiterAction::Give)).await.map(|()| None)
        }
    };
    match done {
        Ok(None) => Ok(Notice::Saved.at(paths::Arbiters(id))),
        Ok(Some(secret)) => {
            Ok(redirect(format!("{}?made={}", paths::Arbiters(id), unstored::keep_to_show(&app, &by, secret))))
        }
        Err(error) => page(&app, by, &context.failed(error)?, id, None).await,
    }
}
