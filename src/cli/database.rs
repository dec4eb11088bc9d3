//! Finding and opening the database for a command.

use std::path::PathBuf;

use directories::ProjectDirs;

use super::{L, Result, Trouble};
use crate::app::{App, OpenError};
use crate::text::t;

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

    /// Creates the file, and its folder, if need be.
    pub async fn open(&self) -> Result<App> {
        self.open_with(None).await
    }

    pub async fn open_with(&self, clock_file: Option<PathBuf>) -> Result<App> {
        let path = self.path()?;
        let trouble =
            |cause: String| Trouble(t!(L, "cli-cannot-open", path = path.display().to_string(), cause = cause));
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(|error| trouble(error.to_string()))?;
        }
        App::open(&path, clock_file).await.map_err(|error| {
            trouble(match error {
                OpenError::Foreign => t!(L, "cli-foreign-database"),
                OpenError::Newer => t!(L, "cli-newer-database"),
                other => other.to_string(),
            })
        })
    }
}
