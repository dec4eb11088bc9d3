//! Backups, the history and the letterhead.

pub mod backups;
pub mod history;
pub mod letterhead;
pub mod parts;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum_extra::routing::RouterExt;

use super::shared::multipart::upload_limit;
use crate::app::App;

pub fn routes() -> Router<App> {
    let backup_upload = Router::new().typed_post(backups::upload).layer(DefaultBodyLimit::max(backups::LARGEST_BACKUP));
    let uploads = Router::new().typed_post(backups::import_event).typed_post(letterhead::save).layer(upload_limit());
    Router::new()
        .typed_get(history::of_everything)
        .typed_get(backups::show)
        .typed_post(backups::submit)
        .typed_get(backups::download)
        .typed_get(backups::export_event)
        .typed_get(history::of_tournament)
        .typed_get(letterhead::logo)
        .typed_get(letterhead::form)
        .merge(backup_upload)
        .merge(uploads)
}
