//! Where a pupil's name may stand outside their own row.

use sqlx::types::Json;

use crate::referee::{Report, Settings};
use crate::store::{Db, Result, Store};
use crate::tournament::{MatchId, PlayerId};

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

/// When each note on these matches was made, and its words.
pub async fn remarks(db: &mut Db, of: &[MatchId]) -> Result<Vec<(String, String, Option<String>)>> {
    sqlx::query!(
        "SELECT at, kind, remark FROM incidents WHERE match_id IN (SELECT value FROM json_each(?)) ORDER BY id",
        Json(of)
    )
    .map(|row| (row.at, row.kind, row.remark))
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

/// What imports remember of the player, and the records that were merged into theirs.
pub async fn forget_traces(db: &mut Db, player: PlayerId) -> Result<()> {
    sqlx::query!("DELETE FROM imported_players WHERE player_id = ?", player.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM merges WHERE kept_id = ?", player.0).execute(db).await?;
    Ok(())
}

impl Store {
    /// Empties the write-ahead log, which holds old versions of rows.
    pub async fn flush_log(&self) -> Result<()> {
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer).await.map(drop)
    }
}
