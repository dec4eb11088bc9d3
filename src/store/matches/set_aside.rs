//! Reports that were undone or voided. Each is listed here until it is in force again.

use super::reports::ReportId;
use crate::referee::BySide;
use crate::store::imports::ImportId;
use crate::store::{Db, Result};
use crate::tournament::{EntryId, MatchId, TournamentId};

#[derive(Clone, Copy, Debug)]
pub struct SetAside {
    pub report: ReportId,
    pub match_id: MatchId,
    /// The two whom the report is about.
    pub players: BySide<EntryId>,
    /// The report that was put in force in its place.
    pub successor: Option<ReportId>,
    /// A voided report has the one at an earlier match that it went out of force with.
    pub cause: Option<ReportId>,
}

/// What a list of them is about.
#[derive(Clone, Copy)]
pub enum Of {
    Match(MatchId),
    Cause(ReportId),
    Import(ImportId),
}

pub async fn insert(db: &mut Db, new: SetAside) -> Result<()> {
    sqlx::query!(
        "INSERT OR REPLACE INTO set_aside (report_id, match_id, light_entry_id, dark_entry_id, successor_id, cause_id)
         VALUES (?, ?, ?, ?, ?, ?)",
        new.report.0,
        new.match_id.0,
        new.players.light.0,
        new.players.dark.0,
        new.successor.map(|id| id.0),
        new.cause.map(|id| id.0)
    )
    .execute(db)
    .await
    .map(drop)
}

/// Notes that a voided report has come back with its cause.
pub async fn note_revived(db: &mut Db, report: ReportId, cause: ReportId) -> Result<()> {
    sqlx::query!("INSERT OR REPLACE INTO revived (report_id, cause_id) VALUES (?, ?)", report.0, cause.0)
        .execute(db)
        .await
        .map(drop)
}

/// Unties the reports that were once voided with this one, which is going out of force anew. Returns the matches that
/// still have a report that came back with it.
pub async fn forget_cause(db: &mut Db, cause: ReportId) -> Result<Vec<MatchId>> {
    let tied = sqlx::query!(
        "SELECT match_id FROM revived CROSS JOIN reports ON reports.id = revived.report_id
         CROSS JOIN matches ON matches.id = match_id WHERE cause_id = ? AND matches.report_id = reports.id",
        cause.0
    )
    .map(|row| MatchId(row.match_id))
    .fetch_all(&mut *db)
    .await?;
    sqlx::query!("DELETE FROM revived WHERE cause_id = ?", cause.0).execute(&mut *db).await?;
    sqlx::query!("UPDATE set_aside SET cause_id = NULL WHERE cause_id = ?", cause.0).execute(db).await?;
    Ok(tied)
}

/// Lists them in playing order, and at one match the latest first.
pub async fn list(db: &mut Db, of: Of) -> Result<Vec<SetAside>> {
    let [subject, cause, import] = match of {
        Of::Match(id) => [Some(id.0), None, None],
        Of::Cause(id) => [None, Some(id.0), None],
        Of::Import(id) => [None, None, Some(id.0)],
    };
    sqlx::query!(
        r#"SELECT own.report_id AS "report_id!", match_id, own.light_entry_id, own.dark_entry_id, successor_id, cause_id
           FROM set_aside AS own CROSS JOIN matches ON matches.id = match_id
           WHERE match_id = ? OR cause_id = ? OR own.report_id IN (SELECT id FROM reports WHERE import_id = ?)
           ORDER BY round, number, own.id DESC"#,
        subject,
        cause,
        import
    )
    .map(|row| SetAside {
        report: ReportId(row.report_id),
        match_id: MatchId(row.match_id),
        players: BySide { light: row.light_entry_id, dark: row.dark_entry_id }.map(EntryId),
        successor: row.successor_id.map(ReportId),
        cause: row.cause_id.map(ReportId),
    })
    .fetch_all(db)
    .await
}

/// Lets what could be brought back over the report before the one in force be brought back over that one too.
pub async fn follow_forfeit(db: &mut Db, at: MatchId) -> Result<()> {
    sqlx::query!(
        "UPDATE set_aside SET successor_id = reports.id FROM matches JOIN reports ON reports.id = matches.report_id
         WHERE matches.id = ?1 AND set_aside.match_id = ?1 AND successor_id IS previous_id",
        at.0
    )
    .execute(db)
    .await
    .map(drop)
}

/// Lists the matches of a tournament that have the report in force that took the place of a result listed here, each
/// with that result's players.
pub async fn next_in(db: &mut Db, tournament: TournamentId) -> Result<Vec<(MatchId, BySide<EntryId>)>> {
    sqlx::query!(
        "SELECT own.match_id, own.light_entry_id, own.dark_entry_id
         FROM set_aside AS own CROSS JOIN matches ON matches.id = own.match_id CROSS JOIN reports ON reports.id = own.report_id
         WHERE tournament_id = ? AND successor_id IS matches.report_id AND ruling NOTNULL",
        tournament.0
    )
    .map(|row| (MatchId(row.match_id), BySide { light: row.light_entry_id, dark: row.dark_entry_id }.map(EntryId)))
    .fetch_all(db)
    .await
}
