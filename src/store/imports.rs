//! What each import did.

use std::fmt;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::matches::reports::ReportId;
use super::word::Word;
use super::{Db, Result};
use crate::tournament::{MatchId, PlayerDetails, PlayerId, TournamentId};

/// How many past imports a page lists.
const RECENT: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct ImportId(pub(super) i64);

impl fmt::Display for ImportId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ImportKind {
    Players,
    Results,
}

#[derive(Clone, Copy, Debug)]
pub struct Import {
    pub id: ImportId,
    pub at: DateTime<Utc>,
    pub kind: ImportKind,
    pub tournament: Option<TournamentId>,
    /// The rows that changed something.
    pub rows: usize,
    pub undone: bool,
}

/// What an import did to one player.
#[derive(Serialize)]
pub struct Trace {
    pub player: PlayerId,
    pub created: bool,
    pub entered: bool,
    /// The details before and after, where it changed them.
    pub update: Option<[PlayerDetails; 2]>,
}

pub async fn insert(db: &mut Db, kind: ImportKind, tournament: Option<TournamentId>, rows: usize) -> Result<ImportId> {
    let done = sqlx::query!(
        "INSERT INTO imports (at, cargo, tournament_id, row_count) VALUES (?, ?, ?, ?)",
        Utc::now(),
        Word(kind),
        tournament.map(|id| id.0),
        i64::try_from(rows).unwrap_or(i64::MAX)
    )
    .execute(db)
    .await?;
    Ok(ImportId(done.last_insert_rowid()))
}

pub async fn get(db: &mut Db, id: ImportId) -> Result<Option<Import>> {
    Ok(find(db, Some(id), None).await?.pop())
}

/// The latest imports into a tournament, or into the register alone.
pub async fn recent(db: &mut Db, tournament: Option<TournamentId>) -> Result<Vec<Import>> {
    find(db, None, tournament).await
}

async fn find(db: &mut Db, id: Option<ImportId>, tournament: Option<TournamentId>) -> Result<Vec<Import>> {
    sqlx::query!(
        r#"SELECT id AS "id!", at AS "at: DateTime<Utc>", cargo AS "cargo: Word<ImportKind>", tournament_id,
                  row_count AS "rows: u32", undone AS "undone: bool"
           FROM imports WHERE id = ?1 OR ?1 ISNULL AND tournament_id IS ?2 ORDER BY id DESC LIMIT ?3"#,
        id.map(|id| id.0),
        tournament.map(|id| id.0),
        RECENT
    )
    .map(|row| Import {
        id: ImportId(row.id),
        at: row.at,
        kind: row.cargo.0,
        tournament: row.tournament_id.map(TournamentId),
        rows: row.rows as usize,
        undone: row.undone,
    })
    .fetch_all(db)
    .await
}

pub async fn mark_undone(db: &mut Db, id: ImportId) -> Result<()> {
    sqlx::query!("UPDATE imports SET undone = TRUE WHERE id = ?", id.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM imported_players WHERE import_id = ?", id.0).execute(db).await?;
    Ok(())
}

pub async fn mark_redone(db: &mut Db, id: ImportId) -> Result<()> {
    sqlx::query!("UPDATE imports SET undone = FALSE WHERE id = ?", id.0).execute(db).await.map(drop)
}

pub async fn add_traces(db: &mut Db, id: ImportId, traces: &[Trace]) -> Result<()> {
    sqlx::query!(
        "INSERT INTO imported_players (import_id, player_id, created, entered, before, after)
         SELECT ?, value ->> 'player', value ->> 'created', value ->> 'entered', value -> '$.update[0]', value -> '$.update[1]'
         FROM json_each(?)",
        id.0,
        Json(traces)
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn traces(db: &mut Db, id: ImportId) -> Result<Vec<Trace>> {
    sqlx::query!(
        r#"SELECT player_id, created AS "created: bool", entered AS "entered: bool",
                  before AS "before: Json<PlayerDetails>", after AS "after: Json<PlayerDetails>"
           FROM imported_players WHERE import_id = ?"#,
        id.0
    )
    .map(|row| Trace {
        player: PlayerId(row.player_id),
        created: row.created,
        entered: row.entered,
        update: row.before.zip(row.after).map(|(before, after)| [before.0, after.0]),
    })
    .fetch_all(db)
    .await
}

/// Whether a draw has a player that the import created, or an entry that it made.
pub async fn is_drawn_on(db: &mut Db, id: ImportId) -> Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT EXISTS (
               SELECT 1 FROM imports JOIN imported_players ON import_id = imports.id JOIN entries USING (player_id)
               WHERE imports.id = ? AND (created OR entered AND entries.tournament_id = imports.tournament_id)
                 AND entries.tournament_id IN (SELECT id FROM tournaments WHERE deletion_id ISNULL)
                 AND EXISTS (SELECT 1 FROM matches WHERE matches.tournament_id = entries.tournament_id)
           ) AS "is_drawn!: bool""#,
        id.0
    )
    .fetch_one(db)
    .await
}

pub async fn claim_reports(db: &mut Db, id: ImportId, reports: &[ReportId]) -> Result<()> {
    sqlx::query!("UPDATE reports SET import_id = ? WHERE id IN (SELECT value FROM json_each(?))", id.0, Json(reports))
        .execute(db)
        .await?;
    Ok(())
}

/// The matches at which a report of the import is still in force, the last round first.
pub async fn reported_matches(db: &mut Db, id: ImportId) -> Result<Vec<MatchId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT matches.id AS "id!" FROM reports JOIN matches ON report_id = reports.id
           WHERE import_id = ? ORDER BY round DESC, number DESC"#,
        id.0
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(MatchId).collect())
}
