//! Reports from the holders of slips, which wait for an arbiter.

use chrono::{DateTime, Utc};
use sqlx::types::Json;

use super::{Db, Result};
use crate::referee::Report;
use crate::tournament::{ClaimId, EventId, MatchId};

/// Reports of one match that disagree are all shown, up to this many.
const MOST_FOR_A_MATCH: u32 = 3;

#[derive(Clone, Debug)]
pub struct Claim {
    pub id: ClaimId,
    pub match_id: MatchId,
    pub version: u32,
    pub at: DateTime<Utc>,
    pub report: Report,
}

/// The same report again changes nothing, and one too many pushes out the oldest.
pub async fn insert(db: &mut Db, of: MatchId, version: u32, report: &Report) -> Result<()> {
    sqlx::query!("DELETE FROM claims WHERE match_id = ? AND version != ?", of.0, version).execute(&mut *db).await?;
    sqlx::query!(
        "INSERT OR IGNORE INTO claims (match_id, version, at, report) VALUES (?, ?, ?, ?)",
        of.0,
        version,
        Utc::now(),
        Json(report)
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "DELETE FROM claims WHERE id IN (SELECT id FROM claims WHERE match_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        of.0,
        MOST_FOR_A_MATCH
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The oldest first.
pub async fn waiting(db: &mut Db, event: EventId) -> Result<Vec<Claim>> {
    sqlx::query!(
        r#"SELECT claims.id AS "id!", match_id, claims.version AS "version: u32", at AS "at: DateTime<Utc>",
                  report AS "report: Json<Report>"
           FROM claims CROSS JOIN matches ON matches.id = match_id AND matches.version = claims.version
           CROSS JOIN tournaments ON tournaments.id = tournament_id WHERE event_id = ? ORDER BY claims.id"#,
        event.0
    )
    .map(|row| Claim {
        id: ClaimId(row.id),
        match_id: MatchId(row.match_id),
        version: row.version,
        at: row.at,
        report: row.report.0,
    })
    .fetch_all(db)
    .await
}

pub async fn delete(db: &mut Db, id: ClaimId) -> Result<()> {
    sqlx::query!("DELETE FROM claims WHERE id = ?", id.0).execute(db).await?;
    Ok(())
}

/// Those whose matches have changed since.
pub async fn delete_outdated(db: &mut Db) -> Result<()> {
    sqlx::query!("DELETE FROM claims WHERE version != (SELECT version FROM matches WHERE matches.id = match_id)")
        .execute(db)
        .await?;
    Ok(())
}
