//! Deleted events and categories, which are only hidden until they are brought back or forgotten.

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::types::Json;

use super::letterheads;
use crate::store::{Db, Result, players};
use crate::tournament::{EventId, PlayerId, TournamentId};

/// A deletion is kept for at least so many days by the clock.
pub const DAYS_KEPT: u16 = 90;
/// It is also kept until the history has gone on for so many different days, of which a wrong clock can add only one.
pub const DAYS_OF_USE: u16 = 20;

pub struct Deletion {
    pub id: i64,
    pub at: DateTime<Utc>,
    pub name: String,
    /// Friendly games share one name, so each has its players here, as they are called now.
    pub opponents: Option<String>,
}

impl Deletion {
    pub fn label(&self) -> String {
        self.opponents.as_ref().map_or_else(|| self.name.clone(), |opponents| format!("{}: {opponents}", self.name))
    }
}

/// The latest first.
pub async fn all(db: &mut Db) -> Result<Vec<Deletion>> {
    sqlx::query_as!(Deletion, r#"SELECT id AS "id!", at AS "at: _", name,
                  (SELECT group_concat(players.name, ' – ')
                   FROM tournaments JOIN entries ON tournament_id = tournaments.id JOIN players ON players.id = player_id
                   WHERE deletion_id = deletions.id AND friendly NOTNULL) AS "opponents: String"
           FROM deletions ORDER BY id DESC"#)
        .fetch_all(db)
        .await
}

/// Lists the names of the deletions that have an entry of this player.
pub async fn with_player(db: &mut Db, player: PlayerId) -> Result<Vec<String>> {
    sqlx::query_scalar!(
        "SELECT name FROM deletions WHERE id IN
             (SELECT deletion_id FROM entries JOIN tournaments ON tournaments.id = tournament_id WHERE player_id = ?)",
        player.0
    )
    .fetch_all(db)
    .await
}

/// Hides these categories of an event, and the event too if it has no other.
pub async fn insert(db: &mut Db, at: DateTime<Utc>, name: &str, event: EventId, hidden: &[TournamentId]) -> Result<()> {
    let insert = sqlx::query!(
        "INSERT INTO deletions (at, name, history_id) SELECT ?, ?, coalesce(max(id), 0) FROM history",
        at,
        name
    );
    let id = insert.execute(&mut *db).await?.last_insert_rowid();
    sqlx::query!(
        "UPDATE tournaments SET deletion_id = ? WHERE id IN (SELECT value FROM json_each(?))",
        id,
        Json(hidden)
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "UPDATE events SET deletion_id = ? WHERE id = ?
           AND NOT EXISTS (SELECT 1 FROM tournaments WHERE event_id = events.id AND deletion_id ISNULL)",
        id,
        event.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Shows again what a deletion hid, and returns its event and its categories.
pub async fn take_back(db: &mut Db, id: i64) -> Result<Option<(EventId, Vec<TournamentId>)>> {
    let event = sqlx::query_scalar!(
        r#"UPDATE events SET deletion_id = NULL
           WHERE deletion_id = ?1 AND ?1 IN (SELECT id FROM deletions) OR id IN (SELECT event_id FROM tournaments WHERE deletion_id = ?1)
           RETURNING id AS "id!""#,
        id
    );
    let event = event.fetch_all(&mut *db).await?.pop();
    let categories = sqlx::query_scalar!(
        r#"UPDATE tournaments SET deletion_id = NULL WHERE deletion_id = ? RETURNING id AS "id!""#,
        id
    );
    let categories = categories.fetch_all(&mut *db).await?.into_iter().map(TournamentId).collect();
    sqlx::query!("DELETE FROM deletions WHERE id = ?", id).execute(db).await?;
    Ok(event.map(|event| (EventId(event), categories)))
}

/// Deletes for good what a deletion hid, with all that only it was keeping.
pub async fn forget(db: &mut Db, id: i64) -> Result<()> {
    sqlx::query!("DELETE FROM deletions WHERE id = ?", id).execute(&mut *db).await?;
    sqlx::query!(
        "DELETE FROM events WHERE deletion_id NOTNULL AND deletion_id NOT IN (SELECT id FROM deletions)
           AND NOT EXISTS (SELECT 1 FROM tournaments WHERE event_id = events.id)"
    )
    .execute(&mut *db)
    .await?;
    letterheads::purge_unused(db).await?;
    players::purge_unlisted(db).await
}

pub async fn forget_old(db: &mut Db, now: DateTime<Utc>) -> Result<()> {
    let old = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM deletions WHERE at < ? AND ? <=
               (SELECT count(DISTINCT date(history.at)) FROM history WHERE history.id > history_id AND history.at > deletions.at)"#,
        now - TimeDelta::days(DAYS_KEPT.into()),
        DAYS_OF_USE
    );
    for id in old.fetch_all(&mut *db).await? {
        forget(db, id).await?;
    }
    Ok(())
}

/// A deletion as version 0.1.0 kept it, which was as an event file.
pub struct Packed {
    pub at: DateTime<Utc>,
    pub name: String,
    pub event: EventId,
    pub archive: String,
}

/// Removes the packed deletions, and returns them, the earliest first.
pub async fn take_packed(db: &mut Db) -> Result<Vec<Packed>> {
    let packed = sqlx::query!(
        r#"SELECT at AS "at: DateTime<Utc>", name, event_id AS "event_id!", archive FROM deleted ORDER BY id"#
    )
    .map(|row| Packed { at: row.at, name: row.name, event: EventId(row.event_id), archive: row.archive });
    let packed = packed.fetch_all(&mut *db).await?;
    sqlx::query!("DELETE FROM deleted").execute(db).await?;
    Ok(packed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[tokio::test]
    async fn a_deletion_goes_only_after_both_its_days_and_its_days_of_use() {
        for (days_ahead, days_of_use, left) in [(400, 1, 1), (89, 20, 1), (91, 19, 1), (91, 20, 0)] {
            let folder = tempfile::tempdir().unwrap();
            let store = Store::open(&folder.path().join("test.db")).await.unwrap();
            let (mut db, deleted) = (store.write().await.unwrap(), Utc::now());
            insert(&mut db, deleted, "Kupa", EventId(1), &[]).await.unwrap();
            for day in 1..=days_of_use {
                sqlx::query("INSERT INTO history (at, user_id, channel, deed) SELECT ?, min(id), '', '' FROM users")
                    .bind(deleted + TimeDelta::days(day))
                    .execute(&mut *db)
                    .await
                    .unwrap();
            }
            forget_old(&mut db, deleted + TimeDelta::days(days_ahead)).await.unwrap();
            assert_eq!(all(&mut db).await.unwrap().len(), left, "{days_ahead} days, {days_of_use} of use");
        }
    }
}
