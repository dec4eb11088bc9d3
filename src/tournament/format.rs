use serde::{Deserialize, Serialize};

use super::{Entrant, EntryId, Pairing, Schedule, Standing, TieBreak, knockout, round_robin, swiss};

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
    Swiss(swiss::Options),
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
    /// The round would repeat a match or a bye.
    Repeats,
}

impl Format {
    /// The largest field of any format.
    pub const MOST_PLAYERS: usize = 5_000;

    pub const MOST_ROUNDS: u32 = 30;

    /// How many rounds are paired one after another for this field. Other formats are drawn whole.
    pub fn swiss_rounds(self, players: usize) -> Option<u32> {
        if let Self::Swiss(options) = self { Some(options.rounds_for(players)) } else { None }
    }

    /// In their order. A knockout has none.
    pub fn tie_breaks(self) -> Vec<TieBreak> {
        match self {
            Self::Knockout { .. } => Vec::new(),
            Self::RoundRobin | Self::DoubleRoundRobin => round_robin::TIE_BREAKS.into(),
            Self::Swiss(options) => options.tie_breaks.into(),
        }
    }

    pub fn is_swiss(self) -> bool {
        matches!(self, Self::Swiss(_))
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
    pub fn draw(self, entrants: &[Entrant]) -> Result<Vec<Pairing>, DrawError> {
        let seeds = &ids(entrants);
        let most = self.most_players();
        match self {
            _ if seeds.len() < 2 => Err(DrawError::TooFewPlayers),
            _ if seeds.len() > most => Err(DrawError::TooManyPlayers { most }),
            Self::Knockout { third_place } => Ok(knockout::draw(seeds, third_place)),
            Self::Swiss(options) => {
                let (most, none) = (seeds.len().next_multiple_of(2) - 1, Schedule::default());
                if options.rounds_for(seeds.len()) as usize > most {
                    return Err(DrawError::TooManyRounds { most });
                }
                let (lineup, _) = swiss::propose(entrants, &none, options);
                let why =
                    |seats: &[usize]| Some(if seats.len() == 2 { swiss::Why::FirstRound } else { swiss::Why::Bye });
                if lineup.0.len() < 2 {
                    Err(DrawError::TooFewPlayers)
                } else {
                    Ok(lineup.pairings(entrants, &none, why))
                }
            }
            Self::RoundRobin => Ok(round_robin::draw(seeds, 1)),
            Self::DoubleRoundRobin => Ok(round_robin::draw(seeds, 2)),
        }
    }

    /// The table, best first. Players who share a rank keep the order of `entrants`.
    pub fn standings(self, entrants: &[Entrant], schedule: &Schedule) -> Vec<Standing> {
        let entries = &ids(entrants);
        match self {
            Self::Knockout { .. } => knockout::standings(entries, schedule),
            Self::Swiss(_) => swiss::standings_of(entrants, schedule, &self.tie_breaks()),
            Self::RoundRobin | Self::DoubleRoundRobin => round_robin::standings(entries, schedule),
        }
    }
}

fn ids(entrants: &[Entrant]) -> Vec<EntryId> {
    entrants.iter().map(|entrant| entrant.id).collect()
}
