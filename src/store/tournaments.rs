//! Events, their tournaments, and each tournament's stage.

use chrono::NaiveDate;
use sqlx::types::Json;

use super::{Db, Result, players};
use crate::referee::Settings;
use crate::tournament::{Event, EventId, Format, Progress, Setup, Tournament, TournamentId};

struct Row {
    id: i64,
    event_id: i64,
    name: String,
    settings: Json<Settings>,
    format: Json<Format>,
    event_name: Option<String>,
    date: NaiveDate,
    venue: Option<String>,
}

impl From<Row> for Tournament {
    fn from(row: Row) -> Self {
        let event = Event { name: row.event_name, date: row.date, venue: row.venue };
        let setup = Setup { name: row.name, format: row.format.0, settings: row.settings.0, event };
        Self { id: TournamentId(row.id), event_id: EventId(row.event_id), setup }
    }
}

pub async fn get(db: &mut Db, id: TournamentId) -> Result<Option<Tournament>> {
    Ok(among(db, &[id]).await?.pop())
}

/// Those of `ids` that exist, the latest first.
pub async fn among(db: &mut Db, ids: &[TournamentId]) -> Result<Vec<Tournament>> {
    sqlx::query_as!(
        Row,
        r#"SELECT tournaments.id AS "id!", event_id, tournaments.name, settings AS "settings: _", format AS "format: _",
                  events.name AS event_name, date AS "date: _", venue
           FROM tournaments
           JOIN events ON events.id = event_id
           JOIN stages ON tournament_id = tournaments.id AND stage = 1
           WHERE tournaments.id IN (SELECT value FROM json_each(?))
           ORDER BY date DESC, tournaments.id DESC"#,
        Json(ids)
    )
    .map(Tournament::from)
    .fetch_all(db)
    .await
}

/// Every tournament, the latest first.
pub async fn ids(db: &mut Db) -> Result<Vec<TournamentId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT tournaments.id AS "id!" FROM tournaments JOIN events ON events.id = event_id
           ORDER BY date DESC, tournaments.id DESC"#
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(TournamentId).collect())
}

/// How large a tournament is, and how far along.
pub struct Tally {
    pub id: TournamentId,
    pub players: usize,
    pub progress: Progress,
    pub last_round: u32,
}

pub async fn tallies(db: &mut Db, ids: &[TournamentId]) -> Result<Vec<Tally>> {
    sqlx::query!(
        r#"SELECT id AS "id!",
                  (SELECT count(*) FROM entries WHERE tournament_id = tournaments.id) AS "players!: u32",
                  (SELECT count(table_number) FROM matches WHERE tournament_id = tournaments.id) AS "total!: u32",
                  (SELECT coalesce(max(round), 0) FROM matches WHERE tournament_id = tournaments.id) AS "last_round!: u32",
                  (SELECT count(*) FROM matches JOIN reports ON reports.id = report_id
                   WHERE tournament_id = tournaments.id AND ruling ->> 'state' = 'decided') AS "decided!: u32"
           FROM tournaments WHERE id IN (SELECT value FROM json_each(?))"#,
        Json(ids)
    )
    .map(|row| Tally {
        id: TournamentId(row.id),
        players: row.players as usize,
        last_round: row.last_round,
        progress: Progress { decided: row.decided as usize, total: row.total as usize },
    })
    .fetch_all(db)
    .await
}

pub async fn event_exists(db: &mut Db, id: EventId) -> Result<bool> {
    Ok(sqlx::query_scalar!("SELECT id FROM events WHERE id = ?", id.0).fetch_optional(db).await?.is_some())
}

pub async fn insert_event(db: &mut Db, event: &Event) -> Result<EventId> {
    let done =
        sqlx::query!("INSERT INTO events (name, date, venue) VALUES (?, ?, ?)", event.name, event.date, event.venue)
            .execute(db)
            .await?;
    Ok(EventId(done.last_insert_rowid()))
}

pub async fn insert(db: &mut Db, event: EventId, setup: &Setup) -> Result<TournamentId> {
    let id = sqlx::query!(
        "INSERT INTO tournaments (event_id, name, settings) VALUES (?, ?, ?)",
        event.0,
        setup.name,
        Json(setup.settings)
    )
    .execute(&mut *db)
    .await?
    .last_insert_rowid();
    sqlx::query!("INSERT INTO stages (tournament_id, stage, format) VALUES (?, 1, ?)", id, Json(setup.format))
        .execute(db)
        .await?;
    Ok(TournamentId(id))
}

pub async fn update(db: &mut Db, Tournament { id, event_id, setup }: &Tournament) -> Result<()> {
    let event = &setup.event;
    sqlx::query!(
        "UPDATE events SET name = ?, date = ?, venue = ? WHERE id = ?",
        event.name,
        event.date,
        event.venue,
        event_id.0
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!("UPDATE tournaments SET name = ?, settings = ? WHERE id = ?", setup.name, Json(setup.settings), id.0)
        .execute(&mut *db)
        .await?;
    sqlx::query!("UPDATE stages SET format = ? WHERE tournament_id = ? AND stage = 1", Json(setup.format), id.0)
        .execute(db)
        .await?;
    Ok(())
}

/// Deletes the tournament with all that only it was keeping.
pub async fn delete(db: &mut Db, tournament: &Tournament) -> Result<()> {
    sqlx::query!("DELETE FROM tournaments WHERE id = ?", tournament.id.0).execute(&mut *db).await?;
    sqlx::query!(
        "DELETE FROM events WHERE id = ? AND NOT EXISTS (SELECT 1 FROM tournaments WHERE event_id = events.id)",
        tournament.event_id.0
    )
    .execute(&mut *db)
    .await?;
    players::purge_unlisted(db).await
}
