//! Ratings and seasons.

pub mod ratings;
pub mod seasons;

use axum::Router;
use axum_extra::routing::RouterExt;

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(ratings::show)
        .typed_get(seasons::blank)
        .typed_post(seasons::create)
        .typed_get(seasons::show)
        .typed_post(seasons::save)
        .typed_post(seasons::delete)
}
