//! No rounds: whoever is free plays next, until the time is up.

mod pairing;
mod ranking;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ChartKind, Format, FormatRules, Messages, Options, Setting, check_field_size};
use crate::tournament::model::{DrawError, Entrant, EntryId, Pairing, Part, Schedule, entry_ids};
use crate::tournament::ranking::{Column, Standing, TieBreak};

/// Every result pairs all who wait afresh, which takes the square of their number.
const MOST_PLAYERS: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Arena {
    /// It ends so many minutes after its start. Without them, it goes on until the organiser ends it.
    pub minutes: Option<u32>,
}

impl FormatRules for Arena {
    fn messages(&self) -> Messages {
        Messages { name: "format-arena", hint: "format-arena-hint", ranking: "standings-arena-note" }
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::Duration, Setting::Draws]
    }

    fn options(&self) -> Options {
        Options { minutes: self.minutes, ..Options::default() }
    }

    fn with_options(&self, options: Options) -> Format {
        Format::Arena(Self { minutes: options.minutes })
    }

    fn check(&self, players: usize) -> Result<(), DrawError> {
        check_field_size(players, MOST_PLAYERS)
    }

    fn draw(&self, seeds: &[Entrant]) -> Result<Vec<Pairing>, DrawError> {
        self.check(seeds.len())?;
        Ok(self.next_matches(seeds, &Schedule::default(), &entry_ids(&seeds[..2])))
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

    fn has_rounds(&self) -> bool {
        false
    }

    fn next_matches(&self, seeds: &[Entrant], schedule: &Schedule, waiting: &[EntryId]) -> Vec<Pairing> {
        pairing::pair(seeds, schedule, waiting)
    }

    /// A latecomer only joins those who wait.
    fn place_latecomer(&self, seeds: &[Entrant], _: &Schedule, _: EntryId) -> Result<Vec<Pairing>, DrawError> {
        self.check(seeds.len() + 1).map(|()| Vec::new())
    }

    fn standings(&self, seeds: &[Entrant], schedule: &Schedule) -> Vec<Vec<Standing>> {
        vec![ranking::standings(seeds, schedule)]
    }

    fn tie_breaks(&self) -> Vec<TieBreak> {
        ranking::TIE_BREAKS.into()
    }

    fn columns(&self) -> Vec<Column> {
        Column::by_points(&self.tie_breaks())
    }

    fn chart(&self) -> ChartKind {
        ChartKind::RoundTable
    }
}
