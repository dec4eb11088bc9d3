//! A first loss sends a player to the losers' side, whose best meets the unbeaten player in the final.

mod tree;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::knockout::{Layout, latecomer, ranking};
use super::{ChartKind, Format, FormatRules, Messages, Options, Setting, check_field_size};
use crate::tournament::model::{Draw, DrawError, Entrant, EntryId, Pairing, Part, Schedule, entry_ids};
use crate::tournament::ranking::{Column, Standing, TieBreak};

/// What the organiser decides about a double knockout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct DoubleKnockout {
    /// Players of one school do not meet in the first round, as far as the field allows.
    pub schools_apart: bool,
}

impl FormatRules for DoubleKnockout {
    fn messages(&self) -> Messages {
        Messages {
            name: "format-double-knockout",
            hint: "format-double-knockout-hint",
            ranking: "standings-knockout-note",
        }
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::SchoolsApartAtFirst]
    }

    fn options(&self) -> Options {
        Options { schools_apart: self.schools_apart, ..Options::default() }
    }

    fn with_options(&self, options: Options) -> Format {
        Format::DoubleKnockout(Self { schools_apart: options.schools_apart })
    }

    fn check(&self, players: usize) -> Result<(), DrawError> {
        check_field_size(players, Format::MOST_PLAYERS)
    }

    fn draw(&self, seeds: &[Entrant]) -> Result<Vec<Pairing>, DrawError> {
        self.check(seeds.len())?;
        let mut draw = Draw::default();
        tree::draw(&mut draw, &Layout::seeded(seeds, self.schools_apart));
        Ok(draw.finish())
    }

    fn parts(&self) -> &'static [Part] {
        &[Part::Bracket, Part::Losers, Part::GrandFinal, Part::Extra]
    }

    fn pairs_round_by_round(&self) -> bool {
        false
    }

    fn everyone_meets(&self) -> bool {
        false
    }

    fn is_rare(&self) -> bool {
        true
    }

    fn place_latecomer(
        &self,
        seeds: &[Entrant],
        schedule: &Schedule,
        late: EntryId,
    ) -> Result<Vec<Pairing>, DrawError> {
        latecomer::place(seeds, schedule, late)
    }

    fn standings(&self, seeds: &[Entrant], schedule: &Schedule) -> Vec<Vec<Standing>> {
        vec![ranking::standings(&entry_ids(seeds), schedule)]
    }

    fn tie_breaks(&self) -> Vec<TieBreak> {
        Vec::new()
    }

    fn columns(&self) -> Vec<Column> {
        Column::OF_A_BRACKET.into()
    }

    fn chart(&self) -> ChartKind {
        ChartKind::Bracket
    }
}
