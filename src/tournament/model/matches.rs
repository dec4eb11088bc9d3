//! One match: its pairing, who sits at it, and how it stands.

use std::iter::Sum;

use serde::Serialize;
use utoipa::ToSchema;

use super::{EntryId, MatchId, Pairing, Score, Timing, Why};
use crate::referee::{BySide, Decision, Reason, Ruling, Side};

/// Who fills a [`Slot`](super::Slot) as the results stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Taken(EntryId),
    /// The player left a knockout before this match, so the other goes through.
    Left(EntryId),
    /// An earlier match is not yet decided.
    Unknown,
    Vacant,
}

impl Seat {
    /// Returns the player, if they are there to play.
    pub fn entry(self) -> Option<EntryId> {
        if let Self::Taken(entry) = self { Some(entry) } else { None }
    }

    /// Returns the player whose place it is, also if they have left.
    pub fn holder(self) -> Option<EntryId> {
        if let Self::Taken(entry) | Self::Left(entry) = self { Some(entry) } else { None }
    }

    pub fn is_empty(self) -> bool {
        matches!(self, Self::Left(_) | Self::Vacant)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = State)]
pub enum MatchState {
    /// A player is not yet known, or an earlier match of the series is not yet decided.
    Waiting,
    Open,
    NeedsRematch,
    NeedsToss,
    Decided,
    /// It is not played: a seat is empty, or the series is over.
    Bye,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub id: MatchId,
    /// Grows with every change, so that a report made from an older view is noticed.
    pub version: u32,
    pub pairing: Pairing,
    pub ruling: Option<Ruling>,
    /// The stones on the board at the end of the game, where they are on record.
    pub stones: Option<BySide<u8>>,
    pub timing: Timing,
    pub(super) seats: BySide<Seat>,
}

impl Match {
    /// Makes a match whose seats a [`Schedule`](super::Schedule) has yet to fill.
    pub fn new(id: MatchId, version: u32, pairing: Pairing, ruling: Option<Ruling>) -> Self {
        let seats = BySide::from_fn(|_| Seat::Unknown);
        Self { id, version, pairing, ruling, stones: None, timing: Timing::default(), seats }
    }

    pub fn seats(&self) -> BySide<Seat> {
        self.seats
    }

    /// Returns both players, once both are known.
    pub fn players(&self) -> Option<BySide<EntryId>> {
        self.seats.map(Seat::entry).both()
    }

    /// Returns the two whom a report of this match is about, also if one has left.
    pub fn holders(&self) -> Option<BySide<EntryId>> {
        self.seats.map(Seat::holder).both()
    }

    pub fn side_of(&self, entry: EntryId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].holder() == Some(entry))
    }

    pub fn is_bye(&self) -> bool {
        self.seats.light.is_empty() || self.seats.dark.is_empty()
    }

    /// Whether it only notes that a member of a ladder was there without playing. It then has the shape of a bye.
    pub fn is_sat_out(&self) -> bool {
        self.pairing.why == Some(Why::SatOut)
    }

    /// Returns the side that goes through unplayed because the other has left the knockout.
    pub fn walkover(&self) -> Option<Side> {
        let goes_through =
            |side: &Side| matches!((self.seats[*side], self.seats[!*side]), (Seat::Taken(_), Seat::Left(_)));
        Side::BOTH.into_iter().find(goes_through)
    }

    /// Whether it is played, as far as can be told. A later match of a series counts once it is reached.
    pub fn is_due(&self) -> bool {
        !self.is_bye() && (self.players().is_some() || !self.pairing.is_sequel())
    }

    /// Whether it has both its players and no decision.
    pub fn awaits_result(&self) -> bool {
        self.players().is_some() && self.decision().is_none()
    }

    /// Whether the queue has called it to a table, where it is still being played.
    pub fn is_running(&self) -> bool {
        self.awaits_result() && self.timing.called.is_some() && self.timing.ended.is_none()
    }

    /// Whether it has left its table, and has since had its result taken back.
    pub fn is_reopened(&self) -> bool {
        self.awaits_result() && self.timing.ended.is_some()
    }

    /// Whether it only marks a tournament without rounds as drawn, until a match of that can be called.
    pub fn is_placeholder(&self) -> bool {
        self.pairing.is_outside_rounds() && self.version == 0 && self.ruling.is_none() && self.timing.is_blank()
    }

    pub fn state(&self) -> MatchState {
        match self.ruling {
            _ if self.is_bye() => MatchState::Bye,
            _ if self.players().is_none() => MatchState::Waiting,
            None => MatchState::Open,
            Some(Ruling::NeedsRematch) => MatchState::NeedsRematch,
            Some(Ruling::NeedsToss) => MatchState::NeedsToss,
            Some(Ruling::Decided(_)) => MatchState::Decided,
        }
    }

    pub fn decision(&self) -> Option<Decision> {
        self.ruling?.decision()
    }

    /// Whether it is decided by this side's not coming.
    pub fn is_missed_by(&self, side: Side) -> bool {
        self.decision().is_some_and(|decision| decision.reason.is_absence() && decision.winner != Some(side))
    }

    /// Whether it is decided, and by play.
    pub fn is_played(&self) -> bool {
        self.decision()
            .is_some_and(|decision| !decision.reason.is_absence() && decision.reason != Reason::Disqualification)
    }

    pub fn winner(&self) -> Option<Side> {
        self.decision()?.winner
    }

    /// Returns what each side scored, once it is decided.
    pub fn scores(&self) -> Option<BySide<Score>> {
        let decision = self.decision()?;
        Some(BySide::from_fn(|side| match decision.reason {
            Reason::Draw => Score::HALF,
            _ if decision.winner == Some(side) => Score::ONE,
            _ => Score::ZERO,
        }))
    }
}

/// How many of the matches that are due are decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub decided: usize,
    pub total: usize,
}

impl Progress {
    pub fn of(matches: &[Match]) -> Self {
        Self {
            decided: matches.iter().filter(|each| each.state() == MatchState::Decided).count(),
            total: matches.iter().filter(|each| each.is_due()).count(),
        }
    }

    pub fn is_complete(self) -> bool {
        self.decided == self.total
    }
}

impl Sum for Progress {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |a, b| Self { decided: a.decided + b.decided, total: a.total + b.total })
    }
}
