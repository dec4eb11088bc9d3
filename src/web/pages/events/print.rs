//! The printouts of all categories in one go.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::Response;

use super::EventTab;
use crate::app::{App, EventFile, Next, Organiser, Result};
use crate::store::installation::Letterhead;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::EventId;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "pages/events/print.html")]
struct PrintPage<'a> {
    visit: &'a Visit,
    file: &'a EventFile,
    letterhead: Letterhead,
}

impl PrintPage<'_> {
    const TAB: EventTab = EventTab::Print;

    /// Each game that is played, with its first category's rules as the query of a blank sheet.
    fn games(&self) -> Vec<(String, String)> {
        let mut games = Vec::new();
        for settings in self.file.categories.iter().map(|category| category.tournament.setup.settings) {
            let name = settings.variant.name(self.visit.l);
            if games.iter().all(|(known, _)| *known != name) {
                games.push((name, serde_html_form::to_string(settings).unwrap_or_default()));
            }
        }
        games
    }

    fn is_drawn(&self) -> bool {
        self.file.categories.iter().any(|category| category.schedule.is_drawn())
    }

    fn is_playing(&self) -> bool {
        self.file.categories.iter().any(|category| category.next() == Next::Results)
    }
}

pub async fn show(State(app): State<App>, by: Organiser, visit: Visit, Path(id): Path<EventId>) -> Result<Response> {
    visit.show(&PrintPage { visit: &visit, file: &app.event(by, id).await?, letterhead: app.letterhead().await? })
}
