//! Every report ever filed, each pointing at the one that it replaced.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use crate::referee::{Leg, Report, Ruling, Settings};
use crate::store::{Db, Result};
use crate::tournament::{MatchId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportId(pub(super) i64);

/// A report with the settings that it was judged under, and what came of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JudgedReport {
    pub report: Report,
    pub settings: Settings,
    pub ruling: Ruling,
}

impl JudgedReport {
    fn margin(&self) -> Option<i32> {
        let stones = self.report.game.as_ref()?.final_count(Leg::Game, &self.settings)?;
        Some(i32::from(stones.light) - i32::from(stones.dark))
    }
}

#[derive(Clone, Debug)]
pub struct Filing {
    pub previous: Option<ReportId>,
    /// `None` cleared the result.
    pub judged: Option<JudgedReport>,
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
        (Some(Json(report)), Some(Json(settings)), Some(Json(ruling))) => {
            Some(JudgedReport { report, settings, ruling })
        }
        _ => None,
    };
    Ok(Filing { previous: row.previous_id.map(ReportId), judged })
}

/// The report in force at each match of the tournament that has one.
pub async fn all_in_force(db: &mut Db, tournament: TournamentId) -> Result<HashMap<MatchId, JudgedReport>> {
    let rows = sqlx::query!(
        r#"SELECT match_id, report AS "report!: Json<Report>", settings AS "settings!: Json<Settings>",
                  ruling AS "ruling!: Json<Ruling>"
           FROM matches JOIN reports ON reports.id = report_id WHERE tournament_id = ? AND report NOTNULL"#,
        tournament.0
    )
    .map(|row| {
        (MatchId(row.match_id), JudgedReport { report: row.report.0, settings: row.settings.0, ruling: row.ruling.0 })
    });
    Ok(rows.fetch_all(db).await?.into_iter().collect())
}

/// Which filing is in force at each match of the tournament that has one.
pub async fn ids_in_force(db: &mut Db, tournament: TournamentId) -> Result<HashMap<MatchId, ReportId>> {
    let rows = sqlx::query!(
        r#"SELECT id AS "id!", report_id AS "report_id!" FROM matches WHERE tournament_id = ? AND report_id NOTNULL"#,
        tournament.0
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| (MatchId(row.id), ReportId(row.report_id))).collect())
}

/// Files a report after the one in force at each match, without putting it in force. The ids are in the same order.
pub async fn insert(db: &mut Db, reports: &[(MatchId, Option<&JudgedReport>)]) -> Result<Vec<ReportId>> {
    let mut ids = sqlx::query_scalar!(
        r#"INSERT INTO reports (match_id, previous_id, report, settings, ruling, margin)
           SELECT matches.id, report_id, value -> '$[1].report', value -> '$[1].settings', value -> '$[1].ruling', value ->> 2
           FROM json_each(?) CROSS JOIN matches ON matches.id = value ->> 0 ORDER BY key
           RETURNING id AS "id!""#,
        Json(reports.iter().map(|&(id, judged)| (id, judged, judged.and_then(JudgedReport::margin))).collect::<Vec<_>>())
    )
    .fetch_all(db)
    .await?;
    ids.sort_unstable();
    Ok(ids.into_iter().map(ReportId).collect())
}
