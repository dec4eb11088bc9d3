//! Events, each of which holds tournaments. Nothing here returns a deleted one.

pub mod delegations;
pub mod deletions;
pub mod letterheads;

use chrono::NaiveDate;
use sqlx::types::Json;

use super::word::Word;
use super::{Db, Result};
use crate::referee::RoundClock;
use crate::tournament::categories::arrangements::Arrangements;
use crate::tournament::{Event, EventId, Visibility};

pub struct Row {
    pub id: EventId,
    pub event: Event,
    pub tables: Option<u32>,
    pub visibility: Visibility,
    pub clock: RoundClock,
    pub arrangements: Arrangements,
}

/// Lists every event but the friendly games, with what visitors may see of it, the latest first.
pub async fn all(db: &mut Db) -> Result<Vec<(EventId, Visibility)>> {
    sqlx::query!(
        r#"SELECT id AS "id!", visibility AS "visibility: Word<Visibility>" FROM events
           WHERE deletion_id ISNULL AND NOT EXISTS (SELECT 1 FROM tournaments WHERE event_id = events.id AND friendly NOTNULL)
           ORDER BY date DESC, id DESC"#
    )
    .map(|row| (EventId(row.id), row.visibility.0))
    .fetch_all(db)
    .await
}

/// An event as a list of choices shows it.
pub struct Heading {
    pub id: EventId,
    pub name: String,
    pub date: NaiveDate,
}

/// Lists every event but the friendly games, the latest first.
pub async fn headings(db: &mut Db) -> Result<Vec<Heading>> {
    sqlx::query!(
        r#"SELECT id AS "id!", date AS "date: NaiveDate",
                  coalesce(name, (SELECT name FROM tournaments WHERE event_id = events.id AND deletion_id ISNULL ORDER BY id), '')
                      AS "name!: String"
           FROM events
           WHERE deletion_id ISNULL AND NOT EXISTS (SELECT 1 FROM tournaments WHERE event_id = events.id AND friendly NOTNULL)
           ORDER BY date DESC, id DESC"#
    )
    .map(|row| Heading { id: EventId(row.id), name: row.name, date: row.date })
    .fetch_all(db)
    .await
}

/// Those of `ids` that exist, the latest first.
pub async fn among(db: &mut Db, ids: &[EventId]) -> Result<Vec<Row>> {
    sqlx::query!(
        r#"SELECT id AS "id!", name, date AS "date: NaiveDate", venue, table_count AS "tables: u32",
                  visibility AS "visibility: Word<Visibility>", round_clock AS "clock: Json<RoundClock>",
                  arrangements AS "arrangements: Json<Arrangements>"
           FROM events WHERE id IN (SELECT value FROM json_each(?)) AND deletion_id ISNULL ORDER BY date DESC, id DESC"#,
        Json(ids)
    )
    .map(|row| Row {
        id: EventId(row.id),
        event: Event { name: row.name, date: row.date, venue: row.venue },
        tables: row.tables,
        visibility: row.visibility.0,
        clock: row.clock.map(|json| json.0).unwrap_or_default(),
        arrangements: row.arrangements.map(|json| json.0).unwrap_or_default(),
    })
    .fetch_all(db)
    .await
}

pub async fn get(db: &mut Db, id: EventId) -> Result<Option<Row>> {
    Ok(among(db, &[id]).await?.pop())
}

pub async fn insert(db: &mut Db, event: &Event) -> Result<EventId> {
    let insert =
        sqlx::query!("INSERT INTO events (name, date, venue) VALUES (?, ?, ?)", event.name, event.date, event.venue);
    Ok(EventId(insert.execute(db).await?.last_insert_rowid()))
}

/// Inserts an event with the id that it once had, and returns whether it was missing.
pub async fn insert_as(db: &mut Db, id: EventId, event: &Event) -> Result<bool> {
    let insert = sqlx::query!(
        "INSERT OR IGNORE INTO events (id, name, date, venue) VALUES (?, ?, ?, ?)",
        id.0,
        event.name,
        event.date,
        event.venue
    );
    Ok(insert.execute(db).await?.rows_affected() > 0)
}

pub async fn update(db: &mut Db, id: EventId, event: &Event) -> Result<()> {
    sqlx::query!(
        "UPDATE events SET name = ?, date = ?, venue = ? WHERE id = ?",
        event.name,
        event.date,
        event.venue,
        id.0
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_tables(db: &mut Db, id: EventId, tables: Option<u32>) -> Result<()> {
    sqlx::query!("UPDATE events SET table_count = ? WHERE id = ?", tables, id.0).execute(db).await?;
    Ok(())
}

pub async fn set_queued(db: &mut Db, id: EventId, is_queued: bool) -> Result<()> {
    sqlx::query!("UPDATE events SET queued = ? WHERE id = ?", is_queued, id.0).execute(db).await?;
    Ok(())
}

pub async fn set_visibility(db: &mut Db, id: EventId, visibility: Visibility) -> Result<()> {
    sqlx::query!("UPDATE events SET visibility = ? WHERE id = ?", Word(visibility), id.0).execute(db).await?;
    Ok(())
}

pub async fn set_clock(db: &mut Db, id: EventId, clock: RoundClock) -> Result<()> {
    sqlx::query!("UPDATE events SET round_clock = ? WHERE id = ?", Json(clock), id.0).execute(db).await?;
    Ok(())
}

pub async fn set_arrangements(db: &mut Db, id: EventId, arrangements: &Arrangements) -> Result<()> {
    sqlx::query!("UPDATE events SET arrangements = ? WHERE id = ?", Json(arrangements), id.0).execute(db).await?;
    Ok(())
}
