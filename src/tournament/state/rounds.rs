//! The rounds of a format that pairs from results. Any other has none of these.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use super::TournamentState;
use crate::tournament::model::{Part, PlayerId};

impl TournamentState {
    /// Returns how many rounds are paired in all.
    pub fn planned_rounds(&self) -> Option<u32> {
        self.format().planned_rounds(self.entrants().len())
    }

    /// Returns the round that is ready to be paired.
    pub fn round_to_pair(&self) -> Option<u32> {
        let next = self.schedule.last_round() + 1;
        (next <= self.planned_rounds()? && self.schedule.is_drawn() && self.progress().is_complete()).then_some(next)
    }

    /// Returns the last round as long as it has no result.
    fn unplayed_round(&self) -> Option<u32> {
        let (round, matches) = self.schedule.rounds().last().filter(|_| self.format().pairs_from_results())?;
        matches.iter().all(|each| each.ruling.is_none() && each.pairing.part == Part::Main).then_some(round)
    }

    /// Returns the unplayed round of a format that pairs round by round, which can be paired again.
    pub fn open_round(&self) -> Option<u32> {
        self.unplayed_round().filter(|_| self.format().pairs_round_by_round())
    }

    /// Whether the open round seats someone who is now absent, or lacks someone who is there.
    pub fn open_round_is_outdated(&self) -> bool {
        self.open_round().is_some_and(|round| {
            let seated = self.seated(|each| each.pairing.round == round);
            self.entrants().iter().any(|entrant| entrant.attendance.plays_in(round) != seated.contains(&entrant.id))
        })
    }

    /// Returns the unplayed round, unless it is the first, which goes with the draw.
    pub fn round_to_take_back(&self) -> Option<u32> {
        self.unplayed_round().filter(|&round| round > 1)
    }

    /// Returns the rounds whose players can still change.
    pub fn rounds_ahead(&self) -> RangeInclusive<u32> {
        self.open_round().unwrap_or(self.schedule.last_round() + 1)..=self.planned_rounds().unwrap_or_default()
    }

    /// Returns how many rounds are over for someone who comes now.
    pub fn rounds_missed(&self) -> u32 {
        let over = self.schedule.last_main_round().saturating_sub(u32::from(!self.schedule.is_finished()));
        if self.format().pairs_round_by_round() { over } else { 0 }
    }

    /// Returns the rounds before the last whose standings can be looked back on.
    pub fn earlier_rounds(&self) -> Range<u32> {
        let end = self.schedule.last_round().min(self.schedule.last_main_round() + 1);
        1..if self.format().pairs_from_results() { end } else { 0 }
    }

    /// Returns the entrants who have not been in any pairing, and so can still be taken out.
    pub fn never_paired(&self) -> HashSet<PlayerId> {
        if !self.format().pairs_from_results() && self.format().has_rounds() {
            return HashSet::new();
        }
        let seated = self.seated(|_| true);
        let unseated = self.entrants().iter().filter(|entrant| !seated.contains(&entrant.id));
        unseated.map(|entrant| entrant.player.id).collect()
    }
}
