//! Everyone plays everyone, once or twice.

pub mod berger;
pub mod latecomer;
pub mod members;
pub mod ranking;

use super::{ChartKind, Format, FormatRules, Messages, Options, Setting, check_field_size};
use crate::tournament::model::{Draw, DrawError, Entrant, EntryId, Pairing, Part, Schedule, entry_ids};
use crate::tournament::ranking::{Column, Standing, TieBreak};

/// A round robin's matches grow with the square of the field: 100 players have 4,950.
const MOST_PLAYERS: usize = 100;

#[derive(Clone, Copy)]
pub enum RoundRobin {
    Single,
    /// Everyone meets everyone twice, once with each colour.
    Double,
}

impl RoundRobin {
    fn cycles(self) -> usize {
        match self {
            Self::Single => 1,
            Self::Double => 2,
        }
    }
}

impl FormatRules for RoundRobin {
    fn messages(&self) -> Messages {
        match self {
            Self::Single => Messages {
                name: "format-round-robin",
                hint: "format-round-robin-hint",
                ranking: "standings-round-robin-note",
            },
            Self::Double => Messages {
                name: "format-double-round-robin",
                hint: "format-double-round-robin-hint",
                ranking: "standings-round-robin-note",
            },
        }
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::Draws, Setting::OptionalFinals]
    }

    fn options(&self) -> Options {
        Options::default()
    }

    fn with_options(&self, _: Options) -> Format {
        match self {
            Self::Single => Format::RoundRobin,
            Self::Double => Format::DoubleRoundRobin,
        }
    }

    fn check(&self, players: usize) -> Result<(), DrawError> {
        check_field_size(players, MOST_PLAYERS)
    }

    fn draw(&self, seeds: &[Entrant]) -> Result<Vec<Pairing>, DrawError> {
        self.check(seeds.len())?;
        let mut draw = Draw::default();
        berger::draw(&mut draw, Part::Main, &entry_ids(seeds), self.cycles());
        Ok(draw.finish())
    }

    fn parts(&self) -> &'static [Part] {
        &[Part::Main]
    }

    fn pairs_round_by_round(&self) -> bool {
        false
    }

    fn everyone_meets(&self) -> bool {
        true
    }

    fn is_rare(&self) -> bool {
        matches!(self, Self::Double)
    }

    fn place_latecomer(
        &self,
        seeds: &[Entrant],
        schedule: &Schedule,
        late: EntryId,
    ) -> Result<Vec<Pairing>, DrawError> {
        Ok(latecomer::place(seeds, schedule, late, self.cycles()))
    }

    fn standings(&self, seeds: &[Entrant], schedule: &Schedule) -> Vec<Vec<Standing>> {
        ranking::standings(seeds, schedule)
    }

    fn tie_breaks(&self) -> Vec<TieBreak> {
        ranking::TIE_BREAKS.into()
    }

    fn columns(&self) -> Vec<Column> {
        Column::by_points(&self.tie_breaks())
    }

    fn chart(&self) -> ChartKind {
        ChartKind::CrossTable
    }
}
