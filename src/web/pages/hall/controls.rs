//! What an arbiter needs in the hall: the way in for phones, the round clock, the projector and the boards in use.

use askama::Template;
use axum::Form;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::parts::qr::Qr;
use super::parts::round_clock::RoundClockFace;
use crate::app::events::event;
use crate::app::hall::{boards, round_clock};
use crate::app::practice::admission;
use crate::app::{App, ClockCommand, EventView, Official, Organiser, Result, Viewer};
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{MatchId, Visibility};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::http::security::local_or_home;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::practice::parts::admission::in_words;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::EventTab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Template)]
#[template(path = "hall/controls.html")]
struct HallPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    code: Option<Qr>,
    boards: Vec<MatchCard>,
    /// Says whether visitors can use the engine now.
    admission: String,
}

impl HallPage<'_> {
    const TAB: EventTab = EventTab::Hall;
}

/// Returns the matches that are being played on these boards.
pub fn on_boards(context: &PageContext, event: &EventView, boards: &[MatchId]) -> Vec<MatchCard> {
    let cards = event.categories.iter().flat_map(|category| {
        let on_board =
            category.schedule.matches().iter().filter(|each| each.awaits_result() && boards.contains(&each.id));
        on_board.map(|each| MatchCard::new(context.l, category, each))
    });
    cards.collect()
}

pub async fn show(
    paths::Hall(id): paths::Hall,
    State(app): State<App>,
    by: Official,
    context: PageContext,
) -> Result<Response> {
    let event = &event::load_own(&app, by, id).await?;
    let code = Qr::to(context.origin(&app).await?.as_deref(), paths::Find(id));
    context.show(&HallPage {
        context: &context,
        event,
        code,
        admission: in_words(context.l, admission::admits(&app, Viewer::Visitor).await?),
        boards: on_boards(&context, event, &boards::in_use(&app, event.id).await?),
    })
}

#[derive(Deserialize)]
pub struct ClockForm {
    #[serde(rename = "wish")]
    action: ClockCommand,
}

pub async fn work_clock(
    paths::RoundClock(id): paths::RoundClock,
    State(app): State<App>,
    by: Official,
    context: PageContext,
    Form(form): Form<ClockForm>,
) -> Result<Response> {
    round_clock::command(&app, by, id, form.action).await?;
    Ok(redirect(local_or_home(&context.here)))
}

#[derive(Deserialize)]
pub struct VisibilityForm {
    visibility: Visibility,
}

pub async fn set_visibility(
    paths::Visibility(id): paths::Visibility,
    State(app): State<App>,
    by: Organiser,
    Form(form): Form<VisibilityForm>,
) -> Result<Response> {
    event::set_visibility(&app, &by, id, form.visibility).await?;
    Ok(Notice::Saved.at(paths::Hall(id)))
}
