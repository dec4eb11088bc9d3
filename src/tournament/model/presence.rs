//! Who is there to be called, in a tournament without rounds.

use std::collections::{HashMap, HashSet};

use super::{Entrant, EntryId, Match, Schedule};
use crate::referee::Side;

/// Returns those who have neither left nor taken a rest. One who did not come to their last match counts as resting
/// until they are back, or each opponent in turn would get a free point.
pub fn present(entrants: &[Entrant], schedule: &Schedule) -> HashSet<EntryId> {
    let mut latest: HashMap<EntryId, (&Match, Side)> = HashMap::new();
    for (each, side) in schedule.matches().iter().flat_map(|each| Side::BOTH.map(|side| (each, side))) {
        latest.extend(each.seats()[side].entry().map(|entry| (entry, (each, side))));
    }
    let has_stayed_away = |entrant: &Entrant| {
        latest.get(&entrant.id).is_some_and(|&(last, side)| {
            last.is_missed_by(side) && entrant.readiness.since <= last.timing.ended.or(last.timing.called)
        })
    };
    let is_there = |entrant: &&Entrant| {
        entrant.attendance.departure.is_none() && !entrant.readiness.is_resting && !has_stayed_away(entrant)
    };
    entrants.iter().filter(is_there).map(|entrant| entrant.id).collect()
}
