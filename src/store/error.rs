use std::io;

use sqlx::migrate::MigrateError;

/// What is wrong with a database file, or with the disk that it is on.
#[derive(Debug)]
pub enum StorageError {
    /// It is another program's.
    Foreign,
    /// A newer version of this one has made it.
    Newer,
    Damaged,
    DiskFull,
    ReadOnly,
    /// Reading or writing failed, and SQLite cannot say why. A full disk is one cause.
    Disk,
    /// Another copy of the program has the database open.
    InUse,
    Other(Box<dyn std::error::Error + Send + Sync>),
}

impl From<sqlx::Error> for StorageError {
    fn from(error: sqlx::Error) -> Self {
        // The low byte of an extended result code is its primary one: https://sqlite.org/rescode.html
        match error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok()).map(|code| code & 0xff) {
            Some(5) => Self::InUse,
            Some(3 | 8 | 14) => Self::ReadOnly,
            Some(10) => Self::Disk,
            Some(11 | 26) => Self::Damaged,
            Some(13) => Self::DiskFull,
            _ if matches!(error, sqlx::Error::PoolTimedOut) => Self::InUse,
            _ => Self::Other(error.into()),
        }
    }
}

impl From<MigrateError> for StorageError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Other(other.into()),
        }
    }
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other(error.into()),
        }
    }
}
