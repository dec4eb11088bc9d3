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
use axum::routing::{get, post};

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/network", get(network::show).post(network::switch))
        .route("/slip/{id}/{key}", get(slip::show).post(slip::submit))
        .route("/matches/{id}/board", get(board::follow).post(board::open))
        .route("/boards/{key}", get(board::show).post(board::command))
        .route("/practice", post(board::open_practice))
        .route("/practice/{id}", get(board::practice).post(board::command_practice))
        .route("/events/{id}/hall", get(controls::show))
        .route("/events/{id}/clock", post(controls::work_clock))
        .route("/events/{id}/visibility", post(controls::set_visibility))
        .route("/events/{id}/queue", get(queue::show).post(queue::settle))
        .route("/events/{id}/projector", get(projector::show))
        .route("/events/{id}/find", get(find::show))
}
