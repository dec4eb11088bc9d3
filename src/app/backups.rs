//! Taking backups when they matter, and restoring one.

use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::{App, Error, Organiser, Result, Topic};
use crate::store::backups::{self, Backup, Cause};
use crate::store::{Deed, Fault, Store, archives};

const INTERVAL: Duration = Duration::from_mins(10);

impl App {
    /// Unless the latest backup has everything already.
    pub(super) async fn back_up(&self, cause: Cause) -> Result<()> {
        let (mut backed_up, revision) = (self.backed_up.lock().await, self.revision());
        if *backed_up != Some(revision) {
            self.store.back_up(cause).await?;
            *backed_up = Some(revision);
        }
        Ok(())
    }

    /// Thirty children must not wait because the folder of backups is full.
    pub(super) async fn back_up_if_possible(&self, cause: Cause) {
        if let Err(error) = self.back_up(cause).await {
            tracing::error!(?error, "no backup could be taken");
        }
    }

    /// At intervals while anything changes, for as long as the program runs.
    pub async fn keep_backups(self) {
        let at_start = self.revision();
        loop {
            if let Err(error) = self.forget_old_deletions().await {
                tracing::error!(?error, "old deleted events could not be cleared");
            }
            tokio::time::sleep(INTERVAL).await;
            if self.revision() != at_start {
                self.back_up_if_possible(Cause::Interval).await;
            }
        }
    }

    async fn forget_old_deletions(&self) -> Result<()> {
        let mut db = self.store.write().await?;
        archives::forget_old(&mut db).await?;
        Ok(db.commit().await?)
    }

    /// Their folder, and the backups in it.
    pub fn backups(&self, _: &Organiser) -> (PathBuf, Vec<Backup>) {
        (backups::folder(self.store.path()), backups::list(self.store.path()))
    }

    /// For a file on its way in or out.
    pub fn scratch(&self, _: &Organiser) -> Result<TempDir> {
        Ok(backups::scratch(self.store.path())?)
    }

    /// The file must not be there yet. Like the other commands, this is for whoever can read the database.
    pub async fn copy_to(&self, file: &Path) -> Result<()> {
        Ok(self.store.copy_to(file).await?)
    }

    pub async fn restore_named(&self, by: &Organiser, name: &str) -> Result<()> {
        let (folder, list) = self.backups(by);
        let backup = list.into_iter().find(|backup| backup.name == name).ok_or(Error::NotFound)?;
        self.restore(by, &folder.join(backup.name)).await
    }

    pub async fn restore(&self, by: &Organiser, backup: &Path) -> Result<()> {
        let (app, by, backup) = (self.clone(), *by, backup.to_owned());
        // On a task of its own, so that it is seen through if the browser gives up.
        let restored = tokio::spawn(async move {
            app.store.restore(&backup).await.map_err(in_backup)?;
            app.revisions.announce(Topic::All);
            let mut change = app.change(&by).await?;
            change.log(None, Deed::Restored).await?;
            change.commit().await
        });
        restored.await.map_err(Error::internal)?
    }

    /// With the program stopped. Returns where a database that was too damaged to back up has been put.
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
            Err(Fault::Damaged) => Store::replace_damaged(database, backup).await.map(Some).map_err(in_backup),
            Err(fault) => Err(fault.into()),
        }
    }
}

fn in_backup(fault: Fault) -> Error {
    if matches!(fault, Fault::Foreign | Fault::Newer | Fault::Damaged) { Error::BadBackup(fault) } else { fault.into() }
}
