//! The register of players.

pub mod club_merges;
pub mod erasure;
pub mod merges;
pub mod schools;

use sqlx::types::Json;

use super::word::Word;
use super::{Db, Result};
use crate::tournament::{Gender, PlayerDetails, PlayerId, PlayerRecord};

pub(super) struct Row {
    pub id: i64,
    pub name: String,
    pub surname: Option<String>,
    pub class: Option<String>,
    pub number: Option<String>,
    pub gender: Option<Word<Gender>>,
    pub school: Option<String>,
    pub consent: Option<bool>,
}

impl From<Row> for PlayerRecord {
    fn from(Row { id, name, surname, class, number, gender, school, consent }: Row) -> Self {
        Self {
            id: PlayerId(id),
            details: PlayerDetails { name, surname, class, number, gender: gender.map(|word| word.0), school, consent },
        }
    }
}

/// The register, oldest first.
pub async fn listed(db: &mut Db) -> Result<Vec<PlayerRecord>> {
    sqlx::query_as!(
        Row,
        r#"SELECT id, name, surname, class, number, gender AS "gender: _", consent AS "consent: _",
                  (SELECT name FROM school_names WHERE id = school_id) AS "school?: String"
           FROM players WHERE listed ORDER BY id"#
    )
    .map(PlayerRecord::from)
    .fetch_all(db)
    .await
}

/// Those of `ids` who exist, listed or not.
pub async fn among(db: &mut Db, ids: &[PlayerId]) -> Result<Vec<PlayerRecord>> {
    sqlx::query_as!(
        Row,
        r#"SELECT id, name, surname, class, number, gender AS "gender: _", consent AS "consent: _",
                  (SELECT name FROM school_names WHERE id = school_id) AS "school?: String"
           FROM players WHERE id IN (SELECT value FROM json_each(?))"#,
        Json(ids)
    )
    .map(PlayerRecord::from)
    .fetch_all(db)
    .await
}

pub async fn get(db: &mut Db, id: PlayerId) -> Result<Option<PlayerRecord>> {
    Ok(among(db, &[id]).await?.pop())
}

/// The ids are in the same order.
pub async fn insert(db: &mut Db, players: &[PlayerDetails]) -> Result<Vec<PlayerId>> {
    let schools = schools::ids_of(db, players.iter().map(|player| player.school.as_deref())).await?;
    let mut ids = sqlx::query_scalar!(
        r#"INSERT INTO players (name, surname, class, number, gender, school_id, consent)
           SELECT value ->> '$[0].name', value ->> '$[0].surname', value ->> '$[0].class', value ->> '$[0].number',
                  value ->> '$[0].gender', value ->> 1, value ->> '$[0].consent'
           FROM json_each(?) ORDER BY key RETURNING id AS "id!""#,
        Json(players.iter().zip(schools).collect::<Vec<_>>())
    )
    .fetch_all(db)
    .await?;
    ids.sort_unstable();
    Ok(ids.into_iter().map(PlayerId).collect())
}

/// A player who stays at their school keeps the spelling that they came with.
pub async fn update(db: &mut Db, players: &[PlayerRecord]) -> Result<()> {
    let schools = schools::ids_of(db, players.iter().map(|player| player.details.school.as_deref())).await?;
    sqlx::query!(
        "UPDATE players SET name = value ->> '$[0].name', surname = value ->> '$[0].surname', class = value ->> '$[0].class',
                            number = value ->> '$[0].number', gender = value ->> '$[0].gender', consent = value ->> '$[0].consent',
                            school_id = iif(value ->> 1 = (SELECT same_as FROM schools WHERE id = school_id), school_id, value ->> 1)
         FROM json_each(?) WHERE players.id = value ->> '$[0].id'",
        Json(players.iter().zip(schools).collect::<Vec<_>>())
    )
    .execute(&mut *db)
    .await?;
    schools::purge_unused(db).await
}

pub async fn set_consent(db: &mut Db, ids: &[PlayerId], consent: Option<bool>) -> Result<()> {
    sqlx::query!("UPDATE players SET consent = ? WHERE id IN (SELECT value FROM json_each(?))", consent, Json(ids))
        .execute(db)
        .await
        .map(drop)
}

/// Takes players off the register. Those with an entry stay in its tournament.
pub async fn unlist(db: &mut Db, ids: &[PlayerId]) -> Result<()> {
    set_unlisted(db, ids).await?;
    purge_unlisted(db).await
}

/// Does what [`unlist`] does, for players who are about to get their entries.
pub async fn set_unlisted(db: &mut Db, ids: &[PlayerId]) -> Result<()> {
    sqlx::query!("UPDATE players SET listed = FALSE WHERE id IN (SELECT value FROM json_each(?))", Json(ids))
        .execute(db)
        .await
        .map(drop)
}

pub async fn purge_unlisted(db: &mut Db) -> Result<()> {
    // Each pass may free the records that were merged into those it deletes.
    loop {
        let purge = sqlx::query!(
            "DELETE FROM players WHERE NOT listed AND NOT EXISTS (SELECT 1 FROM entries WHERE player_id = players.id)
                                   AND NOT EXISTS (SELECT 1 FROM merges WHERE dropped_id = players.id)"
        );
        if purge.execute(&mut *db).await?.rows_affected() == 0 {
            return schools::purge_unused(db).await;
        }
    }
}
