//! The pages. Every form works without scripts; htmx only spares a reload.

mod access;
mod admin;
mod club;
mod events;
mod exchange;
mod hall;
mod play;
mod players;
mod practice;
mod shared;

use askama::Template;
use axum::Router;
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::csrf::CsrfLayer;

use super::http::context::PageContext;
use super::http::failure::Failure;
use super::paths;
use crate::app::App;
use crate::text::t;
pub use exchange::publish::site;
use shared::replies::redirect;

pub fn router(app: &App) -> Router<App> {
    Router::new()
        .merge(access::routes())
        .merge(admin::routes())
        .merge(club::routes())
        .merge(events::routes())
        .merge(exchange::routes())
        .merge(hall::routes())
        .merge(play::routes())
        .merge(players::routes())
        .merge(practice::routes())
        .fallback(StatusCode::NOT_FOUND)
        .layer(CsrfLayer::new())
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(app.clone(), frame))
}

#[derive(Template)]
#[template(path = "shared/error.html")]
struct ErrorPage<'a> {
    context: &'a PageContext,
    needs_login: bool,
}

/// Works out who is asking and in which language, and turns any bare error into a page.
async fn frame(State(app): State<App>, request: Request, next: Next) -> Response {
    let (mut parts, body) = request.into_parts();
    let mut context = PageContext::anonymous(&parts);
    let is_get = parts.method == Method::GET;
    context.began_at = app.revision();
    context.is_on_a_network |= app.network.is_open();
    context.revision = is_get.then_some(context.began_at);
    let response = match context.identify(&app, &parts.headers).await {
        Ok(()) => {
            parts.extensions.insert(context.viewer);
            parts.extensions.insert(context.clone());
            next.run(Request::from_parts(parts, body)).await
        }
        Err(error) => error.into_response(),
    };
    let Some(failure) = Failure::of(&response, context.l) else { return response };
    let needs_login = response.status() == StatusCode::UNAUTHORIZED;
    if needs_login && is_get {
        let next: String = form_urlencoded::byte_serialize(context.here.as_bytes()).collect();
        return redirect(format!("{}?next={next}", paths::Login));
    }
    let mut context = context.with_problem(response.status(), failure.message);
    // What is private now may be shown again, also on a projector that nobody stands at.
    if is_get && response.status() == StatusCode::NOT_FOUND {
        context = context.still_live();
    }
    context.show(&ErrorPage { context: &context, needs_login }).into_response()
}
