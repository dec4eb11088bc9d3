//! Where a pupil's name may stand outside their own row.

use sqlx::types::Json;

use super::{Db, Result, Store};
use crate::referee::{Report, Settings};
use crate::tournament::{PlayerId, TournamentId};

/// Every report ever filed in the tournament that has typed text in it.
pub async fn typed_reports(db: &mut Db, of: TournamentId) -> Result<Vec<(i64, Report, Settings)>> {
    sqlx::query!(
        r#"SELECT reports.id AS "id!", report AS "report!: Json<Report>", settings AS "settings!: Json<Settings>"
           FROM matches JOIN reports ON match_id = matches.id
           WHERE tournament_id = ? AND (report LIKE '%"moves"%' OR report LIKE '%"kept_because"%')"#,
        of.0
    )
    .map(|row| (row.id, row.report.0, row.settings.0))
    .fetch_all(db)
    .await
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
