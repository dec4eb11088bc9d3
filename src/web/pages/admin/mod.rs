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
use crate::app::exchange::archive::LARGEST_EVENT_FILE;
use crate::files::MOST_BYTES;

pub fn routes() -> Router<App> {
    let backup_upload = Router::new().typed_post(backups::upload).layer(DefaultBodyLimit::max(backups::LARGEST_BACKUP));
    let uploads = Router::new()
        .typed_post(letterhead::save)
        .typed_post(letterhead::save_for_event)
        .layer(upload_limit(MOST_BYTES));
    let event_upload = Router::new().typed_post(backups::import_event).layer(upload_limit(LARGEST_EVENT_FILE));
    Router::new()
        .typed_get(history::of_everything)
        .typed_get(backups::show)
        .typed_post(backups::submit)
        .typed_get(backups::download)
        .typed_get(backups::export_event)
        .typed_get(history::of_tournament)
        .typed_get(letterhead::logo)
        .typed_get(letterhead::form)
        .typed_get(letterhead::event_logo)
        .typed_get(letterhead::event_form)
        .merge(backup_upload)
        .merge(event_upload)
        .merge(uploads)
}
