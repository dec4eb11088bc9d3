//! Clubs and their members.

pub mod seasons;

use sqlx::types::Json;

use super::word::Word;
use super::{Db, Result};
use crate::tournament::{ClubId, PlayerId, TournamentId, Visibility};

#[derive(Clone, Debug)]
pub struct Club {
    pub id: ClubId,
    pub name: String,
    /// What visitors see of its ladders, seasons, ratings and members.
    pub visibility: Visibility,
    /// Only those who are in the register are listed.
    pub members: Vec<PlayerId>,
}

/// Lists every club, the oldest first.
pub async fn all(db: &mut Db) -> Result<Vec<Club>> {
    sqlx::query!(
        r#"SELECT id AS "id!", name, visibility AS "visibility: Word<Visibility>",
                  (SELECT json_group_array(player_id) FROM members JOIN players ON players.id = player_id
                   WHERE club_id = clubs.id AND listed) AS "members!: Json<Vec<PlayerId>>"
           FROM clubs ORDER BY id"#
    )
    .map(|row| Club { id: ClubId(row.id), name: row.name, visibility: row.visibility.0, members: row.members.0 })
    .fetch_all(db)
    .await
}

pub async fn get(db: &mut Db, id: ClubId) -> Result<Option<Club>> {
    Ok(all(db).await?.into_iter().find(|club| club.id == id))
}

pub async fn insert(db: &mut Db, name: &str, visibility: Visibility) -> Result<ClubId> {
    let insert = sqlx::query!("INSERT INTO clubs (name, visibility) VALUES (?, ?)", name, Word(visibility));
    Ok(ClubId(insert.execute(db).await?.last_insert_rowid()))
}

pub async fn set_name(db: &mut Db, id: ClubId, name: &str) -> Result<()> {
    sqlx::query!("UPDATE clubs SET name = ? WHERE id = ?", name, id.0).execute(db).await.map(drop)
}

pub async fn set_visibility(db: &mut Db, id: ClubId, visibility: Visibility) -> Result<()> {
    sqlx::query!("UPDATE clubs SET visibility = ? WHERE id = ?", Word(visibility), id.0).execute(&mut *db).await?;
    pass_on_visibility(db, id, None).await
}

/// Gives the club's visibility to the event of `only` one of its tournaments, or of all, also of those that are
/// deleted. A friendly game may have a guest, and so never shows full names.
pub async fn pass_on_visibility(db: &mut Db, id: ClubId, only: Option<TournamentId>) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE events SET visibility = iif(friendly NOTNULL AND clubs.visibility = ?1, ?2, clubs.visibility)
         FROM tournaments JOIN clubs ON clubs.id = club_id
         WHERE event_id = events.id AND club_id = ?3 AND tournaments.id = coalesce(?4, tournaments.id)",
        Word(Visibility::FullNames),
        Word(Visibility::ShortNames),
        id.0,
        only.map(|only| only.0)
    );
    update.execute(db).await.map(drop)
}

/// Whether the club has any tournament, deleted or not.
pub async fn has_tournaments(db: &mut Db, id: ClubId) -> Result<bool> {
    sqlx::query_scalar!(r#"SELECT EXISTS (SELECT 1 FROM tournaments WHERE club_id = ?) AS "has: bool""#, id.0)
        .fetch_one(db)
        .await
}

pub async fn delete(db: &mut Db, id: ClubId) -> Result<()> {
    sqlx::query!("DELETE FROM clubs WHERE id = ?", id.0).execute(db).await.map(drop)
}

/// Makes these players members, and returns those who were not already.
pub async fn add_members(db: &mut Db, id: ClubId, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let added = sqlx::query_scalar!(
        r#"INSERT OR IGNORE INTO members SELECT ?, id FROM players
           WHERE listed AND id IN (SELECT value FROM json_each(?)) RETURNING player_id AS "player_id!""#,
        id.0,
        Json(players)
    );
    Ok(added.fetch_all(db).await?.into_iter().map(PlayerId).collect())
}

/// Returns whether the player was a member.
pub async fn remove_member(db: &mut Db, id: ClubId, player: PlayerId) -> Result<bool> {
    let delete = sqlx::query!("DELETE FROM members WHERE club_id = ? AND player_id = ?", id.0, player.0);
    Ok(delete.execute(db).await?.rows_affected() > 0)
}
