//! Pairings, each with the ruling in force.

pub mod lots;
pub mod objections;
pub mod reports;
pub mod set_aside;

use std::collections::HashMap;

use chrono::NaiveDate;
use sqlx::types::Json;

use super::word::Word;
use super::{Db, Result, entries};
use crate::referee::{BySide, Ruling};
use crate::tournament::{EntryId, Match, MatchId, Pairing, Part, Schedule, Series, Slot, Timing, TournamentId, Why};
use reports::ReportId;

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
    let matches = of_each(db, &[tournament]).await?.remove(&tournament).unwrap_or_default();
    Ok(Schedule::new(matches, entries::leavers(db, tournament).await?))
}

pub async fn of_each(db: &mut Db, tournaments: &[TournamentId]) -> Result<HashMap<TournamentId, Vec<Match>>> {
    select(db, tournaments, &[]).await
}

pub async fn among(db: &mut Db, ids: &[MatchId]) -> Result<Vec<Match>> {
    Ok(select(db, &[], ids).await?.into_values().flatten().collect())
}

/// As two columns of one row, since a row each takes ten times as long.
pub async fn versions(db: &mut Db, tournament: TournamentId) -> Result<HashMap<MatchId, u32>> {
    let all = sqlx::query!(
        r#"SELECT json_group_array(id) AS "ids!: Json<Vec<MatchId>>", json_group_array(version) AS "versions!: Json<Vec<u32>>"
           FROM matches WHERE tournament_id = ?"#,
        tournament.0
    );
    all.fetch_one(db).await.map(|all| all.ids.0.into_iter().zip(all.versions.0).collect())
}

/// Every match of the `tournaments`, and those with the `ids`.
async fn select(
    db: &mut Db,
    tournaments: &[TournamentId],
    ids: &[MatchId],
) -> Result<HashMap<TournamentId, Vec<Match>>> {
    let rows = sqlx::query!(
        r#"SELECT matches.id AS "id!", tournament_id, version AS "version: u32", number AS "number: u32", round AS "round: u32",
                  part AS "part: Word<Part>", group_number AS "group: u32", series AS "series: Json<Series>",
                  table_number AS "table: u32", date AS "date: NaiveDate", ruling AS "ruling?: Json<Ruling>",
                  why AS "why: Json<Why>", stones AS "stones?: Json<BySide<u8>>", timing AS "timing: Json<Timing>",
                  light_entry_id, light_winner_of AS "light_winner_of: u32", light_loser_of AS "light_loser_of: u32",
                  dark_entry_id, dark_winner_of AS "dark_winner_of: u32", dark_loser_of AS "dark_loser_of: u32"
           FROM (SELECT matches.id AS wanted FROM json_each(?) CROSS JOIN matches ON tournament_id = value
                 UNION ALL SELECT value FROM json_each(?))
           CROSS JOIN matches ON matches.id = wanted LEFT JOIN reports ON reports.id = report_id"#,
        Json(tournaments),
        Json(ids)
    );
    let mut matches: HashMap<TournamentId, Vec<Match>> = HashMap::new();
    for row in rows.fetch_all(db).await? {
        let light =
            SlotColumns { entry: row.light_entry_id, winner_of: row.light_winner_of, loser_of: row.light_loser_of };
        let dark = SlotColumns { entry: row.dark_entry_id, winner_of: row.dark_winner_of, loser_of: row.dark_loser_of };
        let pairing = Pairing {
            number: row.number,
            round: row.round,
            part: row.part.0,
            group: row.group,
            series: row.series.map(|json| json.0),
            table: row.table,
            slots: BySide { light, dark }.map(Slot::from),
            why: row.why.map(|json| json.0),
            date: row.date,
        };
        let mut loaded = Match::new(MatchId(row.id), row.version, pairing, row.ruling.map(|json| json.0));
        loaded.stones = row.stones.map(|json| json.0);
        loaded.timing = row.timing.map(|json| json.0).unwrap_or_default();
        matches.entry(TournamentId(row.tournament_id)).or_default().push(loaded);
    }
    Ok(matches)
}

