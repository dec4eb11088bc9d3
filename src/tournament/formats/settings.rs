//! What the organiser can set about a format, in one shape for all of them.

use serde::Serialize;

use super::keizer::shares::Keizer;
use crate::tournament::ranking::TieBreaks;

/// A setting that some formats have. The form for a tournament shows the fields of those that its format names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Rounds,
    Groups,
    /// How long a tournament without rounds goes on.
    Duration,
    TieBreaks,
    /// The third-place match, and the length of a series.
    Bracket,
    /// Players of one school are kept apart in every round.
    SchoolsApart,
    /// Players of one school are kept apart in the first round.
    SchoolsApartAtFirst,
    /// What a bye and an absence are worth on a club ladder.
    Shares,
    /// An equal count may be a draw.
    Draws,
    /// A knockout of the best may follow.
    OptionalFinals,
    /// A knockout of the best always follows.
    Finals,
}

/// The values of the settings of every format. One that a format does not have stays at its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub rounds: Option<u32>,
    pub groups: Option<usize>,
    pub minutes: Option<u32>,
    pub tie_breaks: TieBreaks,
    pub third_place: bool,
    pub best_of: u8,
    pub best_of_from: Option<usize>,
    pub schools_apart: bool,
    pub shares: Keizer,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rounds: None,
            groups: None,
            minutes: None,
            tie_breaks: TieBreaks::default(),
            third_place: true,
            best_of: 1,
            best_of_from: None,
            schools_apart: false,
            shares: Keizer::default(),
        }
    }
}
