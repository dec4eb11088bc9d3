//! Forms that several pages share. Each keeps what was typed, so that it can be shown again.

use std::str::FromStr;

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use chrono::NaiveDate;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use crate::app::{Field, Flaw, Result};
use crate::referee::{BySide, Settings};
use crate::tournament::Event;

/// A posted form, in which a name may repeat. It is read into a tuple of parts, each taking the fields that it knows.
pub struct Posted<T>(pub T);

/// The page to go back to afterwards.
#[derive(Deserialize)]
pub struct Return {
    #[serde(default)]
    pub next: String,
}

/// The receipt of an invitation or a token that the page is to show.
#[derive(Deserialize)]
pub struct JustMade {
    #[serde(default)]
    pub made: String,
}

/// Every field of a form, to post it again.
pub type Fields = Vec<(String, String)>;

macro_rules! posted {
    ($($part:ident),+) => {
        impl<S: Send + Sync, $($part: DeserializeOwned),+> FromRequest<S> for Posted<($($part,)+)> {
            type Rejection = Response;

            async fn from_request(request: Request, state: &S) -> std::result::Result<Self, Response> {
                let body = Bytes::from_request(request, state).await.map_err(IntoResponse::into_response)?;
                let malformed = |_| StatusCode::BAD_REQUEST.into_response();
                Ok(Self(($(serde_html_form::from_bytes::<$part>(&body).map_err(malformed)?,)+)))
            }
        }
    };
}

posted!(A);
posted!(A, B);
posted!(A, B, C);
posted!(A, B, C, D);
posted!(A, B, C, D, E);

/// Reads a typed stone count, which is for both players or for neither.
pub fn stones(typed: BySide<&str>, settings: &Settings) -> Result<Option<BySide<u8>>> {
    if typed.light.trim().is_empty() && typed.dark.trim().is_empty() {
        return Ok(None);
    }
    let flaw = Flaw::OutOfRange { least: 0, most: settings.variant.stones().into() };
    typed.map(|count| count.trim().parse().ok()).both().map(Some).ok_or(Field::Stones.flaw(flaw))
}

/// Reads a number that may be left blank.
pub fn number<T: FromStr>(typed: &str, field: Field) -> Result<Option<T>> {
    let typed = Some(typed.trim()).filter(|typed| !typed.is_empty());
    typed.map(str::parse).transpose().map_err(|_| field.flaw(Flaw::Unreadable))
}

/// Writes a number as [`number`] reads it.
pub fn typed(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

pub fn date(typed: &str) -> Result<NaiveDate> {
    typed.trim().parse().map_err(|_| Field::Date.flaw(Flaw::Unreadable))
}

pub fn event(name: &str, day: &str, venue: &str) -> Result<Event> {
    Ok(Event { name: Some(name.to_owned()), date: date(day)?, venue: Some(venue.to_owned()) })
}

/// Reads a `<select>` of ids whose first option is blank.
pub fn blank_as_none<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    field: D,
) -> std::result::Result<Option<T>, D::Error> {
    let typed = Some(String::deserialize(field)?).filter(|typed| !typed.is_empty());
    typed.as_deref().map(serde_plain::from_str).transpose().map_err(serde::de::Error::custom)
}
