//! Seasons: which events each adds up, and how.

use sqlx::types::Json;

use super::word::Word;
use super::{Db, Result};
use crate::tournament::ranking::totals::Measure;
use crate::tournament::{EventId, SeasonId};

#[derive(Clone, Debug, Default)]
pub struct Season {
    pub name: String,
    pub measure: Measure,
    /// How many of a player's results count. Without a number, all.
    pub best: Option<u32>,
    pub events: Vec<EventId>,
}

/// The latest first.
pub async fn all(db: &mut Db) -> Result<Vec<(SeasonId, Season)>> {
    sqlx::query!(
        r#"SELECT id AS "id!", name, measure AS "measure: Word<Measure>", best_count AS "best: u32",
                  (SELECT json_group_array(event_id) FROM season_events WHERE season_id = seasons.id)
                      AS "events!: Json<Vec<EventId>>"
           FROM seasons ORDER BY id DESC"#
    )
    .map(|row| {
        (SeasonId(row.id), Season { name: row.name, measure: row.measure.0, best: row.best, events: row.events.0 })
    })
    .fetch_all(db)
    .await
}

pub async fn get(db: &mut Db, id: SeasonId) -> Result<Option<Season>> {
    Ok(all(db).await?.into_iter().find_map(|(own, season)| (own == id).then_some(season)))
}

/// Without an `id`, it is a new one. Events that do not exist are left out, and deleted ones stay in it.
pub async fn save(db: &mut Db, id: Option<SeasonId>, season: &Season) -> Result<SeasonId> {
    let saved = sqlx::query_scalar!(
        r#"INSERT INTO seasons (id, name, measure, best_count) VALUES (?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET name = excluded.name, measure = excluded.measure, best_count = excluded.best_count
           RETURNING id AS "id!""#,
        id.map(|id| id.0),
        season.name,
        Word(season.measure),
        season.best
    );
    let id = saved.fetch_one(&mut *db).await?;
    sqlx::query!(
        "DELETE FROM season_events WHERE season_id = ? AND event_id IN (SELECT id FROM events WHERE deletion_id ISNULL)",
        id
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "INSERT OR IGNORE INTO season_events SELECT ?, id FROM events WHERE id IN (SELECT value FROM json_each(?))",
        id,
        Json(&season.events)
    )
    .execute(db)
    .await?;
    Ok(SeasonId(id))
}

pub async fn delete(db: &mut Db, id: SeasonId) -> Result<()> {
    sqlx::query!("DELETE FROM seasons WHERE id = ?", id.0).execute(db).await?;
    Ok(())
}
