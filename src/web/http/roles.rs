//! The roles as extractors: a handler that asks for one is closed to everyone else.

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};

use crate::app::{App, Error, Official, Organiser, Result, Viewer};

impl FromRequestParts<App> for Viewer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self> {
        Ok(parts.extensions.get().copied().unwrap_or(Self::Visitor))
    }
}

impl FromRequestParts<App> for Official {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> std::result::Result<Self, StatusCode> {
        parts.extensions.get::<Viewer>().and_then(|viewer| viewer.official()).ok_or(StatusCode::UNAUTHORIZED)
    }
}

impl FromRequestParts<App> for Organiser {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> std::result::Result<Self, Response> {
        let official = Official::from_request_parts(parts, app).await.map_err(IntoResponse::into_response)?;
        official.organiser().ok_or_else(|| Error::Forbidden.into_response())
    }
}