pub async fn tournament_of(db: &mut Db, id: MatchId) -> Result<Option<TournamentId>> {
    Ok(sqlx::query_scalar!("SELECT tournament_id FROM matches WHERE id = ?", id.0)
        .fetch_optional(db)
        .await?
        .map(TournamentId))
}

/// Adds the pairings. One whose number is there already changes that match. Other players make a new version
/// of it, and another table does not, so that its board and its slips go on.
pub async fn save(db: &mut Db, tournament: TournamentId, pairings: &[Pairing]) -> Result<()> {
    for pairing in pairings {
        let BySide { light, dark } = pairing.slots.map(SlotColumns::from);
        sqlx::query!(
            "INSERT INTO matches (tournament_id, stage, number, round, part, group_number, series, table_number,
                                  light_entry_id, light_winner_of, light_loser_of,
                                  dark_entry_id, dark_winner_of, dark_loser_of, why, date)
             VALUES (?1, (SELECT iif(?4 = 'main', 1, max(stage)) FROM stages WHERE tournament_id = ?1),
                     ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
             ON CONFLICT (tournament_id, number) DO UPDATE
             SET table_number = ?7, light_entry_id = ?8, light_winner_of = ?9, light_loser_of = ?10,
                 dark_entry_id = ?11, dark_winner_of = ?12, dark_loser_of = ?13, why = ?14, date = ?15,
                 version = version + ((light_entry_id, light_winner_of, light_loser_of, dark_entry_id, dark_winner_of, dark_loser_of)
                                      IS NOT (?8, ?9, ?10, ?11, ?12, ?13))",
            tournament.0,
            pairing.number,
            pairing.round,
            Word(pairing.part),
            pairing.group,
            pairing.series.map(Json),
            pairing.table,
            light.entry,
            light.winner_of,
            light.loser_of,
            dark.entry,
            dark.winner_of,
            dark.loser_of,
            pairing.why.map(Json),
            pairing.date
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

/// Saves when the matches with these numbers were called and ended. It makes no new versions of them.
pub async fn set_timings(db: &mut Db, tournament: TournamentId, timings: &[(u32, Timing)]) -> Result<()> {
    let timings: Vec<_> =
        timings.iter().map(|(number, timing)| (number, (!timing.is_blank()).then_some(timing))).collect();
    sqlx::query!(
        "UPDATE matches SET timing = pair.value ->> 1
         FROM json_each(?) AS pair WHERE tournament_id = ? AND number = pair.value ->> 0",
        Json(timings),
        tournament.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Deletes the matches of `round` and all later ones.
pub async fn delete_from(db: &mut Db, tournament: TournamentId, round: u32) -> Result<()> {
    sqlx::query!("DELETE FROM matches WHERE tournament_id = ? AND round >= ?", tournament.0, round).execute(db).await?;
    Ok(())
}

pub async fn delete(db: &mut Db, ids: &[MatchId]) -> Result<()> {
    sqlx::query!("DELETE FROM matches WHERE id IN (SELECT value FROM json_each(?))", Json(ids)).execute(db).await?;
    Ok(())
}

/// Puts a report in force at each match, or none, as a new version of it.
pub async fn set_reports(db: &mut Db, reports: &[(MatchId, Option<ReportId>)]) -> Result<()> {
    sqlx::query!(
        "UPDATE matches SET report_id = pair.value ->> 1, version = version + 1
         FROM json_each(?) AS pair WHERE matches.id = pair.value ->> 0",
        Json(reports)
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!("DELETE FROM set_aside WHERE report_id IN (SELECT value ->> 1 FROM json_each(?))", Json(reports))
        .execute(db)
        .await?;
    Ok(())
}

/// Gives rounds other numbers. Each pair has a round's old number and its new one.
pub async fn renumber_rounds(db: &mut Db, tournament: TournamentId, numbers: &[(u32, u32)]) -> Result<()> {
    sqlx::query!(
        "UPDATE matches SET round = pair.value ->> 1
         FROM json_each(?) AS pair WHERE tournament_id = ? AND round = pair.value ->> 0",
        Json(numbers),
        tournament.0
    )
    .execute(db)
    .await
    .map(drop)
}
