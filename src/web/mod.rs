//! The pages and the JSON API, as twins over the same use cases.

mod api;
mod assets;
mod door;
mod failure;
mod live;
mod messages;
mod pages;
mod security;
mod view;
mod visit;

use axum::Router;
use axum::routing::get;
pub use door::{Door, Peer};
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
        .route("/live", get(live::poll))
        .layer(axum::middleware::from_fn_with_state(app.clone(), security::admit))
        .with_state(app)
}
