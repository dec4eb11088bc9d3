//! The list of tournaments.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::{go, rules};
use crate::app::{App, Organiser, Result, Summary};
use crate::text::phrases::Named;
use crate::text::t;
use crate::web::visit::Visit;

const PAGE_LENGTH: usize = 30;

#[derive(Deserialize)]
pub struct Paging {
    #[serde(default)]
    from: usize,
}

#[derive(Template)]
#[template(path = "pages/home.html")]
struct HomePage<'a> {
    visit: &'a Visit,
    summaries: Vec<Summary>,
    /// Where the next page of older tournaments begins.
    older: Option<usize>,
}

pub async fn show(State(app): State<App>, visit: Visit, Query(Paging { from }): Query<Paging>) -> Result<Response> {
    let end = from.saturating_add(PAGE_LENGTH);
    let (summaries, total) = app.tournaments(from..end).await?;
    visit.show(&HomePage { visit: &visit, summaries, older: (end < total).then_some(end) })
}

pub async fn create_sample(State(app): State<App>, by: Organiser, visit: Visit) -> Result<Response> {
    let id = app.create_sample(&by, t!(visit.l, "sample-name")).await?;
    Ok(go(&format!("/tournaments/{id}")))
}
