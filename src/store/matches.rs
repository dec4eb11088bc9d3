//! Pairings, each with the ruling in force.

use sqlx::types::Json;

use super::reports::ReportId;
use super::word::Word;
use super::{Db, Result};
use crate::referee::{BySide, Ruling};
use crate::tournament::swiss::Why;
use crate::tournament::{EntryId, Match, MatchId, Pairing, Part, Schedule, Slot, TournamentId};

/// A [`Slot`] as its three columns, of which at most one is set.
#[derive(Default)]
struct SlotColumns {
    entry: Option<i64>,
    winner_of: Option<u32>,
    loser_of: Option<u32>,
}

impl From<Slot> for SlotColumns {
    fn from(slot: Slot) -> Self {
        match slot {
            Slot::Entry(entry) => Self { entry: Some(entry.0), ..Self::default() },
            Slot::WinnerOf(number) => Self { winner_of: Some(number), ..Self::default() },
            Slot::LoserOf(number) => Self { loser_of: Some(number), ..Self::default() },
            Slot::Empty => Self::default(),
        }
    }
}

impl From<SlotColumns> for Slot {
    fn from(SlotColumns { entry, winner_of, loser_of }: SlotColumns) -> Self {
        let entry = entry.map(|id| Self::Entry(EntryId(id)));
        entry.or(winner_of.map(Self::WinnerOf)).or(loser_of.map(Self::LoserOf)).unwrap_or(Self::Empty)
    }
}

pub async fn schedule(db: &mut Db, tournament: TournamentId) -> Result<Schedule> {
    numbered(db, tournament, 1, u32::MAX).await
}

/// A schedule of one match, which is whole only if no slot names another match.
pub async fn alone(db: &mut Db, place: Place) -> Result<Schedule> {
    numbered(db, place.tournament, place.number, place.number).await
}

async fn numbered(db: &mut Db, tournament: TournamentId, first: u32, last: u32) -> Result<Schedule> {
    let matches = sqlx::query!(
        r#"SELECT matches.id AS "id!", version AS "version: u32", number AS "number: u32", round AS "round: u32",
                  part AS "part: Word<Part>", table_number AS "table: u32", ruling AS "ruling?: Json<Ruling>",
                  why AS "why: Json<Why>", margin AS "margin?: i32",
                  light_entry_id, light_winner_of AS "light_winner_of: u32", light_loser_of AS "light_loser_of: u32",
                  dark_entry_id, dark_winner_of AS "dark_winner_of: u32", dark_loser_of AS "dark_loser_of: u32"
           FROM matches LEFT JOIN reports ON reports.id = report_id
           WHERE tournament_id = ? AND number BETWEEN ? AND ?"#,
        tournament.0,
        first,
        last
    )
    .map(|row| {
        let light =
            SlotColumns { entry: row.light_entry_id, winner_of: row.light_winner_of, loser_of: row.light_loser_of };
        let dark = SlotColumns { entry: row.dark_entry_id, winner_of: row.dark_winner_of, loser_of: row.dark_loser_of };
        let slots = BySide { light, dark }.map(Slot::from);
        let pairing = Pairing {
            number: row.number,
            round: row.round,
            part: row.part.0,
            table: row.table,
            slots,
            why: row.why.map(|json| json.0),
        };
        let mut loaded = Match::new(MatchId(row.id), row.version, pairing, row.ruling.map(|json| json.0));
        loaded.margin = row.margin;
        loaded
    });
    Ok(Schedule::new(matches.fetch_all(db).await?))
}

/// Where a match stands among the others.
#[derive(Clone, Copy)]
pub struct Place {
    pub tournament: TournamentId,
    number: u32,
}

pub async fn place(db: &mut Db, id: MatchId) -> Result<Option<Place>> {
    sqlx::query!(r#"SELECT tournament_id, number AS "number: u32" FROM matches WHERE id = ?"#, id.0)
        .map(|row| Place { tournament: TournamentId(row.tournament_id), number: row.number })
        .fetch_optional(db)
        .await
}

pub async fn insert(db: &mut Db, tournament: TournamentId, pairings: &[Pairing]) -> Result<()> {
    for pairing in pairings {
        let BySide { light, dark } = pairing.slots.map(SlotColumns::from);
        sqlx::query!(
            "INSERT INTO matches (tournament_id, number, round, part, table_number, light_entry_id, light_winner_of,
                                  light_loser_of, dark_entry_id, dark_winner_of, dark_loser_of, why)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            tournament.0,
            pairing.number,
            pairing.round,
            Word(pairing.part),
            pairing.table,
            light.entry,
            light.winner_of,
            light.loser_of,
            dark.entry,
            dark.winner_of,
            dark.loser_of,
            pairing.why.map(Json)
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

/// Deletes the matches of `round` and all later ones.
pub async fn delete_from(db: &mut Db, tournament: TournamentId, round: u32) -> Result<()> {
    sqlx::query!("DELETE FROM matches WHERE tournament_id = ? AND round >= ?", tournament.0, round).execute(db).await?;
    Ok(())
}

/// Puts a report in force at each match, or none, as a new version of it.
pub async fn set_reports(db: &mut Db, reports: &[(MatchId, Option<ReportId>)]) -> Result<()> {
    sqlx::query!(
        "UPDATE matches SET report_id = pair.value ->> 1, version = version + 1
         FROM json_each(?) AS pair WHERE matches.id = pair.value ->> 0",
        Json(reports)
    )
    .execute(db)
    .await?;
    Ok(())
}
