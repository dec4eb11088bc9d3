//! Backups, event files, and bringing back what was deleted.

use askama::Template;
use axum::Form;
use axum::extract::{Multipart, State};
use axum::http::StatusCode;
use axum::response::Response;
use chrono::Local;
use serde::Deserialize;
use tokio::fs::File;
use tokio::io::AsyncWriteExt;

use crate::app::admin::backups::{self, Backup, Cause};
use crate::app::events::deletions::{self, DAYS_KEPT, Deletion};
use crate::app::events::event;
use crate::app::exchange::archive;
use crate::app::{App, ArchiveError, Error, Organiser, Result, StorageError};
use crate::files::FileError;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::multipart::Parts;
use crate::web::pages::shared::replies::{attachment, redirect};
use crate::web::paths;

pub const LARGEST_BACKUP: usize = 1 << 30;

#[derive(Template)]
#[template(path = "admin/backups.html")]
struct BackupsPage<'a> {
    context: &'a PageContext,
    is_failing: bool,
    folder: String,
    backups: Vec<Backup>,
    deleted: Vec<Deletion>,
}

impl Named for Cause {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Migration => t!(l, "backup-migration"),
            Self::Import => t!(l, "backup-import"),
            Self::Round => t!(l, "backup-round"),
            Self::Deletion => t!(l, "backup-deletion"),
            Self::Interval => t!(l, "backup-interval"),
            Self::Restore => t!(l, "backup-restore"),
        }
    }
}

pub async fn show(_: paths::Backups, State(app): State<App>, by: Organiser, context: PageContext) -> Result<Response> {
    let (folder, backups) = backups::list(&app, &by);
    context.show(&BackupsPage {
        context: &context,
        is_failing: backups::are_failing(&app, &by),
        folder: folder.display().to_string(),
        backups,
        deleted: deletions::list(&app, &by).await?,
    })
}

/// Brings back what was deleted, and leads to it. A friendly game is shown in its club's list.
async fn bring_back(app: &App, by: Organiser, deletion: i64) -> Result<Response> {
    let event = event::load(app, by, deletions::bring_back(app, &by, deletion).await?).await?;
    Ok(match event.sole().and_then(|sole| sole.tournament.friendly_of()) {
        Some(club) => redirect(paths::Friendlies(club)),
        None => redirect(paths::Event(event.id)),
    })
}

async fn conclude(app: App, by: Organiser, context: PageContext, done: Result<Response>) -> Result<Response> {
    match done {
        Ok(next) => Ok(next),
        Err(error) => show(paths::Backups, State(app), by, context.failed(error)?).await,
    }
}

/// Exactly one of this form's fields is set.
#[derive(Deserialize)]
pub struct BackupForm {
    restore: Option<String>,
    bring_back: Option<i64>,
    forget: Option<i64>,
}

pub async fn submit(
    _: paths::Backups,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(form): Form<BackupForm>,
) -> Result<Response> {
    let done = match form {
        BackupForm { restore: Some(name), .. } => {
            backups::restore_named(&app, &by, &name).await.map(|()| Notice::Restored.at(paths::Home))
        }
        BackupForm { bring_back: Some(id), .. } => bring_back(&app, by, id).await,
        BackupForm { forget: Some(id), .. } => {
            deletions::forget(&app, &by, id).await.map(|()| Notice::Gone.at(paths::Backups))
        }
        _ => Err(Error::NotFound),
    };
    conclude(app, by, context, done).await
}

pub async fn download(_: paths::DownloadBackup, State(app): State<App>, by: Organiser) -> Result<Response> {
    let backup = backups::snapshot(&app, &by).await?;
    Ok(attachment(&Local::now().format("dokuztas %F %H%M").to_string(), "db", "application/vnd.sqlite3", backup))
}

pub async fn upload(
    _: paths::UploadBackup,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    mut form: Multipart,
) -> Result<Response> {
    let restored = async {
        let broken = |error: axum::extract::multipart::MultipartError| {
            if error.status() == StatusCode::PAYLOAD_TOO_LARGE {
                Error::File(FileError::TooLarge)
            } else {
                Error::BadBackup(StorageError::Damaged)
            }
        };
        let scratch = backups::scratch(&app, &by)?;
        let mut part = form.next_field().await.map_err(broken)?.ok_or(Error::File(FileError::Empty))?;
        let path = scratch.path().join("upload.db");
        let mut file = File::create(&path).await?;
        while let Some(chunk) = part.chunk().await.map_err(broken)? {
            file.write_all(&chunk).await?;
        }
        file.flush().await?;
        drop(file);
        backups::restore(&app, &by, &path).await
    };
    let done = restored.await.map(|()| Notice::Restored.at(paths::Home));
    conclude(app, by, context, done).await
}

pub async fn export_event(
    paths::ExportEvent(id): paths::ExportEvent,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    let (name, bytes) = archive::export(&app, &by, id).await?;
    Ok(attachment(&name, "dokuztas", "application/json", bytes))
}

pub async fn import_event(
    _: paths::ImportEvent,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    let imported = match parts.file("file") {
        Some(file) => archive::import(&app, &by, file.to_vec()).await,
        None if parts.is_too_large => Err(Error::Archive(ArchiveError::TooLarge)),
        None => Err(Error::File(FileError::Empty)),
    };
    conclude(app, by, context, imported.map(|event| Notice::Added.at(paths::Event(event)))).await
}
