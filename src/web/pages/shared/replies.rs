//! Replies that are not pages: redirects, cookies and downloads.

use std::fmt::Display;

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::cookie::{Cookie, SameSite};

use crate::text::names::loose;

pub fn redirect(to: impl Display) -> Response {
    Redirect::to(&to.to_string()).into_response()
}

pub fn cookie(name: &'static str, value: String, life: time::Duration) -> Cookie<'static> {
    Cookie::build((name, value)).path("/").http_only(true).same_site(SameSite::Lax).max_age(life).build()
}

/// Sends a file as a download. The name keeps only plain letters and digits, so no text of a user's reaches the header
/// as anything else.
pub fn attachment(name: &str, extension: &str, media_type: &'static str, body: impl IntoResponse) -> Response {
    let plain = loose(name);
    let words: Vec<&str> = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "dokuztas".to_owned() } else { words.join("-") };
    (
        [(CONTENT_TYPE, media_type)],
        [(CONTENT_DISPOSITION, format!("attachment; filename=\"{stem}.{extension}\""))],
        body,
    )
        .into_response()
}
