use serde::{Deserialize, Serialize};

use super::swiss::Why;
use super::{EntryId, Schedule};
use crate::referee::BySide;

/// A match as the draw lays it down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Names the match within its draw, from 1.
    pub number: u32,
    pub round: u32,
    pub part: Part,
    /// A bye has no table.
    pub table: Option<u32>,
    pub slots: BySide<Slot>,
    /// Swiss rounds only.
    pub why: Option<Why>,
}

/// Where one side of a match comes from. Other matches are named by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Entry(EntryId),
    WinnerOf(u32),
    LoserOf(u32),
    /// Nobody: the other side has a bye.
    Empty,
}

/// The part of a draw that a match belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Main,
    ThirdPlace,
}

/// Numbers matches and gives out tables as a format adds them, round by round.
#[derive(Default)]
pub(super) struct Draw {
    pairings: Vec<Pairing>,
    number: u32,
    round: u32,
    tables: u32,
}

impl Draw {
    /// Goes on from the rounds that are there.
    pub fn after(schedule: &Schedule) -> Self {
        let number = schedule.matches().last().map_or(0, |last| last.pairing.number);
        Self { number, round: schedule.last_round(), ..Self::default() }
    }

    pub fn next_round(&mut self) {
        self.round += 1;
        self.tables = 0;
    }

    /// Returns the number of the new match.
    pub fn add(&mut self, part: Part, slots: BySide<Slot>) -> u32 {
        self.number += 1;
        let table = (slots.light != Slot::Empty && slots.dark != Slot::Empty).then(|| {
            self.tables += 1;
            self.tables
        });
        self.pairings.push(Pairing { number: self.number, round: self.round, part, table, slots, why: None });
        self.number
    }

    pub fn finish(self) -> Vec<Pairing> {
        self.pairings
    }
}
