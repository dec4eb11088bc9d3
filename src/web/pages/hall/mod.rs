//! The pages for the devices in the hall: phones, table boards and the projector.

pub mod board;
pub mod controls;
pub mod find;
pub mod network;
pub mod parts;
pub mod projector;
pub mod queue;
pub mod slip;

use axum::Router;
use axum_extra::routing::RouterExt;

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(network::show)
        .typed_post(network::switch)
        .typed_get(slip::show)
        .typed_post(slip::submit)
        .typed_get(board::follow)
        .typed_post(board::open)
        .typed_get(board::show)
        .typed_post(board::command)
        .typed_get(controls::show)
        .typed_post(controls::work_clock)
        .typed_post(controls::set_visibility)
        .typed_get(queue::show)
        .typed_post(queue::settle)
        .typed_get(projector::show)
        .typed_get(find::show)
        .typed_get(find::show_by_short_address)
}
