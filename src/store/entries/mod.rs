//! Who is in which tournament.

pub mod settling;

use std::collections::HashMap;

use sqlx::types::Json;

use super::word::Word;
use super::{Db, Result, players};
use crate::tournament::{
    Attendance, CheckIn, Departure, Entrant, EntryId, Gender, Leavers, PlayerId, Readiness, Score, Separation,
    TournamentId,
};

/// In the order of entry.
pub async fn of(db: &mut Db, tournament: TournamentId) -> Result<Vec<Entrant>> {
    Ok(of_each(db, &[tournament]).await?.remove(&tournament).unwrap_or_default())
}

pub async fn of_each(db: &mut Db, tournaments: &[TournamentId]) -> Result<HashMap<TournamentId, Vec<Entrant>>> {
    let rows = sqlx::query!(
        r#"SELECT entries.id AS "entry_id!", tournament_id, seed AS "seed: u32", seeded_by_hand AS "seeded_by_hand: bool",
                  player_id, name, surname, number, settled AS "settled: bool", erased AS "erased: bool",
                  consent AS "consent: bool",
                  iif(settled, entries.class, players.class) AS "class?: String",
                  iif(settled, entries.gender, players.gender) AS "gender?: Word<Gender>",
                  (SELECT name FROM school_names WHERE id = iif(settled, entries.school_id, players.school_id))
                      AS "school?: String",
                  departure AS "departure: Json<Departure>", lot, won_cut_lot AS "won_cut_lot: bool",
                  checked_in AS "checked_in: bool", absent AS "absent: bool",
                  separations AS "separations: Json<Vec<Separation>>", readiness AS "readiness: Json<Readiness>",
                  (SELECT json_group_array(json_array(round, halves)) FROM excusals WHERE entry_id = entries.id)
                      AS "excusals!: Json<Vec<(u32, u32)>>"
           FROM entries JOIN players ON players.id = player_id
           WHERE tournament_id IN (SELECT value FROM json_each(?)) ORDER BY entries.id"#,
        Json(tournaments)
    );
    let mut entrants: HashMap<TournamentId, Vec<Entrant>> = HashMap::new();
    for row in rows.fetch_all(db).await? {
        let player = players::Row {
            id: row.player_id,
            name: row.name,
            surname: row.surname,
            class: row.class,
            number: row.number,
            gender: row.gender,
            school: row.school,
            consent: row.consent,
        };
        let excusals = row.excusals.0.into_iter().map(|(round, halves)| (round, Score::from_halves(halves)));
        entrants.entry(TournamentId(row.tournament_id)).or_default().push(Entrant {
            id: EntryId(row.entry_id),
            player: player.into(),
            is_settled: row.settled,
            is_erased: row.erased,
            distinction: None,
            seed: row.seed,
            seeded_by_hand: row.seeded_by_hand,
            attendance: Attendance { departure: row.departure.map(|json| json.0), excusals: excusals.collect() },
            readiness: row.readiness.map(|json| json.0).unwrap_or_default(),
            lot: row.lot,
            won_cut_lot: row.won_cut_lot,
            check_in: CheckIn::of(row.checked_in, row.absent),
            separations: row.separations.map(|json| json.0).unwrap_or_default(),
        });
    }
    Ok(entrants)
}

pub(super) async fn leavers(db: &mut Db, tournament: TournamentId) -> Result<Leavers> {
    let rows = sqlx::query!(
        r#"SELECT id AS "id!", departure AS "departure!: Json<Departure>" FROM entries
           WHERE tournament_id = ? AND departure NOTNULL"#,
        tournament.0
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| (EntryId(row.id), row.departure.order)).collect())
}

/// Enters the players in this order, and returns those who were not in already.
pub async fn insert(db: &mut Db, tournament: TournamentId, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let entered = sqlx::query_scalar!(
        "INSERT OR IGNORE INTO entries (tournament_id, player_id, lot) SELECT ?, value, random() FROM json_each(?)
         ORDER BY key RETURNING player_id",
        tournament.0,
        Json(players)
    );
    Ok(entered.fetch_all(db).await?.into_iter().map(PlayerId).collect())
}

/// Returns whether the player was in the tournament.
pub async fn delete(db: &mut Db, tournament: TournamentId, player: PlayerId) -> Result<bool> {
    let done = sqlx::query!("DELETE FROM entries WHERE tournament_id = ? AND player_id = ?", tournament.0, player.0)
        .execute(&mut *db)
        .await?;
    players::purge_unlisted(db).await?;
    Ok(done.rows_affected() > 0)
}

