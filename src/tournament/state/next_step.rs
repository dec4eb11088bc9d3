//! What a tournament waits for, from its first player to its finals.

use super::TournamentState;
use super::finals::{self, Cut, Tie};
use crate::tournament::model::{DrawError, EntryId, Match, MatchId, Pairing, Part};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Players,
    /// Check-in has begun, and not everyone has come.
    CheckIn,
    Draw,
    Results,
    Pairing(u32),
    /// A club ladder waits to be told who has come to its next round.
    Attendance,
    Finals,
    Nothing,
}

impl NextStep {
    /// Whether an event is finished whose categories are at these steps. One to which too few have come is left aside.
    pub fn are_finished(categories: impl IntoIterator<Item = Self>) -> bool {
        let mut played = categories.into_iter().filter(|&step| step != Self::Players).peekable();
        played.peek().is_some() && played.all(|step| step == Self::Nothing)
    }
}

/// The latest step towards the finals, where taking it back loses no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FinalsToTakeBack {
    Bracket(Vec<MatchId>),
    Lots,
    PlayOffs(Vec<MatchId>),
}

/// What a change does to the ties for the last places in the finals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TieChange {
    pub made: Vec<Tie>,
    pub removed: Vec<Tie>,
}

impl TieChange {
    pub fn is_none(&self) -> bool {
        self.made.is_empty() && self.removed.is_empty()
    }
}

impl TournamentState {
    pub fn next(&self) -> NextStep {
        *self.derived.next.get_or_init(|| self.work_out_next())
    }

    fn work_out_next(&self) -> NextStep {
        if self.tournament.takes_evenings() && self.progress().is_complete() {
            return NextStep::Attendance;
        }
        if !self.schedule.is_drawn() {
            return match self.checked_in() {
                _ if self.expected() < 2 => NextStep::Players,
                present if (1..self.expected()).contains(&present) => NextStep::CheckIn,
                _ => NextStep::Draw,
            };
        }
        if !self.schedule.is_finished() || self.takes_new_matches() {
            return NextStep::Results;
        }
        match self.round_to_pair() {
            Some(round) => NextStep::Pairing(round),
            None if !self.schedule.has_bracket() && self.cut().is_some_and(|cut| cut.places() > 1) => NextStep::Finals,
            None => NextStep::Nothing,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.next() == NextStep::Nothing
    }

    /// Returns who goes through to the finals as the results stand, if there are finals.
    pub fn cut(&self) -> Option<Cut> {
        let work_out = || Some(self.tournament.setup.finals?.cut(self.format(), self.entrants(), &self.schedule));
        self.derived.cut.get_or_init(work_out).clone()
    }

    /// Compares the ties at the cut with those `after` a change, if the first stage is over both times.
    pub fn tie_change(&self, after: &Self) -> TieChange {
        let Some((old, new)) = self.ties_at_the_cut().zip(after.ties_at_the_cut()) else { return TieChange::default() };
        let only_in =
            |these: &[Tie], others: &[Tie]| these.iter().filter(|tie| !others.contains(tie)).cloned().collect();
        TieChange { made: only_in(&new, &old), removed: only_in(&old, &new) }
    }

    fn ties_at_the_cut(&self) -> Option<Vec<Tie>> {
        let finals = self.tournament.setup.finals?;
        let is_over = !self.schedule.of_part(Part::Main).any(Match::awaits_result) && self.round_to_pair().is_none();
        is_over.then(|| finals.ties(self.format(), self.entrants(), &self.schedule))
    }

    /// Whether a play-off or the bracket of the finals has been drawn.
    pub fn is_past_the_first_stage(&self) -> bool {
        self.tournament.setup.finals.is_some() && self.schedule.last_main_round() < self.schedule.last_round()
    }

    /// Whether the options of the bracket, be it the format's or that of the finals, can no longer change.
    pub fn bracket_is_fixed(&self) -> bool {
        self.is_past_the_first_stage() || self.format().starts_in_bracket() && self.schedule.has_results()
    }

    /// Whether a corrected result has left someone out of the finals who should be in them, or has as good a claim.
    pub fn finals_are_outdated(&self) -> bool {
        *self.derived.finals_are_outdated.get_or_init(|| self.finals_lack_a_qualifier())
    }

    fn finals_lack_a_qualifier(&self) -> bool {
        let finalists = finals::finalists(&self.schedule);
        let Some(finals) = self.tournament.setup.finals.filter(|_| !finalists.is_empty()) else { return false };
        // The place of a finalist who has left is not given to the next.
        let mut as_drawn = self.entrants().to_vec();
        for entrant in as_drawn.iter_mut().filter(|entrant| finalists.contains(&entrant.id)) {
            entrant.attendance.departure = None;
        }
        let cut = finals.cut(self.format(), &as_drawn, &self.schedule);
        let tied = cut.ties.iter().flat_map(|tie| &tie.players);
        cut.through.iter().flatten().chain(tied).any(|entry| !finalists.contains(entry))
    }

    /// Returns the bracket, or before there is one the lots and then the play-offs, unless that has a result.
    pub fn finals_to_take_back(&self) -> Option<FinalsToTakeBack> {
        self.tournament.setup.finals?;
        let unplayed = |is_wanted: fn(Part) -> bool| {
            let matches = self.schedule.matches().iter().filter(|each| is_wanted(each.pairing.part));
            let ids: Option<Vec<MatchId>> = matches.map(|each| each.ruling.is_none().then_some(each.id)).collect();
            ids.filter(|ids| !ids.is_empty())
        };
        if self.schedule.has_bracket() {
            unplayed(Part::is_in_bracket).map(FinalsToTakeBack::Bracket)
        } else if self.entrants().iter().any(|entrant| entrant.won_cut_lot.is_some()) {
            Some(FinalsToTakeBack::Lots)
        } else {
            unplayed(|part| part == Part::PlayOff).map(FinalsToTakeBack::PlayOffs)
        }
    }

    /// Returns the new or changed pairings that take in a player who is not yet among the entrants.
    pub fn place_latecomer(&self, late: EntryId) -> Result<Vec<Pairing>, DrawError> {
        if self.is_past_the_first_stage() || self.format().plays_by_evenings() && !self.tournament.takes_evenings() {
            return Err(DrawError::NoPlaceLeft);
        }
        self.format().place_latecomer(self.entrants(), &self.schedule, late)
    }

    /// Whether a player who leaves now may have their results annulled.
    pub fn can_annul(&self) -> bool {
        self.format().everyone_meets() && !self.is_past_the_first_stage()
    }

    /// Whether a later round has been paired from this match's result, or in a bracket has been reached.
    pub fn is_built_upon(&self, of: &Match) -> bool {
        if of.pairing.part.is_in_bracket() {
            return of.pairing.round < self.schedule.current_round();
        }
        let is_paired_from_results = self.format().pairs_from_results() || self.is_past_the_first_stage();
        is_paired_from_results && of.pairing.round < self.schedule.last_round()
    }
}
