//! What the arbiter notes against a match.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use utoipa::ToSchema;

use super::word::Word;
use super::{Db, Result};
use crate::tournament::{EntryId, IncidentId, MatchId, TournamentId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = IncidentKind)]
pub enum Kind {
    #[default]
    Warning,
    TouchMove,
    Other,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Warning, Self::TouchMove, Self::Other];
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Incident {
    pub id: IncidentId,
    pub match_id: MatchId,
    pub about: Option<EntryId>,
    pub at: DateTime<Utc>,
    pub kind: Kind,
    pub remark: Option<String>,
}

/// Its id is given here.
pub async fn insert(db: &mut Db, new: &Incident) -> Result<()> {
    sqlx::query!(
        "INSERT INTO incidents (match_id, entry_id, at, kind, remark) VALUES (?, ?, ?, ?, ?)",
        new.match_id.0,
        new.about.map(|entry| entry.0),
        new.at,
        Word(new.kind),
        new.remark
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The earliest first.
pub async fn of(db: &mut Db, tournament: TournamentId) -> Result<Vec<Incident>> {
    sqlx::query!(
        r#"SELECT incidents.id AS "id!", match_id, entry_id, at AS "at: DateTime<Utc>", kind AS "kind: Word<Kind>", remark
           FROM matches JOIN incidents ON match_id = matches.id WHERE tournament_id = ? ORDER BY incidents.id"#,
        tournament.0
    )
    .map(|row| Incident {
        id: IncidentId(row.id),
        match_id: MatchId(row.match_id),
        about: row.entry_id.map(EntryId),
        at: row.at,
        kind: row.kind.0,
        remark: row.remark,
    })
    .fetch_all(db)
    .await
}

/// Returns its kind, if the match had it.
pub async fn delete(db: &mut Db, of: MatchId, id: IncidentId) -> Result<Option<Kind>> {
    let kind = sqlx::query_scalar!(
        r#"DELETE FROM incidents WHERE id = ? AND match_id = ? RETURNING kind AS "kind: Word<Kind>""#,
        id.0,
        of.0
    );
    Ok(kind.fetch_optional(db).await?.map(|word| word.0))
}

/// Counts the warnings of each entry in these tournaments that has had more than one, the most first.
pub async fn repeated_warnings(db: &mut Db, tournaments: &[TournamentId]) -> Result<Vec<(EntryId, u32)>> {
    sqlx::query!(
        r#"SELECT entries.id AS "entry!", count(*) AS "warnings!: u32"
           FROM incidents CROSS JOIN entries ON entries.id = entry_id
           WHERE kind = ? AND tournament_id IN (SELECT value FROM json_each(?))
           GROUP BY entries.id HAVING count(*) > 1 ORDER BY count(*) DESC, entries.id"#,
        Word(Kind::Warning),
        Json(tournaments)
    )
    .map(|row| (EntryId(row.entry), row.warnings))
    .fetch_all(db)
    .await
}
