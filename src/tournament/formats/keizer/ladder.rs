//! The ranking, which is worked out afresh after every round. Members are numbered from 0 by seed.

use std::cmp::Reverse;
use std::collections::HashMap;

use chrono::NaiveDate;

use super::{Keizer, Share};
use crate::referee::Side;
use crate::tournament::model::{Entrant, EntryId, Match, MatchId, Schedule, Score, entry_ids};
use crate::tournament::ranking::Standing;
use crate::tournament::ranking::results::Played;
use crate::tournament::ranking::standings::{tally, unranked};

/// A club ladder as it stands after its last whole round. A round that is still being played does not count yet, or
/// those who stayed at home would seem to climb past those who are at the boards.
#[derive(Clone, Debug)]
pub struct Ladder {
    pub(super) rules: Keizer,
    pub(super) members: Vec<Member>,
    pub(super) number_of: HashMap<EntryId, usize>,
    /// The members are in the order of the ranking here.
    pub(super) order: Vec<usize>,
    /// So many rounds count.
    pub rounds: u32,
    /// Each evening has the ranking at its end.
    pub evenings: Vec<EveningsEnd>,
}

#[derive(Clone, Debug)]
pub struct EveningsEnd {
    pub date: Option<NaiveDate>,
    pub last_round: u32,
    /// Those who have a rank are listed best first.
    pub ranking: Vec<EntryId>,
}

#[derive(Clone, Debug)]
pub(super) struct Member {
    pub entry: EntryId,
    pub outings: Vec<Outing>,
    pub byes: u32,
    attended: u32,
    /// This is the value from the ranking before the last round, which the score was worked out with.
    pub value: u32,
    pub score: Score,
}

/// A round that a member has come to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outing {
    pub subject: MatchId,
    pub round: u32,
    /// Evenings count from 0.
    pub evening: u32,
    pub side: Side,
    /// A bye has no opponent.
    pub opponent: Option<usize>,
    /// A bye has no result, and nor has a game whose result has been taken back.
    pub result: Option<Score>,
    /// The member was there, and had no opponent and no bye.
    pub is_sat_out: bool,
}

impl Outing {
    /// Returns the share of the opponent's value that the game has earned.
    pub fn share(self) -> Share {
        match self.result {
            Some(Score::ONE) => Share::Whole,
            Some(Score::HALF) => Share::Half,
            _ => Share::Nothing,
        }
    }
}

impl Ladder {
    pub(super) fn new(rules: Keizer, seeds: &[Entrant], schedule: &Schedule) -> Self {
        let entries = entry_ids(seeds);
        let member = |&entry: &EntryId| Member {
            entry,
            outings: Vec::new(),
            byes: 0,
            attended: 0,
            value: 0,
            score: Score::ZERO,
        };
        let mut ladder = Self {
            rules,
            members: entries.iter().map(member).collect(),
            number_of: entries.iter().copied().zip(0..).collect(),
            order: (0..seeds.len()).collect(),
            rounds: 0,
            evenings: Vec::new(),
        };
        ladder.rank(0);
        let unranked = unranked(seeds, schedule);
        let is_being_played = schedule.round(schedule.last_round()).iter().any(Match::awaits_result);
        let last_whole = schedule.last_round() - u32::from(is_being_played);
        for (evening, nth) in schedule.evenings().take_while(|evening| evening.first_round() <= last_whole).zip(0..) {
            let rounds = evening.matches.chunk_by(|a, b| a.pairing.round == b.pairing.round);
            for round in rounds.take_while(|round| round[0].pairing.round <= last_whole) {
                ladder.add_round(round, nth);
                ladder.rank(nth + 1);
            }
            let ranking = ladder.order.iter().map(|&member| entries[member]).filter(|entry| !unranked.contains(entry));
            let end = EveningsEnd { date: evening.date(), last_round: ladder.rounds, ranking: ranking.collect() };
            ladder.evenings.push(end);
        }
        ladder
    }

    fn add_round(&mut self, round: &[Match], evening: u32) {
        self.rounds += 1;
        for each in round {
            let is_sat_out = each.is_sat_out();
            for (side, entry) in each.comers() {
                let opponent = each.seats()[!side].entry().map(|other| self.number_of[&other]);
                let result = each.scores().map(|scores| scores[side]);
                let member = &mut self.members[self.number_of[&entry]];
                member.attended += u32::from(member.outings.last().is_none_or(|last| last.evening < evening));
                member.byes += u32::from(opponent.is_none() && !is_sat_out);
                member.outings.push(Outing {
                    subject: each.id,
                    round: self.rounds,
                    evening,
                    side,
                    opponent,
                    result,
                    is_sat_out,
                });
            }
        }
    }

    /// Gives out the values by the ranking so far, scores so many `evenings` with them, and ranks by those scores.
    fn rank(&mut self, evenings: u32) {
        let lowest = self.lowest_value();
        for (&member, value) in self.order.iter().rev().zip(lowest..) {
            self.members[member].value = value;
        }
        let scores: Vec<Score> = self.members.iter().map(|member| self.score(member, evenings)).collect();
        for (member, score) in self.members.iter_mut().zip(scores) {
            member.score = score;
        }
        // The sort is stable, so equal scores keep their order.
        self.order.sort_by_key(|&member| Reverse(self.members[member].score));
    }

    fn score(&self, of: &Member, evenings: u32) -> Score {
        let Keizer { bye, absence, absences } = self.rules;
        let games =
            of.outings.iter().filter_map(|outing| Some(outing.share().of(self.members[outing.opponent?].value)));
        Share::Whole.of(of.value)
            + games.sum()
            + bye.of(of.value) * of.byes
            + absence.of(of.value) * absences.min(evenings - of.attended)
    }

    fn size(&self) -> u32 {
        u32::try_from(self.members.len()).unwrap_or(u32::MAX)
    }

    /// Returns the value of the last place.
    pub fn lowest_value(&self) -> u32 {
        self.size().div_ceil(2)
    }

    /// Returns the value of the first place.
    pub fn highest_value(&self) -> u32 {
        (self.lowest_value() + self.size()).saturating_sub(1)
    }

    pub(super) fn standings(&self) -> Vec<Standing> {
        let places = |end: &EveningsEnd| end.ranking.iter().copied().zip(0..).collect::<HashMap<EntryId, i32>>();
        let last_two = self.evenings.last_chunk().map(|ends: &[EveningsEnd; 2]| ends.each_ref().map(places));
        let row = |(&number, rank): (&usize, usize)| {
            let Member { entry, outings, attended, score, .. } = &self.members[number];
            let played = |outing: &Outing| Some(Played { opponent: outing.opponent?, score: outing.result? });
            Standing {
                rank,
                points: *score,
                movement: last_two.as_ref().and_then(|[before, now]| Some(before.get(entry)? - now.get(entry)?)),
                evenings: Some(*attended),
                ..tally(&[*entry], &[outings.iter().filter_map(played).collect()])[0]
            }
        };
        self.order.iter().zip(1..).map(row).collect()
    }
}
