//! The rows that only an event file needs whole, and the files of what was deleted.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::history::Channel;
use super::matches::lots::Lot;
use super::word::Word;
use super::{Db, HistoryEvent, Result, players};
use crate::referee::BySide;
use crate::tournament::{EntryId, EventId, MatchId, TournamentId};

pub const DAYS_KEPT: u16 = 90;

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

pub struct Deleted {
    pub id: i64,
    pub at: DateTime<Utc>,
    pub name: String,
}

pub async fn keep(db: &mut Db, name: &str, event: EventId, archive: &str) -> Result<()> {
    sqlx::query!(
        "INSERT INTO deleted (at, name, event_id, archive) VALUES (?, ?, ?, ?)",
        Utc::now(),
        name,
        event.0,
        archive
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn forget_old(db: &mut Db) -> Result<()> {
    let forgotten = sqlx::query!("DELETE FROM deleted WHERE at < ?", Utc::now() - TimeDelta::days(DAYS_KEPT.into()))
        .execute(&mut *db)
        .await?;
    // The purge reads every deleted event that is left.
    if forgotten.rows_affected() > 0 { players::purge_unlisted(db).await } else { Ok(()) }
}

/// The latest first.
pub async fn deleted(db: &mut Db) -> Result<Vec<Deleted>> {
    sqlx::query_as!(Deleted, r#"SELECT id AS "id!", at AS "at: _", name FROM deleted ORDER BY id DESC"#)
        .fetch_all(db)
        .await
}

/// Removes it, and returns its file and the event that it was in.
pub async fn take(db: &mut Db, id: i64) -> Result<Option<(String, Option<EventId>)>> {
    let row =
        sqlx::query!("DELETE FROM deleted WHERE id = ? RETURNING archive, event_id", id).fetch_optional(db).await?;
    Ok(row.map(|row| (row.archive, row.event_id.map(EventId))))
}

pub async fn all(db: &mut Db) -> Result<Vec<(i64, String)>> {
    sqlx::query!(r#"SELECT id AS "id!", archive FROM deleted"#).map(|row| (row.id, row.archive)).fetch_all(db).await
}

pub async fn rewrite(db: &mut Db, id: i64, archive: &str) -> Result<()> {
    sqlx::query!("UPDATE deleted SET archive = ? WHERE id = ?", archive, id).execute(db).await?;
    Ok(())
}
