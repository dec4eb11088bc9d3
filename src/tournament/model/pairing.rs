use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{EntryId, Schedule};
use crate::referee::BySide;
use crate::tournament::formats::swiss::Why;

/// A match as the draw lays it down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Names the match within its draw, from 1.
    pub number: u32,
    pub round: u32,
    pub part: Part,
    /// From 1, where the field is split into groups.
    pub group: Option<u32>,
    pub series: Option<Series>,
    /// A bye has no table.
    pub table: Option<u32>,
    pub slots: BySide<Slot>,
    /// Swiss rounds only.
    pub why: Option<Why>,
}

impl Pairing {
    /// Whether it is played only if the match before it leaves their series open.
    pub fn is_sequel(&self) -> bool {
        self.series.is_some_and(|series| series.nth > 1)
    }
}

/// Where one side of a match comes from. Other matches are named by their numbers, and a series by its last match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Entry(EntryId),
    WinnerOf(u32),
    LoserOf(u32),
    /// Nobody: the other side has a bye.
    Empty,
}

/// The part of a draw that a match belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// Played for points: in a round robin, a group or a Swiss round.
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
    pub fn is_knockout(self) -> bool {
        !matches!(self, Self::Main | Self::PlayOff)
    }
}

/// A match's place among those of the same two players. They have consecutive numbers, and alternate colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Series {
    /// From 1.
    pub nth: u8,
    pub best_of: u8,
}

/// Numbers matches as a format adds them.
#[derive(Default)]
pub struct Draw {
    pairings: Vec<Pairing>,
    number: u32,
    /// Of the matches that are added next.
    pub round: u32,
    pub group: Option<u32>,
}

impl Draw {
    /// Goes on from the rounds that are there.
    pub fn after(schedule: &Schedule) -> Self {
        let number = schedule.matches().iter().map(|each| each.pairing.number).max().unwrap_or_default();
        Self { number, round: schedule.last_round(), ..Self::default() }
    }

    pub fn next_round(&mut self) {
        self.round += 1;
    }

    /// Returns the number of the new match.
    pub fn add(&mut self, part: Part, slots: BySide<Slot>) -> u32 {
        self.push(part, slots, None)
    }

    /// Adds every match that the series could need, and returns the number of the last.
    pub fn add_series(&mut self, part: Part, slots: BySide<Slot>, best_of: u8) -> u32 {
        for nth in 1..=best_of - u8::from(part == Part::GrandFinal) {
            let series = (best_of > 1).then_some(Series { nth, best_of });
            self.push(part, if nth % 2 == 1 { slots } else { slots.swapped() }, series);
        }
        self.number
    }

    fn push(&mut self, part: Part, slots: BySide<Slot>, series: Option<Series>) -> u32 {
        self.number += 1;
        let Self { number, round, group, .. } = *self;
        self.pairings.push(Pairing { number, round, part, group, series, table: None, slots, why: None });
        number
    }

    pub fn finish(self) -> Vec<Pairing> {
        self.pairings
    }
}
