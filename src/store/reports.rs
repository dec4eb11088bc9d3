//! Every report ever filed, each pointing at the one that it replaced.

use sqlx::types::Json;

use super::{Db, Result};
use crate::referee::{Report, Ruling, Settings};
use crate::tournament::MatchId;

#[derive(Clone, Copy, Debug)]
pub struct ReportId(pub(super) i64);

/// A report with the settings that it was judged under, and what came of it.
#[derive(Clone, Debug)]
pub struct Judged {
    pub report: Report,
    pub settings: Settings,
    pub ruling: Ruling,
}

#[derive(Clone, Debug)]
pub struct Filing {
    pub previous: Option<ReportId>,
    /// `None` cleared the result.
    pub judged: Option<Judged>,
}

pub async fn in_force(db: &mut Db, of: MatchId) -> Result<Option<Filing>> {
    match sqlx::query_scalar!("SELECT report_id FROM matches WHERE id = ?", of.0).fetch_one(&mut *db).await? {
        Some(id) => get(db, ReportId(id)).await.map(Some),
        None => Ok(None),
    }
}

pub async fn get(db: &mut Db, id: ReportId) -> Result<Filing> {
    let row = sqlx::query!(
        r#"SELECT previous_id, report AS "report: Json<Report>", settings AS "settings: Json<Settings>",
                  ruling AS "ruling: Json<Ruling>"
           FROM reports WHERE id = ?"#,
        id.0
    )
    .fetch_one(db)
    .await?;
    let judged = match (row.report, row.settings, row.ruling) {
        (Some(Json(report)), Some(Json(settings)), Some(Json(ruling))) => Some(Judged { report, settings, ruling }),
        _ => None,
    };
    Ok(Filing { previous: row.previous_id.map(ReportId), judged })
}

/// Files a report after the one in force, without putting it in force.
pub async fn insert(db: &mut Db, of: MatchId, judged: Option<&Judged>) -> Result<ReportId> {
    let done = sqlx::query!(
        "INSERT INTO reports (match_id, previous_id, report, settings, ruling)
         SELECT id, report_id, ?, ?, ? FROM matches WHERE id = ?",
        judged.map(|judged| Json(&judged.report)),
        judged.map(|judged| Json(judged.settings)),
        judged.map(|judged| Json(judged.ruling)),
        of.0
    )
    .execute(db)
    .await?;
    Ok(ReportId(done.last_insert_rowid()))
}
