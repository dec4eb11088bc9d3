//! Choosing a file, its preview, and the receipt with its undo.

mod columns;
mod results;
mod roster;

use askama::Template;
use axum::body::Bytes;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::files;
use crate::app::exchange::imports::{self, Import, ImportId, ImportKind, Target};
use crate::app::{App, Error, Organiser, Result};
use crate::files::FileError;
use crate::text::t;
use crate::tournament::PlayerId;
use crate::web::http::context::PageContext;
use crate::web::http::messages;
use crate::web::pages::play::parts::confirm::{ConsentForm, confirm};
use crate::web::pages::shared::forms::{Fields, Posted};
use crate::web::pages::shared::multipart::Parts;
use crate::web::pages::shared::replies::redirect;
use crate::web::paths;

pub async fn players_into_register(
    _: paths::RegisterFiles,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    receive(&app, by, context, Target::Players(None), parts).await
}

pub async fn players(
    paths::UploadPlayers(id): paths::UploadPlayers,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    receive(&app, by, context, Target::Players(Some(id)), parts).await
}

pub async fn results(
    paths::UploadResults(id): paths::UploadResults,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    receive(&app, by, context, Target::Results(id), parts).await
}

async fn receive(app: &App, by: Organiser, context: PageContext, target: Target, parts: Parts) -> Result<Response> {
    let pasted = parts.text("pasted");
    let shown = match parts.file("file") {
        _ if parts.is_too_large => Err(Error::File(FileError::TooLarge)),
        Some(file) => preview_of(app, &by, target, file.clone()).await,
        None => preview_of(app, &by, target, pasted.clone().into()).await,
    };
    match shown {
        Ok(preview) => Ok(preview),
        Err(error) => files::page(app, by, &context.failed(error)?, target.tournament(), &pasted).await,
    }
}

/// Reads a file or pasted cells, and leads on to their preview.
pub async fn preview_of(app: &App, by: &Organiser, target: Target, bytes: Bytes) -> Result<Response> {
    Ok(redirect(paths::Upload(imports::receive(app, by, target, bytes.into()).await?)))
}

/// The fields of either preview.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PreviewForm {
    column: Vec<String>,
    /// The ticked rows.
    row: Vec<String>,
    identity: Vec<String>,
    class: String,
    school: String,
    /// The spellings that are schools of their own. A blank stands for one that is not.
    apart: Vec<String>,
    alias: Vec<String>,
    round: Option<u32>,
    /// The choices that the rows were read with. Absent before the first preview.
    shown: Option<String>,
    import: bool,
}

impl PreviewForm {
    fn aliases(&self) -> impl Iterator<Item = (String, PlayerId)> {
        let read = |alias: &String| {
            alias.split_once(':').and_then(|(id, typed)| Some((typed.to_owned(), PlayerId(id.parse().ok()?))))
        };
        self.alias.iter().filter_map(read)
    }

    /// Returns all that decides how rows are read, as one text.
    fn reading(&self, columns: &[String]) -> String {
        let mut aliases: Vec<_> = self.aliases().collect();
        aliases.sort();
        format!("{columns:?}{aliases:?}{:?}", self.round)
    }

    /// Whether the ticks were made on rows as they would be read now. If not, they are dropped, and nothing is saved.
    fn has_seen_its_rows(&self) -> bool {
        self.shown == Some(self.reading(&self.column))
    }
}

pub async fn preview(path: paths::Upload, app: State<App>, by: Organiser, context: PageContext) -> Result<Response> {
    decide(path, app, by, context, Posted((PreviewForm::default(),))).await
}

pub async fn decide(
    paths::Upload(key): paths::Upload,
    State(app): State<App>,
    by: Organiser,
    mut context: PageContext,
    Posted((form,)): Posted<(PreviewForm,)>,
) -> Result<Response> {
    let upload = imports::upload(&app, &by, &key)?;
    if form.import {
        let saved = match upload.target {
            _ if !form.has_seen_its_rows() => Err(Error::PreviewOutdated),
            Target::Players(_) => imports::import_roster(&app, &by, &upload, &roster::choices(&form)).await,
            Target::Results(_) => imports::import_results(&app, &by, &upload, &results::choices(&form)).await,
        };
        match saved {
            Ok(id) => return Ok(redirect(paths::Import(id))),
            Err(error) => context = context.failed(error)?,
        }
    }
    match upload.target {
        Target::Players(_) => roster::page(&app, by, &context, &upload, &form).await,
        Target::Results(id) => results::page(&app, by, &context, &upload, id, &form).await,
    }
}

#[derive(Template)]
#[template(path = "exchange/import_receipt.html")]
struct ReceiptPage<'a> {
    context: &'a PageContext,
    import: Import,
}

pub async fn receipt(
    paths::Import(id): paths::Import,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    context.show(&ReceiptPage { context: &context, import: imports::get(&app, &by, id).await? })
}

pub async fn undo(
    path: paths::UndoImport,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((consent,)): Posted<(ConsentForm,)>,
) -> Result<Response> {
    let done = imports::undo(&app, &by, path.0, &consent.read()).await;
    conclude(app, by, context, path.0, path.to_string(), done).await
}

pub async fn redo(
    path: paths::RedoImport,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((consent,)): Posted<(ConsentForm,)>,
) -> Result<Response> {
    let done = imports::redo(&app, &by, path.0, &consent.read()).await;
    conclude(app, by, context, path.0, path.to_string(), done).await
}

/// Leads back to the receipt, or shows first what posting to `action` would change.
async fn conclude(
    app: App,
    by: Organiser,
    context: PageContext,
    id: ImportId,
    action: String,
    done: Result<()>,
) -> Result<Response> {
    match done {
        Ok(()) => Ok(redirect(paths::Import(id))),
        Err(Error::Unconfirmed(effect)) => confirm(&context, &effect, action, paths::Import(id), &Fields::new()),
        Err(error) => receipt(paths::Import(id), State(app), by, context.failed(error)?).await,
    }
}
