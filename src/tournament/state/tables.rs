//! Which matches are at the tables now.

use std::collections::{BTreeSet, HashSet};

use chrono::TimeDelta;

use super::TournamentState;
use crate::referee::Side;
use crate::tournament::model::{EntryId, Match, Moment, present};

impl TournamentState {
    /// Whether its matches get their tables when they are called, and not with the draw.
    pub fn is_queued(&self) -> bool {
        self.tournament.hall.is_queued || !self.format().has_rounds()
    }

    /// Whether it is drawn, and not finished.
    pub fn is_in_play(&self) -> bool {
        self.schedule.is_drawn() && !self.is_finished()
    }

    /// Returns the numbers of the tables that it has, or had.
    pub fn tables(&self) -> BTreeSet<u32> {
        self.schedule.matches().iter().filter_map(|each| each.pairing.table).collect()
    }

    /// Whether this match is the one being played at its table.
    pub fn is_called(&self, subject: &Match) -> bool {
        if self.is_queued() {
            return subject.is_running();
        }
        let work_out = || self.schedule.first_at_their_tables().map(|each| each.id).collect();
        self.derived.first_at_their_tables.get_or_init(work_out).contains(&subject.id)
    }

    /// Whether this match awaits its result, and neither of its players has left or is excused from it. A ladder
    /// forfeits nothing for a member who leaves, so there the match keeps its table until the leader settles it.
    pub fn can_be_played(&self, subject: &Match) -> bool {
        let attends = |entry| self.entrant(entry).attendance.plays_in(subject.pairing.round);
        let mut players = Side::BOTH.into_iter().filter_map(|side| subject.seats()[side].entry());
        subject.awaits_result() && (self.format().plays_by_evenings() || players.all(attends))
    }

    /// Returns those who can be called to a new match, in a tournament without rounds.
    pub fn present(&self) -> HashSet<EntryId> {
        present(self.entrants(), &self.schedule)
    }

    /// Whether the organiser may call this match off. That is for one without rounds that will not be played out,
    /// and for any that is at a table which the hall no longer has.
    pub fn can_call_off(&self, subject: &Match) -> bool {
        let is_table_gone = self.tournament.hall.lacks(subject.pairing.table);
        let is_deserted = || {
            let present = self.present();
            subject.players().is_some_and(|two| !present.contains(&two.light) || !present.contains(&two.dark))
        };
        let is_unwanted =
            || subject.pairing.is_outside_rounds() && (self.tournament.closing.is_closed || is_deserted());
        subject.is_running() && is_table_gone || subject.awaits_result() && !subject.is_placeholder() && is_unwanted()
    }

    /// Whether it has no rounds, and has not been closed to new matches. It makes none before its draw.
    pub fn takes_new_matches(&self) -> bool {
        !self.format().has_rounds() && !self.tournament.closing.is_closed
    }

    /// Whether its end time has passed before any game was played, as when it was drawn the day before.
    pub fn has_missed_its_time(&self, now: Moment) -> bool {
        self.takes_new_matches() && !self.has_games() && self.tournament.closing.ends_at.is_some_and(|end| end <= now)
    }

    /// Whether some match has been decided by play.
    pub fn has_games(&self) -> bool {
        self.schedule.matches().iter().any(Match::is_played)
    }

    /// Whether it pairs round by round, and can be ended in the middle of a round.
    pub fn can_break_off(&self) -> bool {
        self.format().pairs_round_by_round()
            && self.schedule.has_results()
            && !self.schedule.is_finished()
            && !self.is_past_the_first_stage()
    }

    /// Whether a new match that is called `now` is sure to be over by the end time.
    pub fn has_time_for_a_match(&self, now: Moment) -> bool {
        let longest = TimeDelta::minutes(self.tournament.setup.settings.longest_match().into());
        self.tournament.closing.has_room(now, longest)
    }
}
