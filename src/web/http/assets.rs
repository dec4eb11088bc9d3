//! Styles, scripts and pictures, built into the program.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "assets"]
struct Assets;

/// This is no typed path, since that would escape the slash in a name such as `css/base.css`.
pub const ROUTE: &str = "/assets/{hash}/{*name}";

/// Returns an address that changes with the content, so that a browser may keep it for ever.
pub fn url(name: &str) -> String {
    let hash = Assets::get(name).map(|file| hex::encode(&file.metadata.sha256_hash()[..6]));
    format!("/assets/{}/{name}", hash.unwrap_or_default())
}

/// Returns a style sheet or a script, for a page that must stand alone.
pub fn text(name: &str) -> String {
    Assets::get(name).map(|file| String::from_utf8_lossy(&file.data).into_owned()).unwrap_or_default()
}

pub async fn serve(Path((_hash, name)): Path<(String, String)>) -> Response {
    let Some(file) = Assets::get(&name) else { return StatusCode::NOT_FOUND.into_response() };
    let headers = [(CONTENT_TYPE, file.metadata.mimetype()), (CACHE_CONTROL, "public, max-age=31536000, immutable")];
    (headers, file.data).into_response()
}
