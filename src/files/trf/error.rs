//! Why a TRF file is refused.

use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::{Format, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrfError {
    NoPlayers,
    TooManyPlayers,
    /// Nobody won or drew a match in it, which a tournament here cannot hold.
    EmptyRound {
        round: u32,
    },
    Unreadable {
        line: usize,
    },
    NumberTwice {
        number: u32,
    },
    /// The round's entry is unreadable, or has no result yet.
    BadRound {
        number: u32,
        round: usize,
    },
    /// The opponent's line does not tell the same game.
    OneSided {
        number: u32,
        round: usize,
    },
    /// The points on the player's line are not those of the results on it.
    WrongPoints {
        number: u32,
        stated: Score,
        counted: Score,
    },
    /// The record on this line names a start number that no player has.
    UnknownPlayer {
        line: usize,
    },
    /// Each of these has the code of the record that asks for it.
    Accelerated(&'static str),
    OtherPoints(&'static str),
    Teams(&'static str),
}

impl Named for TrfError {
    fn name(&self, l: Language) -> String {
        match self {
            Self::EmptyRound { round } => t!(l, "trf-empty-round", round = round),
            Self::WrongPoints { number, stated, counted } => {
                t!(l, "trf-wrong-points", number = number, stated = l.score(*stated), counted = l.score(*counted))
            }
            Self::UnknownPlayer { line } => t!(l, "trf-unknown-player", line = line),
            Self::Accelerated(code) => t!(l, "trf-accelerated", code = code),
            Self::OtherPoints(code) => t!(l, "trf-other-points", code = code),
            Self::Teams(code) => t!(l, "trf-teams", code = code),
            Self::NoPlayers => t!(l, "trf-no-players"),
            Self::TooManyPlayers => t!(l, "error-too-many-players", most = Format::MOST_PLAYERS),
            Self::Unreadable { line } => t!(l, "trf-unreadable", line = line),
            Self::NumberTwice { number } => t!(l, "trf-number-twice", number = number),
            Self::BadRound { number, round } => t!(l, "trf-bad-round", number = number, round = round),
            Self::OneSided { number, round } => t!(l, "trf-one-sided", number = number, round = round),
        }
    }
}
