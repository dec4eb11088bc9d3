//! Forms that several pages share. Each keeps what was typed, so that it can be shown again.

mod parts;
mod roll;
mod setup;

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
pub use parts::Parts;
pub use roll::{Questions, Register, RollForm};
use serde::de::DeserializeOwned;
pub use setup::{FormatChoice, SetupForm};

use crate::app::{Field, Flaw, Result};
use crate::referee::{BySide, Settings};

/// A posted form, in which a name may repeat. It is read into a tuple of parts, each taking the fields that it knows.
pub struct Posted<T>(pub T);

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

/// A typed stone count, which is for both players or for neither.
pub fn stones(typed: BySide<&str>, settings: &Settings) -> Result<Option<BySide<u8>>> {
    if typed.light.trim().is_empty() && typed.dark.trim().is_empty() {
        return Ok(None);
    }
    let flaw = Flaw::OutOfRange { least: 0, most: settings.variant.stones().into() };
    typed.map(|count| count.trim().parse().ok()).both().map(Some).ok_or(Field::Stones.flaw(flaw))
}
