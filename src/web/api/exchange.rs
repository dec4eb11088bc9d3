use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::Response;

use crate::app::{App, Result, Viewer};
use crate::tournament::EventId;
use crate::web::http::context::browser_language;
use crate::web::pages::site::{self, Extent};

/// Publish an event
///
/// The answer is one HTML file that needs no other, in the language of `Accept-Language`. Whoever asks, names are as
/// visitors see them.
#[utoipa::path(
    get, path = "/events/{id}/site.html",
    params(("id" = i64, Path), Extent),
    responses((status = OK, body = String, content_type = "text/html")),
    security((), ("token" = []))
)]
pub async fn site(
    State(app): State<App>,
    viewer: Viewer,
    Path(id): Path<EventId>,
    Query(extent): Query<Extent>,
    headers: HeaderMap,
) -> Result<Response> {
    site::page(&app, viewer, browser_language(&headers), id, extent).await
}
