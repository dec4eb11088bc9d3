//! Replies that are not pages: redirects, cookies and downloads.

use std::fmt::Display;

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::cookie::{Cookie, SameSite};

use crate::text::names::loose;

pub const DOCX: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

pub fn redirect(to: impl Display) -> Response {
    Redirect::to(&to.to_string()).into_response()
}

pub fn cookie(name: &'static str, value: String, life: time::Duration) -> Cookie<'static> {
    Cookie::build((name, value)).path("/").http_only(true).same_site(SameSite::Lax).max_age(life).build()
}

/// Keeps only the plain letters and digits of a name, so that no text of a user's reaches a header as anything else.
pub fn file_stem(name: &str) -> String {
    let plain = loose(name);
    let words: Vec<&str> = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "dokuztas".to_owned() } else { words.join("-") }
}

/// Sends a file as a download.
pub fn attachment(name: &str, extension: &str, media_type: &'static str, body: impl IntoResponse) -> Response {
    let stem = file_stem(name);
    (
        [(CONTENT_TYPE, media_type)],
        [(CONTENT_DISPOSITION, format!("attachment; filename=\"{stem}.{extension}\""))],
        body,
    )
        .into_response()
}
