//! A field split into round robins, whose best go on to the finals.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::round_robin::{berger, latecomer, ranking};
use super::{ChartKind, Format, FormatRules, Messages, Options, Setting, check_field_size};
use crate::tournament::model::{Draw, DrawError, Entrant, EntryId, Pairing, Part, Schedule};
use crate::tournament::ranking::{Column, Standing, TieBreak};

const MOST_IN_A_GROUP: usize = 20;

/// What the organiser decides about groups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Groups {
    /// Without a number of groups, the format has the one suggested for its field.
    pub groups: Option<usize>,
}

impl FormatRules for Groups {
    fn messages(&self) -> Messages {
        Messages { name: "format-groups", hint: "format-groups-hint", ranking: "standings-round-robin-note" }
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::Groups, Setting::Draws, Setting::Finals]
    }

    fn options(&self) -> Options {
        Options { groups: self.groups, ..Options::default() }
    }

    fn with_options(&self, options: Options) -> Format {
        Format::Groups(Self { groups: options.groups })
    }

    fn check(&self, players: usize) -> Result<(), DrawError> {
        let groups = self.group_count(players);
        check_field_size(players, groups.saturating_mul(MOST_IN_A_GROUP).min(Format::MOST_PLAYERS))?;
        if groups > players / 2 { Err(DrawError::TooManyGroups { most: players / 2 }) } else { Ok(()) }
    }

    fn draw(&self, seeds: &[Entrant]) -> Result<Vec<Pairing>, DrawError> {
        self.check(seeds.len())?;
        let mut draw = Draw::default();
        for (members, number) in deal(seeds, self.group_count(seeds.len())).iter().zip(1..) {
            draw.round = 0;
            draw.group = Some(number);
            berger::draw(&mut draw, Part::Main, members, 1);
        }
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

    /// Returns the number of groups. The suggestion is a power of two, so that the finals need no byes. That leaves
    /// three to six players in a group.
    fn group_count(&self, players: usize) -> usize {
        self.groups.unwrap_or(players.div_ceil(6).next_power_of_two().max(2).min(players / 2).max(1))
    }

    fn place_latecomer(
        &self,
        seeds: &[Entrant],
        schedule: &Schedule,
        late: EntryId,
    ) -> Result<Vec<Pairing>, DrawError> {
        Ok(latecomer::place(seeds, schedule, late, 1))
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

/// Deals the seeds out to and fro, so that the groups are equally strong.
fn deal(seeds: &[Entrant], count: usize) -> Vec<Vec<EntryId>> {
    let mut groups = vec![Vec::new(); count];
    for (entrant, group) in seeds.iter().zip((0..count).chain((0..count).rev()).cycle()) {
        groups[group].push(entrant.id);
    }
    groups
}
