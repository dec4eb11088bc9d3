//! Whole copies of the database, in a folder beside it.

mod restore;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::SqlitePool;
use tempfile::TempDir;

use super::{StorageError, Store, inspect, readers};

const STAMP: &str = "%Y-%m-%d_%H-%M-%S%.3f";
const SCRATCH: &str = ".draft-";
const LATEST_KEPT: usize = 12;
/// Beyond the latest, the last backup stays of so many hours, days and months in which there is one.
const PERIODS_KEPT: [(&str, usize); 3] = [("%F %H", 24), ("%F", 30), ("%Y-%m", 12)];
/// Whatever else goes, so many of the latest restores and upgrades can be taken back.
const TURNING_POINTS_KEPT: usize = 3;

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
    /// Counts the backups in the order of taking, whatever the clock said. Those of version 0.1.0 have none.
    pub serial: Option<u64>,
    /// The id of the last history row that it has.
    pub history_id: Option<i64>,
}

impl Backup {
    fn named(name: String) -> Option<Self> {
        let stem = name.strip_suffix(".db")?;
        let (stem, numbers) = stem.split_once('+').unwrap_or((stem, ""));
        let (serial, history_id) = numbers.split_once('+').unwrap_or_default();
        let (serial, history_id) = (serial.parse().ok(), history_id.parse().ok());
        let (stamp, cause) = stem.rsplit_once('_')?;
        let at = NaiveDateTime::parse_from_str(stamp, STAMP).ok()?.and_utc();
        let cause = serde_plain::from_str(cause).ok()?;
        Some(Self { name, at, cause, serial, history_id })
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
    backups.sort_by_key(|backup| std::cmp::Reverse((backup.serial, backup.at)));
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
    let history_id = last_history_id(source).await?;
    let draft = scratch.path().join("draft.db");
    copy(source, &draft).await?;
    let serial = list(database).first().and_then(|latest| latest.serial).unwrap_or_default().saturating_add(1);
    let cause = serde_plain::to_string(&cause).unwrap_or_default();
    let name = format!("{}_{cause}+{serial}+{history_id}.db", Utc::now().format(STAMP));
    fs::rename(draft, folder(database).join(name))?;
    for old in surplus(list(database)) {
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

/// Returns the greatest id that the history has given out, which no deletion or restore makes smaller.
async fn last_history_id(source: &SqlitePool) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'history'")
        .fetch_one(source)
        .await
}

/// Picks those of the backups, the latest first, that need not stay. It counts periods and not ages, so that a clock
/// that jumps ahead costs none.
fn surplus(mut backups: Vec<Backup>) -> Vec<Backup> {
    let mut periods = PERIODS_KEPT.map(|(format, most)| (format, most, HashSet::new()));
    let mut turning_points = 0;
    backups.drain(..LATEST_KEPT.min(backups.len()));
    backups.retain(|backup| {
        let is_turning_point = matches!(backup.cause, Cause::Restore | Cause::Migration);
        turning_points += usize::from(is_turning_point);
        let mut stays = is_turning_point && turning_points <= TURNING_POINTS_KEPT;
        for (format, most, seen) in &mut periods {
            stays |= seen.len() < *most && seen.insert(backup.at.format(format).to_string());
        }
        !stays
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

    /// Whether the history goes on after the latest backup.
    pub async fn has_news(&self) -> sqlx::Result<bool> {
        let backed_up = list(&self.path).first().map_or(Some(0), |latest| latest.history_id);
        Ok(backed_up != Some(last_history_id(&self.readers).await?))
    }

    /// Copies the whole database in memory, which needs no room on any disk.
    pub async fn snapshot(&self) -> sqlx::Result<Vec<u8>> {
        /// These bytes of the header say that the file has a write-ahead log, which the copy has not.
        const JOURNAL_MODE: std::ops::Range<usize> = 18..20;
        let mut bytes = self.read().await?.serialize(None).await?.to_vec();
        bytes[JOURNAL_MODE].fill(1);
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use chrono::TimeDelta;

    use super::*;

    /// Returns what stays of two years of backups every half hour, the latest of which is dated so many days ahead.
    fn thinned(days_ahead: i64) -> Vec<String> {
        let now: DateTime<Utc> = "2026-12-25T12:00:00Z".parse().unwrap();
        let backup = |nth: i64| Backup {
            name: nth.to_string(),
            at: now - TimeDelta::minutes(30 * nth) + TimeDelta::days(if nth == 0 { days_ahead } else { 0 }),
            cause: if nth == 501 { Cause::Restore } else { Cause::Interval },
            serial: None,
            history_id: None,
        };
        let all: Vec<Backup> = (0..2 * 366 * 48).map(backup).collect();
        let gone: HashSet<String> = surplus(all.clone()).into_iter().map(|backup| backup.name).collect();
        all.into_iter().map(|backup| backup.name).filter(|name| !gone.contains(name)).collect()
    }

    #[test]
    fn two_years_of_backups_are_thinned_whatever_the_clock_says() {
        // Two of the days, and two of the months, have a backup among the shorter periods already.
        assert_eq!(thinned(0).len(), 12 + 24 + 28 + 10 + 1);
        assert!(thinned(0).contains(&"501".to_owned()));
        assert_eq!(thinned(400), thinned(0));
    }
}
