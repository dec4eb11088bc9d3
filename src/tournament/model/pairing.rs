use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::EntryId;
use crate::referee::{BySide, Side};

/// A match as the draw lays it down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The number names the match within its draw, and counts from 1.
    pub number: u32,
    pub round: u32,
    pub part: Part,
    /// Groups count from 1, where the field is split into them.
    pub group: Option<u32>,
    pub series: Option<Series>,
    /// A bye has no table, and nor has a match that waits in the queue for one.
    pub table: Option<u32>,
    pub slots: BySide<Slot>,
    /// Only a match that was paired from results has a reason.
    pub why: Option<Why>,
    /// The rounds of a club ladder can have dates, which all the matches of a round share.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<NaiveDate>,
}

impl Pairing {
    /// Whether it is played only if the match before it leaves their series open.
    pub fn is_sequel(&self) -> bool {
        self.series.is_some_and(|series| series.nth > 1)
    }

    /// Whether it was made on its own when a table came free. All such matches have the round number 1.
    pub fn is_outside_rounds(&self) -> bool {
        self.why == Some(Why::LongestWait)
    }
}

/// Where one side of a match comes from. Other matches are named by their numbers, and a series by its last match.
/// Only in a bracket can a side come from another match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Entry(EntryId),
    WinnerOf(u32),
    LoserOf(u32),
    /// Nobody plays here, so the other side has a bye.
    Empty,
}

/// The part of a draw that a match belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// The match is played for points: in a round robin, a group or a Swiss round.
    Main,
    /// Settles a tie for the last places in the finals.
    PlayOff,
    /// A knockout's tree, which in a double knockout is the winners' side.
    Bracket,
    ThirdPlace,
    Losers,
    /// The best of the two sides. Its light player is unbeaten, and so starts a best of three with one win.
    GrandFinal,
    /// Makes room for a latecomer in a full bracket.
    Extra,
}

impl Part {
    /// Whether its matches are played to stay in, and not for points.
    pub fn is_in_bracket(self) -> bool {
        !matches!(self, Self::Main | Self::PlayOff)
    }
}

/// A match's place among those of the same two players. They have consecutive numbers, and alternate colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Series {
    /// The matches of a series count from 1.
    pub nth: u8,
    pub best_of: u8,
}

/// Why two players meet, or one has the bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    ByHand,
    FirstRound,
    EqualPoints {
        halves: u32,
    },
    /// An odd number of players had at least this player's points.
    OddGroup(Side),
    /// This player's own group could not all be paired among themselves.
    NoOpponentLeft(Side),
    /// Dark came after the round was paired.
    Latecomer,
    /// No pairing keeps the rules, so the players are in order of points.
    LastResort,
    Bye,
    /// One of the two had waited longest for a match.
    LongestWait,
    /// The two were the nearest in the ranking who had not met lately.
    Neighbours,
    /// The player was the lowest of those with the fewest byes.
    FewestByes,
    /// Someone came to the round or left it after it was paired, and these were left over.
    Rearranged,
    /// The player was at the evening, and has neither a game nor the bye in this round.
    SatOut,
}

impl Why {
    /// Whether someone who knows the format could be surprised by the pairing.
    pub fn is_unusual(self) -> bool {
        matches!(self, Self::ByHand | Self::NoOpponentLeft(_) | Self::Latecomer | Self::LastResort)
    }
}
