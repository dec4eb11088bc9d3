//! The SQLite file, and all the SQL.

pub mod accounts;
pub mod arbiters;
pub mod boards;
pub mod claims;
mod deed;
pub mod entries;
pub mod events;
pub mod history;
pub mod imports;
pub mod incidents;
pub mod installation;
pub mod lots;
pub mod matches;
pub mod merges;
pub mod players;
pub mod repairs;
pub mod reports;
pub mod seasons;
pub mod tournaments;
mod word;

use std::path::Path;
use std::time::Duration;

pub use deed::{Deed, MatchDeed, MatchNote, RepairNote};
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Sqlite, SqliteConnection, SqlitePool};

pub type Db = SqliteConnection;
pub type Transaction = sqlx::Transaction<'static, Sqlite>;
pub type Result<T> = sqlx::Result<T>;

/// Set by the first migration.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"DKZT");
const READERS: u32 = 4;
/// How long to wait for another process, such as the `token` command.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the file is not a dokuztas database")]
    Foreign,
    #[error("the database was made by a newer version")]
    Newer,
    #[error(transparent)]
    Migration(MigrateError),
    #[error(transparent)]
    Sqlite(#[from] sqlx::Error),
}

#[derive(Clone)]
pub struct Store {
    /// One connection, so that writers queue here and not inside SQLite.
    writer: SqlitePool,
    readers: SqlitePool,
}

impl Store {
    /// Opens the file, creating and migrating it as needed.
    pub async fn open(path: &Path) -> std::result::Result<Self, OpenError> {
        let options = SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_TIMEOUT);
        let readers =
            SqlitePoolOptions::new().max_connections(READERS).connect_lazy_with(options.clone().read_only(true));
        if path.exists() && is_foreign(&readers).await? {
            return Err(OpenError::Foreign);
        }
        let durable =
            options.create_if_missing(true).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
        let writer = SqlitePoolOptions::new()
            .max_connections(1)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_with(durable)
            .await?;
        sqlx::migrate!().run(&writer).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer,
            other => OpenError::Migration(other),
        })?;
        Ok(Self { writer, readers })
    }

    /// A snapshot: every query in it sees the same moment.
    pub async fn read(&self) -> Result<Transaction> {
        self.readers.begin().await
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

/// Whether another program has tables in the file.
async fn is_foreign(pool: &SqlitePool) -> Result<bool> {
    let question =
        "SELECT application_id != ? AND EXISTS (SELECT 1 FROM sqlite_schema WHERE tbl_name != '_sqlx_migrations')
                    FROM pragma_application_id";
    sqlx::query_scalar(question).bind(APPLICATION_ID).fetch_one(pool).await
}
