//! The pages and the JSON API, as twins over the same use cases.

mod api;
mod assets;
mod failure;
mod messages;
mod pages;
mod security;
mod view;
mod visit;

use axum::Router;
use axum::routing::get;
use tower_http::compression::CompressionLayer;

use crate::app::App;

pub fn router(app: App) -> Router {
    Router::new()
        .merge(pages::router(&app))
        .nest("/api/v1", api::router(&app))
        .route("/assets/{hash}/{*name}", get(assets::serve))
        .layer(axum::middleware::map_response(security::add_headers))
        .layer(CompressionLayer::new())
        .route("/healthz", get("ok"))
        .with_state(app)
}
