//! The address of one school's page within an event.

use std::fmt::Display;

use serde::Deserialize;

/// The query that names a school.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SchoolQuery {
    pub school: String,
}

pub fn for_school(path: impl Display, school: &str) -> String {
    format!("{path}?school={}", form_urlencoded::byte_serialize(school.as_bytes()).collect::<String>())
}
