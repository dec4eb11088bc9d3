//! What a merge of two records does in clubs: memberships pass on, and two places on one ladder become one.

use serde::{Deserialize, Serialize};
use sqlx::AssertSqlSafe;
use sqlx::types::Json;

use crate::store::{Db, Result, entries};
use crate::tournament::{Attendance, ClubId, Departure, EntryId, MatchId, PlayerId, TournamentId};

/// What the kept record has taken over, so that it can be given back.
#[derive(Default, Serialize, Deserialize)]
struct Takings {
    clubs: Vec<ClubId>,
    places: Vec<Place>,
}

/// The dropped record's place on a ladder that both were on.
#[derive(Serialize, Deserialize)]
struct Place {
    ladder: TournamentId,
    seed: Option<u32>,
    matches: Vec<MatchId>,
    departure: Option<Departure>,
    /// The kept record had left the ladder like this, and the merge has put it back, since the other had not.
    kept_departure: Option<Departure>,
}

/// Goes on from a merge that has just been stored. The two must not have been in one round of the `ladders`.
pub async fn take_over(db: &mut Db, dropped: PlayerId, kept: PlayerId, ladders: &[TournamentId]) -> Result<()> {
    let joined = sqlx::query_scalar!(
        r#"INSERT OR IGNORE INTO members SELECT club_id, ? FROM members WHERE player_id = ? RETURNING club_id AS "id!""#,
        kept.0,
        dropped.0
    );
    let clubs = joined.fetch_all(&mut *db).await?.into_iter().map(ClubId).collect();
    let mut takings = Takings { clubs, places: Vec::new() };
    for &ladder in ladders {
        let entrants = entries::of(db, ladder).await?;
        let entrant = |player| entrants.iter().find(|entrant| entrant.player.id == player);
        let Some((from, to)) = entrant(dropped).zip(entrant(kept)) else { continue };
        let own = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM matches WHERE light_entry_id = ?1 OR dark_entry_id = ?1"#,
            from.id.0
        );
        let matches: Vec<MatchId> = own.fetch_all(&mut *db).await?.into_iter().map(MatchId).collect();
        move_matches(db, &matches, from.id, to.id).await?;
        entries::delete(db, ladder, dropped).await?;
        let departure = from.attendance.departure;
        let kept_departure = to.attendance.departure.filter(|left| departure.is_none() && !left.disqualified);
        if kept_departure.is_some() {
            set_departure(db, to.id, None).await?;
        }
        takings.places.push(Place { ladder, seed: from.seed, matches, departure, kept_departure });
    }
    let note = sqlx::query!("UPDATE merges SET from_clubs = ? WHERE dropped_id = ?", Json(takings), dropped.0);
    note.execute(db).await.map(drop)
}

/// Gives the dropped record its places back, before its merge is undone.
pub async fn give_back(db: &mut Db, dropped: PlayerId, kept: PlayerId) -> Result<()> {
    let stored = sqlx::query_scalar!(
        r#"SELECT from_clubs AS "takings: Json<Takings>" FROM merges WHERE dropped_id = ?"#,
        dropped.0
    );
    let Takings { clubs, places } = stored.fetch_one(&mut *db).await?.map(|json| json.0).unwrap_or_default();
    sqlx::query!(
        "DELETE FROM members WHERE player_id = ? AND club_id IN (SELECT value FROM json_each(?))",
        kept.0,
        Json(clubs)
    )
    .execute(&mut *db)
    .await?;
    for Place { ladder, seed, matches, departure, kept_departure } in places {
        let entrants = entries::of(db, ladder).await?;
        let Some(joint) = entrants.into_iter().find(|entrant| entrant.player.id == kept) else { continue };
        entries::insert(db, ladder, &[dropped]).await?;
        let Some(own) = entries::of(db, ladder).await?.pop() else { continue };
        if let Some(seed) = seed.or(joint.seed) {
            entries::set_seed(db, own.id, seed, false).await?;
        }
        move_matches(db, &matches, joint.id, own.id).await?;
        set_departure(db, own.id, departure).await?;
        if kept_departure.is_some() {
            set_departure(db, joint.id, kept_departure).await?;
        }
    }
    Ok(())
}

async fn set_departure(db: &mut Db, entry: EntryId, departure: Option<Departure>) -> Result<()> {
    entries::set_attendance(db, entry, &Attendance { departure, ..Attendance::default() }).await
}

/// Puts one entry in the place of another at these matches, and in all that names the players of a match.
async fn move_matches(db: &mut Db, matches: &[MatchId], from: EntryId, to: EntryId) -> Result<()> {
    for (table, id) in [("matches", "id"), ("lots", "match_id"), ("set_aside", "match_id")] {
        let statement = format!(
            "UPDATE OR REPLACE {table} SET light_entry_id = iif(light_entry_id = ?1, ?2, light_entry_id),
                                           dark_entry_id = iif(dark_entry_id = ?1, ?2, dark_entry_id)
             WHERE {id} IN (SELECT value FROM json_each(?3))"
        );
        sqlx::query(AssertSqlSafe(statement)).bind(from.0).bind(to.0).bind(Json(matches)).execute(&mut *db).await?;
    }
    sqlx::query!(
        "UPDATE incidents SET entry_id = ? WHERE entry_id = ? AND match_id IN (SELECT value FROM json_each(?))",
        to.0,
        from.0,
        Json(matches)
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "UPDATE boards SET players = json_object('light', light_entry_id, 'dark', dark_entry_id) FROM matches
         WHERE matches.id = match_id AND match_id IN (SELECT value FROM json_each(?))
           AND ? IN (players ->> 'light', players ->> 'dark')",
        Json(matches),
        from.0
    )
    .execute(db)
    .await
    .map(drop)
}
