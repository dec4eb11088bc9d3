//! Who did what, and when.

pub(super) mod event;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::accounts::UserId;
use super::word::Word;
use super::{Db, HistoryEvent, Result};
use crate::tournament::{MatchId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    Pages,
    Api,
    /// A table board, which its author opened.
    Board,
    /// A slip's report, which its author confirmed.
    Slip,
}

#[derive(Clone, Copy, Debug)]
pub struct Author {
    pub user: UserId,
    pub channel: Channel,
}

#[derive(Clone, Copy, Debug)]
pub enum Scope {
    Everything,
    Tournament(TournamentId),
    Match(MatchId),
}

#[derive(Clone, Debug)]
pub struct Record {
    pub id: i64,
    pub at: DateTime<Utc>,
    pub author: Option<String>,
    pub channel: Channel,
    pub tournament_id: Option<TournamentId>,
    pub tournament: Option<String>,
    pub history_event: HistoryEvent,
}

pub async fn append(
    db: &mut Db,
    author: Author,
    tournament: Option<TournamentId>,
    history_events: &[HistoryEvent],
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO history (at, user_id, channel, tournament_id, match_id, deed)
         SELECT ?, ?, ?, ?, value ->> 0, value -> 1 FROM json_each(?) ORDER BY key",
        Utc::now(),
        author.user.0,
        Word(author.channel),
        tournament.map(|id| id.0),
        Json(history_events.iter().map(|history_event| (history_event.match_id(), history_event)).collect::<Vec<_>>())
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Up to `most` records with ids below `before`, the latest first.
pub async fn latest(db: &mut Db, scope: Scope, before: i64, most: u32) -> Result<Vec<Record>> {
    // One query a scope, so that each has its index.
    let ids = match scope {
        Scope::Everything => {
            sqlx::query_scalar!(
                r#"SELECT id AS "id!" FROM history WHERE id < ? ORDER BY id DESC LIMIT ?"#,
                before,
                most
            )
        }
        Scope::Tournament(TournamentId(id)) => sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM history WHERE tournament_id = ? AND id < ? ORDER BY id DESC LIMIT ?"#,
            id,
            before,
            most
        ),
        Scope::Match(MatchId(id)) => sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM history WHERE match_id = ? AND id < ? ORDER BY id DESC LIMIT ?"#,
            id,
            before,
            most
        ),
    };
    let ids = ids.fetch_all(&mut *db).await?;
    sqlx::query!(
        r#"SELECT history.id AS "id!", at AS "at: DateTime<Utc>", users.name AS author, channel AS "channel: Word<Channel>",
                  tournament_id, tournaments.name AS "tournament?", deed AS "deed: Json<HistoryEvent>"
           FROM history JOIN users ON users.id = user_id LEFT JOIN tournaments ON tournaments.id = tournament_id
           WHERE history.id IN (SELECT value FROM json_each(?)) ORDER BY history.id DESC"#,
        Json(ids)
    )
    .map(|row| Record {
        id: row.id,
        at: row.at,
        author: row.author,
        channel: row.channel.0,
        tournament_id: row.tournament_id.map(TournamentId),
        tournament: row.tournament,
        history_event: row.deed.0,
    })
    .fetch_all(db)
    .await
}
