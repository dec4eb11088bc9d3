//! The club ladder, by Keizer's system: whoever has come plays, and absence is no disaster.

mod card;
mod ladder;
mod pairing;
pub(super) mod shares;
#[cfg(test)]
mod tests;

use super::{ChartKind, Format, FormatRules, Messages, Options, Setting, check_field_size};
use crate::referee::BySide;
use crate::tournament::model::{
    Draw, DrawError, Entrant, EntryId, Match, Pairing, Part, Schedule, Slot, Why, entry_ids,
};
use crate::tournament::ranking::{Column, Standing, TieBreak};
pub use card::{Credit, Line};
pub use ladder::Ladder;
pub use shares::{Keizer, Share};

/// Every round is scored afresh after each later one, so the work grows with the members and the square of the rounds.
const MOST_MEMBERS: usize = 300;
pub const MOST_ROUNDS: u32 = 500;

impl FormatRules for Keizer {
    fn messages(&self) -> Messages {
        Messages { name: "format-keizer", hint: "format-keizer-hint", ranking: "standings-keizer-note" }
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::Shares, Setting::Draws]
    }

    fn options(&self) -> Options {
        Options { shares: *self, ..Options::default() }
    }

    fn with_options(&self, options: Options) -> Format {
        Format::Keizer(options.shares)
    }

    fn check(&self, players: usize) -> Result<(), DrawError> {
        check_field_size(players, MOST_MEMBERS)
    }

    fn draw(&self, seeds: &[Entrant]) -> Result<Vec<Pairing>, DrawError> {
        self.check(seeds.len())?;
        let before = Schedule::default();
        Ok(Ladder::new(*self, seeds, &before).pair_round(&entry_ids(seeds), &before, None))
    }

    fn parts(&self) -> &'static [Part] {
        &[Part::Main]
    }

    fn pairs_round_by_round(&self) -> bool {
        false
    }

    fn everyone_meets(&self) -> bool {
        false
    }

    fn plays_by_evenings(&self) -> bool {
        true
    }

    fn ladder(&self, seeds: &[Entrant], schedule: &Schedule) -> Option<Ladder> {
        Some(Ladder::new(*self, seeds, schedule))
    }

    /// While a round is being played, a newcomer meets whoever has its bye, or has the bye. Otherwise they were absent.
    fn place_latecomer(
        &self,
        seeds: &[Entrant],
        schedule: &Schedule,
        late: EntryId,
    ) -> Result<Vec<Pairing>, DrawError> {
        self.check(seeds.len() + 1)?;
        let round = schedule.round(schedule.last_round());
        if !round.iter().any(Match::awaits_result) {
            return Ok(Vec::new());
        }
        let is_there = |entry| seeds.iter().any(|each| each.id == entry && each.attendance.departure.is_none());
        let mut byes = round.iter().filter(|each| each.is_bye() && !each.is_sat_out());
        let waiting = byes.find(|each| each.seats().light.entry().is_some_and(is_there));
        let pairings = if let Some(bye) = waiting {
            vec![Pairing { slots: BySide { dark: Slot::Entry(late), ..bye.pairing.slots }, ..bye.pairing }]
        } else {
            let mut draw = Draw::after(schedule);
            draw.add(Part::Main, BySide { light: Slot::Entry(late), dark: Slot::Empty });
            draw.finish()
        };
        let date = round[0].pairing.date;
        Ok(pairings.into_iter().map(|pairing| Pairing { why: Some(Why::Latecomer), date, ..pairing }).collect())
    }

    fn standings(&self, seeds: &[Entrant], schedule: &Schedule) -> Vec<Vec<Standing>> {
        vec![Ladder::new(*self, seeds, schedule).standings()]
    }

    fn tie_breaks(&self) -> Vec<TieBreak> {
        Vec::new()
    }

    fn columns(&self) -> Vec<Column> {
        [Column::Movement, Column::Points, Column::Evenings].into_iter().chain(Column::OF_A_BRACKET).collect()
    }

    fn chart(&self) -> ChartKind {
        ChartKind::Race
    }
}
