//! The register, and each player in it.

pub mod parts;
pub mod personal_data;
pub mod player;
pub mod register;
pub mod schools;

use axum::Router;
use axum_extra::routing::RouterExt;

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(register::list)
        .typed_post(register::add)
        .typed_get(player::show)
        .typed_post(player::edit)
        .typed_post(player::remove)
        .typed_get(player::plan_merge)
        .typed_post(player::merge)
        .typed_post(player::undo_merge)
        .typed_get(personal_data::export)
        .typed_get(personal_data::print)
        .typed_post(personal_data::erase)
        .typed_get(schools::show)
        .typed_post(schools::submit)
}
