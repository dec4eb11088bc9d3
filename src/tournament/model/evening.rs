//! The evenings of a club ladder. Who came is not stored, since it shows in who was paired.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use chrono::NaiveDate;

use super::{EntryId, Match, Schedule};
use crate::referee::Side;

/// The rounds that follow one another on one date. A round without a date is an evening of its own.
#[derive(Clone, Copy, Debug)]
pub struct Evening<'a> {
    /// It has at least one match.
    pub matches: &'a [Match],
}

impl Evening<'_> {
    pub fn date(self) -> Option<NaiveDate> {
        self.matches[0].pairing.date
    }

    pub fn first_round(self) -> u32 {
        self.matches[0].pairing.round
    }

    pub fn last_round(self) -> u32 {
        self.matches[self.matches.len() - 1].pairing.round
    }

    pub fn rounds(self) -> RangeInclusive<u32> {
        self.first_round()..=self.last_round()
    }

    /// Returns everyone who was in any of its rounds, for a game, for the bye or to sit it out.
    pub fn present(self) -> HashSet<EntryId> {
        self.matches.iter().flat_map(Match::comers).map(|(_, entry)| entry).collect()
    }

    /// Counts the games that were played.
    pub fn games(self) -> usize {
        self.matches.iter().filter(|each| each.is_played()).count()
    }
}

impl Match {
    /// Lists its players with their sides, but for one who has lost it by not coming.
    pub fn comers(&self) -> impl Iterator<Item = (Side, EntryId)> {
        let sides = Side::BOTH.into_iter().filter(|&side| !self.is_missed_by(side));
        sides.filter_map(|side| Some((side, self.seats()[side].entry()?)))
    }
}

impl Schedule {
    pub fn evenings(&self) -> impl DoubleEndedIterator<Item = Evening<'_>> {
        let go_together = |a: &Match, b: &Match| {
            a.pairing.round == b.pairing.round || a.pairing.date.is_some() && a.pairing.date == b.pairing.date
        };
        self.matches().chunk_by(go_together).map(|matches| Evening { matches })
    }

    /// Returns those who have a game or the bye in this round.
    pub fn players_of(&self, round: u32) -> HashSet<EntryId> {
        let seated = self.round(round).iter().filter(|each| !each.is_sat_out());
        seated.flat_map(Match::comers).map(|(_, entry)| entry).collect()
    }

    /// Numbers the rounds from 1 in the order of their dates, and returns each old number with its new one. A round
    /// without a date stays behind the one that it follows.
    pub fn numbered_by_date(&self) -> Vec<(u32, u32)> {
        let mut date = None;
        let mut rounds = Vec::new();
        for (number, matches) in self.rounds() {
            date = matches[0].pairing.date.or(date);
            rounds.push((date, number));
        }
        rounds.sort_unstable();
        rounds.into_iter().map(|(_, number)| number).zip(1..).collect()
    }

    pub fn evening_of(&self, round: u32) -> Option<Evening<'_>> {
        self.evenings().find(|evening| evening.rounds().contains(&round))
    }
}
