//! The rows that only an event file needs whole.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::history::Channel;
use super::matches::lots::Lot;
use super::word::Word;
use super::{Db, HistoryEvent, Result};
use crate::referee::BySide;
use crate::tournament::{EntryId, MatchId, TournamentId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ArchivedHistoryEvent {
    pub at: DateTime<Utc>,
    /// Nobody, for an organiser without a name.
    pub author: Option<String>,
    pub channel: Channel,
    #[serde(rename = "deed")]
    pub history_event: HistoryEvent,
}

pub async fn history(db: &mut Db, of: TournamentId) -> Result<Vec<ArchivedHistoryEvent>> {
    sqlx::query!(
        r#"SELECT at AS "at: DateTime<Utc>", name, channel AS "channel: Word<Channel>", deed AS "deed: Json<HistoryEvent>"
           FROM history JOIN users ON users.id = user_id WHERE tournament_id = ? ORDER BY history.id"#,
        of.0
    )
    .map(|row| ArchivedHistoryEvent { at: row.at, author: row.name, channel: row.channel.0, history_event: row.deed.0 })
    .fetch_all(db)
    .await
}

/// An author who is not known here gets a row that cannot log in.
pub async fn insert_history(db: &mut Db, of: TournamentId, history_events: &[ArchivedHistoryEvent]) -> Result<()> {
    let rows = Json(history_events.iter().map(|past| (past, past.history_event.match_id())).collect::<Vec<_>>());
    sqlx::query!(
        "INSERT INTO users (name, dismissed) SELECT DISTINCT value ->> '$[0].author' AS author, TRUE FROM json_each(?)
         WHERE author NOTNULL AND NOT EXISTS (SELECT 1 FROM users WHERE name = author)",
        rows
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "INSERT INTO history (at, user_id, channel, tournament_id, match_id, deed)
         SELECT value ->> '$[0].at', coalesce((SELECT min(id) FROM users WHERE name = value ->> '$[0].author'), 1),
                value ->> '$[0].channel', ?, value ->> 1, value -> '$[0].deed'
         FROM json_each(?) ORDER BY key",
        of.0,
        rows
    )
    .execute(db)
    .await?;
    Ok(())
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PastLot {
    pub match_id: MatchId,
    pub players: BySide<EntryId>,
    pub lot: Lot,
}

pub async fn lots(db: &mut Db, of: TournamentId) -> Result<Vec<PastLot>> {
    let lots = sqlx::query_scalar!(
        r#"SELECT json_object('match_id', match_id,
                              'players', json_object('light', lots.light_entry_id, 'dark', lots.dark_entry_id),
                              'lot', json_object('purpose', purpose, 'side', side, 'by_program', json(iif(by_program, 'true', 'false'))))
                  AS "lot!: Json<PastLot>"
           FROM matches JOIN lots ON match_id = matches.id WHERE tournament_id = ? ORDER BY match_id, purpose"#,
        of.0
    );
    Ok(lots.fetch_all(db).await?.into_iter().map(|json| json.0).collect())
}

/// Whether another tournament with results has an entry with one of these lot numbers, and so is a copy of the one
/// that they are from. They are 64 random bits, which an event file carries along.
pub async fn has_twin(db: &mut Db, lots: &[i64], own: &[TournamentId]) -> Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT EXISTS (
               SELECT 1 FROM tournaments
               WHERE deletion_id ISNULL AND id NOT IN (SELECT value FROM json_each(?))
                 AND id IN (SELECT tournament_id FROM entries WHERE lot IN (SELECT value FROM json_each(?)))
                 AND EXISTS (SELECT 1 FROM matches WHERE tournament_id = tournaments.id AND report_id NOTNULL)
           ) AS "has_twin!: bool""#,
        Json(own),
        Json(lots)
    )
    .fetch_one(db)
    .await
}
