//! Ratings and seasons.

pub mod ratings;
pub mod seasons;

use axum::Router;
use axum::routing::{get, post};

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/club", get(ratings::show))
        .route("/seasons/new", get(seasons::blank).post(seasons::create))
        .route("/seasons/{id}", get(seasons::show).post(seasons::save))
        .route("/seasons/{id}/delete", post(seasons::delete))
}
