//! What each repair changed, until it is undone.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::matches::reports::ReportId;
use super::{Db, RepairNote, Result};
use crate::referee::BySide;
use crate::tournament::{Attendance, Background, EntryId, MatchId, Pairing, PlayerId, RepairId, TournamentId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Patch {
    pub entries: Vec<Edit<EntryId, EntrySnapshot>>,
    pub matches: Vec<Edit<MatchId, MatchSnapshot>>,
    /// A player whom the repair added to the register.
    pub registered: Option<PlayerId>,
    /// What a settled entry was played under, where the repair gave its place to a substitute.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_as: Option<Background>,
    /// How many rounds there were after it.
    pub rounds: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Edit<Id, State> {
    pub id: Id,
    /// `None` where the repair added it.
    pub before: Option<State>,
    pub after: State,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntrySnapshot {
    pub player: PlayerId,
    pub attendance: Attendance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchSnapshot {
    pub pairing: Pairing,
    /// With the two whom it is about.
    pub report: Option<(ReportId, BySide<EntryId>)>,
}

#[derive(Clone, Copy, Debug)]
pub struct StoredRepair {
    pub id: RepairId,
    pub at: DateTime<Utc>,
    pub note: RepairNote,
}

pub async fn insert(db: &mut Db, tournament: TournamentId, note: RepairNote, patch: &Patch) -> Result<RepairId> {
    let insert = sqlx::query!(
        "INSERT INTO repairs (tournament_id, at, note, patch) VALUES (?, ?, ?, ?)",
        tournament.0,
        Utc::now(),
        Json(note),
        Json(patch)
    );
    Ok(RepairId(insert.execute(db).await?.last_insert_rowid()))
}

/// The latest first.
pub async fn of(db: &mut Db, tournament: TournamentId) -> Result<Vec<StoredRepair>> {
    sqlx::query!(
        r#"SELECT id AS "id!", at AS "at: DateTime<Utc>", note AS "note: Json<RepairNote>" FROM repairs
           WHERE tournament_id = ? ORDER BY id DESC"#,
        tournament.0
    )
    .map(|row| StoredRepair { id: RepairId(row.id), at: row.at, note: row.note.0 })
    .fetch_all(db)
    .await
}

/// Adds a match that was changed later on a repair's account, so that undoing the repair takes that back too.
pub async fn extend(db: &mut Db, id: RepairId, edit: &Edit<MatchId, MatchSnapshot>) -> Result<()> {
    sqlx::query!(
        "UPDATE repairs SET patch = json_insert(patch, '$.matches[#]', json(?))
         WHERE id = ? AND NOT EXISTS (SELECT 1 FROM json_each(patch, '$.matches') WHERE value ->> 'id' = ?)",
        Json(edit),
        id.0,
        edit.id.0
    )
    .execute(db)
    .await
    .map(drop)
}

/// Deletes the repair, and returns what it was.
pub async fn take(db: &mut Db, tournament: TournamentId, id: RepairId) -> Result<Option<(RepairNote, Patch)>> {
    sqlx::query!(
        r#"DELETE FROM repairs WHERE id = ? AND tournament_id = ?
           RETURNING note AS "note: Json<RepairNote>", patch AS "patch: Json<Patch>""#,
        id.0,
        tournament.0
    )
    .map(|row| (row.note.0, row.patch.0))
    .fetch_optional(db)
    .await
}

pub async fn forget_all(db: &mut Db, tournament: TournamentId) -> Result<()> {
    sqlx::query!("DELETE FROM repairs WHERE tournament_id = ?", tournament.0).execute(db).await?;
    Ok(())
}
