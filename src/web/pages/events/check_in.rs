//! Ticking off who has come, before the draw.

use askama::Template;
use axum::Form;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::{attendance, draws, event};
use crate::app::{App, EventView, Organiser, Result, Search, TournamentView};
use crate::text::names::compare;
use crate::text::t;
use crate::tournament::{Entrant, PlayerId, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::EventTab;
use crate::web::paths;

#[derive(Template)]
#[template(path = "events/check_in.html")]
struct CheckInPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    search: &'a Search,
}

impl CheckInPage<'_> {
    const TAB: EventTab = EventTab::CheckIn;

    fn found<'o>(&self, within: &'o TournamentView) -> Vec<&'o Entrant> {
        let mut found = within.find(self.search);
        found.sort_by(|a, b| compare(&a.player.details.name, &b.player.details.name));
        found
    }

    fn has_found_nobody(&self) -> bool {
        self.event.categories.iter().all(|category| category.find(self.search).is_empty())
    }
}

/// Returns the page where someone who is not on the list is added.
fn way_in(category: &TournamentView) -> String {
    let id = category.tournament.id;
    if category.schedule.is_drawn() {
        format!("{}?repair=latecomer", paths::Repairs(id))
    } else {
        paths::Entries(id).to_string()
    }
}

pub async fn show(
    paths::CheckIn(id): paths::CheckIn,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    search: Search,
) -> Result<Response> {
    context.show(&CheckInPage { context: &context, event: &event::load(&app, by, id).await?, search: &search })
}

/// This form ticks or unticks a player. If it names neither, the category is drawn.
#[derive(Deserialize)]
pub struct Tick {
    category: TournamentId,
    came: Option<PlayerId>,
    did_not: Option<PlayerId>,
}

pub async fn submit(
    paths::CheckIn(id): paths::CheckIn,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(Tick { category, came, did_not }): Form<Tick>,
) -> Result<Response> {
    let (done, next) = match came.or(did_not) {
        Some(player) => (attendance::check_in(&app, &by, category, player, came.is_some()).await, EventTab::CheckIn),
        None => (draws::draw_those_present(&app, &by, category).await, EventTab::Categories),
    };
    match done {
        Ok(()) => Ok(redirect(next.path(id))),
        Err(error) => show(paths::CheckIn(id), State(app), by, context.failed(error)?, Search::default()).await,
    }
}
