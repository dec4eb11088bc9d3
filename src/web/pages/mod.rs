//! The pages. Every form works without scripts; htmx only spares a reload.

mod access;
mod backups;
mod board;
mod club;
mod credentials;
mod entries;
mod events;
mod files;
mod finals;
mod forms;
mod history;
mod home;
mod imports;
mod language;
mod letterhead;
mod lists;
mod match_page;
mod moves;
mod network;
mod new_tournament;
mod player;
mod players;
mod print;
mod repairs;
mod results;
mod round;
mod rules;
mod seasons;
mod settings;
mod slip;
mod swiss;
mod tab;
mod tables;

use askama::Template;
use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{Method, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum_extra::extract::cookie::{Cookie, SameSite};
use tab::Tab;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::csrf::CsrfLayer;

use super::context::PageContext;
use super::failure::Failure;
use crate::app::App;
use crate::files::MOST_BYTES;
use crate::text::t;

pub fn router(app: &App) -> Router<App> {
    Router::new()
        .route("/", get(home::show))
        .route("/rules", get(rules::show))
        .route("/history", get(history::of_everything))
        .route("/language/{language}", get(language::switch))
        .route("/login", get(access::login_form).post(access::log_in))
        .route("/logout", post(access::log_out))
        .route("/setup/{link}", get(access::setup_form).post(access::set_up))
        .route("/account", get(access::account_form).post(access::change_password))
        .route("/players", get(players::list).post(players::add))
        .route("/players/{id}", get(player::show).post(player::edit))
        .route("/players/{id}/remove", post(player::remove))
        .route("/players/{id}/merge", get(player::plan_merge).post(player::merge))
        .route("/players/{id}/unmerge", post(player::undo_merge))
        .route("/account/access", get(credentials::list).post(credentials::submit))
        .route("/invitation/{link}", get(access::invitation).post(access::accept_invitation))
        .route("/network", get(network::show).post(network::switch))
        .route("/slip/{id}/{key}", get(slip::show).post(slip::submit))
        .route("/matches/{id}/board", get(board::follow).post(board::open))
        .route("/boards/{key}", get(board::show).post(board::command))
        .route("/practice", post(board::open_practice))
        .route("/practice/{id}", get(board::practice).post(board::command_practice))
        .route("/backups", get(backups::show).post(backups::submit))
        .route("/backups/now", get(backups::download))
        .route("/backups/upload", post(backups::upload).layer(DefaultBodyLimit::max(backups::LARGEST_BACKUP)))
        .route("/events/{id}/export", get(backups::export_event))
        .route("/players/{id}/data", get(player::export))
        .route("/players/{id}/erase", post(player::erase))
        .route("/club", get(club::show))
        .route("/seasons/new", get(seasons::blank).post(seasons::create))
        .route("/seasons/{id}", get(seasons::show).post(seasons::save))
        .route("/seasons/{id}/delete", post(seasons::delete))
        .merge(events::routes())
        .merge(print::routes())
        .route("/tournaments/{id}/finals", get(finals::show).post(finals::submit))
        .route("/tournaments/{id}/repairs", get(repairs::show).post(repairs::submit))
        .route("/tournaments/new", get(new_tournament::form).post(new_tournament::create))
        .route("/tournaments/sample", post(home::create_sample))
        .route("/tournaments/{id}", get(round::show))
        .route("/tournaments/{id}/pairing", get(swiss::pairing::show).post(swiss::pairing::submit))
        .route("/tournaments/{id}/finish", post(swiss::pairing::finish))
        .route("/tournaments/{id}/entries/{player}", get(swiss::card::show))
        .route("/tournaments/{id}/entries/{player}/presence", post(swiss::card::set_presence))
        .route("/tournaments/{id}/tournament.trf", get(swiss::trf::export))
        .route("/tournaments/{id}/rounds/{round}/take-back", post(swiss::pairing::take_back))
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
        .route("/players/export", get(files::download_register))
        .route("/tournaments/{id}/export/{subject}", get(files::download))
        .route("/tournaments/{id}/games.pgn", get(files::download_games))
        .route("/imports/{id}", get(imports::receipt))
        .route("/imports/{id}/undo", post(imports::undo))
        .route("/letterhead/logo", get(letterhead::logo))
        .merge(uploads())
        .route("/matches/{id}", get(match_page::show))
        .route("/matches/{id}/result", post(results::submit))
        .route("/matches/{id}/starter", post(results::settle_starter))
        .route("/matches/{id}/incidents", post(match_page::note_incident))
        .route("/matches/{id}/incidents/{incident}/strike", post(match_page::strike_incident))
        .route("/matches/{id}/moves", get(moves::form).post(moves::submit))
        .fallback(StatusCode::NOT_FOUND)
        .layer(CsrfLayer::new())
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(app.clone(), frame))
}

/// The routes that take a file. Each asks who is posting before it reads the body.
fn uploads() -> Router<App> {
    const FORM_AROUND_THE_FILE: usize = 64 << 10;
    Router::new()
        .route("/players/files", get(files::of_register).post(imports::players_into_register))
        .route("/tournaments/{id}/files", get(files::of_tournament))
        .route("/tournaments/{id}/files/players", post(imports::players))
        .route("/tournaments/{id}/files/results", post(imports::results))
        .route("/tournaments/trf", get(swiss::trf::form).post(swiss::trf::import))
        .route("/events/import", post(backups::import_event))
        .route("/uploads/{key}", get(imports::preview).post(imports::decide))
        .route("/letterhead", get(letterhead::form).post(letterhead::save))
        .layer(DefaultBodyLimit::max(MOST_BYTES + FORM_AROUND_THE_FILE))
}

#[derive(Template)]
#[template(path = "pages/error.html")]
struct ErrorPage<'a> {
    context: &'a PageContext,
    needs_login: bool,
}

/// Works out who is asking and in which language, and turns any bare error into a page.
async fn frame(State(app): State<App>, request: Request, next: Next) -> Response {
    let (mut parts, body) = request.into_parts();
    let (mut context, is_get) = (PageContext::anonymous(&parts), parts.method == Method::GET);
    context.began_at = app.revision();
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
        return redirect(&format!("/login?next={next}"));
    }
    let mut context = context.with_problem(response.status(), failure.message);
    // What is private now may be shown again, also on a projector that nobody stands at.
    if is_get && response.status() == StatusCode::NOT_FOUND {
        context = context.still_live();
    }
    context.show(&ErrorPage { context: &context, needs_login }).into_response()
}

fn redirect(path: &str) -> Response {
    Redirect::to(path).into_response()
}

fn cookie(name: &'static str, value: String, life: time::Duration) -> Cookie<'static> {
    Cookie::build((name, value)).path("/").http_only(true).same_site(SameSite::Lax).max_age(life).build()
}
