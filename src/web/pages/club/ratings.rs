//! The ratings of the whole register, and the way to every club and season.

use askama::Template;
use axum::extract::{Query, RawQuery, State};
use axum::response::Response;

use super::parts::narrower::{Narrower, NarrowingQuery};
use super::parts::rating_lists::{self, Scope};
use crate::app::club::narrowing;
use crate::app::club::seasons::{self, Season};
use crate::app::players::register;
use crate::app::{App, Organiser, Result, Search};
use crate::text::t;
use crate::tournament::SeasonId;
use crate::web::http::context::PageContext;
use crate::web::pages::shared::lists::{Lists, Output};
use crate::web::pages::shared::replies::redirect;
use crate::web::paths;

#[derive(Template)]
#[template(path = "club/ratings.html")]
struct ClubPage<'a> {
    context: &'a PageContext,
    lists: Lists<'a>,
    narrower: Narrower,
    seasons: Vec<(SeasonId, Season)>,
}

/// Shows the page, or where there is one club and nothing more is asked for, leads to that club.
pub async fn show(
    _: paths::Club,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    RawQuery(query): RawQuery,
    Query(output): Query<Output>,
    Query(wanted): Query<NarrowingQuery>,
) -> Result<Response> {
    let selection = narrowing::select(&app, by, wanted.into()).await?;
    if let ([only], None) = (&selection.clubs[..], query) {
        return Ok(redirect(paths::ClubHome(only.id)));
    }
    let register = register::search(&app, &by, &Search::default()).await?;
    let (lists, narrower) = rating_lists::load(&app, &context, Scope::Register(&register), selection).await?;
    let seasons = seasons::list(&app, by).await?;
    lists.off_screen(&output).unwrap_or_else(|| context.show(&ClubPage { context: &context, lists, narrower, seasons }))
}
