//! The Swiss system: a set number of rounds, each pairing players on equal scores who have not met.

pub mod dutch;
mod latecomer;
mod proposal;
pub mod ranking;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ChartKind, Format, FormatRules, Messages, Options, Setting, check_field_size};
use crate::tournament::model::{DrawError, Entrant, EntryId, Pairing, Part, Proposal, Schedule, Watch};
use crate::tournament::ranking::{Column, Standing, TieBreak, TieBreaks};

/// What the organiser decides about a Swiss tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
#[schema(as = SwissOptions)]
pub struct Swiss {
    /// Without a number of rounds, the format has the one suggested for its field, which the draw then fixes.
    pub rounds: Option<u32>,
    /// Players of one school do not meet, as long as a round can be paired that way.
    pub schools_apart: bool,
    #[schema(value_type = Vec<TieBreak>)]
    pub tie_breaks: TieBreaks,
}

impl Swiss {
    /// Returns the number of rounds. The suggestion leaves one player unbeaten, with a round more to sort the places
    /// behind if the field has room.
    pub fn rounds_for(self, players: usize) -> u32 {
        let halvings = players.next_power_of_two().ilog2().max(1);
        self.rounds.unwrap_or(halvings + u32::from(players.div_ceil(2) > halvings as usize))
    }
}

impl FormatRules for Swiss {
    fn messages(&self) -> Messages {
        let name = if self.rounds.is_some() { "format-swiss-rounds" } else { "format-swiss" };
        Messages { name, hint: "format-swiss-hint", ranking: "standings-swiss-note" }
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::Rounds, Setting::TieBreaks, Setting::SchoolsApart, Setting::Draws, Setting::OptionalFinals]
    }

    fn options(&self) -> Options {
        let Self { rounds, schools_apart, tie_breaks } = *self;
        Options { rounds, tie_breaks, schools_apart, ..Options::default() }
    }

    fn with_options(&self, Options { rounds, schools_apart, tie_breaks, .. }: Options) -> Format {
        Format::Swiss(Self { rounds, schools_apart, tie_breaks })
    }

    fn check(&self, players: usize) -> Result<(), DrawError> {
        check_field_size(players, Format::MOST_PLAYERS)?;
        let most = Format::rounds_for_all_to_meet(players);
        if self.rounds_for(players) as usize > most { Err(DrawError::TooManyRounds { most }) } else { Ok(()) }
    }

    fn draw(&self, seeds: &[Entrant]) -> Result<Vec<Pairing>, DrawError> {
        self.check(seeds.len())?;
        proposal::propose(seeds, &Schedule::default(), *self, &Watch::default()).as_first_round(seeds)
    }

    fn parts(&self) -> &'static [Part] {
        &[Part::Main]
    }

    fn pairs_round_by_round(&self) -> bool {
        true
    }

    fn everyone_meets(&self) -> bool {
        false
    }

    fn planned_rounds(&self, players: usize) -> Option<u32> {
        Some(self.rounds_for(players))
    }

    fn next_round(&self, seeds: &[Entrant], schedule: &Schedule, watch: &Watch) -> Option<Proposal> {
        Some(proposal::propose(seeds, schedule, *self, watch))
    }

    /// A round cannot be paired once the field falls into two odd groups, each of which has met all of the other. The
    /// earliest that this can happen is when the groups are nearest in size. The bye counts as one more player.
    fn may_run_out_of_opponents(&self, players: usize) -> bool {
        let seats = players.next_multiple_of(2);
        let Some(smaller_group) = (3..=seats / 2).rfind(|size| size % 2 == 1) else { return false };
        self.check(players).is_ok() && self.rounds_for(players) as usize > seats - smaller_group
    }

    fn has_score_cards(&self) -> bool {
        true
    }

    fn place_latecomer(
        &self,
        seeds: &[Entrant],
        schedule: &Schedule,
        late: EntryId,
    ) -> Result<Vec<Pairing>, DrawError> {
        if schedule.is_finished() && schedule.last_round() >= self.rounds_for(seeds.len()) {
            return Err(DrawError::NoPlaceLeft);
        }
        Ok(latecomer::place(seeds, schedule, late).into_iter().collect())
    }

    fn standings(&self, seeds: &[Entrant], schedule: &Schedule) -> Vec<Vec<Standing>> {
        vec![ranking::standings(seeds, schedule, &self.tie_breaks())]
    }

    fn tie_breaks(&self) -> Vec<TieBreak> {
        self.tie_breaks.into()
    }

    fn columns(&self) -> Vec<Column> {
        Column::by_points(&self.tie_breaks())
    }

    fn chart(&self) -> ChartKind {
        ChartKind::RoundTable
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_field_may_run_out_of_opponents_but_never_in_the_suggested_rounds() {
        let first_at_risk = |players| {
            (1..=Format::MOST_ROUNDS)
                .find(|&rounds| Swiss { rounds: Some(rounds), ..Swiss::default() }.may_run_out_of_opponents(players))
        };
        assert_eq!([4, 5, 6, 8, 10, 16].map(first_at_risk), [None, Some(4), Some(4), Some(6), Some(6), Some(10)]);
        assert!((2..200).all(|players| !Swiss::default().may_run_out_of_opponents(players)));
    }
}
