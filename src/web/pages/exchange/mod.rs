//! Files in and out.

pub mod files;
pub mod imports;
pub mod trf;

use axum::Router;
use axum::routing::{get, post};

use super::shared::multipart::upload_limit;
use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/tournaments/{id}/tournament.trf", get(trf::export))
        .route("/players/export", get(files::download_register))
        .route("/tournaments/{id}/export/{subject}", get(files::download))
        .route("/tournaments/{id}/games.pgn", get(files::download_games))
        .route("/imports/{id}", get(imports::receipt))
        .route("/imports/{id}/undo", post(imports::undo))
        .route("/players/files", get(files::of_register).post(imports::players_into_register).layer(upload_limit()))
        .route("/tournaments/{id}/files", get(files::of_tournament).layer(upload_limit()))
        .route("/tournaments/{id}/files/players", post(imports::players).layer(upload_limit()))
        .route("/tournaments/{id}/files/results", post(imports::results).layer(upload_limit()))
        .route("/tournaments/trf", get(trf::form).post(trf::import).layer(upload_limit()))
        .route("/uploads/{key}", get(imports::preview).post(imports::decide).layer(upload_limit()))
}
