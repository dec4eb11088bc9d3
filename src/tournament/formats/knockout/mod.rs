//! Lose once and you are out.

pub mod latecomer;
mod layout;
pub mod ranking;
pub mod tree;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ChartKind, Format, FormatRules, Messages, Options, Setting, check_field_size};
use crate::tournament::model::{Draw, DrawError, Entrant, EntryId, Pairing, Part, Schedule, entry_ids};
use crate::tournament::ranking::{Column, Standing, TieBreak};
pub use layout::Layout;

/// What the organiser decides about a knockout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
#[schema(as = KnockoutOptions)]
pub struct Knockout {
    /// The losers of the semi-finals play each other.
    pub third_place: bool,
    /// The most matches that a series has: 1, 3 or 5.
    pub best_of: u8,
    /// Series are played once this many players are left: 2 is the final alone. Without it, in every round.
    pub best_of_from: Option<usize>,
    /// Players of one school do not meet in the first round, as far as the field allows.
    pub schools_apart: bool,
}

impl Default for Knockout {
    fn default() -> Self {
        Options::default().into()
    }
}

impl Knockout {
    pub const LENGTHS: [u8; 3] = [1, 3, 5];

    /// Adds the bracket to a draw, which for finals has the first stage already.
    pub fn add_bracket(self, draw: &mut Draw, layout: &Layout) {
        tree::draw(draw, layout, self.third_place, |places| self.best_of_with(places));
    }

    fn best_of_with(self, places: usize) -> u8 {
        if self.best_of_from.is_none_or(|from| places <= from) { self.best_of } else { 1 }
    }
}

impl From<Options> for Knockout {
    fn from(Options { third_place, best_of, best_of_from, schools_apart, .. }: Options) -> Self {
        Self { third_place, best_of, best_of_from, schools_apart }
    }
}

impl FormatRules for Knockout {
    fn messages(&self) -> Messages {
        Messages { name: "format-knockout", hint: "format-knockout-hint", ranking: "standings-knockout-note" }
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::Bracket, Setting::SchoolsApartAtFirst]
    }

    fn options(&self) -> Options {
        let Self { third_place, best_of, best_of_from, schools_apart } = *self;
        Options { third_place, best_of, best_of_from, schools_apart, ..Options::default() }
    }

    fn with_options(&self, options: Options) -> Format {
        Format::Knockout(options.into())
    }

    fn check(&self, players: usize) -> Result<(), DrawError> {
        check_field_size(players, Format::MOST_PLAYERS)
    }

    fn draw(&self, seeds: &[Entrant]) -> Result<Vec<Pairing>, DrawError> {
        self.check(seeds.len())?;
        let mut draw = Draw::default();
        self.add_bracket(&mut draw, &Layout::seeded(seeds, self.schools_apart));
        Ok(draw.finish())
    }

    fn parts(&self) -> &'static [Part] {
        &[Part::Bracket, Part::ThirdPlace, Part::Extra]
    }

    fn pairs_round_by_round(&self) -> bool {
        false
    }

    fn everyone_meets(&self) -> bool {
        false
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
