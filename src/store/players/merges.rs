//! Two records of one pupil made one, in a way that can be undone.

use sqlx::types::Json;

use crate::store::{Db, Result};
use crate::tournament::{PlayerDetails, PlayerId, PlayerRecord, TournamentId};

pub async fn tournaments_of(db: &mut Db, player: PlayerId) -> Result<Vec<TournamentId>> {
    let ids = sqlx::query_scalar!("SELECT tournament_id FROM entries WHERE player_id = ?", player.0);
    Ok(ids.fetch_all(db).await?.into_iter().map(TournamentId).collect())
}

/// A deleted tournament that has both records keeps both.
pub async fn merge(db: &mut Db, dropped: PlayerId, PlayerRecord { id: kept, details }: &PlayerRecord) -> Result<()> {
    let moved = sqlx::query_scalar!(
        r#"UPDATE OR IGNORE entries SET player_id = ? WHERE player_id = ? RETURNING id AS "id!""#,
        kept.0,
        dropped.0
    );
    let moved = moved.fetch_all(&mut *db).await?;
    sqlx::query!(
        "INSERT INTO merges (dropped_id, kept_id, entry_ids, kept_was) VALUES (?, ?, ?, ?)",
        dropped.0,
        kept.0,
        Json(moved),
        Json(details)
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!("UPDATE players SET listed = FALSE WHERE id = ?", dropped.0).execute(db).await?;
    Ok(())
}

/// The record that this one was merged into.
pub async fn kept_for(db: &mut Db, dropped: PlayerId) -> Result<Option<PlayerId>> {
    let kept = sqlx::query_scalar!("SELECT kept_id FROM merges WHERE dropped_id = ?", dropped.0);
    Ok(kept.fetch_optional(db).await?.map(PlayerId))
}

pub async fn dropped_for(db: &mut Db, kept: PlayerId) -> Result<Vec<PlayerId>> {
    let ids = sqlx::query_scalar!(r#"SELECT dropped_id AS "id!" FROM merges WHERE kept_id = ?"#, kept.0);
    Ok(ids.fetch_all(db).await?.into_iter().map(PlayerId).collect())
}

/// Gives back the entries that the kept record still has, and returns the details that it had.
pub async fn undo(db: &mut Db, dropped: PlayerId) -> Result<PlayerDetails> {
    sqlx::query!(
        "UPDATE OR IGNORE entries SET player_id = dropped_id FROM merges
         WHERE dropped_id = ? AND player_id = kept_id AND entries.id IN (SELECT value FROM json_each(entry_ids))",
        dropped.0
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!("UPDATE players SET listed = TRUE WHERE id = ?", dropped.0).execute(&mut *db).await?;
    let was = sqlx::query_scalar!(
        r#"DELETE FROM merges WHERE dropped_id = ? RETURNING kept_was AS "was: Json<PlayerDetails>""#,
        dropped.0
    );
    Ok(was.fetch_one(db).await?.0)
}
