//! The JSON API. It knows only bearer tokens, never cookies, so no other site can act through it.

mod events;
mod matches;
mod players;
mod repairs;
mod tournaments;

use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post, put};
use axum::{Json, Router};
use serde_json::json;
use tower_http::catch_panic::CatchPanicLayer;

use super::failure::Failure;
use super::visit::browser_language;
use crate::app::{App, Viewer};

/// More than any explanation of a malformed request takes.
const LONGEST_DETAIL: usize = 2_000;

pub fn router(app: &App) -> Router<App> {
    Router::new()
        .route("/players", get(players::list).post(players::create))
        .route("/tournaments", get(tournaments::list).post(tournaments::create))
        .route("/tournaments/{id}", get(tournaments::show))
        .route("/tournaments/{id}/entries", post(tournaments::enter))
        .route("/tournaments/{id}/rounds", post(tournaments::draw).delete(tournaments::take_back_draw))
        .route("/tournaments/{id}/cut", get(tournaments::cut).post(tournaments::settle_cut))
        .route("/tournaments/{id}/repairs", get(repairs::list).post(repairs::create))
        .route("/tournaments/{id}/repairs/{repair}", delete(repairs::undo))
        .route("/events", post(events::create))
        .route("/events/{id}", get(events::show))
        .route("/tournaments/{id}/matches", get(matches::list))
        .route("/tournaments/{id}/standings", get(tournaments::standings))
        .route("/matches/{id}", get(matches::show))
        .route("/matches/{id}/result", put(matches::report))
        .fallback(StatusCode::NOT_FOUND)
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(app.clone(), frame))
}

/// Checks the token, and gives every error one shape.
async fn frame(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let l = browser_language(request.headers());
    let response = match request.headers().get(AUTHORIZATION).map(bearer) {
        None => next.run(request).await,
        Some(token) => match app.token_holder(token.unwrap_or_default()).await {
            Ok(Some(organiser)) => {
                request.extensions_mut().insert(Viewer::from(organiser));
                next.run(request).await
            }
            Ok(None) => StatusCode::UNAUTHORIZED.into_response(),
            Err(error) => error.into_response(),
        },
    };
    let Some(Failure { code, message }) = Failure::of(&response, l) else { return response };
    let (status, mut error) = (response.status(), json!({"code": code, "message": message}));
    if code == "malformed"
        && let Ok(detail) = axum::body::to_bytes(response.into_body(), LONGEST_DETAIL).await
    {
        error["detail"] = json!(String::from_utf8_lossy(&detail));
    }
    let challenge = (status == StatusCode::UNAUTHORIZED).then_some([(WWW_AUTHENTICATE, "Bearer")]);
    (status, challenge, Json(json!({"error": error}))).into_response()
}

fn bearer(header: &HeaderValue) -> Option<&str> {
    let (scheme, token) = header.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}
