//! Setting up events and tournaments, and what an event adds up to.

pub mod categories;
pub mod check_in;
pub mod entries;
pub mod home;
pub mod new_tournament;
pub mod onward;
pub mod parts;
pub mod print;
pub mod prizes;
pub mod settings;
pub mod split;
pub mod teams;
pub mod tournament_settings;

use axum::Router;
use axum::routing::{get, post};

use crate::app::{App, EventView};
use crate::text::Language;
use crate::tournament::{EventId, TournamentId};

/// How many events are offered for players to join.
const RECENT: usize = 30;

/// The event as a printout names it.
fn dated(l: Language, event: &EventView) -> String {
    format!("{} · {}", event.name(), l.date(event.details.date))
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home::show))
        .route("/tournaments/new", get(new_tournament::form).post(new_tournament::create))
        .route("/tournaments/sample", post(home::create_sample))
        .route("/tournaments/{id}/entries", get(entries::show).post(entries::add))
        .route("/tournaments/{id}/entries/{player}/remove", post(entries::remove))
        .route("/tournaments/{id}/draw", post(entries::draw))
        .route("/tournaments/{id}/draw/again", post(entries::redraw))
        .route("/tournaments/{id}/draw/take-back", post(entries::take_back_draw))
        .route("/tournaments/{id}/settings", get(tournament_settings::form).post(tournament_settings::save))
        .route("/tournaments/{id}/delete", post(tournament_settings::delete))
        .route("/events/new", get(split::form).post(split::submit))
        .route("/events/{id}", get(categories::show))
        .route("/events/{id}/draw", post(categories::draw))
        .route("/events/{id}/pair", post(categories::pair))
        .route("/events/{id}/check-in", get(check_in::show).post(check_in::submit))
        .route("/events/{id}/print", get(print::event_index::show))
        .route("/events/{id}/prizes", get(prizes::show))
        .route("/events/{id}/teams", get(teams::show))
        .route("/events/{id}/onward", get(onward::form).post(onward::submit))
        .route("/events/{id}/settings", get(settings::form).post(settings::save))
        .route("/events/{id}/copy", post(settings::copy))
        .route("/events/{id}/delete", post(settings::delete))
        .route("/tournaments/{id}/print", get(print::index))
        .route("/tournaments/{id}/print/bracket", get(print::bracket::<TournamentId>))
        .route("/tournaments/{id}/print/pairings", get(print::pairings::<TournamentId>))
        .route("/tournaments/{id}/print/standings", get(print::standings::<TournamentId>))
        .route("/tournaments/{id}/print/check-in", get(print::hall::check_in::<TournamentId>))
        .route("/tournaments/{id}/print/by-name", get(print::hall::by_name::<TournamentId>))
        .route("/tournaments/{id}/print/slips", get(print::hall::slips::<TournamentId>))
        .route("/tournaments/{id}/print/result-form", get(print::honours::result_form::<TournamentId>))
        .route("/tournaments/{id}/print/certificates", get(print::honours::certificates::<TournamentId>))
        .route("/print/move-sheet", get(print::hall::move_sheet))
        .route("/print/board", get(print::hall::board))
        .route("/events/{id}/print/bracket", get(print::bracket::<EventId>))
        .route("/events/{id}/print/pairings", get(print::pairings::<EventId>))
        .route("/events/{id}/print/standings", get(print::standings::<EventId>))
        .route("/events/{id}/print/check-in", get(print::hall::check_in::<EventId>))
        .route("/events/{id}/print/by-name", get(print::hall::by_name::<EventId>))
        .route("/events/{id}/print/slips", get(print::hall::slips::<EventId>))
        .route("/events/{id}/print/result-form", get(print::honours::result_form::<EventId>))
        .route("/events/{id}/print/certificates", get(print::honours::certificates::<EventId>))
}
