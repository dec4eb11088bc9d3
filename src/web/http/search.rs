//! A search as an extractor, so that no handler is given one of unlimited length.

use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};

use crate::app::{App, Search};

impl FromRequestParts<App> for Search {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let Query(typed) = Query::<Self>::from_request_parts(parts, app).await.map_err(IntoResponse::into_response)?;
        typed.checked().map_err(IntoResponse::into_response)
    }
}