/// Takes the players out of every tournament that has no draw yet, or out of `only` that one.
pub async fn delete_undrawn(db: &mut Db, players: &[PlayerId], only: Option<TournamentId>) -> Result<()> {
    sqlx::query!(
        "DELETE FROM entries
         WHERE player_id IN (SELECT value FROM json_each(?)) AND tournament_id = coalesce(?, tournament_id)
           AND NOT EXISTS (SELECT 1 FROM matches WHERE matches.tournament_id = entries.tournament_id)",
        Json(players),
        only.map(|id| id.0)
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_seed(db: &mut Db, entry: EntryId, seed: u32, by_hand: bool) -> Result<()> {
    sqlx::query!("UPDATE entries SET seed = ?, seeded_by_hand = ? WHERE id = ?", seed, by_hand, entry.0)
        .execute(db)
        .await?;
    Ok(())
}

/// Forgets the seeds that the draw gave.
pub async fn clear_drawn_seeds(db: &mut Db, tournament: TournamentId) -> Result<()> {
    sqlx::query!("UPDATE entries SET seed = NULL WHERE tournament_id = ? AND NOT seeded_by_hand", tournament.0)
        .execute(db)
        .await?;
    Ok(())
}

/// Enters a player with all that an entry has but its id, and returns that.
pub async fn insert_whole(db: &mut Db, tournament: TournamentId, entrant: &Entrant) -> Result<EntryId> {
    let insert = sqlx::query!(
        "INSERT INTO entries (tournament_id, player_id, seed, seeded_by_hand, lot, won_cut_lot, checked_in, absent)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        tournament.0,
        entrant.player.id.0,
        entrant.seed,
        entrant.seeded_by_hand,
        entrant.lot,
        entrant.won_cut_lot,
        entrant.is_checked_in(),
        entrant.check_in == CheckIn::Absent
    );
    let id = EntryId(insert.execute(&mut *db).await?.last_insert_rowid());
    set_attendance(db, id, &entrant.attendance).await?;
    add_separations(db, id, &entrant.separations).await?;
    if !entrant.readiness.is_blank() {
        set_readiness(db, id, entrant.readiness).await?;
    }
    Ok(id)
}

/// Gives a new entry its separations, if it has any.
pub async fn add_separations(db: &mut Db, entry: EntryId, separations: &[Separation]) -> Result<()> {
    if !separations.is_empty() {
        sqlx::query!("UPDATE entries SET separations = ? WHERE id = ?", Json(separations), entry.0).execute(db).await?;
    }
    Ok(())
}

/// Gives the place to another player, whose details in the register it then shows.
pub async fn set_player(db: &mut Db, entry: EntryId, player: PlayerId) -> Result<()> {
    sqlx::query!(
        "UPDATE entries SET player_id = ?1, settled = FALSE, class = NULL, gender = NULL, school_id = NULL
         WHERE id = ?2 AND player_id != ?1",
        player.0,
        entry.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Returns whether the player is in the tournament.
pub async fn set_checked_in(db: &mut Db, tournament: TournamentId, player: PlayerId, present: bool) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE entries SET checked_in = ?, absent = FALSE WHERE tournament_id = ? AND player_id = ?",
        present,
        tournament.0,
        player.0
    );
    Ok(update.execute(db).await?.rows_affected() > 0)
}

/// Closes a tournament's check-in: whoever has not come is absent.
pub async fn mark_the_rest_absent(db: &mut Db, tournament: TournamentId) -> Result<()> {
    sqlx::query!("UPDATE entries SET absent = TRUE WHERE tournament_id = ? AND NOT checked_in", tournament.0)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_cut_lot(db: &mut Db, entry: EntryId, won: bool) -> Result<()> {
    sqlx::query!("UPDATE entries SET won_cut_lot = ? WHERE id = ?", won, entry.0).execute(db).await?;
    Ok(())
}

pub async fn clear_cut_lots(db: &mut Db, tournament: TournamentId) -> Result<()> {
    sqlx::query!("UPDATE entries SET won_cut_lot = NULL WHERE tournament_id = ?", tournament.0).execute(db).await?;
    Ok(())
}

pub async fn set_attendance(db: &mut Db, entry: EntryId, attendance: &Attendance) -> Result<()> {
    sqlx::query!("UPDATE entries SET departure = ? WHERE id = ?", attendance.departure.map(Json), entry.0)
        .execute(&mut *db)
        .await?;
    sqlx::query!("DELETE FROM excusals WHERE entry_id = ?", entry.0).execute(&mut *db).await?;
    for &(round, score) in &attendance.excusals {
        set_excusal(db, entry, round, Some(score)).await?;
    }
    Ok(())
}

pub async fn set_readiness(db: &mut Db, entry: EntryId, readiness: Readiness) -> Result<()> {
    sqlx::query!("UPDATE entries SET readiness = ? WHERE id = ?", Json(readiness), entry.0).execute(db).await?;
    Ok(())
}

/// Without a `score`, the player is back in that round.
pub async fn set_excusal(db: &mut Db, entry: EntryId, round: u32, score: Option<Score>) -> Result<()> {
    match score.map(Score::halves) {
        Some(halves) => {
            sqlx::query!("INSERT OR REPLACE INTO excusals VALUES (?, ?, ?)", entry.0, round, halves).execute(db).await?
        }
        None => {
            sqlx::query!("DELETE FROM excusals WHERE entry_id = ? AND round = ?", entry.0, round).execute(db).await?
        }
    };
    Ok(())
}

/// Everyone is there again, for every round.
pub async fn clear_attendance(db: &mut Db, tournament: TournamentId) -> Result<()> {
    sqlx::query!("UPDATE entries SET departure = NULL, readiness = NULL WHERE tournament_id = ?", tournament.0)
        .execute(&mut *db)
        .await?;
    sqlx::query!(
        "DELETE FROM excusals WHERE entry_id IN (SELECT id FROM entries WHERE tournament_id = ?)",
        tournament.0
    )
    .execute(db)
    .await?;
    Ok(())
}
