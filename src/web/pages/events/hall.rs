//! What an arbiter needs in the hall: the way in for phones, the round clock, the projector and the boards in use.

use askama::Template;
use axum::Form;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Deserialize;

use super::EventTab;
use crate::app::{App, ClockWish, EventFile, Official, Organiser, Result};
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{EventId, MatchId, Visibility};
use crate::web::notice::Notice;
use crate::web::pages::go;
use crate::web::security::local_or_home;
use crate::web::view::{Card, Qr, RoundClockFace, word};
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "pages/events/hall.html")]
struct HallPage<'a> {
    visit: &'a Visit,
    file: &'a EventFile,
    code: Option<Qr>,
    boards: Vec<Card>,
}

impl HallPage<'_> {
    const TAB: EventTab = EventTab::Hall;
}

/// The matches that are being played on these boards.
pub(super) fn on_boards(visit: &Visit, file: &EventFile, boards: &[MatchId]) -> Vec<Card> {
    let cards = file.categories.iter().flat_map(|category| {
        let on_board = category.schedule.matches().iter().filter(|each| each.is_out() && boards.contains(&each.id));
        on_board.map(|each| Card::new(visit.l, category, each))
    });
    cards.collect()
}

pub async fn show(State(app): State<App>, by: Official, visit: Visit, Path(id): Path<EventId>) -> Result<Response> {
    let file = &app.own_event(by, id).await?;
    let code = Qr::to(visit.origin(&app).await?.as_deref(), &EventTab::Find.path(id));
    visit.show(&HallPage { visit: &visit, file, code, boards: on_boards(&visit, file, &app.boards(file.id).await?) })
}

#[derive(Deserialize)]
pub struct ClockForm {
    wish: ClockWish,
}

pub async fn work_clock(
    State(app): State<App>,
    by: Official,
    visit: Visit,
    Path(id): Path<EventId>,
    Form(form): Form<ClockForm>,
) -> Result<Response> {
    app.work_round_clock(by, id, form.wish).await?;
    Ok(go(local_or_home(&visit.here)))
}

#[derive(Deserialize)]
pub struct VisibilityForm {
    visibility: Visibility,
}

pub async fn set_visibility(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<EventId>,
    Form(form): Form<VisibilityForm>,
) -> Result<Response> {
    app.set_visibility(&by, id, form.visibility).await?;
    Ok(Notice::Saved.at(&EventTab::Hall.path(id)))
}
