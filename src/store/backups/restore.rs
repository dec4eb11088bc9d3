//! Putting a backup in place of what the database holds.

use std::fs;
use std::path::{Path, PathBuf};

use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tempfile::TempDir;

use super::Cause;
use crate::store::{StorageError, Store, backups, check, inspect, migrated, readers};

/// Who may log in, and where the program listens, are as they are now: an old backup must not let anyone back in,
/// nor shut out an arbiter who was invited since.
const KEEP_ACCESS: &str = "
    UPDATE backup.users SET (name, password_hash) = (SELECT name, password_hash FROM main.users WHERE id = 1)
    WHERE id = 1 AND (SELECT password_hash NOTNULL FROM main.users WHERE id = 1);
    -- Another laptop's backup may have someone else under an arbiter's id.
    CREATE TEMP TABLE people AS SELECT id AS was, name, dismissed,
        iif(id = 1 OR NOT EXISTS (SELECT 1 FROM backup.users WHERE id = now.id AND name IS NOT now.name), id,
            id + max((SELECT max(id) FROM main.users), (SELECT max(id) FROM backup.users))) AS id
    FROM main.users AS now;
    INSERT INTO backup.users (id, name, dismissed) SELECT id, name, dismissed FROM people WHERE id != 1
    ON CONFLICT DO UPDATE SET dismissed = excluded.dismissed;
    DELETE FROM backup.credentials;
    INSERT INTO backup.credentials (id, user_id, kind, secret_hash, created_at, expires_at, label)
    SELECT own.id, people.id, kind, secret_hash, created_at, expires_at, label
    FROM main.credentials AS own JOIN people ON was = user_id;
    -- It may also have another event under an id. The lot numbers of entries are random, and so tell.
    CREATE TEMP TABLE same_events AS
    SELECT id FROM main.events AS now JOIN backup.events AS old USING (id) WHERE now.name = old.name AND now.date = old.date
    UNION SELECT event_id FROM main.entries JOIN backup.entries USING (id, lot, tournament_id)
    JOIN main.tournaments ON tournaments.id = tournament_id;
    DELETE FROM backup.duties WHERE event_id IN same_events OR user_id IN (SELECT id FROM people WHERE dismissed);
    INSERT INTO backup.duties SELECT people.id, event_id FROM main.duties JOIN people ON was = user_id
    WHERE event_id IN same_events;
    UPDATE backup.installation SET (port, lan_until, lan_address, uptime, slip_secret, practice) =
        (SELECT port, lan_until, lan_address, uptime, slip_secret, practice FROM main.installation);
    UPDATE backup.boards AS old SET sitting = json_set(sitting, '$.since', NULL), due = NULL,
        key = coalesce((SELECT key FROM main.boards WHERE match_id = old.match_id), lower(hex(randomblob(7))));";

/// A parent who has refused consent since the backup has refused it all the same.
const KEEP_REFUSALS: &str = "
    UPDATE backup.players SET consent = 0 WHERE (id, name) IN (SELECT id, name FROM main.players WHERE consent = 0);";

/// No id or version is given out twice, so that a link, a deleted event or an open form cannot come to mean another.
const COUNT_ON: &str = "
    CREATE TEMP TABLE later AS SELECT id, old.version AS was, max(old.version, now.version) + 1 AS version
    FROM backup.matches AS old JOIN main.matches AS now USING (id);
    UPDATE backup.matches AS old SET version = later.version FROM later WHERE later.id = old.id;
    UPDATE backup.boards AS old SET version = later.version FROM later WHERE later.id = match_id AND was = old.version;
    UPDATE backup.claims AS old SET version = later.version FROM later WHERE later.id = match_id AND was = old.version;
    DELETE FROM main.sqlite_sequence WHERE seq < (SELECT seq FROM backup.sqlite_sequence AS old WHERE old.name = main.sqlite_sequence.name);
    INSERT INTO main.sqlite_sequence SELECT * FROM backup.sqlite_sequence WHERE name NOT IN (SELECT name FROM main.sqlite_sequence);";

