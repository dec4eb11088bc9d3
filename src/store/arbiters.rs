//! Arbiters, and the events that are given to them.

use sqlx::types::Json;

use super::accounts::{ORGANISER, UserId};
use super::{Db, Result};
use crate::tournament::EventId;

pub struct Arbiter {
    pub id: UserId,
    pub name: String,
    pub events: Vec<EventId>,
}

pub async fn all(db: &mut Db) -> Result<Vec<Arbiter>> {
    sqlx::query!(
        r#"SELECT id AS "id!", name AS "name!",
                  (SELECT json_group_array(event_id) FROM duties WHERE user_id = users.id) AS "events!: Json<Vec<EventId>>"
           FROM users WHERE id != ? AND NOT dismissed ORDER BY id"#,
        ORGANISER.0
    )
    .map(|row| Arbiter { id: UserId(row.id), name: row.name, events: row.events.0 })
    .fetch_all(db)
    .await
}

pub async fn duties(db: &mut Db, user: UserId) -> Result<Vec<EventId>> {
    let events = sqlx::query_scalar!(
        "SELECT event_id FROM duties JOIN events ON id = event_id WHERE user_id = ? AND deletion_id ISNULL",
        user.0
    );
    Ok(events.fetch_all(db).await?.into_iter().map(EventId).collect())
}

pub async fn insert(db: &mut Db, name: &str) -> Result<UserId> {
    Ok(UserId(sqlx::query!("INSERT INTO users (name) VALUES (?)", name).execute(db).await?.last_insert_rowid()))
}

pub async fn set_duty(db: &mut Db, user: UserId, event: EventId, is_given: bool) -> Result<()> {
    let change = if is_given {
        sqlx::query!("INSERT OR IGNORE INTO duties VALUES (?, ?)", user.0, event.0)
    } else {
        sqlx::query!("DELETE FROM duties WHERE user_id = ? AND event_id = ?", user.0, event.0)
    };
    change.execute(db).await.map(drop)
}

/// Takes their events, sessions and invitations.
pub async fn dismiss(db: &mut Db, user: UserId) -> Result<()> {
    sqlx::query!("UPDATE users SET dismissed = TRUE WHERE id = ?", user.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM duties WHERE user_id = ?", user.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM credentials WHERE user_id = ?", user.0).execute(db).await?;
    Ok(())
}
