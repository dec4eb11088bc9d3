//! Who plays in which round robin, where a field is split into several.

use std::collections::{BTreeMap, HashMap};

use crate::tournament::model::{Entrant, EntryId, Match, Part, Schedule};

/// Returns each group's entrants, in their order. A field that is not split is one group without a number.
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

/// Sorts the matches for points into their groups, so that no group has to look through those of all the others.
pub fn matches_by_group(schedule: &Schedule) -> HashMap<Option<u32>, Vec<&Match>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for each in schedule.of_part(Part::Main) {
        groups.entry(each.pairing.group).or_default().push(each);
    }
    groups
}
