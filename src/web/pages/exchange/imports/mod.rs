//! Choosing a file, its preview, and the receipt with its undo.

pub mod choose_file;
mod columns;
mod results;
mod roster;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::files;
use crate::app::club::ladders;
use crate::app::exchange::imports::{self, Import, ImportId, ImportKind, Imported, Target};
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
use crate::web::pages::shared::tabs::Tab;
use crate::web::paths;

pub async fn players_into_register(
    _: paths::RegisterFiles,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    receive(&app, by, context, Target::Register, parts).await
}

pub async fn players(
    paths::UploadPlayers(id): paths::UploadPlayers,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    receive(&app, by, context, Target::Entries(id, Vec::new()), parts).await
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
    let tournament = target.tournament();
    match preview_of_parts(app, &by, target, &parts).await {
        Ok(preview) => Ok(preview),
        Err(error) => files::page(app, by, &context.failed(error)?, tournament, &parts.text("pasted")).await,
    }
}

/// Reads what an upload's form has sent, and leads on to its preview.
async fn preview_of_parts(app: &App, by: &Organiser, target: Target, parts: &Parts) -> Result<Response> {
    if parts.is_too_large {
        return Err(Error::File(FileError::TooLarge));
    }
    let file = parts.file("file").map(|file| file.to_vec());
    Ok(redirect(paths::Upload(imports::receive(app, by, target, file, parts.text("pasted")).await?)))
}

/// Reads pasted text, and leads on to its preview.
pub async fn preview_of(app: &App, by: &Organiser, target: Target, pasted: String) -> Result<Response> {
    Ok(redirect(paths::Upload(imports::receive(app, by, target, None, pasted).await?)))
}

/// The fields of either preview.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PreviewForm {
    column: Vec<String>,
    /// The ticked rows.
    row: Vec<String>,
    /// These rows had no box to tick. Spaces part them.
    without_box: String,
    identity: Vec<String>,
    all_are_known: Option<bool>,
    class: String,
    school: String,
    /// The spellings that are schools of their own. A blank stands for one that is not.
    apart: Vec<String>,
    alias: Vec<String>,
    round: Option<u32>,
    /// The choices that the rows were read with. Absent before the first preview.
    shown: Option<String>,
    import: bool,
    /// This imports too, and leaves a new tournament undrawn.
    draw_later: bool,
    /// This is a corrected text, to be read in place of the one that was pasted.
    pasted: Option<String>,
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
    let next = async {
        Ok(Some(match (&form.pasted, &upload.target) {
            (Some(corrected), target) => preview_of(&app, &by, target.clone(), corrected.clone()).await?,
            _ if !form.import && !form.draw_later => return Ok(None),
            _ if !form.has_seen_its_rows() => return Err(Error::PreviewOutdated),
            (_, Target::Results(_)) => {
                redirect(paths::Import(imports::import_results(&app, &by, &upload, &results::choices(&form)).await?))
            }
            _ => match imports::import_roster(&app, &by, &upload, &roster::choices(&form), !form.draw_later).await? {
                Imported { drawn: Some(tournament), .. } => redirect(Tab::Matches.path(tournament)),
                Imported { id, .. } => redirect(after_import(&upload.target, id)),
            },
        }))
    };
    match next.await {
        Ok(Some(next)) => return Ok(next),
        Ok(None) => {}
        Err(error) => context = context.failed(error)?,
    }
    match upload.target {
        Target::Results(id) => results::page(&app, by, &context, &upload, id, &form).await,
        _ => roster::page(&app, by, &context, &upload, &form).await,
    }
}

/// Returns where an import leads: on to the categories that its players are for, or else to its receipt.
fn after_import(target: &Target, id: ImportId) -> String {
    match target {
        Target::Categories(Some(event)) => format!("{}?import={id}&within={event}#plan", paths::NewEvent),
        Target::Categories(None) => format!("{}?import={id}", paths::NewEvent),
        _ => paths::Import(id).to_string(),
    }
}

#[derive(Template)]
#[template(path = "exchange/import_receipt.html")]
struct ReceiptPage<'a> {
    context: &'a PageContext,
    import: Import,
    /// It went to a ladder that goes on, which has no draw to go on to.
    is_for_a_ladder: bool,
}

pub async fn receipt(
    paths::Import(id): paths::Import,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let import = imports::get(&app, &by, id).await?;
    let running = ladders::running(&app, by.into()).await?;
    let is_for_a_ladder = running.iter().any(|ladder| Some(ladder.tournament.id) == import.tournament);
    context.show(&ReceiptPage { context: &context, import, is_for_a_ladder })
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
