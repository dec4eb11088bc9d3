//! The matches of a draw with their rulings, and who that puts where.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use super::{EntryId, MatchId, Pairing, Score, Slot};
use crate::referee::{BySide, Decision, Ruling, Side};

/// Who fills a [`Slot`] as the results stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Taken(EntryId),
    /// An earlier match is not yet decided.
    Unknown,
    Vacant,
}

impl Seat {
    pub fn entry(self) -> Option<EntryId> {
        match self {
            Self::Taken(entry) => Some(entry),
            Self::Unknown | Self::Vacant => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    /// A player is not yet known.
    Waiting,
    Open,
    NeedsRematch,
    NeedsToss,
    Decided,
    Bye,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub id: MatchId,
    /// Grows with every change, so that a report made from an older view is noticed.
    pub version: u32,
    pub pairing: Pairing,
    pub ruling: Option<Ruling>,
    /// Light's stones less dark's at the end of the game, where they are on record.
    pub margin: Option<i32>,
    seats: BySide<Seat>,
}

impl Match {
    /// A match whose seats a [`Schedule`] has yet to fill.
    pub fn new(id: MatchId, version: u32, pairing: Pairing, ruling: Option<Ruling>) -> Self {
        Self { id, version, pairing, ruling, margin: None, seats: BySide::from_fn(|_| Seat::Unknown) }
    }

    pub fn seats(&self) -> BySide<Seat> {
        self.seats
    }

    /// Both players, once both are known.
    pub fn players(&self) -> Option<BySide<EntryId>> {
        self.seats.map(Seat::entry).both()
    }

    pub fn is_bye(&self) -> bool {
        self.seats.light == Seat::Vacant || self.seats.dark == Seat::Vacant
    }

    pub fn state(&self) -> State {
        match self.ruling {
            _ if self.is_bye() => State::Bye,
            _ if self.players().is_none() => State::Waiting,
            None => State::Open,
            Some(Ruling::NeedsRematch) => State::NeedsRematch,
            Some(Ruling::NeedsToss) => State::NeedsToss,
            Some(Ruling::Decided(_)) => State::Decided,
        }
    }

    pub fn decision(&self) -> Option<Decision> {
        self.ruling?.decision()
    }

    pub fn winner(&self) -> Option<Side> {
        self.decision()?.winner
    }

    /// What each side scored, once it is decided.
    pub fn scores(&self) -> Option<BySide<Score>> {
        let winner = self.decision()?.winner;
        Some(BySide::from_fn(|side| match winner {
            Some(winner) if winner == side => Score::ONE,
            Some(_) => Score::ZERO,
            None => Score::HALF,
        }))
    }

    /// Who leaves this match as its winner, and who as its loser.
    fn exits(&self) -> (Seat, Seat) {
        match (self.seats, self.winner()) {
            (BySide { light: through, dark: Seat::Vacant } | BySide { light: Seat::Vacant, dark: through }, _) => {
                (through, Seat::Vacant)
            }
            (seats, Some(winner)) => (seats[winner], seats[!winner]),
            (_, None) => (Seat::Unknown, Seat::Unknown),
        }
    }
}

/// How many matches are decided, byes aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub decided: usize,
    pub total: usize,
}

impl Progress {
    pub fn of(matches: &[Match]) -> Self {
        Self {
            decided: matches.iter().filter(|each| each.state() == State::Decided).count(),
            total: matches.iter().filter(|each| !each.is_bye()).count(),
        }
    }

    pub fn is_complete(self) -> bool {
        self.total > 0 && self.decided == self.total
    }
}

/// Matches in playing order, with their seats filled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    matches: Vec<Match>,
    index_by_number: HashMap<u32, usize>,
    /// For a match's number, the indices of those that take its winner or loser.
    fed_by: HashMap<u32, Vec<usize>>,
}

impl Schedule {
    pub fn new(mut matches: Vec<Match>) -> Self {
        matches.sort_by_key(|each| (each.pairing.round, each.pairing.number));
        let index_by_number = matches.iter().enumerate().map(|(index, each)| (each.pairing.number, index)).collect();
        let mut schedule = Self { matches, index_by_number, fed_by: HashMap::new() };
        for index in 0..schedule.matches.len() {
            let pairing = schedule.matches[index].pairing;
            schedule.matches[index].seats = schedule.seats_for(&pairing);
            for slot in [pairing.slots.light, pairing.slots.dark] {
                if let Slot::WinnerOf(number) | Slot::LoserOf(number) = slot {
                    schedule.fed_by.entry(number).or_default().push(index);
                }
            }
        }
        schedule
    }

    pub fn matches(&self) -> &[Match] {
        &self.matches
    }

    pub fn get(&self, id: MatchId) -> Option<&Match> {
        self.matches.iter().find(|each| each.id == id)
    }

    pub fn numbered(&self, number: u32) -> Option<&Match> {
        self.index_by_number.get(&number).map(|&index| &self.matches[index])
    }

    /// Each round's number and matches.
    pub fn rounds(&self) -> impl Iterator<Item = (u32, &[Match])> {
        self.matches.chunk_by(|a, b| a.pairing.round == b.pairing.round).map(|round| (round[0].pairing.round, round))
    }

    pub fn last_round(&self) -> u32 {
        self.matches.last().map_or(0, |last| last.pairing.round)
    }

    /// The first round with a match still to decide, or else the last.
    pub fn current_round(&self) -> u32 {
        let unfinished = self.matches.iter().find(|each| !matches!(each.state(), State::Decided | State::Bye));
        unfinished.map_or(self.last_round(), |each| each.pairing.round)
    }

    pub fn is_drawn(&self) -> bool {
        !self.matches.is_empty()
    }

    pub fn has_results(&self) -> bool {
        self.matches.iter().any(|each| each.ruling.is_some())
    }

    pub fn is_finished(&self) -> bool {
        Progress::of(&self.matches).is_complete()
    }

    /// Changes one ruling, and returns as they were the later matches that this gives other players.
    /// Their own rulings are void.
    pub fn rule(&mut self, number: u32, ruling: Option<Ruling>) -> Vec<Match> {
        let Some(&index) = self.index_by_number.get(&number) else { return Vec::new() };
        self.matches[index].ruling = ruling;
        let (mut reseated, mut changed) = (Vec::new(), BTreeSet::from([index]));
        // In playing order, so that each match is seated after those that feed it.
        while let Some(index) = changed.pop_first() {
            let seats = self.seats_for(&self.matches[index].pairing);
            let each = &mut self.matches[index];
            if each.seats != seats {
                reseated.push(*each);
                (each.seats, each.ruling) = (seats, None);
            }
            changed.extend(self.fed_by.get(&each.pairing.number).into_iter().flatten());
        }
        reseated
    }

    /// The later matches whose results such a change would void.
    pub fn voided_by(&self, number: u32, ruling: Option<Ruling>) -> Vec<MatchId> {
        if self.fed_by.is_empty() || self.numbered(number).is_none_or(|each| each.decision().is_none()) {
            return Vec::new();
        }
        self.clone().rule(number, ruling).iter().filter(|later| later.ruling.is_some()).map(|later| later.id).collect()
    }

    fn seats_for(&self, pairing: &Pairing) -> BySide<Seat> {
        let exits = |number| self.numbered(number).map_or((Seat::Unknown, Seat::Unknown), Match::exits);
        pairing.slots.map(|slot| match slot {
            Slot::Entry(entry) => Seat::Taken(entry),
            Slot::WinnerOf(number) => exits(number).0,
            Slot::LoserOf(number) => exits(number).1,
            Slot::Empty => Seat::Vacant,
        })
    }
}
