use std::collections::HashSet;

use super::match_card::MatchCard;
use crate::app::TournamentView;
use crate::referee::Side;
use crate::text::{Language, rounds, t};
use crate::tournament::formats::Setting;
use crate::tournament::{Entrant, EntryId, Match, Part, Progress, Slot};

pub struct RoundView<'a> {
    pub number: u32,
    pub name: String,
    pub progress: Progress,
    pub matches: &'a [Match],
}

impl<'a> RoundView<'a> {
    pub fn all(l: Language, state: &'a TournamentView) -> Vec<Self> {
        let round = |(number, matches)| {
            let name = rounds::round(l, &state.schedule, number);
            Self { number, name, progress: Progress::of(matches), matches }
        };
        state.schedule.rounds().map(round).collect()
    }

    pub fn part(&self) -> Part {
        self.matches[0].pairing.part
    }

    /// Returns the matches that are played.
    pub fn cards(&self, l: Language, state: &TournamentView) -> Vec<MatchCard> {
        let played = self.matches.iter().filter(|each| each.is_due() && !each.is_placeholder());
        played.map(|each| MatchCard::new(l, state, each)).collect()
    }

    /// Lists the matches of later rounds that a queue has called to their tables while this is the current one.
    pub fn called_early<'s>(&self, state: &'s TournamentView) -> Vec<&'s Match> {
        let is_current = state.is_queued() && self.number == state.schedule.current_round();
        let later = state.schedule.matches().iter().filter(|each| is_current && each.pairing.round > self.number);
        later.filter(|each| each.is_running()).collect()
    }

    /// Lists who has a bye, or sits the round out.
    pub fn resters<'o>(&self, state: &'o TournamentView) -> Vec<&'o Entrant> {
        if !self.has_idlers(state) && !self.matches.iter().any(Match::is_bye) {
            return Vec::new();
        }
        let in_round = |each: &Match| each.pairing.round == self.number && each.pairing.part != Part::ThirdPlace;
        let mut with_bye = state.seated(|each| in_round(each) && each.is_bye() && !each.is_sat_out());
        with_bye.retain(|&entry| {
            self.part() != Part::Main || state.entrant(entry).attendance.excusal(self.number).is_none()
        });
        let playing = state.seated(in_round);
        let is_idle = |entrant: &Entrant| !playing.contains(&entrant.id) && entrant.attendance.departure.is_none();
        let rests = |entrant: &&Entrant| {
            if self.has_idlers(state) { is_idle(entrant) } else { with_bye.contains(&entrant.id) }
        };
        state.entrants().iter().filter(rests).collect()
    }

    fn has_idlers(&self, state: &TournamentView) -> bool {
        self.part() == Part::Main && state.format().everyone_meets()
    }

    pub fn resting(&self, l: Language, state: &TournamentView) -> Option<String> {
        let walkovers: Vec<_> = self.walkovers().collect();
        let mut resters = self.resters(state);
        resters.retain(|rester| walkovers.iter().all(|&(through, _)| through != rester.id));
        let names = resters.into_iter().map(Entrant::label).collect::<Vec<_>>().join(", ");
        let tell = |&(through, left)| t!(l, "round-walkover", name = state.name(through), other = state.name(left));
        let sentence = match self.part() {
            _ if self.has_idlers(state) => t!(l, "round-idle", name = names),
            Part::Main if state.format().plays_by_evenings() => t!(l, "round-ladder-bye", name = names),
            Part::Main => t!(l, "round-swiss-bye", name = names),
            _ => t!(l, "round-byes", names = names),
        };
        let sentences = (!names.is_empty())
            .then_some(sentence)
            .into_iter()
            .chain(walkovers.iter().map(tell))
            .chain(self.left_out(l, state))
            .chain(self.sat_out(l, state));
        sentences.reduce(|first, second| format!("{first}. {second}"))
    }

    /// Lists who goes through unplayed, each with the opponent who has left.
    pub fn walkovers(&self) -> impl Iterator<Item = (EntryId, EntryId)> {
        self.matches.iter().filter_map(|each| {
            let (side, players) = each.walkover().zip(each.holders())?;
            Some((players[side], players[!side]))
        })
    }

    /// Names those who are in a Swiss tournament but have neither a match nor the bye in this round.
    fn left_out(&self, l: Language, state: &TournamentView) -> Option<String> {
        if !state.format().pairs_round_by_round() || self.part() != Part::Main {
            return None;
        }
        let seated = |is_bye: bool| -> HashSet<EntryId> {
            let matches = self.matches.iter().filter(|each| each.is_bye() == is_bye);
            matches.flat_map(|each| Side::BOTH.map(|side| each.seats()[side].entry())).flatten().collect()
        };
        let (playing, with_bye) = (seated(false), seated(true));
        let name = |entrant: &Entrant| match entrant.attendance.excusal(self.number) {
            _ if playing.contains(&entrant.id) || entrant.attendance.departure.is_some() => None,
            Some(points) => Some(format!("{} ({})", entrant.label(), points.symbol())),
            None => (!with_bye.contains(&entrant.id)).then(|| entrant.label()),
        };
        let names: Vec<String> = state.entrants().iter().filter_map(name).collect();
        (!names.is_empty()).then(|| t!(l, "pairing-left-out", names = names.join(", ")))
    }

    /// Names the members of a ladder who were there, and did not play in this round.
    fn sat_out(&self, l: Language, state: &TournamentView) -> Option<String> {
        let idle = self.matches.iter().filter(|each| each.is_sat_out()).flat_map(Match::comers);
        let names: Vec<String> = idle.map(|(_, entry)| state.name(entry)).collect();
        (!names.is_empty()).then(|| t!(l, "round-sat-out", names = names.join(", ")))
    }

    /// Whether a knockout that should keep schools apart opens with a match between schoolmates.
    pub fn has_schoolmates(&self, state: &TournamentView) -> bool {
        let school = |slot| {
            if let Slot::Entry(entry) = slot { state.entrant(entry).player.details.school_key() } else { None }
        };
        let are_schoolmates =
            |each: &Match| each.pairing.slots.map(school).both().is_some_and(|schools| schools.light == schools.dark);
        state.format().has(Setting::SchoolsApartAtFirst)
            && state.format().options().schools_apart
            && self.matches.iter().any(are_schoolmates)
    }
}
