//! The register of players.

pub mod erasure;
pub mod merges;

use std::collections::HashMap;

use sqlx::types::Json;

use super::word::Word;
use super::{Db, Result};
use crate::tournament::{Gender, PlayerDetails, PlayerId, PlayerRecord};

pub(super) struct Row {
    pub id: i64,
    pub name: String,
    pub class: Option<String>,
    pub number: Option<String>,
    pub gender: Option<Word<Gender>>,
    pub school: Option<String>,
}

impl From<Row> for PlayerRecord {
    fn from(Row { id, name, class, number, gender, school }: Row) -> Self {
        Self {
            id: PlayerId(id),
            details: PlayerDetails { name, class, number, gender: gender.map(|word| word.0), school },
        }
    }
}

/// The register, oldest first.
pub async fn listed(db: &mut Db) -> Result<Vec<PlayerRecord>> {
    sqlx::query_as!(
        Row,
        r#"SELECT id, name, class, number, gender AS "gender: _", school FROM players WHERE listed ORDER BY id"#
    )
    .map(PlayerRecord::from)
    .fetch_all(db)
    .await
}

/// Those of `ids` who exist, listed or not.
pub async fn among(db: &mut Db, ids: &[PlayerId]) -> Result<Vec<PlayerRecord>> {
    sqlx::query_as!(
        Row,
        r#"SELECT id, name, class, number, gender AS "gender: _", school FROM players
           WHERE id IN (SELECT value FROM json_each(?))"#,
        Json(ids)
    )
    .map(PlayerRecord::from)
    .fetch_all(db)
    .await
}

pub async fn names(db: &mut Db, ids: &[PlayerId]) -> Result<HashMap<PlayerId, String>> {
    Ok(among(db, ids).await?.into_iter().map(|player| (player.id, player.details.name)).collect())
}

pub async fn get(db: &mut Db, id: PlayerId) -> Result<Option<PlayerRecord>> {
    Ok(among(db, &[id]).await?.pop())
}

/// The ids are in the same order.
pub async fn insert(db: &mut Db, players: &[PlayerDetails]) -> Result<Vec<PlayerId>> {
    let mut ids = sqlx::query_scalar!(
        r#"INSERT INTO players (name, class, number, gender, school)
           SELECT value ->> 'name', value ->> 'class', value ->> 'number', value ->> 'gender', value ->> 'school'
           FROM json_each(?) ORDER BY key RETURNING id AS "id!""#,
        Json(players)
    )
    .fetch_all(db)
    .await?;
    ids.sort_unstable();
    Ok(ids.into_iter().map(PlayerId).collect())
}

pub async fn update(db: &mut Db, players: &[PlayerRecord]) -> Result<()> {
    sqlx::query!(
        "UPDATE players SET name = value ->> 'name', class = value ->> 'class', number = value ->> 'number',
                            gender = value ->> 'gender', school = value ->> 'school'
         FROM json_each(?) WHERE players.id = value ->> 'id'",
        Json(players)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Takes players off the register. Those with an entry stay in its tournament.
pub async fn unlist(db: &mut Db, ids: &[PlayerId]) -> Result<()> {
    sqlx::query!("UPDATE players SET listed = FALSE WHERE id IN (SELECT value FROM json_each(?))", Json(ids))
        .execute(&mut *db)
        .await?;
    purge_unlisted(db).await
}

pub async fn purge_unlisted(db: &mut Db) -> Result<()> {
    // Each pass may free the records that were merged into those it deletes.
    loop {
        let purge = sqlx::query!(
            "DELETE FROM players WHERE NOT listed AND NOT EXISTS (SELECT 1 FROM entries WHERE player_id = players.id)
                                   AND NOT EXISTS (SELECT 1 FROM merges WHERE dropped_id = players.id)
                                   AND id NOT IN (SELECT value ->> 'id' FROM deleted, json_each(archive, '$.players'))"
        );
        if purge.execute(&mut *db).await?.rows_affected() == 0 {
            return Ok(());
        }
    }
}
