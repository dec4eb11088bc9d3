//! The question that every open page asks each second.

use axum::extract::{RawQuery, State};
use axum::http::StatusCode;
use axum::http::header::CACHE_CONTROL;
use axum::response::IntoResponse;

use crate::app::App;

/// Answers whether a page is out of date. The query is a revision and the topics of the page: `?17,t3,b40`. The answer
/// is 204 if none has changed since.
pub async fn poll(State(app): State<App>, RawQuery(query): RawQuery) -> impl IntoResponse {
    let mut parts = query.as_deref().unwrap_or_default().split(',');
    let status = match parts.next().and_then(|since| since.parse().ok()) {
        None => StatusCode::BAD_REQUEST,
        Some(since) if app.has_changed(since, parts.filter_map(|topic| topic.parse().ok())) => StatusCode::OK,
        Some(_) => StatusCode::NO_CONTENT,
    };
    (status, [(CACHE_CONTROL, "no-store")])
}
