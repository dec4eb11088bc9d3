//! The schools of an event, with their lists.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use sqlx::types::Json;

use crate::store::players::{self, schools};
use crate::store::word::Word;
use crate::store::{Db, Result};
use crate::tournament::categories::delegation::{Delegation, Nomination, Nominee, Request};
use crate::tournament::{EventId, PlayerId, PlayerRecord, TournamentId};

/// Lists an event's schools, the oldest first. Two schools that have been merged are one, and so are two records of
/// one pupil.
pub async fn of(db: &mut Db, event: EventId) -> Result<Vec<Delegation>> {
    let heads = sqlx::query!(
        r#"SELECT name AS "school!: String", group_concat(DISTINCT teacher) AS "teacher?: String",
                  max(answered) AS "answered?: NaiveDate"
           FROM delegations JOIN school_names ON school_names.id = school_id
           WHERE event_id = ? GROUP BY name ORDER BY min(delegations.id)"#,
        event.0
    );
    let heads = heads.fetch_all(&mut *db).await?;
    let rows = sqlx::query!(
        r#"SELECT name AS "school!: String", tournament_id, nomination AS "nomination: Word<Nomination>",
                  request AS "request: Json<Request>",
                  coalesce((SELECT kept_id FROM merges WHERE dropped_id = player_id), player_id) AS "player!: i64",
                  is_new AND NOT EXISTS (SELECT 1 FROM merges WHERE player_id IN (dropped_id, kept_id)) AS "is_new!: bool"
           FROM delegations JOIN school_names ON school_names.id = school_id JOIN nominees ON delegation_id = delegations.id
           WHERE event_id = ? ORDER BY nominees.id"#,
        event.0
    );
    let rows = rows.fetch_all(&mut *db).await?;
    let ids: Vec<PlayerId> = rows.iter().map(|row| PlayerId(row.player)).collect();
    let records: HashMap<PlayerId, PlayerRecord> =
        players::among(db, &ids).await?.into_iter().map(|player| (player.id, player)).collect();
    let mut seen = HashSet::new();
    let mut lists: HashMap<String, Vec<Nominee>> = HashMap::new();
    for row in rows.into_iter().filter(|row| seen.insert((row.school.clone(), row.player))) {
        lists.entry(row.school).or_default().extend(records.get(&PlayerId(row.player)).map(|player| Nominee {
            player: player.clone(),
            category: row.tournament_id.map(TournamentId),
            nomination: row.nomination.0,
            request: row.request.map(|json| json.0),
            is_new: row.is_new,
        }));
    }
    let delegations = heads.into_iter().map(|head| Delegation {
        nominees: lists.remove(&head.school).unwrap_or_default(),
        school: head.school,
        teacher: head.teacher,
        answered: head.answered,
    });
    Ok(delegations.collect())
}

/// Saves a school's delegation in the place of any that it had.
pub async fn save(db: &mut Db, event: EventId, delegation: &Delegation) -> Result<()> {
    delete(db, event, &delegation.school).await?;
    let school = schools::ids_of(db, [Some(delegation.school.as_str())]).await?.pop().flatten();
    let insert = sqlx::query!(
        "INSERT INTO delegations (event_id, school_id, teacher, answered) VALUES (?, ?, ?, ?)",
        event.0,
        school.map(|id| id.0),
        delegation.teacher,
        delegation.answered
    );
    let id = insert.execute(&mut *db).await?.last_insert_rowid();
    let rows: Vec<_> = delegation
        .nominees
        .iter()
        .map(|each| (each.player.id, each.category, each.nomination, &each.request, each.is_new))
        .collect();
    sqlx::query!(
        "INSERT INTO nominees (delegation_id, player_id, tournament_id, nomination, request, is_new)
         SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each(?)
         WHERE value ->> 0 IN (SELECT id FROM players) ORDER BY key",
        id,
        Json(rows)
    )
    .execute(db)
    .await
    .map(drop)
}

/// Deletes the delegation of the school that goes by this name.
pub async fn delete(db: &mut Db, event: EventId, school: &str) -> Result<()> {
    sqlx::query!(
        "DELETE FROM delegations WHERE event_id = ? AND school_id IN (SELECT id FROM school_names WHERE name = ?)",
        event.0,
        school
    )
    .execute(db)
    .await
    .map(drop)
}

/// Returns those of these players who are in no tournament and on no school's list.
pub async fn unused(db: &mut Db, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM players WHERE id IN (SELECT value FROM json_each(?))
           AND NOT EXISTS (SELECT 1 FROM entries WHERE player_id = players.id)
           AND NOT EXISTS (SELECT 1 FROM nominees WHERE player_id = players.id)"#,
        Json(players)
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(PlayerId).collect())
}

/// Names the events on whose lists a pupil stands.
pub async fn events_with(db: &mut Db, player: PlayerId) -> Result<Vec<String>> {
    sqlx::query_scalar!(
        r#"SELECT DISTINCT name AS "name!" FROM nominees
           JOIN delegations ON delegations.id = delegation_id JOIN events ON events.id = event_id
           WHERE player_id = ? AND name NOTNULL ORDER BY date"#,
        player.0
    )
    .fetch_all(db)
    .await
}

/// Lists the events on whose lists a pupil stands without having been given a place.
pub async fn events_awaiting(db: &mut Db, player: PlayerId) -> Result<Vec<EventId>> {
    let ids = sqlx::query_scalar!(
        "SELECT DISTINCT event_id FROM nominees
         JOIN delegations ON delegations.id = delegation_id JOIN events ON events.id = event_id
         WHERE player_id = ? AND nomination IN ('waiting', 'reserve') AND deletion_id ISNULL",
        player.0
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(EventId).collect())
}
