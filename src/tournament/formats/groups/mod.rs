//! A field split into round robins.

use std::collections::{BTreeMap, HashMap};

use super::round_robin;
use crate::tournament::model::{Draw, Entrant, EntryId, Part, Schedule};

/// A power of two, so that the finals need no byes, which leaves three to six players in a group.
pub fn suggested(players: usize) -> usize {
    players.div_ceil(6).next_power_of_two().max(2).min(players / 2).max(1)
}

/// Deals the seeds out to and fro, so that the groups are equally strong.
pub fn draw(draw: &mut Draw, seeds: &[EntryId], count: usize) {
    let mut groups = vec![Vec::new(); count];
    for (&entry, group) in seeds.iter().zip((0..count).chain((0..count).rev()).cycle()) {
        groups[group].push(entry);
    }
    for (members, number) in groups.iter().zip(1..) {
        (draw.round, draw.group) = (0, Some(number));
        round_robin::draw(draw, Part::Main, members, 1);
    }
}

/// Each group's entrants, in their order. A field that is not split is one group without a number.
pub fn members<'a>(entrants: &'a [Entrant], schedule: &Schedule) -> BTreeMap<Option<u32>, Vec<&'a Entrant>> {
    let mut group_of: HashMap<EntryId, u32> = HashMap::new();
    for (players, group) in schedule.of_part(Part::Main).filter_map(|each| each.players().zip(each.pairing.group)) {
        group_of.extend([(players.light, group), (players.dark, group)]);
    }
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entrant in entrants {
        groups.entry(group_of.get(&entrant.id).copied()).or_default().push(entrant);
    }
    groups
}
