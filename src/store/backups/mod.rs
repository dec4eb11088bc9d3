//! Whole copies of the database, in a folder beside it.

mod restore;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use sqlx::SqlitePool;
use tempfile::TempDir;

use super::{StorageError, Store, inspect, readers};

const STAMP: &str = "%Y-%m-%d_%H-%M-%S%.3f";
const SCRATCH: &str = ".draft-";
const LATEST_KEPT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Migration,
    Import,
    Round,
    Deletion,
    /// Also at a start and a stop, if there is anything new.
    Interval,
    Restore,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// Of its file.
    pub name: String,
    pub at: DateTime<Utc>,
    pub cause: Cause,
}

impl Backup {
    fn named(name: String) -> Option<Self> {
        let (stamp, cause) = name.strip_suffix(".db")?.rsplit_once('_')?;
        let at = NaiveDateTime::parse_from_str(stamp, STAMP).ok()?.and_utc();
        let cause = serde_plain::from_str(cause).ok()?;
        Some(Self { name, at, cause })
    }
}

pub fn folder(database: &Path) -> PathBuf {
    database.with_added_extension("backups")
}

/// The latest first. Other files in the folder are left alone.
pub fn list(database: &Path) -> Vec<Backup> {
    let files = fs::read_dir(folder(database)).into_iter().flatten().flatten();
    let mut backups: Vec<Backup> =
        files.filter_map(|file| Backup::named(file.file_name().into_string().ok()?)).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.at));
    backups
}

/// A folder that goes when it is dropped, on the disk of the database.
pub fn scratch(database: &Path) -> Result<TempDir, StorageError> {
    fs::create_dir_all(folder(database))?;
    Ok(TempDir::with_prefix_in(SCRATCH, folder(database))?)
}

/// Removes the drafts that a crash has left, which hold names like any backup.
pub fn sweep(database: &Path) {
    for draft in fs::read_dir(folder(database)).into_iter().flatten().flatten() {
        if draft.file_name().to_string_lossy().starts_with(SCRATCH) {
            drop(fs::remove_dir_all(draft.path()));
        }
    }
}

/// The database is only read, and not migrated, since another version may be running on it.
pub async fn copy_file(database: &Path, to: &Path) -> Result<(), StorageError> {
    let source = readers(database);
    let copied =
        async { if inspect(&source).await? == 0 { Err(StorageError::Damaged) } else { copy(&source, to).await } }.await;
    source.close().await;
    copied
}

pub(super) async fn take(source: &SqlitePool, database: &Path, cause: Cause) -> Result<(), StorageError> {
    // It gets its name only once it is whole.
    let scratch = scratch(database)?;
    let now = Utc::now();
    let draft = scratch.path().join("draft.db");
    copy(source, &draft).await?;
    let name = format!("{}_{}.db", now.format(STAMP), serde_plain::to_string(&cause).unwrap_or_default());
    fs::rename(draft, folder(database).join(name))?;
    for old in surplus(list(database), now) {
        // One that is open elsewhere goes next time.
        drop(fs::remove_file(folder(database).join(old.name)));
    }
    Ok(())
}

/// A copy of the live file would miss what is in its log.
pub(super) async fn copy(source: &SqlitePool, to: &Path) -> Result<(), StorageError> {
    sqlx::query("VACUUM INTO ?").bind(to.to_string_lossy()).execute(source).await?;
    let file = tokio::fs::OpenOptions::new().write(true).open(to).await?;
    Ok(file.sync_all().await?)
}

/// Beyond the latest, the last of each hour stays for two days, of each day for a month, and of each month for a year.
fn surplus(mut backups: Vec<Backup>, now: DateTime<Utc>) -> Vec<Backup> {
    let mut periods = HashSet::new();
    backups.drain(..LATEST_KEPT.min(backups.len()));
    backups.retain(|backup| {
        let period = match now - backup.at {
            // Whatever else goes, a mistaken restore or upgrade can be taken back for a month.
            age if age < TimeDelta::days(31) && matches!(backup.cause, Cause::Restore | Cause::Migration) => {
                return false;
            }
            age if age < TimeDelta::days(2) => "%F %H",
            age if age < TimeDelta::days(31) => "%F",
            age if age < TimeDelta::days(366) => "%Y-%m",
            _ => return true,
        };
        !periods.insert(backup.at.format(period).to_string())
    });
    backups
}

impl Store {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub async fn back_up(&self, cause: Cause) -> Result<(), StorageError> {
        take(&self.readers, &self.path, cause).await
    }

    /// The file must be empty, or not there yet.
    pub async fn copy_to(&self, file: &Path) -> Result<(), StorageError> {
        copy(&self.readers, file).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_years_of_backups_are_thinned_to_about_a_hundred() {
        let now: DateTime<Utc> = "2026-12-25T12:00:00Z".parse().unwrap();
        let at =
            |nth: i64| Backup { name: nth.to_string(), at: now - TimeDelta::minutes(30 * nth), cause: Cause::Interval };
        let mut all: Vec<Backup> = (0..2 * 366 * 48).map(at).collect();
        all[500].cause = Cause::Restore;
        let gone: HashSet<String> = surplus(all.clone(), now).into_iter().map(|backup| backup.name).collect();
        all.retain(|backup| !gone.contains(&backup.name));
        let within = |days| all.iter().filter(|backup| now - backup.at < TimeDelta::days(days)).count();
        assert_eq!([within(2), within(31), all.len()], [12 + 43, 12 + 43 + 30 + 1, 12 + 43 + 30 + 1 + 12]);
    }
}
