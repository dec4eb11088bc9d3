//! The register, and each player in it.

pub mod parts;
pub mod player;
pub mod register;

use axum::Router;
use axum::routing::{get, post};

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/players", get(register::list).post(register::add))
        .route("/players/{id}", get(player::show).post(player::edit))
        .route("/players/{id}/remove", post(player::remove))
        .route("/players/{id}/merge", get(player::plan_merge).post(player::merge))
        .route("/players/{id}/unmerge", post(player::undo_merge))
        .route("/players/{id}/data", get(player::export))
        .route("/players/{id}/erase", post(player::erase))
}
