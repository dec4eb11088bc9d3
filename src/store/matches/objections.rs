//! Objections against matches, and their decisions.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use crate::referee::{Ruling, Side};
use crate::store::word::Word;
use crate::store::{Db, MatchNote, Result};
use crate::tournament::{ObjectionId, PlayerId, TournamentId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Objection {
    pub id: ObjectionId,
    /// This is the match as it stood, since upholding the objection may change it or take it back.
    pub subject: MatchNote,
    pub table: Option<u32>,
    /// This is the result that is objected to.
    pub ruling: Option<Ruling>,
    /// The objection is made for the player on this side.
    pub side: Option<Side>,
    pub at: DateTime<Utc>,
    /// The text goes when one of the two pupils is erased.
    pub text: Option<String>,
    pub decision: Option<Decision>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Decision {
    pub is_upheld: bool,
    pub at: DateTime<Utc>,
    #[serde(default)]
    pub reason: Option<String>,
}

/// Its id is given here.
pub async fn insert(db: &mut Db, tournament: TournamentId, new: &Objection) -> Result<()> {
    sqlx::query!(
        "INSERT INTO objections (tournament_id, subject, table_number, ruling, side, at, text, decision)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        tournament.0,
        Json(new.subject),
        new.table,
        new.ruling.map(Json),
        new.side.map(Word),
        new.at,
        new.text,
        new.decision.as_ref().map(Json)
    )
    .execute(db)
    .await
    .map(drop)
}

/// Lists the objections in these tournaments, each with its own, the earliest first.
pub async fn of(db: &mut Db, tournaments: &[TournamentId]) -> Result<Vec<(TournamentId, Objection)>> {
    sqlx::query!(
        r#"SELECT id AS "id!", tournament_id, subject AS "subject: Json<MatchNote>", table_number AS "table: u32",
                  ruling AS "ruling: Json<Ruling>",
                  side AS "side: Word<Side>", at AS "at: DateTime<Utc>", text, decision AS "decision: Json<Decision>"
           FROM objections WHERE tournament_id IN (SELECT value FROM json_each(?)) ORDER BY at, id"#,
        Json(tournaments)
    )
    .map(|row| {
        let objection = Objection {
            id: ObjectionId(row.id),
            subject: row.subject.0,
            table: row.table,
            ruling: row.ruling.map(|json| json.0),
            side: row.side.map(|word| word.0),
            at: row.at,
            text: row.text,
            decision: row.decision.map(|json| json.0),
        };
        (TournamentId(row.tournament_id), objection)
    })
    .fetch_all(db)
    .await
}

/// Returns the tournament and the match that an objection is about.
pub async fn subject(db: &mut Db, id: ObjectionId) -> Result<Option<(TournamentId, MatchNote)>> {
    sqlx::query!(r#"SELECT tournament_id, subject AS "subject: Json<MatchNote>" FROM objections WHERE id = ?"#, id.0)
        .map(|row| (TournamentId(row.tournament_id), row.subject.0))
        .fetch_optional(db)
        .await
}

pub async fn set_decision(db: &mut Db, id: ObjectionId, decision: Option<&Decision>) -> Result<()> {
    sqlx::query!("UPDATE objections SET decision = ? WHERE id = ?", decision.map(Json), id.0)
        .execute(db)
        .await
        .map(drop)
}

pub async fn delete(db: &mut Db, id: ObjectionId) -> Result<()> {
    sqlx::query!("DELETE FROM objections WHERE id = ?", id.0).execute(db).await.map(drop)
}

/// Lists all that was typed in the objections against a pupil's matches.
pub async fn texts_about(db: &mut Db, player: PlayerId) -> Result<Vec<String>> {
    sqlx::query_scalar!(
        r#"SELECT concat_ws(' · ', text, decision ->> 'reason') AS "typed!: String" FROM objections
           WHERE ? IN (subject ->> '$.players.light', subject ->> '$.players.dark') AND text NOTNULL ORDER BY at"#,
        player.0
    )
    .fetch_all(db)
    .await
}

/// Forgets all that was typed in the objections against a pupil's matches. Their times and outcomes stay.
pub async fn forget_texts_about(db: &mut Db, player: PlayerId) -> Result<()> {
    sqlx::query!(
        "UPDATE objections SET text = NULL, decision = json_remove(decision, '$.reason')
         WHERE ? IN (subject ->> '$.players.light', subject ->> '$.players.dark')",
        player.0
    )
    .execute(db)
    .await
    .map(drop)
}
