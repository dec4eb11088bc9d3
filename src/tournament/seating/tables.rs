//! Giving each match a table.

use std::collections::{BTreeSet, HashSet};

use crate::tournament::model::{Match, Pairing, Schedule};

/// Amends the `schedule`, and gives a table to each match that needs one. Returns all that is new or changed.
/// A tournament keeps to the tables that it has, and beyond those takes the lowest that are not `taken` by others.
/// One that is reopened may find its own taken, and moves.
pub fn seat(schedule: &Schedule, amendments: &[Pairing], taken: &HashSet<u32>) -> Vec<Pairing> {
    // Without results, so that a match which is a bye only for now has its table when it is needed again.
    let kept =
        |each: &Match| Pairing { table: each.pairing.table.filter(|table| !taken.contains(table)), ..each.pairing };
    let draw = Schedule::unplayed(schedule.amended(amendments).matches().iter().map(kept));
    let own: BTreeSet<u32> = draw.matches().iter().filter_map(|each| each.pairing.table).collect();
    let mut seated = Vec::new();
    for (_, round) in draw.rounds() {
        let in_use: HashSet<u32> = round.iter().filter_map(|each| each.pairing.table).collect();
        let tables = own.iter().copied().chain((1..u32::MAX).filter(|table| !own.contains(table)));
        let mut free = tables.filter(|table| !taken.contains(table) && !in_use.contains(table));
        let mut table = None;
        for each in round {
            if !each.pairing.is_sequel() {
                table = each.pairing.table.or_else(|| (!each.is_bye()).then(|| free.next()).flatten());
            }
            seated.push(Pairing { table, ..each.pairing });
        }
    }
    seated.retain(|pairing| schedule.numbered(pairing.number).is_none_or(|old| old.pairing != *pairing));
    seated
}
