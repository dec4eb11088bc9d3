//! The formats.

mod double_knockout;
pub mod groups;
pub mod knockout;
pub mod latecomer;
pub mod round_robin;
pub mod swiss;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::model::{Draw, Entrant, EntryId, Pairing, Part, Schedule};
use super::ranking::standings::{set_aside, unranked};
use super::ranking::{Standing, TieBreak};
use knockout::Layout;

/// How a tournament is played, or where it has [`Finals`](super::Finals), how it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "format", rename_all = "snake_case")]
pub enum Format {
    Knockout(knockout::Options),
    DoubleKnockout {
        #[serde(default)]
        schools_apart: bool,
    },
    RoundRobin,
    /// Everyone meets everyone twice, once with each colour.
    DoubleRoundRobin,
    Swiss(swiss::Options),
    Groups {
        /// Without a number, it has the one suggested for its field.
        #[serde(default)]
        groups: Option<usize>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawError {
    TooFewPlayers,
    TooManyPlayers {
        most: usize,
    },
    /// The field cannot play that many rounds without meeting twice.
    TooManyRounds {
        most: usize,
    },
    /// A group would have fewer than two players.
    TooManyGroups {
        most: usize,
    },
    RoundUndecided,
    NoRoundsLeft,
    /// The round would repeat a match or a bye.
    Repeats,
    /// Players are level for the last places in the finals.
    TieAtTheCut,
    /// Play has gone too far to take in a latecomer.
    NoPlaceLeft,
}

impl Format {
    /// The largest field of any format.
    pub const MOST_PLAYERS: usize = 5_000;
    /// Its matches grow with the square of the field: 100 players have 4,950.
    const MOST_IN_ROUND_ROBIN: usize = 100;
    const MOST_IN_GROUP: usize = 20;

    pub const MOST_ROUNDS: u32 = 30;

    /// Everyone plays all day: all against all while that takes no more rounds than a Swiss tournament would.
    pub fn suggested(players: usize) -> Self {
        if players <= 6 { Self::RoundRobin } else { Self::Swiss(swiss::Options::default()) }
    }

    /// How many rounds are paired one after another for this field. Other formats are drawn whole.
    pub fn swiss_rounds(self, players: usize) -> Option<u32> {
        if let Self::Swiss(options) = self { Some(options.rounds_for(players)) } else { None }
    }

    /// How many tables of standings this field has.
    pub fn groups(self, players: usize) -> usize {
        if let Self::Groups { groups } = self { groups.unwrap_or(groups::suggested(players)) } else { 1 }
    }

    /// In their order. A knockout has none.
    pub fn tie_breaks(self) -> Vec<TieBreak> {
        match self {
            Self::Knockout(_) | Self::DoubleKnockout { .. } => Vec::new(),
            Self::RoundRobin | Self::DoubleRoundRobin | Self::Groups { .. } => round_robin::TIE_BREAKS.into(),
            Self::Swiss(options) => options.tie_breaks.into(),
        }
    }

    pub fn is_swiss(self) -> bool {
        matches!(self, Self::Swiss(_))
    }

    pub fn is_knockout(self) -> bool {
        matches!(self, Self::Knockout(_) | Self::DoubleKnockout { .. })
    }

    /// Whether everyone meets everyone, in the field or in their group.
    pub fn is_round_robin(self) -> bool {
        !self.is_swiss() && !self.is_knockout()
    }

    pub fn keeps_schools_apart(self) -> bool {
        match self {
            Self::Knockout(knockout::Options { schools_apart, .. })
            | Self::DoubleKnockout { schools_apart }
            | Self::Swiss(swiss::Options { schools_apart, .. }) => schools_apart,
            Self::RoundRobin | Self::DoubleRoundRobin | Self::Groups { .. } => false,
        }
    }

    pub(super) fn cycles(self) -> usize {
        1 + usize::from(self == Self::DoubleRoundRobin)
    }

    /// Whether a field of this size can play it.
    pub fn check(self, players: usize) -> Result<(), DrawError> {
        let most = match self {
            Self::RoundRobin | Self::DoubleRoundRobin => Self::MOST_IN_ROUND_ROBIN,
            Self::Groups { .. } => self.groups(players).saturating_mul(Self::MOST_IN_GROUP).min(Self::MOST_PLAYERS),
            _ => Self::MOST_PLAYERS,
        };
        let most_rounds = players.next_multiple_of(2).saturating_sub(1);
        match self.swiss_rounds(players) {
            _ if players < 2 => Err(DrawError::TooFewPlayers),
            _ if players > most => Err(DrawError::TooManyPlayers { most }),
            _ if self.groups(players) > players / 2 => Err(DrawError::TooManyGroups { most: players / 2 }),
            Some(rounds) if rounds as usize > most_rounds => Err(DrawError::TooManyRounds { most: most_rounds }),
            _ => Ok(()),
        }
    }

    /// Every match, or of a Swiss tournament the first round's, for entrants in seed order. They have no tables yet.
    pub fn draw(self, entrants: &[Entrant]) -> Result<Vec<Pairing>, DrawError> {
        self.check(entrants.len())?;
        let (seeds, mut draw) = (ids(entrants), Draw::default());
        let layout = || Layout::seeded(&entrants.iter().collect::<Vec<_>>(), self.keeps_schools_apart());
        match self {
            Self::Knockout(options) => knockout::draw(&mut draw, &layout(), options),
            Self::DoubleKnockout { .. } => double_knockout::draw(&mut draw, &layout()),
            Self::RoundRobin | Self::DoubleRoundRobin => {
                round_robin::draw(&mut draw, Part::Main, &seeds, self.cycles());
            }
            Self::Groups { .. } => groups::draw(&mut draw, &seeds, self.groups(seeds.len())),
            Self::Swiss(options) => return swiss::first_round(entrants, options),
        }
        Ok(draw.finish())
    }

    /// The standings of each group, or of the whole field, best first. Players who share a rank keep their order.
    pub fn tables(self, entrants: &[Entrant], schedule: &Schedule) -> Vec<Vec<Standing>> {
        let of_group = |(group, members): (Option<u32>, Vec<&Entrant>)| {
            round_robin::standings(&members, schedule).into_iter().map(|row| Standing { group, ..row }).collect()
        };
        let tables = match self {
            Self::Knockout(_) | Self::DoubleKnockout { .. } => vec![knockout::standings(&ids(entrants), schedule)],
            Self::Swiss(_) => vec![swiss::standings_of(entrants, schedule, &self.tie_breaks())],
            _ if entrants.is_empty() => vec![Vec::new()],
            _ => groups::members(entrants, schedule).into_iter().map(of_group).collect(),
        };
        let unranked = unranked(entrants, schedule);
        tables.into_iter().map(|rows| set_aside(rows, &unranked)).collect()
    }
}

fn ids(entrants: &[Entrant]) -> Vec<EntryId> {
    entrants.iter().map(|entrant| entrant.id).collect()
}
