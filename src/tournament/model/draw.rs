//! Laying down the matches of a draw, and why that can fail.

use super::{Pairing, Part, Schedule, Series, Slot};
use crate::referee::BySide;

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
    /// So many are level that only a lot can settle it.
    PlayOffTooLarge {
        most: usize,
    },
    /// Play has gone too far to take in a latecomer.
    NoPlaceLeft,
    /// A round of a club ladder would have no game.
    TooFewPresent,
}

/// Numbers matches as a format adds them.
#[derive(Default)]
pub struct Draw {
    pairings: Vec<Pairing>,
    number: u32,
    /// The matches that are added next are in this round.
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
        self.pairings.push(Pairing { number, round, part, group, series, table: None, slots, why: None, date: None });
        number
    }

    pub fn finish(self) -> Vec<Pairing> {
        self.pairings
    }
}
