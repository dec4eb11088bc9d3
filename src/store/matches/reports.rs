//! Every report ever filed, each pointing at the one that it replaced.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use crate::referee::{BySide, Leg, Refusal, Report, Ruling, Settings, judge};
use crate::store::{Db, Result};
use crate::tournament::{MatchId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportId(pub i64);

/// A report with the settings that it was judged under, and what came of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JudgedReport {
    pub report: Report,
    pub settings: Settings,
    pub ruling: Ruling,
    /// Whether its toss is the program's. Version 0.1.0 did not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tossed_by_program: Option<bool>,
}

impl JudgedReport {
    /// Judges a new report, whose toss if it has one is a real coin's.
    pub fn new(report: Report, settings: Settings) -> std::result::Result<Self, Refusal> {
        Self::after(None, report, settings)
    }

    /// Judges a report that takes the place of an `earlier` one.
    pub fn after(earlier: Option<&Self>, report: Report, settings: Settings) -> std::result::Result<Self, Refusal> {
        report.check_as_new(earlier.map(|earlier| &earlier.report), &settings)?;
        Ok(Self { ruling: judge(&report, &settings)?, tossed_by_program: report.toss.map(|_| false), report, settings })
    }

    /// Returns the stones on the board at the end of the game, where they are on record.
    pub fn stones(&self) -> Option<BySide<u8>> {
        self.report.game.as_ref()?.final_count(Leg::Game, &self.settings)
    }
}

#[derive(Clone, Debug)]
pub struct Filing {
    pub id: ReportId,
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
                  ruling AS "ruling: Json<Ruling>", tossed_by_program AS "tossed_by_program: bool"
           FROM reports WHERE id = ?"#,
        id.0
    )
    .fetch_one(db)
    .await?;
    let judged = match (row.report, row.settings, row.ruling) {
        (Some(Json(report)), Some(Json(settings)), Some(Json(ruling))) => {
            Some(JudgedReport { report, settings, ruling, tossed_by_program: row.tossed_by_program })
        }
        _ => None,
    };
    Ok(Filing { id, previous: row.previous_id.map(ReportId), judged })
}

/// The report in force at each match of the tournament that has one.
pub async fn all_in_force(db: &mut Db, tournament: TournamentId) -> Result<HashMap<MatchId, JudgedReport>> {
    let rows = sqlx::query!(
        r#"SELECT match_id, report AS "report!: Json<Report>", settings AS "settings!: Json<Settings>",
                  ruling AS "ruling!: Json<Ruling>", tossed_by_program AS "tossed_by_program: bool"
           FROM matches JOIN reports ON reports.id = report_id WHERE tournament_id = ? AND report NOTNULL"#,
        tournament.0
    )
    .map(|row| {
        let judged = JudgedReport {
            report: row.report.0,
            settings: row.settings.0,
            ruling: row.ruling.0,
            tossed_by_program: row.tossed_by_program,
        };
        (MatchId(row.match_id), judged)
    });
    Ok(rows.fetch_all(db).await?.into_iter().collect())
}

/// Lists the latest reports in force that have the moves of their game, each with its tournament and its match.
pub async fn latest_with_moves(
    db: &mut Db,
    tournaments: &[TournamentId],
    most: u32,
) -> Result<Vec<(TournamentId, MatchId, ReportId)>> {
    let rows = sqlx::query!(
        r#"SELECT tournament_id, match_id, reports.id AS "id!" FROM matches JOIN reports ON reports.id = report_id
           WHERE tournament_id IN (SELECT value FROM json_each(?)) AND report ->> '$.game.moves' NOTNULL
           ORDER BY reports.id DESC LIMIT ?"#,
        Json(tournaments),
        most
    );
    rows.map(|row| (TournamentId(row.tournament_id), MatchId(row.match_id), ReportId(row.id))).fetch_all(db).await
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
        r#"INSERT INTO reports (match_id, previous_id, report, settings, ruling, stones, tossed_by_program)
           SELECT matches.id, report_id, value -> '$[1].report', value -> '$[1].settings', value -> '$[1].ruling',
                  value ->> 2, value ->> '$[1].tossed_by_program'
           FROM json_each(?) CROSS JOIN matches ON matches.id = value ->> 0 ORDER BY key
           RETURNING id AS "id!""#,
        Json(
            reports.iter().map(|&(id, judged)| (id, judged, judged.and_then(JudgedReport::stones))).collect::<Vec<_>>()
        )
    )
    .fetch_all(db)
    .await?;
    ids.sort_unstable();
    Ok(ids.into_iter().map(ReportId).collect())
}

/// Files a report and puts it in force, as a new version of its match. Returns the tournament's new play stamp.
///
/// Every result waits for this, so its statements make one trip to SQLite's thread together.
pub async fn file(db: &mut Db, at: MatchId, judged: Option<&JudgedReport>) -> Result<i64> {
    sqlx::query_scalar!(
        "INSERT INTO reports (match_id, previous_id, report, settings, ruling, stones, tossed_by_program)
         VALUES (?, (SELECT report_id FROM matches WHERE id = ?), ?, ?, ?, ?, ?);
         UPDATE matches SET report_id = last_insert_rowid(), version = version + 1 WHERE id = ?;
         SELECT play_stamp FROM tournaments WHERE id = (SELECT tournament_id FROM matches WHERE id = ?)",
        at.0,
        at.0,
        judged.map(|judged| Json(&judged.report)),
        judged.map(|judged| Json(judged.settings)),
        judged.map(|judged| Json(judged.ruling)),
        judged.and_then(JudgedReport::stones).map(Json),
        judged.and_then(|judged| judged.tossed_by_program),
        at.0,
        at.0
    )
    .fetch_one(db)
    .await
}

/// Puts an earlier report in force again, or none, as [`file`] does a new one.
pub async fn bring_back(db: &mut Db, at: MatchId, report: Option<ReportId>) -> Result<i64> {
    super::set_reports(db, &[(at, report)]).await?;
    sqlx::query_scalar!(
        "SELECT play_stamp FROM tournaments WHERE id = (SELECT tournament_id FROM matches WHERE id = ?)",
        at.0
    )
    .fetch_one(db)
    .await
}

/// Gives the reports of version 0.1.0 the stones that only their move lists have.
pub(in crate::store) async fn fill_in_stones(db: &mut Db) -> Result<()> {
    let lacking = sqlx::query_scalar!(r#"SELECT id AS "id!" FROM reports WHERE margin NOTNULL AND stones ISNULL"#);
    let mut counted = Vec::new();
    for id in lacking.fetch_all(&mut *db).await? {
        counted.push((id, get(db, ReportId(id)).await?.judged.and_then(|judged| judged.stones())));
    }
    if !counted.is_empty() {
        sqlx::query!(
            "UPDATE reports SET stones = value ->> 1, margin = NULL FROM json_each(?) WHERE reports.id = value ->> 0",
            Json(counted)
        )
        .execute(db)
        .await?;
    }
    Ok(())
}
