//! The JSON API. It knows only bearer tokens, never cookies, so no other site can act through it.

mod description;
mod events;
mod exchange;
mod play;
mod players;

use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde::Serialize;
use tower_http::catch_panic::CatchPanicLayer;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::http::context::browser_language;
use super::http::failure::Failure;
use crate::app::access::accounts;
use crate::app::{App, Viewer};
use events::{draws, entries, event, tournaments};
use play::{incidents, matches, repairs, standings};

/// More than any explanation of a malformed request takes.
const LONGEST_DETAIL: usize = 2_000;

pub fn router(app: &App) -> Router<App> {
    let (router, paths) = OpenApiRouter::new()
        .routes(routes!(players::list, players::create))
        .routes(routes!(players::show, players::edit, players::remove))
        .routes(routes!(players::export, players::erase))
        .routes(routes!(players::merge, players::undo_merge))
        .routes(routes!(event::create))
        .routes(routes!(event::show, event::edit, event::delete))
        .routes(routes!(exchange::site))
        .routes(routes!(tournaments::list, tournaments::create))
        .routes(routes!(tournaments::show, tournaments::edit, tournaments::delete))
        .routes(routes!(standings::list))
        .routes(routes!(entries::list, entries::enter))
        .routes(routes!(entries::correct, entries::remove))
        .routes(routes!(entries::set_presence))
        .routes(routes!(draws::draw, draws::take_back_draw))
        .routes(routes!(draws::finish))
        .routes(routes!(draws::cut, draws::settle_cut))
        .routes(routes!(repairs::list, repairs::create))
        .routes(routes!(repairs::undo))
        .routes(routes!(matches::list))
        .routes(routes!(matches::show))
        .routes(routes!(matches::report))
        .routes(routes!(matches::undo))
        .routes(routes!(matches::redo))
        .routes(routes!(matches::clear))
        .routes(routes!(matches::toss))
        .routes(routes!(matches::settle_starter))
        .routes(routes!(incidents::list, incidents::create))
        .routes(routes!(incidents::strike))
        .split_for_parts();
    router
        .route("/openapi.json", get(Json(description::of(paths))))
        .fallback(StatusCode::NOT_FOUND)
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(app.clone(), frame))
}

/// Nothing has changed.
#[derive(Serialize, ToSchema)]
struct ErrorBody {
    error: Problem,
}

#[derive(Serialize, ToSchema)]
struct Problem {
    /// Stays the same from version to version.
    code: &'static str,
    /// In the language of `Accept-Language`.
    message: String,
    /// What is wrong with a `malformed` request, in English.
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
}

/// Checks the token, and gives every error one shape.
async fn frame(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let l = browser_language(request.headers());
    let response = match request.headers().get(AUTHORIZATION).map(bearer) {
        None => next.run(request).await,
        Some(token) => match accounts::token_holder(&app, token.unwrap_or_default()).await {
            Ok(Some(organiser)) => {
                request.extensions_mut().insert(Viewer::from(organiser));
                next.run(request).await
            }
            Ok(None) => StatusCode::UNAUTHORIZED.into_response(),
            Err(error) => error.into_response(),
        },
    };
    let Some(Failure { code, message }) = Failure::of(&response, l) else { return response };
    let status = response.status();
    let mut error = Problem { code, message, detail: None };
    if code == "malformed"
        && let Ok(detail) = axum::body::to_bytes(response.into_body(), LONGEST_DETAIL).await
    {
        error.detail = Some(String::from_utf8_lossy(&detail).into_owned());
    }
    let challenge = (status == StatusCode::UNAUTHORIZED).then_some([(WWW_AUTHENTICATE, "Bearer")]);
    (status, challenge, Json(ErrorBody { error })).into_response()
}

fn bearer(header: &HeaderValue) -> Option<&str> {
    let (scheme, token) = header.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}
