//! The pages. Every form works without scripts; htmx only spares a reload.

mod access;
mod entries;
mod forms;
mod history;
mod home;
mod match_page;
mod moves;
mod new_tournament;
mod players;
mod print;
mod results;
mod round;
mod rules;
mod settings;
mod tab;
mod tables;

use askama::Template;
use axum::Router;
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use tab::Tab;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::csrf::CsrfLayer;

use super::failure::Failure;
use super::visit::Visit;
use crate::app::App;
use crate::text::t;

pub fn router(app: &App) -> Router<App> {
    Router::new()
        .route("/", get(home::show))
        .route("/rules", get(rules::show))
        .route("/history", get(history::of_everything))
        .route("/language/{language}", get(access::switch_language))
        .route("/login", get(access::login_form).post(access::log_in))
        .route("/logout", post(access::log_out))
        .route("/setup/{link}", get(access::setup_form).post(access::set_up))
        .route("/account", get(access::account_form).post(access::change_password))
        .route("/players", get(players::list).post(players::add))
        .route("/players/{id}", get(players::edit_form).post(players::edit))
        .route("/players/{id}/remove", post(players::remove))
        .route("/tournaments/new", get(new_tournament::form).post(new_tournament::create))
        .route("/tournaments/sample", post(home::create_sample))
        .route("/tournaments/{id}", get(round::show))
        .route("/tournaments/{id}/bracket", get(tables::bracket))
        .route("/tournaments/{id}/standings", get(tables::standings))
        .route("/tournaments/{id}/entries", get(entries::show).post(entries::add))
        .route("/tournaments/{id}/entries/{player}/remove", post(entries::remove))
        .route("/tournaments/{id}/draw", post(entries::draw))
        .route("/tournaments/{id}/draw/again", post(entries::redraw))
        .route("/tournaments/{id}/draw/take-back", post(entries::take_back_draw))
        .route("/tournaments/{id}/settings", get(settings::form).post(settings::save))
        .route("/tournaments/{id}/delete", post(settings::delete))
        .route("/tournaments/{id}/history", get(history::of_tournament))
        .route("/tournaments/{id}/print", get(print::index))
        .route("/tournaments/{id}/print/bracket", get(print::bracket))
        .route("/tournaments/{id}/print/pairings", get(print::pairings))
        .route("/tournaments/{id}/print/standings", get(print::standings))
        .route("/matches/{id}", get(match_page::show))
        .route("/matches/{id}/result", post(results::submit))
        .route("/matches/{id}/starter", post(results::settle_starter))
        .route("/matches/{id}/moves", get(moves::form).post(moves::submit))
        .fallback(StatusCode::NOT_FOUND)
        .layer(CsrfLayer::new())
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(app.clone(), frame))
}

#[derive(Template)]
#[template(path = "pages/error.html")]
struct ErrorPage<'a> {
    visit: &'a Visit,
    needs_login: bool,
}

/// Works out who is asking and in which language, and turns any bare error into a page.
async fn frame(State(app): State<App>, request: Request, next: Next) -> Response {
    let (mut parts, body) = request.into_parts();
    let (mut visit, is_get) = (Visit::anonymous(&parts), parts.method == Method::GET);
    let response = match visit.identify(&app, &parts.headers).await {
        Ok(()) => {
            parts.extensions.insert(visit.viewer);
            parts.extensions.insert(visit.clone());
            next.run(Request::from_parts(parts, body)).await
        }
        Err(error) => error.into_response(),
    };
    let Some(failure) = Failure::of(&response, visit.l) else { return response };
    let needs_login = response.status() == StatusCode::UNAUTHORIZED;
    if needs_login && is_get {
        let next: String = form_urlencoded::byte_serialize(visit.here.as_bytes()).collect();
        return go(&format!("/login?next={next}"));
    }
    let visit = visit.with_problem(response.status(), failure.message);
    visit.show(&ErrorPage { visit: &visit, needs_login }).into_response()
}

fn go(path: &str) -> Response {
    Redirect::to(path).into_response()
}
