//! Pairing those who have come with their neighbours in the ranking.

use std::collections::HashSet;

use chrono::NaiveDate;

use super::Ladder;
use crate::referee::{BySide, Side};
use crate::tournament::model::{Draw, EntryId, Pairing, Part, Schedule, Slot, Why};

/// The meetings of so many rounds are avoided.
const REMEMBERED: usize = 3;
/// Among so many players or more, each may meet at least half of them all, and by Dirac's theorem they can then be
/// paired. So only the last so many need a search.
const ALWAYS_PAIRABLE: usize = 2 * (REMEMBERED + 1);

/// How many meetings a pairing repeats from each of the remembered rounds, the latest first. Less is better.
type Repeats = [usize; REMEMBERED];

impl Ladder {
    /// Lays down the round after those of the `schedule`, for the members who are `present`.
    pub fn pair_round(&self, present: &[EntryId], schedule: &Schedule, date: Option<NaiveDate>) -> Vec<Pairing> {
        let mut draw = Draw::after(schedule);
        draw.next_round();
        for slots in self.pair(present) {
            draw.add(Part::Main, slots);
        }
        let why = |pairing: Pairing| if pairing.slots.dark == Slot::Empty { Why::FewestByes } else { Why::Neighbours };
        draw.finish().into_iter().map(|pairing| Pairing { why: Some(why(pairing)), date, ..pairing }).collect()
    }

    /// Returns the games of these members from the top of the ranking down, and last of all any bye.
    pub fn pair(&self, present: &[EntryId]) -> Vec<BySide<Slot>> {
        let present: HashSet<usize> = present.iter().map(|entry| self.number_of[entry]).collect();
        let mut waiting: Vec<usize> = self.order.iter().copied().filter(|member| present.contains(member)).collect();
        let fewest_byes = (0..waiting.len()).rev().min_by_key(|&index| self.members[waiting[index]].byes);
        let bye = fewest_byes.filter(|_| waiting.len() % 2 == 1).map(|index| waiting.remove(index));
        let mut pairs = Vec::new();
        while waiting.len() > ALWAYS_PAIRABLE {
            let upper = waiting.remove(0);
            let nearest = waiting.iter().position(|&lower| self.last_met(upper, lower).is_none());
            pairs.push([upper, waiting.remove(nearest.unwrap_or_default())]);
        }
        pairs.extend(self.search(&waiting).1);
        let slot = |member: usize| Slot::Entry(self.members[member].entry);
        let games = pairs.into_iter().map(|pair| self.colours(pair).map(slot));
        games.chain(bye.map(|member| BySide { light: slot(member), dark: Slot::Empty })).collect()
    }

    /// Tries every pairing, and returns the one with the fewest and oldest repeats. Among equals, the higher member
    /// gets the nearer opponent.
    fn search(&self, waiting: &[usize]) -> (Repeats, Vec<[usize; 2]>) {
        let Some((&upper, others)) = waiting.split_first() else { return Default::default() };
        let with = |&lower: &usize| {
            let rest: Vec<usize> = others.iter().copied().filter(|&other| other != lower).collect();
            let (mut repeats, mut pairs) = self.search(&rest);
            if let Some(age) = self.last_met(upper, lower) {
                repeats[age] += 1;
            }
            pairs.insert(0, [upper, lower]);
            (repeats, pairs)
        };
        others.iter().map(with).min_by_key(|&(repeats, _)| repeats).unwrap_or_default()
    }

    /// Returns how many rounds have passed since the two met, if that is still remembered.
    fn last_met(&self, one: usize, other: usize) -> Option<usize> {
        let outings = self.members[one].outings.iter().rev();
        let aged = outings.map(|outing| ((self.rounds - outing.round) as usize, outing.opponent));
        aged.take_while(|&(age, _)| age < REMEMBERED).find(|&(_, opponent)| opponent == Some(other)).map(|(age, _)| age)
    }

    /// Gives light to the one who has had it less, then to the one who had dark last, and then to the lower.
    fn colours(&self, [upper, lower]: [usize; 2]) -> BySide<usize> {
        let lightness = |member: usize| {
            let games = self.members[member].outings.iter().filter(|outing| outing.opponent.is_some());
            let mut signs = games.map(|outing| if outing.side == Side::Light { 1 } else { -1 });
            (signs.clone().sum::<i32>(), signs.next_back().unwrap_or_default())
        };
        let usual = BySide { light: lower, dark: upper };
        if lightness(upper) < lightness(lower) { usual.swapped() } else { usual }
    }
}
