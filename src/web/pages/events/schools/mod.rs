//! Entries by school: the terms, the form that is sent out, the files that come back, and each school's list.

mod answers;
mod form;
mod intake;
mod list;
mod terms;

use axum::Router;
use axum_extra::routing::RouterExt;

use crate::app::App;
use crate::app::events::schools::intake::LARGEST_BATCH;
use crate::web::pages::shared::multipart::upload_limit;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_post(answers::receive)
        .layer(upload_limit(LARGEST_BATCH))
        .typed_get(answers::show)
        .typed_get(terms::new_form)
        .typed_post(terms::create)
        .typed_get(terms::form)
        .typed_post(terms::save)
        .typed_get(form::download)
        .typed_get(intake::show)
        .typed_post(intake::submit)
        .typed_get(list::show)
        .typed_post(list::save)
        .typed_post(list::remove)
}
