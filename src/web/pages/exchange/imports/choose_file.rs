//! Choosing the file for a tournament that is not yet stored, or for the categories of an event.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::preview_of_parts;
use crate::app::exchange::imports::{self, Target, Upload};
use crate::app::{App, Organiser, Result};
use crate::files::{FileError, MOST_BYTES};
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::EventId;
use crate::web::http::context::PageContext;
use crate::web::pages::exchange::files;
use crate::web::pages::shared::multipart::Parts;
use crate::web::pages::shared::replies::redirect;
use crate::web::paths;

#[derive(Template)]
#[template(path = "exchange/choose_file.html")]
struct FilePage<'a> {
    context: &'a PageContext,
    upload: &'a Upload,
    pasted: &'a str,
}

#[derive(Deserialize)]
pub struct Within {
    /// Without an event, the players go to a new one.
    within: Option<EventId>,
}

pub async fn for_categories(
    _: paths::UploadToCategories,
    State(app): State<App>,
    by: Organiser,
    Query(Within { within }): Query<Within>,
) -> Result<Response> {
    Ok(redirect(paths::UploadFile(imports::await_file(&app, &by, Target::Categories(within), String::new())?)))
}

pub async fn form(
    paths::UploadFile(key): paths::UploadFile,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let upload = imports::upload(&app, &by, &key)?;
    context.show(&FilePage { context: &context, upload: &upload, pasted: upload.pasted.as_deref().unwrap_or_default() })
}

pub async fn receive(
    paths::UploadFile(key): paths::UploadFile,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    let upload = imports::upload(&app, &by, &key)?;
    match preview_of_parts(&app, &by, upload.target.clone(), &parts).await {
        Ok(preview) => Ok(preview),
        Err(error) => {
            let context = context.failed(error)?;
            context.show(&FilePage { context: &context, upload: &upload, pasted: &parts.text("pasted") })
        }
    }
}
