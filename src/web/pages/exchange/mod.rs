//! Files in and out.

pub mod files;
pub mod imports;
pub mod publish;
pub mod trf;

use axum::Router;
use axum_extra::routing::RouterExt;

use super::shared::multipart::upload_limit;
use crate::app::App;
use crate::files::MOST_BYTES;

pub fn routes() -> Router<App> {
    let uploads = Router::new()
        .typed_post(imports::players_into_register)
        .typed_post(imports::players)
        .typed_post(imports::results)
        .typed_post(imports::choose_file::receive)
        .typed_post(trf::import)
        .typed_post(imports::decide)
        .layer(upload_limit(MOST_BYTES));
    Router::new()
        .typed_get(trf::export)
        .typed_get(files::download_register)
        .typed_get(files::download)
        .typed_get(files::download_games)
        .typed_get(imports::receipt)
        .typed_post(imports::undo)
        .typed_post(imports::redo)
        .typed_get(files::of_register)
        .typed_get(files::of_tournament)
        .typed_get(trf::form)
        .typed_get(imports::preview)
        .typed_get(imports::choose_file::form)
        .typed_get(imports::choose_file::for_categories)
        .typed_get(publish::show)
        .typed_post(publish::save_refusals)
        .typed_get(publish::site::show)
        .typed_get(publish::picture::show)
        .merge(uploads)
}
