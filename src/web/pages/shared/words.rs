//! Small values as a template writes them.

use serde::Serialize;

use crate::referee::{Millis, Settings};

/// Returns the word that serde gives a value, for a form's value or a CSS class.
pub fn word(value: impl Serialize) -> String {
    serde_plain::to_string(&value).unwrap_or_default()
}

/// Writes a time as `19:05`, with a second that has begun still shown.
pub fn clock(left: Millis) -> String {
    let seconds = left.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Writes a tournament's rules as the query of a page that needs no tournament, such as a paper board.
pub fn rules_query(settings: &Settings) -> String {
    serde_html_form::to_string(settings).unwrap_or_default()
}

/// Returns the names and values of the hidden fields that carry a value through a form.
pub fn fields(value: impl Serialize) -> Vec<(String, String)> {
    form_urlencoded::parse(serde_html_form::to_string(value).unwrap_or_default().as_bytes()).into_owned().collect()
}
