use serde::{Deserialize, Serialize};

use super::{EntryId, Pairing, Schedule, Standing, knockout, round_robin, swiss};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "format", rename_all = "snake_case")]
pub enum Format {
    Knockout {
        /// The losers of the semi-finals play each other.
        #[serde(default = "by_default")]
        third_place: bool,
    },
    RoundRobin,
    /// Everyone meets everyone twice, once with each colour.
    DoubleRoundRobin,
    Swiss {
        /// Without a number, it has the one suggested for its field.
        #[serde(default)]
        rounds: Option<u32>,
    },
}

fn by_default() -> bool {
    true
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
    RoundUndecided,
    NoRoundsLeft,
    /// Any pairing would repeat a match or a bye.
    NoPairing,
}

impl Format {
    /// The largest field of any format.
    pub const MOST_PLAYERS: usize = 5_000;

    pub const MOST_ROUNDS: u32 = 30;

    /// How many rounds are paired one after another for this field. Other formats are drawn whole.
    pub fn swiss_rounds(self, players: usize) -> Option<u32> {
        let Self::Swiss { rounds } = self else { return None };
        Some(rounds.unwrap_or_else(|| swiss::suggested_rounds(players)))
    }

    pub fn is_swiss(self) -> bool {
        matches!(self, Self::Swiss { .. })
    }

    pub fn is_knockout(self) -> bool {
        matches!(self, Self::Knockout { .. })
    }

    fn most_players(self) -> usize {
        // Its matches grow with the square of the field: 100 players have 4,950.
        const MOST_IN_ROUND_ROBIN: usize = 100;
        if self.is_knockout() || self.is_swiss() { Self::MOST_PLAYERS } else { MOST_IN_ROUND_ROBIN }
    }

    /// Every match of the tournament, or of a Swiss one's first round, for entries in seed order.
    pub fn draw(self, seeds: &[EntryId]) -> Result<Vec<Pairing>, DrawError> {
        let most = self.most_players();
        match self {
            _ if seeds.len() < 2 => Err(DrawError::TooFewPlayers),
            _ if seeds.len() > most => Err(DrawError::TooManyPlayers { most }),
            Self::Knockout { third_place } => Ok(knockout::draw(seeds, third_place)),
            Self::Swiss { .. } => {
                match (self.swiss_rounds(seeds.len()).unwrap_or(1), seeds.len().next_multiple_of(2) - 1) {
                    (rounds, most) if rounds as usize > most => Err(DrawError::TooManyRounds { most }),
                    (rounds, _) => swiss::first_round(seeds, rounds),
                }
            }
            Self::RoundRobin => Ok(round_robin::draw(seeds, 1)),
            Self::DoubleRoundRobin => Ok(round_robin::draw(seeds, 2)),
        }
    }

    /// The table, best first. Players who share a rank keep the order of `entries`.
    pub fn standings(self, entries: &[EntryId], schedule: &Schedule) -> Vec<Standing> {
        match self {
            Self::Knockout { .. } => knockout::standings(entries, schedule),
            Self::Swiss { .. } => swiss::standings_of(entries, schedule),
            Self::RoundRobin | Self::DoubleRoundRobin => round_robin::standings(entries, schedule),
        }
    }
}
