//! The SQLite file, and all the SQL.

pub mod accounts;
pub mod arbiters;
pub mod archives;
pub mod backups;
pub mod boards;
pub mod claims;
pub mod club;
pub mod entries;
mod error;
pub mod events;
pub mod history;
pub mod imports;
pub mod incidents;
pub mod installation;
pub mod matches;
pub mod players;
pub mod repairs;
pub mod tournaments;
mod word;

use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::pool::PoolConnection;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Sqlite, SqliteConnection, SqlitePool};

pub use error::StorageError;
pub use history::event::{HistoryEvent, MatchEvent, MatchNote, RepairNote};

pub type Db = SqliteConnection;
pub type Transaction = sqlx::Transaction<'static, Sqlite>;
pub type Result<T> = sqlx::Result<T>;

/// Set by the first migration.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"DKZT");
const READERS: u32 = 4;
/// How long to wait for another process, such as the `token` command.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

static MIGRATIONS: Migrator = sqlx::migrate!();

#[derive(Clone)]
pub struct Store {
    /// One connection, so that writers queue here and not inside SQLite.
    writer: SqlitePool,
    readers: SqlitePool,
    path: PathBuf,
}

impl Store {
    /// Opens the file, creating it as needed. One of an older version is backed up and migrated.
    pub async fn open(path: &Path) -> std::result::Result<Self, StorageError> {
        let readers = readers(path);
        match if path.exists() { Some(inspect(&readers).await?) } else { None } {
            // A file that has been emptied is no first start.
            Some(0) if !backups::list(path).is_empty() => {
                readers.close().await;
                return Err(StorageError::Damaged);
            }
            Some(version) if (1..latest_version()).contains(&version) => {
                backups::take(&readers, path, backups::Cause::Migration).await?;
            }
            _ => {}
        }
        Ok(Self { writer: migrated(path).await?, readers, path: path.to_owned() })
    }

    /// Read without migrating the file, since an older version may be running on it.
    pub async fn port_in(path: &Path) -> Result<Option<u16>> {
        let readers = readers(path);
        let port = async { installation::port(&mut *readers.acquire().await?).await }.await;
        readers.close().await;
        port
    }

    /// Reads every page, which takes a moment.
    pub async fn check(&self) -> std::result::Result<(), StorageError> {
        check(&self.readers).await
    }

    /// A snapshot: every query in it sees the same moment.
    pub async fn read(&self) -> Result<Transaction> {
        self.readers.begin().await
    }

    /// For one query, which is a snapshot by itself.
    pub async fn read_once(&self) -> Result<PoolConnection<Sqlite>> {
        self.readers.acquire().await
    }

    /// Takes the write lock at once, so that what is read stays true until the commit.
    pub async fn write(&self) -> Result<Transaction> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }

    /// Folds the write-ahead log into the file. The writer goes last, because only it may do that.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// A megabyte of cache each is enough, since the system caches the file too.
fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
        .pragma("temp_store", "memory")
        .pragma("cache_size", "-1000")
}

fn readers(path: &Path) -> SqlitePool {
    // A connection to a file cannot go stale, and testing it would cost each request a trip to its thread.
    SqlitePoolOptions::new()
        .max_connections(READERS)
        .test_before_acquire(false)
        .connect_lazy_with(options(path).read_only(true))
}

/// The one connection that writes, to a file that is brought up to this version.
async fn migrated(path: &Path) -> std::result::Result<SqlitePool, StorageError> {
    let durable =
        options(path).create_if_missing(true).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    let pool =
        SqlitePoolOptions::new().max_connections(1).idle_timeout(None).max_lifetime(None).test_before_acquire(false);
    // On macOS a plain sync stops at the drive's cache. What is erased must not linger in the file's free pages.
    let writer = pool.connect_with(durable.pragma("fullfsync", "on").pragma("secure_delete", "on")).await?;
    MIGRATIONS.run(&writer).await?;
    matches::reports::fill_in_stones(&mut *writer.acquire().await?).await?;
    Ok(writer)
}

fn latest_version() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or_default()
}

/// The version of a file that this program can use, found without writing to it. An empty one has 0.
async fn inspect(pool: &SqlitePool) -> std::result::Result<i64, StorageError> {
    let question = "SELECT application_id, EXISTS (SELECT 1 FROM sqlite_schema WHERE tbl_name != '_sqlx_migrations')
                    FROM pragma_application_id";
    match sqlx::query_as::<_, (i32, bool)>(question).fetch_one(pool).await? {
        (_, false) => Ok(0),
        (APPLICATION_ID, true) => {
            let version =
                sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations").fetch_one(pool).await?;
            if version > latest_version() { Err(StorageError::Newer) } else { Ok(version) }
        }
        _ => Err(StorageError::Foreign),
    }
}

async fn check(pool: &SqlitePool) -> std::result::Result<(), StorageError> {
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(pool).await?;
    if verdict == "ok" { Ok(()) } else { Err(StorageError::Damaged) }
}
