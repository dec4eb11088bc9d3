//! The table boards of matches.

use sqlx::types::Json;

use super::accounts::UserId;
use super::{Db, Result};
use crate::referee::{BySide, LiveGame, Millis};
use crate::tournament::{EntryId, EventId, MatchId, TournamentId};

#[derive(Clone, Debug)]
pub struct Board {
    pub match_id: MatchId,
    pub key: String,
    pub opened_by: UserId,
    /// Of the match, as the board last left it.
    pub version: u32,
    /// Whom its game is between. Version 0.1.0 did not say.
    pub players: Option<BySide<EntryId>>,
    pub live_game: LiveGame,
}

pub async fn get(db: &mut Db, of: MatchId) -> Result<Option<Board>> {
    sqlx::query!(
        r#"SELECT key, opened_by, version AS "version: u32", sitting AS "sitting: Json<LiveGame>",
                  players AS "players: Json<BySide<EntryId>>"
           FROM boards WHERE match_id = ?"#,
        of.0
    )
    .map(|row| Board {
        match_id: of,
        key: row.key,
        opened_by: UserId(row.opened_by),
        version: row.version,
        players: row.players.map(|json| json.0),
        live_game: row.sitting.0,
    })
    .fetch_optional(db)
    .await
}

pub async fn with_key(db: &mut Db, key: &str) -> Result<Option<MatchId>> {
    let id = sqlx::query_scalar!(r#"SELECT match_id AS "id!" FROM boards WHERE key = ?"#, key);
    Ok(id.fetch_optional(db).await?.map(MatchId))
}

pub async fn save(db: &mut Db, board: &Board) -> Result<()> {
    sqlx::query!(
        "INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?, ?)",
        board.match_id.0,
        board.key,
        board.opened_by.0,
        board.version,
        Json(&board.live_game),
        board.live_game.due().map(Millis::cast_signed),
        board.players.map(Json)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Each board whose clocks run, and when one runs out.
pub async fn running(db: &mut Db) -> Result<Vec<(MatchId, Millis)>> {
    sqlx::query!(r#"SELECT match_id AS "id!", due AS "due!" FROM boards WHERE due NOTNULL"#)
        .map(|row| (MatchId(row.id), row.due.cast_unsigned()))
        .fetch_all(db)
        .await
}

/// The matches of the event that no arbiter has taken over from their boards.
pub async fn of_event(db: &mut Db, event: EventId) -> Result<Vec<MatchId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT match_id AS "id!" FROM boards CROSS JOIN matches ON matches.id = match_id AND matches.version = boards.version
           CROSS JOIN tournaments ON tournaments.id = tournament_id WHERE event_id = ?"#,
        event.0
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(MatchId).collect())
}

pub async fn all(db: &mut Db) -> Result<Vec<MatchId>> {
    Ok(sqlx::query_scalar!(r#"SELECT match_id AS "id!" FROM boards"#)
        .fetch_all(db)
        .await?
        .into_iter()
        .map(MatchId)
        .collect())
}

pub async fn set_key(db: &mut Db, of: MatchId, key: &str) -> Result<()> {
    sqlx::query!("UPDATE boards SET key = ? WHERE match_id = ?", key, of.0).execute(db).await?;
    Ok(())
}

pub async fn of_tournaments(db: &mut Db, tournaments: &[TournamentId]) -> Result<Vec<MatchId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT match_id AS "id!" FROM boards CROSS JOIN matches ON matches.id = match_id
           WHERE tournament_id IN (SELECT value FROM json_each(?))"#,
        Json(tournaments)
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(MatchId).collect())
}

/// Lists the boards that an arbiter opened in events which are no longer theirs.
pub async fn opened_without_duty(db: &mut Db, arbiter: UserId) -> Result<Vec<MatchId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT match_id AS "id!" FROM boards CROSS JOIN matches ON matches.id = match_id
           CROSS JOIN tournaments ON tournaments.id = tournament_id
           WHERE opened_by = ?1 AND event_id NOT IN (SELECT event_id FROM duties WHERE user_id = ?1)"#,
        arbiter.0
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(MatchId).collect())
}
