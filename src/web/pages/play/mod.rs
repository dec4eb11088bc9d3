//! A tournament under way: its rounds, matches, standings, finals and repairs.

pub mod finals;
pub mod match_page;
pub mod moves;
pub mod pairing;
pub mod parts;
pub mod repairs;
pub mod results;
pub mod round;
pub mod rules;
pub mod score_card;
pub mod standings;

use axum::Router;
use axum::routing::{get, post};

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/rules", get(rules::show))
        .route("/tournaments/{id}/finals", get(finals::show).post(finals::submit))
        .route("/tournaments/{id}/repairs", get(repairs::show).post(repairs::submit))
        .route("/tournaments/{id}", get(round::show))
        .route("/tournaments/{id}/pairing", get(pairing::show).post(pairing::submit))
        .route("/tournaments/{id}/finish", post(pairing::finish))
        .route("/tournaments/{id}/entries/{player}", get(score_card::show))
        .route("/tournaments/{id}/entries/{player}/presence", post(score_card::set_presence))
        .route("/tournaments/{id}/rounds/{round}/take-back", post(pairing::take_back))
        .route("/tournaments/{id}/bracket", get(standings::bracket))
        .route("/tournaments/{id}/standings", get(standings::standings))
        .route("/matches/{id}", get(match_page::show))
        .route("/matches/{id}/result", post(results::submit))
        .route("/matches/{id}/starter", post(results::settle_starter))
        .route("/matches/{id}/incidents", post(match_page::note_incident))
        .route("/matches/{id}/incidents/{incident}/strike", post(match_page::strike_incident))
        .route("/matches/{id}/moves", get(moves::form).post(moves::submit))
}
