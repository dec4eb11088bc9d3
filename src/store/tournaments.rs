//! Tournaments and their stages. Nothing here returns a deleted one.

use chrono::NaiveDate;
use sqlx::types::Json;

use super::word::Word;
use super::{Db, Result};
use crate::referee::Settings;
use crate::tournament::{
    Closing, ClubId, Event, EventId, Finals, Format, Friendly, Hall, MatchId, Setup, Tournament, TournamentId,
    Visibility,
};

/// What tells one state of a tournament's players and matches from another. Triggers keep them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamps {
    pub draw: i64,
    /// It alone changes where matches only get new versions.
    pub play: i64,
}

struct Row {
    id: i64,
    event_id: i64,
    name: String,
    settings: Json<Settings>,
    format: Json<Format>,
    finals: Option<Json<Finals>>,
    event_name: Option<String>,
    date: NaiveDate,
    venue: Option<String>,
    visibility: Word<Visibility>,
    tables: Option<u32>,
    queued: bool,
    closing: Option<Json<Closing>>,
    club_id: Option<i64>,
    friendly: Option<Word<Friendly>>,
    draw_stamp: i64,
    play_stamp: i64,
}

impl From<Row> for (Tournament, Stamps) {
    fn from(row: Row) -> Self {
        let event = Event { name: row.event_name, date: row.date, venue: row.venue };
        let finals = row.finals.map(|json| json.0);
        let setup = Setup { name: row.name, format: row.format.0, finals, settings: row.settings.0, event };
        let tournament = Tournament {
            id: TournamentId(row.id),
            event_id: EventId(row.event_id),
            visibility: row.visibility.0,
            hall: Hall { tables: row.tables, is_queued: row.queued },
            closing: row.closing.map(|json| json.0).unwrap_or_default(),
            setup,
            club: row.club_id.map(ClubId),
            friendly: row.friendly.map(|word| word.0),
        };
        (tournament, Stamps { draw: row.draw_stamp, play: row.play_stamp })
    }
}

pub async fn get(db: &mut Db, id: TournamentId) -> Result<Option<Tournament>> {
    Ok(among(db, &[id]).await?.pop())
}

/// Those of `ids` that exist, the earliest first.
pub async fn among(db: &mut Db, ids: &[TournamentId]) -> Result<Vec<Tournament>> {
    Ok(stamped(db, ids).await?.into_iter().map(|(tournament, _)| tournament).collect())
}

pub async fn stamped(db: &mut Db, ids: &[TournamentId]) -> Result<Vec<(Tournament, Stamps)>> {
    sqlx::query_as!(
        Row,
        r#"SELECT tournaments.id AS "id!", event_id, tournaments.name, settings AS "settings: _", format AS "format: _",
                  (SELECT format FROM stages WHERE tournament_id = tournaments.id AND stage = 2) AS "finals?: _",
                  events.name AS event_name, date AS "date: _", venue, visibility AS "visibility: _", draw_stamp, play_stamp,
                  table_count AS "tables: _", queued AS "queued: _", closing AS "closing: _",
                  club_id, friendly AS "friendly: _"
           FROM tournaments
           JOIN events ON events.id = event_id
           JOIN stages ON tournament_id = tournaments.id AND stage = 1
           WHERE tournaments.id IN (SELECT value FROM json_each(?)) AND tournaments.deletion_id ISNULL
           ORDER BY date, event_id, tournaments.id"#,
        Json(ids)
    )
    .map(Row::into)
    .fetch_all(db)
    .await
}

/// Returns the tournament that a match is in.
pub async fn of_match(db: &mut Db, id: MatchId) -> Result<Option<(Tournament, Stamps)>> {
    sqlx::query_as!(
        Row,
        r#"SELECT tournaments.id AS "id!", event_id, tournaments.name, settings AS "settings: _", format AS "format: _",
                  (SELECT format FROM stages WHERE tournament_id = tournaments.id AND stage = 2) AS "finals?: _",
                  events.name AS event_name, date AS "date: _", venue, visibility AS "visibility: _", draw_stamp, play_stamp,
                  table_count AS "tables: _", queued AS "queued: _", closing AS "closing: _",
                  club_id, friendly AS "friendly: _"
           FROM tournaments
           JOIN events ON events.id = event_id
           JOIN stages ON tournament_id = tournaments.id AND stage = 1
           WHERE tournaments.id = (SELECT tournament_id FROM matches WHERE id = ?) AND tournaments.deletion_id ISNULL"#,
        id.0
    )
    .map(Row::into)
    .fetch_optional(db)
    .await
}

