//! Who has come: before the draw by check-in, and after it by the matches.

use std::collections::HashSet;

use super::TournamentState;
use crate::referee::{BySide, Ending, Report, Side};
use crate::tournament::model::{Attendance, CheckIn, Entrant, EntryId, Match, Part};

impl TournamentState {
    pub fn checked_in(&self) -> usize {
        self.entrants().iter().filter(|entrant| entrant.is_checked_in()).count()
    }

    /// Counts the entrants who are not known to be absent.
    pub fn expected(&self) -> usize {
        self.entrants().iter().filter(|entrant| entrant.check_in != CheckIn::Absent).count()
    }

    /// Whether a draw would leave this player out: they are absent, or check-in has begun and they are not there.
    pub fn is_missing(&self, entrant: &Entrant) -> bool {
        match entrant.check_in {
            CheckIn::Present => false,
            CheckIn::Awaited => self.entrants().iter().any(Entrant::is_checked_in),
            CheckIn::Absent => true,
        }
    }

    pub fn missing(&self) -> usize {
        self.entrants().len() - if self.checked_in() > 0 { self.checked_in() } else { self.expected() }
    }

    /// Returns the place in the order of leaving that the next leaver has.
    pub fn next_to_leave(&self) -> u32 {
        let orders = self.entrants().iter().filter_map(|entrant| Some(entrant.attendance.departure?.order));
        orders.max().unwrap_or_default() + 1
    }

    /// Returns those who took no part. They have sat down to no match, and have missed one, have left, or had none
    /// by the end.
    pub fn absentees(&self) -> HashSet<EntryId> {
        let mut came = HashSet::new();
        let mut missed = HashSet::new();
        for (each, side) in self.schedule.matches().iter().flat_map(|each| Side::BOTH.map(|side| (each, side))) {
            let entry = each.seats()[side].holder();
            if each.is_missed_by(side) {
                missed.extend(entry);
            } else if each.ruling.is_some() && (each.pairing.part.is_in_bracket() || !each.is_missed_by(!side)) {
                // Outside a bracket the program files forfeits too, so winning one proves nothing.
                came.extend(entry);
            }
        }
        let seated = self.is_finished().then(|| self.seated(|_| true));
        let is_gone = |entrant: &Entrant| {
            missed.contains(&entrant.id)
                || entrant.attendance.departure.is_some()
                || entrant.check_in == CheckIn::Absent
                || seated.as_ref().is_some_and(|seated| !seated.contains(&entrant.id))
        };
        self.entrants().iter().filter(|each| !came.contains(&each.id) && is_gone(each)).map(|each| each.id).collect()
    }

    /// Lists the matches for points that wait for a player who has left or is excused, each with the forfeit that ends
    /// it. A round without a result is spared, since pairing it again is fairer than a free point. So is a match
    /// outside any round, which can be called off, and one on a ladder, which may be from long before its player left.
    pub fn forfeits_due(&self) -> Vec<(Match, Report)> {
        let are_all_there = || self.entrants().iter().all(|entrant| entrant.attendance == Attendance::default());
        if self.format().plays_by_evenings() || are_all_there() {
            return Vec::new();
        }
        let spared = self.open_round();
        let forfeit = |each: &Match| {
            let is_due = each.awaits_result()
                && !each.pairing.part.is_in_bracket()
                && !each.pairing.is_outside_rounds()
                && Some(each.pairing.round) != spared;
            let absences = each.players().filter(|_| is_due)?.map(|entry| self.absence(entry, each));
            let report = match absences {
                BySide { light: None, dark: None } => return None,
                BySide { light: Some(ended), dark: None } => Report::conceded(Side::Dark, ended),
                BySide { light: None, dark: Some(ended) } => Report::conceded(Side::Light, ended),
                BySide { light: Some(_), dark: Some(_) } => Report::NO_SHOW,
            };
            Some((*each, report))
        };
        self.schedule.matches().iter().filter_map(forfeit).collect()
    }

    /// Whether the player on this side is excused from the round of a match that has not begun.
    pub fn is_excused(&self, from: &Match, side: Side) -> bool {
        let attendance = from.seats()[side].entry().map(|entry| &self.entrant(entry).attendance);
        from.ruling.is_none()
            && from.pairing.part == Part::Main
            && attendance.is_some_and(|attendance| attendance.excusal(from.pairing.round).is_some())
    }

    /// Returns the report that is meant where an excused player's opponent is named the winner, which is a forfeit.
    pub fn as_meant(&self, of: &Match, report: Report) -> Report {
        match report.bare_winner().filter(|&winner| self.is_excused(of, !winner)) {
            Some(winner) => Report::conceded(winner, Ending::Forfeit),
            None => report,
        }
    }

    fn absence(&self, entry: EntryId, from: &Match) -> Option<Ending> {
        match self.entrant(entry).attendance.departure {
            Some(departure) if departure.disqualified => Some(Ending::Disqualification),
            Some(_) => Some(Ending::Forfeit),
            None => self.is_excused(from, from.side_of(entry)?).then_some(Ending::Forfeit),
        }
    }
}
