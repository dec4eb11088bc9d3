//! The pages and the JSON API, as twins over the same use cases.

mod api;
mod http;
mod pages;

use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::timeout::{RequestBodyTimeoutLayer, TimeoutLayer};

pub use self::http::listener::Listener;
pub use self::http::messages::error as explain;
pub use self::http::paths;
pub use self::http::server::serve;
use crate::app::App;
use http::{assets, live, security};

/// A whole request must arrive within this time, which allows for the upload of a backup.
const LONGEST_REQUEST: Duration = Duration::from_mins(5);
/// This is the longest wait between two pieces of a body.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

/// Builds the router. The `names` are those that it answers to besides its addresses, such as a proxy's.
pub fn router(app: App, names: Vec<String>) -> Router {
    Router::new()
        .merge(pages::router(&app))
        .nest("/api/v1", api::router(&app))
        // A phone fetches these once, so they are worth packing more tightly than the pages.
        .route(assets::ROUTE, get(assets::serve).layer(CompressionLayer::new()))
        .layer(axum::middleware::map_response(security::add_headers))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
        .layer(RequestBodyTimeoutLayer::new(LONGEST_SILENCE))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, LONGEST_REQUEST))
        .route(paths::Health::PATH, get("ok"))
        .route(paths::Live::PATH, get(live::poll))
        .layer(axum::middleware::from_fn_with_state((app.clone(), names.into()), security::admit))
        .with_state(app)
}
