//! Finding and opening the database for a command.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use directories::ProjectDirs;

use super::{L, Result, Trouble};
use crate::app::{App, Error, StorageError};
use crate::text::t;
use crate::web::explain;

#[derive(clap::Args, Default)]
pub struct Location {
    #[arg(long, value_name = "FILE", help = t!(L, "cli-db"))]
    db: Option<PathBuf>,
}

impl Location {
    pub fn path(&self) -> Result<PathBuf> {
        let usual = || Some(ProjectDirs::from("", "", "dokuztas")?.data_local_dir().join("dokuztas.db"));
        let path = self.db.clone().or_else(usual).ok_or_else(|| Trouble(t!(L, "cli-no-data-folder")))?;
        Ok(std::path::absolute(path)?)
    }

    /// For a command that would do harm on a new, empty database at a mistyped path.
    pub fn existing(&self) -> Result<PathBuf> {
        let path = self.path()?;
        if path.exists() { Ok(path) } else { Err(Trouble(t!(L, "cli-no-database", path = path.display().to_string()))) }
    }

    /// Creates the file, and its folder, if need be.
    pub async fn open(&self) -> Result<App> {
        self.open_with(None).await
    }

    pub async fn open_with(&self, clock_file: Option<PathBuf>) -> Result<App> {
        App::open(&self.in_its_folder()?, clock_file).await.map_err(|fault| self.trouble(fault))
    }

    /// Keeps other copies of the program off the database for as long as it is held. Nothing, if one has it now.
    pub fn lock(&self) -> Result<Option<File>> {
        let file = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(self.in_its_folder()?.with_added_extension("lock"))
            .map_err(|error| self.trouble(error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network drives have no locks, and SQLite's own still keep the file whole.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
        }
    }

    pub fn trouble(&self, fault: impl Into<StorageError>) -> Trouble {
        let path = self.path().map(|path| path.display().to_string()).unwrap_or_default();
        Trouble(t!(L, "cli-cannot-open", path = path, cause = explain(*L, &Error::Storage(fault.into()), None)))
    }

    pub fn in_its_folder(&self) -> Result<PathBuf> {
        let path = self.path()?;
        path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(|error| self.trouble(error))?;
        // Its lock and its backups are beside the file itself.
        Ok(if path.is_symlink() { path.canonicalize().unwrap_or(path) } else { path })
    }
}
