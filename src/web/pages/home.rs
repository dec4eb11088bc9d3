//! The list of events, most of which are one tournament.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::{go, rules};
use crate::app::{App, EventFile, Organiser, Result};
use crate::text::phrases::{self, Named};
use crate::text::t;
use crate::web::visit::Visit;

const PAGE_LENGTH: usize = 18;

#[derive(Deserialize)]
pub struct Paging {
    #[serde(default)]
    from: usize,
}

#[derive(Template)]
#[template(path = "pages/home.html")]
struct HomePage<'a> {
    visit: &'a Visit,
    events: Vec<EventFile>,
    /// Where the next page of older tournaments begins.
    older: Option<usize>,
    backups_fail: bool,
}

pub async fn show(State(app): State<App>, visit: Visit, Query(Paging { from }): Query<Paging>) -> Result<Response> {
    let end = from.saturating_add(PAGE_LENGTH);
    let (events, total) = app.events(visit.viewer, from..end).await?;
    let backups_fail = visit.viewer.organiser().is_some_and(|by| app.backups_fail(&by));
    visit.show(&HomePage { visit: &visit, events, older: (end < total).then_some(end), backups_fail })
}

pub async fn create_sample(State(app): State<App>, by: Organiser, visit: Visit) -> Result<Response> {
    let id = app.create_sample(&by, t!(visit.l, "sample-name")).await?;
    Ok(go(&format!("/tournaments/{id}")))
}
