//! Matches for a player who comes after the schedule was drawn.

use std::collections::HashSet;

use super::members::members;
use crate::referee::{BySide, Side};
use crate::tournament::model::{Draw, Entrant, EntryId, Match, Pairing, Part, Schedule, Slot};

/// Pairs a latecomer against each player of the smallest group, in the first round in which both are free.
pub fn place(entrants: &[Entrant], schedule: &Schedule, late: EntryId, cycles: usize) -> Vec<Pairing> {
    let mut groups = members(entrants, schedule);
    for members in groups.values_mut() {
        members.retain(|member| member.attendance.departure.is_none());
    }
    let smallest =
        groups.into_iter().filter(|(_, members)| !members.is_empty()).min_by_key(|(_, members)| members.len());
    let (group, opponents) = smallest.unwrap_or_default();
    let slots = |each: &Match| Side::BOTH.map(|side| (each.pairing.round, each.pairing.slots[side]));
    let mut busy: HashSet<(u32, Slot)> = schedule.matches().iter().flat_map(slots).collect();
    let mut draw = Draw::after(schedule);
    draw.group = group;
    for (cycle, (nth, opponent)) in
        (0..cycles).flat_map(|cycle| opponents.iter().enumerate().map(move |each| (cycle, each)))
    {
        let pair = BySide { light: late, dark: opponent.id }.map(Slot::Entry);
        draw.round = 1;
        while busy.contains(&(draw.round, pair.light)) || busy.contains(&(draw.round, pair.dark)) {
            draw.next_round();
        }
        busy.insert((draw.round, pair.light));
        draw.add(Part::Main, if (cycle + nth) % 2 == 0 { pair } else { pair.swapped() });
    }
    draw.finish()
}