/// Which of them had been revoked cannot be told any more.
const SHUT_EVERYONE_OUT: &str = "
    DELETE FROM credentials;
    UPDATE installation SET slip_secret = NULL, lan_until = NULL;
    UPDATE boards SET key = lower(hex(randomblob(7)));";

const COLUMNS_LACKING: &str = "
    SELECT own.name, cid, each.name FROM main.sqlite_schema AS own, pragma_table_info(own.name, 'main') AS each
    EXCEPT SELECT own.name, cid, each.name FROM backup.sqlite_schema AS own, pragma_table_info(own.name, 'backup') AS each";

/// A copy of a backup that is sound, and of this version.
struct Checked {
    path: PathBuf,
    _folder: TempDir,
}

/// The file itself is only read.
async fn checked(backup: &Path, database: &Path) -> Result<Checked, StorageError> {
    let folder = backups::scratch(database)?;
    let path = folder.path().join("checked.db");
    let source = readers(backup);
    let copied = async {
        if inspect(&source).await? == 0 {
            return Err(StorageError::Foreign);
        }
        check(&source).await?;
        backups::copy(&source, &path).await
    };
    let copied = copied.await;
    source.close().await;
    copied?;
    let copy = migrated(&path).await?;
    let has_orphans = sqlx::query("PRAGMA foreign_key_check").fetch_optional(&copy).await?.is_some();
    copy.close().await;
    if has_orphans { Err(StorageError::Damaged) } else { Ok(Checked { path, _folder: folder }) }
}

impl Store {
    /// Checks the backup, backs up the present state, and then swaps every row in one transaction.
    pub async fn restore(&self, backup: &Path) -> Result<(), StorageError> {
        let backup = checked(backup, &self.path).await?;
        // Holding the writer keeps a result from coming in between the two.
        let mut writer = self.writer.acquire().await?;
        // Its settings are changed below, so it is not used again, whatever happens.
        writer.close_on_drop();
        self.back_up(Cause::Restore).await?;
        sqlx::query("PRAGMA foreign_keys = off").execute(&mut *writer).await?;
        sqlx::query("ATTACH ? AS backup").bind(backup.path.to_string_lossy()).execute(&mut *writer).await?;
        swap_rows(&mut writer).await?;
        sqlx::query("DETACH backup").execute(&mut *writer).await?;
        Ok(())
    }

    /// Moves a database that cannot be opened aside, and returns the path that it now has.
    pub async fn replace_damaged(database: &Path, backup: &Path) -> Result<PathBuf, StorageError> {
        let backup = checked(backup, database).await?;
        let copy = migrated(&backup.path).await?;
        sqlx::raw_sql(SHUT_EVERYONE_OUT).execute(&copy).await?;
        copy.close().await;
        let aside = database.with_added_extension(chrono::Utc::now().format("damaged-%Y%m%d-%H%M%S").to_string());
        for suffix in ["-wal", "-shm", ""] {
            let [from, to] = [database, &aside].map(|path| PathBuf::from(format!("{}{suffix}", path.display())));
            if from.exists() {
                fs::rename(from, to)?;
            }
        }
        fs::rename(&backup.path, database)?;
        Ok(aside)
    }
}

async fn swap_rows(writer: &mut SqliteConnection) -> Result<(), StorageError> {
    let mut swap = writer.begin_with("BEGIN IMMEDIATE").await?;
    if sqlx::query(COLUMNS_LACKING).fetch_optional(&mut *swap).await?.is_some() {
        return Err(StorageError::Damaged);
    }
    for statements in [KEEP_ACCESS, KEEP_REFUSALS, COUNT_ON] {
        sqlx::raw_sql(statements).execute(&mut *swap).await?;
    }
    let own_tables = "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name != '_sqlx_migrations'";
    for table in sqlx::query_scalar::<_, String>(own_tables).fetch_all(&mut *swap).await? {
        let statements = format!("DELETE FROM main.{table}; INSERT INTO main.{table} SELECT * FROM backup.{table}");
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut *swap).await?;
    }
    Ok(swap.commit().await?)
}
