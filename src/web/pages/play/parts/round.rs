use std::collections::HashSet;

use super::match_card::MatchCard;
use crate::app::TournamentView;
use crate::referee::Side;
use crate::text::names::compare;
use crate::text::{Language, rounds, t};
use crate::tournament::formats::Setting;
use crate::tournament::{Entrant, EntryId, Match, Part, Progress, Slot};

/// Where one player sits.
#[derive(Clone)]
pub struct Seating {
    pub name: String,
    /// The name where it stands without the affiliation.
    pub label: String,
    pub affiliation: String,
    pub table: Option<u32>,
    /// They have a match, which has no table yet.
    pub waits: bool,
    pub side: Side,
    pub opponent: String,
    pub score: Option<&'static str>,
}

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
        let mut with_bye = state.seated(|each| in_round(each) && each.is_bye());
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

    /// Lists where everyone sits, by name.
    pub fn seatings(&self, l: Language, state: &TournamentView) -> Vec<Seating> {
        let mut seatings = Vec::new();
        // Of a series, only the match that is on, and without rounds only the matches that are not over.
        let series = self.matches.chunk_by(|_, next| next.pairing.is_sequel());
        let latest = series.filter_map(|series| series.iter().rfind(|each| each.is_due()));
        let shown = latest.filter(|each| !each.pairing.is_outside_rounds() || each.is_running());
        // Whoever a queue has called early is listed at that table alone.
        let early = self.called_early(state);
        let is_early = |entry| early.iter().any(|each| each.side_of(entry).is_some());
        let shown = early.iter().copied().chain(shown);
        let cards: Vec<(&Match, MatchCard)> = shown.map(|each| (each, MatchCard::new(l, state, each))).collect();
        for ((each, card), own) in cards.iter().flat_map(|both| both.1.lines.iter().map(move |own| (both, own))) {
            let is_elsewhere =
                each.pairing.round == self.number && each.seats()[own.side].entry().is_some_and(is_early);
            if !own.is_known() || is_elsewhere {
                continue;
            }
            // In a queue, the table of a match that is over has gone to others.
            let table = card.table.filter(|_| !state.is_queued() || each.is_running() || self.progress.is_complete());
            let name = own.name.clone();
            let affiliation = own.affiliation.clone();
            let opponent = card.against(own.side).label.clone();
            seatings.push(Seating {
                name,
                label: own.label.clone(),
                affiliation,
                table,
                waits: card.waits_for_a_table(),
                side: own.side,
                opponent,
                score: own.score,
            });
        }
        seatings.extend(self.resters(state).into_iter().filter(|entrant| !is_early(entrant.id)).map(|entrant| {
            Seating {
                name: entrant.player.details.name.clone(),
                label: entrant.label(),
                affiliation: entrant.affiliation(),
                table: None,
                waits: false,
                side: Side::Light,
                opponent: t!(l, "paper-no-match"),
                score: None,
            }
        }));
        seatings.sort_by(|a, b| compare(&a.name, &b.name));
        seatings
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
            Part::Main => t!(l, "round-swiss-bye", name = names),
            _ => t!(l, "round-byes", names = names),
        };
        let sentences = (!names.is_empty())
            .then_some(sentence)
            .into_iter()
            .chain(walkovers.iter().map(tell))
            .chain(self.left_out(l, state));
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
