//! The evenings of a club ladder: pairing a round for those who have come, and changing it without disturbing the rest.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::TournamentState;
use crate::referee::BySide;
use crate::tournament::formats::keizer::{Ladder, MOST_ROUNDS};
use crate::tournament::model::{Draw, DrawError, EntryId, Evening, Match, MatchId, Pairing, Part, Slot, Why};

/// Some matches of a round, and those that take their places. A match with other players is a new one, so that no
/// report, board or slip passes to them.
#[derive(Debug, Default)]
pub struct Reseating {
    pub dropped: Vec<MatchId>,
    pub added: Vec<Pairing>,
}

/// A change to who is in a round.
#[derive(Debug, Default)]
pub struct Turnover {
    pub come: Vec<EntryId>,
    pub gone: Vec<EntryId>,
    pub leaving: Leaving,
}

/// What it means that a player is taken out of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Leaving {
    /// They were never there.
    #[default]
    Absent,
    /// They were there, and their game was not played or its result is not known.
    SatOut,
}

impl TournamentState {
    pub fn ladder(&self) -> Option<&Ladder> {
        self.derived.ladder.get_or_init(|| self.format().ladder(self.entrants(), &self.schedule)).as_ref()
    }

    /// Lists its evenings, of which only a club ladder has any.
    pub fn evenings(&self) -> Vec<Evening<'_>> {
        if self.format().plays_by_evenings() { self.schedule.evenings().collect() } else { Vec::new() }
    }

    /// Returns the day on which a match is played, which is its event's unless it has a date of its own.
    pub fn date_of(&self, subject: &Match) -> NaiveDate {
        subject.pairing.date.unwrap_or(self.tournament.setup.event.date)
    }

    /// Returns its first and its last day so far.
    pub fn period(&self) -> (NaiveDate, NaiveDate) {
        let dates = || self.evenings().into_iter().filter_map(Evening::date);
        let own = self.tournament.setup.event.date;
        (dates().min().unwrap_or(own), dates().max().unwrap_or(own))
    }

    /// Returns the day that chooses its season, once it is drawn. On a ladder that is the middle evening, so that one
    /// evening in August or with a mistyped year does not decide it.
    pub fn season_day(&self) -> Option<NaiveDate> {
        let dates: Vec<NaiveDate> = self.evenings().into_iter().filter_map(Evening::date).collect();
        let middle = dates.get(dates.len().saturating_sub(1) / 2).copied();
        self.schedule.is_drawn().then(|| middle.unwrap_or(self.tournament.setup.event.date))
    }

    /// Pairs the next round of a club ladder for those who are `present`.
    pub fn pair_present(&self, present: &[EntryId], date: Option<NaiveDate>) -> Result<Vec<Pairing>, DrawError> {
        if !self.tournament.takes_evenings() || self.schedule.last_round() >= MOST_ROUNDS {
            return Err(DrawError::NoRoundsLeft);
        }
        if !self.progress().is_complete() {
            return Err(DrawError::RoundUndecided);
        }
        // Until its first round, a tournament has its entrants in the order of entry.
        let mut seeds = self.entrants().to_vec();
        seeds.sort_by_key(|entrant| entrant.seed);
        let ladder = self.format().ladder(&seeds, &self.schedule).ok_or(DrawError::NoRoundsLeft)?;
        let pairings = ladder.pair_round(present, &self.schedule, date);
        if pairings.iter().any(is_game) { Ok(pairings) } else { Err(DrawError::TooFewPresent) }
    }

    /// Whether this round of a ladder that goes on has no result, and so can be taken back wherever it stands.
    pub fn can_drop_round(&self, round: u32) -> bool {
        let matches = self.schedule.round(round);
        self.tournament.takes_evenings() && !matches.is_empty() && matches.iter().all(|each| each.ruling.is_none())
    }

    /// Whether the player has a game in this round that has got as far as a report, and so cannot be moved.
    pub fn is_fixed_in(&self, round: u32, entry: EntryId) -> bool {
        self.schedule.round(round).iter().any(|each| each.ruling.is_some() && each.side_of(entry).is_some())
    }

    /// Takes some players into a round and some out of it. Every pair stays of which both are still there. Those who
    /// are left over meet each other, and a bye goes to the last to come. Someone who has left the ladder keeps a bye,
    /// and gets no new opponent. Those who had sat out and come back in twos leave the bye alone, since they had a game.
    pub fn reseat(&self, round: u32, Turnover { come, gone, leaving }: &Turnover) -> Result<Reseating, DrawError> {
        let matches = self.schedule.round(round);
        let had_sat_out = |&entry| matches.iter().any(|each| each.is_sat_out() && each.side_of(entry).is_some());
        let keeps_bye = gone.is_empty() && come.len() % 2 == 0 && come.iter().all(had_sat_out);
        let is_broken = |each: &&Match| {
            each.comers().any(|(_, entry)| match () {
                () if each.is_sat_out() => come.contains(&entry),
                () if keeps_bye => false,
                () if each.is_bye() => gone.contains(&entry) || self.entrant(entry).attendance.departure.is_none(),
                () => gone.contains(&entry),
            })
        };
        let broken: Vec<&Match> = matches.iter().filter(|each| each.ruling.is_none()).filter(is_broken).collect();
        let unseated = broken.iter().filter(|each| !each.is_sat_out()).flat_map(|each| each.comers());
        let (out, mut free): (Vec<_>, Vec<_>) =
            unseated.map(|(_, entry)| entry).partition(|entry| gone.contains(entry));
        let is_new = |&entry: &EntryId| matches.iter().all(|each| each.is_sat_out() || each.side_of(entry).is_none());
        let mut late: Vec<EntryId> = come.iter().copied().filter(is_new).collect();
        let bye = if (free.len() + late.len()) % 2 == 1 { late.pop() } else { None };
        free.extend(late);

        let before = self.schedule.until(round.saturating_sub(1));
        let paired = self.format().ladder(self.entrants(), &before).ok_or(DrawError::NoRoundsLeft)?.pair(&free);
        let alone = |entry| BySide { light: Slot::Entry(entry), dark: Slot::Empty };
        let mut seats: Vec<_> =
            paired.into_iter().chain(bye.map(alone)).map(|slots| (slots, Why::Rearranged)).collect();
        seats.extend(out.into_iter().filter(|_| *leaving == Leaving::SatOut).map(|entry| (alone(entry), Why::SatOut)));
        let reseating = self.replace(round, &broken, &seats);
        let kept = matches.iter().filter(|each| !reseating.dropped.contains(&each.id)).map(|each| &each.pairing);
        let is_more_than_a_bye = |pairing: &Pairing| is_game(pairing) || pairing.why == Some(Why::SatOut);
        if kept.chain(&reseating.added).any(is_more_than_a_bye) { Ok(reseating) } else { Err(DrawError::TooFewPresent) }
    }

    /// Lets two players of a round change places, or two opponents their colours. It returns `None` unless both are
    /// in matches without a report.
    pub fn swap(&self, round: u32, one: EntryId, other: EntryId) -> Option<Reseating> {
        let open = || self.schedule.round(round).iter().filter(|each| each.ruling.is_none() && !each.is_sat_out());
        let place_of = |entry| open().find(|each| each.side_of(entry).is_some());
        let mut places = vec![place_of(one)?, place_of(other)?];
        places.dedup();
        let swapped = |slot| match slot {
            Slot::Entry(entry) if entry == one => Slot::Entry(other),
            Slot::Entry(entry) if entry == other => Slot::Entry(one),
            slot => slot,
        };
        let seats: Vec<_> = places.iter().map(|each| (each.pairing.slots.map(swapped), Why::ByHand)).collect();
        Some(self.replace(round, &places, &seats))
    }

    /// Puts these `seats` in the places of the `old` matches, with their numbers and tables, and adds any more. A match
    /// that would come out as it is stays.
    fn replace(&self, round: u32, old: &[&Match], seats: &[(BySide<Slot>, Why)]) -> Reseating {
        let is_same = |each: &Match, &(slots, why): &(BySide<Slot>, Why)| {
            each.pairing.slots == slots && each.is_sat_out() == (why == Why::SatOut)
        };
        let changed = || old.iter().filter(|each| !seats.iter().any(|seat| is_same(each, seat)));
        let new = || seats.iter().filter(|seat| !old.iter().any(|each| is_same(each, seat)));
        let mut draw = Draw::after(&self.schedule);
        draw.round = round;
        for &(slots, _) in new() {
            draw.add(Part::Main, slots);
        }
        let date = self.schedule.round(round).first().and_then(|first| first.pairing.date);
        let explained = draw.finish().into_iter().zip(new());
        let mut added: Vec<Pairing> =
            explained.map(|(pairing, &(_, why))| Pairing { why: Some(why), date, ..pairing }).collect();
        for (new, old) in added.iter_mut().zip(changed()) {
            new.number = old.pairing.number;
            new.table = old.pairing.table.filter(|_| is_game(new));
        }
        Reseating { dropped: changed().map(|each| each.id).collect(), added }
    }
}

fn is_game(pairing: &Pairing) -> bool {
    pairing.slots.dark != Slot::Empty
}
