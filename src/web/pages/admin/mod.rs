//! Backups, the history and the letterhead.

pub mod backups;
pub mod history;
pub mod letterhead;
pub mod parts;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use super::shared::multipart::upload_limit;
use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/history", get(history::of_everything))
        .route("/backups", get(backups::show).post(backups::submit))
        .route("/backups/now", get(backups::download))
        .route("/backups/upload", post(backups::upload).layer(DefaultBodyLimit::max(backups::LARGEST_BACKUP)))
        .route("/events/{id}/export", get(backups::export_event))
        .route("/tournaments/{id}/history", get(history::of_tournament))
        .route("/letterhead/logo", get(letterhead::logo))
        .route("/events/import", post(backups::import_event).layer(upload_limit()))
        .route("/letterhead", get(letterhead::form).post(letterhead::save).layer(upload_limit()))
}
