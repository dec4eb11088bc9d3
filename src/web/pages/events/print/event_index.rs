//! The printouts of all categories in one go.

use askama::Template;
use axum::extract::State;
use axum::response::Response;

use crate::app::admin::letterhead::{self, Letterhead};
use crate::app::events::event;
use crate::app::{App, EventView, Organiser, Result};
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::NextStep;
use crate::web::http::context::PageContext;
use crate::web::pages::shared::tabs::EventTab;
use crate::web::paths;

#[derive(Template)]
#[template(path = "events/print/event_index.html")]
struct PrintPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    letterhead: Letterhead,
}

impl PrintPage<'_> {
    const TAB: EventTab = EventTab::Print;

    /// Returns each game that is played, with its first category's rules as the query of a blank sheet.
    fn games(&self) -> Vec<(String, String)> {
        let mut games = Vec::new();
        for settings in self.event.categories.iter().map(|category| category.tournament.setup.settings) {
            let name = settings.variant.name(self.context.l);
            if games.iter().all(|(known, _)| *known != name) {
                games.push((name, serde_html_form::to_string(settings).unwrap_or_default()));
            }
        }
        games
    }

    fn is_drawn(&self) -> bool {
        self.event.categories.iter().any(|category| category.schedule.is_drawn())
    }

    /// Whether any category has its final places.
    fn has_places(&self) -> bool {
        self.event.categories.iter().any(|category| category.is_finished())
    }

    fn is_playing(&self) -> bool {
        self.event.categories.iter().any(|category| category.next() == NextStep::Results)
    }
}

pub async fn show(
    paths::EventPrint(id): paths::EventPrint,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    context.show(&PrintPage {
        context: &context,
        event: &event::load(&app, by, id).await?,
        letterhead: letterhead::load(&app, Some(id)).await?,
    })
}
