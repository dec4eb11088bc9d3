//! Carrying a Swiss tournament to or from another program.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::exchange::trf;
use crate::app::{App, Error, Organiser, Result};
use crate::files::trf::Letters;
use crate::files::{FileError, MOST_BYTES};
use crate::text::phrases::Named;
use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::pages::shared::multipart::Parts;
use crate::web::pages::shared::replies::{attachment, redirect};
use crate::web::paths;

#[derive(Template)]
#[template(path = "exchange/import_trf.html")]
struct ImportPage<'a> {
    context: &'a PageContext,
}

pub async fn form(_: paths::ImportTrf, _: Organiser, context: PageContext) -> Result<Response> {
    context.show(&ImportPage { context: &context })
}

pub async fn import(
    _: paths::ImportTrf,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    let imported = match parts.file("file") {
        Some(file) => trf::import(&app, &by, file, t!(context.l, "format-swiss")).await,
        None => Err(Error::File(if parts.is_too_large { FileError::TooLarge } else { FileError::Empty })),
    };
    match imported {
        Ok(id) => Ok(redirect(paths::Tournament(id))),
        Err(error) => form(paths::ImportTrf, by, context.failed(error)?).await,
    }
}

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    ascii: bool,
}

pub async fn export(
    paths::ExportTrf(id): paths::ExportTrf,
    State(app): State<App>,
    by: Organiser,
    Query(wanted): Query<Wanted>,
) -> Result<Response> {
    let letters = if wanted.ascii { Letters::Ascii } else { Letters::AsTyped };
    let (tournament, text) = trf::export(&app, &by, id, letters).await?;
    Ok(attachment(&tournament.setup.name, "trf", "text/plain; charset=utf-8", text.into_bytes()))
}
