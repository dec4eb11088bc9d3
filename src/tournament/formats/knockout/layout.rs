//! Who starts where in a bracket.

use std::cmp::Reverse;

use crate::tournament::model::{Entrant, EntryId, Slot};

/// The players in seed order. The first and the last of a full bracket meet, and so on inwards.
pub struct Layout(Vec<EntryId>);

impl Layout {
    pub fn seeded<'a>(seeds: impl IntoIterator<Item = &'a Entrant>, schools_apart: bool) -> Self {
        let mut seeds: Vec<Seed<String>> = seeds
            .into_iter()
            .map(|entrant| Seed {
                entry: entrant.id,
                kin: entrant.player.details.school_key().filter(|_| schools_apart),
                is_fixed: entrant.seeded_by_hand,
            })
            .collect();
        keep_apart(&mut seeds);
        Self(seeds.into_iter().map(|seed| seed.entry).collect())
    }

    /// Lays out finals after groups. The winners are seeded first, then the runners-up, and so on, each as far from
    /// their groupmates as can be.
    pub fn from_groups(groups: &[Vec<EntryId>]) -> Self {
        let order = bracket_order(groups.iter().map(Vec::len).sum::<usize>().next_power_of_two());
        let mut line_of = vec![0; order.len()];
        for (line, &seed) in order.iter().enumerate() {
            line_of[seed] = line;
        }
        let mut seeds = Vec::new();
        let mut lines = vec![Vec::<usize>::new(); groups.len()];
        for place in 0..groups.iter().map(Vec::len).max().unwrap_or_default() {
            let mut waiting: Vec<usize> = (0..groups.len()).filter(|&group| place < groups[group].len()).collect();
            while !waiting.is_empty() {
                let line = line_of[seeds.len()];
                // The highest bit in which two lines differ is the round in which they meet.
                let first_meeting = |group: usize| lines[group].iter().map(|other| (line ^ other).ilog2()).min();
                let farthest = (0..waiting.len()).min_by_key(|&index| Reverse(first_meeting(waiting[index])));
                let group = waiting.remove(farthest.unwrap_or_default());
                lines[group].push(line);
                seeds.push(Seed { entry: groups[group][place], kin: Some(group), is_fixed: place < 2 });
            }
        }
        keep_apart(&mut seeds);
        Self(seeds.into_iter().map(|seed| seed.entry).collect())
    }

    /// Returns the first round's lines, from the top.
    pub fn slots(&self) -> Vec<Slot> {
        let slot = |seed: usize| self.0.get(seed).map_or(Slot::Empty, |&entry| Slot::Entry(entry));
        bracket_order(self.0.len().next_power_of_two()).into_iter().map(slot).collect()
    }
}

/// Seeds from 0, top to bottom, so that the best meet as late as they can and get the byes.
fn bracket_order(places: usize) -> Vec<usize> {
    if places == 1 {
        return vec![0];
    }
    bracket_order(places / 2).into_iter().flat_map(|seed| [seed, places - 1 - seed]).collect()
}

struct Seed<K> {
    entry: EntryId,
    /// Two players with the same value here should not meet in the first round.
    kin: Option<K>,
    is_fixed: bool,
}

/// Parts each pair of kin by one swap, with the nearest seed that makes no new such pair. Byes change hands last.
fn keep_apart<K: Eq>(seeds: &mut [Seed<K>]) {
    let players = seeds.len();
    let last = seeds.len().next_power_of_two() - 1;
    for own in (0..players).rev() {
        let kin = |seed: usize| seeds.get(seed).and_then(|seed| seed.kin.as_ref());
        if kin(own).is_none() || kin(own) != kin(last - own) || seeds[own].is_fixed {
            continue;
        }
        let others = (0..players).filter(|&other| !seeds[other].is_fixed);
        let strangers = others.filter(|&other| kin(other) != kin(own) && kin(last - other) != kin(own));
        if let Some(other) = strangers.min_by_key(|&other| (last - other >= players, other.abs_diff(own))) {
            seeds.swap(own, other);
        }
    }
}
