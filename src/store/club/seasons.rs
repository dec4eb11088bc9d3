//! Seasons: which events each adds up, and how.

use chrono::NaiveDate;
use sqlx::types::Json;

use crate::store::word::Word;
use crate::store::{Db, Result};
use crate::tournament::ranking::totals::Measure;
use crate::tournament::{ClubId, EventId, SeasonId};

#[derive(Clone, Debug, Default)]
pub struct Season {
    pub name: String,
    pub measure: Measure,
    /// How many of a player's results count. Without a number, all.
    pub best: Option<u32>,
    pub events: Vec<EventId>,
    pub intake: Option<Intake>,
}

/// A club's season takes in the events that the club's members play in these days.
#[derive(Clone, Copy, Debug)]
pub struct Intake {
    pub club: ClubId,
    pub first_day: NaiveDate,
    pub last_day: NaiveDate,
}

impl Intake {
    pub fn covers(self, date: NaiveDate) -> bool {
        (self.first_day..=self.last_day).contains(&date)
    }
}

/// The latest first.
pub async fn all(db: &mut Db) -> Result<Vec<(SeasonId, Season)>> {
    sqlx::query!(
        r#"SELECT id AS "id!", name, measure AS "measure: Word<Measure>", best_count AS "best: u32",
                  club_id, first_day AS "first_day: NaiveDate", last_day AS "last_day: NaiveDate",
                  (SELECT json_group_array(event_id) FROM season_events WHERE season_id = seasons.id)
                      AS "events!: Json<Vec<EventId>>"
           FROM seasons ORDER BY id DESC"#
    )
    .map(|row| {
        let intake = row.club_id.zip(row.first_day.zip(row.last_day));
        let intake = intake.map(|(club, (first_day, last_day))| Intake { club: ClubId(club), first_day, last_day });
        let season = Season { name: row.name, measure: row.measure.0, best: row.best, events: row.events.0, intake };
        (SeasonId(row.id), season)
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
        r#"INSERT INTO seasons (id, name, measure, best_count, club_id, first_day, last_day) VALUES (?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET name = excluded.name, measure = excluded.measure, best_count = excluded.best_count,
                                     club_id = excluded.club_id, first_day = excluded.first_day, last_day = excluded.last_day
           RETURNING id AS "id!""#,
        id.map(|id| id.0),
        season.name,
        Word(season.measure),
        season.best,
        season.intake.map(|intake| intake.club.0),
        season.intake.map(|intake| intake.first_day),
        season.intake.map(|intake| intake.last_day)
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