/// Lists every tournament, the earliest first.
pub async fn all(db: &mut Db) -> Result<Vec<TournamentId>> {
    let found = sqlx::query_scalar!(
        r#"SELECT tournaments.id AS "id!" FROM tournaments JOIN events ON events.id = event_id
           WHERE tournaments.deletion_id ISNULL ORDER BY date, event_id, tournaments.id"#
    );
    found.fetch_all(db).await.map(ids)
}

pub async fn of_events(db: &mut Db, events: &[EventId]) -> Result<Vec<TournamentId>> {
    let found = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM tournaments WHERE event_id IN (SELECT value FROM json_each(?)) AND deletion_id ISNULL"#,
        Json(events)
    );
    found.fetch_all(db).await.map(ids)
}

/// Lists the tournaments that are played in a format of this kind, whatever its settings.
pub async fn of_kind(db: &mut Db, format: Format) -> Result<Vec<TournamentId>> {
    let found = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM tournaments JOIN stages ON tournament_id = id AND stage = 1
           WHERE format ->> 'format' = ? AND deletion_id ISNULL"#,
        format.key()
    );
    found.fetch_all(db).await.map(ids)
}

fn ids(numbers: Vec<i64>) -> Vec<TournamentId> {
    numbers.into_iter().map(TournamentId).collect()
}

pub async fn insert(db: &mut Db, event: EventId, setup: &Setup) -> Result<TournamentId> {
    let insert = sqlx::query!(
        "INSERT INTO tournaments (event_id, name, settings) VALUES (?, ?, ?)",
        event.0,
        setup.name,
        Json(setup.settings)
    );
    let id = TournamentId(insert.execute(&mut *db).await?.last_insert_rowid());
    set_stages(db, id, setup).await?;
    Ok(id)
}

/// Changes all of the set-up but its event.
pub async fn update(db: &mut Db, id: TournamentId, setup: &Setup) -> Result<()> {
    sqlx::query!("UPDATE tournaments SET name = ?, settings = ? WHERE id = ?", setup.name, Json(setup.settings), id.0)
        .execute(&mut *db)
        .await?;
    set_stages(db, id, setup).await
}

pub async fn set_closing(db: &mut Db, id: TournamentId, closing: Closing) -> Result<()> {
    let closing = (!closing.is_blank()).then_some(Json(closing));
    sqlx::query!("UPDATE tournaments SET closing = ? WHERE id = ?", closing, id.0).execute(db).await?;
    Ok(())
}

/// Says which club it belongs to, and whether it is a friendly game.
pub async fn set_club(db: &mut Db, id: TournamentId, club: ClubId, friendly: Option<Friendly>) -> Result<()> {
    let update =
        sqlx::query!("UPDATE tournaments SET club_id = ?, friendly = ? WHERE id = ?", club.0, friendly.map(Word), id.0);
    update.execute(db).await.map(drop)
}

/// Returns a club's ladders, friendly games and other tournaments, the earliest first.
pub async fn of_club(db: &mut Db, club: ClubId) -> Result<Vec<Tournament>> {
    let found =
        sqlx::query_scalar!(r#"SELECT id AS "id!" FROM tournaments WHERE club_id = ? AND deletion_id ISNULL"#, club.0);
    let own = found.fetch_all(&mut *db).await.map(ids)?;
    among(db, &own).await
}

async fn set_stages(db: &mut Db, id: TournamentId, setup: &Setup) -> Result<()> {
    sqlx::query!(
        "INSERT INTO stages (tournament_id, stage, format) SELECT ?1, 1, ?2 UNION SELECT ?1, 2, ?3 WHERE ?3 NOTNULL
         ON CONFLICT DO UPDATE SET format = excluded.format",
        id.0,
        Json(setup.format),
        setup.finals.map(Json)
    )
    .execute(&mut *db)
    .await?;
    if setup.finals.is_none() {
        sqlx::query!("DELETE FROM stages WHERE tournament_id = ? AND stage = 2", id.0).execute(db).await?;
    }
    Ok(())
}
