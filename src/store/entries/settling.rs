//! Giving entries a class, gender and school of their own, after which they no longer follow the register.

use sqlx::types::Json;

use crate::store::players::schools;
use crate::store::{Db, Result};
use crate::tournament::{Background, EntryId, EventId, PlayerId, TournamentId};

/// Lists the events in which a drawn entry of one of these players still follows the register.
pub async fn events_following(db: &mut Db, players: &[PlayerId]) -> Result<Vec<EventId>> {
    let events = sqlx::query_scalar!(
        "SELECT DISTINCT event_id FROM entries JOIN tournaments ON tournaments.id = tournament_id
         WHERE player_id IN (SELECT value FROM json_each(?)) AND NOT settled
           AND EXISTS (SELECT 1 FROM matches WHERE matches.tournament_id = tournaments.id)",
        Json(players)
    );
    Ok(events.fetch_all(db).await?.into_iter().map(EventId).collect())
}

/// Whether the tournament has an entry to settle, and no match that is plainly still to play. It spares most changes
/// the loading of their tournament.
pub async fn may_be_due(db: &mut Db, tournament: TournamentId) -> Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT NOT EXISTS (
                      SELECT 1 FROM (SELECT * FROM matches WHERE tournament_id = ?1 ORDER BY number DESC LIMIT -1)
                      WHERE part = 'main' AND report_id ISNULL AND light_entry_id NOTNULL AND dark_entry_id NOTNULL)
                  AND EXISTS (SELECT 1 FROM matches WHERE tournament_id = ?1)
                  AND EXISTS (SELECT 1 FROM entries WHERE tournament_id = ?1 AND NOT settled) AS "due!: bool""#,
        tournament.0
    )
    .fetch_one(db)
    .await
}

/// Settles the drawn entries of an event, or of a player, with what the register has now.
pub async fn settle(db: &mut Db, event: Option<EventId>, player: Option<PlayerId>) -> Result<()> {
    sqlx::query!(
        "UPDATE entries SET settled = TRUE, class = players.class, gender = players.gender, school_id = players.school_id
         FROM players WHERE players.id = player_id AND NOT settled
           AND (player_id = ? OR tournament_id IN (SELECT id FROM tournaments WHERE event_id = ?))
           AND EXISTS (SELECT 1 FROM matches WHERE matches.tournament_id = entries.tournament_id)",
        player.map(|id| id.0),
        event.map(|id| id.0)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Settles each of these entries with the given details.
pub async fn settle_as(db: &mut Db, entries: &[(EntryId, Background)]) -> Result<()> {
    let ids = schools::ids_of(db, entries.iter().map(|(_, background)| background.school.as_deref())).await?;
    let rows: Vec<_> =
        entries.iter().zip(ids).map(|((entry, background), school)| (entry, background, school)).collect();
    sqlx::query!(
        "UPDATE entries SET settled = TRUE, class = value ->> '$[1].class', gender = value ->> '$[1].gender', school_id = value ->> 2
         FROM json_each(?) WHERE entries.id = value ->> 0",
        Json(rows)
    )
    .execute(&mut *db)
    .await?;
    schools::purge_unused(db).await
}
