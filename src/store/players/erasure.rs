//! Where a pupil's name may stand outside their own row.

use std::time::Duration;

use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::types::Json;
use sqlx::{AssertSqlSafe, Row};

use crate::referee::{Report, Settings};
use crate::store::incidents::Kind;
use crate::store::word::Word;
use crate::store::{BUSY_TIMEOUT, Db, Result, Store};
use crate::tournament::{MatchId, PlayerId};

const FLUSH_TIMEOUT: Duration = Duration::from_secs(2);

/// Every match at which anything was reported or noted while the player sat there, also if another has the seat now.
pub async fn matches_of(db: &mut Db, player: PlayerId) -> Result<Vec<MatchId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT DISTINCT match_id AS "id!" FROM history
           WHERE match_id NOTNULL AND (deed GLOB '*"light":' || ?1 || '[,}]*' OR deed GLOB '*"dark":' || ?1 || '[,}]*')"#,
        player.0
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(MatchId).collect())
}

/// Every report ever filed at these matches that has typed text in it.
pub async fn typed_reports(db: &mut Db, of: &[MatchId]) -> Result<Vec<(i64, Report, Settings)>> {
    sqlx::query!(
        r#"SELECT id AS "id!", report AS "report!: Json<Report>", settings AS "settings!: Json<Settings>" FROM reports
           WHERE match_id IN (SELECT value FROM json_each(?)) AND (report LIKE '%"moves"%' OR report LIKE '%"kept_because"%')"#,
        Json(of)
    )
    .map(|row| (row.id, row.report.0, row.settings.0))
    .fetch_all(db)
    .await
}

/// An arbiter's note, without its match.
#[derive(Serialize)]
pub struct Note {
    pub at: DateTime<Utc>,
    pub kind: Kind,
    pub remark: Option<String>,
}

pub async fn notes(db: &mut Db, of: &[MatchId]) -> Result<Vec<Note>> {
    sqlx::query!(
        r#"SELECT at AS "at: DateTime<Utc>", kind AS "kind: Word<Kind>", remark FROM incidents
           WHERE match_id IN (SELECT value FROM json_each(?)) ORDER BY id"#,
        Json(of)
    )
    .map(|row| Note { at: row.at, kind: row.kind.0, remark: row.remark })
    .fetch_all(db)
    .await
}

pub async fn delete_notes(db: &mut Db, of: &[MatchId]) -> Result<()> {
    sqlx::query!("DELETE FROM incidents WHERE match_id IN (SELECT value FROM json_each(?))", Json(of))
        .execute(db)
        .await?;
    Ok(())
}

/// The one exception to reports never changing. Its ruling stays.
pub async fn rewrite_report(db: &mut Db, id: i64, report: &Report) -> Result<()> {
    sqlx::query!("UPDATE reports SET report = ? WHERE id = ?", Json(report), id).execute(db).await?;
    Ok(())
}

pub async fn mark_erased(db: &mut Db, player: PlayerId) -> Result<()> {
    sqlx::query!("UPDATE players SET erased = TRUE WHERE id = ?", player.0).execute(db).await.map(drop)
}

/// Makes an erased record that is given a name a player like any other.
pub async fn unmark(db: &mut Db, player: PlayerId) -> Result<()> {
    sqlx::query!("UPDATE players SET erased = FALSE, listed = TRUE WHERE id = ? AND erased", player.0)
        .execute(db)
        .await
        .map(drop)
}

/// What imports, clubs and schools' lists remember of the player, and the records that were merged into theirs.
pub async fn forget_traces(db: &mut Db, player: PlayerId) -> Result<()> {
    sqlx::query!("DELETE FROM imported_players WHERE player_id = ?", player.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM nominees WHERE player_id = ?", player.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM members WHERE player_id = ?", player.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM merges WHERE kept_id = ?", player.0).execute(db).await?;
    Ok(())
}

impl Store {
    /// Empties the write-ahead log, which holds old versions of rows. Returns whether that could be done, which it
    /// cannot while something reads from the log.
    pub async fn flush_log(&self) -> Result<bool> {
        // Results queue behind this connection, so it waits only briefly.
        let statements = format!(
            "PRAGMA busy_timeout = {}; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = {}",
            FLUSH_TIMEOUT.as_millis(),
            BUSY_TIMEOUT.as_millis()
        );
        let rows = sqlx::raw_sql(AssertSqlSafe(statements)).fetch_all(&self.writer).await?;
        // A busy checkpoint is no error, but says so in its row.
        Ok(rows.iter().any(|row| matches!(row.try_get("busy"), Ok(false))))
    }
}
