//! Taking backups when they matter, and restoring one.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::Duration;

use chrono::Utc;
use tempfile::TempDir;

use crate::app::exchange::archive;
use crate::app::{App, Error, Organiser, Result, Topic};
pub use crate::store::backups::{Backup, Cause};
use crate::store::events::deletions;
use crate::store::{HistoryEvent, StorageError, Store, backups};

const INTERVAL: Duration = Duration::from_mins(10);

/// Takes a backup, unless the latest one has everything already.
pub(in crate::app) async fn back_up(app: &App, cause: Cause) -> Result<()> {
    let mut backed_up = app.backed_up.lock().await;
    let revision = app.revision();
    if *backed_up == Some(revision) && !app.store.has_news().await? {
        return Ok(());
    }
    let taken = app.store.back_up(cause).await;
    app.backups_fail.store(taken.is_err(), Ordering::Relaxed);
    taken.map_err(|fault| {
        tracing::error!(?fault, "no backup could be taken");
        Error::Storage(if matches!(fault, StorageError::Other(_)) { StorageError::Disk } else { fault })
    })?;
    *backed_up = Some(revision);
    Ok(())
}

/// Whether the last try failed.
pub fn are_failing(app: &App, _: &Organiser) -> bool {
    app.backups_fail.load(Ordering::Relaxed)
}

pub async fn back_up_news(app: &App) {
    if app.store.has_news().await.unwrap_or(true) {
        back_up_if_possible(app, Cause::Interval).await;
    }
}

/// Takes a backup and carries on if that fails, since a full backup folder must not stop play.
pub(in crate::app) async fn back_up_if_possible(app: &App, cause: Cause) {
    drop(back_up(app, cause).await);
}

/// Takes a backup at the start and then at intervals, for as long as the program runs.
pub fn keep_taking(app: App) -> impl Future<Output = ()> {
    backups::sweep(app.store.path());
    async move {
        loop {
            back_up_news(&app).await;
            if let Err(error) = forget_old_deletions(&app).await {
                tracing::error!(?error, "old deleted events could not be cleared");
            }
            // An erasure may have found the log in use.
            drop(app.store.flush_log().await);
            tokio::time::sleep(INTERVAL).await;
        }
    }
}

async fn forget_old_deletions(app: &App) -> Result<()> {
    let mut db = app.store.write().await?;
    deletions::forget_old(&mut db, Utc::now()).await?;
    Ok(db.commit().await?)
}

/// Returns the backup folder and the backups in it.
pub fn list(app: &App, _: &Organiser) -> (PathBuf, Vec<Backup>) {
    (backups::folder(app.store.path()), backups::list(app.store.path()))
}

/// Makes a temporary place for a file that is being uploaded.
pub fn scratch(app: &App, _: &Organiser) -> Result<TempDir> {
    Ok(backups::scratch(app.store.path())?)
}

/// Returns a backup as it is now, also where the disk is full.
pub async fn snapshot(app: &App, _: &Organiser) -> Result<Vec<u8>> {
    Ok(app.store.snapshot().await?)
}

/// Copies the database without a login, since whoever can run the command can read it anyway. The `file` must be empty.
pub async fn copy_offline(database: &Path, file: &Path) -> Result<()> {
    Ok(backups::copy_file(database, file).await?)
}

pub async fn restore_named(app: &App, by: &Organiser, name: &str) -> Result<()> {
    let (folder, list) = list(app, by);
    let backup = list.into_iter().find(|backup| backup.name == name).ok_or(Error::NotFound)?;
    restore(app, by, &folder.join(backup.name)).await
}

pub async fn restore(app: &App, by: &Organiser, backup: &Path) -> Result<()> {
    let app = app.clone();
    let by = *by;
    let backup = backup.to_owned();
    // On a task of its own, so that it is seen through if the browser gives up.
    let restored = tokio::spawn(async move {
        app.store.restore(&backup).await.map_err(in_backup)?;
        app.revisions.announce(Topic::All);
        archive::finish_upgrade(&app).await?;
        let mut change = app.change(&by).await?;
        change.log(None, HistoryEvent::Restored).await?;
        change.commit().await
    });
    restored.await.map_err(Error::internal)?
}

/// Restores a backup while the program is stopped. Returns where a database that was too damaged to back up has been
/// put.
pub async fn restore_offline(database: &Path, backup: &Path) -> Result<Option<PathBuf>> {
    let opened = async {
        let store = Store::open(database).await?;
        let verdict = store.check().await;
        if verdict.is_err() {
            store.close().await;
        }
        verdict.map(|()| store)
    };
    match opened.await {
        Ok(store) => {
            let restored = store.restore(backup).await;
            store.close().await;
            restored.map(|()| None).map_err(in_backup)
        }
        Err(StorageError::Damaged) => Store::replace_damaged(database, backup).await.map(Some).map_err(in_backup),
        Err(fault) => Err(fault.into()),
    }
}

fn in_backup(fault: StorageError) -> Error {
    if matches!(fault, StorageError::Foreign | StorageError::Newer | StorageError::Damaged) {
        Error::BadBackup(fault)
    } else {
        fault.into()
    }
}
